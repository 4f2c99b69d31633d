//! What has happened, in words and as figures for the chart.

use crate::games::rails::rules::{
    Action, Actor, Event, Game, Holder, Move, Record, Round, Seat, Setup, Step,
};
use crate::gfx::{Label, names};

const NAME_LETTERS: usize = 8;

#[derive(Default)]
pub struct Story {
    pub lines: Vec<String>,
    /// Who decided each action.
    pub deciders: Vec<Option<Seat>>,
    /// Each player's worth as each round began.
    pub worths: Vec<Vec<i32>>,
}

pub fn name(setup: &Setup, seat: Seat) -> Label {
    short_names(setup, NAME_LETTERS).swap_remove(seat.index())
}

pub fn short_names(setup: &Setup, letters: usize) -> Vec<Label> {
    names::distinct(
        setup.players.iter().map(|player| player.name.as_str()),
        letters,
    )
}

/// A verb to suggest it, the same in the past, and the rest.
pub fn words(game: &Game, Action { by, play }: &Action) -> (&'static str, &'static str, String) {
    let title = game.title;
    match *play {
        Move::Bid { private, price }
            if matches!(&game.round, Round::Auction(auction) if game.contested(auction).is_none())
                && game.cheapest_private() == Some(private) =>
        {
            (
                "Buy",
                "bought",
                format!("{} for ¥{price}", title[private].name),
            )
        }
        Move::Bid { private, price } => (
            "Offer",
            "offered",
            format!("¥{price} for {}", title[private].name),
        ),
        Move::Start { corp, square } => (
            "Start",
            "started",
            format!("{} at ¥{}", title[corp].id, title.market.price(square)),
        ),
        Move::Buy { corp, .. } if matches!(by, Actor::Private(_)) => {
            ("Swap", "became", format!("a share of {}", title[corp].id))
        }
        Move::Buy { corp, certificate } => {
            let price =
                game.share_price(corp, game[corp].holder(certificate).unwrap_or(Holder::Ipo));
            (
                "Buy",
                "bought",
                format!("10% of {} for ¥{price}", title[corp].id),
            )
        }
        Move::Sell { corp, percent, .. } => (
            "Sell",
            "sold",
            format!(
                "{percent}% of {} for ¥{}",
                title[corp].id,
                game.price(corp) * percent / 10
            ),
        ),
        Move::Lay { hex, laid } => (
            "Lay",
            "laid",
            format!(
                "tile {} on {}",
                title[laid.tile].id,
                title[hex].name.as_ref().unwrap_or(&title[hex].id)
            ),
        ),
        Move::Station(hex) => (
            "Open",
            "opened",
            format!(
                "a station in {}",
                title[hex].name.as_ref().unwrap_or(&title[hex].id)
            ),
        ),
        Move::Run(ref routes) => (
            "Run",
            "ran",
            format!(
                "for ¥{}",
                routes.iter().map(|route| game.earnings(route)).sum::<i32>()
            ),
        ),
        Move::PayOut => ("Pay", "paid", "a dividend".into()),
        Move::Withhold => ("Withhold", "withheld", "its revenue".into()),
        Move::BuyTrain {
            train,
            price,
            trade_in,
        } => {
            let from = game.train_owner(train).map_or(String::new(), |seller| {
                format!(" from {}", title[seller].id)
            });
            let old = trade_in.map_or(String::new(), |old| {
                format!(" and a {}", title[old.kind].id)
            });
            (
                "Buy",
                "bought",
                format!("a {}-train{from} for ¥{price}{old}", title[train.kind].id),
            )
        }
        Move::Discard(train) => (
            "Discard",
            "discarded",
            format!("a {}-train", title[train.kind].id),
        ),
        Move::BuyPrivate { private, price } => (
            "Buy",
            "bought",
            format!("{} for ¥{price}", title[private].name),
        ),
        Move::Pass => match game.waiting_for().map(|(_, step)| step) {
            Some(Step::Track | Step::FreeTile) => ("Lay", "laid", "no more track".into()),
            Some(Step::Token) => ("Open", "opened", "no station".into()),
            Some(Step::Trains) => ("Buy", "bought", "no more trains".into()),
            Some(Step::Privates) => ("End", "ended", "the turn".into()),
            _ => ("Pass", "passed", String::new()),
        },
        Move::Bankrupt => ("Go", "went", "bankrupt".into()),
        Move::EndGame => ("End", "ended", "the game".into()),
    }
}

/// `None` for what would only be in the way. `is_mine` is whether a person runs the corporation.
fn report(
    event: Event,
    game: &Game,
    setup: &Setup,
    is_mine: impl Fn(Actor) -> bool,
) -> Option<String> {
    let title = game.title;
    Some(match event {
        Event::Awarded {
            private,
            seat,
            price,
        } => {
            format!(
                "{} got {} for ¥{price}.",
                name(setup, seat),
                title[private].name
            )
        }
        Event::Discounted { private, price } => {
            format!("{} fell to ¥{price}.", title[private].name)
        }
        Event::PrivatesPaid => "The privates paid.".into(),
        Event::StockRound(turn) => format!("Stock round {turn}."),
        Event::OperatingRound(turn, number) => format!("Operating round {turn}.{number}."),
        Event::CannotTrade(seat) if is_mine(Actor::Player(seat)) => {
            format!("{} could not trade.", name(setup, seat))
        }
        Event::Floated(corp) => {
            format!("{} floated with ¥{}.", title[corp].id, 10 * game[corp].par)
        }
        Event::NewPresident(corp, seat) => {
            format!("{} took over {}.", name(setup, seat), title[corp].id)
        }
        Event::PriceMoved { corp, from, to } => {
            format!(
                "{} {} to ¥{to}.",
                title[corp].id,
                if to > from { "rose" } else { "fell" }
            )
        }
        Event::Skipped(corp, Step::Run) => format!(
            "{} had no {}.",
            title[corp].id,
            if game[corp].trains.is_empty() {
                "train to run"
            } else {
                "route"
            }
        ),
        Event::Skipped(corp, Step::Token) if is_mine(Actor::Corp(corp)) => {
            "No station was possible.".into()
        }
        Event::Skipped(corp, Step::Trains) if is_mine(Actor::Corp(corp)) => {
            "No more trains could be bought.".into()
        }
        Event::NewPhase(kind) => format!("Phase {} began.", title[kind].id),
        Event::Rusted(kind) => format!("All {}-trains rusted!", title[kind].id),
        Event::PrivatesClosed => "The privates closed.".into(),
        Event::BankBroke => "The bank broke! This set of rounds is the last.".into(),
        Event::CannotTrade(_) | Event::Skipped(..) => return None,
    })
}

impl Story {
    pub fn of(record: &Record, is_person: impl Fn(Seat) -> bool) -> Self {
        let opening = record.opening();
        let lines = opening
            .news
            .iter()
            .filter_map(|&event| report(event, opening, &record.setup, |_| false))
            .collect();
        let mut story = Self {
            lines,
            ..Self::default()
        };
        record.review(|before, action, after| {
            story.add(before, action, after, &record.setup, &is_person)
        });
        story
    }

    /// The action's own line comes first, and then one for each thing that it led to.
    pub fn add(
        &mut self,
        before: &Game,
        action: &Action,
        after: &Game,
        setup: &Setup,
        is_person: impl Fn(Seat) -> bool,
    ) {
        let who = match action.by {
            Actor::Player(seat) => name(setup, seat),
            Actor::Corp(corp) => Label::of(&after.title[corp].id),
            Actor::Private(private) => Label::of(&after.title[private].name),
        };
        let (_, did, what) = words(before, action);
        let is_purchase = matches!((&action.play, after.news.first()), (Move::Bid { private, .. }, Some(Event::Awarded { private: won, .. })) if private == won);
        self.lines.extend(
            (!is_purchase).then(|| format!("{}.", format!("{who} {did} {what}").trim_end())),
        );
        let is_mine = |actor| after.seat_of(actor).is_some_and(&is_person);
        self.lines.extend(
            after
                .news
                .iter()
                .filter_map(|&event| report(event, after, setup, is_mine)),
        );
        self.deciders.push(before.seat_of(action.by));
        if after.waiting_for().is_none()
            || after
                .news
                .iter()
                .any(|event| matches!(event, Event::StockRound(_) | Event::OperatingRound(..)))
        {
            self.worths
                .push(after.seats().map(|seat| after.worth(seat)).collect());
        }
    }
}
