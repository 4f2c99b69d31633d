//! The moves that are worth weighing. None needs another player's consent.

use crate::games::rails::bot::{Bot, scored};
use crate::games::rails::rules::{
    Action, Actor, Move, Operating, Owner, Round, SHARE_PERCENT, Step, Stock, TrainDeal,
};
use crate::games::rails::title::{CorpId, Power};

/// Of the corporations that are not started, the most promising few are weighed.
const STARTS: usize = 2;
const SHARES_TO_FLOAT: i32 = 5;
/// What one corporation pays another for a train, when it is to keep its money.
const TOKEN_PRICE: i32 = 1;

impl Bot<'_> {
    pub(super) fn other_candidates(&self, usual: &Action) -> Vec<Action> {
        let mut others = Vec::new();
        let decision = self.game.waiting_for().into_iter();
        for action in decision.flat_map(|(actor, step)| self.candidates(actor, step)) {
            if action != *usual && !others.contains(&action) && self.game.allows(&action) {
                others.push(action);
            }
        }
        others
    }

    /// They may repeat, and some may not be legal.
    fn candidates(&self, actor: Actor, step: Step) -> Vec<Action> {
        let game = self.game;
        let mut moves = match (&game.round, step) {
            (Round::Auction(_), _) => return game.choices(),
            (Round::Stock(stock), _) => self.trades(stock),
            (_, Step::Dividend) => vec![Move::PayOut, Move::Withhold],
            (Round::Operating(turn), Step::Trains) => self.purchases(turn),
            (Round::Operating(turn), Step::Privates) => self.sales_of_privates(turn),
            (Round::Operating(turn), Step::Token) => turn
                .legal_stations(game)
                .into_iter()
                .map(Move::Station)
                .collect(),
            _ => return Vec::new(),
        };
        moves.push(Move::Pass);
        let mut actions: Vec<_> = moves.into_iter().map(|play| actor.does(play)).collect();
        match step {
            Step::Shares => actions.extend(self.exchanges()),
            Step::Trains => actions.extend(self.sales_for_train()),
            _ => {}
        }
        actions
    }

    fn trades(&self, stock: &Stock) -> Vec<Move> {
        let game = self.game;
        // Whatever it might sell now, it can sell on its next turn.
        if stock.bought && !stock.must_sell(game) {
            return Vec::new();
        }
        let buys = stock.legal_buys(game);
        let mut moves: Vec<_> = buys
            .filter_map(|(corp, from)| game.purchase(corp, from))
            .collect();
        moves.extend(self.starts(stock));
        moves.extend(game.title.corp_ids().flat_map(|corp| self.sales(corp)));
        moves
    }

    /// At the lowest par, and at the highest that it can float alone.
    fn starts(&self, stock: &Stock) -> Vec<Move> {
        let game = self.game;
        let lowest = stock.legal_pars(game).next();
        let floats = |&par: &_| SHARES_TO_FLOAT * game.title.market.price(par) <= self.cash();
        let highest = stock.legal_pars(game).filter(floats).last();
        if lowest.is_none() {
            return Vec::new();
        }
        let unstarted = game
            .title
            .corp_ids()
            .filter(|&corp| !game[corp].is_started());
        let mut corps: Vec<_> = unstarted
            .map(|corp| scored(self.promise_of_home(corp), corp))
            .collect();
        corps.sort_by(|one, other| other.score.total_cmp(&one.score));
        let at_each_par = |corp| {
            let pars = lowest.into_iter().chain(highest);
            pars.map(move |square| Move::Start { corp, square })
        };
        let promising = corps.iter().take(STARTS).map(|corp| corp.item);
        promising.flat_map(at_each_par).collect()
    }

    /// One share, all that keep the presidency as it is, and all that can go.
    fn sales(&self, corp: CorpId) -> impl Iterator<Item = Move> {
        let game = self.game;
        let most = game.legal_sales(corp).last().unwrap_or(0);
        let sizes = [SHARE_PERCENT, self.spare_percent(corp), most];
        let possible = sizes
            .into_iter()
            .filter(move |size| (1..=most).contains(size));
        possible.map(move |percent| game.sale(self.seat, corp, percent))
    }

    fn exchanges(&self) -> impl Iterator<Item = Action> {
        let game = self.game;
        let owned = game.privates_of(Owner::Player(self.seat));
        let swappable =
            owned.filter(|&private| matches!(game.power(private), Some(Power::Exchange { .. })));
        swappable.flat_map(|private| game.uses_of(private))
    }

    fn purchases(&self, turn: &Operating) -> Vec<Move> {
        let mut moves: Vec<_> = self.new_train_deals(turn.corp).map(Move::from).collect();
        // A last train that is taken in need would only be taken back.
        let can_spare =
            |corp: CorpId| self.game[corp].trains.len() > 1 || !turn.must_buy_train(self.game);
        for seller in self
            .own_corps()
            .filter(|&corp| corp != turn.corp && can_spare(corp))
        {
            moves.extend(self.transfers(turn.corp, seller));
        }
        moves.extend(self.sales_of_privates(turn));
        moves
    }

    /// The seller's oldest train or its newest, with all the money ending up on one side or the other.
    fn transfers(&self, buyer: CorpId, seller: CorpId) -> Vec<Move> {
        let game = self.game;
        let owned = &game[seller].trains;
        let oldest = owned.iter().min();
        let newest = owned
            .iter()
            .max()
            .filter(|newest| oldest.is_some_and(|oldest| oldest.kind < newest.kind));
        let mut moves = Vec::new();
        for &train in oldest.into_iter().chain(newest) {
            for price in [TOKEN_PRICE, game[buyer].cash] {
                moves.push(TrainDeal::for_cash(train, price).into());
            }
        }
        moves
    }

    /// Each of its own, for all that the corporation may pay.
    fn sales_of_privates(&self, turn: &Operating) -> Vec<Move> {
        let game = self.game;
        let sale = |private| Move::BuyPrivate {
            private,
            price: *turn.private_range(game, private).end(),
        };
        game.privates_of(Owner::Player(self.seat))
            .map(sale)
            .collect()
    }

    /// As much of each corporation as it may.
    fn sales_for_train(&self) -> impl Iterator<Item = Action> {
        let game = self.game;
        game.title.corp_ids().filter_map(move |corp| {
            let percent = game.legal_sales(corp).last()?;
            Some(Actor::Player(self.seat).does(game.sale(self.seat, corp, percent)))
        })
    }
}
