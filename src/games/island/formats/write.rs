//! The state after an action, as a trace's `expect` has it.

use serde_json::{Value, json};

use crate::games::island::rules::{Game, Move};

pub fn state_line(game: &Game) -> Value {
    let players = || game.seats().map(|seat| game[seat]);
    json!({
        "next": game.actor(),
        "hands": players().map(|player| player.hand).collect::<Vec<_>>(),
        "bank": game.bank,
        "devs": players().map(|player| player.dev_cards).collect::<Vec<_>>(),
        "knights": players().map(|player| player.knights).collect::<Vec<_>>(),
        "points": game.seats().map(|seat| game.points(seat)).collect::<Vec<_>>(),
        "roads": players().map(|player| player.route).collect::<Vec<_>>(),
        "longest": game.longest_road,
        "army": game.largest_army,
        "winner": game.winner(),
        "legal": game.legal_moves().into_iter().map(move_object).collect::<Vec<_>>(),
    })
}

fn move_object(play: Move) -> Value {
    match play {
        Move::Settlement(at) => json!({ "do": "settlement", "at": at }),
        Move::City(at) => json!({ "do": "city", "at": at }),
        Move::Road(at) => json!({ "do": "road", "at": at }),
        Move::Roll => json!({ "do": "roll" }),
        Move::Discard(card) => json!({ "do": "discard", "card": card }),
        Move::Robber { to, victim } => json!({ "do": "robber", "at": to, "victim": victim }),
        Move::Buy => json!({ "do": "buy" }),
        Move::Knight => json!({ "do": "knight" }),
        Move::RoadBuilding => json!({ "do": "road_building" }),
        Move::Plenty(cards) => {
            json!({ "do": "plenty", "cards": cards.cards().collect::<Vec<_>>() })
        }
        Move::Monopoly(card) => json!({ "do": "monopoly", "card": card }),
        Move::Bank { give, get, rate } => {
            json!({ "do": "bank", "give": give, "rate": rate, "get": get })
        }
        Move::Trade { with, offer } => {
            json!({ "do": "trade", "with": with, "give": offer.give, "get": offer.get })
        }
        Move::End => json!({ "do": "end" }),
    }
}
