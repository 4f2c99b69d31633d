use super::*;
use crate::console::testing::{Rig, WIDTHS};
use crate::gfx::damage;
use crate::grid::Cell;

fn game(rig: &mut Rig) -> Value {
    rig.state().game
}

fn go_to(rig: &mut Rig, target: Cell) {
    let cursor: Cell = serde_json::from_value(game(rig)["cursor"].take()).unwrap();
    let (across, down) = (target.x - cursor.x, target.y - cursor.y);
    rig.press(&(if down < 0 { "up " } else { "down " }).repeat(down.unsigned_abs() as usize));
    rig.press(&(if across < 0 { "left " } else { "right " }).repeat(across.unsigned_abs() as usize));
}

/// The cells that have or lack a mine, learnt by peeking at the save.
fn cells(rig: &mut Rig, mined: bool) -> Vec<Cell> {
    let board = rig.wait(1000).saved::<Mines>().round.board;
    board
        .shape()
        .spots()
        .filter(|&spot| board.is_mine(spot) == mined)
        .map(|spot| board.shape().cell(spot))
        .collect()
}

fn is_covered(rig: &mut Rig, cell: Cell) -> bool {
    game(rig)["rows"][cell.y as usize].as_str().unwrap().as_bytes()[cell.x as usize] == b'#'
}

fn win(rig: &mut Rig) {
    for cell in cells(rig.press("a"), false) {
        if is_covered(rig, cell) {
            go_to(rig, cell);
            rig.press("a");
        }
    }
    assert_eq!(game(rig)["status"], "won");
}

#[test]
fn a_game_is_won_by_buttons_and_its_time_is_kept() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        win(rig.assert_screen("mines-fresh"));
        assert_eq!(game(rig.press("a"))["status"], "won", "a hasty press does not skip the win");
        assert!(rig.wait(700).assert_screen("mines-won").shows("New best time!"));
        let best = rig.wait(2000).saved::<Mines>().round.time;

        let mut rig = rig.cut_power();
        assert_eq!(game(rig.press("a"))["status"], "fresh");
        win(rig.press("a").wait(60_000));
        assert!(rig.wait(700).shows(&format!("Best {best:#}")));
        rig.choose("Best times").assert_screen("mines-records");
    }
}

#[test]
fn a_loss_reveals_the_mines_and_the_wrong_flags() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        let (mines, safe) = (cells(rig.press("a"), true), cells(&mut rig, false));
        let wrong = safe.into_iter().find(|&cell| is_covered(&mut rig, cell)).unwrap();
        for cell in [wrong, mines[3]] {
            go_to(&mut rig, cell);
            rig.press("b");
        }
        assert_eq!(game(rig.assert_screen("mines-playing"))["mines_left"], 13);
        go_to(&mut rig, mines[7]);
        assert_eq!(game(rig.press("a").wait(600).assert_screen("mines-lost"))["status"], "lost");
    }
}

#[test]
fn the_clock_runs_from_the_first_opening_and_only_while_the_board_shows() {
    let mut rig = Rig::new::<Mines>(1, 240);
    assert_eq!(game(rig.press("b right").wait(5000))["seconds"], 0);
    assert_eq!(game(rig.press("a").wait(3000))["seconds"], 3);
    assert_eq!(game(rig.press("menu").wait(60_000).press("b"))["seconds"], 3);
    assert_eq!(game(rig.choose("New game").wait(60_000).press("b"))["seconds"], 3);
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

#[test]
fn every_level_can_be_chosen_and_large_boards_scroll() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        let mut size_after = |presses| {
            let game = game(rig.choose("New game").press(presses).press("a"));
            ["width", "height", "mines"].map(|key| game[key].as_u64().unwrap())
        };
        assert_eq!(
            [size_after("left"), size_after("right right"), size_after("right")],
            [[9, 9, 10], [16, 16, 40], [30, 16, 99]]
        );
        rig.press("a").hold("right", 900).assert_screen("mines-expert");

        rig.choose("New game").assert_screen("mines-setup");
        for _ in 0..3 {
            rig.press("down").hold("right", 9000);
        }
        let game = game(rig.press("a"));
        assert_eq!(["width", "height", "mines"].map(|key| game[key].clone()), [50, 50, 2491]);
    }
}

#[test]
fn a_cursor_step_over_covered_cells_changes_two_tiles_even_when_the_board_scrolls() {
    for (width, level) in WIDTHS.into_iter().flat_map(|width| [(width, ""), (width, "right right")]) {
        let mut rig = Rig::new::<Mines>(1, width);
        rig.choose("New game").press(level).press("a");
        for button in "right right right right right down down down down left up".split(' ') {
            let before = rig.frame().clone();
            let bytes: u32 = damage::between(&before, rig.press(button).frame())
                .map(|area| 11 + 2 * area.size.width * area.size.height)
                .sum();
            assert!((1..=2000).contains(&bytes), "{bytes} bytes for {button}");
        }
    }
}

#[test]
fn the_help_fits() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        rig.choose("How to play").assert_screen("mines-help");
        assert!(rig.shows(&format!("1/{}", Mines::HELP.len() + 1)), "a topic spills on to a second screen");
        for _ in 0..=Mines::HELP.len() {
            assert_eq!(rig.state().screen, "help");
            rig.press("a");
        }
        assert_eq!(rig.state().screen, "pause");
    }
}
