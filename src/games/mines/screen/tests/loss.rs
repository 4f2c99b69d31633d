//! A loss: first the offer to undo, and the mines only on request.

use serde_json::json;

use super::*;
use crate::console::testing::WIDTHS;
use crate::games::mines::rules::{Board, Move};

/// A game on a board that needs an overview. Its 1 at the top left has a wrong flag below it and a mine at
/// `[1, 0]`. There is a flag at `[5, 0]` too. `hidden` has the other mines.
fn before_a_bad_chord(hidden: [(usize, usize); 2]) -> Rig {
    let shape = Shape::square(13, 4);
    let mut rows = vec![vec!['.'; 13]; 4];
    for (x, y) in hidden.into_iter().chain([(1, 0)]) {
        rows[y][x] = '*';
    }
    let rows: Vec<_> = rows.into_iter().map(String::from_iter).collect();
    let saved = json!({"shape": shape, "layout": rows, "first": [0, 0]});
    let puzzle = serde_json::from_value(saved).unwrap();
    let mut round = Round::imported(puzzle, Size::new(240, 240));
    for cell in [Cell::new(0, 1), Cell::new(5, 0)] {
        round.board.apply(Move::Flag(shape.under(cell)));
    }
    Rig::resume(&Mines::with(round), 240)
}

fn sight(rig: &mut Rig) -> (Vec<crate::gfx::Color>, Vec<String>, Value) {
    let state = rig.state();
    (rig.frame().pixels().to_vec(), state.text, state.game)
}

fn just_lost(width: u32) -> Rig {
    let mut rig = Rig::new::<Mines>(1, width);
    let mines = mines(rig.press("a"));
    let wrong = covered_safe_cell(&mut rig);
    for cell in [wrong, mines[3]] {
        go_to(&mut rig, cell);
        rig.press("b");
    }
    assert_eq!(game(rig.assert_screen("mines-playing"))["mines_left"], 13);
    go_to(&mut rig, mines[7]);
    rig.press("a");
    rig
}

fn saved_board(rig: &mut Rig) -> Board {
    saved(rig).round.board
}

#[test]
fn a_loss_offers_undo_and_shows_the_mines_on_request() {
    for width in WIDTHS {
        let mut rig = just_lost(width);
        assert!(rig.has_played(&[&sounds::OPEN_AREA, &sounds::FLAG, &sounds::BLAST]));
        rig.wait(600).assert_screen("mines-lost");
        assert_eq!(game(&mut rig)["status"], "lost");
        rig.press("b").assert_screen("mines-verdict");
        rig.press("right").assert_screen("mines-revealed");
    }
}

#[test]
fn boards_that_differ_in_hidden_mines_look_alike_until_they_are_revealed() {
    let mut one = before_a_bad_chord([(5, 0), (0, 2)]);
    let mut other = before_a_bad_chord([(3, 2), (7, 2)]);
    let mut look_alike = |act: fn(&mut Rig) -> &mut Rig| {
        let first = sight(act(&mut one));
        first == sight(act(&mut other))
    };
    assert!(look_alike(|rig| rig.choose("Show odds")));
    assert!(look_alike(|rig| rig.press(". a")));
    assert!(look_alike(|rig| rig.wait(600)));
    assert!(look_alike(|rig| rig.press("right right right right")));
    assert!(look_alike(|rig| rig.choose("Overview")));
    assert!(look_alike(|rig| rig.press("b . a")), "after undo");
    assert!(look_alike(|rig| rig.press("right right down up")));
    assert!(look_alike(|rig| {
        go_to(rig, Cell::new(1, 0));
        rig.press("a . .")
    }));
    assert!(!look_alike(|rig| rig.press("b")));
    assert!(!look_alike(|rig| rig.choose("Overview")));
}

#[test]
fn a_restart_comes_back_to_either_stage_and_revealed_mines_end_the_undo() {
    let mut rig = just_lost(240);
    let offer = sight(rig.wait(600));
    let mut rig = rig.restart();
    assert!(sight(&mut rig) == offer);

    let verdict = sight(rig.press("b"));
    rig.wait(1000);
    let mut rig = rig.cut_power();
    assert!(sight(&mut rig) == verdict);
    assert!(!rig.shows("Undo"));
    assert_eq!(game(rig.press("b . b ."))["status"], "lost");
    assert_eq!(game(rig.press("a"))["status"], "fresh");
    let statistics = saved_statistics(&mut rig);
    assert_eq!(statistics.tally.played, 1);
    assert_eq!(statistics.tally.won, 0);
}

#[test]
fn a_lost_save_from_before_mines_could_be_hidden_keeps_its_undo() {
    let mut save = serde_json::to_value(saved(&mut just_lost(240))).unwrap();
    let round = save["round"].as_object_mut().unwrap();
    round.remove("is_revealed").unwrap();
    let mut rig = Rig::resume::<Mines>(&serde_json::from_value(save).unwrap(), 240);
    assert_eq!(game(rig.press("a"))["status"], "playing");
}

#[test]
fn tapping_on_neither_undoes_nor_reveals() {
    for taps in ["a", "b", &"a ".repeat(50), ". . menu a a", ". . menu b b"] {
        let mut rig = imported(FIFTY_FIFTY, 240);
        rig.press("left a").press(taps).wait(600);
        assert!(rig.shows("Undo"), "{taps}");
    }
}

#[test]
fn a_double_tap_on_undo_does_not_open_the_mine_again() {
    let mut rig = just_lost(240);
    rig.wait(600).press("a a");
    assert!(!saved_board(&mut rig).is_over());
}

#[test]
fn opening_a_flagged_cell_sounds_a_refusal() {
    let mut rig = Rig::new::<Mines>(1, 240);
    assert!(
        rig.press("b a")
            .has_played(&[&crate::sound::stock::REFUSAL])
    );
}
