//! What the console shows: as pixels, and as the names and figures that a script can ask for.

use serde_json::Value;

use super::Console;
use crate::console::screens::{View, draw_strip};
use crate::gfx::{Frame, palette, widgets};

impl Console {
    pub fn draw(&mut self, frame: &mut Frame) {
        self.paint(frame);
        if self.recover() {
            self.paint(frame);
        }
        if self.services.settings.left_handed {
            frame.turn_round();
        }
    }

    fn paint(&self, frame: &mut Frame) {
        if self.asleep {
            frame.begin(palette::BLACK);
            return;
        }
        frame.begin(palette::NIGHT);
        if self.pages.is_empty() {
            self.ask_game(|game| game.draw(frame));
        } else {
            self.pages.draw(frame, &self.view());
        }
        self.paint_strip(frame);
        if let Some(warning) = &self.warning {
            widgets::caption(frame, &warning.text, palette::ORANGE);
        }
    }

    fn paint_strip(&self, frame: &mut Frame) {
        let hall = &self.services.hall;
        if hall.is_listening() || self.services.apps.iter().any(|app| app.is_listening()) {
            let is_whole = hall.chairs.iter().all(|chair| hall.is_present(chair.seat));
            draw_strip(frame, is_whole);
        }
    }

    pub fn screen_name(&self) -> &'static str {
        if self.asleep {
            return "asleep";
        }
        let of_game = || self.ask_game(|game| game.screen_name());
        self.pages.name(&self.view()).or_else(of_game).unwrap_or("")
    }

    pub(super) fn view(&self) -> View<'_> {
        View {
            slots: &self.slots,
            services: &self.services,
            save_fault: self.save_fault.as_deref(),
        }
    }

    /// The summary of the game being played, paused or not.
    pub fn summary(&self) -> Value {
        let summary = self.slots[self.current].ask(|game| game.summary());
        summary.filter(|_| self.in_game).unwrap_or_default()
    }
}
