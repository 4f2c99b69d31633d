//! Whole days and weeks in the built-in world.

use super::*;
use crate::games::quest::rules::tests::puzzles::solution;

#[test]
fn a_week_from_a_version_1_save_is_won_by_the_routine_that_won_it_then() {
    for width in WIDTHS {
        let mut player = Player::new(width);
        for day in 1..=5 {
            player.planned_day();
            assert_eq!(player.screen(), "quest-summary", "day {day}");
            player.press("b").carry_on();
        }
        assert_eq!(player.get::<String>("/ending"), "Top dog");
        let best: i32 = player.get("/score");
        player.rig.assert_screen("quest-ending").press(". a b");
        assert_eq!(player.get::<i32>("/day"), 1);
        assert_eq!(player.rig.wait(1000).saved::<Quest>().best_scores[""], best);
    }
}

#[test]
fn a_careless_week_reaches_the_worst_ending_through_begging_and_mess() {
    for width in WIDTHS {
        let mut player = Player::new(width);
        player.fidget(130).rig.assert_screen("quest-neglect");
        assert!(matches!(
            player.get("/dog/mood"),
            Mood::Begging | Mood::Barking
        ));
        assert!(player.get::<i32>("/messes") > 0);
        player.fidget(115);
        assert_eq!(
            player.screen(),
            "quest",
            "a day is a little over four minutes"
        );
        player.fidget(15).rig.assert_screen("quest-summary");
        for _ in 0..4 {
            player.press("b").carry_on().fidget(260);
        }
        assert_eq!(player.press("b").get::<String>("/ending"), "Dog's dinner");
    }
}

#[test]
fn homework_alone_or_the_dog_alone_is_not_enough() {
    let ending = |day: fn(&mut Player)| {
        let mut player = Player::new(240);
        for _ in 0..5 {
            day(&mut player);
            player.act("bedroom", "Sleep").press("b").carry_on();
        }
        player.get::<String>("/ending")
    };
    let swot = |player: &mut Player| {
        player.act("kitchen", "Cook").act("kitchen", "Coffee");
        for _ in 0..6 {
            player.act("bedroom", "Study");
        }
    };
    let friend = |player: &mut Player| {
        for _ in 0..3 {
            player.walk_the_dog();
            player.act("living-room", "Nap").act("living-room", "Nap");
        }
        player.act("kitchen", "Fill bowl");
    };
    assert!(["All work", "Scraped by"].contains(&ending(swot).as_str()));
    assert_eq!(ending(friend), "Best friends");
}

#[test]
fn the_dog_follows_through_doors_fetches_sleeps_and_barks_at_homework() {
    for width in WIDTHS {
        let mut player = Player::new(width);
        player
            .act("kitchen", "Fill bowl")
            .go("garden", "Throw ball");
        player.rig.wait(2000);
        let dog: Cell = player.get("/dog/cell");
        assert!(dog.steps_to(player.get("/cell")) <= 2);

        let mut moods = Vec::new();
        player.press("a");
        for _ in 0..60 {
            moods.push(player.get::<String>("/dog/mood"));
            player.rig.wait(100);
        }
        moods.dedup();
        assert_eq!(moods, ["fetching", "returning", "sitting", "sleeping"]);

        player.act("kitchen", "Cook").go("bedroom", "Study");
        player
            .fidget(90)
            .press(". a")
            .rig
            .assert_screen("quest-trace");
        for answer in solution(&player.get("/puzzle")) {
            if !player.rig.shows("WOOF!") {
                player.press(player::button_for(answer));
            }
        }
        player.rig.assert_screen("quest-bark");
    }
}

#[test]
fn every_place_and_a_story_told_by_flags() {
    let places = [
        ("bedroom", "Sleep"),
        ("living-room", "Nap"),
        ("kitchen", "Cook"),
        ("garden", "Pull carrot"),
        ("park", "Feed ducks"),
    ];
    for width in WIDTHS {
        let mut player = Player::new(width);
        for (room, action) in places {
            player.go(room, action);
            player.rig.wait(500).assert_screen(&format!("quest-{room}"));
        }
        player.act("park", "Gardener").go("bathroom", "Search");
        player.rig.assert_screen("quest-bathroom");
        assert!(player.rig.press("a").shows("the gardener's key"));
        player.carry_on().go("park", "Gardener");
        assert!(player.rig.press("a").shows("My key!"));
        player.carry_on().act("bedroom", "Sleep");
        player.press("b").carry_on();
        player.rig.press("b").assert_screen("quest-planner");
    }
}

#[test]
fn the_second_day_brings_bits() {
    for width in WIDTHS {
        let mut player = Player::new(width);
        player.planned_day();
        player.press("b").carry_on().kitchen();
        player.act("bedroom", "Study").act("bedroom", "Study");
        player.rig.press("a right").assert_screen("quest-bits");
        assert!(matches!(player.get("/puzzle"), Puzzle::Bits(_)));
    }
}
