//! Whether conditions hold. Play knows everything, while `check` knows only a [`Memory`], so an answer may be `None`:
//! it depends on the time, the dice or the meters that run down.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::action::{Action, Amount, Mover, Roaming};
use super::condition::{Condition, Test};
use super::memory::Memory;
use super::needs::Need;
use super::room::Door;
use super::story::{Assignment, Dice, Meter, Story};
use super::week::{Difficulty, MIDNIGHT, MORNING, Week};

const PERCENTAGES: RangeInclusive<i32> = 0..=100;

#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub story: &'a Story,
    pub memory: &'a Memory,
    pub week: Option<&'a Week>,
    pub doubts: Option<&'a Doubts<'a>>,
}

/// What may or may not have changed since the memory.
#[derive(Clone, Default)]
pub struct Doubts<'a> {
    /// Of flags, items and meters.
    names: HashSet<&'a str>,
    /// Of the actions that may have been done.
    keys: HashSet<&'a str>,
    /// The characters that may have been sent somewhere.
    movers: HashSet<&'a str>,
}

impl<'a> Doubts<'a> {
    pub fn add(&mut self, action: &'a Action) {
        self.keys.insert(&action.key);
        self.names.extend(action.gains());
        for (mover, _) in &action.effects.moves {
            if let Mover::Character(name) = mover {
                self.movers.insert(name);
            }
        }
    }

    pub fn may_have_moved(&self, action: &Action) -> bool {
        self.movers.contains(&*action.id)
    }

    fn may_have_left(&self, action: &Action) -> bool {
        self.may_have_moved(action) || action.vanishes && self.keys.contains(&*action.key)
    }

    fn bear_on(&self, test: &Test) -> bool {
        self.names.contains(&*test.text) || self.names.contains(test.subject())
    }
}

/// What a comparison can be about.
#[derive(Clone, Copy)]
pub enum Quantity<'a> {
    Item(&'a str),
    Meter(&'a Meter),
    Dice(&'a Dice),
    /// The parts that are done.
    Assignment(&'a Assignment),
    Need(Need),
    Day,
    Hour,
    /// The minute of the day.
    Time,
    Difficulty,
}

impl<'a> Quantity<'a> {
    pub fn named(name: &'a str, story: &'a Story) -> Option<Self> {
        let built_in = || match name {
            "day" => Some(Self::Day),
            "hour" => Some(Self::Hour),
            "time" => Some(Self::Time),
            "difficulty" => Some(Self::Difficulty),
            _ => Need::named(name).map(Self::Need),
        };
        let item = story.items.contains_key(name).then_some(Self::Item(name));
        item.or_else(|| story.meter(name).map(Self::Meter))
            .or_else(|| story.dice.get(name).map(Self::Dice))
            .or_else(built_in)
            .or_else(|| story.assignment(name).map(Self::Assignment))
    }
}

impl<'a> Facts<'a> {
    /// What can be told from a memory alone.
    pub fn untimed(story: &'a Story, memory: &'a Memory) -> Self {
        Self {
            story,
            memory,
            week: None,
            doubts: None,
        }
    }

    pub fn truth(self, condition: &Condition) -> Option<bool> {
        all_of(condition.0.iter().map(|test| self.passes(test)))
    }

    pub fn may_hold(self, condition: &Condition) -> bool {
        self.truth(condition) != Some(false)
    }

    pub fn presence(self, action: &Action) -> Option<bool> {
        let has_vanished = action.vanishes && self.memory.has_done(action);
        let is_in = self.keeps_to_the_room(action);
        let is_in_doubt = self
            .doubts
            .is_some_and(|doubts| doubts.may_have_left(action));
        let has_stayed = (!is_in_doubt).then_some(!has_vanished);
        all_of([has_stayed, is_in, self.truth(&action.when)])
    }

    pub fn may_be_there(self, action: &Action) -> bool {
        self.presence(action) != Some(false)
    }

    /// Whether it can be done, given that it is there.
    pub fn permission(self, action: &Action) -> Option<bool> {
        let is_left_today = match self.week {
            _ if !action.daily => Some(true),
            Some(week) => Some(!week.has_done_today(&action.name)),
            None => None,
        };
        let needs = self.truth(&action.needs);
        all_of([self.is_affordable_and_unused(action), is_left_today, needs])
    }

    fn is_affordable_and_unused(self, action: &Action) -> Option<bool> {
        let price = &action.effects.takes;
        let Some(doubts) = self.doubts else {
            return Some(self.memory.has_all(price) && !self.memory.has_done(action));
        };
        let may_be_held = |amount: &Amount| doubts.names.contains(&*amount.name);
        (!price.iter().all(may_be_held)).then_some(false)
    }

    pub fn may_be_done(self, action: &Action) -> bool {
        self.may_be_there(action) && self.permission(action) != Some(false)
    }

    /// One that is opened `once` stays open.
    pub fn may_pass(self, door: &Door) -> bool {
        let action = &door.action;
        let is_open = self.memory.has_done(action) || self.permission(action) != Some(false);
        self.may_be_there(action) && is_open
    }

    pub fn passes(self, test: &Test) -> Option<bool> {
        let truth = match &test.comparison {
            _ if self.doubts.is_some_and(|doubts| doubts.bear_on(test)) => return None,
            _ if self.memory.flags.contains(&test.text) => true,
            None => self.memory.count(&test.text) > 0,
            Some(comparison) => match Quantity::named(&comparison.name, self.story) {
                Some(quantity) => comparison.truth_over(self.values_of(quantity))?,
                None => false,
            },
        };
        Some(truth != test.is_negated)
    }

    fn keeps_to_the_room(self, action: &Action) -> Option<bool> {
        let has_timetable = matches!(action.roaming, Roaming::Timetable(_));
        if !has_timetable || self.memory.moved.contains_key(&action.id) {
            return Some(true);
        }
        Some(action.roaming.appointment(self.week?.minute) != Some(None))
    }

    fn values_of(self, quantity: Quantity) -> RangeInclusive<i32> {
        match self.week {
            Some(week) => exactly(self.value_in(week, quantity)),
            None => self.possible_values_of(quantity),
        }
    }

    fn value_in(self, week: &Week, quantity: Quantity) -> i32 {
        match quantity {
            Quantity::Item(name) => self.memory.count(name),
            Quantity::Meter(meter) => self.memory.level(meter),
            Quantity::Dice(dice) => dice.roll(week.seed, week.day),
            Quantity::Assignment(work) => week.parts_done(work),
            Quantity::Need(need) => week.needs.level(need),
            Quantity::Day => week.day,
            Quantity::Hour => week.minute / 60,
            Quantity::Time => week.minute,
            Quantity::Difficulty => week.difficulty.number(),
        }
    }

    fn possible_values_of(self, quantity: Quantity) -> RangeInclusive<i32> {
        let last_day = self.story.last_day();
        let last_minute = last_day.map_or(MORNING, |_| MIDNIGHT);
        match quantity {
            Quantity::Item(name) => exactly(self.memory.count(name)),
            Quantity::Meter(meter) if meter.per_hour == 0 => exactly(self.memory.level(meter)),
            Quantity::Meter(_) | Quantity::Need(_) => PERCENTAGES,
            Quantity::Dice(dice) => 1..=dice.sides,
            Quantity::Assignment(work) => 0..=work.parts,
            // Endings are chosen on the morning after the last day.
            Quantity::Day => 1..=last_day.map_or(i32::MAX, |day| day + 1),
            Quantity::Hour => MORNING / 60..=last_minute / 60,
            Quantity::Time => MORNING..=last_minute,
            Quantity::Difficulty => Difficulty::Gentle.number()..=Difficulty::Hard.number(),
        }
    }
}

fn exactly(value: i32) -> RangeInclusive<i32> {
    value..=value
}

fn all_of(truths: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut whole = Some(true);
    for truth in truths {
        match truth {
            Some(true) => {}
            Some(false) => return Some(false),
            None => whole = None,
        }
    }
    whole
}
