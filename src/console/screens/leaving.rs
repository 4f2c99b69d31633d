//! The question before *Quit* or *Power off*.

use super::{Request, Screen, View};
use crate::console::Input;
use crate::console::input::Signal;
use crate::console::shelf::{Services, Slot};
use crate::gfx::{Frame, Label, widgets};

pub struct Leaving;

impl Screen for Leaving {
    fn name(&self) -> &'static str {
        "quit"
    }

    fn signal(&mut self, signal: Signal, _: &Services, _: &[Slot]) -> Request {
        match signal {
            Signal::Press(Input::A) => Request::Quit,
            Signal::Press(Input::B) | Signal::Pause => Request::Close,
            Signal::Press(Input::Move(_)) | Signal::Hint => Request::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let question = Label::of(format_args!("{}?", view.quit_label));
        widgets::page(frame, "tiledeck", "");
        match view.save_fault {
            Some(fault) => widgets::dialog(
                frame,
                &question,
                &format!("{fault}. Your latest moves would be lost."),
            ),
            None => widgets::dialog(
                frame,
                &question,
                "Your games are saved, and will open where you left them.",
            ),
        }
        widgets::hint_bar(frame, view.quit_label, "Stay");
    }
}
