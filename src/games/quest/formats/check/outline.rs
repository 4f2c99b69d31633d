//! The most that a player could reach, if whatever can be gained were held or lacked just as suited them.
//!
//! This takes one walk over the world for each link in its longest chain of puzzles, however many states there are.
//! What lies outside the outline is out of reach for certain.

use std::collections::BTreeSet;

use super::explore::budget_for;
use super::findings::Findings;
use super::survey::{Deed, Place, Survey};
use crate::games::quest::rules::{Action, Doubts, Facts, Memory, Special, World};

/// In the units of the budget.
const WORK_OF_A_DEED: usize = 100;

struct Outline<'a> {
    world: &'a World,
    findings: Findings<'a>,
    doubts: Doubts<'a>,
    /// Where the player starts, and wherever a deed may put them.
    entrances: BTreeSet<Place>,
}

/// `None` if even this is over the budget.
pub fn outline(world: &World) -> Option<Findings<'_>> {
    let at_first = Memory::default();
    let mut outline = Outline {
        world,
        findings: Findings::none_in(world),
        doubts: Doubts::default(),
        entrances: BTreeSet::from_iter(world.entrance(Facts::untimed(&world.story, &at_first))),
    };
    let mut work_left = budget_for(world);
    loop {
        let extent = outline.extent();
        let doubts = outline.doubts.clone();
        let work = outline.widen(Facts {
            doubts: Some(&doubts),
            ..Facts::untimed(&world.story, &at_first)
        });
        if outline.extent() == extent {
            return Some(outline.findings);
        }
        work_left = work_left.checked_sub(work)?;
    }
}

impl<'a> Outline<'a> {
    fn extent(&self) -> usize {
        self.findings.count() + self.entrances.len()
    }

    /// Does all that can be done as things stand, and returns how much work that was.
    fn widen(&mut self, facts: Facts) -> usize {
        let world = self.world;
        let survey = Survey::from(self.entrances.iter().copied(), world, facts);
        self.findings.note(&survey);
        let mut deeds = survey.deeds;
        deeds.extend(self.deeds_of_those_sent_away(facts));
        let mut asked = BTreeSet::new();
        while let Some(deed) = deeds.pop() {
            if asked.insert(&deed.action.key) {
                self.take(deed, facts);
                deeds.extend(self.answers_to(deed, facts));
            }
        }
        if world.story.has_clock() || self.findings.can_end {
            self.findings.note_endings(facts);
        }
        survey.work + WORK_OF_A_DEED * asked.len()
    }

    fn take(&mut self, deed: Deed<'a>, facts: Facts) {
        let action = deed.action;
        self.findings.note_done(action);
        self.findings.can_end |= action.special == Some(Special::End);
        self.doubts.add(action);
        let (room, _) = deed.place;
        self.entrances
            .extend(self.world.destination(action, room, facts));
        if room != deed.room {
            self.entrances.insert(deed.place);
        }
    }

    /// They are taken to be within reach, anywhere in their room.
    fn deeds_of_those_sent_away(&self, facts: Facts) -> Vec<Deed<'a>> {
        let is_at_hand = |&(room, action): &(usize, &Action)| {
            let is_room_reached = !self.findings.reached[room].is_empty();
            is_room_reached && self.doubts.may_have_moved(action) && facts.may_be_done(action)
        };
        let deed = |(room, action): (usize, &'a Action)| Deed {
            action,
            room,
            place: (room, action.spot.cell()),
        };
        self.world.actions().filter(is_at_hand).map(deed).collect()
    }

    fn answers_to(&mut self, asker: Deed<'a>, facts: Facts) -> Vec<Deed<'a>> {
        let mut answers = Vec::new();
        for action in self.world.rooms[asker.room].choices_of(asker.action) {
            self.findings.touched.insert(&action.key);
            if facts.may_be_done(action) {
                answers.push(Deed { action, ..asker });
            }
        }
        answers
    }
}
