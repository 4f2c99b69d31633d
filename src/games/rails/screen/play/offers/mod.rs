//! The legal choices as rows of a menu, each with a line that explains it.

mod shares;
mod single;

use std::ops::RangeInclusive;

use self::shares::dealings;
use self::single::{second_hand, single};
use super::placing::hex_of;
use crate::games::rails::rules::{Action, Actor, Game, Move, Owner, Record, Round, Step};
use crate::games::rails::title::{CorpId, Power, PrivateId, Terrain};
use crate::games::seats::Speed;

#[derive(Clone)]
pub struct Offer {
    pub label: String,
    pub value: String,
    pub note: String,
    /// Its colours go on the row, and B shows it.
    pub corp: Option<CorpId>,
    pub then: Then,
}

#[derive(Clone)]
pub enum Then {
    Play(Action),
    /// Asks first, with the row's note.
    Warn(Action),
    /// Asks for the price, starting from the action's own.
    Haggle(Action, RangeInclusive<i32>),
    Choose(Vec<Offer>),
    /// Asks where on the map.
    Place(Vec<Action>),
    Undo,
    SetSpeed(Speed),
}

impl Offer {
    pub fn new(label: impl Into<String>, note: impl Into<String>, then: Then) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            note: note.into(),
            corp: None,
            then,
        }
    }

    fn costing(self, price: i32) -> Self {
        Self {
            value: format!("¥{price}"),
            ..self
        }
    }

    fn about(self, corp: CorpId) -> Self {
        Self {
            corp: Some(corp),
            ..self
        }
    }
}

/// It begins with a space, unless there is nothing to say.
pub fn describe_power(game: &Game, private: PrivateId) -> String {
    let spec = &game.title[private];
    match (
        game.power(private),
        spec.blocks.as_ref().filter(|_| !game.beginner),
    ) {
        (Some(Power::Port { .. }), _) => " Lays a free port.".into(),
        (Some(Power::UpgradeWhenSold), Some(hex)) => format!(" Upgrades {hex} when sold."),
        (Some(Power::FreeTerrain(terrain)), _) => {
            format!(
                " Free {}.",
                if *terrain == Terrain::River {
                    "rivers"
                } else {
                    "mountains"
                }
            )
        }
        (Some(Power::Exchange { corporation }), _) => format!(" Swaps for 10% of {corporation}."),
        (Some(Power::Survives { .. }), _) => " Never closes.".into(),
        (_, Some(hex)) => format!(" Blocks {hex}."),
        _ => String::new(),
    }
}

/// Says so if a corporation has no train, or if the sale of two more would rust one.
pub fn train_warning(game: &Game, corp: CorpId) -> Option<String> {
    let Some(oldest) = game[corp].trains.iter().min() else {
        return game[corp]
            .floated
            .then(|| "No train: its president may have to pay for one.".into());
    };
    let scrapper = game
        .title
        .train_kinds()
        .find(|&kind| game.rusted_by(kind) == Some(oldest.kind))?;
    let is_on_sale = game.bank_trains().any(|train| train.kind == scrapper);
    let before: u8 = game
        .title
        .train_kinds()
        .filter(|&kind| kind < scrapper)
        .filter_map(|kind| game.trains_left(kind))
        .sum();
    let (old, new) = (&game.title[oldest.kind].id, &game.title[scrapper].id);
    (is_on_sale || before <= 1)
        .then(|| format!("Its {old}-train rusts soon, with the first {new}."))
}

/// The rows for whoever must decide.
pub fn offers(record: &Record, can_undo: bool) -> Vec<Offer> {
    let (game, title) = (record.game(), record.game().title);
    let Some((by, step)) = game.waiting_for() else {
        return Vec::new();
    };
    let choices = game.choices();
    let those = |wanted: &dyn Fn(&Action) -> bool| {
        choices
            .iter()
            .filter(|action| wanted(action))
            .cloned()
            .collect::<Vec<_>>()
    };
    let mut rows = Vec::new();
    let places = those(&|action| {
        action.by == by && matches!(action.play, Move::Lay { .. } | Move::Station(_))
    });
    if !places.is_empty() {
        rows.push(match step {
            Step::Token => Offer::new(
                "Open a station",
                "Routes start from stations, and a full city shuts others out.",
                Then::Place(places),
            )
            .costing(title.station_price),
            Step::FreeTile => Offer::new(
                "Lay the free tile",
                "You sold the private, so you may upgrade this city for free. It is now or never.",
                Then::Place(places),
            ),
            _ => Offer::new(
                "Lay a tile",
                "Join a station to rich stops. One tile or upgrade a turn.",
                Then::Place(places),
            ),
        });
    }
    let own = choices.iter().filter(|action| action.by == by);
    rows.extend(
        own.clone()
            .filter(|action| action.play != Move::Bankrupt)
            .filter_map(|action| single(record, action)),
    );
    rows.dedup_by(|a, b| a.label == b.label);
    let used_trains: Vec<_> = choices
        .iter()
        .filter_map(|action| second_hand(record, action))
        .collect();
    for (label, note, is_train) in [
        (
            "Used trains",
            "Buy another corporation's train, if its president agrees.",
            true,
        ),
        (
            "Buy a private",
            "Its owner gets the money: up to twice its value.",
            false,
        ),
    ] {
        let list: Vec<_> = used_trains
            .iter()
            .filter(|offer| offer.corp.is_some() == is_train)
            .cloned()
            .collect();
        rows.extend((!list.is_empty()).then(|| Offer::new(label, note, Then::Choose(list))));
    }
    let unstarted = title.corp_ids().filter(|&corp| game[corp].square.is_none());
    rows.extend(
        game.market_order()
            .into_iter()
            .chain(unstarted)
            .filter_map(|corp| dealings(game, corp, &choices)),
    );
    rows.extend(
        own.filter(|action| action.play == Move::Bankrupt)
            .filter_map(|action| single(record, action)),
    );
    let leading = rows.len().min(
        choices
            .iter()
            .any(|action| action.by == by && hex_of(action).is_some())
            .into(),
    );
    let owner = Owner::Player(game.seat_of(by).unwrap_or_default());
    rows.extend(
        game.privates_of(owner)
            .filter_map(|private| power(game, private)),
    );
    if game.may_pass() {
        let is_alone = rows.is_empty();
        rows.extend(can_undo.then(|| {
            Offer::new(
                "Undo",
                "Take back the latest move that a person made.",
                Then::Undo,
            )
        }));
        // Under the map only two rows show. Elsewhere the last row is one press up from the first.
        let is_early = is_alone
            || matches!(
                step,
                Step::Track | Step::Token | Step::FreeTile | Step::Privates
            );
        rows.insert(
            if is_early { leading } else { rows.len() },
            pass(game, by, step),
        );
    }
    rows
}

fn pass(game: &Game, by: Actor, step: Step) -> Offer {
    let (label, note) = match (step, &game.round) {
        (_, Round::Auction(auction)) if game.contested(auction).is_some() => {
            ("Drop out", "Withdraw your bid, and free its money.")
        }
        (Step::Auction, _) => ("Pass", "You may act again on a later turn."),
        (_, Round::Stock(stock)) if stock.has_traded() => {
            ("End turn", "You will have another turn in this round.")
        }
        (Step::Shares, _) => ("Pass", "The round ends when everyone passes in a row."),
        (Step::Track | Step::FreeTile, _) => ("No more track", "Go on without laying a tile."),
        (Step::Token, _) => ("No station", "Keep the money and the station for later."),
        (Step::Trains, _) => ("No more trains", "A new train first runs on the next turn."),
        _ => ("End turn", "Privates can be bought until they close."),
    };
    Offer::new(
        label,
        note,
        Then::Play(Action {
            by,
            play: Move::Pass,
        }),
    )
}

/// The uses of a private's power, if there are any now.
pub fn power(game: &Game, private: PrivateId) -> Option<Offer> {
    let (title, uses) = (game.title, game.uses_of(private));
    let first = uses.first()?.clone();
    Some(match first.play {
        Move::Buy { corp, .. } => Offer::new(
            format!("Swap {} for {}", title[private].id, title[corp].id),
            "The private closes, and you get a share for nothing.",
            Then::Warn(first),
        ),
        _ => Offer::new(
            "Lay the port",
            "Your private's free tile. It needs no connection.",
            Then::Place(uses),
        ),
    })
}

pub fn price_of(action: &Action) -> i32 {
    match action.play {
        Move::Bid { price, .. } | Move::BuyTrain { price, .. } | Move::BuyPrivate { price, .. } => {
            price
        }
        _ => 0,
    }
}

pub fn priced(action: &Action, new: i32) -> Action {
    let mut action = action.clone();
    if let Move::Bid { price, .. } | Move::BuyTrain { price, .. } | Move::BuyPrivate { price, .. } =
        &mut action.play
    {
        *price = new;
    }
    action
}
