//! The guided game, and the review after a game.

use super::*;
use crate::games::rails::rules::Game;

/// What a newcomer is allowed for each card and each decision.
const SECONDS_TO_THINK: u64 = 8;

/// Takes whatever the cursor is on until `card` shows, skipping no news. Answers with the seconds that took.
fn follow_until(rig: &mut Rig, card: &str) -> u64 {
    let mut seconds = 0;
    while !rig.shows(card) {
        assert!(seconds < 3600, "no card says {card:?}");
        if rig.state().screen == "rails-waiting" {
            seconds += 1;
            rig.wait(1000);
        } else {
            seconds += SECONDS_TO_THINK;
            rig.press(". a");
        }
    }
    seconds
}

fn saved_record(rig: &mut Rig) -> Record {
    let rails = rig.wait(2000).saved::<Rails>();
    rails.current.game().unwrap().record().clone()
}

fn own_moves(record: &Record) -> Vec<Move> {
    let own = record.log().iter().filter(|entry| entry.seat == Seat(0));
    own.filter_map(|entry| Some(entry.play.action()?.play.clone()))
        .collect()
}

fn has_floated(game: &Game) -> bool {
    let mut corps = game.title.corp_ids();
    corps.any(|corp| game[corp].is_run_by(Seat(0)) && game[corp].floated)
}

#[test]
fn a_newcomer_floats_builds_runs_pays_and_sees_rust_in_a_quarter_of_an_hour() {
    for seed in 0..6 {
        let mut rig = Rig::new::<Rails>(seed, 240);
        let seconds = follow_until(&mut rig, "has rusted away");
        assert!(seconds <= 15 * 60, "seed {seed}: {seconds} s");
        let record = saved_record(&mut rig);
        let moves = own_moves(&record);
        assert!(has_floated(&record.position().game));
        assert!(moves.iter().any(|play| matches!(play, Move::Lay { .. })));
        assert!(moves.iter().any(|play| matches!(play, Move::Run(_))));
        assert!(moves.contains(&Move::PayOut));
    }
}

#[test]
fn a_lesson_is_read_once_and_the_game_can_be_finished_early() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Rails>(1, width);
        rig.assert_screen("rails-welcome");
        follow_until(&mut rig, "Start a company");
        let mut rig = rig.restart();
        assert!(rig.wait(5000).shows("Start a company"));
        follow_until(&mut rig, "lays one tile");
        rig.assert_screen("rails-lesson");
        follow_until(&mut rig, "The lessons end here");
        assert_eq!(rig.press(". b").wait(5000).state().screen, "rails-score");
    }
}

#[test]
fn the_offer_gives_way_to_b_and_to_a_hint() {
    for (presses, screen) in [(". b", "rails-choice"), ("hint", "rails-question")] {
        let state = Rig::new::<Rails>(1, 240).press(presses).state();
        assert_eq!(state.screen, screen);
        assert_eq!(state.game["step"], "auction");
    }
}

#[test]
fn a_review_shows_three_slips_and_one_is_played_on_in_a_copy() {
    let mut record = Record::new(Position::nameless(title_to_play(), 3).unwrap());
    let mut rng = Rng::new(2);
    while let Some(seat) = record.position().on_turn() {
        let decision = Player::of(Level::Easy).decide(record.position(), &mut rng);
        record.play(seat, decision.unwrap(), &mut rng).unwrap();
    }
    for width in WIDTHS {
        let mut rig = resume(record.clone(), &[Seat(0)], width);
        rig.wait(5000).press("b").assert_screen("rails-review");
        let costs = [(); 3].map(|()| {
            let text = rig.state().text;
            rig.press("right");
            text[1]
                .strip_prefix("Lead fell ¥")
                .unwrap()
                .parse::<i32>()
                .unwrap()
        });
        assert!(
            costs.is_sorted_by(|a, b| a >= b) && costs[2] > 0,
            "{costs:?}"
        );
        assert!(rig.shows("1 of 3"));

        let state = rig.press(". a").wait(5000).state();
        assert_eq!(
            (state.screen, &state.game["next"]),
            ("rails-choice", &json!(0))
        );
        let saved = rig.saved::<Rails>();
        let lengths: Vec<_> = saved
            .all()
            .map(|kept| kept.game().unwrap().record().log().len())
            .collect();
        assert!(lengths[0] < record.log().len());
        assert_eq!(lengths[1], record.log().len());
    }
}
