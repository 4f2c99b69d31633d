use serde_json::{Value, json};

use super::*;
use crate::console::testing::{Rig, WIDTHS};
use crate::games::mines::formats::tatham;
use crate::games::mines::rules::Shape;
use crate::gfx::damage;
use crate::grid::Cell;

fn game(rig: &mut Rig) -> Value {
    rig.state().game
}

fn go_to(rig: &mut Rig, target: Cell) {
    let cursor: Cell = serde_json::from_value(game(rig)["cursor"].take()).unwrap();
    let (across, down) = (target.x - cursor.x, target.y - cursor.y);
    rig.press(&(if down < 0 { "up " } else { "down " }).repeat(down.unsigned_abs() as usize));
    rig.press(
        &(if across < 0 { "left " } else { "right " }).repeat(across.unsigned_abs() as usize),
    );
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
    game(rig)["rows"][cell.y as usize]
        .as_str()
        .unwrap()
        .as_bytes()[cell.x as usize]
        == b'#'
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
        assert_eq!(
            game(rig.press("a"))["status"],
            "won",
            "a hasty press does not skip the win"
        );
        assert!(
            rig.wait(700)
                .assert_screen("mines-won")
                .shows("New best time!")
        );
        let best = rig.wait(2000).saved::<Mines>().round.time;

        let mut rig = rig.cut_power();
        assert_eq!(game(rig.press("a"))["status"], "fresh");
        win(rig.press("a").wait(60_000));
        assert!(rig.wait(700).shows(&format!("Best {best:#}")));
        let statistics = rig
            .choose("Statistics")
            .assert_screen("mines-statistics")
            .saved::<Mines>()
            .records
            .at(Level::STANDARD);
        assert_eq!((statistics.played, statistics.best_time), (2, Some(best)));
        assert!(rig.shows("2 (100%)"));
    }
}

#[test]
fn a_loss_reveals_the_mines_and_the_wrong_flags() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(1, width);
        let (mines, safe) = (cells(rig.press("a"), true), cells(&mut rig, false));
        let wrong = safe
            .into_iter()
            .find(|&cell| is_covered(&mut rig, cell))
            .unwrap();
        for cell in [wrong, mines[3]] {
            go_to(&mut rig, cell);
            rig.press("b");
        }
        assert_eq!(game(rig.assert_screen("mines-playing"))["mines_left"], 13);
        go_to(&mut rig, mines[7]);
        assert_eq!(
            game(rig.press("a").wait(600).assert_screen("mines-lost"))["status"],
            "lost"
        );
        rig.press("right").assert_screen("mines-revealed");
    }
}

#[test]
fn the_clock_runs_from_the_first_opening_and_only_while_the_board_shows() {
    let mut rig = Rig::new::<Mines>(1, 240);
    assert_eq!(game(rig.press("b right").wait(5000))["seconds"], 0);
    assert_eq!(game(rig.press("a").wait(3000))["seconds"], 3);
    assert_eq!(
        game(rig.press("menu").wait(60_000).press("b"))["seconds"],
        3
    );
    assert_eq!(
        game(rig.choose("New game").wait(60_000).press("b"))["seconds"],
        3
    );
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
            [
                size_after("left"),
                size_after("right right"),
                size_after("right")
            ],
            [[9, 9, 10], [16, 16, 40], [30, 16, 99]]
        );
        rig.press("a")
            .hold("right", 900)
            .assert_screen("mines-expert");

        rig.choose("New game").assert_screen("mines-setup");
        rig.press("down down");
        for _ in 0..3 {
            rig.press("down").hold("right", 9000);
        }
        let game = game(rig.press("a"));
        assert_eq!(
            ["width", "height", "mines"].map(|key| game[key].clone()),
            [50, 50, 2491]
        );
        rig.choose("Overview");
        assert_eq!(rig.state().screen, "mines-overview");
    }
}

#[test]
fn a_cursor_step_over_covered_cells_changes_two_tiles_even_when_the_board_scrolls() {
    for (width, level) in WIDTHS
        .into_iter()
        .flat_map(|width| [(width, ""), (width, "right right")])
    {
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
        assert!(
            rig.shows(&format!("1/{}", Mines::HELP.len() + 1)),
            "a topic spills on to a second screen"
        );
        for _ in 0..=Mines::HELP.len() {
            assert_eq!(rig.state().screen, "help");
            rig.press("a");
        }
        assert_eq!(rig.state().screen, "pause");
    }
}

/// The console, opened on a Tatham ID.
fn imported(id: &str, width: u32) -> Rig {
    let round = Round::imported(tatham::read(id).unwrap(), Size::new(width, 240));
    Rig::resume(
        &Mines {
            round,
            records: Records::default(),
            view: View::Playing,
            overlay: None,
        },
        width,
    )
}

/// Follows hints to the end, checking that each can be read. Returns their sentences.
fn follow_hints(rig: &mut Rig) -> Vec<String> {
    let mut sentences = Vec::new();
    while !["won", "lost"].contains(&game(rig)["status"].as_str().unwrap()) {
        sentences.push(rig.press("hint").state().text[3].clone());
        rig.press("a");
    }
    sentences
}

#[test]
fn hints_win_every_kind_of_board_and_keep_it_out_of_the_best_times() {
    for (width, (name, setup)) in WIDTHS.into_iter().flat_map(|width| {
        [
            ("squares", ""),
            ("hexes", "down right"),
            ("hexagon", "down left"),
        ]
        .map(|kind| (width, kind))
    }) {
        let mut rig = Rig::new::<Mines>(5, width);
        rig.choose("New game")
            .press(setup)
            .press("a hint a hint a hint a hint")
            .assert_screen(&format!("mines-hint-{name}"));
        rig.press("b").assert_screen(&format!("mines-{name}"));
        follow_hints(&mut rig);
        assert!(rig.wait(2000).shows("With hints"));
        let saved = rig.saved::<Mines>();
        let statistics = saved.records.at(saved.round.level());
        assert_eq!(
            (statistics.won, statistics.best_time, statistics.best_pace),
            (1, None, None)
        );
    }
}

#[test]
fn every_sentence_fits_and_the_common_ones_are_plain() {
    let mut rig = Rig::new::<Mines>(2, 240);
    rig.choose("New game")
        .press("right right down down right a");
    let mut sentences = Vec::new();
    for _ in 0..6 {
        sentences.extend(follow_hints(&mut rig));
        rig.wait(600).state();
        rig.press("a");
    }
    for expected in [
        "This 2 already touches two flags, so the rest are safe.",
        "allows only 1 on the dots",
        "Every way to",
        "Nothing is certain.",
    ] {
        assert!(
            sentences.iter().any(|sentence| sentence.contains(expected)),
            "{expected}"
        );
    }
}

#[test]
fn a_hint_points_out_a_wrong_flag_and_takes_it_away() {
    for width in WIDTHS {
        let mut rig = imported("9x4:0,0,u020002080", width);

        let wrong = Cell::new(6, 1);
        go_to(&mut rig, wrong);
        rig.press("b");
        while !rig.press("hint").shows("The crossed flag is wrong.") {
            assert_eq!(game(rig.press("a"))["status"], "playing");
        }
        rig.assert_screen("mines-wrong-flag").press("a");
        assert!(game(&mut rig)["rows"][1].as_str().unwrap().as_bytes()[6].is_ascii_digit());
    }
}

#[test]
fn a_forced_guess_is_offered_with_its_odds_and_a_loss_on_it_is_bad_luck() {
    let mut rig = imported("4x2:0,0,u10", 240);
    assert!(
        rig.press("hint")
            .assert_screen("mines-guess")
            .shows("50% chance")
    );
    go_to(rig.press("b"), Cell::new(3, 0));
    assert!(rig.press("a").wait(600).shows("Bad luck"));
}

#[test]
fn undo_survives_a_restart_and_the_game_stays_a_loss() {
    let mut rig = Rig::new::<Mines>(1, 240);
    let mine = cells(rig.press("a"), true)[0];
    go_to(&mut rig, mine);
    let before = game(&mut rig)["rows"].take();
    rig.press("a");
    let mut rig = rig.restart();
    assert!(rig.shows("known"));
    assert_eq!(game(rig.press("b"))["rows"], before);
    follow_hints(&mut rig);
    assert!(rig.wait(2000).shows("With undo"));
    let statistics = rig.saved::<Mines>().records.at(Level::STANDARD);
    assert_eq!(
        (statistics.played, statistics.won, statistics.best_time),
        (1, 0, None)
    );
}

#[test]
fn giving_up_ends_a_streak() {
    let mut rig = Rig::new::<Mines>(1, 240);
    win(&mut rig);
    rig.wait(600).press("a a").choose("New game").press("a");
    let statistics = rig.wait(1000).saved::<Mines>().records.at(Level::STANDARD);
    assert_eq!(
        (statistics.played, statistics.streak, statistics.best_streak),
        (2, 0, 1)
    );
}

#[test]
fn b_visits_each_unfinished_number_in_turn() {
    let mut rig = imported("4x2:0,0,u10", 240);
    assert_eq!(
        [(); 3].map(|()| game(rig.press("b"))["cursor"].take()),
        [json!([2, 0]), json!([2, 1]), json!([2, 0])]
    );
}

#[test]
fn the_overlay_follows_the_game_and_the_overview_moves_the_cursor() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Mines>(3, width);
        rig.choose("New game")
            .press("right right a a")
            .choose("Show odds")
            .hold("up", 500)
            .assert_screen("mines-odds");
        assert_eq!(
            rig.wait(1000).saved::<Mines>().round.standing,
            Standing::Hinted
        );
        rig.choose("Hide odds")
            .press(&"hint a ".repeat(40))
            .choose("Overview")
            .assert_screen("mines-overview");
        let before = game(&mut rig)["cursor"][0].as_i64().unwrap();
        assert_eq!(game(rig.press("right a"))["cursor"][0], (before + 1) % 30);
    }
    assert!(
        imported("4x2:0,0,u10", 240)
            .choose("Show odds")
            .press("left")
            .shows("50.0%")
    );
}

#[test]
fn the_fullest_board_that_can_be_set_up_needs_no_guess() {
    let mut rig = Rig::new::<Mines>(1, 240);
    rig.press("menu down a up").press(&"right ".repeat(80));
    assert!(rig.shows("91% mines") && rig.shows("Logic is always enough"));
    assert_eq!(cells(rig.press("a a"), true).len(), 91);
    assert_eq!(game(&mut rig)["status"], "won");
}

#[test]
fn a_board_that_must_need_a_guess_is_never_handed_over_silently() {
    for width in WIDTHS {
        let round = Round::new(
            Level {
                shape: Shape::square(2, 9),
                mines: 7,
                classic: false,
            },
            Size::new(width, 240),
        );
        let mut rig = Rig::resume(
            &Mines {
                round,
                records: Records::default(),
                view: View::Playing,
                overlay: None,
            },
            width,
        );
        assert_eq!(
            game(rig.press("a").assert_screen("mines-too-dense"))["status"],
            "fresh"
        );
        assert!(rig.press("b").shows("New game"));
        assert!(rig.press("b a a").shows("Classic"));
        assert_eq!(game(&mut rig)["status"], "playing");
    }
}
