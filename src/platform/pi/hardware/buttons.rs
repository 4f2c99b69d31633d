//! Claiming the buttons' pins, and the thread that sleeps until one changes.

use std::io::ErrorKind;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rppal::gpio::{self, Gpio, InputPin, Mode, Trigger};
use rustix::time::{ClockId, clock_gettime};

use super::error::{PiError, Refusal};
use crate::console::Event;
use crate::console::input::Key;
use crate::platform::pi::board::Board;

/// The buttons whose pins the kernel let us have.
pub struct Buttons {
    gpio: Gpio,
    keys: Vec<Key>,
    pins: Vec<InputPin>,
}

impl Buttons {
    /// Asks for every button's pin, and says which were refused.
    pub fn claim(gpio: &Gpio, board: &Board) -> (Self, Vec<Refusal>) {
        let mut buttons = Self {
            gpio: gpio.clone(),
            keys: Vec::new(),
            pins: Vec::new(),
        };
        let mut refusals = Vec::new();
        for key in board.keys() {
            match claim_pin(gpio, key.id) {
                Ok(pin) => {
                    buttons.keys.push(key);
                    buttons.pins.push(pin);
                }
                Err(cause) => refusals.push(Refusal::new(board, key.id, cause)),
            }
        }
        (buttons, refusals)
    }

    /// Passes on every edge of every key. If that fails, it has the console quit, and the result holds the cause.
    pub fn listen(self, events: Sender<Event>) -> Receiver<PiError> {
        let (report, failure) = mpsc::channel();
        std::thread::spawn(move || {
            let cause = self.pass_on_edges(&events);
            // These fail only once the console has ended.
            let _ = report.send(PiError::ButtonsLost(cause));
            let _ = events.send(Event::Quit);
        });
        failure
    }

    /// The console does the debouncing: the kernel's would delay each press.
    fn pass_on_edges(&self, events: &Sender<Event>) -> gpio::Error {
        let pins: Vec<&InputPin> = self.pins.iter().collect();
        loop {
            match self.gpio.poll_interrupts(&pins, false, None) {
                Ok(Some((pin, edge))) => {
                    let closed = edge.trigger == Trigger::FallingEdge;
                    let at = instant_of(edge.timestamp);
                    for &key in self.keys.iter().filter(|key| key.id == pin.pin()) {
                        let _ = events.send(Event::Edge { key, closed, at });
                    }
                }
                Ok(None) => {}
                // Ctrl-Z and `fg` interrupt the wait.
                Err(gpio::Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return cause,
            }
        }
    }
}

fn claim_pin(gpio: &Gpio, number: u8) -> Result<InputPin, gpio::Error> {
    let pin = gpio.get(number)?;
    let mode = pin.mode();
    let mut pin = pin.into_input_pullup();
    match pin.set_interrupt(Trigger::Both, None) {
        Ok(()) => Ok(pin),
        Err(refusal) => {
            give_back(gpio, pin, mode)?;
            Err(refusal)
        }
    }
}

/// rppal rewrites a pin's registers before it asks the kernel. Its own reset would take the pull-up away too, and
/// the pin's holder would then read noise.
fn give_back(gpio: &Gpio, mut pin: InputPin, mode: Mode) -> Result<(), gpio::Error> {
    let number = pin.pin();
    pin.set_reset_on_drop(false);
    drop(pin);
    gpio.get(number)?.into_io(mode).set_reset_on_drop(false);
    Ok(())
}

/// The kernel's time for an edge tells a bounce from a press even when this thread wakes late.
fn instant_of(timestamp: Duration) -> Instant {
    let now = Instant::now();
    let monotonic = Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default();
    now.checked_sub(monotonic.saturating_sub(timestamp))
        .unwrap_or(now)
}
