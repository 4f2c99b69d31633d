//! The stock round.

use serde::{Deserialize, Serialize};

use super::corp::PRESIDENTS_CERTIFICATE;
use super::illegal::{Verdict, require};
use super::{
    Corps, Event, Game, Holder, MOST_HELD, MOST_SEATS, Move, Owner, PRESIDENTS_PERCENT, Round,
    SHARE_PERCENT, Seat,
};
use crate::games::rails::title::{CorpId, Square, Zone};
use crate::grid::Direction;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Stock {
    pub seat: Seat,
    /// Turns in a row with no purchase and no sale.
    pub passes: usize,
    /// Who gets priority if the round ends now.
    pub next_priority: Seat,
    pub bought: bool,
    sold_first: bool,
    sold_this_turn: Corps,
    sold_this_round: [Corps; MOST_SEATS],
}

/// What the president's certificate costs.
fn cost_to_start(game: &Game, par: Square) -> i32 {
    game.title.market.price(par) * PRESIDENTS_PERCENT / SHARE_PERCENT
}

fn cost_of_certificate(game: &Game, corp: CorpId, certificate: u8) -> i32 {
    let from = game[corp].holder(certificate).unwrap_or(Holder::Ipo);
    game.share_price(corp, from)
}

/// Questions.
impl Stock {
    pub(super) fn opened_by(seat: Seat) -> Self {
        Self {
            seat,
            next_priority: seat,
            ..Self::default()
        }
    }

    pub fn has_traded(&self) -> bool {
        self.bought || !self.sold_this_turn.is_empty()
    }

    pub fn has_sold(&self, seat: Seat, corp: CorpId) -> bool {
        self.sold_this_round[seat.index()].has(corp)
    }

    pub(super) fn is_over(&self, game: &Game) -> bool {
        self.passes == game.seat_count()
    }

    pub fn legal_buys(&self, game: &Game) -> impl Iterator<Item = (CorpId, Holder)> {
        game.shares_on_sale()
            .filter(move |&(corp, from)| self.may_buy(game, corp, game.share_price(corp, from)))
    }

    /// They are the same for every corporation that is not started.
    pub fn legal_pars(&self, game: &Game) -> impl Iterator<Item = Square> {
        let unstarted = game.title.corp_ids().find(|&corp| !game[corp].is_started());
        let is_legal = move |&par: &Square| {
            unstarted.is_some_and(|corp| self.may_buy(game, corp, cost_to_start(game, par)))
        };
        game.title.pars.iter().copied().take_while(is_legal)
    }

    fn may_buy(&self, game: &Game, corp: CorpId, price: i32) -> bool {
        self.check_purchase(game, corp, price).is_ok()
    }

    fn may_sell(&self, game: &Game, corp: CorpId) -> bool {
        game[corp].held(self.seat) > 0 && self.check_sale(game, corp, SHARE_PERCENT).is_ok()
    }

    /// Whether the player is over a limit, and can do something about it.
    pub fn must_sell(&self, game: &Game) -> bool {
        let has_too_many = game.certificates(self.seat) > game.certificate_limit();
        let holds_too_much = |corp: CorpId| {
            game[corp].held(self.seat) > MOST_HELD && game.zone(corp) != Zone::Orange
        };
        let is_due = |corp| (has_too_many || holds_too_much(corp)) && self.may_sell(game, corp);
        game.title.corp_ids().any(is_due)
    }

    pub(super) fn can_trade(&self, game: &Game) -> bool {
        game.title.corp_ids().any(|corp| self.may_sell(game, corp))
            || self.legal_buys(game).next().is_some()
            || self.legal_pars(game).next().is_some()
    }

    /// Every purchase that is worth checking.
    pub(super) fn candidates(&self, game: &Game) -> Vec<Move> {
        let buys = self.legal_buys(game);
        let mut moves: Vec<_> = buys
            .filter_map(|(corp, from)| game.purchase(corp, from))
            .collect();
        for corp in game.title.corp_ids() {
            let pars = self.legal_pars(game);
            moves.extend(pars.map(|square| Move::Start { corp, square }));
        }
        moves
    }
}

/// Checks.
impl Stock {
    pub(super) fn check(&self, game: &Game, play: &Move) -> Verdict {
        match *play {
            Move::Start { corp, square } => {
                let is_par = game.title.market.zone(square) == Zone::Par;
                require(is_par, "that is not a par price")?;
                self.check_purchase(game, corp, cost_to_start(game, square))
            }
            Move::Buy { corp, certificate } => {
                self.check_purchase(game, corp, cost_of_certificate(game, corp, certificate))
            }
            Move::Sell { corp, percent, .. } => self.check_sale(game, corp, percent),
            Move::Pass => self.check_no_sale_is_due(game),
            _ => Ok(()),
        }
    }

    fn check_purchase(&self, game: &Game, corp: CorpId, price: i32) -> Verdict {
        let seat = self.seat;
        require(!self.bought, "a turn has one purchase")?;
        require(price <= game.cash(seat), "the player cannot afford it")?;
        require(
            !self.has_sold(seat, corp),
            "a player may not buy a corporation that they sold in this round",
        )?;
        game.check_room_for_share(seat, corp)?;
        let has_room =
            !game.counts_for_limit(corp) || game.certificates(seat) < game.certificate_limit();
        require(has_room, "the player is at the certificate limit")?;
        self.check_no_sale_is_due(game)
    }

    fn check_no_sale_is_due(&self, game: &Game) -> Verdict {
        require(
            !self.must_sell(game),
            "the player is over a limit, and must sell",
        )
    }

    pub(super) fn check_sale(&self, game: &Game, corp: CorpId, percent: i32) -> Verdict {
        require(
            game.turn > 1,
            "nothing may be sold in the first stock round",
        )?;
        require(
            !(self.bought && self.sold_first),
            "a turn may not be sell, buy, sell",
        )?;
        require(
            !self.sold_this_turn.has(corp),
            "a turn has one sale of each corporation",
        )?;
        game.check_size_of_sale(self.seat, corp, percent)
    }
}

/// Moves.
impl Stock {
    pub(super) fn play(mut self, game: &mut Game, play: &Move) -> Round {
        match *play {
            Move::Start { corp, square } => self.start(game, corp, square),
            Move::Buy { corp, certificate } => {
                let price = cost_of_certificate(game, corp, certificate);
                self.buy(game, corp, certificate, price);
            }
            Move::Sell {
                corp,
                ref certificates,
                percent,
            } => {
                game.sell(self.seat, corp, certificates, percent);
                self.note_sale(corp);
            }
            _ => self.end_turn(game),
        }
        Round::Stock(self)
    }

    /// For a player with nothing left that they may do.
    pub(super) fn skip_turn(mut self, game: &mut Game) -> Round {
        if !self.has_traded() {
            game.news.push(Event::CannotTrade(self.seat));
        }
        self.end_turn(game);
        Round::Stock(self)
    }

    /// Priority passes on, and corporations that are sold out rise.
    pub(super) fn close(self, game: &mut Game) {
        game.priority = self.next_priority;
        for corp in game.market_order() {
            if game[corp].held_by_players() == 100 {
                game.move_marker(corp, Direction::Up, 1);
            }
        }
    }

    fn start(&mut self, game: &mut Game, corp: CorpId, par: Square) {
        game.put_marker(corp, par);
        game[corp].par = game.price(corp);
        let price = cost_to_start(game, par);
        self.buy(game, corp, PRESIDENTS_CERTIFICATE, price);
    }

    fn buy(&mut self, game: &mut Game, corp: CorpId, certificate: u8, price: i32) {
        game.pay(Owner::Player(self.seat), Owner::Bank, price);
        game.take_share(self.seat, corp, certificate);
        self.bought = true;
    }

    fn note_sale(&mut self, corp: CorpId) {
        self.sold_first |= !self.bought;
        self.sold_this_turn.add(corp);
        self.sold_this_round[self.seat.index()].add(corp);
    }

    fn end_turn(&mut self, game: &Game) {
        self.seat = game.seat_after(self.seat);
        if self.has_traded() {
            self.passes = 0;
            self.next_priority = self.seat;
        } else {
            self.passes += 1;
        }
        self.bought = false;
        self.sold_first = false;
        self.sold_this_turn = Corps::default();
    }
}
