//! All that the maps say. It does not change during play, except by being loaded again.

use super::action::{Action, Spot};
use super::facts::Facts;
use super::floor::Floor;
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

    /// Each with the index of its room. Doors' are not among them.
    pub fn actions(&self) -> impl Iterator<Item = (usize, &Action)> {
        let rooms = self.rooms.iter().enumerate();
        rooms.flat_map(|(index, room)| room.actions.iter().map(move |action| (index, action)))
    }

    /// The same, and the doors' too.
    pub fn deeds(&self) -> impl Iterator<Item = (usize, &Action)> {
        let rooms = self.rooms.iter().enumerate();
        let doors = rooms
            .flat_map(|(index, room)| room.doors.iter().map(move |door| (index, &door.action)));
        self.actions().chain(doors)
    }

    pub fn action_with_key(&self, key: &str) -> Option<(usize, &Action)> {
        self.actions().find(|(_, action)| action.key == key)
    }

    /// Where a week begins: at the start, or else as near as can be to the middle of the first room.
    pub fn entrance(&self, facts: Facts) -> Option<(usize, Cell)> {
        let start = self.start.as_ref().map(|(room, spot)| (*room, spot.cell()));
        let middles = self.rooms.iter().map(Room::middle).enumerate();
        let mut places = start.into_iter().chain(middles);
        places.find_map(|(room, cell)| self.clear_nearest(room, cell, facts))
    }

    pub fn clear_nearest(&self, room: usize, cell: Cell, facts: Facts) -> Option<(usize, Cell)> {
        let clear = Floor::of(&self.rooms[room], facts).clear_nearest(cell)?;
        Some((room, clear))
    }

    /// The object with this name in room `from`, or else in the first room that has one.
    pub fn landmark(&self, id: &str, from: usize) -> Option<(usize, Cell)> {
        let mut rooms = [from].into_iter().chain(0..self.rooms.len());
        rooms.find_map(|room| Some((room, self.rooms[room].landmark(id)?)))
    }

    /// Where an action in room `from` puts the player, if it moves them.
    pub fn destination(&self, action: &Action, from: usize, facts: Facts) -> Option<(usize, Cell)> {
        let (room, cell) = self.landmark(action.destination()?, from)?;
        self.clear_nearest(room, cell, facts)
    }

    /// Where a door of room `from` comes out: beside its other side, or else in the middle of the room.
    pub fn arrival(&self, from: usize, door: &Door, facts: Facts) -> Option<(usize, Cell)> {
        let index = self.room_named(&door.to)?;
        let room = &self.rooms[index];
        let floor = Floor::of(room, facts);
        let cell = match other_side(door, &self.rooms[from], room) {
            Some(other) => floor.doorstep(&other.action.spot),
            None => floor.clear_nearest(room.middle()),
        };
        Some((index, cell?))
    }

    /// The first door on a way through the fewest rooms, if the doors allow one.
    pub fn first_door(&self, from: usize, to: usize, facts: Facts) -> Option<&Door> {
        let mut reached: Vec<(usize, Option<&Door>)> = vec![(from, None)];
        let mut next = 0;
        while let Some(&(room, first)) = reached.get(next) {
            if room == to {
                return first;
            }
            next += 1;
            let doors = self.rooms[room].doors.iter();
            for door in doors.filter(|door| facts.may_pass(door)) {
                if let Some(beyond) = self.room_named(&door.to)
                    && reached.iter().all(|&(known, _)| known != beyond)
                {
                    reached.push((beyond, first.or(Some(door))));
                }
            }
        }
        None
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
