//! The rows of a turn in the stock round.

use super::trades::Dealings;
use super::{Choice, Then};
use crate::games::rails::bot::suggestions;
use crate::games::rails::rules::{Action, Game, Seat};
use crate::games::rails::screen::game::figures::Trade;
use crate::games::rails::screen::game::story::Story;
use crate::games::rails::title::CorpId;

/// The first rows and the last. A on a share buys it and ends the turn, as nearly every turn goes.
pub fn stock_turn(
    game: &Game,
    story: &Story,
    legal: &[Action],
    pass: Option<Choice>,
) -> (Vec<Choice>, Vec<Choice>) {
    let dealings = Vec::from_iter(dealings(game, story, legal));
    let each = || dealings.iter().copied();
    let mut rows: Vec<_> = each()
        .flat_map(|dealings| dealings.purchases(true))
        .collect();
    let sales = Vec::from_iter(each().filter_map(Dealings::sales));
    let mut last_rows = Vec::from_iter(pass.iter().filter_map(|pass| keep_passing(game, pass)));
    if rows.is_empty() {
        rows.extend(sales);
    } else {
        let has_traded = game.stock_round().is_some_and(|stock| stock.has_traded());
        if game.turn > 1 && !has_traded {
            let purchases = each().flat_map(|dealings| dealings.purchases(false));
            let note = "Buy a share and keep the turn, to sell afterwards.";
            last_rows.extend(Choice::list("Buy, then sell", note, purchases.collect()));
        }
        let note = "Sell any number. You may then still buy one.";
        last_rows.extend(Choice::list("Sell shares", note, sales));
    }
    last_rows.extend(pass);
    point_at_likeliest(&mut rows, &mut last_rows, game, story);
    (rows, last_rows)
}

/// One row for each corporation that can be sold.
pub fn sales(game: &Game, story: &Story, legal: &[Action]) -> Vec<Choice> {
    dealings(game, story, legal)
        .filter_map(Dealings::sales)
        .collect()
}

fn seat_on_turn(game: &Game) -> Seat {
    let actor = game.waiting_for().map(|(actor, _)| actor);
    actor
        .and_then(|actor| game.seat_of(actor))
        .unwrap_or_default()
}

/// The dearest corporation first, and then those not started, the most promising first.
fn dealings<'a>(
    game: &'a Game,
    story: &'a Story,
    legal: &'a [Action],
) -> impl Iterator<Item = Dealings<'a>> {
    let seat = seat_on_turn(game);
    let unstarted = suggestions::unstarted(game);
    let in_order = game.market_order().into_iter().chain(unstarted);
    in_order.map(move |corp| Dealings {
        game,
        seat,
        corp,
        dividend: story.figures.dividend(corp),
        legal,
    })
}

fn keep_passing(game: &Game, pass: &Choice) -> Option<Choice> {
    let note = "Pass until something changes: a sale, a new company, or a threat to yours.";
    let then = Then::KeepPassing(pass.actions().first()?.clone());
    (!game.stock_round()?.has_traded()).then(|| Choice::new("Keep passing", note, then))
}

/// A president floats what they started. Most other turns do what the last did, and one with nothing to buy is passed.
fn point_at_likeliest(rows: &mut [Choice], last_rows: &mut [Choice], game: &Game, story: &Story) {
    let can_buy = game.stock_round().is_some_and(|stock| {
        stock.legal_buys(game).next().is_some() || stock.legal_pars(game).next().is_some()
    });
    let seat = seat_on_turn(game);
    let is_to_float = |corp: &CorpId| game[*corp].is_run_by(seat) && !game[*corp].floated;
    let to_float = game.title.corp_ids().find(is_to_float).map(Trade::Bought);
    let place_of = |corp| rows.iter().position(|row| row.corp == Some(corp));
    let suggested = || suggestions::purchase(game).and_then(place_of);
    let likeliest = match to_float.or(story.figures.latest_trade(seat)) {
        Some(Trade::Bought(corp)) if can_buy => {
            let place = place_of(corp).or_else(suggested);
            place.map(|place| &mut rows[place])
        }
        None | Some(Trade::Sold) if can_buy => suggested().map(|place| &mut rows[place]),
        _ => last_rows.last_mut().filter(|_| game.may_pass()),
    };
    if let Some(row) = likeliest {
        row.is_likely = true;
    }
}
