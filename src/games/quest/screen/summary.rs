//! What a script's `state` step prints of Quest.

use serde_json::{Map, Value, json};

use super::pages::Sight;
use crate::games::quest::rules::{Meter, Need, Phase, Week};

pub fn of(sight: Option<Sight>, error: Option<&str>) -> Value {
    let Some(sight) = sight else {
        return json!({ "error": error });
    };
    let week = sight.week();
    let story = sight.story();
    let room = sight.room();
    let dog = json!({ "cell": week.dog.body.cell(&sight.playing.floor), "mood": week.dog.mood });
    let parts_due: i32 = week
        .open_work(story)
        .iter()
        .map(|work| week.parts_left(work))
        .sum();
    let ending = week
        .ending(story)
        .filter(|_| sight.playing.phase == Phase::Ending);
    json!({
        "room": room.name,
        "position": [week.student.at().x, week.student.at().y],
        "cell": week.student.cell(&sight.playing.floor),
        "day": week.day,
        "minute": week.minute,
        "needs": levels(week),
        "dog": story.has_dog().then_some(dog),
        "messes": week.messes.len(),
        "parts_due": parts_due,
        "puzzle": sight.homework().map(|homework| &homework.puzzle),
        "ending": ending.map(|ending| &ending.name),
        "score": week.score(story),
        "error": error,
        "flags": week.memory.flags,
        "items": week.memory.held,
        "meters": own_levels(&sight),
        "difficulty": week.difficulty,
    })
}

fn own_levels(sight: &Sight) -> Map<String, Value> {
    let entry = |meter: &Meter| (meter.id.clone(), sight.week().memory.level(meter).into());
    sight.story().meters.iter().map(entry).collect()
}

fn levels(week: &Week) -> Map<String, Value> {
    let entry = |need: Need| (need.name().to_owned(), week.needs.level(need).into());
    Need::ALL.into_iter().map(entry).collect()
}
