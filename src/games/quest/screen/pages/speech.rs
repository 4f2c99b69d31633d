//! Reading what is said, a page at a time.

use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::quest::rules::{MORNING, Move, Phase};
use crate::games::quest::screen::hud;
use crate::gfx::{Frame, palette, widgets};

pub struct Speech;

impl Page<WeekScreens> for Speech {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-dialogue"
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => play(Move::GoOn),
            Input::B => play(Move::Leave),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let Phase::Talking(pages) = &sight.playing.phase else {
            return;
        };
        let words = pages.last().map_or("", String::as_str);
        let a_label = if pages.len() > 1 { "Next" } else { "OK" };
        sight.draw_room(frame);
        widgets::caption(frame, words, palette::CREAM);
        widgets::hint_bar(frame, a_label, "Close");
        sight.draw_top_bar(frame);
        let is_opening =
            sight.week().day == 1 && sight.week().minute == MORNING && sight.playing.age == 0;
        if is_opening && sight.playing.gains().is_empty() {
            hud::legend(frame, sight);
        } else {
            hud::tags(frame, sight);
        }
    }
}
