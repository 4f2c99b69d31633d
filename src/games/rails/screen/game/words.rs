//! An action in words, to suggest it or to tell of it.

use crate::games::rails::rules::{Action, Actor, Game, Holder, Move, Round, Step, Train};
use crate::games::rails::title::{HexId, PrivateId, Title};

pub struct Phrase {
    /// As an order: `Buy`.
    pub verb: &'static str,
    past: &'static str,
    /// `a 2-train for ¥80`
    pub object: String,
}

impl Phrase {
    fn new(verb: &'static str, past: &'static str, object: impl Into<String>) -> Self {
        Self {
            verb,
            past,
            object: object.into(),
        }
    }

    fn buy(object: impl Into<String>) -> Self {
        Self::new("Buy", "bought", object)
    }

    /// `game` is the position before the action.
    pub fn of(game: &Game, action: &Action) -> Self {
        let title = game.title;
        match action.play {
            Move::Bid { private, price } if !is_plain_purchase(game, private) => Self::new(
                "Offer",
                "offered",
                format!("¥{price} for {}", title[private].name),
            ),
            Move::Bid { private, price } | Move::BuyPrivate { private, price } => {
                Self::buy(format!("{} for ¥{price}", title[private].name))
            }
            Move::Start { corp, square } => Self::new(
                "Start",
                "started",
                format!("{} at ¥{}", title[corp].id, title.market.price(square)),
            ),
            Move::Buy { corp, .. } if matches!(action.by, Actor::Private(_)) => Self::new(
                "Swap your private for",
                "became",
                format!("10% of {}", title[corp].id),
            ),
            Move::Buy { corp, certificate } => {
                let price =
                    game.share_price(corp, game[corp].holder(certificate).unwrap_or(Holder::Ipo));
                Self::buy(format!("10% of {} for ¥{price}", title[corp].id))
            }
            Move::Sell { corp, percent, .. } => {
                let proceeds = game.price(corp) * percent / 10;
                Self::new(
                    "Sell",
                    "sold",
                    format!("{percent}% of {} for ¥{proceeds}", title[corp].id),
                )
            }
            Move::Lay { hex, laid } => Self::new(
                "Lay",
                "laid",
                format!("tile {} on {}", title[laid.tile].id, hex_name(title, hex)),
            ),
            Move::Station(hex) => Self::new(
                "Open",
                "opened",
                format!("a station in {}", hex_name(title, hex)),
            ),
            Move::Run(ref routes) => {
                let revenue: i32 = routes.iter().map(|route| game.earnings(route)).sum();
                Self::new("Run", "ran", format!("for ¥{revenue}"))
            }
            Move::PayOut => Self::new("Pay", "paid", "a dividend"),
            Move::Withhold => Self::new("Withhold", "withheld", "its revenue"),
            Move::BuyTrain {
                train,
                price,
                trade_in,
            } => Self::buy(train_deal(game, train, price, trade_in)),
            Move::Discard(train) => Self::new(
                "Discard",
                "discarded",
                format!("a {}-train", title[train.kind].id),
            ),
            Move::Pass => Self::of_pass(game),
            Move::Bankrupt => Self::new("Go", "went", "bankrupt"),
            Move::EndGame => Self::new("End", "ended", "the game"),
        }
    }

    fn of_pass(game: &Game) -> Self {
        match game.waiting_for().map(|(_, step)| step) {
            Some(Step::Track | Step::FreeTile) => Self::new("Lay", "laid", "no more track"),
            Some(Step::Token) => Self::new("Open", "opened", "no station"),
            Some(Step::Trains) => Self::buy("no more trains"),
            Some(Step::Privates) => Self::new("End", "ended", "the turn"),
            _ => Self::new("Pass", "passed", ""),
        }
    }

    /// `Buy a 2-train for ¥80`
    pub fn as_order(&self) -> String {
        self.after(self.verb)
    }

    /// `bought a 2-train for ¥80`
    pub fn as_done(&self) -> String {
        self.after(self.past)
    }

    fn after(&self, verb: &str) -> String {
        if self.object.is_empty() {
            verb.to_owned()
        } else {
            format!("{verb} {}", self.object)
        }
    }
}

/// A bid on the cheapest private buys it, unless an auction for it is going on.
pub fn is_plain_purchase(game: &Game, private: PrivateId) -> bool {
    matches!(&game.round, Round::Auction(auction) if auction.is_purchase(game, private))
}

pub fn hex_name(title: &Title, hex: HexId) -> &str {
    title[hex].name.as_ref().unwrap_or(&title[hex].id)
}

fn train_deal(game: &Game, train: Train, price: i32, trade_in: Option<Train>) -> String {
    let title = game.title;
    let from = game.train_owner(train).map_or(String::new(), |seller| {
        format!(" from {}", title[seller].id)
    });
    let and_old = trade_in.map_or(String::new(), |old| {
        format!(" and a {}", title[old.kind].id)
    });
    format!(
        "a {}-train{from} for ¥{price}{and_old}",
        title[train.kind].id
    )
}
