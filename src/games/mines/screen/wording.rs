//! Hints and the verdict on a loss, in words.

use crate::games::mines::rules::{Shape, Spot};
use crate::games::mines::solver::{Hint, Merit, Pair, Reason, Review};
use crate::gfx::Label;

pub fn hint(hint: &Hint, shape: Shape) -> String {
    let step = step(hint, shape);
    // Only a proof can call a flag wrong.
    if matches!(hint.reason, Reason::Guess { .. } | Reason::FirstClick) {
        return step;
    }
    match hint.wrong_flags.len() {
        0 => step,
        1 => format!("The crossed flag is wrong. {step}"),
        _ => format!("The crossed flags are wrong. {step}"),
    }
}

pub fn verdict(review: &Review) -> String {
    match review {
        Review::Knowable { clues } => {
            let why = match clues.len() {
                0 => "the count of mines needs one here",
                1 => "the ringed number needs every cell that it has",
                _ => "the ringed numbers only add up with a mine here",
            };
            format!("You could have known: {why}.")
        }
        Review::Needless { chance, .. } => {
            let risk = percent(*chance);
            format!("That cell could not be known ({risk} risk), but the ticked one was safe.")
        }
        Review::Unlucky { chance } => {
            let risk = percent(*chance);
            format!("Bad luck: no cell could be known to be safe. That was a {risk} risk.")
        }
        Review::TooTangled => "Too tangled to tell if it could have been known.".into(),
    }
}

/// Never 0% or 100% for what is only nearly certain.
pub fn percent(chance: f64) -> Label {
    match 100.0 * chance {
        whole @ (0.0 | 100.0) => Label::of(format_args!("{whole}%")),
        ..1.0 => Label::of("<1%"),
        share @ ..99.0 => Label::of(format_args!("{share:.0}%")),
        _ => Label::of(">99%"),
    }
}

fn step(hint: &Hint, shape: Shape) -> String {
    match hint.reason {
        Reason::FirstClick => {
            "The first cell is always safe. This is a good place to start.".into()
        }
        Reason::Satisfied { number } => satisfied(hint, number),
        Reason::Full { number } => full(hint, number),
        Reason::Total => total(hint),
        Reason::Pair(numbers) => pair(hint, numbers, shape),
        Reason::Several => several(hint),
        Reason::Counting { mines_left } => counting(hint, mines_left as usize),
        Reason::Guess { chance, merit } => guess(chance, merit),
        Reason::TooTangled => {
            "There is no simple step, and this is too tangled to work out exactly.".into()
        }
    }
}

fn guess(chance: f64, merit: Merit) -> String {
    let risk = percent(chance);
    let why = match merit {
        Merit::FiftyFifty => "This 50/50 must be taken some time, so take it now.".into(),
        Merit::BestFinish { wins } => {
            let wins = percent(wins);
            format!("The best chance to finish is here: {wins}, with a {risk} risk now.")
        }
        Merit::Promising => format!("The best guess is here, with a {risk} chance of a mine."),
    };
    format!("Nothing is certain. {why}")
}

fn satisfied(hint: &Hint, number: u8) -> String {
    if number == 0 {
        "This cell touches no mines, so the rest are safe.".into()
    } else if hint.wrong_flags.is_empty() {
        let flags = counted(number.into(), "flag");
        format!("This {number} already touches {flags}, so the rest are safe.")
    } else {
        let mines = counted(number.into(), "mine");
        format!("This {number} has its {mines} elsewhere.")
    }
}

fn full(hint: &Hint, number: u8) -> String {
    let need = hint.mines.len();
    let has_some = need < number.into();
    let mines = counted(need, if has_some { "more mine" } else { "mine" });
    let cells = counted(need, "cell");
    format!("This {number} needs {mines}, and has just {cells} left.")
}

fn total(hint: &Hint) -> String {
    if hint.mines.is_empty() {
        return "Every mine has a flag, so the rest are safe.".into();
    }
    let mines = counted(hint.mines.len(), "mine");
    let cells = counted(hint.mines.len(), "cell");
    format!("With {mines} to find and {cells} left, no cell is safe.")
}

fn pair(
    hint: &Hint,
    Pair {
        more,
        fewer,
        shared,
    }: Pair,
    shape: Shape,
) -> String {
    let more_needs = still_needed(shared + hint.mines.len(), more);
    let fewer_needs = still_needed(shared, fewer);
    let name = |number: u8, spot, other| {
        if more == fewer {
            format!("{} {number}", side(shape, spot, other))
        } else {
            number.to_string()
        }
    };
    let more = name(more, hint.clues[0], hint.clues[1]);
    let fewer = name(fewer, hint.clues[1], hint.clues[0]);
    let red = cells_are("red", hint.mines.len(), "a mine", "mines");
    let ticked = cells_are("ticked", hint.safe.len(), "safe", "safe");

    let need = format!("The {more} needs {more_needs}");
    if hint.mines.is_empty() {
        return format!("{need}, on the dots. That fills the {fewer}, so {ticked}.");
    }
    let squeeze = format!("{need}. The {fewer} allows only {shared} on the dots, so {red}.");
    if hint.safe.is_empty() {
        return squeeze;
    }
    format!("{squeeze} The dots then give the {fewer} its {fewer_needs}, so {ticked}.")
}

fn several(hint: &Hint) -> String {
    let numbers = counted(hint.clues.len(), "number");
    let outcome = if hint.mines.is_empty() {
        "leaves this cell safe"
    } else {
        "puts a mine here"
    };
    format!("Every way to satisfy these {numbers} {outcome}.")
}

fn counting(hint: &Hint, mines_left: usize) -> String {
    let mines = counted(mines_left, "mine");
    let outcome = if hint.mines.is_empty() {
        "leaves the ticked cells safe"
    } else if hint.safe.is_empty() {
        "puts mines on the red cells"
    } else {
        "fills the red cells and none of the ticked"
    };
    format!("Over the whole board, every way to place the last {mines} {outcome}.")
}

/// `two mines`, or `1 more` for a number that has some already.
fn still_needed(need: usize, number: u8) -> String {
    if need < number.into() {
        format!("{need} more")
    } else {
        counted(need, "mine")
    }
}

/// `the red cell is a mine`, `the red cells are mines`
fn cells_are(marked: &str, count: usize, singular: &str, plural: &str) -> String {
    if count == 1 {
        format!("the {marked} cell is {singular}")
    } else {
        format!("the {marked} cells are {plural}")
    }
}

/// Tells a number from an equal one by where it is.
fn side(shape: Shape, spot: Spot, other: Spot) -> &'static str {
    let share_a_row = shape.cell(spot).y == shape.cell(other).y;
    let comes_first = spot < other;
    match (share_a_row, comes_first) {
        (true, true) => "left",
        (true, false) => "right",
        (false, true) => "upper",
        (false, false) => "lower",
    }
}

/// `two flags`, `12 mines`
fn counted(count: usize, thing: &str) -> String {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    let plural = if count == 1 { "" } else { "s" };
    match WORDS.get(count) {
        Some(word) => format!("{word} {thing}{plural}"),
        None => format!("{count} {thing}{plural}"),
    }
}
