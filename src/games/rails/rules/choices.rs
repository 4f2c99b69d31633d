//! The legal actions.

use super::{Action, Actor, Game, Move, Owner, Round, Seat, Step};
use crate::games::rails::title::CorpId;

impl Game {
    /// All that the player on turn may do, with any price at its lowest, and only the best routes.
    pub fn choices(&self) -> Vec<Action> {
        let Some((actor, _)) = self.waiting_for() else {
            return Vec::new();
        };
        let mut moves = match &self.round {
            Round::Auction(auction) => auction.candidates(self),
            Round::Stock(stock) => stock.candidates(self),
            Round::Operating(turn) => turn.candidates(self),
            Round::Over(_) => Vec::new(),
        };
        moves.push(Move::Pass);
        let mut actions: Vec<_> = moves.into_iter().map(|play| actor.does(play)).collect();
        // Only legal tiles are listed, and they are slow to check again.
        actions.retain(|action| matches!(action.play, Move::Lay { .. }) || self.allows(action));

        let seat = self.seat_of(actor).unwrap_or_default();
        actions.extend(self.sales_of(seat));
        for private in self.privates_of(Owner::Player(seat)) {
            actions.extend(self.uses_of(private));
        }
        actions
    }

    pub fn allows(&self, action: &Action) -> bool {
        self.check(action).is_ok()
    }

    pub fn may_pass(&self) -> bool {
        self.waiting_for()
            .is_some_and(|(actor, _)| self.allows(&actor.does(Move::Pass)))
    }

    /// The player whose consent an action needs, if that is somebody else.
    pub fn seller(&self, action: &Action) -> Option<Seat> {
        let seller = match action.play {
            Move::BuyTrain { train, .. } => self[self.train_owner(train)?].president(),
            Move::BuyPrivate { private, .. } => self.seat_of(Actor::Private(private)),
            _ => None,
        };
        seller.filter(|&seat| Some(seat) != self.seat_of(action.by))
    }

    /// The percents that the player on turn, or a president who needs a train, may sell.
    pub fn legal_sales(&self, corp: CorpId) -> impl Iterator<Item = i32> {
        let seller = match self.waiting_for() {
            Some((actor, Step::Shares | Step::Trains)) => self.seat_of(actor),
            _ => None,
        };
        let sizes = seller.map(|seat| self[corp].sale_sizes(seat));
        sizes
            .into_iter()
            .flatten()
            .filter(move |&percent| match &self.round {
                Round::Stock(stock) => stock.check_sale(self, corp, percent).is_ok(),
                Round::Operating(turn) => turn.emergency(self).check_sale(corp, percent).is_ok(),
                Round::Auction(_) | Round::Over(_) => false,
            })
    }

    fn sales_of(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.title.corp_ids().flat_map(move |corp| {
            let sale = move |percent| Actor::Player(seat).does(self.sale(seat, corp, percent));
            self.legal_sales(corp).map(sale)
        })
    }
}
