//! Computer players. The game hides nothing, so they see all of it.
//!
//! One set of rules of thumb plays every level. A [`Style`] says how much it makes of each.

mod auction;
mod outlook;
mod player;
mod shares;
mod style;
#[cfg(test)]
mod tests;
mod track;
mod trains;
#[cfg(feature = "internals")]
pub mod tune;

use std::cell::RefCell;

pub use self::player::{Player, play_game};
pub use self::style::Style;
use super::rules::{Action, Actor, Game, Move, Owner, Round, Seat, Step};
use crate::Rng;

/// A seat's mind, for one decision.
struct Bot<'a> {
    game: &'a Game,
    seat: Seat,
    style: &'a Style,
    rng: RefCell<Rng>,
}

/// The action for whoever must decide. It never needs another player's consent.
pub fn decide(game: &Game, style: &Style, rng: &mut Rng) -> Option<Action> {
    let (by, step) = game.waiting_for()?;
    let bot = Bot {
        game,
        seat: game.seat_of(by)?,
        style,
        rng: RefCell::new(rng.fork()),
    };
    let own = |play| Action { by, play };
    let wish = bot.use_power().or_else(|| match (&game.round, by, step) {
        (Round::Auction(auction), ..) => bot.bid(auction).map(own),
        (Round::Stock(stock), ..) => bot.trade(stock).map(own),
        (_, Actor::Private(private), _) => bot.best_free_tile(game.uses_of(private)),
        (_, Actor::Corp(corp), Step::Track) => bot.lay(corp).map(own),
        (_, Actor::Corp(corp), Step::Token) => bot.station(corp).map(own),
        (_, Actor::Corp(corp), Step::Run) => Some(own(Move::Run(game.best_routes(corp)))),
        (_, Actor::Corp(corp), Step::Dividend) => Some(own(if bot.withholds(corp) {
            Move::Withhold
        } else {
            Move::PayOut
        })),
        (_, Actor::Corp(corp), Step::Trains) => bot.shop(corp),
        (_, Actor::Corp(corp), Step::Discard) => game[corp]
            .trains
            .iter()
            .min()
            .map(|&train| own(Move::Discard(train))),
        (_, Actor::Corp(corp), _) => bot.sell_private(corp, 0).map(own),
        _ => None,
    });
    let mut wishes = wish.into_iter().chain([own(Move::Pass)]);
    wishes
        .find(|action| game.check(action).is_ok())
        .or_else(|| {
            game.choices()
                .into_iter()
                .find(|action| game.seller(action).is_none())
        })
}

/// The least for which a computer seat parts with the train or private that `action` buys.
pub fn asking_price(game: &Game, action: &Action) -> Option<i32> {
    match action.play {
        Move::BuyPrivate { private, .. } => Some(2 * game.value(private)),
        Move::BuyTrain { train, .. } => {
            let (seller, list) = (game.train_owner(train)?, game.title[train.kind].price);
            // A last train has to be replaced.
            let replacement = if game[seller].trains.len() == 1 {
                game.cheapest_train_price()
            } else {
                0
            };
            Some(list.max(replacement) * 5 / 4)
        }
        _ => None,
    }
}

impl Bot<'_> {
    /// From 0 to 1. It settles close choices, so that no two games are the same.
    fn whim(&self) -> f32 {
        self.rng.borrow_mut().below(1000) as f32 / 1000.0
    }

    fn use_power(&self) -> Option<Action> {
        let game = self.game;
        let uses = game
            .privates_of(Owner::Player(self.seat))
            .map(|private| game.uses_of(private));
        uses.filter(|_| self.style.uses_powers > 0.5)
            .find_map(|uses| match uses.first()?.play {
                // The share is better than a private that is about to close.
                Move::Buy { corp, .. } => uses
                    .into_iter()
                    .next()
                    .filter(|_| game[corp].floated && self.trains_until_closing() <= 2),
                _ => self.best_port(uses),
            })
    }
}

/// The item with the highest score.
fn best<T>(scored: impl IntoIterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored
        .into_iter()
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
}
