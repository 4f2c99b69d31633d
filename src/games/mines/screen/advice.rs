//! A hint or the verdict on a loss, shown on the board.

use super::field::{Field, draw_wrong_flag};
use super::round::Round;
use super::{cursor, tiles, wording};
use crate::games::mines::rules::{Shape, Spot};
use crate::games::mines::solver::{Hint, Reason, Review};
use crate::gfx::{Frame, palette, widgets};

/// A sentence, and the cells that it is about.
#[derive(Default)]
pub struct Advice {
    text: String,
    clues: Vec<Spot>,
    shared: Vec<Spot>,
    safe: Vec<Spot>,
    mines: Vec<Spot>,
    guess: Option<Spot>,
}

impl Advice {
    pub fn of_hint(hint: &Hint, shape: Shape) -> Self {
        let text = wording::hint(hint, shape);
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
        let mut advice = Self {
            text: wording::verdict(&review),
            ..Self::default()
        };
        match review {
            Review::Knowable { clues } => advice.clues = clues,
            Review::Needless { safe, .. } => advice.safe.push(safe),
            Review::Unlucky { .. } | Review::TooTangled => {}
        }
        advice
    }

    /// The sentence, with the board above it scrolled to what matters.
    pub fn draw(&self, frame: &mut Frame, round: &Round) {
        let view = widgets::caption(frame, &self.text, palette::GOLD);
        let mut field = round.field(view);
        // From the least important to the most, in case they do not all fit.
        field.show(self.clues.iter().copied());
        field.show(self.guess);
        field.show(self.mines.iter().rev().copied());
        field.show(self.safe.iter().rev().copied());
        field.show([round.spot()]);

        field.draw(frame, round);
        cursor::draw_wide(frame, round, field);
        self.draw_marks(frame, field, round);
    }

    fn draw_marks(&self, frame: &mut Frame, field: Field, round: &Round) {
        field.mark(frame, self.clues.iter().copied(), &field.ground().ring);
        field.mark(frame, self.mines.iter().copied(), &tiles::KNOWN_MINE);
        field.mark(frame, self.guess, &tiles::GUESS);
        field.mark(frame, self.shared.iter().copied(), &tiles::SHARED);
        field.each(frame, self.safe.iter().copied(), |frame, spot, at| {
            if round.board.is_flagged(spot) {
                draw_wrong_flag(frame, field.ground(), at);
            } else {
                frame.tile(&tiles::KNOWN_SAFE, at);
            }
        });
    }
}
