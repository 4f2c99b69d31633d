//! Random presses, with every screen checked.

use std::collections::BTreeMap;

use super::TrialError;
use super::monkey::Monkey;
use crate::console::{Driver, State};

/// A screen that so many presses in a row leave as it was is a dead end.
const PATIENCE: u32 = 200;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0:?} is clipped or overlaps other text")]
    Spoilt(Vec<String>),
    #[error("the game panicked, or its save did not load")]
    Notice,
    #[error("a page proposed a move that the match refused")]
    Refused,
    #[error("nothing has changed for {PATIENCE} presses")]
    DeadEnd,
    #[error("an impatient tap showed a hand")]
    Revealed,
    #[error("an impatient tap made a move on a page that had only just come")]
    StrayMove,
}

/// Returns how often each screen was seen, or the first fault. `progress` hears of each press.
pub fn soak(
    game: &str,
    width: u32,
    presses: u32,
    seed: u64,
    mut progress: impl FnMut(u32),
) -> Result<BTreeMap<&'static str, u32>, TrialError> {
    let data_dir = tempfile::tempdir()?;
    let mut monkey = Monkey::new(seed);
    let mut driver = Driver::new(monkey.console(game, width, data_dir.path())?, None);
    let mut seen = BTreeMap::new();
    let mut last = driver.state();
    let mut unchanged = 0;
    for press in 1..=presses {
        let gesture = monkey.next_gesture(last.screen);
        driver.hold(gesture.button, gesture.held);
        let harm = gesture
            .is_impatient
            .then(|| harm_of_tap(&last, &driver.state()))
            .flatten();
        driver.wait(gesture.pause);

        let state = driver.state();
        let is_same =
            state.screen == last.screen && state.text == last.text && state.game == last.game;
        unchanged = if is_same { unchanged + 1 } else { 0 };
        let dead_end = (unchanged > PATIENCE).then_some(Fault::DeadEnd);
        if let Some(fault) = harm.or(fault_in(&state)).or(dead_end) {
            return Err(TrialError::Found {
                press,
                fault,
                screen: state.screen,
                text: state.text,
            });
        }
        *seen.entry(state.screen).or_default() += 1;
        last = state;
        if driver.has_quit() || last.screen == "launcher" {
            driver.close();
            driver = Driver::new(monkey.console(game, width, data_dir.path())?, None);
        }
        progress(press);
    }
    Ok(seen)
}

fn fault_in(state: &State) -> Option<Fault> {
    match state.screen {
        _ if !state.spoilt.is_empty() => Some(Fault::Spoilt(state.spoilt.clone())),
        "notice" => Some(Fault::Notice),
        "island-refusal" | "rails-refusal" => Some(Fault::Refused),
        _ => None,
    }
}

/// What a tap did that was made without looking at the screen `before` it.
fn harm_of_tap(before: &State, after: &State) -> Option<Fault> {
    let has_moved = before.game["actions"] != after.game["actions"];
    let is_decision = match before.screen {
        "island-cover" => return (after.screen != before.screen).then_some(Fault::Revealed),
        // A roll may be all that can be done.
        "island" => before.game["phase"] != "roll",
        "island-answer" | "island-deals" | "island-victim" | "island-warning" => true,
        "rails-choice" | "rails-amount" | "rails-place" | "rails-question" => true,
        _ => false,
    };
    (is_decision && has_moved).then_some(Fault::StrayMove)
}

#[cfg(test)]
mod tests {
    fn soak_every_game(width: u32) {
        for game in crate::games::built_in() {
            // Nearly all of Mines is one screen, so it takes more presses to reach the others.
            let presses = if game.name == "mines" { 4000 } else { 700 };
            let seen = super::soak(game.name, width, presses, width.into(), |_| {}).unwrap();
            assert!(seen.len() >= 4, "{}: {seen:?}", game.name);
        }
    }

    #[test]
    fn random_presses_find_no_fault_on_the_narrow_screen() {
        soak_every_game(240);
    }

    #[test]
    fn random_presses_find_no_fault_on_the_wide_screen() {
        soak_every_game(320);
    }
}
