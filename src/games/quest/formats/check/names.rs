//! Conditions and effects that name something which is not there, or which nothing else names.

use std::collections::HashSet;

use super::{Checker, Flaw};
use crate::games::quest::formats::Loaded;
use crate::games::quest::rules::{
    Action, Condition, MORNING, Mover, NOT, Quantity, Room, Special, Test, Trigger, World,
};

/// The flags and items that a world's effects bring about, and the names that its conditions ask about.
pub struct Names<'a> {
    supplied: HashSet<&'a str>,
    asked: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn in_world(loaded: &'a Loaded) -> Self {
        let mut supplied = HashSet::new();
        for (_, action) in loaded.world.deeds() {
            supplied.extend(action.effects.sets.iter().map(String::as_str));
            supplied.extend(action.effects.gives.iter().map(|gift| gift.name.as_str()));
        }
        let tests = conditions(loaded).flat_map(|(.., condition)| &condition.0);
        let asked = tests.map(|test| test.text.as_str()).collect();
        Self { supplied, asked }
    }

    /// A flag or an item that the condition needs, and that no effect brings.
    pub fn never_supplied<'c>(&self, condition: &'c Condition) -> Option<&'c str> {
        let mut wanted = condition.wanted();
        wanted.find(|name| !self.supplied.contains(name))
    }
}

/// Every `if` and `needs`, with its room and its place there.
fn conditions(loaded: &Loaded) -> impl Iterator<Item = (usize, &str, &Condition)> {
    let world = &loaded.world;
    let ifs = loaded.mentions.iter();
    let ifs = ifs.map(|mention| (mention.room, &*mention.place, &mention.condition));
    let of_deeds = world
        .deeds()
        .map(|(room, deed)| (room, &*deed.spot.place, &deed.needs));
    let endings = world.story.endings.iter();
    let of_endings = endings.map(|ending| (ending.room, &*ending.place, &ending.needs));
    ifs.chain(of_deeds).chain(of_endings)
}

impl Checker<'_> {
    pub(super) fn check_names(&mut self) {
        let loaded = self.loaded;
        let world = &loaded.world;
        let names = Names::in_world(loaded);
        for (room, place, condition) in conditions(loaded) {
            for test in condition
                .0
                .iter()
                .filter(|test| is_unknown(test, &names, world))
            {
                self.report(room, place, Flaw::UnknownQuantity { test: &test.text });
            }
        }
        for (room, place, condition) in conditions(loaded) {
            for test in &condition.0 {
                if let Some(advice) = rewording(test, &names, world) {
                    self.report(
                        room,
                        place,
                        Flaw::Misworded {
                            test: &test.text,
                            advice,
                        },
                    );
                }
            }
        }
        for mention in &loaded.mentions {
            if let Some(flag) = names.never_supplied(&mention.condition) {
                self.report(mention.room, &mention.place, Flaw::NeverThere { flag });
            }
        }
        for (room, action) in world.deeds() {
            let flaws = [
                flaws_in_flags(action, &names),
                missing_things(action, room, world),
                wasted_effects(action, world),
            ];
            for flaw in flaws.into_iter().flatten() {
                self.report(room, &action.spot.place, flaw);
            }
        }
        for (hint, (room, place)) in world.story.hints.iter().zip(&loaded.hint_places) {
            if let Some(name) = hint
                .at
                .as_ref()
                .filter(|at| world.landmark(at, *room).is_none())
            {
                self.report(*room, place, no_such("where", "object", name));
            }
        }
    }
}

fn is_unknown(test: &Test, names: &Names, world: &World) -> bool {
    let is_a_flag = names.supplied.contains(test.text.as_str());
    test.comparison.is_some()
        && !is_a_flag
        && Quantity::named(test.subject(), &world.story).is_none()
}

/// For a flag that nothing sets, and that looks like an attempt at something else.
fn rewording(test: &Test, names: &Names, world: &World) -> Option<&'static str> {
    let text = test.text.as_str();
    let counts_an_item = |(name, count): (&str, &str)| {
        count.parse::<i32>().is_ok() && world.story.items.contains_key(name)
    };
    if names.supplied.contains(text) || test.comparison.is_some() {
        None
    } else if text.contains(" and ") {
        Some("Put a comma between tests")
    } else if text.contains(" or ") {
        Some("There is no `or`: have both ways set one flag")
    } else if text.starts_with('!') {
        Some("Write `not`")
    } else {
        let is_a_count = text.rsplit_once(' ').is_some_and(counts_an_item);
        is_a_count.then_some("Put `>=` before the number")
    }
}

fn flaws_in_flags<'a>(action: &'a Action, names: &Names) -> Vec<Flaw<'a>> {
    let mut flaws = Vec::new();
    for flag in &action.effects.sets {
        if flag.starts_with(NOT) {
            flaws.push(Flaw::SetsNot { flag });
        } else if !names.asked.contains(flag.as_str()) {
            flaws.push(Flaw::NeverAsked { flag });
        }
    }
    for flag in &action.effects.clears {
        if !names.supplied.contains(flag.as_str()) {
            flaws.push(Flaw::NeverSet { flag });
        }
    }
    flaws
}

fn missing_things<'a>(action: &'a Action, index: usize, world: &World) -> Vec<Flaw<'a>> {
    let effects = &action.effects;
    let story = &world.story;
    let mut flaws = Vec::new();
    let mut insist = |is_there: bool, property, kind, name: &'a str| {
        flaws.extend((!is_there).then(|| no_such(property, kind, name)));
    };
    for (property, amounts) in [("gives", &effects.gives), ("takes", &effects.takes)] {
        for amount in amounts {
            insist(
                story.items.contains_key(&amount.name),
                property,
                "item",
                &amount.name,
            );
        }
    }
    for amount in &effects.meters {
        insist(
            story.meter(&amount.name).is_some(),
            "changes",
            "meter",
            &amount.name,
        );
    }
    for amount in &effects.postpones {
        let is_there = story.assignment(&amount.name).is_some();
        insist(is_there, "postpones", "assignment", &amount.name);
    }
    for name in &effects.choices {
        let is_there = has(&world.rooms[index], Trigger::Choice, name);
        insist(is_there, "choices", "choice in this map named", name);
    }
    for (mover, place) in &effects.moves {
        let Mover::Character(name) = mover else {
            insist(
                world.landmark(place, index).is_some(),
                "moves",
                "object",
                place,
            );
            continue;
        };
        let mut homes = world
            .rooms
            .iter()
            .filter(|room| has(room, Trigger::Use, name))
            .peekable();
        if homes.peek().is_none() {
            insist(false, "moves", "character", name);
        } else {
            let is_there = homes.any(|room| room.landmark(place).is_some());
            insist(
                is_there,
                "moves",
                "object in the character's map named",
                place,
            );
        }
    }
    flaws
}

fn has(room: &Room, trigger: Trigger, id: &str) -> bool {
    room.triggered_by(trigger).any(|action| action.id == id)
}

fn wasted_effects<'a>(action: &Action, world: &World) -> Vec<Flaw<'a>> {
    let is_later = matches!(action.trigger, Trigger::Time(minute) if minute > MORNING);
    let mut flaws = Vec::new();
    if is_later && !world.story.has_clock() {
        flaws.push(Flaw::NoClock);
    }
    if action.special == Some(Special::Sleep) && action.leaves_a_trace() {
        flaws.push(Flaw::LostInSleep);
    }
    if action.special == Some(Special::End) && !action.effects.choices.is_empty() {
        flaws.push(Flaw::EndsBeforeChoices);
    }
    flaws
}

fn no_such<'a>(property: &'static str, kind: &'static str, name: &'a str) -> Flaw<'a> {
    Flaw::NoSuchThing {
        property,
        kind,
        name,
    }
}
