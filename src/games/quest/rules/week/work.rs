//! The assignments, and how far they have got.

use super::{Remark, Week};
use crate::games::quest::rules::{Amount, Assignment, Story};

impl Week {
    /// The assignments that are part of this week.
    pub fn all_work<'a>(&self, story: &'a Story) -> impl Iterator<Item = &'a Assignment> {
        let is_set = move |work: &&Assignment| self.facts(story).may_hold(&work.when);
        story.assignments.iter().filter(is_set)
    }

    /// The homework that has been set and can still be handed in, the most urgent first.
    pub fn open_work<'a>(&self, story: &'a Story) -> Vec<&'a Assignment> {
        let is_open = |work: &&Assignment| {
            (work.day..=self.due_day(work)).contains(&self.day) && self.parts_left(work) > 0
        };
        let mut open: Vec<_> = self.all_work(story).filter(is_open).collect();
        open.sort_by_key(|work| self.due_day(work));
        open
    }

    pub fn work_due_today<'a>(&self, story: &'a Story) -> Vec<&'a Assignment> {
        let mut open = self.open_work(story);
        open.retain(|work| self.due_day(work) == self.day);
        open
    }

    pub fn due_day(&self, work: &Assignment) -> i32 {
        work.due + self.postponed.get(&work.name).copied().unwrap_or(0)
    }

    pub fn parts_done(&self, work: &Assignment) -> i32 {
        let done = self.done.get(&work.name).copied().unwrap_or(0);
        // An edit may have shortened it.
        done.min(work.parts)
    }

    pub fn parts_left(&self, work: &Assignment) -> i32 {
        work.parts - self.parts_done(work)
    }

    pub fn finish_part(&mut self, assignment: &str, story: &Story) {
        *self.done.entry(assignment.to_owned()).or_default() += 1;
        self.parts_today += 1;
        let is_whole = |work: &Assignment| work.name == assignment && self.parts_left(work) == 0;
        if story.assignments.iter().any(is_whole) {
            self.today.handed_in.push(assignment.to_owned());
        }
    }

    /// A deadline stays between the day that the work is set and the last of the story.
    pub(super) fn postpone(&mut self, Amount { name, count }: &Amount, story: &Story) {
        let Some((work, last_day)) = story.assignment(name).zip(story.last_day()) else {
            return;
        };
        let due = (self.due_day(work) + count).min(last_day).max(work.day);
        self.postponed.insert(work.name.clone(), due - work.due);
    }

    pub(super) fn remark_on_work_handed_in(&self) -> Option<Remark> {
        let text = match &self.today.handed_in[..] {
            [] => return None,
            [only] => format!("You handed in {only}."),
            several => format!("You handed in {} assignments.", several.len()),
        };
        Some(Remark::good(text))
    }
}
