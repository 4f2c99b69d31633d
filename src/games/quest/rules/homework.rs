//! Sitting at the desk with one part of an assignment.

use serde::{Deserialize, Serialize};

use super::needs::Need;
use super::puzzle::{Answer, HARDEST, Progress, Puzzle};
use super::story::{Assignment, Story};
use super::week::{Difficulty, Week};
use crate::Rng;

pub const MINUTES_FOR_A_MISTAKE: i32 = 10;
pub const MINUTES_FOR_BARKING: i32 = 25;

/// These three are in percent.
const LEAST_ENERGY_TO_STUDY: i32 = 15;
const LEAST_FOOD_TO_STUDY: i32 = 10;
const WEARY: i32 = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub assignment: String,
    pub puzzle: Puzzle,
    /// The dog will bark once the puzzle is half done.
    bark_due: bool,
    pub is_barking: bool,
    pub was_wrong: bool,
    /// Why the latest wrong answer was wrong.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub explanation: String,
}

/// Why the student will not sit down.
#[derive(Debug, thiserror::Error)]
pub enum Excuse {
    #[error("Nothing is due. Enjoy it while it lasts.")]
    NothingDue,
    #[error("The letters swim. You need rest, or coffee.")]
    TooTired,
    #[error("All that you can think about is food.")]
    TooHungry,
}

impl Excuse {
    /// If the student is in no state to study.
    pub fn of(week: &Week) -> Option<Self> {
        if week.needs.level(Need::Energy) < LEAST_ENERGY_TO_STUDY {
            Some(Self::TooTired)
        } else if week.needs.level(Need::Food) < LEAST_FOOD_TO_STUDY {
            Some(Self::TooHungry)
        } else {
            None
        }
    }
}

/// What an answer led to.
pub enum Outcome {
    Going,
    Setback(Setback),
    Solved,
}

#[derive(Clone, Copy)]
pub enum Setback {
    Mistake,
    Barking,
}

impl Setback {
    pub fn minutes(self) -> i32 {
        match self {
            Self::Mistake => MINUTES_FOR_A_MISTAKE,
            Self::Barking => MINUTES_FOR_BARKING,
        }
    }
}

impl Homework {
    /// The next part of the most urgent assignment.
    pub fn begin(week: &Week, story: &Story, rng: &mut Rng) -> Result<Self, Excuse> {
        let work = *week.open_work(story).first().ok_or(Excuse::NothingDue)?;
        if let Some(excuse) = Excuse::of(week) {
            return Err(excuse);
        }
        let mut kinds = work.puzzles.iter().copied().cycle();
        let kind = kinds.nth(week.parts_done(work) as usize);
        Ok(Self {
            assignment: work.name.clone(),
            puzzle: Puzzle::new(kind.unwrap_or_default(), hardness(work, week), rng),
            bark_due: week.dog_is_wanting(story),
            is_barking: false,
            was_wrong: false,
            explanation: String::new(),
        })
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Outcome {
        let progress = self.puzzle.answer(answer);
        self.was_wrong = matches!(progress, Progress::Mistake(_));
        match progress {
            Progress::Mistake(explanation) => {
                self.explanation = explanation;
                Outcome::Setback(Setback::Mistake)
            }
            Progress::Going if self.bark_due && self.puzzle.is_half_done() => self.bark(),
            Progress::Going => Outcome::Going,
            Progress::Solved => Outcome::Solved,
        }
    }

    fn bark(&mut self) -> Outcome {
        self.bark_due = false;
        self.is_barking = true;
        self.explanation.clear();
        self.puzzle.start_again();
        Outcome::Setback(Setback::Barking)
    }
}

/// It goes up by three in every four days, and by one for a weary student or a harder week.
fn hardness(work: &Assignment, week: &Week) -> u8 {
    let for_the_day = (work.day - 1) * 3 / 4;
    let for_the_week = week.difficulty.number() - Difficulty::Normal.number();
    let is_weary = Need::OF_STUDENT
        .iter()
        .any(|&need| week.needs.level(need) < WEARY);
    (for_the_day + for_the_week + i32::from(is_weary)).clamp(0, HARDEST.into()) as u8
}

/// What is said once a part is done.
pub fn news_of(assignment: &str, week: &Week, story: &Story) -> String {
    let open = week.open_work(story);
    match open.iter().find(|work| work.name == assignment) {
        Some(work) => format!("It runs! {assignment} has {} to go.", week.parts_left(work)),
        None => format!("{assignment} is handed in!"),
    }
}
