//! What happens over the week, whichever room the student is in.

use super::puzzle::PuzzleKind;

#[derive(Default)]
pub struct Story {
    pub intro: Vec<String>,
    /// Its name, if there is a dog.
    pub dog: Option<String>,
    pub assignments: Vec<Assignment>,
    /// The first whose conditions hold is the one that is reached.
    pub endings: Vec<Ending>,
    pub notes: Vec<Note>,
}

pub struct Assignment {
    pub name: String,
    pub day: i32,
    /// It must be in by the end of this day.
    pub due: i32,
    pub parts: i32,
    pub puzzle: PuzzleKind,
}

pub struct Ending {
    pub name: String,
    /// The least marks and happiness that it takes, in percent.
    pub homework: i32,
    pub dog: i32,
    pub needs: Vec<String>,
    pub say: String,
}

/// What is said on the morning of a day.
pub struct Note {
    pub day: i32,
    pub say: Vec<String>,
}

impl Story {
    pub fn has_dog(&self) -> bool {
        self.dog.is_some()
    }

    /// A story with no homework has no clock.
    pub fn has_clock(&self) -> bool {
        !self.assignments.is_empty()
    }

    /// Whether the last day on which anything is due has gone by.
    pub fn is_over_by(&self, day: i32) -> bool {
        self.has_clock() && self.assignments.iter().all(|work| work.due < day)
    }

    /// The day's notes, and then word of its new homework.
    pub fn morning_news(&self, day: i32) -> Vec<String> {
        let notes = self.notes.iter().filter(|note| note.day == day);
        let mut news: Vec<String> = notes.flat_map(|note| note.say.clone()).collect();
        let set_today = self.assignments.iter().filter(|work| work.day == day);
        let count = set_today.count();
        if count > 0 {
            news.push(format!(
                "New assignments today: {count}. B shows your planner."
            ));
        }
        news
    }
}
