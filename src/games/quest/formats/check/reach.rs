//! Tells of what exploring did not reach, and why.

use std::collections::HashSet;

use super::explore::{Exploration, Stop, explore};
use super::findings::Findings;
use super::flaw::Why;
use super::names::Names;
use super::outline::outline;
use super::{Checker, Flaw};
use crate::games::quest::formats::Problem;
use crate::games::quest::rules::{Action, Condition, Ending, Trigger};

impl Checker<'_> {
    pub(super) fn check_reach(&mut self) {
        let world = &self.loaded.world;
        let outline = outline(world);
        let explored = explore(world, outline.as_ref());
        if explored.stop == Stop::NoStatesLeft {
            return self.report_all_that_was_missed(&explored.findings);
        }
        if let Some(outline) = &outline {
            self.report_all_that_was_missed(outline);
        }
        if explored.stop == Stop::OutOfBudget {
            self.own_up_to_doubts(&explored);
        }
    }

    /// They are what was missed, and is not known to be out of reach.
    fn own_up_to_doubts(&mut self, explored: &Exploration) {
        let first = self.verdict.problems.len();
        self.report_all_that_was_missed(&explored.findings);
        let mut doubts = self.verdict.problems.split_off(first);
        let certain: HashSet<_> = self
            .verdict
            .problems
            .iter()
            .map(Problem::to_string)
            .collect();
        doubts.retain(|doubt| !certain.contains(&doubt.to_string()));
        if let Some(example) = doubts.last() {
            let flaw = Flaw::OutOfBudget {
                states: explored.states,
                left: doubts.len(),
                example: example.brief_place(),
            };
            let file = &self.loaded.files[self.home()];
            self.verdict.is_complete = false;
            self.verdict.notes.push(Problem::new(file, flaw));
        }
    }

    fn report_all_that_was_missed(&mut self, found: &Findings) {
        let world = &self.loaded.world;
        let reasons = Reasons {
            has_clock: world.story.has_clock(),
            names: Names::in_world(self.loaded),
            found,
        };
        // What the player can get to and still cannot do is most likely why the rest is out of reach.
        for is_touched in [true, false] {
            for index in 0..world.rooms.len() {
                self.report_missed_in(index, is_touched, &reasons);
            }
        }
        for (index, ending) in world.story.endings.iter().enumerate() {
            if !found.endings.contains(&index) {
                let flaw = Flaw::UnreachableEnding {
                    ending: &ending.name,
                    why: reasons.for_ending(ending),
                };
                self.report(ending.room, &ending.place, flaw);
            }
        }
    }

    fn report_missed_in(&mut self, index: usize, is_touched: bool, reasons: &Reasons) {
        let room = &self.loaded.world.rooms[index];
        let found = reasons.found;
        if found.reached[index].is_empty() {
            if !is_touched {
                self.report_room(index, Flaw::UnreachableRoom);
            }
            return;
        }
        let is_missed = |action: &&Action| {
            let key = &*action.key;
            !found.done.contains(key) && found.touched.contains(key) == is_touched
        };
        for door in room.doors.iter().map(|door| &door.action).filter(is_missed) {
            let why = reasons.for_action(door);
            self.report(index, &door.spot.place, Flaw::UnreachableDoor { why });
        }
        for action in room.actions.iter().filter(is_missed) {
            let why = reasons.for_action(action);
            self.report(index, &action.spot.place, Flaw::UnreachableAction { why });
        }
    }
}

struct Reasons<'a> {
    has_clock: bool,
    names: Names<'a>,
    found: &'a Findings<'a>,
}

impl Reasons<'_> {
    /// `None` if the player simply cannot get to it.
    fn for_action<'a>(&self, action: &'a Action) -> Option<Why<'a>> {
        let price = action
            .effects
            .takes
            .iter()
            .map(|amount| amount.name.as_str());
        let lacking = self
            .lacking(&action.needs)
            .or_else(|| self.lacking(&action.when));
        let lacking = lacking.or_else(|| self.never_gained(price));
        match (self.found.touched.contains(&*action.key), action.trigger) {
            (true, _) => Some(lacking.unwrap_or_else(|| self.never_allowed(action))),
            (false, Trigger::Choice) => Some(Why::NeverOffered),
            (false, _) => lacking.filter(|why| matches!(why, Why::NothingSets(_))),
        }
    }

    fn never_allowed<'a>(&self, action: &'a Action) -> Why<'a> {
        let mut tests = action.needs.0.iter().chain(&action.when.0);
        let asks_the_time = tests.any(|test| matches!(test.subject(), "hour" | "time"));
        match &action.effects.takes[..] {
            _ if asks_the_time && !self.has_clock => Why::NoClock,
            [price] if action.needs.is_empty() && price.count > 1 => {
                Why::NeverEnough(&price.name, price.count)
            }
            _ => Why::NeverAllowed,
        }
    }

    fn for_ending<'a>(&self, ending: &'a Ending) -> Why<'a> {
        let otherwise = if self.found.can_end {
            Why::NeverFirst
        } else {
            Why::NoEnd
        };
        self.lacking(&ending.needs).unwrap_or(otherwise)
    }

    fn lacking<'a>(&self, condition: &'a Condition) -> Option<Why<'a>> {
        let unsupplied = self.names.never_supplied(condition).map(Why::NothingSets);
        unsupplied.or_else(|| self.never_gained(condition.wanted()))
    }

    fn never_gained<'a>(&self, mut names: impl Iterator<Item = &'a str>) -> Option<Why<'a>> {
        let name = names.find(|name| !self.found.gained.contains(name))?;
        Some(Why::NeverInTime(name))
    }
}
