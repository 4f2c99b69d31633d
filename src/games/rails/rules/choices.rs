//! The legal actions.

use super::{Action, Actor, Game, Holder, Move, Owner, Round, Seat, Step, Stock};
use crate::games::rails::title::{CorpId, Square};

impl Game {
    pub fn legal_buys(&self, stock: &Stock) -> impl Iterator<Item = (CorpId, Holder)> {
        let started = self
            .title
            .corp_ids()
            .filter(|&corp| self[corp].square.is_some());
        let offered = started
            .flat_map(|corp| [(corp, Holder::Ipo), (corp, Holder::Pool)])
            .filter(|&(corp, from)| self[corp].percent(from) > 0);
        offered.filter(move |&(corp, from)| {
            self.check_purchase(stock, corp, self.share_price(corp, from))
                .is_ok()
        })
    }

    /// They are the same for every corporation that is not started.
    pub fn legal_pars(&self, stock: &Stock) -> impl Iterator<Item = Square> {
        let corp = self
            .title
            .corp_ids()
            .find(|&corp| self[corp].square.is_none());
        let is_legal = move |square: &Square| {
            corp.is_some_and(|corp| {
                self.check_purchase(stock, corp, 2 * self.title.market.price(*square))
                    .is_ok()
            })
        };
        self.title.pars.iter().copied().take_while(is_legal)
    }

    /// The percents that the player on turn, or a president who needs a train, may sell.
    pub fn legal_sales(&self, corp: CorpId) -> impl Iterator<Item = i32> {
        let seller = self
            .waiting_for()
            .filter(|(_, step)| matches!(step, Step::Shares | Step::Trains))
            .and_then(|(actor, _)| self.seat_of(actor));
        let percents = (10..=seller.map_or(0, |seat| self[corp].held(seat))).step_by(10);
        percents.filter(move |&percent| match (&self.round, seller) {
            (Round::Stock(stock), _) => self.check_sale(stock, corp, percent).is_ok(),
            (Round::Operating(turn), Some(seat)) => self
                .check_emergency_sale(turn.corp, seat, corp, percent)
                .is_ok(),
            _ => false,
        })
    }

    pub(super) fn can_trade(&self, stock: &Stock) -> bool {
        self.title.corp_ids().any(|corp| self.can_sell(stock, corp))
            || self.legal_buys(stock).next().is_some()
            || self.legal_pars(stock).next().is_some()
    }

    pub fn may_pass(&self) -> bool {
        self.waiting_for().is_some_and(|(by, _)| {
            self.check(&Action {
                by,
                play: Move::Pass,
            })
            .is_ok()
        })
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

    /// All that the player on turn may do, with any price at its lowest, and only the best routes.
    pub fn choices(&self) -> Vec<Action> {
        let Some((by, step)) = self.waiting_for() else {
            return Vec::new();
        };
        let (title, seat) = (self.title, self.seat_of(by).unwrap_or_default());
        let mut moves: Vec<Move> = match (&self.round, by, step) {
            (Round::Auction(auction), ..) => self
                .privates_of(Owner::Bank)
                .map(|private| Move::Bid {
                    private,
                    price: *self.bid_range(auction, private).start(),
                })
                .collect(),
            (Round::Stock(stock), ..) => {
                let buys = self.legal_buys(stock).filter_map(|(corp, from)| {
                    Some(Move::Buy {
                        corp,
                        certificate: self[corp].ordinary(from).next()?,
                    })
                });
                buys.chain(title.corp_ids().flat_map(|corp| {
                    self.legal_pars(stock)
                        .map(move |square| Move::Start { corp, square })
                }))
                .collect()
            }
            (_, Actor::Corp(corp), Step::Track) => self
                .legal_lays(corp)
                .into_iter()
                .map(|(hex, laid)| Move::Lay { hex, laid })
                .collect(),
            (_, Actor::Corp(corp), Step::Token) => self
                .legal_stations(corp)
                .into_iter()
                .map(Move::Station)
                .collect(),
            (_, Actor::Corp(corp), Step::Run) => vec![Move::Run(self.best_routes(corp))],
            (_, _, Step::Dividend) => vec![Move::PayOut, Move::Withhold],
            (_, Actor::Corp(corp), Step::Trains) => {
                self.train_deals(corp).chain([Move::Bankrupt]).collect()
            }
            (_, Actor::Corp(corp), Step::Discard) => self[corp]
                .trains
                .iter()
                .copied()
                .map(Move::Discard)
                .collect(),
            (_, Actor::Private(private), _) => self
                .uses_of(private)
                .into_iter()
                .map(|action| action.play)
                .collect(),
            _ => Vec::new(),
        };
        if let Actor::Corp(corp) = by {
            moves.extend(title.private_ids().map(|private| Move::BuyPrivate {
                private,
                price: *self.private_range(corp, private).start(),
            }));
        }
        moves.push(Move::Pass);
        let mut actions: Vec<_> = moves.into_iter().map(|play| Action { by, play }).collect();
        actions
            .retain(|action| matches!(action.play, Move::Lay { .. }) || self.check(action).is_ok());
        actions.extend(self.sales_of(seat));
        actions.extend(
            self.privates_of(Owner::Player(seat))
                .flat_map(|private| self.uses_of(private)),
        );
        actions
    }

    fn sales_of(&self, seat: Seat) -> impl Iterator<Item = Action> {
        let sales = self.title.corp_ids().flat_map(move |corp| {
            self.legal_sales(corp)
                .map(move |percent| self.sale(seat, corp, percent))
        });
        sales.map(move |play| Action {
            by: Actor::Player(seat),
            play,
        })
    }
}
