//! What holds over the whole week, whichever room the student is in.

use std::collections::BTreeMap;

use super::condition::Condition;
use super::puzzle::PuzzleKind;
use crate::Rng;

#[derive(Default)]
pub struct Story {
    pub intro: Vec<String>,
    /// Its name, if there is a dog.
    pub dog: Option<String>,
    /// How long a story lasts that has a clock of its own.
    pub days: Option<i32>,
    pub assignments: Vec<Assignment>,
    /// The first whose conditions hold is the one that is reached.
    pub endings: Vec<Ending>,
    pub notes: Vec<Note>,
    /// These two are by their names in lower case.
    pub items: BTreeMap<String, Item>,
    pub dice: BTreeMap<String, Dice>,
    pub meters: Vec<Meter>,
    /// The most pressing first.
    pub hints: Vec<Hint>,
}

#[derive(Default)]
pub struct Assignment {
    pub name: String,
    pub id: String,
    pub when: Condition,
    pub day: i32,
    /// It must be in by the end of this day, unless it is postponed.
    pub due: i32,
    pub parts: i32,
    /// Each part is of the next kind.
    pub puzzles: Vec<PuzzleKind>,
}

#[derive(Default)]
pub struct Ending {
    pub name: String,
    /// Where its object is, for messages.
    pub room: usize,
    pub place: String,
    /// The least marks and happiness that it takes, in percent.
    pub homework: i32,
    pub dog: i32,
    pub needs: Condition,
    pub say: String,
    pub sound: Option<String>,
}

/// What is said on the morning of a day.
#[derive(Default)]
pub struct Note {
    pub day: i32,
    pub when: Condition,
    pub say: Vec<String>,
}

pub struct Item {
    pub name: String,
    pub about: String,
}

/// From 0 to 100.
pub struct Meter {
    pub name: String,
    pub id: String,
    pub start: i32,
    pub per_hour: i32,
}

pub struct Dice {
    pub id: String,
    pub sides: i32,
    /// It is thrown each morning, and not just once a week.
    pub daily: bool,
}

/// Something to be seen to, for as long as its condition holds.
pub struct Hint {
    pub when: Condition,
    pub say: String,
    /// The name of the object to go to.
    pub at: Option<String>,
    /// It comes before meters and homework.
    pub is_urgent: bool,
    /// For the report of a night on which it still holds.
    pub lost: Option<String>,
}

impl Dice {
    /// Seed 0 is the week of a save from before there were dice. It throws 0, so that nothing new happens in it.
    pub fn roll(&self, seed: u32, day: i32) -> i32 {
        if seed == 0 {
            return 0;
        }
        let throw = if self.daily { day as u32 } else { 0 };
        let occasion = crc32fast::hash(self.id.as_bytes()).wrapping_add(throw);
        let mut rng = Rng::new(u64::from(seed) << u32::BITS | u64::from(occasion));
        1 + rng.below(self.sides as u32) as i32
    }
}

impl Story {
    pub fn has_dog(&self) -> bool {
        self.dog.is_some()
    }

    pub fn has_homework(&self) -> bool {
        !self.assignments.is_empty()
    }

    pub fn has_clock(&self) -> bool {
        self.days.is_some() || self.has_homework()
    }

    /// Whether the dog's meters run down.
    pub fn has_dog_to_keep(&self) -> bool {
        self.has_dog() && self.has_clock()
    }

    /// Unless the story says, it is the last on which anything is due. `None` if there is no clock.
    pub fn last_day(&self) -> Option<i32> {
        let last_due = || self.assignments.iter().map(|work| work.due).max();
        self.days.or_else(last_due)
    }

    pub fn is_over_by(&self, day: i32) -> bool {
        self.last_day().is_some_and(|last| last < day)
    }

    pub fn meter(&self, id: &str) -> Option<&Meter> {
        self.meters.iter().find(|meter| meter.id == id)
    }

    pub fn assignment(&self, id: &str) -> Option<&Assignment> {
        self.assignments.iter().find(|work| work.id == id)
    }
}
