//! How the week is judged.

use serde::{Deserialize, Serialize};

use super::Week;
use crate::games::quest::rules::{Ending, Story};

const POINTS_A_PERCENT_OF_HOMEWORK: i32 = 6;
const POINTS_A_PERCENT_OF_HAPPINESS: i32 = 4;

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks {
    /// The share of all the homework that is done.
    pub homework: i32,
    /// The dog's mean happiness.
    pub dog: i32,
}

/// A sum, and the number of its terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Mean(i32, i32);

impl Mean {
    fn add(&mut self, term: i32) {
        let Self(sum, count) = self;
        *sum += term;
        *count += 1;
    }

    fn value(self) -> i32 {
        let Self(sum, count) = self;
        sum / count.max(1)
    }
}

/// The dog's happiness over the minutes of today, and of the week.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Happiness(Mean, Mean);

impl Happiness {
    pub fn add_minute(&mut self, percent: i32) {
        let Self(today, week) = self;
        today.add(percent);
        week.add(percent);
    }

    /// Returns the day's mean.
    pub fn end_day(&mut self) -> i32 {
        let Self(today, _) = self;
        std::mem::take(today).value()
    }

    fn over_the_week(&self) -> i32 {
        let Self(_, week) = self;
        week.value()
    }
}

impl Week {
    pub fn marks(&self, story: &Story) -> Marks {
        let all = || self.all_work(story);
        let done: i32 = all().map(|work| self.parts_done(work)).sum();
        let parts: i32 = all().map(|work| work.parts).sum();
        Marks {
            homework: 100 * done / parts.max(1),
            dog: self.happiness.over_the_week(),
        }
    }

    pub fn score(&self, story: &Story) -> i32 {
        let marks = self.marks(story);
        let for_homework = POINTS_A_PERCENT_OF_HOMEWORK * marks.homework;
        let for_dog = POINTS_A_PERCENT_OF_HAPPINESS * marks.dog;
        let for_marks = (for_homework + for_dog) * self.difficulty.percent() / 100;
        self.bonus.saturating_add(for_marks)
    }

    pub fn ending<'a>(&self, story: &'a Story) -> Option<&'a Ending> {
        let marks = self.marks(story);
        story.endings.iter().find(|ending| {
            marks.homework >= ending.homework
                && marks.dog >= ending.dog
                && self.facts(story).may_hold(&ending.needs)
        })
    }
}
