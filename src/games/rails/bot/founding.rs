//! Starting a corporation.

use super::style::is_on;
use super::{Bot, best, scored};
use crate::games::rails::rules::{Move, SHARE_PERCENT, Stock};
use crate::games::rails::title::{CorpId, HexId, Square, TrainKind};

const SHARES_TO_FLOAT: i32 = 5;
/// The president's, and three more.
const CERTIFICATES_TO_FLOAT: usize = 4;
/// A corporation floats with this many times its par.
const CAPITAL_IN_PARS: i32 = 10;
/// No style holds out for a lower par than this.
const LOWEST_PAR: f32 = 65.0;

/// The most that chance adds to the promise of a home.
const WHIM: f32 = 30.0;
/// Of a stop that has no tile yet.
const LEAST_WORTH_OF_STOP: i32 = 15;
const WEIGHT_TWO_HEXES_AWAY: f32 = 0.25;
const WEIGHT_OF_TERRAIN_COST: f32 = 0.125;

/// What a player has for floating a corporation.
struct Means {
    cash: i32,
    /// How many certificates they may hold, counting those that they would sell.
    certificate_limit: usize,
}

impl Bot<'_> {
    /// It may be a sale, to raise the money first.
    pub(super) fn start_corporation(&self, stock: &Stock) -> Option<Move> {
        if self.runs_enough_corporations() || self.is_too_late_to_start() {
            return None;
        }
        let corp = self.most_promising_unstarted()?;
        let means = self.means_after_sales();
        if !self.has_room_to_float(&means) {
            return None;
        }
        let square = self
            .highest_par_that_floats(&means)
            .or_else(|| self.par_for_want_of_any())?;
        if self.is_ready_to_start(stock, square) {
            Some(Move::Start { corp, square })
        } else {
            self.raise_cash()
        }
    }

    fn runs_enough_corporations(&self) -> bool {
        let most = (self.style.most_corporations * self.elbow_room()).round();
        self.own_corps().count() as f32 >= most
    }

    fn is_too_late_to_start(&self) -> bool {
        self.rounds_left() < self.style.starting_horizon
    }

    fn means_now(&self) -> Means {
        Means {
            cash: self.cash(),
            certificate_limit: self.game.certificate_limit(),
        }
    }

    fn means_after_sales(&self) -> Means {
        let mut means = self.means_now();
        if !is_on(self.style.raises_capital) {
            return means;
        }
        for corp in self.game.title.corp_ids() {
            if !self.runs(corp) && self.game.legal_sales(corp).next().is_some() {
                means.cash += self.spare_value(corp);
                means.certificate_limit += (self.spare_percent(corp) / SHARE_PERCENT) as usize;
            }
        }
        means
    }

    fn has_room_to_float(&self, means: &Means) -> bool {
        self.game.certificates(self.seat) + CERTIFICATES_TO_FLOAT <= means.certificate_limit
    }

    fn highest_par_that_floats(&self, means: &Means) -> Option<Square> {
        let game = self.game;
        let is_good = |&square: &Square| {
            let par = game.title.market.price(square);
            let buys_a_train = CAPITAL_IN_PARS * par >= game.cheapest_train_price();
            par <= self.dearest_par() && buys_a_train && SHARES_TO_FLOAT * par <= means.cash
        };
        game.title.pars.iter().copied().rfind(is_good)
    }

    fn dearest_par(&self) -> i32 {
        if self.game.phase == TrainKind::FIRST {
            self.style.first_par.max(LOWEST_PAR) as i32
        } else {
            i32::MAX
        }
    }

    /// With no corporation on the way, it starts one that others will have to help with.
    fn is_corporation_needed(&self) -> bool {
        let game = self.game;
        let is_on_the_way = |corp: CorpId| game[corp].is_started() && !game[corp].floated;
        game.turn == 1
            && self.own_corps().next().is_none()
            && !game.title.corp_ids().any(is_on_the_way)
    }

    fn par_for_want_of_any(&self) -> Option<Square> {
        let lowest = self.game.title.pars.first().copied();
        lowest.filter(|_| self.is_corporation_needed())
    }

    fn is_ready_to_start(&self, stock: &Stock, square: Square) -> bool {
        let means = self.means_now();
        let par = self.game.title.market.price(square);
        let floats_alone = SHARES_TO_FLOAT * par <= means.cash && self.has_room_to_float(&means);
        let is_legal = stock.legal_pars(self.game).any(|legal| legal == square);
        is_legal && (floats_alone || self.is_corporation_needed())
    }

    fn most_promising_unstarted(&self) -> Option<CorpId> {
        let game = self.game;
        let unstarted = game
            .title
            .corp_ids()
            .filter(|&corp| !game[corp].is_started());
        let score = |corp| scored(self.promise_of_home(corp) + WHIM * self.whim(), corp);
        Some(best(unstarted.map(score))?.item)
    }

    /// The stops near its home, counting for more when track has come to them.
    pub(super) fn promise_of_home(&self, corp: CorpId) -> f32 {
        let game = self.game;
        let home = game.title[corp].home;
        let neighbours = game.title[home].neighbours();
        let around: f32 = neighbours
            .map(|hex| self.promise_of_neighbour(corp, hex))
            .sum();
        let mut board = game.board;
        board.place(home, corp);
        around + board.best_revenue(corp, [self.next_kind()], game.phase) as f32
    }

    fn promise_of_neighbour(&self, corp: CorpId, hex: HexId) -> f32 {
        let further = self.game.title[hex].neighbours();
        let beyond: f32 = further.map(|hex| self.worth_near_home(hex)).sum();
        let cost = self.game.lay_cost(corp, hex) as f32;
        self.worth_near_home(hex) + beyond * WEIGHT_TWO_HEXES_AWAY - cost * WEIGHT_OF_TERRAIN_COST
    }

    fn worth_near_home(&self, hex: HexId) -> f32 {
        let game = self.game;
        if !game.board.has_stop(hex) {
            return 0.0;
        }
        let value = game.board.value(hex, game.phase, game.phase);
        value.max(LEAST_WORTH_OF_STOP) as f32
    }
}
