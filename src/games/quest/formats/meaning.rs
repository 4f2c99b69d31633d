//! What the properties of each class of object mean. They are asked for in the order in which a message lists them.

use super::props::Props;
use super::slip::Slip;
use crate::games::quest::rules::{
    Action, Assignment, Ending, Need, Note, PuzzleKind, Special, Spot,
};

const PUZZLES: [(&str, PuzzleKind); 2] = [("trace", PuzzleKind::Trace), ("bits", PuzzleKind::Bits)];
const SPECIALS: [(&str, Special); 4] = [
    ("sleep", Special::Sleep),
    ("homework", Special::Homework),
    ("fetch", Special::Fetch),
    ("end", Special::End),
];

pub fn dogs_name(props: &mut Props, name: &str) -> String {
    props.check_letters("its name", name);
    if name.is_empty() { "The dog" } else { name }.to_owned()
}

pub fn note(props: &mut Props) -> Note {
    Note {
        day: props.number("day").unwrap_or(1),
        say: props.pages("say"),
    }
}

pub fn ending(props: &mut Props, name: &str) -> Ending {
    let ending = Ending {
        name: name.to_owned(),
        homework: props.number("homework").unwrap_or(0),
        dog: props.number("dog").unwrap_or(0),
        needs: props.words("needs"),
        say: props.pages("say").join(" "),
    };
    props.check_letters("its name", name);
    ending
}

pub fn assignment(props: &mut Props, name: &str, earlier: &[Assignment]) -> Assignment {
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
    let puzzle = props.choice("puzzle", &PUZZLES);
    props.check_letters("its name", name);
    Assignment {
        name: name.to_owned(),
        day: day.max(1),
        due: due.max(day).max(1),
        parts: parts.max(1),
        puzzle: puzzle.unwrap_or(PuzzleKind::Trace),
    }
}

pub fn action(props: &mut Props, name: &str, spot: Spot) -> Action {
    let default_label = if name.is_empty() { "Look" } else { name };
    let label = props.text("label").unwrap_or(default_label);
    props.check_letters("its label", label);
    Action {
        label: label.to_owned(),
        name: name.to_owned(),
        spot,
        special: props.choice("do", &SPECIALS),
        say: props.pages("say"),
        otherwise: props.pages("otherwise"),
        needs: props.words("needs"),
        sets: props.words("sets"),
        daily: props.truth("daily").unwrap_or(false),
        minutes: props.number("minutes").unwrap_or(0).max(0),
        score: props.number("score").unwrap_or(0),
        changes: Need::ALL.map(|need| props.number(need.name()).unwrap_or(0)),
    }
}
