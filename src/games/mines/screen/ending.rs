//! The moments after a win or a loss.

use super::round::Round;
use super::tiles;
use crate::games::mines::records::Time;
use crate::games::mines::rules::Status;
use crate::gfx::widgets::{self, CONFETTI_TICKS};
use crate::gfx::{Font, Frame, Point, Style, palette, rect};

/// A player who is pressing quickly must not start a new game before seeing how this one ended.
const DEAF_TICKS: u32 = 30;

pub struct Ending {
    age: u32,
    lasts: u32,
    pub shows_card: bool,
}

impl Ending {
    pub fn new(status: Status, reduced_motion: bool) -> Self {
        let won = status == Status::Won;
        Self {
            age: 0,
            lasts: if won && !reduced_motion { CONFETTI_TICKS } else { DEAF_TICKS },
            shows_card: won,
        }
    }

    /// For a game that had ended before it was loaded.
    pub fn long_past() -> Self {
        Self { age: DEAF_TICKS, lasts: DEAF_TICKS, shows_card: false }
    }

    pub fn takes_presses(&self) -> bool {
        self.age >= DEAF_TICKS
    }

    fn has_confetti(&self) -> bool {
        self.lasts == CONFETTI_TICKS && self.age < self.lasts
    }

    pub fn next_tick(&self) -> Option<u32> {
        (self.age < self.lasts)
            .then(|| if self.has_confetti() { 2 - self.age % 2 } else { self.lasts - self.age })
    }

    pub fn tick(&mut self, elapsed: u32) {
        self.age = self.age.saturating_add(elapsed).min(self.lasts);
    }

    pub fn draw(&self, frame: &mut Frame, round: &Round, best: Option<Time>) {
        round.draw(frame, best, !self.shows_card && self.takes_presses());
        if self.has_confetti() {
            widgets::confetti(frame, self.age);
        }
        if self.shows_card && self.takes_presses() {
            draw_card(frame, round.time, best);
        }
        match (self.takes_presses(), round.board.status(), self.shows_card) {
            (false, ..) => widgets::hint_bar(frame, "", ""),
            (true, Status::Won, true) => widgets::hint_bar(frame, "New game", "Board"),
            (true, Status::Won, false) => widgets::hint_bar(frame, "New game", "Result"),
            (true, ..) => widgets::hint_bar(frame, "New game", "Levels"),
        }
    }
}

fn draw_card(frame: &mut Frame, time: Time, best: Option<Time>) {
    let middle = frame.width() / 2;
    widgets::panel(frame, rect(middle - 92, 56, 184, 128), palette::GOLD);
    frame.text("You win!", Point::new(middle + 4, 64), Style::new(Font::Huge, palette::GOLD).centered());
    frame.tile_scaled(&tiles::TROPHY, Point::new(middle - 64, 106), 2);
    frame.text(format_args!("{time:#}"), Point::new(middle - 10, 116), Style::body(palette::WHITE));
    let at = Point::new(middle, 154);
    match best.filter(|&best| best < time) {
        Some(best) => frame.text(format_args!("Best {best:#}"), at, Style::body(palette::MIST).centered()),
        None => frame.text("New best time!", at, Style::body(palette::LIME).centered()),
    };
}
