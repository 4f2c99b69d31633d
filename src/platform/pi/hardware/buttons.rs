//! The thread that sleeps until a button's pin changes.

use std::io::ErrorKind;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use rppal::gpio::{self, Gpio, InputPin, Trigger};
use rustix::time::{ClockId, clock_gettime};

use super::error::PiError;
use crate::console::Event;
use crate::console::input::Key;

/// Passes on every edge of every key. The console does the debouncing: the kernel's would delay each press.
pub fn listen(gpio: &Gpio, keys: Vec<Key>, events: Sender<Event>) -> Result<(), PiError> {
    let claim = |key: &Key| {
        let mut pin = gpio.get(key.id)?.into_input_pullup();
        pin.set_interrupt(Trigger::Both, None).map(|()| pin)
    };
    let pins: Vec<InputPin> =
        keys.iter().map(|key| claim(key).map_err(PiError::claiming(key.id))).collect::<Result<_, _>>()?;
    let gpio = gpio.clone();
    std::thread::spawn(move || {
        let pins: Vec<&InputPin> = pins.iter().collect();
        loop {
            match gpio.poll_interrupts(&pins, false, None) {
                Ok(Some((pin, edge))) => {
                    let (closed, at) = (edge.trigger == Trigger::FallingEdge, instant_of(edge.timestamp));
                    for &key in keys.iter().filter(|key| key.id == pin.pin()) {
                        let _ = events.send(Event::Edge { key, closed, at });
                    }
                }
                Ok(None) => {}
                // Ctrl-Z and `fg` interrupt the wait.
                Err(gpio::Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => {
                    eprintln!("error: the buttons cannot be read: {error}");
                    let _ = events.send(Event::Quit);
                    return;
                }
            }
        }
    });
    Ok(())
}

/// The kernel's time for an edge tells a bounce from a press even when this thread wakes late.
fn instant_of(timestamp: Duration) -> Instant {
    let (now, monotonic) =
        (Instant::now(), Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default());
    now.checked_sub(monotonic.saturating_sub(timestamp)).unwrap_or(now)
}
