//! Each kind of puzzle on the screen, and the pages round a week.

use super::*;
use crate::games::quest::rules::PuzzleKind;
use crate::games::quest::rules::tests::puzzles::solution;

fn at_desk(puzzle: &Puzzle, width: u32) -> Rig {
    let homework = json!({
        "assignment": "Loops", "puzzle": puzzle, "bark_due": false, "is_barking": false, "was_wrong": false,
    });
    let quest: Quest = serde_json::from_value(save_in(json!({ "homework": homework }), 2)).unwrap();
    Rig::resume(&quest, width)
}

#[test]
fn each_kind_of_puzzle_is_got_wrong_explained_and_solved_with_the_buttons() {
    let kinds = [
        (PuzzleKind::Order, "order", "a a a"),
        (PuzzleKind::Bug, "bug", "down a up"),
        (PuzzleKind::Gates, "gates", "a"),
        (PuzzleKind::Robot, "robot", "a"),
    ];
    for (width, (kind, name, blunder)) in WIDTHS
        .into_iter()
        .flat_map(|width| kinds.map(|kind| (width, kind)))
    {
        let puzzle = Puzzle::new(kind, 4, &mut crate::Rng::new(3));
        let mut rig = at_desk(&puzzle, width);
        rig.assert_screen(&format!("quest-{name}"));
        let (blunder, way_back) = blunder.split_at(blunder.rfind('a').unwrap() + 1);
        rig.press(".")
            .press(blunder)
            .assert_screen(&format!("quest-{name}-wrong"));
        assert!(rig.shows("10 minutes lost"), "{name}");
        rig.press(way_back);
        for answer in solution(&puzzle) {
            rig.press(player::button_for(answer));
        }
        assert!(rig.shows("It runs!"), "{name}");
    }
}

#[test]
fn no_puzzle_or_explanation_is_clipped() {
    let mut rng = crate::Rng::new(1);
    for kind in PuzzleKind::ALL {
        for hardness in 0..=4 {
            let mut rig = at_desk(&Puzzle::new(kind, hardness, &mut rng), 240);
            for _ in 0..25 {
                rig.press(
                    rng.choose(&["a", "a", "up", "down", "left", "right"])
                        .unwrap(),
                )
                .state();
            }
        }
    }
}

#[test]
fn holding_menu_says_what_is_most_urgent_and_the_way_there() {
    for width in WIDTHS {
        let mut rig = Player::new(width).rig;
        rig.wait(5000).press("hint").assert_screen("quest-hint");
        assert!(rig.shows("Biscuit could do with a game.\nFollow the arrow: Play tug."));
        rig.press("a").assert_screen("quest-pointer");
        let mut player = Player::new(width);
        let rig = &mut player.act("bedroom", "Play tug").rig;
        assert!(
            rig.press("hint")
                .shows("Follow the arrow: Kitchen, Fill bowl.")
        );
        rig.press("a").assert_screen("quest-pointer-door");
    }
}

#[test]
fn left_alone_the_clock_stops_and_nothing_is_waited_for() {
    let mut rig = Player::new(240).rig;
    let minute = field(rig.wait(11_000), "minute");
    assert!(rig.shows("Clock stopped"));
    assert_eq!(field(rig.wait(200_000), "minute"), minute);
    assert_ne!(field(rig.press("left").wait(1000), "minute"), minute);
}

#[test]
fn a_new_week_has_a_difficulty_and_dice_of_its_own() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Quest>(1, width);
        let seed = |rig: &mut Rig| rig.wait(2000).saved::<Quest>().weeks[""].week.seed;
        let first = seed(rig.press("b"));
        rig.choose("New game")
            .press("down")
            .assert_screen("quest-setup");
        assert_eq!(field(rig.press(". a"), "difficulty"), "hard");
        assert_ne!(seed(&mut rig), first);
    }
}

#[test]
fn the_adventure_has_a_bag_and_choices_and_no_word_of_dogs_or_homework() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Quest>(1, width);
        rig.choose("Worlds")
            .press("down a")
            .assert_screen("quest-adventure");
        rig.press("b")
            .wait(3000)
            .press("b")
            .assert_screen("quest-bag")
            .press("b");
        let mut words = rig.choose("How to play").state().text;
        words.extend(rig.press("a").state().text);
        rig.press("b").press("menu");
        rig.hold("down", 150)
            .press("left a . down")
            .assert_screen("quest-choice");
        let mut rig = rig.restart();
        rig.press("down a").assert_screen("quest-adventure-ending");
        assert_eq!(field(&mut rig, "ending"), "The last post");
        words.extend(rig.state().text);
        let words = words.join(" ").to_lowercase();
        assert!(
            !["dog", "homework", "week"]
                .iter()
                .any(|word| words.contains(word)),
            "{words}"
        );
    }
}
