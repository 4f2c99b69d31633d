//! The records of a game's finished matches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Level, Match, Occupant, Opponents, Screens, Sitting};
use crate::Context;
use crate::console::pages::Host;
use crate::console::records::{RecordsPage, Sheet, Tally};

/// Rules that give each seat a score.
pub trait Scored: Opponents {
    /// What the records call the highest.
    const BEST_SCORE: &'static str;

    fn final_score(&self, seat: Self::Seat) -> i32;
}

/// The strongest computer player at a table, if there is one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opposition {
    People,
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Opposition {
    fn of(occupant: Occupant) -> Self {
        match occupant {
            Occupant::Person | Occupant::Guest => Self::People,
            Occupant::Bot(Level::Easy) => Self::Easy,
            Occupant::Bot(Level::Normal) => Self::Normal,
            Occupant::Bot(Level::Hard) => Self::Hard,
            Occupant::Bot(Level::Expert) => Self::Expert,
        }
    }

    fn among(occupants: &[Occupant]) -> Self {
        let each = occupants.iter().copied().map(Self::of);
        each.max().unwrap_or(Self::People)
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Row {
    tally: Tally,
    best_score: Option<i32>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Results(BTreeMap<Opposition, Row>);

impl Results {
    /// Counts a match the first time that it is seen to be over. Call it whenever one may have ended.
    pub fn count<S: Screens<Rules: Scored>>(&mut self, sitting: &mut Sitting<S>, cx: &mut Context) {
        if let Some(winner) = sitting.game().uncounted_winner() {
            self.add(sitting.game(), winner);
            sitting.leave_out_of_records();
            cx.save_soon();
        }
    }

    /// The people at the console's own screen count as one side.
    fn add<R: Scored>(&mut self, game: &Match<R>, winner: R::Seat) {
        let people = game.hosts();
        if people.is_empty() {
            return;
        }
        let opposition = Opposition::among(game.occupants());
        let row = self.0.entry(opposition).or_default();
        row.tally.played += 1;
        if people.contains(&winner) {
            row.tally.add_win();
        } else {
            row.tally.end_streak();
        }
        let position = game.record().position();
        let scores = people.iter().map(|&seat| position.final_score(seat));
        row.best_score = row.best_score.max(scores.max());
    }

    /// It opens on the level of a table with these `occupants`.
    pub fn page<R: Scored, H: Host>(
        &self,
        name: &'static str,
        occupants: &[Occupant],
    ) -> RecordsPage<H> {
        let current = Opposition::among(occupants);
        let bots = Level::up_to(R::STRONGEST).map(Occupant::Bot);
        let all: Vec<_> = bots.chain([Occupant::Person]).map(Opposition::of).collect();
        RecordsPage::new(name, &all, &current, |&opposition| {
            self.sheet(opposition, R::BEST_SCORE)
        })
    }

    fn sheet(&self, opposition: Opposition, best_score: &'static str) -> Sheet {
        let row = self.0.get(&opposition).copied().unwrap_or_default();
        let against = |name| Sheet::new(name, "the strongest opponent").tally(row.tally);
        let sheet = match opposition {
            Opposition::Easy => against("Against Easy"),
            Opposition::Normal => against("Against Normal"),
            Opposition::Hard => against("Against Hard"),
            Opposition::Expert => against("Against Expert"),
            // A person wins every one of these.
            Opposition::People => {
                Sheet::new("Among people", "no computer players").figure("Played", row.tally.played)
            }
        };
        sheet.best(best_score, row.best_score)
    }
}
