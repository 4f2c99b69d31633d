//! A game with the rules enforced.

mod choices;
mod figures;
mod guide;
mod pages;
mod scene;
mod setup;
pub(super) mod sounds;
mod standing;
mod story;
mod words;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[cfg(test)]
pub use self::pages::Choosing;
use self::pages::Errand;
pub use self::pages::RailsScreens;
pub use self::setup::{Choices, guided, set_up};
use self::story::round_heading;
use super::Order;
use super::lobby::Entry;
use crate::games::rails::rules::{Position, Record};
use crate::tabletop::{Match, Occupant, Sitting, Speed};
use crate::{Context, Input, Rng};

#[derive(Serialize, Deserialize)]
pub struct KeptGame {
    pub name: String,
    pub(super) sitting: Sitting<RailsScreens>,
}

impl KeptGame {
    pub fn new(record: Record, occupants: Vec<Occupant>, bot_stream: Rng, speed: Speed) -> Self {
        let name = format!("{} game", record.position().setup.title);
        // These rules never draw on it.
        let chance = Rng::new(0);
        let mut game = Match::new(record, occupants, chance, bot_stream);
        game.speed = speed;
        Self {
            name,
            sitting: Sitting::new(game, None),
        }
    }

    pub fn record(&self) -> &Record {
        self.sitting.game().record()
    }

    pub fn position(&self) -> &Position {
        self.record().position()
    }

    /// Answers with what only Rails itself can do.
    pub(super) fn press(&mut self, input: Input, cx: &mut Context) -> Option<Order> {
        match self.sitting.press(input, cx)? {
            Errand::NewGame => Some(Order::Open(Entry::NewGame)),
            Errand::PlayOn(moves) => Some(Order::Add(Box::new(self.copy_after(moves)))),
            Errand::Review => None,
        }
    }

    fn copy_after(&self, moves: usize) -> Self {
        let game = self.sitting.game();
        let mut record = game.record().clone();
        record.rewind(moves);
        let name = format!("From {}", round_heading(&record.position().game));
        let copy = Self::new(
            record,
            game.occupants().to_vec(),
            game.bot_stream().clone(),
            game.speed,
        );
        Self { name, ..copy }
    }

    pub(super) fn standing(&self) -> String {
        standing::of(self.sitting.game())
    }

    pub(super) fn summary(&self) -> Value {
        let mut summary = Map::from_iter([("game".to_owned(), self.name.as_str().into())]);
        summary.extend(pages::summary_of(self.record()));
        summary.into()
    }
}
