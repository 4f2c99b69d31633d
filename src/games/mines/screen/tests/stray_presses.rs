//! A press that was meant for another page does no harm, and one that was meant for the board is never held up.

use super::*;
use crate::console::input::Signal;
use crate::console::testing::Handset;
use crate::games::mines::rules::Cover;
use crate::grid::Direction;

/// Taps that go on for longer than an ending takes to show its result.
const IMPATIENT_A: &str = "a a a a a a a";

fn rows(rig: &mut Rig) -> Value {
    game(rig)["rows"].take()
}

/// A game under way on a board that scrolls, with the cursor on a mine.
fn poised_on_a_mine() -> Rig {
    let mut rig = Rig::new::<Mines>(1, 240);
    rig.choose("New game").press("right a a");
    let mine = mines(&mut rig)[0];
    go_to(&mut rig, mine);
    rig
}

#[test]
fn a_tap_too_many_on_the_way_back_to_the_board_opens_nothing() {
    let mut rig = poised_on_a_mine();
    let before = rows(&mut rig);
    assert_eq!(rows(rig.press("menu a a a")), before, "resuming");
    for item in ["Show odds", "Hide odds", "Overview"] {
        assert_eq!(rows(rig.choose(item).press("a a a")), before, "{item}");
    }
    assert_eq!(game(rig.press(". a"))["status"], "lost");
}

#[test]
fn a_tap_too_many_on_a_hint_opens_nothing_more() {
    let mut once = Rig::new::<Mines>(1, 240);
    let mut twice = Rig::new::<Mines>(1, 240);
    while game(&mut once)["status"] != "won" {
        let expected = rows(once.press("hint a"));
        assert_eq!(rows(twice.press("hint a a")), expected);
    }
}

#[test]
fn a_tap_too_many_in_the_pause_menu_does_not_follow_the_hint() {
    let mut rig = poised_on_a_mine();
    let before = rows(&mut rig);
    assert_eq!(rig.choose("Hint").press("a").state().screen, "mines-hint");
    assert_ne!(rows(rig.press(". a")), before);
}

#[test]
fn a_tap_too_many_does_not_throw_a_game_away() {
    let mut rig = poised_on_a_mine();
    let before = rows(&mut rig);
    for item in ["New game", "Records"] {
        assert_eq!(rows(rig.choose(item).press("a a a")), before, "{item}");
        assert_eq!(rig.state().screen, "mines-replace");
    }
    assert_eq!(game(rig.press(". a"))["status"], "fresh");
}

#[test]
fn tapping_on_does_not_dismiss_an_ending() {
    for (last_cell, status) in [("left", "lost"), ("left down", "won")] {
        let mut rig = imported(FIFTY_FIFTY, 240);
        rig.press(last_cell).press(IMPATIENT_A);
        for stray in ["", "menu a a", "menu b b"] {
            let state = rig.press(stray).state();
            assert_eq!(state.screen, "mines", "{stray}");
            assert_eq!(state.game["status"], status, "{stray}");
        }
        assert_eq!(rig.press(". b . a").state().screen, "mines-setup");
    }
}

#[test]
fn the_first_cell_of_a_fresh_board_is_never_held_up() {
    for way_in in ["menu a", "menu down a a", "menu up up a a", "hint"] {
        let mut rig = Rig::new::<Mines>(1, 240);
        rig.press(way_in).press("a");
        assert_eq!(game(&mut rig)["status"], "playing", "{way_in}");
    }
}

#[test]
fn a_hint_that_was_asked_for_is_followed_at_once() {
    let mut rig = Rig::new::<Mines>(1, 240);
    let before = rows(rig.press("a"));
    assert_ne!(rows(rig.hold("menu", 450).press("a")), before);
}

#[test]
fn flagging_and_opening_are_not_held_up_after_a_page_has_closed() {
    let mut rig = imported(FIFTY_FIFTY, 240);
    rig.press("left b menu a b");
    assert_eq!(mark(&mut rig, Cell::new(3, 0)), '#');
    assert_eq!(game(rig.press("a"))["status"], "lost");
}

/// Scripts cannot do this, because their jobs end before the next press.
#[test]
fn a_player_who_moved_on_while_the_board_was_made_is_not_held_up() {
    let mut handset = Handset::new(240);
    let mut mines = Mines::new(&mut handset.context());
    let up = Input::Move(Direction::Up);
    for input in [Input::A, up, up, up, up] {
        mines.press(input, &mut handset.context_for(Signal::Press(input)));
    }
    handset.wait_for_jobs();
    mines.job_done(&mut handset.context());
    let cover = |mines: &Mines| mines.table.round.board.cover(mines.table.round.spot());
    assert_eq!(cover(&mines), Cover::Covered);

    mines.press(Input::A, &mut handset.context());
    assert_eq!(cover(&mines), Cover::Open);
}
