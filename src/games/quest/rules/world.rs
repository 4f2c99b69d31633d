//! All that the maps say. It does not change during play, except by being loaded again.

use super::{Door, Kind, Room, Spot};
use crate::grid::Cell;

#[derive(Default)]
pub struct World {
    pub rooms: Vec<Room>,
    pub start: Option<(usize, Spot)>,
    pub story: Story,
}

#[derive(Default)]
pub struct Story {
    pub intro: Vec<String>,
    /// Its name, if there is a dog.
    pub dog: Option<String>,
    pub assignments: Vec<Assignment>,
    /// The first whose conditions hold is the one that is reached.
    pub endings: Vec<Ending>,
    /// What is said on the morning of a day.
    pub notes: Vec<(i32, Vec<String>)>,
}

pub struct Assignment {
    pub name: String,
    pub day: i32,
    /// It must be in by the end of this day.
    pub due: i32,
    pub parts: i32,
    pub puzzle: Kind,
}

pub struct Ending {
    pub name: String,
    /// The least marks and happiness that it takes, in percent.
    pub homework: i32,
    pub dog: i32,
    pub needs: Vec<String>,
    pub say: String,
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
    /// For each [`Need`](super::Need).
    pub changes: [i32; 5],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Special {
    Sleep,
    Homework,
    Fetch,
    End,
}

impl Story {
    /// The last day on which anything is due. A story with no homework has no clock.
    pub fn last_day(&self) -> Option<i32> {
        self.assignments
            .iter()
            .map(|assignment| assignment.due)
            .max()
    }
}

impl World {
    pub fn room_named(&self, name: &str) -> Option<usize> {
        self.rooms.iter().position(|room| room.name == name)
    }

    /// Where a week begins: at the start, or else as near as can be to the middle of the first room.
    pub fn entrance(&self) -> Option<(usize, Cell)> {
        let start = self.start.as_ref().map(|(room, spot)| (*room, spot.cell()));
        let mut places = start
            .into_iter()
            .chain(self.rooms.iter().map(Room::middle).enumerate());
        places.find_map(|(room, cell)| Some((room, self.rooms[room].floor_nearest(cell)?)))
    }

    /// Where a door of room `from` comes out: beside the door that it names, or else the one that leads back.
    pub fn arrival(&self, from: usize, door: &Door) -> Option<(usize, Cell)> {
        let index = self.room_named(&door.to)?;
        let room = &self.rooms[index];
        let is_other_side = |other: &&Door| match &door.arrive {
            Some(name) => other.name.eq_ignore_ascii_case(name),
            None => other.to == self.rooms[from].name && !std::ptr::eq(*other, door),
        };
        let doorstep = |other: &Door| {
            let is_beside = |cell: &Cell| {
                room.is_floor(*cell)
                    && crate::grid::Direction::ALL.iter().any(|&way| {
                        other.spot.covers(cell.step(way)) && room.can_walk(cell.step(way))
                    })
            };
            room.grid
                .cells()
                .find(is_beside)
                .or(room.floor_nearest(other.spot.cell()))
        };
        Some((
            index,
            room.doors
                .iter()
                .find(is_other_side)
                .map_or_else(|| room.floor_nearest(room.middle()), doorstep)?,
        ))
    }
}
