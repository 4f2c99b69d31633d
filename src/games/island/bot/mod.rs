//! Computer players. Each decides from its [`Knowledge`], which is built only from what its seat has seen, and is
//! told nothing about who sits in the other seats. `docs/island-bots.md` explains the method.

#[cfg(test)]
mod farming;
mod features;
mod judge;
mod knowledge;
mod level;
mod net;
mod objections;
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
pub use objections::{Objection, is_about_to_win, objection};
pub use player::{Manners, Player};
#[cfg(test)]
pub use selfplay::history_of_normals;
pub use selfplay::play_game;

use self::judge::Judge;
use self::net::Net;
use self::search::{Plan, Search, pick_with_noise};
use super::rules::{Decision, Move, Offer, Phase, Seat, Talks, View};
use crate::Rng;

/// The share of a level's noise that is left when it places a free road or the robber, or discards.
const NOISE_IN_SMALL_CHOICES: f32 = 0.125;
/// The share of a level's noise that counts against ending the turn.
const URGE_TO_SPEND: f32 = 0.5;

/// What is being said across the table. It is all public.
#[derive(Clone, Debug, Default)]
pub struct TableTalk {
    pub talks: Option<Talks>,
    /// The offers made so far this turn.
    pub offered: Vec<Offer>,
    pub traded_with: Vec<Seat>,
    pub may_offer: bool,
}

impl TableTalk {
    pub fn at(view: &View, may_offer: bool) -> Self {
        Self {
            talks: view.talks,
            offered: view.offered.clone(),
            traded_with: view.traded_with.clone(),
            may_offer,
        }
    }
}

pub struct Bot<'a> {
    knowledge: &'a Knowledge,
    level: Level,
    search: Search<'static>,
    rng: &'a mut Rng,
}

impl<'a> Bot<'a> {
    pub fn new(knowledge: &'a Knowledge, level: Level, rng: &'a mut Rng) -> Self {
        let judge = Judge::new(Net::built_in(), knowledge.public(), level.number_sense());
        Self {
            knowledge,
            level,
            search: Search::new(judge, knowledge.seat(), level.effort()),
            rng,
        }
    }

    pub fn decide(&mut self, heard: &TableTalk) -> Decision {
        let game = self.knowledge.public();
        if let Some(talks) = heard.talks {
            return if game.turn == self.knowledge.seat() {
                Decision::Close(self.choose_partner(&talks))
            } else {
                Decision::Reply(self.answer(talks.offer, &heard.traded_with))
            };
        }
        if heard.may_offer
            && game.phase == Phase::Main
            && let Some(offer) = self.think_of_offer(&heard.offered)
        {
            return Decision::Offer(offer);
        }
        Decision::Play(self.choose(&game.legal_moves()))
    }

    /// One of `legal`, which must not be empty.
    pub fn choose(&mut self, legal: &[Move]) -> Move {
        self.plan(legal)[0]
    }

    /// The best of `legal`, followed by what the bot means to do next.
    pub fn plan(&mut self, legal: &[Move]) -> Vec<Move> {
        if let [forced] = legal {
            return vec![*forced];
        }
        let plans = self.plans_over_guesses(legal);
        match self.pick(plans) {
            Some(plan) => plan.moves.to_vec(),
            None => vec![legal[0]],
        }
    }

    /// A plan for each first move, with its value averaged over guesses at the hidden cards.
    fn plans_over_guesses(&mut self, legal: &[Move]) -> Vec<Plan> {
        let mut tallies: Vec<Tally> = Vec::new();
        for _ in 0..self.number_of_guesses() {
            let guess = self.knowledge.guess(self.rng);
            for plan in self.search.plans(&guess) {
                let first = plan.first_move();
                match tallies
                    .iter_mut()
                    .find(|tally| tally.sum.first_move() == first)
                {
                    Some(tally) => tally.add(&plan),
                    None if legal.contains(&first) => tallies.push(Tally::of(plan)),
                    None => {}
                }
            }
        }
        tallies.into_iter().map(Tally::mean).collect()
    }

    /// In the opening nothing is hidden.
    fn number_of_guesses(&self) -> usize {
        if self.knowledge.public().is_opening() {
            1
        } else {
            self.level.guesses()
        }
    }

    /// A weaker level misjudges what people do: where to settle, and what to spend on. It still puts its road
    /// or the robber somewhere that makes sense.
    fn pick(&mut self, mut plans: Vec<Plan>) -> Option<Plan> {
        let mut noise = self.level.noise();
        match self.knowledge.public().phase {
            Phase::OpeningSettlement => {}
            Phase::Main => {
                keep_best_of_each_kind(&mut plans);
                discourage_ending(&mut plans, noise * URGE_TO_SPEND);
            }
            _ => noise *= NOISE_IN_SMALL_CHOICES,
        }
        pick_with_noise(plans, noise, self.rng)
    }
}

/// The plans that begin with one move, over several guesses.
struct Tally {
    /// The first such plan, with the values of them all.
    sum: Plan,
    count: f32,
}

impl Tally {
    fn of(plan: Plan) -> Self {
        Self {
            sum: plan,
            count: 1.0,
        }
    }

    fn add(&mut self, plan: &Plan) {
        self.sum.value += plan.value;
        self.count += 1.0;
    }

    fn mean(self) -> Plan {
        Plan {
            value: self.sum.value / self.count,
            ..self.sum
        }
    }
}

/// Leaves one plan that begins with a road, one with a city, and so on.
fn keep_best_of_each_kind(plans: &mut Vec<Plan>) {
    plans.sort_by(Plan::best_first);
    let mut kinds = HashSet::new();
    plans.retain(|plan| kinds.insert(discriminant(&plan.first_move())));
}

/// In doubt a bot spends, and does not sit on a city's worth of cards.
fn discourage_ending(plans: &mut [Plan], penalty: f32) {
    for plan in plans {
        if plan.first_move() == Move::End {
            plan.value -= penalty;
        }
    }
}
