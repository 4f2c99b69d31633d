//! Hints and the verdict on a loss, in words and on the board.

use super::round::Round;
use super::tiles;
use crate::games::mines::rules::{Shape, Spot};
use crate::games::mines::solver::{Hint, Reason, Review};
use crate::gfx::{Frame, Label, palette, widgets};

/// A sentence, and the cells that it is about.
#[derive(Default)]
pub struct Advice {
    pub text: String,
    pub clues: Vec<Spot>,
    pub shared: Vec<Spot>,
    pub safe: Vec<Spot>,
    pub mines: Vec<Spot>,
    pub guess: Option<Spot>,
}

impl Advice {
    pub fn of_hint(hint: &Hint, shape: Shape) -> Self {
        let text = match hint.wrong_flags.len() {
            0 => sentence(hint, shape),
            _ if matches!(hint.reason, Reason::Guess { .. } | Reason::FirstClick) => {
                sentence(hint, shape)
            }
            1 => format!("The crossed flag is wrong. {}", sentence(hint, shape)),
            _ => format!("The crossed flags are wrong. {}", sentence(hint, shape)),
        };
        match hint.reason {
            Reason::Guess { .. } => Self {
                text,
                guess: hint.safe.first().copied(),
                ..Self::default()
            },
            _ => Self {
                text,
                clues: hint.clues.clone(),
                shared: hint.shared.clone(),
                safe: hint.safe.clone(),
                mines: hint.mines.clone(),
                guess: None,
            },
        }
    }

    pub fn of_loss(review: Review) -> Self {
        let (text, clues, safe) = match review {
            Review::Knowable { clues } => {
                let why = [
                    "the count of mines needs one here",
                    "the ringed number needs every cell that it has",
                    "the ringed numbers only add up with a mine here",
                ];
                (
                    format!("You could have known: {}.", why[clues.len().min(2)]),
                    clues,
                    None,
                )
            }
            Review::Needless { chance, safe } => (
                format!(
                    "That cell could not be known ({} risk), but the ticked one was safe.",
                    percent(chance)
                ),
                Vec::new(),
                Some(safe),
            ),
            Review::Unlucky { chance } => (
                format!(
                    "Bad luck: no cell could be known to be safe. That was a {} risk.",
                    percent(chance)
                ),
                Vec::new(),
                None,
            ),
            Review::TooTangled => (
                "Too tangled to tell if it could have been known.".to_owned(),
                Vec::new(),
                None,
            ),
        };
        Self {
            text,
            clues,
            safe: safe.into_iter().collect(),
            ..Self::default()
        }
    }

    /// The sentence, with the board above it scrolled to what matters.
    pub fn draw(&self, frame: &mut Frame, round: &Round) {
        let view = widgets::caption(frame, &self.text, palette::GOLD);
        let settled = self.safe.iter().chain(&self.mines).chain(&self.guess).rev();
        let field = round.field(view).showing(
            self.clues
                .iter()
                .chain(settled)
                .copied()
                .chain([round.spot()]),
        );
        field.draw(frame, &round.board);
        field.mark(frame, self.clues.iter().copied(), &field.ground().ring);
        field.mark(frame, self.mines.iter().copied(), &tiles::KNOWN_MINE);
        field.mark(frame, self.guess, &tiles::GUESS);
        field.mark(frame, self.shared.iter().copied(), &tiles::SHARED);
        field.each(frame, self.safe.iter().copied(), |frame, spot, at| {
            if round.board.is_flagged(spot) {
                frame.tile(&field.ground().numbers[0], at);
                frame.tile(&tiles::WRONG_FLAG, at);
            } else {
                frame.tile(&tiles::KNOWN_SAFE, at);
            }
        });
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

fn sentence(hint: &Hint, shape: Shape) -> String {
    let (safe, mines) = (hint.safe.len(), hint.mines.len());
    match hint.reason {
        Reason::FirstClick => {
            "The first cell is always safe. This is a good place to start.".into()
        }
        Reason::Satisfied { number: 0 } => {
            "This cell touches no mines, so the rest are safe.".into()
        }
        Reason::Satisfied { number } if !hint.wrong_flags.is_empty() => {
            format!(
                "This {number} has its {} elsewhere.",
                some(number.into(), "mine")
            )
        }
        Reason::Satisfied { number } => {
            format!(
                "This {number} already touches {}, so the rest are safe.",
                some(number.into(), "flag")
            )
        }
        Reason::Full { number } => {
            let more = if mines < number.into() {
                "more mine"
            } else {
                "mine"
            };
            format!(
                "This {number} needs {}, and has just {} left.",
                some(mines, more),
                some(mines, "cell")
            )
        }
        Reason::Total if mines == 0 => "Every mine has a flag, so the rest are safe.".into(),
        Reason::Total => {
            format!(
                "With {} to find and {} left, no cell is safe.",
                some(mines, "mine"),
                some(mines, "cell")
            )
        }
        Reason::Pair {
            more,
            fewer,
            shared,
        } => {
            let needs = |need: usize, number: u8| {
                if need < number.into() {
                    format!("{need} more")
                } else {
                    some(need, "mine")
                }
            };
            let (more_needs, fewer_needs) = (needs(shared + mines, more), needs(shared, fewer));
            let (more, fewer) = names(shape, (hint.clues[0], more), (hint.clues[1], fewer));
            let red = if mines == 1 {
                "the red cell is a mine"
            } else {
                "the red cells are mines"
            };
            let ticked = if safe == 1 {
                "the ticked cell is safe"
            } else {
                "the ticked cells are safe"
            };
            let squeeze = format!(
                "The {more} needs {more_needs}. The {fewer} allows only {shared} on the dots, so {red}."
            );
            match (mines, safe) {
                (0, _) => format!(
                    "The {more} needs {more_needs}, on the dots. That fills the {fewer}, so {ticked}."
                ),
                (_, 0) => squeeze,
                _ => format!(
                    "{squeeze} The dots then give the {fewer} its {fewer_needs}, so {ticked}."
                ),
            }
        }
        Reason::Several => {
            let verdict = if mines == 0 {
                "leaves this cell safe"
            } else {
                "puts a mine here"
            };
            format!(
                "Every way to satisfy these {} {verdict}.",
                some(hint.clues.len(), "number")
            )
        }
        Reason::Counting { mines_left } => {
            let verdict = match (mines, safe) {
                (0, _) => "leaves the ticked cells safe",
                (_, 0) => "puts mines on the red cells",
                _ => "fills the red cells and none of the ticked",
            };
            format!(
                "Over the whole board, every way to place the last {} {verdict}.",
                some(mines_left as usize, "mine")
            )
        }
        Reason::Guess { chance } => format!(
            "Nothing is certain. The best guess is here, with a {} chance of a mine.",
            percent(chance)
        ),
        Reason::TooTangled => {
            "There is no simple step, and this is too tangled to work out exactly.".into()
        }
    }
}

/// `two flags`, `12 mines`
fn some(count: usize, thing: &str) -> String {
    const WORDS: [&str; 9] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
    ];
    let plural = if count == 1 { "" } else { "s" };
    WORDS.get(count).map_or_else(
        || format!("{count} {thing}{plural}"),
        |word| format!("{word} {thing}{plural}"),
    )
}

/// What to call two numbers. Equal ones are told apart by where they are.
fn names(shape: Shape, one: (Spot, u8), other: (Spot, u8)) -> (String, String) {
    let sides = if shape.cell(one.0).y == shape.cell(other.0).y {
        ["left ", "right "]
    } else {
        ["upper ", "lower "]
    };
    let side = |is_later: bool| {
        if one.1 == other.1 {
            sides[usize::from(is_later)]
        } else {
            ""
        }
    };
    (
        format!("{}{}", side(one.0 > other.0), one.1),
        format!("{}{}", side(other.0 > one.0), other.1),
    )
}
