//! A rough copy of a game, which can be played to its end in a few thousandths of the time.
//!
//! It keeps the money, the shares and the trains, and leaves out the map: [`Runs`] stands for each company's
//! track. Every seat in it plays by [`Habits`].

mod company;
mod dealing;
mod ladder;
mod operating;
mod outlook;
mod runs;
mod shopping;
mod stock;
mod stripping;
mod trains;

use std::ops::{Index, IndexMut};

use self::company::Company;
pub use self::ladder::Ladder;
use self::operating::Turn;
use self::outlook::Outlook;
pub use self::runs::{Runs, Survey};
use self::stock::Dealing;
use super::chance::Chance;
use super::weights::{Growth, Habits};
use crate::games::rails::rules::{Game, MOST_KINDS, MOST_SEATS, Owner, Round, Seat};
use crate::games::rails::title::{CorpId, Power, PrivateId, Title, TrainKind, TrainSpec};

/// A sketch in which nobody gets anywhere is stopped at this stock round.
const LAST_TURN: u8 = 40;

/// Each seat's final worth.
pub type Worths = heapless::Vec<i32, MOST_SEATS>;

#[derive(Clone)]
pub struct Sketch<'a> {
    title: &'static Title,
    ladder: &'a Ladder,
    growth: &'a Growth,
    stage: Stage,
    turn: u8,
    phase: TrainKind,
    bank: i32,
    is_bank_broken: bool,
    priority: Seat,
    cash: heapless::Vec<i32, MOST_SEATS>,
    certificate_limit: i32,
    companies: heapless::Vec<Company, MOST_KINDS>,
    privates: heapless::Vec<Private, MOST_KINDS>,
    can_sell_privates: bool,
    /// Of each kind. The last kind never runs out.
    trains_in_bank: [i32; MOST_KINDS],
    trains_in_pool: [i32; MOST_KINDS],
    outlook: Outlook,
    /// How many times a marker has moved.
    arrivals: u32,
}

#[derive(Clone)]
enum Stage {
    Stock(Dealing),
    Operating(Turn),
    Over,
}

#[derive(Clone, Copy)]
struct Private {
    owner: Owner,
    value: i32,
    income: i32,
    /// What it pays a player after the others have closed, if it outlives them.
    late_income: Option<i32>,
    /// The company of which it can become a share.
    becomes: Option<CorpId>,
}

/// Who plays a sketch out, and how luck falls.
pub struct Cast<'a> {
    pub habits: [&'a Habits; MOST_SEATS],
    pub chance: &'a Chance,
}

/// How a sketch ended.
pub struct Ending {
    pub worths: Worths,
    /// How many turns that took, which is what a search counts as work.
    pub turns: u32,
}

impl Index<CorpId> for Sketch<'_> {
    type Output = Company;

    fn index(&self, corp: CorpId) -> &Company {
        &self.companies[corp.index()]
    }
}

impl IndexMut<CorpId> for Sketch<'_> {
    fn index_mut(&mut self, corp: CorpId) -> &mut Company {
        &mut self.companies[corp.index()]
    }
}

impl Private {
    fn of(game: &Game, private: PrivateId) -> Self {
        let power = game.power(private);
        Self {
            owner: game.owner(private),
            value: game.value(private),
            income: game.income(private),
            late_income: match power {
                Some(&Power::Survives { income }) => Some(income),
                _ => None,
            },
            becomes: match power {
                Some(Power::Exchange { corporation }) => game.title.corp_named(corporation),
                _ => None,
            },
        }
    }
}

impl<'a> Sketch<'a> {
    /// `game` is past its auction.
    pub fn of(game: &Game, survey: &mut Survey, ladder: &'a Ladder, growth: &'a Growth) -> Self {
        let title = game.title;
        let company = |corp| Company::of(game, corp, survey, ladder);
        let private = |private| Private::of(game, private);
        let mut sketch = Self {
            title,
            ladder,
            growth,
            stage: match &game.round {
                Round::Stock(stock) => Stage::Stock(Dealing::of(game, stock)),
                Round::Operating(turn) => Stage::Operating(Turn::of(turn)),
                Round::Auction(_) | Round::Over(_) => Stage::Over,
            },
            turn: game.turn,
            phase: game.phase,
            bank: game.bank,
            is_bank_broken: game.bank_broken,
            priority: game.priority,
            cash: game.seats().map(|seat| game.cash(seat)).collect(),
            certificate_limit: game.certificate_limit() as i32,
            companies: title.corp_ids().map(company).collect(),
            privates: title.private_ids().map(private).collect(),
            can_sell_privates: !game.beginner,
            trains_in_bank: [0; MOST_KINDS],
            trains_in_pool: [0; MOST_KINDS],
            outlook: Outlook::default(),
            arrivals: 0,
        };
        for corp in game.market_order() {
            sketch.arrivals += 1;
            sketch[corp].arrival = sketch.arrivals;
        }
        sketch.stock_depot(game);
        sketch
    }

    pub fn play_out(mut self, cast: &Cast) -> Ending {
        let mut turns = 0;
        loop {
            self.stage = match std::mem::replace(&mut self.stage, Stage::Over) {
                Stage::Stock(dealing) => self.play_stock_round(dealing, cast, &mut turns),
                Stage::Operating(turn) => self.play_operating_round(turn, cast, &mut turns),
                Stage::Over => break,
            };
        }
        let worths = self.seats().map(|seat| self.worth(seat)).collect();
        Ending { worths, turns }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.cash.len() as u8).map(Seat)
    }

    fn seat_after(&self, seat: Seat) -> Seat {
        let next = seat.0 + 1;
        Seat(if usize::from(next) < self.cash.len() {
            next
        } else {
            0
        })
    }

    fn corps(&self) -> impl Iterator<Item = CorpId> + Clone + use<> {
        (0..self.companies.len() as u8).map(CorpId)
    }

    fn corps_run_by(&self, seat: Seat) -> impl Iterator<Item = CorpId> + Clone {
        self.corps()
            .filter(move |&corp| self[corp].president == Some(seat))
    }

    fn era(&self) -> &'static TrainSpec {
        &self.title[self.phase]
    }

    fn cash(&self, seat: Seat) -> i32 {
        self.cash[seat.index()]
    }

    fn privates_of(&self, seat: Seat) -> impl Iterator<Item = &Private> {
        let privates = self.privates.iter();
        privates.filter(move |private| private.owner == Owner::Player(seat))
    }

    fn worth(&self, seat: Seat) -> i32 {
        let holding = |company: &Company| company.price * company.held(seat);
        let shares: i32 = self.companies.iter().map(holding).sum();
        let privates: i32 = self.privates_of(seat).map(|private| private.value).sum();
        self.cash(seat) + shares + privates
    }

    /// A negative amount goes to the bank.
    fn pay_from_bank(&mut self, to: Owner, amount: i32) {
        match to {
            Owner::Player(seat) => self.cash[seat.index()] += amount,
            Owner::Corp(corp) => self[corp].cash += amount,
            Owner::Bank | Owner::Nobody => return,
        }
        self.bank -= amount;
        self.is_bank_broken |= self.bank < 0;
    }

    fn open_stock_round(&mut self) -> Stage {
        self.turn += 1;
        if self.is_bank_broken || self.turn >= LAST_TURN {
            Stage::Over
        } else {
            Stage::Stock(Dealing::opened_by(self.priority))
        }
    }
}
