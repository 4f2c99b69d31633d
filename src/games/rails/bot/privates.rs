//! Using its privates, and selling them to its corporations.

use super::style::is_on;
use super::{Bot, Scored, best, scored};
use crate::games::rails::rules::{Action, Move, Operating, Owner};
use crate::games::rails::title::{Power, PrivateId};

/// With this few trains to be sold before the privates close, a share is better than a private.
const TRAINS_LEFT_TO_EXCHANGE: i32 = 2;
/// With this few, it takes whatever a corporation can pay.
const TRAINS_LEFT_TO_SELL_CHEAPLY: i32 = 3;

impl Bot<'_> {
    pub(super) fn use_power(&self) -> Option<Action> {
        if !is_on(self.style.uses_powers) {
            return None;
        }
        let mut owned = self.game.privates_of(Owner::Player(self.seat));
        owned.find_map(|private| self.good_use_of(private))
    }

    fn good_use_of(&self, private: PrivateId) -> Option<Action> {
        let uses = self.game.uses_of(private);
        let first = uses.first()?;
        let Move::Buy { corp, .. } = first.play else {
            return self.best_port(uses);
        };
        let is_time =
            self.game[corp].floated && self.trains_until_closing() <= TRAINS_LEFT_TO_EXCHANGE;
        is_time.then(|| first.clone())
    }

    /// Sells one of its privates to the corporation on turn, which keeps `spare`.
    pub(super) fn sell_private(&self, turn: &Operating, spare: i32) -> Option<Move> {
        let owned = self.game.privates_of(Owner::Player(self.seat));
        let sales = owned.filter_map(|private| self.sale_of_private(turn, private, spare));
        Some(best(sales)?.item)
    }

    fn sale_of_private(
        &self,
        turn: &Operating,
        private: PrivateId,
        spare: i32,
    ) -> Option<Scored<Move>> {
        let game = self.game;
        let pays_for_ever = matches!(game.power(private), Some(Power::Survives { .. }));
        if pays_for_ever {
            return None;
        }
        let markup = 1.0 + self.style.private_price.clamp(0.0, 1.0);
        let wanted = (game.value(private) as f32 * markup) as i32;
        let range = turn.private_range(game, private);
        let price = wanted.min(*range.end()).min(game[turn.corp].cash - spare);
        let is_good = range.contains(&price)
            && (price == wanted || self.trains_until_closing() <= TRAINS_LEFT_TO_SELL_CHEAPLY);
        is_good.then(|| scored(price as f32, Move::BuyPrivate { private, price }))
    }
}
