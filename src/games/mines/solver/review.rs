//! After a loss: could the player have known?

use super::budget::Budget;
use super::notes::Notes;
use super::odds::odds;
use super::position::Position;
use super::proof::numbers_that_settle;
use crate::games::mines::rules::Spot;

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// These numbers proved the mine. With none, it took the total too.
    Knowable {
        clues: Vec<Spot>,
    },
    /// It was a guess, while this other cell was certainly safe.
    Needless {
        chance: f64,
        safe: Spot,
    },
    /// Every cell was a guess.
    Unlucky {
        chance: f64,
    },
    TooTangled,
}

/// `position` is from before `mine` was opened.
pub fn review(position: &Position, mine: Spot) -> Review {
    let Ok(odds) = odds(position, Budget::GAME) else {
        return Review::TooTangled;
    };
    let chance = odds.chances[mine];
    if odds.is_mine(mine) {
        let mut budget = Budget::GAME;
        let proof = numbers_that_settle(&Notes::of(position), mine, &mut budget);
        let clues = proof.unwrap_or_default();
        return Review::Knowable { clues };
    }
    let shape = position.shape;
    let distance = |&spot: &Spot| shape.cell(spot).steps_to(shape.cell(mine));
    let safe_cells = position.covered().filter(|&spot| odds.is_safe(spot));
    match safe_cells.min_by_key(distance) {
        Some(safe) => Review::Needless { chance, safe },
        None => Review::Unlucky { chance },
    }
}
