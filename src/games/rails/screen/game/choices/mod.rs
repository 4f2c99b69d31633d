//! The legal choices as rows of a menu, each with a line that explains it.

mod auction;
mod operating;
mod privates;
mod purchases;
mod shares;
mod track;
mod trades;

use std::ops::RangeInclusive;

pub use self::operating::{rusting_soon, train_warning};
pub use self::privates::{describe_power, powers};
use super::story::Story;
use crate::games::rails::rules::{Action, Actor, Game, Move, Position, Round, Step, Stock};
use crate::games::rails::title::{CorpId, HexId};

#[derive(Clone)]
pub struct Choice {
    pub label: String,
    pub value: String,
    pub note: String,
    /// Its colours go on the row, and B shows it.
    pub corp: Option<CorpId>,
    pub then: Then,
    /// The cursor starts on the first such row.
    pub is_likely: bool,
    /// Its label is in the columns of the stock round.
    pub is_quote: bool,
}

/// What A does on a row.
#[derive(Clone)]
pub enum Then {
    Play(Action),
    /// The move, with the passes that go without saying.
    PlayAll(Vec<Action>),
    /// Now, and on later turns until something changes.
    KeepPassing(Action),
    /// Asks first, with the row's note.
    Confirm(Action),
    /// Asks for the price, starting from the action's own.
    Haggle(Action, RangeInclusive<i32>),
    Choose(Vec<Choice>),
    /// Asks where on the map, starting from a hex if one is given.
    Place(Vec<Action>, Option<HexId>),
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
            is_likely: false,
            is_quote: false,
        }
    }

    /// A row that opens others, if there are any.
    fn list(label: &str, note: &str, rows: Vec<Self>) -> Option<Self> {
        (!rows.is_empty()).then(|| Self::new(label, note, Then::Choose(rows)))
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

    fn likely_if(self, is_likely: bool) -> Self {
        Self { is_likely, ..self }
    }

    /// The moves that A makes at once.
    pub fn actions(&self) -> &[Action] {
        match &self.then {
            Then::Play(action) => std::slice::from_ref(action),
            Then::PlayAll(actions) => actions,
            _ => &[],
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
    let pass = game.may_pass().then(|| pass(game, by, step));

    // Going on is the last row, which is one press up from the first.
    let (mut rows, last_rows) = match step {
        Step::Auction => (auction::bids(game, story, &own), Vec::from_iter(pass)),
        Step::Shares => shares::stock_turn(game, story, &legal, pass),
        Step::Trains => (
            purchases::for_trains(game, story, &legal, &own),
            Vec::from_iter(pass),
        ),
        Step::Discard => (operating::discards(game, &own), Vec::new()),
        _ => operating::before_trains(game, step, &own, pass),
    };
    rows.extend(purchases::privates(game, story, &own));
    rows.extend(powers(position, game.seat_of(by).as_slice()));
    if can_undo && game.may_pass() {
        let note = "Take back the latest move made on this screen.";
        rows.push(Choice::new("Undo", note, Then::Undo));
    }
    rows.extend(last_rows);
    rows
}

fn pass(game: &Game, by: Actor, step: Step) -> Choice {
    let pass = by.does(Move::Pass);
    let row = |label, note| Choice::new(label, note, Then::Play(pass.clone()));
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
        (Step::Trains, Round::Operating(turn)) => {
            let note = "Buy no more trains. A new one first runs on the next turn.";
            let then = ending_with_pass(game, pass, Step::Privates);
            let is_equipped = !operating::needs_a_train(game, turn.corp);
            Choice::new("End turn", note, then).likely_if(is_equipped)
        }
        _ => row("End turn", "Privates can be bought until they close."),
    }
}

/// If the action leaves its maker at `step`, with their turn all but over, that is passed too.
fn ending_with_pass(game: &Game, action: Action, step: Step) -> Then {
    let pass = action.by.does(Move::Pass);
    let goes_on = game.after(&action).is_some_and(|after| {
        let is_same_turn = after.stock_round().is_none_or(Stock::has_traded);
        is_same_turn && after.waiting_for() == Some((action.by, step)) && after.allows(&pass)
    });
    if goes_on {
        Then::PlayAll(vec![action, pass])
    } else {
        Then::Play(action)
    }
}
