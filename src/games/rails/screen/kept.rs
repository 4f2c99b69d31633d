//! One of the things that Rails keeps.

use serde::{Deserialize, Serialize};

use super::game::Choices;
use super::{KeptGame, KeptTable, title_to_play};
use crate::Rng;
use crate::games::rails::boxes::OWN_ID;
use crate::games::rails::table::Table;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kept {
    Table(Box<KeptTable>),
    Game(Box<KeptGame>),
}

impl Kept {
    pub(super) fn new_game(choices: &Choices, rng: &mut Rng) -> Self {
        Self::Game(Box::new(KeptGame::start(title_to_play(), choices, rng)))
    }

    pub(super) fn table(&self) -> Option<&Table> {
        match self {
            Self::Table(kept) => Some(&kept.table),
            Self::Game(_) => None,
        }
    }

    pub(super) fn game(&self) -> Option<&KeptGame> {
        match self {
            Self::Table(_) => None,
            Self::Game(game) => Some(game),
        }
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Table(kept) => &kept.table.name,
            Self::Game(game) => &game.name,
        }
    }

    pub(super) fn rename(&mut self, name: String) {
        match self {
            Self::Table(kept) => kept.table.name = name,
            Self::Game(game) => game.name = name,
        }
    }

    pub(super) fn box_id(&self) -> &str {
        self.table().map_or(OWN_ID, |table| &table.box_id)
    }

    /// A game in which nothing has happened is not worth a place in the list.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.game()
            .is_none_or(|game| !game.record().log().is_empty())
    }

    /// Lets go of all that is needed only on the screen.
    pub(super) fn put_down(&mut self) {
        match self {
            Self::Table(table) => table.put_down(),
            Self::Game(game) => game.sitting.put_down(),
        }
    }
}
