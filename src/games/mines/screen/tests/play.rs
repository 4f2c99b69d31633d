//! Setting boards up, playing them, and the statistics.

use serde_json::json;

use super::*;
use crate::console::testing::WIDTHS;

#[test]
fn a_game_is_won_by_buttons_and_its_time_is_kept() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        win(rig.assert_screen("mines-fresh"));
        let status = game(rig.press("a"))["status"].take();
        assert_eq!(status, "won", "a hasty press does not skip the win");
        rig.wait(700).assert_screen("mines-won");
        assert!(rig.shows("New best time!"));
        let best = saved(rig.wait(1000)).round.time;

        let mut rig = rig.cut_power();
        assert_eq!(game(rig.press("a"))["status"], "fresh");
        win(rig.press("a").wait(60_000));
        assert!(rig.wait(700).shows(&format!("Best {best:#}")));
        rig.choose("Records").assert_screen("mines-statistics");
        assert!(rig.shows("2 (100%)"));
        let statistics = saved_statistics(&mut rig);
        assert_eq!(statistics.tally.played, 2);
        assert_eq!(statistics.best_time, Some(best));
    }
}

#[test]
fn the_clock_runs_from_the_first_opening_and_only_while_the_board_shows() {
    let mut rig = Rig::new::<Mines>(1, 240);
    assert_eq!(game(rig.press("b right").wait(5000))["seconds"], 0);
    assert_eq!(game(rig.press("a").wait(3000))["seconds"], 3);
    rig.press("menu").wait(60_000);
    assert_eq!(game(rig.press("b"))["seconds"], 3);
    rig.choose("New game").wait(60_000);
    assert_eq!(game(rig.press("b"))["seconds"], 3);
    assert_eq!(game(rig.wait(1000))["seconds"], 4);
    let before = game(&mut rig);
    assert_eq!(game(&mut rig.restart()), before);
}

#[test]
fn the_cursor_wraps_and_repeats() {
    let mut rig = Rig::new::<Mines>(1, 240);
    assert_eq!(game(rig.press("up up up up up"))["cursor"], json!([4, 9]));
    assert_eq!(game(rig.hold("right", 750))["cursor"], json!([0, 9]));
}

fn size_and_mines(rig: &mut Rig) -> [u64; 3] {
    let game = game(rig);
    ["width", "height", "mines"].map(|key| game[key].as_u64().unwrap())
}

#[test]
fn every_level_can_be_chosen_and_large_boards_scroll() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        let mut start = |presses| size_and_mines(rig.choose("New game").press(presses));
        assert_eq!(start("left a"), [9, 9, 10]);
        assert_eq!(start("right right a"), [16, 16, 40]);
        assert_eq!(start("right a"), [30, 16, 99]);
        rig.press("a").hold("right", 900);
        rig.assert_screen("mines-expert");

        rig.choose("New game").assert_screen("mines-setup");
        rig.press("down down");
        for _ in 0..3 {
            rig.press("down").hold("right", 9000);
        }
        assert_eq!(size_and_mines(rig.press("a . a")), [50, 50, 2491]);
        rig.choose("Overview");
        assert_eq!(rig.state().screen, "mines-overview");
    }
}

#[test]
fn a_cursor_step_over_covered_cells_changes_two_tiles_even_when_the_board_scrolls() {
    for width in WIDTHS {
        for level in ["", "right right"] {
            let mut rig = Rig::new::<Mines>(1, width);
            rig.choose("New game").press(level).press("a");
            for button in "right right right right right down down down down left up".split(' ') {
                let bytes = rig.cost_of(button);
                assert!((1..=2000).contains(&bytes), "{bytes} bytes for {button}");
            }
        }
    }
}

#[test]
fn a_cursor_step_over_any_cell_and_its_odds_costs_a_tenth_of_a_frame_at_most() {
    for width in WIDTHS {
        let full_frame = 2 * width * 240;
        for setup in ["", "down right", "down left"] {
            let mut rig = Rig::new::<Mines>(5, width);
            rig.choose("New game").press(setup).press("a a");
            rig.choose("Show odds");
            for button in ["right", "down"].map(|way| [way; 11]).concat() {
                let bytes = rig.cost_of(button);
                assert!(10 * bytes <= full_frame, "{bytes} bytes for {button}");
            }
        }
    }
}

#[test]
fn undo_survives_a_restart_and_the_game_stays_a_loss() {
    let mut rig = Rig::new::<Mines>(1, 240);
    let mine = mines(rig.press("a"))[0];
    go_to(&mut rig, mine);
    let before = game(&mut rig)["rows"].take();
    rig.press("a");
    let mut rig = rig.restart();
    assert_eq!(game(rig.press("a"))["rows"], before);
    follow_hints(&mut rig);
    assert!(rig.wait(2000).shows("With undo"));
    let statistics = saved_statistics(&mut rig);
    assert_eq!(statistics.tally.played, 1);
    assert_eq!(statistics.tally.won, 0);
    assert_eq!(statistics.best_time, None);
}

#[test]
fn giving_up_ends_a_streak() {
    let mut rig = Rig::new::<Mines>(1, 240);
    win(&mut rig);
    rig.wait(600).press("a a").choose("New game").press("a . a");
    let statistics = saved_statistics(&mut rig);
    assert_eq!(statistics.tally.played, 2);
    assert_eq!(statistics.tally.streak, 0);
    assert_eq!(statistics.tally.best_streak, 1);
}

#[test]
fn b_visits_each_unfinished_number_in_turn() {
    let mut rig = imported(FIFTY_FIFTY, 240);
    for number in [[2, 0], [2, 1], [2, 0]] {
        assert_eq!(game(rig.press("b"))["cursor"], json!(number));
    }
}

#[test]
fn the_fullest_board_that_can_be_set_up_needs_no_guess() {
    let mut rig = Rig::new::<Mines>(1, 240);
    rig.press("menu down a up").press(&"right ".repeat(80));
    assert!(rig.shows("91% mines") && rig.shows("Logic is always enough"));
    assert_eq!(mines(rig.press("a a")).len(), 91);
    assert_eq!(game(&mut rig)["status"], "won");
}

/// The console, opened on a fresh board that cannot be made without a guess.
fn too_dense(width: u32) -> Rig {
    let level = Level {
        shape: Shape::square(2, 9),
        mines: 7,
        classic: false,
    };
    let round = Round::new(level, Size::new(width, 240));
    Rig::resume(&Mines::with(round), width)
}

#[test]
#[ignore = "slow"]
fn slowly_a_board_that_must_need_a_guess_is_never_handed_over_silently() {
    for width in WIDTHS {
        let mut rig = too_dense(width);
        rig.press("a").assert_screen("mines-too-dense");
        assert_eq!(game(&mut rig)["status"], "fresh");
        assert!(rig.press("b").shows("New game"));
        let screen = rig.press("b a a").state().screen;
        assert_eq!(screen, "mines-too-dense", "a double tap is no answer");
        assert!(rig.press(". a").shows("Classic"));
        assert_eq!(game(&mut rig)["status"], "playing");
    }
}
