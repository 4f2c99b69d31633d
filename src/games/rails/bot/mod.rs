//! Computer players. The game hides nothing, so they see all of it.
//!
//! One set of rules of thumb plays every level. A [`Style`] says how much it makes of each.

mod auction;
mod dividend;
pub mod expert;
mod founding;
mod investing;
#[cfg(feature = "internals")]
mod numbers;
mod outlook;
mod player;
mod privates;
mod prospects;
mod share_value;
mod shares;
#[cfg(feature = "internals")]
pub mod sparring;
mod style;
pub mod suggestions;
#[cfg(test)]
mod tests;
mod track;
mod train_value;
mod trains;
#[cfg(feature = "internals")]
pub mod tune;

use std::cell::RefCell;

pub use self::player::{Player, play_game};
pub use self::prospects::Standing;
pub use self::style::Style;
use super::rules::{Action, Actor, Game, Move, Operating, Round, Seat, Step, Train};
use super::title::CorpId;
use crate::Rng;

/// The size of table that the styles' numbers are meant for.
const USUAL_SEATS: f32 = 4.0;
/// How far ahead, in operating rounds, it worries about paying for a train.
const WORRY_ROUNDS: f32 = 3.0;
const WHIM_STEPS: u32 = 1000;

/// A seat's mind, for one decision.
struct Bot<'a> {
    game: &'a Game,
    seat: Seat,
    style: &'a Style,
    rng: RefCell<Rng>,
}

/// The action for whoever must decide. It never needs another player's consent.
pub fn decide(game: &Game, style: &Style, rng: &mut Rng) -> Option<Action> {
    let (actor, step) = game.waiting_for()?;
    let bot = Bot::new(game, style, rng)?;
    let wish = bot.use_power().or_else(|| bot.wish(actor, step));
    let mut preferred = wish.into_iter().chain([actor.does(Move::Pass)]);
    preferred
        .find(|action| game.allows(action))
        .or_else(|| last_resort(game))
}

fn last_resort(game: &Game) -> Option<Action> {
    let needs_nobody = |action: &Action| game.seller(action).is_none();
    game.choices().into_iter().find(needs_nobody)
}

/// The least for which a computer seat parts with the train or private that `action` buys.
pub fn asking_price(game: &Game, action: &Action) -> Option<i32> {
    match action.play {
        Move::BuyPrivate { private, .. } => Some(2 * game.value(private)),
        Move::BuyTrain { train, .. } => asking_price_of_train(game, train),
        _ => None,
    }
}

fn asking_price_of_train(game: &Game, train: Train) -> Option<i32> {
    const PERCENT_OF_WORTH: i32 = 125;
    let seller = game.train_owner(train)?;
    let mut worth = game.title[train.kind].price;
    // A last train has to be replaced.
    if game[seller].trains.len() == 1 {
        worth = worth.max(game.cheapest_train_price());
    }
    Some(worth * PERCENT_OF_WORTH / 100)
}

impl<'a> Bot<'a> {
    /// For whoever must decide.
    fn new(game: &'a Game, style: &'a Style, rng: &mut Rng) -> Option<Self> {
        let (actor, _) = game.waiting_for()?;
        Some(Self {
            game,
            seat: game.seat_of(actor)?,
            style,
            rng: RefCell::new(rng.fork()),
        })
    }

    /// `None` is a pass.
    fn wish(&self, actor: Actor, step: Step) -> Option<Action> {
        match (&self.game.round, actor) {
            (Round::Auction(auction), _) => Some(actor.does(self.bid(auction)?)),
            (Round::Stock(stock), _) => Some(actor.does(self.trade(stock)?)),
            (Round::Operating(turn), Actor::Corp(corp)) => self.operate(turn, corp, step),
            (Round::Operating(turn), Actor::Private(private)) => {
                self.best_free_tile(turn, self.game.uses_of(private))
            }
            _ => None,
        }
    }

    fn operate(&self, turn: &Operating, corp: CorpId, step: Step) -> Option<Action> {
        let play = match step {
            Step::Track => self.lay(turn)?,
            Step::Token => self.station(turn)?,
            Step::Run => Move::Run(self.game.best_routes(corp)),
            Step::Dividend => self.dividend(corp),
            Step::Trains => return self.shop(turn),
            Step::Discard => Move::Discard(self.oldest_train(corp)?),
            _ => self.sell_private(turn, 0)?,
        };
        Some(Actor::Corp(corp).does(play))
    }

    /// From 0 to 1. It settles close choices, so that no two games are the same.
    fn whim(&self) -> f32 {
        self.rng.borrow_mut().below(WHIM_STEPS) as f32 / WHIM_STEPS as f32
    }

    /// With fewer players there are more privates and corporations for each.
    fn elbow_room(&self) -> f32 {
        (USUAL_SEATS / self.game.seat_count() as f32).max(1.0)
    }

    fn runs(&self, corp: CorpId) -> bool {
        self.game[corp].is_run_by(self.seat)
    }

    fn held(&self, corp: CorpId) -> i32 {
        self.game[corp].held(self.seat)
    }

    fn cash(&self) -> i32 {
        self.game.cash(self.seat)
    }

    fn own_corps(&self) -> impl Iterator<Item = CorpId> + Clone {
        self.game.title.corp_ids().filter(|&corp| self.runs(corp))
    }

    fn oldest_train(&self, corp: CorpId) -> Option<Train> {
        self.game[corp].trains.iter().copied().min()
    }
}

struct Scored<T> {
    score: f32,
    item: T,
}

fn scored<T>(score: f32, item: T) -> Scored<T> {
    Scored { score, item }
}

/// The one with the highest score. A tie goes to the earlier.
fn best<T>(all: impl IntoIterator<Item = Scored<T>>) -> Option<Scored<T>> {
    all.into_iter()
        .reduce(|best, next| if next.score > best.score { next } else { best })
}

/// The best, if it scores more than `bar`.
fn best_above<T>(bar: f32, all: impl IntoIterator<Item = Scored<T>>) -> Option<T> {
    let best = best(all)?;
    (best.score > bar).then_some(best.item)
}
