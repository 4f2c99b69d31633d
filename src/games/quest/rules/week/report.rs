//! What the night's report says of a day.

use serde::{Deserialize, Serialize};

use super::Week;
use crate::games::quest::rules::homework::{Excuse, Setback};
use crate::games::quest::rules::{Need, Story};

const MOST_REMARKS_OF_A_WORLD: usize = 12;
/// A day's happiness, in percent.
const HAPPY: i32 = 60;
/// Fewer minutes lost at the desk are not why work was missed.
const MINUTES_WORTH_BLAMING: i32 = 40;

/// How a day went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub day: i32,
    pub parts: i32,
    pub missed: i32,
    pub dog: i32,
    pub messes: usize,
    pub stayed_up: bool,
    pub was_woken: bool,
    /// The good ones first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub is_good: bool,
    pub text: String,
}

impl Remark {
    pub fn good(text: impl Into<String>) -> Self {
        Self {
            is_good: true,
            text: text.into(),
        }
    }

    pub fn bad(text: impl Into<String>) -> Self {
        Self {
            is_good: false,
            text: text.into(),
        }
    }
}

/// What today has brought so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diary {
    pub handed_in: Vec<String>,
    remarks: Vec<Remark>,
    minutes_of_mistakes: i32,
    minutes_of_barking: i32,
    /// For each of [`Need::ALL`], the minutes for which it was the dog's worst.
    minutes_as_worst: [i32; Need::ALL.len()],
}

impl Diary {
    pub fn add(&mut self, remark: Remark) {
        if self.remarks.len() < MOST_REMARKS_OF_A_WORLD && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    pub fn suffer(&mut self, setback: Setback) {
        match setback {
            Setback::Mistake => self.minutes_of_mistakes += setback.minutes(),
            Setback::Barking => self.minutes_of_barking += setback.minutes(),
        }
    }

    pub fn count_minute(&mut self, dogs_worst: Need) {
        self.minutes_as_worst[dogs_worst as usize] += 1;
    }

    fn dogs_main_want(&self) -> Need {
        let needs = Need::OF_DOG.into_iter();
        let worst = needs.max_by_key(|&need| self.minutes_as_worst[need as usize]);
        worst.unwrap_or(Need::DogFood)
    }
}

impl Week {
    /// On homework, and on what the world itself has to say. Call it at bedtime.
    pub(super) fn remarks_on_the_day(&self, story: &Story) -> Vec<Remark> {
        let mut remarks = Vec::from_iter(self.remark_on_work_handed_in());
        for work in self.work_due_today(story) {
            let name = &work.name;
            let left = self.parts_left(work);
            let parts = if left == 1 { "part" } else { "parts" };
            let why = self.why_work_was_missed();
            remarks.push(Remark::bad(format!(
                "{left} {parts} of {name} lost: {why}."
            )));
        }
        remarks.extend_from_slice(&self.today.remarks);
        let undone = self.open_hints(story).into_iter();
        let losses = undone.filter_map(|hint| hint.lost.as_ref());
        remarks.extend(losses.take(MOST_REMARKS_OF_A_WORLD).map(Remark::bad));
        remarks
    }

    fn why_work_was_missed(&self) -> String {
        let barking = self.today.minutes_of_barking;
        let mistakes = self.today.minutes_of_mistakes;
        match Excuse::of(self) {
            Some(Excuse::TooTired) => "you were too tired".into(),
            Some(Excuse::TooHungry) => "you were too hungry".into(),
            _ if barking.max(mistakes) < MINUTES_WORTH_BLAMING && self.is_midnight() => {
                "midnight came first".into()
            }
            _ if barking.max(mistakes) < MINUTES_WORTH_BLAMING => "you went to bed".into(),
            _ if barking > mistakes => format!("barking took {barking} minutes"),
            _ => format!("bugs took {mistakes} minutes"),
        }
    }

    pub(super) fn remarks_on_the_night(&self, report: &Report, story: &Story) -> Vec<Remark> {
        let mut remarks = Vec::new();
        if let Some(dog) = story.dog.as_ref().filter(|_| story.has_clock()) {
            let want = self.today.dogs_main_want().want();
            remarks.push(match report.dog {
                HAPPY.. => Remark::good(format!("{dog} had a happy day.")),
                _ => Remark::bad(format!("{dog} was glum, mostly for want of {want}.")),
            });
            if report.messes > 0 {
                let text = format!("Messes upset {dog}, and {} still lay there.", report.messes);
                remarks.push(Remark::bad(text));
            }
            if report.was_woken {
                let want = self.needs.dogs_worst_need().want();
                let text = format!("{dog} whines for {want}, and you lose sleep.");
                remarks.push(Remark::bad(text));
            }
        }
        if report.stayed_up && story.has_homework() {
            remarks.push(Remark::bad("Up until midnight, you sleep badly."));
        }
        remarks
    }
}
