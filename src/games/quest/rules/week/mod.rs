//! How the player is getting on. It refers to the world only by names, so that it survives edits.

mod clock;
mod marks;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::clock::MORNING;
pub use self::clock::Report;
use self::marks::Happiness;
pub use self::marks::Marks;
use super::action::{Action, NOT};
use super::dog::Dog;
use super::needs::{Meters, Need, WANTING};
use super::room::Room;
use super::story::{Assignment, Story};
use super::walk::Walker;
use super::world::World;
use crate::grid::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    pub day: i32,
    pub minute: i32,
    pub room: String,
    pub student: Walker,
    pub dog: Dog,
    /// Each with the name of its room.
    pub messes: Vec<(String, Cell)>,
    /// How many parts of each assignment are done.
    done: BTreeMap<String, i32>,
    flags: BTreeSet<String>,
    done_today: BTreeSet<String>,
    pub needs: Meters,
    /// In minutes.
    neglected_for: i32,
    happiness: Happiness,
    parts_today: i32,
    bonus: i32,
}

impl Week {
    pub fn new(world: &World) -> Option<Self> {
        let (index, cell) = world.entrance()?;
        let room = &world.rooms[index];
        Some(Self {
            day: 1,
            minute: MORNING,
            room: room.name.clone(),
            student: Walker::new(room, cell),
            dog: Dog::arriving(room, cell),
            messes: Vec::new(),
            done: BTreeMap::new(),
            flags: BTreeSet::new(),
            done_today: BTreeSet::new(),
            needs: Meters::at_start(),
            neglected_for: 0,
            happiness: Happiness::default(),
            parts_today: 0,
            bonus: 0,
        })
    }

    pub fn enter(&mut self, room: &Room, cell: Cell) {
        self.room.clone_from(&room.name);
        self.student = Walker::new(room, cell);
        self.dog = Dog::arriving(room, cell);
    }

    /// After an edit, moves whoever is now in a wall or in a room that is gone. Returns the room.
    pub fn fit_into(&mut self, world: &World) -> usize {
        let same_room = world.room_named(&self.room);
        let nearby = same_room.and_then(|index| {
            let stood = self.student.cell(&world.rooms[index]);
            world.floor_nearest(index, stood)
        });
        let (index, cell) = nearby.or_else(|| world.entrance()).unwrap_or_default();
        let room = &world.rooms[index];
        if same_room != Some(index) || !self.student.fits(room) {
            self.enter(room, cell);
        } else if !self.dog.fits(room) {
            self.dog = Dog::arriving(room, cell);
        }
        self.forget_messes_out_of_reach(world);
        index
    }

    fn forget_messes_out_of_reach(&mut self, world: &World) {
        self.messes.retain(|(name, cell)| {
            let room = world.room_named(name);
            room.is_some_and(|index| world.rooms[index].can_walk(*cell))
        });
    }

    /// Its index in `messes`.
    pub fn mess_at(&self, room: &Room, cell: Cell) -> Option<usize> {
        let is_it = |(name, mess): &(String, Cell)| *name == room.name && *mess == cell;
        self.messes.iter().position(is_it)
    }

    pub fn dog_is_wanting(&self, story: &Story) -> bool {
        story.has_dog() && self.needs.dogs_lowest_level() < WANTING
    }

    fn meets(&self, conditions: &[String]) -> bool {
        conditions
            .iter()
            .all(|condition| match condition.strip_prefix(NOT) {
                Some(flag) => !self.flags.contains(flag.trim()),
                None => self.flags.contains(condition),
            })
    }

    pub fn can_do(&self, action: &Action) -> bool {
        let is_used_up = action.daily && self.done_today.contains(&action.name);
        self.meets(&action.needs) && !is_used_up
    }

    pub fn perform(&mut self, action: &Action, room: &Room, story: &Story) {
        self.pass(action.minutes, room, story);
        for (need, percent) in Need::ALL.into_iter().zip(action.changes) {
            self.needs.change(need, percent);
        }
        self.flags.extend(action.sets.iter().cloned());
        self.done_today.insert(action.name.clone());
        self.bonus = self.bonus.saturating_add(action.score);
    }

    pub fn parts_done(&self, work: &Assignment) -> i32 {
        let done = self.done.get(&work.name).copied().unwrap_or(0);
        // An edit may have shortened it.
        done.min(work.parts)
    }

    pub fn parts_left(&self, work: &Assignment) -> i32 {
        work.parts - self.parts_done(work)
    }

    /// The homework that has been set and can still be handed in, the most urgent first.
    pub fn open_work<'a>(&self, story: &'a Story) -> Vec<&'a Assignment> {
        let is_open = |work: &&Assignment| {
            (work.day..=work.due).contains(&self.day) && self.parts_left(work) > 0
        };
        let mut open: Vec<_> = story.assignments.iter().filter(is_open).collect();
        open.sort_by_key(|work| work.due);
        open
    }

    pub fn finish_part(&mut self, assignment: &str) {
        *self.done.entry(assignment.to_owned()).or_default() += 1;
        self.parts_today += 1;
    }
}
