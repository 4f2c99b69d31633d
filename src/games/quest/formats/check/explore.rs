//! Explores the states that a world can get into.
//!
//! A state is a [`Memory`] and a place. The clock, the dice and the meters that run down are no part of it: a condition
//! on them is taken to hold whenever that helps, and an event may or may not happen. So what is not found is truly out of
//! reach, while what is found may still take luck or good timing.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::findings::Findings;
use super::survey::{Deed, Place, Survey};
use crate::Rng;
use crate::games::quest::rules::{Action, Facts, Memory, Special, Trigger, World};

/// In cells and objects looked at. It is a few seconds on a desktop.
const WORK: usize = 60_000_000;
/// However large a world is, it may be walked over this many times.
const FEWEST_SURVEYS: usize = 8;
/// What it takes to copy an entry of a memory, or to keep a step for later. This bounds the memory in use too.
const WORK_OF_AN_ENTRY: usize = 30;

pub struct Exploration<'a> {
    pub findings: Findings<'a>,
    pub states: usize,
    pub stop: Stop,
}

#[derive(PartialEq)]
pub enum Stop {
    NoStatesLeft,
    FoundAll,
    OutOfBudget,
}

/// A way on from a state.
struct Step<'a> {
    memory: Rc<Memory>,
    deed: Deed<'a>,
}

struct Explorer<'a> {
    world: &'a World,
    findings: Findings<'a>,
    /// For each name whose gain might close some way, the keys of the objects that mind.
    delicate: HashMap<&'a str, HashSet<&'a str>>,
    waiting: Vec<Step<'a>>,
    /// The hashes of the states so far.
    seen: HashSet<u64>,
    states: usize,
    work: usize,
}

pub fn budget_for(world: &World) -> usize {
    let cells: usize = world.rooms.iter().map(|room| room.grid.area()).sum();
    WORK + FEWEST_SURVEYS * cells
}

/// It stops as soon as it has found all that is within the outline, or with none, all that there is.
pub fn explore<'a>(world: &'a World, outline: Option<&Findings>) -> Exploration<'a> {
    let everything = world.rooms.len() + world.deeds().count() + world.story.endings.len();
    let mut explorer = Explorer::new(world);
    let at_first = Memory::default();
    if let Some(entrance) = world.entrance(Facts::untimed(&world.story, &at_first)) {
        explorer.visit(at_first, entrance);
    }
    let stop = explorer.search(outline.map_or(everything, Findings::count));
    Exploration {
        findings: explorer.findings,
        states: explorer.states,
        stop,
    }
}

impl<'a> Explorer<'a> {
    fn new(world: &'a World) -> Self {
        Self {
            world,
            findings: Findings::none_in(world),
            delicate: delicate_names(world),
            waiting: Vec::new(),
            seen: HashSet::new(),
            states: 0,
            work: 0,
        }
    }

    /// It dives at random while there is something new, and then starts again from anywhere.
    fn search(&mut self, wanted: usize) -> Stop {
        let budget = budget_for(self.world);
        let mut rng = Rng::new(0);
        let mut newest = 0;
        while !self.waiting.is_empty() {
            if self.findings.count() >= wanted {
                return Stop::FoundAll;
            }
            if self.work > budget {
                return Stop::OutOfBudget;
            }
            let count = self.waiting.len();
            let first = if newest < count { newest } else { 0 };
            let chosen = first + rng.below((count - first) as u32) as usize;
            let step = self.waiting.swap_remove(chosen);
            newest = self.waiting.len();
            self.take(step);
        }
        Stop::NoStatesLeft
    }

    fn is_new(&mut self, state: impl Hash) -> bool {
        let mut hasher = DefaultHasher::new();
        state.hash(&mut hasher);
        self.seen.insert(hasher.finish())
    }

    fn visit(&mut self, memory: Memory, (room, cell): Place) {
        if !self.is_new((&memory, room, cell)) {
            return;
        }
        let world = self.world;
        let facts = Facts::untimed(&world.story, &memory);
        // Something may have appeared where the player stands.
        let Some(place) = world.clear_nearest(room, cell, facts) else {
            return;
        };
        let survey = Survey::from([place], world, facts);
        self.work += survey.work + WORK_OF_AN_ENTRY * survey.deeds.len();
        if !self.is_new((&memory, &survey.reached)) {
            return;
        }
        self.states += 1;
        self.findings.note(&survey);
        if world.story.has_clock() {
            self.findings.note_endings(facts);
        }
        let harmless = self.harmless_deed(&survey.deeds, &memory);
        let memory = Rc::new(memory);
        match harmless {
            Some(deed) => self.wait_for(Deed { place, ..deed }, &memory),
            None => survey
                .deeds
                .iter()
                .for_each(|&deed| self.wait_for(deed, &memory)),
        }
    }

    /// A deed that closes no way may as well be done at once, which spares trying it in every order.
    fn harmless_deed(&self, deeds: &[Deed<'a>], memory: &Memory) -> Option<Deed<'a>> {
        let is_harmless = |action: &Action| {
            let effects = &action.effects;
            let only_adds = effects.takes.is_empty()
                && effects.clears.is_empty()
                && effects.moves.is_empty()
                && effects.choices.is_empty()
                && effects.meters.iter().all(|change| change.count >= 0);
            let is_minded = |name| {
                let minders = self.delicate.get(name);
                minders.is_some_and(|keys| keys.iter().any(|&key| key != action.key))
            };
            only_adds && action.special.is_none() && !action.gains().any(is_minded)
        };
        let is_news = |action: &Action| {
            action.leaves_a_trace() && memory.after(action, &self.world.story) != *memory
        };
        let mut deeds = deeds.iter().copied();
        deeds.find(|deed| is_harmless(deed.action) && is_news(deed.action))
    }

    fn wait_for(&mut self, deed: Deed<'a>, memory: &Rc<Memory>) {
        let action = deed.action;
        let leads_on = matches!(action.special, Some(Special::Sleep | Special::End));
        if leads_on || action.leaves_a_trace() || !action.effects.choices.is_empty() {
            let memory = Rc::clone(memory);
            self.waiting.push(Step { memory, deed });
        }
    }

    fn take(&mut self, Step { memory, deed }: Step<'a>) {
        let world = self.world;
        let action = deed.action;
        self.work += WORK_OF_AN_ENTRY * (memory.entries() + 1);
        if action.special == Some(Special::Sleep) {
            if let Some(entrance) = world.entrance(Facts::untimed(&world.story, &memory)) {
                self.visit(Memory::clone(&memory), entrance);
            }
            return;
        }
        let memory = memory.after(action, &world.story);
        let facts = Facts::untimed(&world.story, &memory);
        if action.special == Some(Special::End) {
            return self.findings.note_endings(facts);
        }
        let (room, _) = deed.place;
        let place = world.destination(action, room, facts).unwrap_or(deed.place);
        // A question need not be answered.
        self.visit(memory.clone(), place);
        if !action.effects.choices.is_empty() && self.is_new((&memory, &action.key)) {
            self.offer_choices(Deed { place, ..deed }, Rc::new(memory));
        }
    }

    fn offer_choices(&mut self, asker: Deed<'a>, memory: Rc<Memory>) {
        let world = self.world;
        for action in world.rooms[asker.room].choices_of(asker.action) {
            self.findings.touched.insert(&action.key);
            if Facts::untimed(&world.story, &memory).may_be_done(action) {
                self.findings.note_done(action);
                self.wait_for(Deed { action, ..asker }, &memory);
            }
        }
    }
}

/// More of a thing can fail a test, put something in the way, or bring an earlier action or ending first.
fn delicate_names(world: &World) -> HashMap<&str, HashSet<&str>> {
    let mut delicate: HashMap<&str, HashSet<&str>> = HashMap::new();
    let mut later_areas = HashSet::new();
    let deeds: Vec<_> = world.deeds().collect();
    for &(room, action) in deeds.iter().rev() {
        let is_over_another =
            action.trigger == Trigger::Use && !later_areas.insert((room, action.spot.area));
        let blocking = action.when.0.iter().map(|test| (test, action.is_solid));
        let others = action.needs.0.iter().map(|test| (test, false));
        for (test, may_block) in blocking.chain(others) {
            if may_block || is_over_another || test.wants_less() {
                for name in [test.subject(), &test.text] {
                    delicate.entry(name).or_default().insert(&action.key);
                }
            }
        }
    }
    let overlays = world.rooms.iter().flat_map(|room| &room.terrain.overlays);
    let endings = world.story.endings.iter().map(|ending| &ending.needs);
    let conditions = overlays.map(|overlay| &overlay.when).chain(endings);
    for test in conditions.flat_map(|condition| &condition.0) {
        for name in [test.subject(), &test.text] {
            delicate.entry(name).or_default().insert("");
        }
    }
    delicate
}
