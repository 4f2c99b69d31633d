//! How the player is getting on. It refers to the world only by names, so that it survives edits.

mod clock;
mod marks;
mod report;
mod work;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::clock::{MIDNIGHT, MORNING};
use self::marks::Happiness;
pub use self::marks::Marks;
use self::report::Diary;
pub use self::report::{Remark, Report};
use super::action::Action;
use super::dog::Dog;
use super::facts::Facts;
use super::floor::Floor;
use super::memory::Memory;
use super::needs::{Meters, Need, WANTING};
use super::room::Room;
use super::story::{Hint, Story};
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
    #[serde(flatten)]
    pub memory: Memory,
    /// The names of actions, and the keys of timed events.
    done_today: BTreeSet<String>,
    pub needs: Meters,
    /// In minutes.
    neglected_for: i32,
    happiness: Happiness,
    parts_today: i32,
    bonus: i32,
    /// It decides the dice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seed: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub difficulty: Difficulty,
    /// By how many days each assignment's deadline has moved.
    #[serde(default, skip_serializing_if = "is_default")]
    postponed: BTreeMap<String, i32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub today: Diary,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Gentle,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Normal, Self::Hard];

    /// What a condition calls it.
    pub fn number(self) -> i32 {
        self as i32 + 1
    }

    /// Of the usual score, and of the usual rate at which the built-in meters run down.
    pub fn percent(self) -> i32 {
        match self {
            Self::Gentle => 70,
            Self::Normal => 100,
            Self::Hard => 115,
        }
    }
}

impl Week {
    /// `None` if the world has nowhere to stand.
    pub fn new(world: &World, seed: u32, difficulty: Difficulty) -> Option<Self> {
        let nowhere = Floor::default();
        let corner = Cell::default();
        let mut week = Self {
            day: 1,
            minute: MORNING,
            room: String::new(),
            student: Walker::new(&nowhere, corner),
            dog: Dog::arriving(&nowhere, corner),
            messes: Vec::new(),
            done: BTreeMap::new(),
            memory: Memory::default(),
            done_today: BTreeSet::new(),
            needs: Meters::at_start(),
            neglected_for: 0,
            happiness: Happiness::default(),
            parts_today: 0,
            bonus: 0,
            seed,
            difficulty,
            postponed: BTreeMap::new(),
            today: Diary::default(),
        };
        week.go_to_entrance(world)?;
        Some(week)
    }

    pub fn facts<'a>(&'a self, story: &'a Story) -> Facts<'a> {
        Facts {
            story,
            memory: &self.memory,
            week: Some(self),
            doubts: None,
        }
    }

    fn go_to_entrance(&mut self, world: &World) -> Option<()> {
        let facts = self.facts(&world.story);
        let (index, cell) = world.entrance(facts)?;
        let room = &world.rooms[index];
        self.enter(room, &Floor::of(room, facts), cell);
        Some(())
    }

    pub fn enter(&mut self, room: &Room, floor: &Floor, cell: Cell) {
        self.room.clone_from(&room.name);
        self.student = Walker::new(floor, cell);
        self.dog = Dog::arriving(floor, cell);
    }

    /// Moves the student and the dog out of anything that has appeared where they stand.
    pub fn make_room(&mut self, floor: &Floor) {
        if !self.student.fits(floor)
            && let Some(clear) = floor.clear_nearest(self.student.cell(floor))
        {
            self.student = Walker::new(floor, clear);
        }
        if !self.dog.fits(floor) {
            self.dog.step_aside(floor, self.student.cell(floor));
        }
    }

    pub fn forget_messes_out_of_reach(&mut self, world: &World) {
        let mut messes = std::mem::take(&mut self.messes);
        let facts = self.facts(&world.story);
        messes.retain(|(name, cell)| {
            let room = world.room_named(name);
            room.is_some_and(|index| Floor::of(&world.rooms[index], facts).can_walk(*cell))
        });
        self.messes = messes;
    }

    /// The index in `messes` of one in the student's room.
    pub fn mess_at(&self, cell: Cell) -> Option<usize> {
        let is_it = |(room, mess): &(String, Cell)| *room == self.room && *mess == cell;
        self.messes.iter().position(is_it)
    }

    pub fn dog_is_wanting(&self, story: &Story) -> bool {
        story.has_dog() && self.needs.dogs_lowest_level() < WANTING
    }

    pub fn has_done_today(&self, name: &str) -> bool {
        self.done_today.contains(name)
    }

    pub fn note_done_today(&mut self, name: &str) {
        self.done_today.insert(name.to_owned());
    }

    pub fn apply(&mut self, action: &Action, story: &Story) {
        for (need, percent) in Need::ALL.into_iter().zip(action.changes) {
            self.needs.change(need, percent);
        }
        self.memory.apply(action, story);
        for postponement in &action.effects.postpones {
            self.postpone(postponement, story);
        }
        for remark in &action.effects.remarks {
            self.today.add(remark.clone());
        }
        self.note_done_today(&action.name);
        self.bonus = self.bonus.saturating_add(action.score);
    }

    pub fn open_hints<'a>(&self, story: &'a Story) -> Vec<&'a Hint> {
        let is_open = |hint: &&Hint| self.facts(story).may_hold(&hint.when);
        story.hints.iter().filter(is_open).collect()
    }

    /// The day's notes, and then word of its new homework.
    pub fn morning_news(&self, story: &Story) -> Vec<String> {
        let mut news = Vec::new();
        for note in &story.notes {
            if note.day == self.day && self.facts(story).may_hold(&note.when) {
                news.extend_from_slice(&note.say);
            }
        }
        let set_today = self.all_work(story).filter(|work| work.day == self.day);
        let count = set_today.count();
        if count > 0 {
            news.push(format!(
                "You have {count} more to hand in. B shows your planner."
            ));
        }
        news
    }
}
