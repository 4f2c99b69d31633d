//! A room's cells as they are at one moment, and finding the way across them.

use std::collections::VecDeque;

use super::action::{Action, Spot, Trigger};
use super::facts::Facts;
use super::room::{Marks, Room};
use crate::gfx::{Point, Rectangle};
use crate::grid::{Cell, Direction, Grid};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flags {
    pub walk: bool,
    pub action: bool,
    pub door: bool,
}

/// All that makes a room's floor differ from one moment to another.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Plan {
    /// Whether each is there, if that is known.
    overlays: Vec<Option<bool>>,
    things: Vec<(Rectangle, Thing)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Thing {
    Action,
    Obstacle,
    OpenDoor,
    LockedDoor,
}

impl Plan {
    /// What may or may not be there does not block the way.
    pub fn of(room: &Room, facts: Facts, area_of: impl Fn(&Action) -> Rectangle) -> Self {
        let mut things = Vec::new();
        for action in room.triggered_by(Trigger::Use) {
            match facts.presence(action) {
                Some(false) => {}
                Some(true) if action.is_solid => things.push((area_of(action), Thing::Obstacle)),
                _ => things.push((area_of(action), Thing::Action)),
            }
        }
        for door in &room.doors {
            let area = door.action.spot.area;
            if facts.may_pass(door) {
                things.push((area, Thing::OpenDoor));
            } else if facts.presence(&door.action) == Some(true) {
                things.push((area, Thing::LockedDoor));
            }
        }
        let overlays = room.terrain.overlays.iter();
        Self {
            overlays: overlays.map(|layer| facts.truth(&layer.when)).collect(),
            things,
        }
    }
}

#[derive(Clone)]
pub struct Floor {
    pub grid: Grid,
    /// A cell's width and height in pixels.
    pub tile: Point,
    pub flags: Vec<Flags>,
    pub plan: Plan,
}

impl Default for Floor {
    fn default() -> Self {
        Self {
            grid: Grid::new(1, 1),
            tile: Point::new(1, 1),
            flags: vec![Flags::default()],
            plan: Plan::default(),
        }
    }
}

impl Floor {
    /// With every character at home or where it has been sent, but for those that roam.
    pub fn of(room: &Room, facts: Facts) -> Self {
        let area_of = |action: &Action| match room.post_of(action, facts.memory) {
            Some(post) => action.spot.area_from(post),
            None if action.roaming.is_still() => action.spot.area,
            None => Rectangle::zero(),
        };
        Self::new(room, Plan::of(room, facts, area_of))
    }

    pub fn new(room: &Room, plan: Plan) -> Self {
        let mut flags = flags_of_tiles(room, &plan.overlays);
        for &(area, thing) in &plan.things {
            let cells = room.cells_of(area);
            for index in cells.filter_map(|cell| room.grid.index(cell)) {
                let flags = &mut flags[index];
                flags.walk &= matches!(thing, Thing::Action | Thing::OpenDoor);
                flags.action |= thing != Thing::OpenDoor;
                flags.door |= matches!(thing, Thing::OpenDoor | Thing::LockedDoor);
            }
        }
        Self {
            grid: room.grid,
            tile: room.tile,
            flags,
            plan,
        }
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
    pub fn is_clear(&self, cell: Cell) -> bool {
        let flags = self.flags_at(cell);
        flags.walk && !flags.door
    }

    /// The cell from which one would step into a door, or else the clear one nearest to it.
    pub fn doorstep(&self, door: &Spot) -> Option<Cell> {
        let is_doorway = |cell: Cell| {
            let Flags { walk, action, .. } = self.flags_at(cell);
            door.covers(cell) && (walk || action)
        };
        let is_doorstep = |&cell: &Cell| {
            self.is_clear(cell) && Direction::ALL.iter().any(|&way| is_doorway(cell.step(way)))
        };
        let doorstep = self.grid.cells().find(is_doorstep);
        doorstep.or_else(|| self.clear_nearest(door.cell()))
    }

    pub fn clear_nearest(&self, target: Cell) -> Option<Cell> {
        let squared_distance = |cell: &Cell| {
            let across = i64::from(cell.x - target.x);
            let down = i64::from(cell.y - target.y);
            across * across + down * down
        };
        let clear = self.grid.cells().filter(|&cell| self.is_clear(cell));
        clear.min_by_key(squared_distance)
    }

    pub fn cell_at(&self, at: Point) -> Cell {
        Cell::new(at.x.div_euclid(self.tile.x), at.y.div_euclid(self.tile.y))
    }

    pub fn center_of(&self, cell: Cell) -> Point {
        Point::new(cell.x, cell.y).component_mul(self.tile) + self.tile / 2
    }

    pub fn first_step(&self, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Direction> {
        self.first_step_over(|cell| self.can_walk(cell), from, wanted)
    }

    /// The first step of a shortest way to the nearest cell that is `wanted`, if there is one and it is not `from`.
    pub fn first_step_over(
        &self,
        is_open: impl Fn(Cell) -> bool,
        from: Cell,
        wanted: impl Fn(Cell) -> bool,
    ) -> Option<Direction> {
        let mut is_seen = vec![false; self.grid.area()];
        let mut waiting = VecDeque::from([(from, None)]);
        while let Some((cell, first)) = waiting.pop_front() {
            if wanted(cell) {
                return first;
            }
            for way in Direction::ALL {
                let next = cell.step(way);
                if let Some(index) = self.grid.index(next)
                    && !std::mem::replace(&mut is_seen[index], true)
                    && is_open(next)
                {
                    waiting.push_back((next, first.or(Some(way))));
                }
            }
        }
        None
    }
}

fn flags_of_tiles(room: &Room, presences: &[Option<bool>]) -> Vec<Flags> {
    let terrain = &room.terrain;
    let mut cells = terrain.cells.clone();
    for (overlay, &presence) in terrain.overlays.iter().zip(presences) {
        let counts = |marks: &Marks| presence.unwrap_or(marks.walk != Some(false));
        for (indices, marks) in overlay.runs.iter().filter(|(_, marks)| counts(marks)) {
            for cell in &mut cells[indices.clone()] {
                *cell = Some(marks.over(*cell));
            }
        }
    }
    let flags_of = |marks: Marks| Flags {
        walk: marks.walk.unwrap_or(!terrain.marks_floors),
        action: marks.action.unwrap_or(false),
        door: false,
    };
    let flags = cells.into_iter().map(|marks| marks.map(flags_of));
    flags.map(Option::unwrap_or_default).collect()
}
