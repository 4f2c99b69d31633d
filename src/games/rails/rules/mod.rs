//! The rules of a game in the family of 1830, for the data of one [`Title`]. There is no chance and nothing hidden.
//!
//! [`Game::check`] says whether an action is legal, and [`Game::play`] carries it out with all that follows by itself.

mod action;
mod auction;
mod board;
mod check;
mod choices;
mod corp;
mod finder;
mod flow;
mod operating;
mod position;
mod privates;
mod route;
mod stock;
#[cfg(test)]
mod tests;
mod track;
mod trains;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use self::action::{Action, Actor, Event, Move};
pub use self::auction::Auction;
pub use self::board::{Board, Laid};
pub use self::check::Illegal;
pub use self::corp::{Corp, Holder, Train};
pub use self::operating::Operating;
pub use self::position::{Decision, Player, Position, Record, Report, Setup};
pub use self::route::Route;
pub use self::stock::Stock;
use super::title::{CorpId, PrivateId, Title, TrainKind, TrainSpec};

pub const MOST_SEATS: usize = 6;
/// Of corporations, of privates and of kinds of train.
const MOST_KINDS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of corporations.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Corps(u8);

impl Corps {
    pub fn has(self, corp: CorpId) -> bool {
        self.0 >> corp.0 & 1 == 1
    }

    fn add(&mut self, corp: CorpId) {
        self.0 |= 1 << corp.0;
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// Who has a private.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Owner {
    /// It is closed, or not in this game.
    Nobody,
    Bank,
    Player(Seat),
    Corp(CorpId),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Round {
    Auction(Auction),
    Stock(Stock),
    Operating(Operating),
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Bank,
    Bankrupt,
    Manual,
    TurnLimit,
}

/// The kinds of decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Auction,
    Shares,
    Track,
    Token,
    Run,
    Dividend,
    Trains,
    Privates,
    Discard,
    /// The seller of a private may lay its free tile.
    #[serde(rename = "ehime")]
    FreeTile,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    #[serde(skip, default = "Title::built_in")]
    pub title: &'static Title,
    pub beginner: bool,
    pub round: Round,
    /// The number of the latest stock round.
    pub turn: u8,
    pub phase: TrainKind,
    pub bank: i32,
    pub bank_broken: bool,
    pub priority: Seat,
    pub board: Board,
    pub pool_trains: Vec<Train>,
    /// What the latest action led to.
    #[serde(skip)]
    pub news: Vec<Event>,
    cash: heapless::Vec<i32, MOST_SEATS>,
    corps: heapless::Vec<Corp, MOST_KINDS>,
    owners: [Owner; MOST_KINDS],
    port_laid: bool,
    trains_sold: [u8; MOST_KINDS],
    /// How many times a marker has come to a square of the market.
    arrivals: u32,
}

impl Index<CorpId> for Game {
    type Output = Corp;

    fn index(&self, corp: CorpId) -> &Corp {
        &self.corps[corp.index()]
    }
}

impl IndexMut<CorpId> for Game {
    fn index_mut(&mut self, corp: CorpId) -> &mut Corp {
        &mut self.corps[corp.index()]
    }
}

impl Game {
    /// `deal` gives each seat its private under the beginner option. `None` if the title has no such game.
    pub fn new(title: &'static Title, seats: usize, deal: Option<&[PrivateId]>) -> Option<Self> {
        let seating = title
            .seatings
            .iter()
            .find(|seating| seating.players == seats)?;
        let mut game = Self {
            title,
            beginner: deal.is_some(),
            round: Round::Auction(Auction::default()),
            turn: 0,
            phase: TrainKind(0),
            bank: title.bank - seating.cash * seats as i32,
            bank_broken: false,
            priority: Seat(0),
            board: Board::new(title),
            pool_trains: Vec::new(),
            news: Vec::new(),
            cash: (0..seats).map(|_| seating.cash).collect(),
            corps: title.corp_ids().map(|_| Corp::new()).collect(),
            owners: [Owner::Nobody; MOST_KINDS],
            port_laid: false,
            trains_sold: [0; MOST_KINDS],
            arrivals: 0,
        };
        match deal {
            None => game.owners[..seating.privates].fill(Owner::Bank),
            Some(deal) => {
                let used = title.beginner_deal(seats);
                (deal.len() == seats && used.iter().all(|private| deal.contains(private)))
                    .then_some(())?;
                game.seats()
                    .zip(deal)
                    .for_each(|(seat, &private)| game.award(private, seat, game.value(private)));
                game.begin_stock_round();
            }
        }
        Some(game)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.cash.len() as u8).map(Seat)
    }

    fn after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.cash.len() as u8)
    }

    pub fn cash(&self, seat: Seat) -> i32 {
        self.cash[seat.index()]
    }

    /// The limits of the current phase.
    pub fn era(&self) -> &'static TrainSpec {
        &self.title[self.phase]
    }

    /// The score.
    pub fn worth(&self, seat: Seat) -> i32 {
        let shares = self
            .title
            .corp_ids()
            .map(|corp| self.price(corp) * self[corp].held(seat) / 10);
        self.cash(seat)
            + shares.sum::<i32>()
            + self
                .privates_of(Owner::Player(seat))
                .map(|private| self.value(private))
                .sum::<i32>()
    }

    /// Who makes the next decision, and of what kind.
    pub fn waiting_for(&self) -> Option<(Actor, Step)> {
        Some(match &self.round {
            Round::Auction(auction) => (Actor::Player(self.bidder(auction)), Step::Auction),
            Round::Stock(stock) => (Actor::Player(stock.seat), Step::Shares),
            Round::Operating(turn) => match (turn.free_tile, self.over_the_limit()) {
                (Some((private, _)), _) => (Actor::Private(private), Step::FreeTile),
                (None, Some(corp)) => (Actor::Corp(corp), Step::Discard),
                (None, None) => (Actor::Corp(turn.corp), turn.step),
            },
            Round::Over(_) => return None,
        })
    }

    /// The player who decides for an actor.
    pub fn seat_of(&self, actor: Actor) -> Option<Seat> {
        match actor {
            Actor::Player(seat) => Some(seat),
            Actor::Corp(corp) => self[corp].president(),
            Actor::Private(private) => match self.owner(private) {
                Owner::Player(seat) => Some(seat),
                _ => self.operating()?.free_tile.map(|(_, seller)| seller),
            },
        }
    }

    pub fn operating(&self) -> Option<&Operating> {
        if let Round::Operating(turn) = &self.round {
            Some(turn)
        } else {
            None
        }
    }

    fn edit_turn(&mut self, edit: impl FnOnce(&mut Operating)) {
        if let Round::Operating(turn) = &mut self.round {
            edit(turn);
        }
    }

    /// All money moves through here.
    fn pay(&mut self, from: Owner, to: Owner, amount: i32) {
        for (purse, change) in [(from, -amount), (to, amount)] {
            match purse {
                Owner::Player(seat) => self.cash[seat.index()] += change,
                Owner::Corp(corp) => self[corp].cash += change,
                Owner::Bank | Owner::Nobody => self.bank += change,
            }
        }
        if self.bank < 0 && !std::mem::replace(&mut self.bank_broken, true) {
            self.news.push(Event::BankBroke);
        }
    }
}
