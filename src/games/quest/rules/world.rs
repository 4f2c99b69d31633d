//! All that the maps say. It does not change during play, except by being loaded again.

use super::action::Spot;
use super::room::{Door, Room};
use super::story::Story;
use crate::grid::Cell;

#[derive(Default)]
pub struct World {
    pub rooms: Vec<Room>,
    pub start: Option<(usize, Spot)>,
    pub story: Story,
}

impl World {
    pub fn room_named(&self, name: &str) -> Option<usize> {
        self.rooms.iter().position(|room| room.name == name)
    }

    /// Where a week begins: at the start, or else as near as can be to the middle of the first room.
    pub fn entrance(&self) -> Option<(usize, Cell)> {
        let start = self.start.as_ref().map(|(room, spot)| (*room, spot.cell()));
        let middles = self.rooms.iter().map(Room::middle).enumerate();
        let mut places = start.into_iter().chain(middles);
        places.find_map(|(room, cell)| self.floor_nearest(room, cell))
    }

    pub fn floor_nearest(&self, room: usize, cell: Cell) -> Option<(usize, Cell)> {
        let floor = self.rooms[room].floor_nearest(cell)?;
        Some((room, floor))
    }

    /// Where a door of room `from` comes out: beside its other side, or else in the middle of the room.
    pub fn arrival(&self, from: usize, door: &Door) -> Option<(usize, Cell)> {
        let index = self.room_named(&door.to)?;
        let room = &self.rooms[index];
        let cell = match other_side(door, &self.rooms[from], room) {
            Some(other) => room.doorstep(other),
            None => room.floor_nearest(room.middle()),
        };
        Some((index, cell?))
    }
}

/// The door that it names, or else the one that leads back.
fn other_side<'a>(door: &Door, from: &Room, to: &'a Room) -> Option<&'a Door> {
    let leads_back = |other: &&Door| other.to == from.name && !std::ptr::eq(*other, door);
    match &door.arrive {
        Some(name) => to.door_named(name),
        None => to.doors.iter().find(leads_back),
    }
}
