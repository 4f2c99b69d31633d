//! A computer player at a table: it watches every move, and decides when it is asked.

use serde::{Deserialize, Serialize};

use super::{Bot, Knowledge, Level, TableTalk};
use crate::Rng;
use crate::games::island::rules::{Decision, Report, Table, View};
use crate::gfx::widgets::Row;
use crate::grid::Direction;
use crate::tabletop::{self, Opponents, Options};

pub struct Player {
    pub knowledge: Knowledge,
    level: Level,
    manners: Manners,
}

impl tabletop::Bot<Table> for Player {
    fn new(level: Level, manners: Manners, view: &View) -> Self {
        let seat = view.seat.expect("a bot has a seat");
        Self {
            knowledge: Knowledge::new(&view.masked, seat),
            level,
            manners,
        }
    }

    fn hear(&mut self, report: &Report) {
        if let Some(action) = report.event.action {
            self.knowledge.watch(action, &report.after);
        }
    }

    fn decide(&mut self, view: &View, rng: &mut Rng) -> Option<Decision> {
        let heard = TableTalk::at(view, !self.manners.no_offers);
        Some(Bot::new(&self.knowledge, self.level, rng).decide(&heard))
    }
}

impl Opponents for Table {
    type Bot = Player;
    type Manners = Manners;

    const STRONGEST: Level = Level::Hard;

    /// Players' seeds depend on this order.
    fn draw_stream(stream: &mut Rng) -> Rng {
        let drawn = stream.clone();
        *stream = stream.fork();
        drawn
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Manners {
    pub no_offers: bool,
}

#[derive(Clone, Copy)]
pub struct MakeOffers;

impl Options for Manners {
    type Item = MakeOffers;
    const ITEMS: &[MakeOffers] = &[MakeOffers];

    fn row(&self, _: MakeOffers) -> Row {
        Row::new("Make offers").adjustable(if self.no_offers { "No" } else { "Yes" })
    }

    fn adjust(&mut self, _: MakeOffers, _: Direction) {
        self.no_offers = !self.no_offers;
    }
}
