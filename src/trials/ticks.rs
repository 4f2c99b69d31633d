//! Each waking of the loop as one call, for callgrind to count.

use std::hint::black_box;
use std::time::Duration;

use super::TrialError;
use super::monkey::{Gesture, Monkey};
use crate::console::Console;
use crate::gfx::{Frame, damage};

struct Loop {
    console: Console,
    frame: Frame,
    shown: Frame,
}

/// All that the loop and the panel's thread compute for one event or tick.
#[inline(never)]
fn measured_tick(
    Loop {
        console,
        frame,
        shown,
    }: &mut Loop,
    happen: &dyn Fn(&mut Console),
) {
    happen(console);
    console.draw(frame);
    black_box(damage::between(shown, frame).count());
    std::mem::swap(shown, frame);
}

/// Plays at random, and tells `measured` the screen after each call of `measured_tick`.
pub fn ticks(
    game: &str,
    width: u32,
    presses: u32,
    mut measured: impl FnMut(&str),
) -> Result<(), TrialError> {
    let data_dir = tempfile::tempdir()?;
    let mut monkey = Monkey::new(1);
    let mut presses = 0..presses;
    while !presses.is_empty() {
        let setup = monkey.console(game, width, data_dir.path())?;
        let mut frame = Frame::new(setup.screen);
        let mut console = Console::new(setup, Duration::ZERO);
        console.finish_jobs();
        console.draw(&mut frame);
        let mut state = Loop {
            console,
            shown: frame.clone(),
            frame,
        };
        let mut tick = |state: &mut Loop, happen: &dyn Fn(&mut Console)| {
            measured_tick(state, happen);
            measured(state.console.screen_name());
            while state.console.wait_for_jobs() {
                measured_tick(state, &|console| console.hear_all());
                measured(state.console.screen_name());
            }
        };
        while !state.console.has_quit()
            && state.console.screen_name() != "launcher"
            && presses.next().is_some()
        {
            let Gesture {
                button,
                held,
                pause,
                ..
            } = monkey.next_gesture(state.console.screen_name());
            for (closed, time) in [(true, held), (false, pause + Duration::from_millis(100))] {
                let now = state.console.now();
                tick(&mut state, &|console| {
                    console.edge(button.into(), closed, now)
                });
                while let Some(wake) = state.console.next_wake().filter(|&wake| wake <= now + time)
                {
                    tick(&mut state, &|console| console.advance_to(wake));
                }
                state.console.advance_to(now + time);
            }
        }
        state.console.close();
    }
    Ok(())
}
