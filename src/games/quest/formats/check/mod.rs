//! Finds what a player could never reach or use, and what does nothing.

mod explore;
mod findings;
mod flaw;
mod layout;
mod names;
mod outline;
mod reach;
mod survey;

use self::flaw::Flaw;
use super::{Loaded, Problem};

pub struct Verdict {
    /// Every error, slip and fault of design.
    pub problems: Vec<Problem>,
    pub notes: Vec<Problem>,
    /// If not, a note says what exploring had not reached when it had to stop.
    pub is_complete: bool,
}

pub fn check(loaded: &Loaded) -> Verdict {
    let mut checker = Checker {
        loaded,
        verdict: Verdict {
            problems: [loaded.errors.as_slice(), &loaded.slips].concat(),
            notes: loaded.notes.clone(),
            is_complete: true,
        },
    };
    // With a map missing, all that leads to it or from it would seem wrong too.
    if !loaded.is_partial && !loaded.files.is_empty() {
        checker.check_layout();
        checker.check_names();
        checker.check_reach();
    }
    checker.verdict
}

struct Checker<'a> {
    loaded: &'a Loaded,
    verdict: Verdict,
}

impl Checker<'_> {
    fn report(&mut self, room: usize, place: &str, flaw: Flaw) {
        let file = &self.loaded.files[room];
        self.verdict.problems.push(Problem::at(file, place, flaw));
    }

    fn report_room(&mut self, room: usize, flaw: impl std::fmt::Display) {
        let file = &self.loaded.files[room];
        self.verdict.problems.push(Problem::new(file, flaw));
    }

    /// The story is in no one map, so the one that it begins in is named.
    fn home(&self) -> usize {
        let start = self.loaded.world.start.as_ref();
        start.map_or(0, |&(room, _)| room)
    }
}
