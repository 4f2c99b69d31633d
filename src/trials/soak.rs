//! Random presses, with every screen checked.

use std::collections::BTreeMap;

use super::monkey::Monkey;
use crate::console::Driver;

/// A screen that so many presses in a row leave as it was is a dead end.
const PATIENCE: u32 = 200;

/// Returns how often each screen was seen, or the first fault. `progress` hears of each press.
pub fn soak(
    game: &str,
    width: u32,
    presses: u32,
    seed: u64,
    mut progress: impl FnMut(u32),
) -> Result<BTreeMap<&'static str, u32>, String> {
    let (mut monkey, data_dir) = (
        Monkey::new(seed),
        tempfile::tempdir().map_err(|error| error.to_string())?,
    );
    let mut driver = Driver::new(monkey.console(game, width, data_dir.path())?, None);
    let (mut seen, mut last, mut unchanged) = (BTreeMap::new(), driver.state(), 0);
    for press in 1..=presses {
        let (button, held, pause) = monkey.next_press(last.screen);
        driver.hold(button, held);
        driver.wait(pause);
        let state = driver.state();
        unchanged =
            if (state.screen, &state.text, &state.game) == (last.screen, &last.text, &last.game) {
                unchanged + 1
            } else {
                0
            };
        // The console's notice is for a panic, or a save that does not load.
        if !state.spoilt.is_empty() || state.screen == "notice" || unchanged > PATIENCE {
            return Err(format!(
                "{game} at {width}, seed {seed}, press {press}: {:?} on {} {:?}",
                state.spoilt, state.screen, state.text
            ));
        }
        *seen.entry(state.screen).or_default() += 1;
        if driver.has_quit() || state.screen == "launcher" {
            driver.close();
            driver = Driver::new(monkey.console(game, width, data_dir.path())?, None);
        }
        last = state;
        progress(press);
    }
    Ok(seen)
}

#[test]
fn random_presses_find_no_fault_in_any_game() {
    for game in crate::games::built_in() {
        for width in [240, 320] {
            assert!(
                soak(game.name, width, 1500, width.into(), |_| {})
                    .unwrap()
                    .len()
                    >= 4,
                "{}",
                game.name
            );
        }
    }
}
