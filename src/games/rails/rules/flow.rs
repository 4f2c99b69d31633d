//! From one decision to the next: steps, turns and rounds.

use super::{
    Action, Actor, Ending, Event, Game, Holder, Illegal, Move, Operating, Round, Step, Stock,
};
use crate::games::rails::title::CorpId;
use crate::grid::Direction;

const LAST_TURN: u8 = 100;

impl Game {
    /// A refused action changes nothing.
    pub fn play(&mut self, action: &Action) -> Result<(), Illegal> {
        self.check(action)?;
        self.carry_out(action, false);
        Ok(())
    }

    /// Also plays an action that breaks a rule, if it makes sense at all, and then returns the rule.
    pub fn play_leniently(&mut self, action: &Action) -> Result<Option<Illegal>, Illegal> {
        match self.check(action).err() {
            Some(illegal) if !illegal.can_be_played => Err(illegal),
            broken => {
                self.carry_out(action, broken.is_some());
                Ok(broken)
            }
        }
    }

    pub(super) fn carry_out(&mut self, Action { by, play }: &Action, is_illegal: bool) {
        self.news.clear();
        match (*by, &self.round, play) {
            (_, _, Move::EndGame) => self.round = Round::Over(Ending::Manual),
            (Actor::Private(private), ..) => self.use_power(private, play),
            (Actor::Corp(corp), ..) => self.play_corp(corp, play, is_illegal),
            (Actor::Player(seat), &Round::Auction(auction), _) => {
                self.play_auction(auction, seat, play)
            }
            (Actor::Player(_), &Round::Stock(stock), _) => self.play_stock(stock, play),
            (
                Actor::Player(seat),
                _,
                Move::Sell {
                    corp,
                    certificates,
                    percent,
                },
            ) => self.sell_for_train(seat, *corp, certificates, *percent),
            (Actor::Player(_), ..) => {}
        }
        while self.move_on() {}
    }

    /// Does the next thing that needs no decision, if there is one.
    fn move_on(&mut self) -> bool {
        match self.round {
            Round::Stock(stock) if stock.passes == self.seats().count() => {
                self.end_stock_round(stock)
            }
            Round::Stock(mut stock) if !self.can_trade(&stock) => {
                self.news
                    .extend((!stock.has_traded()).then_some(Event::CannotTrade(stock.seat)));
                stock.end_turn(self.after(stock.seat));
                self.round = Round::Stock(stock);
            }
            Round::Operating(ref turn)
                if turn.free_tile.is_none()
                    && self.over_the_limit().is_none()
                    && !self.is_open(turn) =>
            {
                self.skip_step(turn.corp, turn.step);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn begin_stock_round(&mut self) {
        self.turn += 1;
        self.round = if self.turn < LAST_TURN {
            Round::Stock(Stock::opened_by(self.priority))
        } else {
            Round::Over(Ending::TurnLimit)
        };
        self.news.push(Event::StockRound(self.turn));
    }

    fn end_stock_round(&mut self, stock: Stock) {
        self.priority = stock.next_priority;
        for corp in self.market_order() {
            if self[corp].percent(Holder::Ipo) + self[corp].percent(Holder::Pool) == 0 {
                self.move_marker(corp, Direction::Up, 1);
            }
        }
        self.begin_operating_round(1, self.era().rounds);
    }

    fn begin_operating_round(&mut self, number: u8, rounds: u8) {
        self.news.push(Event::OperatingRound(self.turn, number));
        self.pay_privates();
        let mut order = self.market_order();
        order.retain(|&corp| self[corp].floated);
        order
            .iter()
            .for_each(|&corp| self.board.place(self.title[corp].home, corp));
        self.begin_turn(number, rounds, &order);
    }

    fn begin_turn(&mut self, number: u8, rounds: u8, queue: &[CorpId]) {
        match Operating::first_of(number, rounds, queue) {
            Some(turn) => self.round = Round::Operating(turn),
            None if number < rounds => self.begin_operating_round(number + 1, rounds),
            None if self.bank_broken => self.round = Round::Over(Ending::Bank),
            None => self.begin_stock_round(),
        }
    }

    pub(super) fn end_step(&mut self) {
        let Round::Operating(turn) = &mut self.round else {
            return;
        };
        turn.step = match turn.step {
            Step::Track => Step::Token,
            Step::Token => Step::Run,
            Step::Run => Step::Dividend,
            Step::Dividend => Step::Trains,
            Step::Trains => Step::Privates,
            _ => {
                let Operating {
                    number,
                    rounds,
                    queue,
                    ..
                } = turn.clone();
                return self.begin_turn(number, rounds, &queue);
            }
        };
    }
}
