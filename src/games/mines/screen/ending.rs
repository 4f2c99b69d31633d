//! The moments after a win or a loss.

use super::advice::Advice;
use super::field::full_view;
use super::round::{Round, Standing};
use super::tiles;
use crate::Context;
use crate::console::Thinking;
use crate::games::mines::records::Time;
use crate::games::mines::rules::Status;
use crate::games::mines::solver::{Position, Review, review};
use crate::gfx::widgets::{self, CONFETTI_TICKS};
use crate::gfx::{Font, Frame, Label, Point, Style, palette, rect};

/// A player who is pressing quickly must not start a new game before seeing how this one ended.
const DEAF_TICKS: u32 = 30;

pub struct Ending {
    age: u32,
    lasts: u32,
    /// Whether the card of a win, or the verdict on a loss, is over the board.
    pub shows_result: bool,
    reviewing: Option<Thinking<Review>>,
    verdict: Option<Advice>,
}

impl Ending {
    pub fn new(round: &Round, cx: &mut Context) -> Self {
        let celebrates = round.board.status() == Status::Won && !cx.reduced_motion();
        let reviewing = round
            .before_loss
            .as_ref()
            .map(Position::of)
            .zip(round.board.explosions().next());
        Self {
            age: 0,
            lasts: if celebrates {
                CONFETTI_TICKS
            } else {
                DEAF_TICKS
            },
            shows_result: true,
            reviewing: reviewing
                .map(|(position, mine)| Thinking::start(cx, move |_| review(&position, mine))),
            verdict: None,
        }
    }

    /// For a game that had ended before it came into view.
    pub fn long_past(round: &Round, cx: &mut Context) -> Self {
        Self {
            age: DEAF_TICKS,
            lasts: DEAF_TICKS,
            ..Self::new(round, cx)
        }
    }

    pub fn takes_presses(&self) -> bool {
        self.age >= DEAF_TICKS
    }

    pub fn job_done(&mut self) {
        if let Some(review) = self.reviewing.as_mut().and_then(Thinking::take) {
            (self.verdict, self.reviewing) = (Some(Advice::of_loss(review)), None);
        }
    }

    fn has_confetti(&self) -> bool {
        self.lasts == CONFETTI_TICKS && self.age < self.lasts
    }

    pub fn next_tick(&self) -> Option<u32> {
        (self.age < self.lasts).then(|| {
            if self.has_confetti() {
                2 - self.age % 2
            } else {
                self.lasts - self.age
            }
        })
    }

    pub fn tick(&mut self, elapsed: u32) {
        self.age = self.age.saturating_add(elapsed).min(self.lasts);
    }

    pub fn draw(&self, frame: &mut Frame, round: &Round, best: Option<Time>) {
        let (won, shows_result) = (
            round.board.status() == Status::Won,
            self.shows_result && self.takes_presses(),
        );
        round.draw_header(frame, round.title());
        match self.verdict.as_ref().filter(|_| shows_result) {
            Some(verdict) => verdict.draw(frame, round),

            // The card would cut through any figures in the margins.
            None if won && shows_result => round
                .field(full_view(frame.area().size))
                .draw(frame, &round.board),
            None => {
                let field = round.draw_board(frame, best);
                if !self.shows_result {
                    round.draw_cursor(frame, field);
                }
            }
        }
        if self.has_confetti() {
            widgets::confetti(frame, self.age);
        }
        if won && shows_result {
            draw_card(frame, round, best);
        }
        match (self.takes_presses(), won) {
            (false, _) => widgets::hint_bar(frame, "", ""),
            (true, true) => widgets::hint_bar(
                frame,
                "New game",
                if shows_result { "Board" } else { "Result" },
            ),
            (true, false) => widgets::hint_bar(frame, "New game", "Undo"),
        }
    }
}

fn draw_card(frame: &mut Frame, round: &Round, best: Option<Time>) {
    let middle = frame.width() / 2;
    widgets::panel(frame, rect(middle - 94, 56, 188, 128), palette::GOLD);
    frame.text(
        "You win!",
        Point::new(middle + 4, 64),
        Style::new(Font::Huge, palette::GOLD).centered(),
    );
    frame.tile_scaled(&tiles::TROPHY, Point::new(middle - 70, 106), 2);
    frame.text(
        format_args!("{:#}", round.time),
        Point::new(middle - 20, 108),
        Style::body(palette::WHITE),
    );
    frame.text(
        format_args!("{} 3BV/s", round.pace()),
        Point::new(middle - 20, 130),
        Style::small(palette::MIST),
    );
    let (remark, ink) = match (round.standing, best.filter(|&best| best < round.time)) {
        (Standing::Unaided, None) => (Label::of("New best time!"), palette::LIME),
        (Standing::Unaided, Some(best)) => {
            (Label::of(format_args!("Best {best:#}")), palette::MIST)
        }
        (Standing::Hinted, _) => (Label::of("With hints"), palette::MIST),
        (Standing::Undone, _) => (Label::of("With undo"), palette::MIST),
        (Standing::Imported, _) => (Label::of("Imported board"), palette::MIST),
    };
    frame.text(remark, Point::new(middle, 154), Style::body(ink).centered());
}
