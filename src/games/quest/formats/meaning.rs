//! What the properties of the story's objects mean. They are asked for in the order in which a message lists them.

use super::fit;
use super::props::{Props, id_of};
use super::slip::Slip;
use crate::games::quest::rules::{
    Assignment, Condition, Dice, Ending, Hint, Item, Meter, Note, PuzzleKind,
};

const PUZZLES: [(&str, &[PuzzleKind]); 7] = [
    ("trace", &[PuzzleKind::Trace]),
    ("bits", &[PuzzleKind::Bits]),
    ("order", &[PuzzleKind::Order]),
    ("bug", &[PuzzleKind::Bug]),
    ("gates", &[PuzzleKind::Gates]),
    ("robot", &[PuzzleKind::Robot]),
    ("mixed", &PuzzleKind::ALL),
];

pub fn dogs_name(props: &mut Props, name: &str) -> String {
    props.check_text("its name", name, fit::NAME);
    if name.is_empty() { "The dog" } else { name }.to_owned()
}

pub fn note(props: &mut Props, when: Condition) -> Note {
    Note {
        day: props.number("day").unwrap_or(1),
        when,
        say: props.pages("say"),
    }
}

pub fn ending(props: &mut Props, name: &str, when: Condition) -> Ending {
    let ending = Ending {
        name: name.to_owned(),
        homework: props.number("homework").unwrap_or(0),
        dog: props.number("dog").unwrap_or(0),
        needs: props.condition("needs").and(&when),
        say: props.pages("say").join(" "),
        sound: props.sound("sound"),
        ..Ending::default()
    };
    props.check_text("its name", name, fit::TITLE);
    ending
}

pub fn assignment(
    props: &mut Props,
    name: &str,
    when: Condition,
    earlier: &[Assignment],
) -> Assignment {
    let day = props.number("day").unwrap_or(1);
    let parts = props.number("parts").unwrap_or(1);
    let due = props.number("due").unwrap_or(day);
    if day < 1 || parts < 1 {
        props.slips.push(Slip::DayOrPartsTooLow);
    }
    if due < day {
        props.slips.push(Slip::DueTooEarly);
    }
    if earlier.iter().any(|other| other.name == name) {
        props.slips.push(Slip::NameTaken);
    }
    let puzzles = props.choice("puzzle", &PUZZLES);
    props.check_text("its name", name, fit::TITLE);
    Assignment {
        name: name.to_owned(),
        id: id_of(name),
        when,
        day: day.max(1),
        due: due.max(day).max(1),
        parts: parts.max(1),
        puzzles: puzzles.unwrap_or_default().to_vec(),
    }
}

pub fn item(props: &mut Props, name: &str) -> Item {
    insist_on_name(props, name);
    Item {
        name: name.to_owned(),
        about: props.remark("about").unwrap_or_default(),
    }
}

pub fn meter(props: &mut Props, name: &str) -> Meter {
    insist_on_name(props, name);
    Meter {
        name: name.to_owned(),
        id: id_of(name),
        start: props.number("start").unwrap_or(0).clamp(0, 100),
        per_hour: props.number("per_hour").unwrap_or(0),
    }
}

pub fn dice(props: &mut Props, name: &str) -> Dice {
    insist_on_name(props, name);
    Dice {
        id: id_of(name),
        sides: props.number("sides").unwrap_or(1).max(1),
        daily: props.truth("daily").unwrap_or(false),
    }
}

pub fn hint(props: &mut Props, when: Condition) -> Hint {
    Hint {
        when,
        say: props.remark("say").unwrap_or_default(),
        at: props.text("where").map(id_of),
        is_urgent: props.truth("urgent").unwrap_or(false),
        lost: props.remark("lost"),
    }
}

fn insist_on_name(props: &mut Props, name: &str) {
    props.check_text("its name", name, fit::NAME);
    if name.trim().is_empty() {
        props.slips.push(Slip::NoName);
    }
}
