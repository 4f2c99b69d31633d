//! What a player was found able to reach.

use std::collections::{BTreeSet, HashSet};

use super::survey::{Survey, unite};
use crate::games::quest::rules::{Action, Facts, World};

pub struct Findings<'a> {
    /// For each room, which cells can be walked to. It is empty for a room that cannot be entered.
    pub reached: Vec<Vec<bool>>,
    /// These two hold the keys of actions: those that the player can get to, and those that can be done.
    pub touched: HashSet<&'a str>,
    pub done: HashSet<&'a str>,
    /// The flags that can be set, and the items that can be held.
    pub gained: HashSet<&'a str>,
    pub can_end: bool,
    /// By index.
    pub endings: BTreeSet<usize>,
}

impl<'a> Findings<'a> {
    pub fn none_in(world: &World) -> Self {
        Self {
            reached: vec![Vec::new(); world.rooms.len()],
            touched: HashSet::new(),
            done: HashSet::new(),
            gained: HashSet::new(),
            can_end: false,
            endings: BTreeSet::new(),
        }
    }

    /// How many rooms, deeds and endings.
    pub fn count(&self) -> usize {
        let rooms = self.reached.iter().filter(|cells| !cells.is_empty());
        rooms.count() + self.done.len() + self.endings.len()
    }

    pub fn note(&mut self, survey: &Survey<'a>) {
        for (&room, cells) in &survey.reached {
            unite(&mut self.reached[room], cells);
        }
        let touched = survey.touched.iter();
        self.touched.extend(touched.map(|action| &*action.key));
        for deed in &survey.deeds {
            self.note_done(deed.action);
        }
    }

    pub fn note_done(&mut self, action: &'a Action) {
        if self.done.insert(&action.key) {
            self.gained.extend(action.gains());
        }
    }

    /// The first whose conditions hold is the one that is reached.
    pub fn note_endings(&mut self, facts: Facts) {
        self.can_end = true;
        for (index, ending) in facts.story.endings.iter().enumerate() {
            let truth = facts.truth(&ending.needs);
            if truth != Some(false) {
                self.endings.insert(index);
            }
            if truth == Some(true) && ending.homework <= 0 && ending.dog <= 0 {
                break;
            }
        }
    }
}
