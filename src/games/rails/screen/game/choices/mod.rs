//! The legal choices as rows of a menu, each with a line that explains it.

mod auction;
mod operating;
mod privates;
mod purchases;
mod shares;

use std::ops::RangeInclusive;

pub use self::operating::train_warning;
pub use self::privates::{describe_power, powers};
use super::story::Story;
use crate::games::rails::rules::{Action, Actor, Game, Move, Position, Round, Step};
use crate::games::rails::title::CorpId;

#[derive(Clone)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub note: String,
    /// Its colours go on the row, and B shows it.
    pub corp: Option<CorpId>,
    pub then: Then,
}

/// What A does on a row.
#[derive(Clone)]
pub enum Then {
    Play(Action),
    /// Asks first, with the row's note.
    Confirm(Action),
    /// Asks for the price, starting from the action's own.
    Haggle(Action, RangeInclusive<i32>),
    Choose(Vec<Choice>),
    /// Asks where on the map.
    Place(Vec<Action>),
    Undo,
}

impl Choice {
    fn new(label: impl Into<String>, note: impl Into<String>, then: Then) -> Self {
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

    /// The move that A makes at once, if it makes one.
    pub fn play(&self) -> Option<&Move> {
        match &self.then {
            Then::Play(action) => Some(&action.play),
            _ => None,
        }
    }
}

/// The rows for whoever must decide.
pub fn for_decision(position: &Position, story: &Story, can_undo: bool) -> Vec<Choice> {
    let game = &position.game;
    let Some((by, step)) = game.waiting_for() else {
        return Vec::new();
    };
    let legal = game.choices();
    let own: Vec<&Action> = legal.iter().filter(|action| action.by == by).collect();

    let mut rows = Vec::from_iter(operating::placement(game, step, &own));
    let placements = rows.len();
    rows.extend(
        own.iter()
            .filter_map(|action| auction::bid(game, story, action)),
    );
    rows.extend(
        own.iter()
            .filter_map(|action| operating::run_or_dividend(game, action)),
    );
    rows.extend(purchases::new_trains(game, &own));
    rows.extend(operating::discards(game, &own));
    rows.extend(purchases::second_hand(game, story, &own));
    rows.extend(shares::by_corporation(game, &legal));
    rows.extend(operating::bankruptcy(&own));
    rows.extend(powers(position, game.seat_of(by).as_slice()));
    if !game.may_pass() {
        return rows;
    }

    // Under the map only two rows show. Elsewhere the last row is one press up from the first.
    let is_pass_early = rows.is_empty()
        || matches!(
            step,
            Step::Track | Step::Token | Step::FreeTile | Step::Privates
        );
    if can_undo {
        rows.push(Choice::new(
            "Undo",
            "Take back the latest move that a person made.",
            Then::Undo,
        ));
    }
    rows.insert(
        if is_pass_early {
            placements
        } else {
            rows.len()
        },
        pass(game, by, step),
    );
    rows
}

fn pass(game: &Game, by: Actor, step: Step) -> Choice {
    let row = |label, note| {
        Choice::new(
            label,
            note,
            Then::Play(Action {
                by,
                play: Move::Pass,
            }),
        )
    };
    match (step, &game.round) {
        (_, Round::Auction(auction)) if auction.contested(game).is_some() => {
            row("Drop out", "Withdraw your bid, and free its money.")
        }
        (Step::Auction, _) => row("Pass", "You may act again on a later turn."),
        (_, Round::Stock(stock)) if stock.has_traded() => {
            row("End turn", "You will have another turn in this round.")
        }
        (Step::Shares, _) => row("Pass", "The round ends when everyone passes in a row."),
        (Step::Track | Step::FreeTile, _) => row("No more track", "Go on without laying a tile."),
        (Step::Token, _) => row("No station", "Keep the money and the station for later."),
        (Step::Trains, _) => row("No more trains", "A new train first runs on the next turn."),
        _ => row("End turn", "Privates can be bought until they close."),
    }
}
