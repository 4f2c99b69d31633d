//! Hands each action to its round, and goes from one round to the next.

use super::illegal::Verdict;
use super::route::Revenue;
use super::{
    Action, Actor, Ending, Event, Game, Illegal, Move, Operating, Round, Stock, powers, sense,
};

/// A game that comes to this stock round is stopped.
const LAST_TURN: u8 = 100;

impl Game {
    /// First whether the action makes sense at all, and then the rules of its round.
    pub fn check(&self, action: &Action) -> Verdict {
        sense::check(self, action).map_err(Illegal::unplayable)?;
        let play = &action.play;
        if let Actor::Private(private) = action.by {
            return powers::check(self, private, play);
        }
        match &self.round {
            Round::Auction(auction) => auction.check(self, play),
            Round::Stock(stock) => stock.check(self, play),
            Round::Operating(turn) => turn.check(self, play),
            Round::Over(_) => Ok(()),
        }
    }

    /// A refused action changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        self.check(action)?;
        self.carry_out(action, Revenue::Counted);
        Ok(())
    }

    /// The position that a legal action leads to.
    pub fn after(&self, action: &Action) -> Option<Self> {
        let mut after = self.clone();
        after.play(action).ok()?;
        Some(after)
    }

    /// Also plays an action that breaks a rule, if it makes sense at all, and then returns the rule.
    pub fn play_leniently(&mut self, action: &Action) -> Result<Option<Illegal>, Illegal> {
        match self.play(action) {
            Ok(()) => Ok(None),
            Err(broken) if broken.can_be_played => {
                self.carry_out(action, Revenue::AsClaimed);
                Ok(Some(broken))
            }
            Err(senseless) => Err(senseless),
        }
    }

    pub(super) fn carry_out(&mut self, action: &Action, revenue: Revenue) {
        self.news.clear();
        match (action.by, &action.play) {
            (_, Move::EndGame) => self.round = Round::Over(Ending::Manual),
            (Actor::Private(private), play) => powers::play(self, private, play),
            _ => self.round = self.play_in_round(action, revenue),
        }
        while let Some(round) = self.move_on() {
            self.round = round;
        }
    }

    /// A round plays on a copy of itself, and answers with the round that follows.
    fn play_in_round(&mut self, action: &Action, revenue: Revenue) -> Round {
        match self.round.clone() {
            Round::Auction(auction) => auction.play(self, &action.play),
            Round::Stock(stock) => stock.play(self, &action.play),
            Round::Operating(turn) => turn.play(self, action, revenue),
            over @ Round::Over(_) => over,
        }
    }

    /// Does the next thing that needs no decision, if there is one.
    fn move_on(&mut self) -> Option<Round> {
        match self.round {
            Round::Auction(auction) if auction.is_over(self) => {
                auction.close(self);
                Some(self.open_stock_round())
            }
            Round::Stock(stock) if stock.is_over(self) => {
                stock.close(self);
                Some(Operating::open(self, 1, self.era().rounds))
            }
            Round::Stock(stock) if !stock.can_trade(self) => Some(stock.skip_turn(self)),
            Round::Operating(ref turn) if !turn.needs_decision(self) => {
                Some(turn.clone().skip_step(self))
            }
            _ => None,
        }
    }

    pub(super) fn open_stock_round(&mut self) -> Round {
        self.turn += 1;
        self.news.push(Event::StockRound(self.turn));
        if self.turn < LAST_TURN {
            Round::Stock(Stock::opened_by(self.priority))
        } else {
            Round::Over(Ending::TurnLimit)
        }
    }

    /// What follows operating round `number` in a set of `rounds`.
    pub(super) fn after_operating_round(&mut self, number: u8, rounds: u8) -> Round {
        if number < rounds {
            Operating::open(self, number + 1, rounds)
        } else if self.bank_broken {
            Round::Over(Ending::Bank)
        } else {
            self.open_stock_round()
        }
    }
}
