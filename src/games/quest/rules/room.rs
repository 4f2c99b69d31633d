//! All that one map says.

use std::ops::Range;

use embedded_graphics::primitives::PointsIter;

use super::action::{Action, ObjectNumber, Trigger};
use super::condition::Condition;
use super::memory::Memory;
use crate::gfx::{Point, Rectangle, rect};
use crate::grid::{Cell, Grid};

/// What a tile's properties say, or those of all the tiles in a cell.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub walk: Option<bool>,
    pub action: Option<bool>,
}

impl Marks {
    pub fn over(self, under: Option<Self>) -> Self {
        let under = under.unwrap_or_default();
        Self {
            walk: self.walk.or(under.walk),
            action: self.action.or(under.action),
        }
    }
}

/// What the tile layers say of each cell.
#[derive(Default)]
pub struct Terrain {
    /// The layers below the first that comes and goes. A cell with no tile is `None`.
    pub cells: Vec<Option<Marks>>,
    /// That layer and those above it, from the bottom up.
    pub overlays: Vec<Overlay>,
    /// If not, any tile that is not marked as a wall is a floor.
    pub marks_floors: bool,
}

pub struct Overlay {
    pub when: Condition,
    /// Each with the indices of its cells.
    pub runs: Vec<(Range<usize>, Marks)>,
}

pub struct Door {
    /// It is done on going through, and the door is locked while it cannot be.
    pub action: Action,
    pub to: String,
    pub arrive: Option<String>,
}

/// Any object with a name, as somewhere to go.
pub struct Landmark {
    pub id: String,
    pub cell: Cell,
}

pub struct Room {
    pub name: String,
    pub title: String,
    pub grid: Grid,
    /// A cell's width and height in pixels.
    pub tile: Point,
    pub terrain: Terrain,
    pub doors: Vec<Door>,
    /// In the order of their numbers.
    pub actions: Vec<Action>,
    pub landmarks: Vec<Landmark>,
    /// What an hour here does for the dog's need of a walk.
    pub dog_walk: i32,
    /// A name or notation.
    pub music: Option<String>,
}

impl Room {
    pub fn new(name: String, title: String, grid: Grid, tile: Point) -> Self {
        Self {
            name,
            title,
            grid,
            tile,
            terrain: Terrain::default(),
            doors: Vec::new(),
            actions: Vec::new(),
            landmarks: Vec::new(),
            dog_walk: 0,
            music: None,
        }
    }

    /// Those of an area's cells that are in the room.
    pub fn cells_of(&self, area: Rectangle) -> impl Iterator<Item = Cell> + use<> {
        let whole = rect(0, 0, self.grid.width(), self.grid.height());
        let inside = area.intersection(&whole);
        inside.points().map(|point| Cell::new(point.x, point.y))
    }

    pub fn door_named(&self, name: &str) -> Option<&Door> {
        let is_it = |door: &&Door| door.action.name.eq_ignore_ascii_case(name);
        self.doors.iter().find(is_it)
    }

    pub fn landmark(&self, id: &str) -> Option<Cell> {
        let found = self.landmarks.iter().find(|landmark| landmark.id == id);
        found.map(|landmark| landmark.cell)
    }

    pub fn triggered_by(&self, trigger: Trigger) -> impl Iterator<Item = &Action> {
        let actions = self.actions.iter();
        actions.filter(move |action| action.trigger == trigger)
    }

    /// The answers that one of its actions offers, whether or not they are there just now.
    pub fn choices_of<'a>(&'a self, asker: &'a Action) -> impl Iterator<Item = &'a Action> {
        let named = |id: &'a String| {
            let choices = self.triggered_by(Trigger::Choice);
            choices.filter(move |choice| choice.id == *id)
        };
        asker.effects.choices.iter().flat_map(named)
    }

    pub fn action_numbered(&self, number: ObjectNumber) -> Option<&Action> {
        let found = self
            .actions
            .binary_search_by_key(&number, |action| action.number);
        found.ok().map(|index| &self.actions[index])
    }

    /// Where in this room a character has been sent, if anywhere.
    pub fn post_of(&self, action: &Action, memory: &Memory) -> Option<Cell> {
        self.landmark(memory.moved.get(&action.id)?)
    }

    pub fn middle(&self) -> Cell {
        Cell::new(self.grid.width() / 2, self.grid.height() / 2)
    }
}
