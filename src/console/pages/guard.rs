//! Keeps a press that was meant for one page from landing on the next.
//!
//! A page changes under a thumb that is still tapping. So for a moment after it arrives, a press with
//! something at [`Stake`] is dropped, and each one that is dropped starts that moment again.

use std::cell::Cell;
use std::time::Duration;

use crate::console::Input;
use crate::console::input::Signal;

/// Longer than the gap in a double tap, and than it takes to see that a page has changed.
const MOMENT: Duration = Duration::from_millis(400);
/// Whoever is still tapping after this long has seen the page, and means it.
const LONGEST_HOLD_OFF: Duration = Duration::from_secs(2);

/// What a stray press would cost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    Nothing,
    /// It would make a move that matters, or throw something away.
    Move,
    /// It would show cards. No amount of tapping does that: it takes a pause.
    Secret,
}

impl Stake {
    pub fn move_if(matters: bool) -> Self {
        if matters { Self::Move } else { Self::Nothing }
    }
}

/// One screen's presses. Every stack on that screen shares it, so it also covers a step from the
/// console's pages to a game's.
#[derive(Default)]
pub struct Guard {
    now: Cell<Duration>,
    repeats: Cell<u32>,
    cause: Cell<Cause>,
    arrival: Cell<Option<Arrival>>,
    fate: Cell<Fate>,
}

/// What became of the latest press.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fate {
    #[default]
    Taken,
    /// It was meant for the page before.
    Dropped,
    /// It asked for something that cannot be done.
    Refused,
}

/// What a page that arrives now would be due to.
#[derive(Clone, Copy, Default)]
enum Cause {
    Press(Input),
    /// The player asked for a hint, and is waiting for it.
    Request,
    /// A tick, a job or another player.
    #[default]
    Itself,
}

#[derive(Clone, Copy)]
struct Arrival {
    at: Duration,
    cause: Cause,
    /// The arrival itself, or the latest press that was dropped.
    last_stir: Duration,
}

impl Guard {
    /// Tells the time, before anything happens that is not a press.
    pub fn advance_to(&self, now: Duration) {
        self.now.set(now);
        if let Cause::Press(_) = self.cause.get() {
            self.cause.set(Cause::Itself);
        }
    }

    /// Tells of a press, before any stack gets it.
    pub fn notice(&self, signal: Signal, repeats: u32) {
        self.repeats.set(repeats);
        self.fate.set(Fate::Taken);
        self.cause.set(match signal {
            Signal::Press(input) => Cause::Press(input),
            Signal::Hint => Cause::Request,
            Signal::Pause => Cause::Itself,
        });
        // Someone who reaches for another kind of button is looking at the screen.
        if repeats == 0 && !matches!(signal, Signal::Press(Input::A | Input::B)) {
            self.lower();
        }
    }

    /// For the first page of all, which has none before it, and for one that the player has plainly seen.
    pub fn lower(&self) {
        self.arrival.set(None);
    }

    pub fn fate(&self) -> Fate {
        self.fate.get()
    }

    pub(super) fn note_refusal(&self) {
        self.fate.set(Fate::Refused);
    }

    pub(super) fn repeats(&self) -> u32 {
        self.repeats.get()
    }

    pub(super) fn page_arrived(&self) {
        let now = self.now.get();
        self.arrival.set(Some(Arrival {
            at: now,
            cause: self.cause.get(),
            last_stir: now,
        }));
    }

    /// Whether a press may go to the page on top.
    pub(super) fn admits(&self, input: Input, stake: Stake) -> bool {
        let Some(arrival) = self.arrival.get() else {
            return true;
        };
        let now = self.now.get();
        let is_suspect = match arrival.cause {
            Cause::Press(earlier) => earlier == input,
            Cause::Request => false,
            Cause::Itself => true,
        };
        let is_hasty = now < arrival.last_stir + MOMENT;
        let is_protected = match stake {
            Stake::Nothing => false,
            Stake::Move => now < arrival.at + LONGEST_HOLD_OFF,
            Stake::Secret => true,
        };
        let is_stray = is_suspect && is_hasty && is_protected;
        if is_stray {
            self.fate.set(Fate::Dropped);
            self.arrival.set(Some(Arrival {
                last_stir: now,
                ..arrival
            }));
        }
        !is_stray
    }
}
