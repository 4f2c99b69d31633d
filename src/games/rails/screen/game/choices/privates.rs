//! What each private can do.

use super::{Choice, Then};
use crate::games::rails::rules::{Game, Move, Owner, Position, Seat};
use crate::games::rails::title::{Power, PrivateId, Terrain};

pub fn describe_power(game: &Game, private: PrivateId) -> Option<String> {
    let blocked_hex = game.title[private]
        .blocks
        .filter(|_| !game.beginner)
        .map(|hex| &game.title[hex].id);
    Some(match (game.power(private), blocked_hex) {
        (Some(Power::Port { .. }), _) => "Lays a free port.".into(),
        (Some(Power::UpgradeWhenSold), Some(hex)) => format!("Upgrades {hex} when sold."),
        (Some(Power::FreeTerrain(Terrain::River)), _) => "Free rivers.".into(),
        (Some(Power::FreeTerrain(_)), _) => "Free mountains.".into(),
        (Some(Power::Exchange { corporation }), _) => format!("Swaps for 10% of {corporation}."),
        (Some(Power::Survives { .. }), _) => "Never closes.".into(),
        (_, Some(hex)) => format!("Blocks {hex}."),
        _ => return None,
    })
}

/// What the privates of these seats can do now, which may be out of turn.
pub fn powers(position: &Position, seats: &[Seat]) -> Vec<Choice> {
    let game = &position.game;
    if position.proposal.is_some() {
        return Vec::new();
    }
    let owned = seats
        .iter()
        .flat_map(|&seat| game.privates_of(Owner::Player(seat)));
    owned.filter_map(|private| power(game, private)).collect()
}

fn power(game: &Game, private: PrivateId) -> Option<Choice> {
    let uses = game.uses_of(private);
    let first = uses.first()?.clone();
    Some(match first.play {
        Move::Buy { corp, .. } => Choice::new(
            format!(
                "Swap {} for {}",
                game.title[private].id, game.title[corp].id
            ),
            "The private closes, and you get a share for nothing.",
            Then::Confirm(first),
        ),
        _ => Choice::new(
            "Lay the port",
            "Your private's free tile. It needs no connection.",
            Then::Place(uses, None),
        ),
    })
}
