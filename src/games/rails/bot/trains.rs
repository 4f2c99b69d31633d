//! Buying trains, and saving for them.

use super::{Bot, best};
use crate::games::rails::rules::{Action, Actor, Move, Train};
use crate::games::rails::title::{CorpId, TrainKind};

impl Bot<'_> {
    /// What a new train is worth over its life, in revenue, less what it must pay back.
    fn merit(&self, corp: CorpId, kind: TrainKind, price: i32, trade_in: Option<Train>) -> f32 {
        let (game, phase) = (self.game, self.game.phase.max(kind));
        let rusted = game.rusted_by(kind).filter(|_| kind > game.phase);
        let survivors = |corp: CorpId| {
            game[corp]
                .trains
                .iter()
                .filter(move |&&train| Some(train.kind) != rusted && Some(train) != trade_in)
                .map(|train| train.kind)
        };
        // Each old train counts for as long as it lasts.
        let over_time = |kinds: Vec<TrainKind>, life: &dyn Fn(TrainKind) -> f32| {
            let (mut kinds, mut total, mut elapsed) = (kinds, 0.0, 0.0);
            kinds.sort_by(|a, b| b.cmp(a));
            while let Some(&oldest) = kinds.last() {
                total += (life(oldest) - elapsed).max(0.0)
                    * game.board.best_revenue(corp, kinds.iter().copied(), phase) as f32;
                elapsed = life(oldest).max(elapsed);
                kinds.retain(|&kind| kind != oldest);
            }
            total
        };
        let life = |kind| self.life(kind);
        let gain = over_time(survivors(corp).chain([kind]).collect(), &life)
            - over_time(self.kinds(corp).collect(), &life);
        let others = game
            .title
            .corp_ids()
            .filter(|&other| other != corp && self.kinds(other).any(|kind| Some(kind) == rusted));
        let harm = |other| {
            let lost =
                self.revenue(other) - game.board.best_revenue(other, survivors(other), phase);
            let replacement = if survivors(other).next().is_none() {
                (price - game[other].cash).max(0)
            } else {
                0
            };
            (2 * lost + replacement) as f32 * self.interest(other)
        };
        let haste = if self.is_racing() && kind == self.next_kind() {
            self.style.hurry
        } else {
            0.0
        };
        gain + haste
            - self.style.train_payback * price as f32
            - self.style.rusting * others.map(harm).sum::<f32>()
    }

    /// The best train that the corporation can pay for, with its merit.
    fn best_new_train(&self, corp: CorpId) -> Option<(f32, Move)> {
        let (game, cash) = (self.game, self.game[corp].cash);
        let has_room = game[corp].trains.len() < game.era().limit;
        let oldest = game[corp]
            .trains
            .iter()
            .copied()
            .filter(|train| game.title[train.kind].trades_in)
            .min();
        let deals = game.trains_on_sale().flat_map(|train| {
            let spec = &game.title[train.kind];
            [
                has_room.then_some((train, spec.price, None)),
                spec.trade_in_price
                    .zip(oldest)
                    .map(|(price, old)| (train, price, Some(old))),
            ]
        });
        let affordable = deals.flatten().filter(|&(_, price, _)| price <= cash);
        best(affordable.map(|(train, price, trade_in)| {
            (
                self.merit(corp, train.kind, price, trade_in),
                Move::BuyTrain {
                    train,
                    price,
                    trade_in,
                },
            )
        }))
    }

    pub(super) fn shop(&self, corp: CorpId) -> Option<Action> {
        let (game, own) = (self.game, |play| Action {
            by: Actor::Corp(corp),
            play,
        });
        let (is_forced, cash) = (game.must_buy_train(corp), game[corp].cash);
        let deal = self.best_new_train(corp);
        let price = if let Some((_, Move::BuyTrain { price, .. })) = deal {
            price
        } else {
            game.cheapest_train_price()
        };
        if let Some(sale) = self
            .sell_private(corp, price)
            .filter(|_| self.trains_until_closing() <= 1)
        {
            return Some(own(sale));
        }
        // Idle money is worth nothing at the end, and a newer train is insurance.
        let is_idle = |play: &Move| {
            let is_newer = matches!(play, Move::BuyTrain { train, trade_in: None, .. } if self.kinds(corp).all(|kind| kind < train.kind));
            (is_newer || cash >= 4 * price) && game[corp].trains.len() < 3
        };
        match deal {
            Some((merit, play))
                if merit > 0.0 || is_forced || is_idle(&play) && merit > -(price as f32) =>
            {
                Some(own(play))
            }
            _ => self
                .transfer(corp)
                .map(own)
                .or_else(|| is_forced.then(|| self.pay_from_pocket(corp))?),
        }
    }

    /// Buys a train from another of its corporations, to put one where it is needed and the money where it can buy more.
    fn transfer(&self, corp: CorpId) -> Option<Move> {
        let (game, cash, price) = (
            self.game,
            self.game[corp].cash,
            self.game.cheapest_train_price(),
        );
        let (is_forced, is_short) = (game.must_buy_train(corp), game.shortfall(corp) > 0);
        let is_late = self.rounds_left() < self.style.saving_horizon;
        let mut siblings = self
            .own_corps()
            .filter(|&other| other != corp && self.style.moves_trains > 0.5 && cash > 0);
        let deal = |other: CorpId| {
            let (train, has_spare) = (
                *game[other].trains.iter().min()?,
                game[other].trains.len() > 1,
            );
            let is_stuck = game[other].cash < price || game[other].trains.len() == game.era().limit;
            let can_help = !has_spare && self.is_racing();
            let help = if can_help {
                game.cash(self.seat).min(self.style.pocket as i32)
            } else {
                0
            };
            let pools_money =
                cash < price && is_stuck && game[other].cash + cash + help >= price && !is_late;
            let is_good = if is_forced {
                has_spare || is_short || pools_money
            } else {
                pools_money
            };
            let play = Move::BuyTrain {
                train,
                price: cash,
                trade_in: None,
            };
            (is_good
                && game
                    .check(&Action {
                        by: Actor::Corp(corp),
                        play: play.clone(),
                    })
                    .is_ok())
            .then_some(play)
        };
        siblings.find_map(deal)
    }

    fn pay_from_pocket(&self, corp: CorpId) -> Option<Action> {
        let (game, by) = (self.game, Actor::Corp(corp));
        if game.shortfall(corp) == 0 {
            let train = game
                .trains_on_sale()
                .min_by_key(|train| game.title[train.kind].price)?;
            return Some(Action {
                by,
                play: Move::BuyTrain {
                    train,
                    price: game.title[train.kind].price,
                    trade_in: None,
                },
            });
        }
        let sales = game.title.corp_ids().filter_map(|sold| {
            Some((
                -self.share_return(sold),
                game.sale(self.seat, sold, game.legal_sales(sold).last()?),
            ))
        });
        Some(best(sales).map_or(
            Action {
                by,
                play: Move::Bankrupt,
            },
            |(_, play)| Action {
                by: Actor::Player(self.seat),
                play,
            },
        ))
    }

    pub(super) fn withholds(&self, corp: CorpId) -> bool {
        let (game, style, revenue) = (self.game, self.style, self.game[corp].revenue as f32);
        let liability = self.liability(corp, 3.0);
        if liability > 0.0 {
            let pocket =
                game.cash(self.seat) as f32 + revenue * game[corp].held(self.seat) as f32 / 100.0;
            return liability <= style.saving_runs * revenue && self.rounds_left() >= 1.0
                || liability > pocket + self.saleable() as f32;
        }
        let has_room = game[corp].trains.len() < game.era().limit;
        let can_trade_in = self.kinds(corp).any(|kind| game.title[kind].trades_in);
        let prices = game.trains_on_sale().flat_map(|train| {
            let spec = &game.title[train.kind];
            [
                has_room.then_some(spec.price),
                spec.trade_in_price.filter(|_| can_trade_in),
            ]
        });
        let gap = prices
            .flatten()
            .min()
            .map_or(0, |price| price - game[corp].cash) as f32;
        // When the dear trains are not selling, somebody has to save for one.
        let runs = style
            .growth_runs
            .max(if self.kinds(corp).any(|kind| self.is_permanent(kind)) {
                0.0
            } else {
                style.saving_runs
            });
        let runs = if self.is_racing() {
            runs.max(style.rush_runs)
        } else {
            runs
        };
        gap > 0.0
            && gap <= runs * revenue
            && self.rounds_left() >= style.saving_horizon
            && self.trains_until_closing() <= 3
    }
}
