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
    pub safe: Vec<Spot>,
    pub mines: Vec<Spot>,
    pub guess: Option<Spot>,
}

impl Advice {
    pub fn of_hint(hint: &Hint, shape: Shape) -> Self {
        let text = match hint.wrong_flags.len() {
            0 => sentence(hint, shape),
            _ if matches!(hint.reason, Reason::Guess { .. } | Reason::FirstClick) => sentence(hint, shape),
            1 => format!("A flag is wrong. {}", sentence(hint, shape)),
            count => format!("{count} flags are wrong. {}", sentence(hint, shape)),
        };
        match hint.reason {
            Reason::Guess { .. } => Self { text, guess: hint.safe.first().copied(), ..Self::default() },
            _ => Self {
                text,
                clues: hint.clues.clone(),
                safe: hint.safe.clone(),
                mines: hint.mines.clone(),
                guess: None,
            },
        }
    }

    pub fn of_loss(review: Review) -> Self {
        let (text, clues, safe) = match review {
            Review::Knowable { clues } => {
                let source =
                    ["the count of mines", "the ringed number", "the ringed numbers"][clues.len().min(2)];
                (format!("You could have known, from {source}."), clues, None)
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
                format!("Bad luck: no cell could be known to be safe. That was a {} risk.", percent(chance)),
                Vec::new(),
                None,
            ),
            Review::TooTangled => {
                ("Too tangled to tell if it could have been known.".to_owned(), Vec::new(), None)
            }
        };
        Self { text, clues, safe: safe.into_iter().collect(), ..Self::default() }
    }

    /// The sentence, with the board above it scrolled to what matters.
    pub fn draw(&self, frame: &mut Frame, round: &Round) {
        let view = widgets::caption(frame, &self.text, palette::GOLD);
        let settled = self.safe.iter().chain(&self.mines).chain(&self.guess).rev();
        let field =
            round.field(view).showing(self.clues.iter().chain(settled).copied().chain([round.spot()]));
        field.draw(frame, &round.board);
        field.mark(frame, self.clues.iter().copied(), &field.ground().ring);
        field.mark(frame, self.mines.iter().copied(), &tiles::KNOWN_MINE);
        field.mark(frame, self.guess, &tiles::GUESS);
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
        Reason::FirstClick => "The first cell is always safe. This is a good place to start.".into(),
        Reason::Satisfied { number: 0 } => "This cell touches no mines, so the rest are safe.".into(),
        Reason::Satisfied { number } => {
            format!("This {number} already touches {}, so the rest are safe.", some(number.into(), "flag"))
        }
        Reason::Full { number } => {
            let more = if mines < number.into() { "more mine" } else { "mine" };
            format!("This {number} needs {}, and has just {} left.", some(mines, more), some(mines, "cell"))
        }
        Reason::Total if mines == 0 => "Every mine has a flag, so the rest are safe.".into(),
        Reason::Total => {
            format!("With {} to find and {} left, no cell is safe.", some(mines, "mine"), some(mines, "cell"))
        }
        Reason::Pair { more, fewer, shared } => {
            let (more, fewer) = names(shape, (hint.clues[0], more), (hint.clues[1], fewer));
            let shared = some(shared as usize, "mine");
            match (mines, safe) {
                (0, _) => {
                    format!("The {fewer} gets {shared} from the {more}'s cells, so its other cells are safe.")
                }
                (1, 0) => format!(
                    "The {more} can share only {shared} with the {fewer}, so its other cell is a mine."
                ),
                (_, 0) => format!(
                    "The {more} can share only {shared} with the {fewer}, so its other cells are mines."
                ),
                _ => format!(
                    "The {more} can share only {shared} with the {fewer}, and must. That settles both."
                ),
            }
        }
        Reason::Several => {
            let verdict = if mines == 0 { "leaves this cell safe" } else { "puts a mine here" };
            format!("Every way to satisfy these {} {verdict}.", some(hint.clues.len(), "number"))
        }
        Reason::Counting { mines_left } => {
            format!(
                "Every way to place the last {} agrees on the marked cells.",
                some(mines_left as usize, "mine")
            )
        }
        Reason::Guess { chance } => format!(
            "Nothing is certain. The best guess is here, with a {} chance of a mine.",
            percent(chance)
        ),
        Reason::TooTangled => "There is no simple step, and this is too tangled to work out exactly.".into(),
    }
}

/// `two flags`, `12 mines`
fn some(count: usize, thing: &str) -> String {
    const WORDS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    let plural = if count == 1 { "" } else { "s" };
    WORDS
        .get(count)
        .map_or_else(|| format!("{count} {thing}{plural}"), |word| format!("{word} {thing}{plural}"))
}

/// What to call two numbers. Equal ones are told apart by where they are.
fn names(shape: Shape, one: (Spot, u8), other: (Spot, u8)) -> (String, String) {
    let sides =
        if shape.cell(one.0).y == shape.cell(other.0).y { ["left ", "right "] } else { ["upper ", "lower "] };
    let side = |is_later: bool| if one.1 == other.1 { sides[usize::from(is_later)] } else { "" };
    (format!("{}{}", side(one.0 > other.0), one.1), format!("{}{}", side(other.0 > one.0), other.1))
}
