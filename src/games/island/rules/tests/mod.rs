//! The rules by example, a file for each part of the rulebook, and properties of random games.

mod awards;
mod building;
mod cards;
mod production;
mod properties;
mod trade;
mod view;

use super::Resource::*;
use super::*;
use crate::Rng;
use crate::grid::{Hex, HexPosition};
use crate::tabletop::{Record, Refusal, Rules};

const ME: Seat = Seat::ALL[0];
const YOU: Seat = Seat::ALL[1];
const THEM: Seat = Seat::ALL[2];

/// Three seats on an empty island, with `ME` having rolled. The middle land is wool on an 8, its eastern
/// neighbour is ore on an 8, and the rest is desert.
fn game() -> Game {
    let mut island = Island {
        lands: [None; Land::COUNT],
        ..Island::random(false, &mut Rng::new(1))
    };
    island.lands[middle().index()] = Some((Wool, 8));
    island.lands[east().index()] = Some((Ore, 8));
    Game {
        phase: Phase::Main,
        has_rolled: true,
        ..Game::new(island, Options::standard(3))
    }
}

fn middle() -> Land {
    Land::at([0, 0, 0]).unwrap()
}

fn east() -> Land {
    Land::at([6, -6, 0]).unwrap()
}

/// The corners of the middle land, clockwise from the top. 1 and 2 touch the eastern land too.
fn corner(nth: usize) -> Site {
    Site::at(Hex::CENTER.vertices()[nth % 6].coordinates()).unwrap()
}

/// The 30 sites round the coast, in order.
fn coast(nth: usize) -> Site {
    let shore: Sites = Site::all()
        .iter()
        .filter(|site| site.lands().len() < 3)
        .collect();
    let mut walked = Vec::from_iter(shore.iter().take(1));
    while walked.len() < 30 {
        let beside_last = walked[walked.len() - 1].neighbours() & shore;
        let next = beside_last.iter().find(|site| !walked.contains(site));
        walked.push(next.unwrap());
    }
    walked[nth % 30]
}

fn lane(one: Site, other: Site) -> Lane {
    (one.lanes() & other.lanes()).iter().next().unwrap()
}

/// The road along the coast from its `nth` site to the next.
fn coast_road(nth: usize) -> Move {
    Move::Road(lane(coast(nth), coast(nth + 1)))
}

fn rob(to: Land, victim: Option<Seat>) -> Move {
    Move::Robber { to, victim }
}

fn bank(give: Resource, get: Resource, rate: u8) -> Move {
    Move::Bank { give, get, rate }
}

impl Game {
    fn act(&mut self, play: Move, luck: Luck) -> Result<(), Illegal> {
        let before = *self;
        let outcome = self.apply(Action {
            seat: self.actor().unwrap_or(ME),
            play,
            luck,
        });
        assert!(
            outcome.is_ok() || *self == before,
            "an illegal move changed the game"
        );
        outcome
    }

    fn try_to(&mut self, play: Move) -> Result<(), Illegal> {
        self.act(play, Luck::None)
    }

    fn try_as(&mut self, seat: Seat, play: Move) -> Result<(), Illegal> {
        let luck = Luck::None;
        self.apply(Action { seat, play, luck })
    }

    fn make(&mut self, play: Move) -> &mut Self {
        self.try_to(play).unwrap();
        self
    }

    fn rolled(&mut self, number: u8) -> &mut Self {
        self.phase = Phase::Roll;
        self.has_rolled = false;
        self.act(Move::Roll, Luck::Dice(number / 2, number - number / 2))
            .unwrap();
        self
    }

    fn given(&mut self, seat: Seat, cards: [u8; 5]) -> &mut Self {
        self[seat].hand += Hand::new(cards);
        self.bank -= Hand::new(cards);
        self
    }

    fn dealt(&mut self, card: DevCard, count: u8) -> &mut Self {
        self[ME].dev_cards[card] += count;
        self.deck[card] -= count;
        self
    }

    fn settled(&mut self, seat: Seat, site: Site) -> &mut Self {
        self[seat].settlements |= site;
        self[seat].rates = self.island.rates(self[seat].buildings());
        self
    }

    /// Builds along the coast, for nothing and with no need to connect.
    fn with_roads(&mut self, seat: Seat, stretch: std::ops::Range<usize>) -> &mut Self {
        let turn = std::mem::replace(&mut self.turn, seat);
        for nth in stretch {
            self.given(seat, [1, 1, 0, 0, 0])
                .play(coast_road(nth), Luck::None);
        }
        self.turn = turn;
        self
    }

    /// Builds a settlement in the same way.
    fn cut(&mut self, seat: Seat, nth: usize) -> &mut Self {
        let turn = std::mem::replace(&mut self.turn, seat);
        self.given(seat, [1, 1, 1, 1, 0])
            .play(Move::Settlement(coast(nth)), Luck::None);
        self.turn = turn;
        self
    }
}

/// A table with its own dice.
#[derive(Clone)]
struct Sitting {
    record: Record<Table>,
    chance: Rng,
}

impl Sitting {
    fn at(table: Table, chance: Rng) -> Self {
        Self {
            record: Record::new(table),
            chance,
        }
    }

    fn game(&self) -> &Game {
        &self.record.position().game
    }

    fn decide(&mut self, seat: Seat, decision: Decision) -> Result<(), Refusal<Illegal>> {
        self.record.play(seat, decision, &mut self.chance)
    }

    /// Makes a legal move for the seat that must act.
    fn play(&mut self, play: Move) -> Luck {
        self.decide(self.game().actor().unwrap(), Decision::Play(play))
            .unwrap();
        self.record.log().last().unwrap().luck
    }
}
