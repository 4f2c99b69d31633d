//! Finds what a player could never reach or use.

use std::collections::BTreeSet;
use std::path::Path;

use super::explore::explore;
use super::slip::undrawable;
use super::{Loaded, Problem};
use crate::files::quote;
use crate::games::quest::rules::{Action, Door, Room, Special, Spot, World, is_negated};
use crate::grid::{Cell, Direction};

const MOST_IDLE_CELLS_NAMED: usize = 10;

/// A fault of design.
#[derive(Debug, thiserror::Error)]
enum Flaw<'a> {
    #[error("the start is inside a wall")]
    StartInWall,
    #[error("this door leads nowhere. Give it a `to`")]
    DoorWithoutTarget,
    #[error("this door leads nowhere: there is no map {}", quote(map))]
    NoSuchMap { map: &'a str },
    #[error("this door leads nowhere: {} has no door {}", quote(map), quote(door))]
    NoSuchDoor { map: &'a str, door: &'a str },
    #[error("this room is unreachable: no door that the player can reach leads here")]
    UnreachableRoom,
    #[error("this door is unreachable")]
    UnreachableDoor,
    #[error("this action is unreachable")]
    UnreachableAction,
    #[error("this action is unreachable: nothing sets {}", quote(flag))]
    ActionNeverAllowed { flag: &'a str },
    #[error("it has the action flag, but no action object covers it")]
    IdleCell,
    #[error("there are assignments, but no action has `do` = homework")]
    NoDesk,
    #[error(
        "the ending {} is unreachable: nothing sets {}",
        quote(ending),
        quote(flag)
    )]
    EndingNeverAllowed { ending: &'a str, flag: &'a str },
}

/// Every error, slip and fault of design.
pub fn check(loaded: &Loaded) -> Vec<Problem> {
    let mut problems = [loaded.errors.as_slice(), &loaded.slips].concat();
    // With a map missing, all that leads to it or from it would seem wrong too.
    if loaded.is_partial {
        return problems;
    }
    let world = &loaded.world;
    let flags = all_actions(world).flat_map(|action| &action.sets).collect();
    for (index, reached) in explore(world).iter().enumerate() {
        let mut room = RoomCheck {
            world,
            flags: &flags,
            index,
            room: &world.rooms[index],
            file: &loaded.files[index],
            reached,
            problems: &mut problems,
        };
        room.run();
    }
    // The story is in no one map, so the one that it begins in is named.
    let home = world.entrance().map_or(0, |(room, _)| room);
    if let Some(file) = loaded.files.get(home) {
        for flaw in flaws_in_story(world, &flags) {
            problems.push(Problem::new(file, flaw));
        }
    }
    problems
}

/// The flags that some action sets.
type SetFlags<'a> = BTreeSet<&'a String>;

fn all_actions(world: &World) -> impl Iterator<Item = &Action> {
    world.rooms.iter().flat_map(|room| &room.actions)
}

fn is_never_met(condition: &String, flags: &SetFlags) -> bool {
    !is_negated(condition) && !flags.contains(condition)
}

fn flaws_in_story<'a>(world: &'a World, flags: &SetFlags) -> Vec<Flaw<'a>> {
    let mut flaws = Vec::new();
    let has_desk = all_actions(world).any(|action| action.special == Some(Special::Homework));
    if !world.story.assignments.is_empty() && !has_desk {
        flaws.push(Flaw::NoDesk);
    }
    for ending in &world.story.endings {
        for flag in ending.needs.iter().filter(|need| is_never_met(need, flags)) {
            let ending = &ending.name;
            flaws.push(Flaw::EndingNeverAllowed { ending, flag });
        }
    }
    flaws
}

struct RoomCheck<'a> {
    world: &'a World,
    flags: &'a SetFlags<'a>,
    index: usize,
    room: &'a Room,
    file: &'a Path,
    /// For each cell, whether it can be walked to from the start.
    reached: &'a [bool],
    problems: &'a mut Vec<Problem>,
}

impl RoomCheck<'_> {
    fn run(&mut self) {
        self.check_title();
        self.check_start();
        self.check_where_doors_lead();
        if !self.reached.contains(&true) {
            return self
                .problems
                .push(Problem::new(self.file, Flaw::UnreachableRoom));
        }
        self.check_doors_are_reached();
        self.check_actions();
        self.check_action_flags();
    }

    fn report(&mut self, spot: &Spot, flaw: Flaw) {
        self.problems
            .push(Problem::at(self.file, &spot.place, flaw));
    }

    fn check_title(&mut self) {
        // A clock takes the title's place.
        if !self.world.story.has_clock()
            && let Some(slip) = undrawable("the map's title", &self.room.title)
        {
            self.problems.push(Problem::new(self.file, slip));
        }
    }

    fn check_start(&mut self) {
        if let Some((room, spot)) = &self.world.start
            && *room == self.index
            && !self.room.can_walk(spot.cell())
        {
            self.report(spot, Flaw::StartInWall);
        }
    }

    fn check_where_doors_lead(&mut self) {
        for door in &self.room.doors {
            if let Some(flaw) = dead_end(door, self.world) {
                self.report(&door.spot, flaw);
            }
        }
    }

    fn check_doors_are_reached(&mut self) {
        for door in &self.room.doors {
            let mut cells = self.room.cells_of(&door.spot);
            if !cells.any(|cell| self.is_reached(cell)) {
                self.report(&door.spot, Flaw::UnreachableDoor);
            }
        }
    }

    fn check_actions(&mut self) {
        for action in &self.room.actions {
            let mut cells = self.room.cells_of(&action.spot);
            if !cells.any(|cell| self.can_be_used(cell)) {
                self.report(&action.spot, Flaw::UnreachableAction);
            }
            for flag in &action.needs {
                if is_never_met(flag, self.flags) {
                    self.report(&action.spot, Flaw::ActionNeverAllowed { flag });
                }
            }
        }
    }

    fn check_action_flags(&mut self) {
        let room = self.room;
        let has_action = |cell| room.actions.iter().any(|action| action.spot.covers(cell));
        let is_idle = |&cell: &Cell| room.flags_at(cell).action && !has_action(cell);
        let idle = room.grid.cells().filter(is_idle);
        for Cell { x, y } in idle.take(MOST_IDLE_CELLS_NAMED) {
            let place = format!("cell {x},{y}");
            self.problems
                .push(Problem::at(self.file, place, Flaw::IdleCell));
        }
    }

    fn is_reached(&self, cell: Cell) -> bool {
        let index = self.room.grid.index(cell);
        index.is_some_and(|index| self.reached[index])
    }

    /// Floor is used by standing on it, and furniture from beside it.
    fn can_be_used(&self, cell: Cell) -> bool {
        if self.room.can_walk(cell) {
            self.is_reached(cell)
        } else {
            Direction::ALL
                .iter()
                .any(|&way| self.is_reached(cell.step(way)))
        }
    }
}

fn dead_end<'a>(door: &'a Door, world: &World) -> Option<Flaw<'a>> {
    let map = door.to.as_str();
    let room = match world.room_named(map) {
        Some(index) => &world.rooms[index],
        None if map.is_empty() => return Some(Flaw::DoorWithoutTarget),
        None => return Some(Flaw::NoSuchMap { map }),
    };
    let door = door.arrive.as_deref()?;
    room.door_named(door)
        .is_none()
        .then_some(Flaw::NoSuchDoor { map, door })
}
