//! One map's grid, and finding the way across it.

use std::collections::{BTreeMap, VecDeque};

use embedded_graphics::primitives::PointsIter;

use super::action::{Action, Spot};
use crate::gfx::{Point, rect};
use crate::grid::{Cell, Direction, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags {
    pub walk: bool,
    pub action: bool,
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
            let flags = &mut self.flags[index];
            flags.walk &= !solid;
            flags.action = true;
        }
        self.actions.push(action);
    }

    /// Those of a spot's cells that are in the room.
    pub fn cells_of(&self, spot: &Spot) -> impl Iterator<Item = Cell> + use<> {
        let whole = rect(0, 0, self.grid.width(), self.grid.height());
        let inside = spot.area.intersection(&whole);
        inside.points().map(|point| Cell::new(point.x, point.y))
    }

    pub fn flags_at(&self, cell: Cell) -> Flags {
        match self.grid.index(cell) {
            Some(index) => self.flags[index],
            None => Flags::default(),
        }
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

    pub fn door_named(&self, name: &str) -> Option<&Door> {
        self.doors
            .iter()
            .find(|door| door.name.eq_ignore_ascii_case(name))
    }

    /// The floor from which one would step into a door, or else the floor nearest to it.
    pub fn doorstep(&self, door: &Door) -> Option<Cell> {
        let is_doorway = |cell: Cell| door.spot.covers(cell) && self.can_walk(cell);
        let is_doorstep = |&cell: &Cell| {
            self.is_floor(cell) && Direction::ALL.iter().any(|&way| is_doorway(cell.step(way)))
        };
        let doorstep = self.grid.cells().find(is_doorstep);
        doorstep.or_else(|| self.floor_nearest(door.spot.cell()))
    }

    pub fn middle(&self) -> Cell {
        Cell::new(self.grid.width() / 2, self.grid.height() / 2)
    }

    pub fn floor_nearest(&self, target: Cell) -> Option<Cell> {
        let squared_distance = |cell: &Cell| {
            let across = i64::from(cell.x - target.x);
            let down = i64::from(cell.y - target.y);
            across * across + down * down
        };
        let floor = self.grid.cells().filter(|&cell| self.is_floor(cell));
        floor.min_by_key(squared_distance)
    }

    pub fn cell_at(&self, at: Point) -> Cell {
        Cell::new(at.x.div_euclid(self.tile.x), at.y.div_euclid(self.tile.y))
    }

    pub fn center_of(&self, cell: Cell) -> Point {
        Point::new(cell.x, cell.y).component_mul(self.tile) + self.tile / 2
    }

    /// The first step of a shortest way to the nearest cell that is `wanted`, if there is one and it is not `from`.
    pub fn first_step(&self, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Direction> {
        let mut first_steps = BTreeMap::from([(from, None)]);
        let mut waiting = VecDeque::from([from]);
        while let Some(cell) = waiting.pop_front() {
            let first = first_steps[&cell];
            if wanted(cell) {
                return first;
            }
            for way in Direction::ALL {
                let next = cell.step(way);
                if self.can_walk(next) && !first_steps.contains_key(&next) {
                    first_steps.insert(next, first.or(Some(way)));
                    waiting.push_back(next);
                }
            }
        }
        None
    }
}
