//! Doing actions, and all that follows from them.

use serde::{Deserialize, Serialize};

use super::{Phase, Playing, pages_of};
use crate::Rng;
use crate::games::quest::rules::{Action, Amount, Need, Special, Story, Trigger, World};

/// Events that keep setting each other off are cut short after this many.
const MOST_EVENTS_AT_ONCE: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Due {
    /// The action with this key, if it can then be done.
    Event(String),
    Phase(Phase),
}

impl Due {
    pub fn event(action: &Action) -> Self {
        Self::Event(action.key.clone())
    }
}

/// Something that the player has more or less of.
#[derive(Clone, Debug, PartialEq)]
pub enum Gauge {
    Need(Need),
    /// These two are by their names in lower case.
    Meter(String),
    Item(String),
}

/// Something that can be heard.
#[derive(Clone, Debug, PartialEq)]
pub enum Noise {
    /// What the world has written for it.
    Own(String),
    Pickup,
    Door,
    Refusal,
    Barking,
    HappyDog,
    Solved,
    Night,
}

impl Noise {
    fn of(action: &Action) -> Option<Self> {
        match &action.sound {
            Some(sound) => Some(Self::Own(sound.clone())),
            None if !action.effects.gives.is_empty() => Some(Self::Pickup),
            None if action.special == Some(Special::Fetch) => Some(Self::HappyDog),
            None => None,
        }
    }
}

impl Playing {
    /// The answers on offer, in the phase of choosing.
    pub fn choices<'a>(&self, world: &'a World) -> Vec<&'a Action> {
        let Phase::Choosing { asker, .. } = &self.phase else {
            return Vec::new();
        };
        let Some((room, asker)) = world.action_with_key(asker) else {
            return Vec::new();
        };
        let facts = self.week.facts(&world.story);
        let choices = world.rooms[room].choices_of(asker);
        choices
            .filter(|choice| facts.may_be_there(choice))
            .collect()
    }

    pub(super) fn choose(&mut self, index: usize, world: &World, rng: &mut Rng) {
        if let Some(choice) = self.choices(world).get(index) {
            self.attempt(choice, world, rng);
        }
    }

    /// Lets whatever is due happen, until something needs the player.
    pub(super) fn catch_up(&mut self, world: &World, rng: &mut Rng) {
        for _ in 0..MOST_EVENTS_AT_ONCE {
            let facts = self.week.facts(&world.story);
            self.cast.recruit(self.room_in(world), facts);
            self.refresh_floor(world);
            if self.phase != Phase::Walking {
                return;
            }
            match self
                .agenda
                .pop_front()
                .or_else(|| self.take_timed_event(world))
            {
                Some(Due::Event(key)) => self.run_event(&key, world, rng),
                Some(Due::Phase(phase)) => self.move_on_to(phase, world),
                None => return,
            }
        }
        self.agenda.clear();
    }

    fn take_timed_event(&mut self, world: &World) -> Option<Due> {
        let week = &self.week;
        let is_due = |event: &Action| {
            matches!(event.trigger, Trigger::Time(minute) if minute <= week.minute)
                && !week.has_done_today(&event.key)
                && week.facts(&world.story).may_be_done(event)
        };
        let (_, event) = world.actions().find(|(_, event)| is_due(event))?;
        self.week.note_done_today(&event.key);
        Some(Due::event(event))
    }

    fn run_event(&mut self, key: &str, world: &World, rng: &mut Rng) {
        let facts = self.week.facts(&world.story);
        if let Some((_, event)) = world.action_with_key(key)
            && facts.may_be_there(event)
        {
            self.attempt(event, world, rng);
        }
    }

    /// A question with no answer left is only said.
    fn move_on_to(&mut self, phase: Phase, world: &World) {
        self.phase = phase;
        if let Phase::Choosing { question, .. } = &self.phase
            && self.choices(world).is_empty()
        {
            self.phase = Phase::saying(std::slice::from_ref(question));
        }
    }

    pub(super) fn attempt(&mut self, action: &Action, world: &World, rng: &mut Rng) {
        if !self.week.facts(&world.story).may_be_done(action) {
            self.phase = Phase::saying(&action.otherwise);
            if matches!(action.trigger, Trigger::Use | Trigger::Choice) {
                self.noise = Some(Noise::Refusal);
            }
            return;
        }
        match action.special {
            None | Some(Special::End) => self.perform(action, world),
            Some(Special::Sleep) => self.go_to_bed(world),
            Some(Special::Homework) => self.sit_down(world, rng),
            Some(Special::Fetch) => {
                self.perform(action, world);
                self.week.dog.throw(&self.floor, self.week.student);
            }
        }
    }

    pub(super) fn perform(&mut self, action: &Action, world: &World) {
        self.apply(action, world);
        let facts = self.week.facts(&world.story);
        if let Some(destination @ (room, _)) = world.destination(action, self.room, facts) {
            let is_another_room = room != self.room;
            self.enter(destination, world);
            if is_another_room {
                self.announce_arrival(world);
            }
        }
        let mut pages = pages_of(&action.say);
        if action.special == Some(Special::End) {
            self.agenda.push_front(Due::Phase(Phase::Ending));
        } else if !action.effects.choices.is_empty() {
            self.agenda.push_front(Due::Phase(Phase::Choosing {
                asker: action.key.clone(),
                question: pages.pop().unwrap_or_default(),
            }));
        }
        self.phase = Phase::reading(pages);
    }

    /// Its time and its effects, with no words and no journey.
    pub(super) fn apply(&mut self, action: &Action, world: &World) {
        self.spend(action.minutes, world);
        self.week.apply(action, &world.story);
        self.noise = Noise::of(action).or(self.noise.take());
        self.actions_done = self.actions_done.wrapping_add(1);
        self.gains = (gains_of(action, &world.story), self.age);
    }
}

fn gains_of(action: &Action, story: &Story) -> Vec<(Gauge, i32)> {
    let mut gains = Vec::new();
    for Amount { name, count } in &action.effects.gives {
        gains.push((Gauge::Item(name.clone()), *count));
    }
    for Amount { name, count } in &action.effects.takes {
        gains.push((Gauge::Item(name.clone()), -count));
    }
    for Amount { name, count } in &action.effects.meters {
        gains.push((Gauge::Meter(name.clone()), *count));
    }
    for need in Need::in_story(story) {
        gains.push((Gauge::Need(need), action.changes[need as usize]));
    }
    gains.retain(|&(_, change)| change != 0);
    gains
}
