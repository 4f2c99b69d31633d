//! An operating round: each corporation's turn, step by step. A step's own rules are in a file of its own.

mod dividend;
mod emergency;
mod privates;
mod run;
mod stations;
mod track;
mod trains;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::emergency::Emergency;
use self::track::TrackStep;
use self::trains::TrainStep;
use super::illegal::{Verdict, require};
use super::route::Revenue;
use super::{
    Action, Actor, Corps, Event, Game, Laid, MOST_KINDS, Move, Round, Seat, Step, TrainDeal,
};
use crate::games::rails::title::{CorpId, HexId, PrivateId};

#[derive(Clone, Serialize, Deserialize)]
pub struct Operating {
    /// Which round of the set this is, from 1, and how many there are.
    pub number: u8,
    pub rounds: u8,
    pub corp: CorpId,
    /// Those still to come.
    pub queue: heapless::Vec<CorpId, MOST_KINDS>,
    pub step: Step,
    acted: bool,
    pub laid: bool,
    /// What the president has sold for a train.
    sold: Corps,
    /// A private that has just been sold, and its seller, who may now lay its tile.
    pub free_tile: Option<(PrivateId, Seat)>,
}

/// Questions.
impl Operating {
    /// In the order of the hexes. Rotations that look the same are all listed.
    pub fn legal_lays(&self, game: &Game) -> Vec<(HexId, Laid)> {
        TrackStep::of(game, self).legal_lays()
    }

    pub fn legal_stations(&self, game: &Game) -> Vec<HexId> {
        stations::legal(game, self.corp)
    }

    pub fn must_buy_train(&self, game: &Game) -> bool {
        game[self.corp].trains.is_empty() && game.board.has_route(self.corp)
    }

    /// What the president has yet to raise for a forced purchase.
    pub fn shortfall(&self, game: &Game) -> i32 {
        if !self.must_buy_train(game) {
            return 0;
        }
        let means = game[self.corp].cash + game.cash(self.president(game));
        (game.cheapest_train_price() - means).max(0)
    }

    /// What the corporation may pay for a private. It is empty if the private is not for sale.
    pub fn private_range(&self, game: &Game, private: PrivateId) -> RangeInclusive<i32> {
        privates::price_range(game, self.corp, private)
    }

    /// A corporation that operates always has one.
    fn president(&self, game: &Game) -> Seat {
        game[self.corp].president().unwrap_or_default()
    }

    pub(super) fn emergency<'a>(&'a self, game: &'a Game) -> Emergency<'a> {
        Emergency::of(game, self)
    }

    pub(super) fn lets_in_port(&self, game: &Game, owner: Seat) -> bool {
        let is_owners_track_step = self.step == Step::Track && self.president(game) == owner;
        !self.acted || is_owners_track_step
    }

    pub(super) fn waiting_for(&self, game: &Game) -> (Actor, Step) {
        self.interruption(game)
            .unwrap_or((Actor::Corp(self.corp), self.step))
    }

    /// A decision that the turn has to wait for.
    fn interruption(&self, game: &Game) -> Option<(Actor, Step)> {
        if let Some((private, _)) = self.free_tile {
            return Some((Actor::Private(private), Step::FreeTile));
        }
        let crowded = game
            .title
            .corp_ids()
            .find(|&corp| game.has_too_many_trains(corp))?;
        Some((Actor::Corp(crowded), Step::Discard))
    }

    pub(super) fn needs_decision(&self, game: &Game) -> bool {
        if self.interruption(game).is_some() {
            return true;
        }
        let corp = self.corp;
        match self.step {
            Step::Track => !self.laid || game.holds_port(self.president(game)),
            Step::Token => stations::can_place(game, corp),
            Step::Run => !game[corp].trains.is_empty() && game.board.has_route(corp),
            Step::Dividend => game[corp].revenue > 0,
            Step::Trains => TrainStep::of(game, self).can_buy() || self.must_buy_train(game),
            _ => privates::can_buy(game, corp),
        }
    }

    /// Every move that is worth checking, for whoever must decide. Its tiles are all legal.
    pub(super) fn candidates(&self, game: &Game) -> Vec<Move> {
        let (corp, step) = match self.waiting_for(game) {
            (Actor::Corp(corp), step) => (corp, step),
            (Actor::Private(private), _) => {
                let uses = game.uses_of(private).into_iter();
                return uses.map(|action| action.play).collect();
            }
            (Actor::Player(_), _) => return Vec::new(),
        };
        let mut moves = self.candidates_at(game, corp, step);
        moves.extend(privates::lowest_offers(game, corp));
        moves
    }

    fn candidates_at(&self, game: &Game, corp: CorpId, step: Step) -> Vec<Move> {
        match step {
            Step::Track => {
                let lays = self.legal_lays(game).into_iter();
                lays.map(|(hex, laid)| Move::Lay { hex, laid }).collect()
            }
            Step::Token => {
                let cities = self.legal_stations(game).into_iter();
                cities.map(Move::Station).collect()
            }
            Step::Run => vec![Move::Run(game.best_routes(corp))],
            Step::Dividend => vec![Move::PayOut, Move::Withhold],
            Step::Trains => {
                let purchases = TrainStep::of(game, self).deals().map(Move::from);
                purchases.chain([Move::Bankrupt]).collect()
            }
            Step::Discard => {
                let trains = game[corp].trains.iter().copied();
                trains.map(Move::Discard).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn check(&self, game: &Game, play: &Move) -> Verdict {
        match *play {
            Move::Lay { hex, laid } => TrackStep::of(game, self).check(hex, laid),
            Move::Station(hex) => stations::check(game, self.corp, hex),
            Move::Run(ref routes) => run::check(game, self.corp, routes),
            Move::BuyTrain {
                train,
                price,
                trade_in,
            } => TrainStep::of(game, self).check(TrainDeal {
                train,
                price,
                trade_in,
            }),
            Move::Sell { corp, percent, .. } => self.emergency(game).check_sale(corp, percent),
            Move::Bankrupt => self.emergency(game).check_bankruptcy(),
            Move::BuyPrivate { private, price } => privates::check(game, self.corp, private, price),
            Move::Pass if self.step == Step::Trains => require(
                !self.must_buy_train(game),
                "a corporation with a route and no train must buy one",
            ),
            _ => Ok(()),
        }
    }
}

/// Moves.
impl Operating {
    /// Begins round `number` in a set of `rounds`.
    pub(super) fn open(game: &mut Game, number: u8, rounds: u8) -> Round {
        game.news.push(Event::OperatingRound(game.turn, number));
        game.pay_privates();
        let mut order = game.market_order();
        order.retain(|&corp| game[corp].floated);
        for &corp in &order {
            game.board.place(game.title[corp].home, corp);
        }
        Self::next_turn(game, number, rounds, &order)
    }

    fn next_turn(game: &mut Game, number: u8, rounds: u8, queue: &[CorpId]) -> Round {
        let Some((&corp, rest)) = queue.split_first() else {
            return game.after_operating_round(number, rounds);
        };
        Round::Operating(Self {
            number,
            rounds,
            corp,
            queue: rest.iter().copied().collect(),
            step: Step::Track,
            acted: false,
            laid: false,
            sold: Corps::default(),
            free_tile: None,
        })
    }

    pub(super) fn play(mut self, game: &mut Game, action: &Action, revenue: Revenue) -> Round {
        // A discard may be another corporation's, and a sale is the president's own.
        let mut corp = self.corp;
        if let Actor::Corp(actor) = action.by {
            corp = actor;
            self.acted = true;
        }
        match action.play {
            Move::Lay { hex, laid } => track::lay(game, &mut self, hex, laid),
            Move::BuyTrain {
                train,
                price,
                trade_in,
            } => trains::buy(
                game,
                &self,
                TrainDeal {
                    train,
                    price,
                    trade_in,
                },
            ),
            Move::Discard(train) => game.discard(corp, train),
            Move::BuyPrivate { private, price } => privates::buy(game, &mut self, private, price),
            Move::Sell {
                corp,
                ref certificates,
                percent,
            } => emergency::sell(game, &mut self, corp, certificates, percent),
            Move::Bankrupt => return emergency::go_bankrupt(game, &self),
            ref play => return self.finish_step_with(game, play, revenue),
        }
        Round::Operating(self)
    }

    fn finish_step_with(self, game: &mut Game, play: &Move, revenue: Revenue) -> Round {
        match *play {
            Move::Station(hex) => stations::place(game, self.corp, hex),
            Move::Run(ref routes) => run::earn(game, self.corp, routes, revenue),
            Move::PayOut => dividend::pay_out(game, self.corp),
            Move::Withhold => dividend::withhold(game, self.corp),
            _ => {}
        }
        self.next_step(game)
    }

    pub(super) fn skip_step(self, game: &mut Game) -> Round {
        game.news.push(Event::Skipped(self.corp, self.step));
        match self.step {
            Step::Run => game[self.corp].revenue = 0,
            Step::Dividend => dividend::lower_price(game, self.corp),
            _ => {}
        }
        self.next_step(game)
    }

    fn next_step(mut self, game: &mut Game) -> Round {
        self.step = match self.step {
            Step::Track => Step::Token,
            Step::Token => Step::Run,
            Step::Run => Step::Dividend,
            Step::Dividend => Step::Trains,
            Step::Trains => Step::Privates,
            _ => return Self::next_turn(game, self.number, self.rounds, &self.queue),
        };
        Round::Operating(self)
    }
}
