//! Asking before an early night.

use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::quest::rules::Move;
use crate::gfx::{Frame, widgets};

/// It is no `Question`, as the week is saved while it asks, and so must hear of a no too.
pub struct Bedtime;

impl Page<WeekScreens> for Bedtime {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-dialogue"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => play(Move::Sleep),
            Input::B => play(Move::Leave),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        sight.draw_room(frame);
        widgets::dialog(frame, "Bed already?", "That ends the day.");
        widgets::hint_bar(frame, "Sleep", "Not yet");
        sight.draw_top_bar(frame);
    }
}
