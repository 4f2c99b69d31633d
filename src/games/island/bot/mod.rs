//! Computer players. Each decides from its [`Knowledge`], which is built only from what its seat has seen, and is
//! told nothing about who sits in the other seats. `docs/island-bots.md` explains the method.

mod features;
mod judge;
mod knowledge;
mod level;
mod net;
mod player;
mod search;
mod selfplay;
#[cfg(test)]
mod tests;
mod trade;
#[cfg(feature = "internals")]
pub mod train;

use std::collections::HashSet;
use std::mem::discriminant;

pub use knowledge::Knowledge;
pub use level::Level;
pub use player::{Manners, Player};
#[cfg(test)]
pub use selfplay::history_of_normals;
pub use selfplay::play_game;

use self::judge::Judge;
use self::search::{Plan, Search};
use super::rules::{Decision, Move, Offer, Phase, Talks, View};
use crate::Rng;

/// What is being said across the table. It is all public.
#[derive(Clone, Debug, Default)]
pub struct Market {
    pub talks: Option<Talks>,
    /// The offers made so far this turn.
    pub offered: Vec<Offer>,
    pub may_offer: bool,
}

impl Market {
    pub fn at(view: &View, may_offer: bool) -> Self {
        Self {
            talks: view.talks,
            offered: view.offered.clone(),
            may_offer,
        }
    }
}

pub struct Bot<'a> {
    view: &'a Knowledge,
    level: Level,
    search: Search<'static>,
    rng: &'a mut Rng,
}

impl<'a> Bot<'a> {
    pub fn new(view: &'a Knowledge, level: Level, rng: &'a mut Rng) -> Self {
        let judge = Judge::new(net::Net::built_in(), view.public(), level.outlook());
        Self {
            view,
            level,
            search: Search::new(judge, view.seat(), level.effort()),
            rng,
        }
    }

    pub fn decide(&mut self, market: &Market) -> Decision {
        let game = self.view.public();
        match market.talks {
            Some(talks) if game.turn == self.view.seat() => {
                Decision::Close(self.choose_partner(&talks))
            }
            Some(talks) => Decision::Reply(self.answer(talks.offer)),
            None => {
                let offer = (market.may_offer && game.phase == Phase::Main)
                    .then(|| self.think_of_offer(&market.offered));
                offer.flatten().map_or_else(
                    || Decision::Play(self.choose(&game.legal_moves())),
                    Decision::Offer,
                )
            }
        }
    }

    /// One of `legal`, which must not be empty.
    pub fn choose(&mut self, legal: &[Move]) -> Move {
        self.plan(legal)[0]
    }

    /// The best of `legal`, followed by what the bot means to do next.
    pub fn plan(&mut self, legal: &[Move]) -> Vec<Move> {
        // Each first move is scored by its best plan, averaged over guesses at the hidden cards.
        let mut tallies: Vec<(Plan, f32)> = Vec::new();
        let guesses = if self.view.public().is_opening() {
            1
        } else {
            self.level.guesses()
        };
        for _ in (0..guesses).filter(|_| legal.len() > 1) {
            for plan in self.search.plans(&self.view.guess(self.rng)) {
                match tallies
                    .iter_mut()
                    .find(|(known, _)| known.moves[0] == plan.moves[0])
                {
                    Some((known, count)) => {
                        (known.value, *count) = (known.value + plan.value, *count + 1.0)
                    }
                    None if legal.contains(&plan.moves[0]) => tallies.push((plan, 1.0)),
                    None => {}
                }
            }
        }
        let plans = tallies
            .into_iter()
            .map(|(plan, count)| Plan {
                value: plan.value / count,
                ..plan
            })
            .collect();
        self.pick(plans)
            .map_or(vec![legal[0]], |plan| plan.moves.to_vec())
    }

    /// A weaker level misjudges what people do: where to settle, and what to spend on. It still puts its road
    /// or the robber somewhere that makes sense.
    fn pick(&mut self, mut plans: Vec<Plan>) -> Option<Plan> {
        let mut haze = self.level.haze();
        match self.view.public().phase {
            Phase::Settle => {}
            Phase::Main => {
                plans.sort_by(|one, other| other.value.total_cmp(&one.value));
                let mut kinds = HashSet::new();
                plans.retain(|plan| kinds.insert(discriminant(&plan.moves[0])));
                // In doubt it spends, and does not sit on a city's worth of cards.
                plans
                    .iter_mut()
                    .filter(|plan| plan.moves[0] == Move::End)
                    .for_each(|plan| plan.value -= haze / 2.0);
            }
            _ => haze /= 8.0,
        }
        search::pick(plans, haze, self.rng)
    }
}
