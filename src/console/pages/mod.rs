//! The page stack, which serves the console and every game.
//!
//! A [`Page`] reads a view and a press, and answers with a [`Reply`]. It changes nothing but itself:
//! whatever else it wants is a wish, which its [`Stack`] hands to whoever owns it.

mod guard;
mod naming;
mod question;
mod stack;
#[cfg(test)]
mod tests;

pub use guard::{Fate, Guard, Stake};
pub use naming::Naming;
pub use question::Question;
pub use stack::Stack;

use super::Input;
use super::input::gamepads::{Control, Gamepad};
use crate::gfx::Frame;
use crate::grid::Direction;

/// The owner of a stack, as its pages know it.
pub trait Host: 'static {
    /// All that a page may read.
    type View<'a>;
    /// What a page may ask for.
    type Wish;
    /// A page's half-made choice, in a form that can be saved.
    type Draft;
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub input: Input,
    /// How many times a held direction has repeated: 0 for a fresh press.
    pub repeats: u32,
}

impl Press {
    /// For a row that left and right adjust, and on which A does the same as right.
    pub fn direction_or_right(self) -> Direction {
        match self.input {
            Input::Move(direction) => direction,
            Input::A | Input::B => Direction::Right,
        }
    }
}

/// The menu button, which only the console's own pages get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuPress {
    Tap,
    Hold,
}

/// One screen, or one step of a decision.
pub trait Page<H: Host> {
    /// The `screen` that a script's `state` prints.
    fn name(&self, view: &H::View<'_>) -> &'static str;

    fn press(&mut self, press: Press, view: &H::View<'_>) -> Reply<H>;

    fn draw(&self, frame: &mut Frame, view: &H::View<'_>);

    /// What it would cost if this press had been meant for the page before.
    fn stake(&self, _input: Input, _view: &H::View<'_>) -> Stake {
        Stake::Nothing
    }

    /// Whether the page below is drawn first.
    fn is_see_through(&self) -> bool {
        false
    }

    /// By default a tap closes the page.
    fn menu_button(&mut self, press: MenuPress, _view: &H::View<'_>) -> Reply<H> {
        match press {
            MenuPress::Tap => Reply::Close,
            MenuPress::Hold => Reply::Stay,
        }
    }

    /// A gamepad's control, before it is taken for a button. With `None` it goes on to be that.
    fn control(
        &mut self,
        _pad: &Gamepad,
        _control: Control,
        _view: &H::View<'_>,
    ) -> Option<Reply<H>> {
        None
    }

    /// In how many ticks the page next changes by itself.
    fn next_tick(&self, _view: &H::View<'_>) -> Option<u32> {
        None
    }

    fn tick(&mut self, _elapsed: u32, _view: &H::View<'_>) -> Reply<H> {
        Reply::Stay
    }

    /// A job has ended, or a watched file has changed. It may be one that this page holds.
    fn job_done(&mut self, _view: &H::View<'_>) -> Reply<H> {
        Reply::Stay
    }

    /// What to keep, so that a restart comes back to this page.
    fn draft(&self) -> Option<H::Draft> {
        None
    }
}

pub type AnyPage<H> = Box<dyn Page<H>>;

/// What a page wants.
pub enum Reply<H: Host> {
    Stay,
    /// Stay, as what was pressed cannot be done. The page must show why.
    Refuse,
    /// Lay another page over this one.
    Open(AnyPage<H>),
    /// Put another page in this one's place.
    Replace(AnyPage<H>),
    Close,
    /// Stay open, and ask this of the host.
    Wish(H::Wish),
    /// Close, and ask this of the host.
    CloseWith(H::Wish),
}

impl<H: Host> Reply<H> {
    pub fn open(page: impl Page<H> + 'static) -> Self {
        Self::Open(Box::new(page))
    }

    pub fn replace(page: impl Page<H> + 'static) -> Self {
        Self::Replace(Box::new(page))
    }
}
