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
use serde_json::{Value, json};

use self::pages::Errand;
pub use self::pages::{Choosing, RailsScreens};
use self::pages::{Log, Searching};
pub use self::setup::{Choices, guided, set_up};
use self::story::round_heading;
use super::Order;
use super::lobby::Entry;
use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{Position, Record};
use crate::tabletop::{Match, Occupant, OptionsPage, Rules, Sitting, Speed, Wish};
use crate::{Context, Input, Rng};

#[derive(Serialize, Deserialize)]
pub struct KeptGame {
    pub name: String,
    pub(super) sitting: Sitting<RailsScreens>,
}

/// A game's own lines in the pause menu.
#[derive(Clone, Copy, PartialEq)]
pub enum GameItem {
    Suggest,
    Undo,
    UsePrivate,
    Log,
    Options,
}

impl GameItem {
    const ALL: [Self; 5] = [
        Self::Suggest,
        Self::Undo,
        Self::UsePrivate,
        Self::Log,
        Self::Options,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Suggest => "Suggest a move",
            Self::Undo => "Undo",
            Self::UsePrivate => "Use a private",
            Self::Log => "Log",
            Self::Options => "Computer players",
        }
    }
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

    pub(super) fn items_on_offer(&self) -> impl Iterator<Item = GameItem> {
        GameItem::ALL.into_iter().filter(|&item| self.offers(item))
    }

    fn offers(&self, item: GameItem) -> bool {
        let Some(sight) = self.sitting.sight() else {
            return false;
        };
        match item {
            GameItem::Suggest => self.sitting.can_advise(),
            GameItem::Undo => sight.can_undo,
            GameItem::UsePrivate => !choices::powers(&sight.view, &sight.seating.own).is_empty(),
            GameItem::Log | GameItem::Options => true,
        }
    }

    pub(super) fn choose(&mut self, item: GameItem, cx: &mut Context) {
        self.sitting.close_extras(cx);
        match item {
            GameItem::Suggest => self.sitting.hint(cx),
            GameItem::Undo => self.sitting.grant(Wish::Undo, cx),
            GameItem::UsePrivate => self.sitting.open(Choosing::among_powers, cx),
            GameItem::Log => self.sitting.open(|_| Log::default(), cx),
            GameItem::Options => self.sitting.open(|_| OptionsPage::default(), cx),
        }
    }

    /// Answers with what only Rails itself can do.
    pub(super) fn press(&mut self, input: Input, cx: &mut Context) -> Option<Order> {
        match self.sitting.press(input, cx)? {
            Errand::NewGame => return Some(Order::Open(Entry::NewGame)),
            Errand::PlayOn(moves) => return Some(Order::Add(Box::new(self.copy_after(moves)))),
            Errand::Learnt(lesson) => {
                let guide = self.sitting.preferences();
                self.sitting.prefer(guide.map(|guide| guide.after(lesson)));
                cx.save_soon();
            }
            Errand::Review => {
                let searching = Searching::start(self.sitting.game(), cx);
                self.sitting.open(|_| searching, cx);
            }
        }
        None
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
        let game = &self.position().game;
        json!({
            "game": self.name,
            "round": round_name(game),
            "phase": game.era().id,
            "step": game.waiting_for().map(|(_, step)| step),
            "next": self.position().may_act().next(),
            "cash": game.seats().map(|seat| game.cash(seat)).collect::<Vec<_>>(),
            "worth": game.seats().map(|seat| game.worth(seat)).collect::<Vec<_>>(),
            "actions": self.record().log().iter().filter_map(|entry| entry.play.action()).count(),
        })
    }
}
