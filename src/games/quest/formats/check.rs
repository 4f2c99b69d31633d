//! Finds what a player could never reach or use.

use std::collections::{BTreeSet, VecDeque};

use super::letters::undrawable;
use super::{Loaded, Problem};
use crate::files::quote;
use crate::games::quest::rules::{Door, Room, Special, World};
use crate::grid::{Cell, Direction};

/// Every error, slip and fault of design.
pub fn check(loaded: &Loaded) -> Vec<Problem> {
    let (world, mut problems) = (
        &loaded.world,
        [loaded.errors.as_slice(), &loaded.slips].concat(),
    );
    // With a map missing, all that leads to it or from it would seem wrong too.
    if loaded.is_partial {
        return problems;
    }
    let reached = explore(world);
    let flags: BTreeSet<&String> = world
        .rooms
        .iter()
        .flat_map(|room| &room.actions)
        .flat_map(|action| &action.sets)
        .collect();
    let is_never_met = |need: &&String| !need.starts_with("not ") && !flags.contains(need);
    for (index, room) in world.rooms.iter().enumerate() {
        let mut report = |detail: String| problems.push(Problem::new(&loaded.files[index], detail));
        let is_reached = |cell: Cell| room.grid.index(cell).is_some_and(|at| reached[index][at]);
        // A clock takes the title's place.
        if world.story.last_day().is_none() {
            undrawable("the map's title", &room.title)
                .into_iter()
                .for_each(&mut report);
        }
        if let Some((_, spot)) = world
            .start
            .as_ref()
            .filter(|(start, spot)| *start == index && !room.can_walk(spot.cell()))
        {
            report(format!("{}: the start is inside a wall", spot.place));
        }
        for door in &room.doors {
            match (world.room_named(&door.to), &door.arrive) {
                (None, _) if door.to.is_empty() => report(format!(
                    "{}: this door leads nowhere. Give it a `to`",
                    door.spot.place
                )),
                (None, _) => report(format!(
                    "{}: this door leads nowhere: there is no map {}",
                    door.spot.place,
                    quote(&door.to)
                )),
                (Some(to), Some(name))
                    if !world.rooms[to]
                        .doors
                        .iter()
                        .any(|other| other.name.eq_ignore_ascii_case(name)) =>
                {
                    report(format!(
                        "{}: this door leads nowhere: {} has no door {}",
                        door.spot.place,
                        quote(&door.to),
                        quote(name)
                    ));
                }
                _ => {}
            }
        }
        if !reached[index].contains(&true) {
            report("this room is unreachable: no door that the player can reach leads here".into());
            continue;
        }
        for door in room
            .doors
            .iter()
            .filter(|door| !room.cells_of(&door.spot).any(is_reached))
        {
            report(format!("{}: this door is unreachable", door.spot.place));
        }
        let is_in_reach = |cell: Cell| {
            is_reached(cell)
                || !room.can_walk(cell)
                    && Direction::ALL.iter().any(|&way| is_reached(cell.step(way)))
        };
        for action in &room.actions {
            if !room.cells_of(&action.spot).any(is_in_reach) {
                report(format!("{}: this action is unreachable", action.spot.place));
            }
            for need in action.needs.iter().filter(is_never_met) {
                report(format!(
                    "{}: this action is unreachable: nothing sets {}",
                    action.spot.place,
                    quote(need)
                ));
            }
        }
        for cell in idle_action_cells(room).take(10) {
            report(format!(
                "cell {},{}: it has the action flag, but no action object covers it",
                cell.x, cell.y
            ));
        }
    }
    let home = loaded
        .files
        .get(world.entrance().map_or(0, |(room, _)| room));
    let mut report = |detail: String| problems.extend(home.map(|file| Problem::new(file, detail)));
    let has_desk = world
        .rooms
        .iter()
        .flat_map(|room| &room.actions)
        .any(|action| action.special == Some(Special::Homework));
    if !world.story.assignments.is_empty() && !has_desk {
        report("there are assignments, but no action has `do` = homework".into());
    }
    for ending in &world.story.endings {
        for need in ending.needs.iter().filter(is_never_met) {
            report(format!(
                "the ending {} is unreachable: nothing sets {}",
                quote(&ending.name),
                quote(need)
            ));
        }
    }
    problems
}

fn idle_action_cells(room: &Room) -> impl Iterator<Item = Cell> {
    room.grid.cells().filter(|&cell| {
        room.flags_at(cell).action && !room.actions.iter().any(|action| action.spot.covers(cell))
    })
}

/// For each room, which of its cells can be walked to from the start.
fn explore(world: &World) -> Vec<Vec<bool>> {
    let mut reached: Vec<Vec<bool>> = world
        .rooms
        .iter()
        .map(|room| vec![false; room.grid.area()])
        .collect();
    let mut entrances = Vec::from_iter(world.entrance());
    while let Some((index, cell)) = entrances.pop() {
        let doors = flood(&world.rooms[index], cell, &mut reached[index]);
        entrances.extend(
            doors
                .into_iter()
                .filter_map(|door| world.arrival(index, door)),
        );
    }
    reached
}

/// Marks the cells that can be walked to from `start`, and returns the doors on those that are newly marked.
fn flood<'a>(room: &'a Room, start: Cell, reached: &mut [bool]) -> Vec<&'a Door> {
    let mut doors = BTreeSet::new();
    let mut waiting = VecDeque::from([start]);
    while let Some(cell) = waiting.pop_front() {
        let Some(at) = room
            .grid
            .index(cell)
            .filter(|&at| room.flags[at].walk && !reached[at])
        else {
            continue;
        };
        reached[at] = true;
        waiting.extend(Direction::ALL.map(|way| cell.step(way)));
        doors.extend(room.doors.iter().position(|door| door.spot.covers(cell)));
    }
    doors.into_iter().map(|door| &room.doors[door]).collect()
}
