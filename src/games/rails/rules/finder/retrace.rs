//! Turns an offer's set of hex sides back into a route.

use super::Offer;
use crate::games::rails::rules::reach::{Arrival, Trail};
use crate::games::rails::rules::{Board, Route, Train};
use crate::games::rails::title::{Edges, HexId};

const EVERY_SIDE: u128 = u128::MAX;

pub fn route(board: &Board, train: Train, offer: Offer) -> Route {
    // With every other side marked as crossed, the offer's own are the only way to go.
    let trail = Trail {
        sides: !offer.sides,
        ..Trail::default()
    };
    let mut path = Vec::new();
    walk(
        board,
        &mut path,
        offer.end,
        board.track(offer.end).exits,
        trail,
    );
    Route {
        train,
        legs: legs_of(board, &path),
        revenue: Some(offer.revenue),
    }
}

/// Continues `path` over exactly the sides that `trail` has not yet crossed, if that can be done.
fn walk(board: &Board, path: &mut Vec<HexId>, from: HexId, exits: Edges, trail: Trail) -> bool {
    path.push(from);
    if trail.sides == EVERY_SIDE {
        return true;
    }
    for exit in exits.iter() {
        let Some(Arrival { hex, edge, trail }) = board.cross(from, exit, trail) else {
            continue;
        };
        let track = board.track(hex);
        let onward = if board.arrives(hex, edge) {
            track.exits
        } else {
            track.joined_to(edge)
        };
        if walk(board, path, hex, onward, trail) {
            return true;
        }
    }
    path.pop();
    false
}

fn legs_of(board: &Board, path: &[HexId]) -> Vec<Vec<HexId>> {
    let is_stop = |&index: &usize| board.has_stop(path[index]);
    let stops: Vec<_> = (0..path.len()).filter(is_stop).collect();
    let leg = |ends: &[usize]| path[ends[0]..=ends[1]].to_vec();
    stops.windows(2).map(leg).collect()
}
