//! The legal choices as rows of a menu, each with a line that explains it.

use std::ops::RangeInclusive;

use super::placing::hex_of;
use super::story::name;
use crate::games::rails::bot;
use crate::games::rails::rules::{Action, Actor, Game, Holder, Move, Owner, Record, Round, Step, Train};
use crate::games::rails::title::{CorpId, Power, PrivateId, Terrain};
use crate::games::seats::Speed;
use crate::grid::Direction;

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
        Self { label: label.into(), value: String::new(), note: note.into(), corp: None, then }
    }

    fn costing(self, price: i32) -> Self {
        Self { value: format!("¥{price}"), ..self }
    }

    fn about(self, corp: CorpId) -> Self {
        Self { corp: Some(corp), ..self }
    }
}

/// It begins with a space, unless there is nothing to say.
pub fn describe_power(game: &Game, private: PrivateId) -> String {
    let spec = &game.title[private];
    match (game.power(private), spec.blocks.as_ref().filter(|_| !game.beginner)) {
        (Some(Power::Port { .. }), _) => " Lays a free port.".into(),
        (Some(Power::UpgradeWhenSold), Some(hex)) => format!(" Upgrades {hex} when sold."),
        (Some(Power::FreeTerrain(terrain)), _) => {
            format!(" Free {}.", if *terrain == Terrain::River { "rivers" } else { "mountains" })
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
        return game[corp].floated.then(|| "No train: its president may have to pay for one.".into());
    };
    let scrapper = game.title.train_kinds().find(|&kind| game.rusted_by(kind) == Some(oldest.kind))?;
    let is_on_sale = game.bank_trains().any(|train| train.kind == scrapper);
    let before: u8 = game
        .title
        .train_kinds()
        .filter(|&kind| kind < scrapper)
        .filter_map(|kind| game.trains_left(kind))
        .sum();
    let (old, new) = (&game.title[oldest.kind].id, &game.title[scrapper].id);
    (is_on_sale || before <= 1).then(|| format!("Its {old}-train rusts soon, with the first {new}."))
}

/// The rows for whoever must decide.
pub fn offers(record: &Record, can_undo: bool) -> Vec<Offer> {
    let (game, title) = (record.game(), record.game().title);
    let Some((by, step)) = game.waiting_for() else { return Vec::new() };
    let choices = game.choices();
    let those = |wanted: &dyn Fn(&Action) -> bool| {
        choices.iter().filter(|action| wanted(action)).cloned().collect::<Vec<_>>()
    };
    let mut rows = Vec::new();
    let places =
        those(&|action| action.by == by && matches!(action.play, Move::Lay { .. } | Move::Station(_)));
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
    let used_trains: Vec<_> = choices.iter().filter_map(|action| second_hand(record, action)).collect();
    for (label, note, is_train) in [
        ("Used trains", "Buy another corporation's train, if its president agrees.", true),
        ("Buy a private", "Its owner gets the money: up to twice its value.", false),
    ] {
        let list: Vec<_> =
            used_trains.iter().filter(|offer| offer.corp.is_some() == is_train).cloned().collect();
        rows.extend((!list.is_empty()).then(|| Offer::new(label, note, Then::Choose(list))));
    }
    let unstarted = title.corp_ids().filter(|&corp| game[corp].square.is_none());
    rows.extend(
        game.market_order().into_iter().chain(unstarted).filter_map(|corp| dealings(game, corp, &choices)),
    );
    rows.extend(
        own.filter(|action| action.play == Move::Bankrupt).filter_map(|action| single(record, action)),
    );
    let leading =
        rows.len().min(choices.iter().any(|action| action.by == by && hex_of(action).is_some()).into());
    let owner = Owner::Player(game.seat_of(by).unwrap_or_default());
    rows.extend(game.privates_of(owner).filter_map(|private| power(game, private)));
    if game.may_pass() {
        let is_alone = rows.is_empty();
        rows.extend(
            can_undo.then(|| Offer::new("Undo", "Take back the latest move that a person made.", Then::Undo)),
        );
        // Under the map only two rows show. Elsewhere the last row is one press up from the first.
        let is_early =
            is_alone || matches!(step, Step::Track | Step::Token | Step::FreeTile | Step::Privates);
        rows.insert(if is_early { leading } else { rows.len() }, pass(game, by, step));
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
    Offer::new(label, note, Then::Play(Action { by, play: Move::Pass }))
}

/// The actions that have a row to themselves.
fn single(record: &Record, action: &Action) -> Option<Offer> {
    let game = record.game();
    let (title, play) = (game.title, Then::Play(action.clone()));
    Some(match (&game.round, action.by, &action.play) {
        (Round::Auction(auction), _, &Move::Bid { private, price }) => {
            let range = game.bid_range(auction, private);
            let is_purchase = game.cheapest_private() == Some(private) && game.contested(auction).is_none();
            let (verb, then) =
                if is_purchase { ("Buy", play) } else { ("Bid on", Then::Haggle(action.clone(), range)) };
            let bids: Vec<_> = auction
                .bids(private)
                .map(|(seat, bid)| format!("{} ¥{bid}", name(&record.setup, seat)))
                .collect();
            let about = format!("Pays ¥{} a round.{}", game.income(private), describe_power(game, private));
            let note = if bids.is_empty() {
                format!("{}. {about}", title[private].name)
            } else {
                format!("Bids tie up cash: {}. {about}", bids.join(", "))
            };
            let leader =
                auction.bids(private).max_by_key(|&(_, bid)| bid).map(|(seat, _)| Actor::Player(seat));
            let verb = if leader == Some(action.by) {
                "Top your bid,"
            } else if leader.is_some() {
                "Outbid on"
            } else {
                verb
            };
            let label = format!("{verb} {}", title[private].id);
            Offer::new(label, note, then).costing(price)
        }
        (_, _, Move::Run(routes)) => {
            Offer::new("Run", "", play).costing(routes.iter().map(|route| game.earnings(route)).sum())
        }
        (_, Actor::Corp(corp), Move::PayOut | Move::Withhold) => {
            let (pays, revenue) = (action.play == Move::PayOut, game[corp].revenue);
            let price = title.market.price(
                title.market.moved(game[corp].square?, if pays { Direction::Right } else { Direction::Left }),
            );
            let note = match pays {
                true => format!(
                    "You get ¥{}. The price goes to ¥{price}.",
                    revenue * game[corp].held(game[corp].president()?) / 100
                ),
                false => format!("It will have ¥{}. The price goes to ¥{price}.", game[corp].cash + revenue),
            };
            Offer::new(
                if pays { "Pay out" } else { "Withhold" },
                format!("{note} {}", train_warning(game, corp).unwrap_or_default()),
                play,
            )
            .costing(revenue)
        }
        (_, Actor::Corp(corp), &Move::BuyTrain { train, price, trade_in })
            if game.train_owner(train).is_none() =>
        {
            new_train(game, corp, action, train, trade_in).costing(price)
        }
        (_, _, Move::Discard(train)) => Offer::new(
            format!("Discard a {}", title[train.kind].id),
            "The new phase allows fewer trains. One goes to the pool, unpaid.",
            play,
        ),
        (_, _, Move::Bankrupt) => Offer::new(
            "Go bankrupt",
            "Your shares cannot pay for the bank's train. This ends the game.",
            Then::Warn(action.clone()),
        ),
        _ => return None,
    })
}

fn new_train(game: &Game, corp: CorpId, action: &Action, train: Train, trade_in: Option<Train>) -> Offer {
    let (title, spec) = (game.title, &game.title[train.kind]);
    let rusted = game.rusted_by(train.kind).filter(|_| train.kind > game.phase);
    let from_pocket = if trade_in.is_none() { spec.price - game[corp].cash } else { 0 };
    let kept = game[corp]
        .trains
        .iter()
        .filter(|&&old| Some(old) != trade_in && Some(old.kind) != rusted)
        .map(|old| old.kind);
    let mut note = format!(
        "Revenue would go from ¥{} to ¥{}.",
        game.board.best_revenue(corp, game[corp].trains.iter().map(|old| old.kind), game.phase),
        game.board.best_revenue(corp, kept.chain([train.kind]), game.phase.max(train.kind))
    );
    note.extend(rusted.map(|kind| format!(" Every {}-train will rust!", title[kind].id)));
    note.extend((from_pocket > 0).then(|| format!(" It must have a train, so you pay ¥{from_pocket}.")));
    let label = trade_in.map_or_else(
        || format!("Buy a {}-train", spec.id),
        |old| format!("Trade {} for {}", title[old.kind].id, spec.id),
    );
    Offer::new(
        label,
        note,
        if rusted.is_some() || from_pocket > 0 {
            Then::Warn(action.clone())
        } else {
            Then::Play(action.clone())
        },
    )
}

/// One row for all that can be done with a corporation's shares.
fn dealings(game: &Game, corp: CorpId, choices: &[Action]) -> Option<Offer> {
    let (spec, shares, seat) = (&game.title[corp], &game[corp], game.seat_of(game.waiting_for()?.0)?);
    let deal = |action: &Action| {
        let (label, note, price) = match (action.by, &action.play) {
            (_, &Move::Start { corp: id, square }) if id == corp => {
                let par = game.title.market.price(square);
                (
                    format!("Start at ¥{par}"),
                    format!(
                        "You get 20%. Once 50% is sold, for ¥{} in all, it floats with ¥{}.",
                        5 * par,
                        10 * par
                    ),
                    2 * par,
                )
            }
            (Actor::Player(_), &Move::Buy { corp: id, certificate }) if id == corp => {
                let from = shares.holder(certificate)?;
                let note = format!(
                    "{}% is left there. You hold {} of {} certificates.",
                    shares.percent(from),
                    game.certificates(seat),
                    game.certificate_limit()
                );
                (
                    if from == Holder::Ipo { "Buy a new share" } else { "Buy from pool" }.into(),
                    note,
                    game.share_price(corp, from),
                )
            }
            (_, &Move::Sell { corp: id, percent, .. }) if id == corp => {
                let hands_over = shares.president() == Some(seat)
                    && shares.held(seat) - percent < game.rival_stake(corp, seat);
                if let Some(turn) = game.operating() {
                    return Some(
                        forced_sale(game, turn.corp, action, percent)
                            .costing(game.price(corp) * percent / 10)
                            .about(corp),
                    );
                }
                let note = if hands_over {
                    "You will no longer be its president."
                } else {
                    "The price falls a row for each 10%. You cannot buy it back this round."
                };
                (format!("Sell {percent}%"), note.into(), game.price(corp) * percent / 10)
            }
            _ => return None,
        };
        Some(Offer::new(label, note, Then::Play(action.clone())).costing(price).about(corp))
    };
    let mut deals: Vec<_> = choices.iter().filter_map(deal).collect();
    // There is only one sale of each corporation, so the largest is the safe one.
    if game.operating().is_some() {
        deals.reverse();
    }
    deals.first()?;
    let home = &game.title[spec.home];
    let note = match (shares.square, shares.floated, game.operating()) {
        (.., Some(turn)) => format!(
            "{} must have a train. Sell shares to raise ¥{} more.",
            game.title[turn.corp].id,
            game.shortfall(turn.corp)
        ),
        (None, ..) => {
            format!("Start it, to be its president. Its home is {}.", home.name.as_ref().unwrap_or(&home.id))
        }
        (_, false, _) => format!("It floats when {}% more is sold.", shares.percent(Holder::Ipo) - 50),
        _ => format!(
            "It last earned ¥{} a share. {}",
            shares.revenue / 10,
            train_warning(game, corp).unwrap_or_default()
        ),
    };
    let label = match (shares.square, shares.held(seat)) {
        (None, _) => "Start".into(),
        (_, 0) => "Buy".into(),
        (_, held) => format!("You hold {held}%"),
    };
    let offer = Offer::new(label, note, Then::Choose(deals)).about(corp);
    Some(if shares.square.is_some() { offer.costing(game.price(corp)) } else { offer })
}

fn forced_sale(game: &Game, buyer: CorpId, action: &Action, percent: i32) -> Offer {
    let (mut after, label) = (game.clone(), format!("Sell {percent}%"));
    let is_ruin = after.play(action).is_ok()
        && after.check(&Action { by: Actor::Corp(buyer), play: Move::Bankrupt }).is_ok();
    match after.shortfall(buyer) {
        _ if is_ruin => Offer::new(
            label,
            "After this sale the train cannot be paid for, and you go bankrupt.",
            Then::Warn(action.clone()),
        ),
        0 => Offer::new(
            label,
            "That pays for the bank's train. Used trains are then ruled out.",
            Then::Play(action.clone()),
        ),
        missing => Offer::new(
            label,
            format!("¥{missing} will still be missing. Each company can be sold only once."),
            Then::Play(action.clone()),
        ),
    }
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
        _ => {
            Offer::new("Lay the port", "Your private's free tile. It needs no connection.", Then::Place(uses))
        }
    })
}

/// Another corporation's train, or a player's private.
fn second_hand(record: &Record, action: &Action) -> Option<Offer> {
    let (game, Actor::Corp(buyer)) = (record.game(), action.by) else { return None };
    let (label, range, corp) = match action.play {
        Move::BuyTrain { train, .. } => (
            format!("{}-train", game.title[train.kind].id),
            1..=game[buyer].cash,
            Some(game.train_owner(train)?),
        ),
        Move::BuyPrivate { private, .. } => (
            format!("{}, pays ¥{}", game.title[private].id, game.income(private)),
            game.private_range(buyer, private),
            None,
        ),
        _ => return None,
    };
    let (seller, fair) = (game.seller(action), bot::asking_price(game, action)?);
    let note = seller.map_or("You set the price, on both sides.".into(), |seat| {
        format!("{} must agree to the price.", name(&record.setup, seat))
    });
    let start = if seller.is_none() && corp.is_some() { 1 } else { fair.min(*range.end()) };
    let value = seller.map_or("Yours".into(), |seat| name(&record.setup, seat).to_string());
    Some(Offer { label, value, note, corp, then: Then::Haggle(priced(action, start), range) })
}

pub fn price_of(action: &Action) -> i32 {
    match action.play {
        Move::Bid { price, .. } | Move::BuyTrain { price, .. } | Move::BuyPrivate { price, .. } => price,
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
