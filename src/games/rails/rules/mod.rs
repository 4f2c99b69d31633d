//! The rules of a game in the family of 1830, for the data of one [`Title`]. There is no chance and nothing hidden.
//!
//! [`Game::check`] says whether an action is legal, and [`Game::play`] carries it out with all that follows by itself.
//! A [`Game`] has what every round shares: money, shares, privates, trains and the map. Each kind of round has a type
//! with its own questions, checks and moves: [`Auction`], [`Stock`] and [`Operating`].

mod action;
mod auction;
mod board;
mod choices;
mod corp;
mod depot;
mod finder;
mod flow;
mod illegal;
mod operating;
mod parties;
mod position;
mod powers;
mod prices;
mod privates;
mod reach;
mod route;
mod sense;
mod shares;
mod stock;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

pub use self::action::{Action, Actor, Event, Move, Step, TrainDeal};
pub use self::auction::Auction;
pub use self::board::{Board, Laid};
pub use self::corp::{Corp, Holder, PRESIDENTS_PERCENT, SHARE_PERCENT, Train};
pub use self::illegal::Illegal;
pub use self::operating::Operating;
pub use self::parties::{Corps, Owner, Seat};
pub use self::position::{Decision, Player, Position, Record, Report, Setup};
pub use self::route::Route;
pub use self::shares::{MOST_HELD, MOST_IN_POOL, UNSOLD_AT_FLOAT};
pub use self::stock::Stock;
use super::title::{self, CorpId, PrivateId, Title, TrainKind, TrainSpec};

pub const MOST_SEATS: usize = 6;
/// Of corporations, of privates and of kinds of train.
pub const MOST_KINDS: usize = 8;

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

#[derive(Clone, Serialize, Deserialize)]
pub struct Game {
    #[serde(with = "title::by_id")]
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
        let seating = title.seating(seats)?;
        let mut game = Self {
            title,
            beginner: deal.is_some(),
            round: Round::Auction(Auction::default()),
            turn: 0,
            phase: TrainKind::FIRST,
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
            Some(deal) if title.is_beginner_deal(seats, deal) => game.skip_auction(deal),
            Some(_) => return None,
        }
        Some(game)
    }

    fn skip_auction(&mut self, deal: &[PrivateId]) {
        for (seat, &private) in self.seats().zip(deal) {
            self.award(private, seat, self.value(private));
        }
        self.round = self.open_stock_round();
    }

    pub fn seat_count(&self) -> usize {
        self.cash.len()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.seat_count() as u8).map(Seat)
    }

    fn seat_after(&self, seat: Seat) -> Seat {
        Seat((seat.0 + 1) % self.seat_count() as u8)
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
        let holding = |corp| self.market_value(corp, self[corp].held(seat));
        let shares: i32 = self.title.corp_ids().map(holding).sum();
        let owned = self.privates_of(Owner::Player(seat));
        let privates: i32 = owned.map(|private| self.value(private)).sum();
        self.cash(seat) + shares + privates
    }

    /// Who makes the next decision, and of what kind.
    pub fn waiting_for(&self) -> Option<(Actor, Step)> {
        match &self.round {
            Round::Auction(auction) => Some((Actor::Player(auction.bidder(self)), Step::Auction)),
            Round::Stock(stock) => Some((Actor::Player(stock.seat), Step::Shares)),
            Round::Operating(turn) => Some(turn.waiting_for(self)),
            Round::Over(_) => None,
        }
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
        match &self.round {
            Round::Operating(turn) => Some(turn),
            _ => None,
        }
    }

    pub fn stock_round(&self) -> Option<&Stock> {
        match &self.round {
            Round::Stock(stock) => Some(stock),
            _ => None,
        }
    }

    /// All money moves through here.
    fn pay(&mut self, from: Owner, to: Owner, amount: i32) {
        *self.purse(from) -= amount;
        *self.purse(to) += amount;
        if self.bank < 0 && !self.bank_broken {
            self.bank_broken = true;
            self.news.push(Event::BankBroke);
        }
    }

    fn purse(&mut self, owner: Owner) -> &mut i32 {
        match owner {
            Owner::Player(seat) => &mut self.cash[seat.index()],
            Owner::Corp(corp) => &mut self[corp].cash,
            Owner::Bank | Owner::Nobody => &mut self.bank,
        }
    }
}
