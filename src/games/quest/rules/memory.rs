//! What actions leave behind. `check` explores these, so they hold nothing that time alone changes but a meter's drift.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::action::{Action, Amount, Mover};
use super::story::{Meter, Story};

const MOST_OF_AN_ITEM: i32 = 999;
/// A meter counts in sixtieths, so that a rate for an hour can be applied each minute.
const SIXTIETHS: i32 = 60;
const FULL: i32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Memory {
    pub flags: BTreeSet<String>,
    /// How many of each item.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub held: BTreeMap<String, i32>,
    /// The world's own meters, once they have moved.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    levels: BTreeMap<String, i32>,
    /// The keys of the actions that happen only once.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    done_ever: BTreeSet<String>,
    /// The place that each character has been sent to.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub moved: BTreeMap<String, String>,
}

impl Memory {
    pub fn count(&self, item: &str) -> i32 {
        self.held.get(item).copied().unwrap_or(0)
    }

    pub fn has_all(&self, amounts: &[Amount]) -> bool {
        let has = |amount: &Amount| self.count(&amount.name) >= amount.count;
        amounts.iter().all(has)
    }

    /// From 0 to 100.
    pub fn level(&self, meter: &Meter) -> i32 {
        self.sixtieths(meter) / SIXTIETHS
    }

    pub fn has_done(&self, action: &Action) -> bool {
        action.is_remembered() && self.done_ever.contains(&action.key)
    }

    pub fn apply(&mut self, action: &Action, story: &Story) {
        let effects = &action.effects;
        self.flags.retain(|flag| !effects.clears.contains(flag));
        self.flags.extend(effects.sets.iter().cloned());
        for Amount { name, count } in &effects.takes {
            self.add_items(name, -count);
        }
        for Amount { name, count } in &effects.gives {
            self.add_items(name, *count);
        }
        for Amount { name, count } in &effects.meters {
            if let Some(meter) = story.meter(name) {
                self.add_to_meter(meter, count * SIXTIETHS);
            }
        }
        for (mover, place) in &effects.moves {
            if let Mover::Character(name) = mover {
                self.moved.insert(name.clone(), place.clone());
            }
        }
        if action.is_remembered() {
            self.done_ever.insert(action.key.clone());
        }
    }

    pub fn after(&self, action: &Action, story: &Story) -> Self {
        let mut after = self.clone();
        after.apply(action, story);
        after
    }

    pub fn pass_a_minute(&mut self, story: &Story) {
        for meter in story.meters.iter().filter(|meter| meter.per_hour != 0) {
            self.add_to_meter(meter, meter.per_hour);
        }
    }

    /// Roughly how much there is to copy.
    pub fn entries(&self) -> usize {
        let counted = self.held.len() + self.levels.len();
        self.flags.len() + self.done_ever.len() + self.moved.len() + counted
    }

    fn add_items(&mut self, name: &str, count: i32) {
        match (self.count(name) + count).min(MOST_OF_AN_ITEM) {
            ..=0 => self.held.remove(name),
            total => self.held.insert(name.to_owned(), total),
        };
    }

    fn sixtieths(&self, meter: &Meter) -> i32 {
        let saved = self.levels.get(&meter.id).copied();
        saved.unwrap_or(meter.start * SIXTIETHS)
    }

    fn add_to_meter(&mut self, meter: &Meter, sixtieths: i32) {
        let level = (self.sixtieths(meter) + sixtieths).clamp(0, FULL * SIXTIETHS);
        self.levels.insert(meter.id.clone(), level);
    }
}
