//! One map's grid, and finding the way across it.

use std::collections::{BTreeMap, VecDeque};

use embedded_graphics::primitives::PointsIter;

use super::Action;
use crate::gfx::{Point, Rectangle, rect};
use crate::grid::{Cell, Direction, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags {
    pub walk: bool,
    pub action: bool,
}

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
        Cell::new(self.area.center().x, self.area.center().y)
    }
}

pub struct Door {
    pub name: String,
    pub spot: Spot,
    pub to: String,
    pub arrive: Option<String>,
}

pub struct Room {
    pub name: String,
    pub title: String,
    pub grid: Grid,
    /// A cell's width and height in pixels.
    pub tile: Point,
    pub flags: Vec<Flags>,
    pub doors: Vec<Door>,
    pub actions: Vec<Action>,
    /// What an hour here does for the dog's need of a walk.
    pub dog_walk: i32,
}

impl Room {
    pub fn new(name: String, title: String, grid: Grid, tile: Point) -> Self {
        Self {
            name,
            title,
            grid,
            tile,
            flags: vec![Flags::default(); grid.area()],
            doors: Vec::new(),
            actions: Vec::new(),
            dog_walk: 0,
        }
    }

    /// Its cells get the action flag, and lose the walk flag if it is `solid`.
    pub fn add_action(&mut self, action: Action, solid: bool) {
        for cell in self.cells_of(&action.spot) {
            let Some(index) = self.grid.index(cell) else {
                continue;
            };
            self.flags[index] = Flags {
                walk: self.flags[index].walk && !solid,
                action: true,
            };
        }
        self.actions.push(action);
    }

    /// Those of a spot's cells that are in the room.
    pub fn cells_of(&self, spot: &Spot) -> impl Iterator<Item = Cell> + use<> {
        let inside = spot
            .area
            .intersection(&rect(0, 0, self.grid.width(), self.grid.height()));
        inside.points().map(|point| Cell::new(point.x, point.y))
    }

    pub fn flags_at(&self, cell: Cell) -> Flags {
        self.grid
            .index(cell)
            .map(|index| self.flags[index])
            .unwrap_or_default()
    }

    pub fn can_walk(&self, cell: Cell) -> bool {
        self.flags_at(cell).walk
    }

    /// Somewhere to stand: walkable, and no doorway.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.can_walk(cell) && self.door_at(cell).is_none()
    }

    pub fn door_at(&self, cell: Cell) -> Option<&Door> {
        self.doors.iter().find(|door| door.spot.covers(cell))
    }

    pub fn middle(&self) -> Cell {
        Cell::new(self.grid.width() / 2, self.grid.height() / 2)
    }

    pub fn floor_nearest(&self, target: Cell) -> Option<Cell> {
        let distance =
            |cell: &Cell| i64::from(cell.x - target.x).pow(2) + i64::from(cell.y - target.y).pow(2);
        self.grid
            .cells()
            .filter(|&cell| self.is_floor(cell))
            .min_by_key(distance)
    }

    pub fn cell_at(&self, at: Point) -> Cell {
        Cell::new(at.x.div_euclid(self.tile.x), at.y.div_euclid(self.tile.y))
    }

    pub fn center_of(&self, cell: Cell) -> Point {
        Point::new(cell.x, cell.y).component_mul(self.tile) + self.tile / 2
    }

    /// The first step of a shortest way to the nearest cell that is `wanted`, if there is one and it is not `from`.
    pub fn first_step(&self, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Direction> {
        let (mut first_steps, mut waiting) =
            (BTreeMap::from([(from, None)]), VecDeque::from([from]));
        while let Some(cell) = waiting.pop_front() {
            let first = first_steps[&cell];
            if wanted(cell) {
                return first;
            }
            for (way, next) in Direction::ALL.map(|way| (way, cell.step(way))) {
                if self.can_walk(next) && !first_steps.contains_key(&next) {
                    first_steps.insert(next, first.or(Some(way)));
                    waiting.push_back(next);
                }
            }
        }
        None
    }
}
