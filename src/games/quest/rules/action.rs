//! Something that can be done, and where.

use super::needs::Need;
use crate::gfx::{Point, Rectangle};
use crate::grid::Cell;

/// Before a flag in a condition, this means that the flag must not be set.
pub(super) const NOT: &str = "not ";

/// The cells that an object covers.
pub struct Spot {
    pub area: Rectangle,
    /// How a message tells the world's maker which object it is.
    pub place: String,
}

impl Spot {
    pub fn covers(&self, cell: Cell) -> bool {
        self.area.contains(Point::new(cell.x, cell.y))
    }

    pub fn cell(&self) -> Cell {
        let middle = self.area.center();
        Cell::new(middle.x, middle.y)
    }
}

pub struct Action {
    pub name: String,
    pub label: String,
    pub spot: Spot,
    pub special: Option<Special>,
    pub say: Vec<String>,
    /// What is said when it cannot be done.
    pub otherwise: Vec<String>,
    /// Flags that must be set, or after `not ` must not be.
    pub needs: Vec<String>,
    pub sets: Vec<String>,
    pub daily: bool,
    pub minutes: i32,
    pub score: i32,
    /// In percent, for each of [`Need::ALL`].
    pub changes: [i32; Need::ALL.len()],
}

impl Action {
    /// Whether doing it by accident could leave the player worse off.
    pub fn has_a_cost(&self) -> bool {
        let moves_a_meter = self.changes.iter().any(|&change| change != 0);
        self.special.is_some() || self.minutes > 0 || self.score < 0 || moves_a_meter
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Special {
    Sleep,
    Homework,
    Fetch,
    End,
}

/// Whether a condition asks for a flag not to be set.
pub fn is_negated(condition: &str) -> bool {
    condition.starts_with(NOT)
}
