//! Where a player could walk.

use std::collections::{BTreeSet, VecDeque};

use crate::games::quest::rules::{Door, Room, World};
use crate::grid::{Cell, Direction};

/// For each room, which of its cells can be walked to from the start.
pub fn explore(world: &World) -> Vec<Vec<bool>> {
    let unexplored = |room: &Room| vec![false; room.grid.area()];
    let mut reached: Vec<Vec<bool>> = world.rooms.iter().map(unexplored).collect();
    let mut entrances = Vec::from_iter(world.entrance());
    while let Some((index, cell)) = entrances.pop() {
        for door in flood(&world.rooms[index], cell, &mut reached[index]) {
            entrances.extend(world.arrival(index, door));
        }
    }
    reached
}

/// Marks the cells that can be walked to from `start`, and returns the doors on those that are newly marked.
fn flood<'a>(room: &'a Room, start: Cell, reached: &mut [bool]) -> Vec<&'a Door> {
    let mut doors = BTreeSet::new();
    let mut waiting = VecDeque::from([start]);
    while let Some(cell) = waiting.pop_front() {
        if let Some(index) = room.grid.index(cell)
            && room.flags[index].walk
            && !reached[index]
        {
            reached[index] = true;
            waiting.extend(Direction::ALL.map(|way| cell.step(way)));
            doors.extend(room.doors.iter().position(|door| door.spot.covers(cell)));
        }
    }
    doors.into_iter().map(|door| &room.doors[door]).collect()
}
