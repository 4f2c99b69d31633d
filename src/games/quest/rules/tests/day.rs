use super::*;

#[test]
fn an_hour_runs_each_meter_down_at_its_own_rate() {
    let mut game = Example::new(world_with([]));
    game.wait(60);
    assert_eq!(Need::ALL.map(|need| game.level(need)), [82, 53, 38, 55, 54]);
    game.set_level(Need::Food, 0).wait(60);
    assert_eq!(game.level(Need::Energy), 73, "starving is tiring");
}

#[test]
fn the_clock_stops_in_the_planner_and_in_a_world_without_homework() {
    let mut game = Example::new(world_with([]));
    assert_eq!(game.play(Move::OpenPlanner).wait(5).minutes_spent(), 0);
    assert_eq!(game.play(Move::Leave).wait(5).minutes_spent(), 5);
    game.world.story.assignments.clear();
    assert_eq!(game.wait(5).minutes_spent(), 5);
}

#[test]
fn a_daily_action_takes_its_time_and_works_once_a_day() {
    let mut game = Example::with(Action {
        daily: true,
        minutes: 30,
        changes: [0, 20, 0, 0, 0],
        say: vec!["Tasty.".into()],
        otherwise: vec!["Sold out.".into()],
        ..action("Bun")
    });
    assert_eq!(game.play(Move::Use).said(), "Tasty.");
    assert_eq!(game.level(Need::Food), 76);
    assert_eq!(game.play(Move::GoOn).play(Move::Use).said(), "Sold out.");
    assert_eq!(game.minutes_spent(), 30);
    game.playing.week.minute = 24 * HOUR - 1;
    game.play(Move::Leave).wait(1).play(Move::GoOn);
    assert_eq!(game.play(Move::Use).said(), "Tasty.");
}

#[test]
fn of_two_actions_on_a_cell_the_first_that_can_be_done_is_used() {
    let find = Action {
        needs: Condition::parse("not key"),
        effects: Effects {
            sets: vec!["key".into()],
            ..Effects::default()
        },
        ..action("Find")
    };
    let leave = Action {
        needs: Condition::parse("key"),
        ..special(Special::End)
    };
    let mut game = Example::new(world_with([leave, find]));
    assert_eq!(game.play(Move::Use).playing.phase, Phase::Walking);
    assert_eq!(game.play(Move::Use).playing.phase, Phase::Ending);
    assert_eq!(game.play(Move::Leave).playing.phase, Phase::Ending);
}

#[test]
fn bed_is_asked_about_only_before_nine() {
    let mut game = Example::with(special(Special::Sleep));
    game.playing.week.minute = 21 * HOUR - 1;
    assert_eq!(game.play(Move::Use).playing.phase, Phase::Bedtime);
    game.play(Move::Leave).wait(1).play(Move::Use);
    assert!(!game.report().stayed_up);
    assert_eq!(game.playing.week.day, 2);
}

#[test]
fn staying_up_and_a_wanting_dog_each_cost_two_hours_of_sleep() {
    let energy_after_midnight = |dog_food| {
        let mut game = Example::new(world_with([]));
        game.playing.week.minute = 24 * HOUR - 1;
        game.set_level(Need::Energy, 0)
            .set_level(Need::DogFood, dog_food);
        assert!(game.wait(1).report().stayed_up);
        game.level(Need::Energy)
    };
    assert_eq!(energy_after_midnight(90), 6 * 7);
    assert_eq!(energy_after_midnight(20), 4 * 7);
}

#[test]
fn the_week_ends_after_the_last_day_that_anything_is_due() {
    let mut game = Example::with(special(Special::Sleep));
    game.world.story.notes.push(Note {
        day: 2,
        say: vec!["Rain.".into()],
        ..Note::default()
    });
    assert_eq!(game.play(Move::Use).play(Move::Sleep).report().missed, 0);
    assert_eq!(game.play(Move::GoOn).said(), "Rain.");
    game.play(Move::GoOn).play(Move::Use).play(Move::Sleep);
    assert_eq!(game.report().missed, 2);
    assert_eq!(game.play(Move::GoOn).playing.phase, Phase::Ending);
}

#[test]
fn a_neglected_dog_makes_a_mess_that_takes_twenty_minutes_to_clean() {
    let mut game = Example::new(world_with([]));
    game.set_level(Need::DogFood, 0);
    assert_eq!(game.wait(99).playing.week.messes.len(), 0);
    assert_eq!(game.wait(1).playing.week.messes.len(), 1);
    let (_, cell) = game.playing.week.messes[0];
    game.playing.week.student = Walker::new(&game.playing.floor, cell);
    assert_eq!(game.play(Move::Use).minutes_spent(), 120);
    assert_eq!(game.playing.week.messes, []);
}

#[test]
fn the_dog_can_be_patted_once_it_has_come_in() {
    let mut game = Example::new(world_with([]));
    assert_eq!(game.play(Move::Use).playing.phase, Phase::Walking);
    assert_eq!(game.wait(5).play(Move::Use).said(), "Rex wags all over.");
    assert_eq!(game.minutes_spent(), 15);
}

#[test]
fn the_report_says_what_was_lost_and_why() {
    let mut game = Example::with(special(Special::Sleep));
    game.playing.week.day = 2;
    game.set_level(Need::Energy, 5).set_level(Need::DogWalk, 20);
    game.set_level(Need::DogFood, 100)
        .set_level(Need::DogPlay, 100);
    let report = game.play(Move::Use).play(Move::Sleep).report();
    let remarks: Vec<&str> = report.remarks.iter().map(|remark| &*remark.text).collect();
    assert_eq!(remarks[0], "2 parts of Essay lost: you were too tired.");
    assert_eq!(remarks[1], "Rex was glum, mostly for want of a walk.");
    assert_eq!(
        remarks.last(),
        Some(&"Rex whines for a walk, and you lose sleep.")
    );
}

#[test]
fn a_deadline_moves_but_not_out_of_the_week() {
    let mut world = world_with([-5, 9].map(|count| Action {
        once: true,
        key: count.to_string(),
        effects: Effects {
            postpones: vec![Amount {
                name: "essay".into(),
                count,
            }],
            ..Effects::default()
        },
        ..action("Email")
    }));
    world.story.assignments[0].id = "essay".into();
    world.story.days = Some(4);
    let mut game = Example::new(world);
    let due_days = [(); 2].map(|()| {
        game.play(Move::Use);
        game.playing.week.due_day(&game.world.story.assignments[0])
    });
    assert_eq!(due_days, [1, 4]);
}
