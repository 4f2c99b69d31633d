//! Telling a session's box from its pieces and the shape of its trays.

use super::library::Library;
use crate::games::rails::table::{GameBox, Misfit, Session};

#[derive(Debug, thiserror::Error)]
pub enum FitError {
    #[error(
        "no box here fits it{}. The boxes are: {}. If its own is missing, add it with `tiledeck rails add-box`",
        in_brackets(.nearest),
        .known.join(", ")
    )]
    NoBox {
        /// What is wrong with a box whose trays match.
        nearest: Option<Misfit>,
        known: Vec<String>,
    },
    #[error("several boxes fit it: {}. Choose one with --box", .0.join(", "))]
    SeveralBoxes(Vec<String>),
}

fn in_brackets(misfit: &Option<Misfit>) -> String {
    match misfit {
        Some(misfit) => format!(" ({misfit})"),
        None => String::new(),
    }
}

impl Library {
    pub fn fitting(&self, session: &Session) -> Vec<&GameBox> {
        self.boxes()
            .filter(|game_box| session.check(game_box).is_ok())
            .collect()
    }

    /// The one box that a session fits.
    pub fn only_fit(&self, session: &Session) -> Result<&GameBox, FitError> {
        match self.fitting(session).as_slice() {
            [game_box] => Ok(game_box),
            [] => Err(FitError::NoBox {
                nearest: self.nearest_miss(session),
                known: self.ids(),
            }),
            several => {
                let ids = several.iter().map(|game_box| game_box.id.clone());
                Err(FitError::SeveralBoxes(ids.collect()))
            }
        }
    }

    /// Where the trays match, it is one of the pieces that is wrong.
    fn nearest_miss(&self, session: &Session) -> Option<Misfit> {
        let alike = self
            .boxes()
            .rfind(|game_box| session.check_trays(game_box).is_ok())?;
        session.check_pieces(alike).err()
    }
}
