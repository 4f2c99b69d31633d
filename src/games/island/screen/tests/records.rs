//! The records, the launcher's line, and the question before a game is lost.

use super::*;

/// Seat 0 holds enough point cards to win as its next turn begins, and the last seat is about to end its own.
fn about_to_be_won(width: u32, people: usize) -> Rig {
    midgame(width, people, [0; 5], |state| {
        state[ME].dev_cards[DevCard::Point] = 5;
        state.options.points_to_win = 7;
        state.turn = Seat::ALL[3];
    })
}

fn records(rig: &mut Rig) -> String {
    rig.choose("Records").state().text.join("|")
}

#[test]
fn a_win_is_counted_once_even_after_a_restart() {
    for width in WIDTHS {
        let mut rig = about_to_be_won(width, 1);
        for _ in 0..10 {
            if game(&mut rig)["winner"].is_null() {
                rig.press(". b").wait(3000);
            }
        }
        let before = records(&mut rig);
        assert!(before.contains("Against Normal"), "{before}");
        assert!(
            before.contains("Played|1|Won|1 (100%)|Streak|1"),
            "{before}"
        );
        let mut rig = rig.restart();
        assert_eq!(records(rig.wait(3000)), before);
        assert!(rig.press("right").shows("0 (0%)"));
        assert!(rig.choose("Launcher").shows("You won"));
        rig.press("a").choose("New game").press("a a");
        assert_eq!(game(&mut rig)["actions"], 0, "a finished game is no loss");
        assert_eq!(records(&mut rig), before);
        rig.assert_screen("island-records");
    }
}

#[test]
fn the_launcher_counts_point_cards_only_for_a_lone_player() {
    let launcher = |people, cards| {
        let mut rig = midgame(240, people, [0; 5], |state| {
            state[ME].dev_cards[DevCard::Point] = cards;
        });
        rig.choose("Launcher").state().text
    };
    assert_ne!(launcher(1, 0), launcher(1, 1));
    assert_eq!(launcher(2, 0), launcher(2, 1));
}

#[test]
fn starting_asks_once_a_person_has_moved() {
    for width in WIDTHS {
        let mut rig = Rig::new::<IslandGame>(1, width);
        rig.choose("New game").press("a a");
        assert_ne!(screen(&mut rig), "island-replace");
        rig.press(". a . a").choose("New game").press("a a a");
        assert_eq!(screen(&mut rig), "island-replace");
        assert_ne!(game(rig.press("b b b"))["actions"], 0);
        assert_eq!(game(rig.choose("New game").press("a a . a"))["actions"], 0);
    }
}
