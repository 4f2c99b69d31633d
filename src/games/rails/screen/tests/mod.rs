mod presses;
mod records;
mod teaching;
mod trading;
mod viewers;

use serde_json::json;

use super::*;
use crate::console::testing::{Rig, WIDTHS};
use crate::games::rails::boxes::Source;
use crate::games::rails::formats::session;
use crate::games::rails::rules::{Action, Decision, Event, Move, Position, Record, Seat, Step};
use crate::games::rails::table::{Count, Session};
use crate::tabletop::{Bot, Level, Occupant, Rules, Speed};
use crate::{Rng, games::rails::bot::Player};

fn own_table(width: u32) -> Rig {
    let pictures = own_pictures();
    let table = Table::of(
        session::blank("1889 table", pictures.game_box()),
        pictures.game_box(),
    );
    let current = Kept::Table(Box::new(KeptTable::new(table, pictures.game_box())));
    Rig::resume(&Rails::keeping(current), width)
}

fn saved_session(rig: &mut Rig) -> Session {
    match rig.wait(2000).saved::<Rails>().current {
        Kept::Table(kept) => kept.table.session().clone(),
        Kept::Game(_) => panic!("it is a game"),
    }
}

/// Chooses a row of the menu that has just opened.
fn pick<'a>(rig: &'a mut Rig, row: &str) -> &'a mut Rig {
    let text = rig.state().text;
    let is_title = |text: &&String| text.starts_with("1889") || text.len() <= 3 && *text != "Map";
    let index = text
        .iter()
        .skip_while(is_title)
        .position(|shown| shown == row);
    rig.press(&"down ".repeat(index.unwrap_or_else(|| panic!("no {row} in {text:?}"))))
        .press("a")
}

#[test]
fn a_tile_is_laid_upgraded_and_given_a_token() {
    for width in WIDTHS {
        let mut rig = own_table(width);
        rig.assert_screen("rails-table")
            .press("a a right")
            .assert_screen("rails-trays");
        rig.press("a right")
            .assert_screen("rails-preview")
            .press("a");
        assert_eq!(saved_session(&mut rig).counts[0][1], Count::Left(1));
        rig.press("a a down a a a");
        pick(&mut rig, "New token")
            .press("right a a a")
            .assert_screen("rails-table-menu");
        let session = saved_session(&mut rig);
        assert_eq!(
            (
                session.tiles.len(),
                session.map_tokens.len(),
                session.counts[0][1]
            ),
            (1, 1, Count::Left(2))
        );
        rig.press("b b b").assert_screen("rails-overview");
        rig.press("a up a a a a a a down a right a a")
            .assert_screen("rails-table-market");
        assert_eq!(rig.state().game["market_tokens"], 2);
    }
}

#[test]
fn undo_redo_and_snapshots_survive_a_power_cut() {
    for width in WIDTHS {
        let mut rig = own_table(width);
        pick(rig.press("a a a a a"), "Snapshots")
            .press("a")
            .assert_screen("rails-name");
        rig.press("a b right a a a a");
        rig.wait(2000);
        let mut rig = rig.cut_power();
        assert_eq!(rig.state().game["tiles"], 2);
        pick(rig.press("a"), "Undo");
        rig.wait(2000);
        let mut rig = rig.cut_power();
        assert_eq!(rig.state().game["tiles"], 1);
        pick(rig.press("a"), "Redo");
        assert_eq!(rig.state().game["tiles"], 2);
        pick(rig.press("a"), "Snapshots");
        pick(pick(&mut rig, "Snapshot 1"), "Restore");
        assert_eq!(rig.state().game["tiles"], 1);
    }
}

#[test]
fn a_box_that_is_copied_in_shows_in_the_list_and_tables_are_kept_apart() {
    for width in WIDTHS {
        let mut rig = own_table(width);
        rig.press("a a a a").choose("Tables and games");
        let mut source = Source::own(title_to_play());
        source.game_box.id = "Copy-A".into();
        source
            .write_zip(
                std::fs::File::create(rig.data_dir.path().join("board18-Copy-A.zip")).unwrap(),
            )
            .unwrap();
        rig.wait(1100);
        assert!(rig.shows("Copy-A"));
        rig.assert_screen("rails-list").press("up a");
        let game = rig.state().game;
        assert_eq!(
            [&game["box"], &game["tiles"], &game["table"]],
            [&json!("Copy-A"), &json!(0), &json!("1889 table 2")]
        );
        let mut rig = rig.restart();
        assert_eq!(rig.state().screen, "rails-table");
        rig.choose("Delete").press(". a");
        assert_eq!(rig.state().game["tiles"], 1);
    }
}

/// Goes through the pages that lie behind a decision, and comes back to it.
fn look_round(rig: &mut Rig, step: &str) {
    let decision = rig.press(".").state().text;
    rig.assert_screen(&format!("rails-{step}"));
    rig.press("hint")
        .assert_screen(&format!("rails-{step}-hint"))
        .press("b");
    match step {
        "auction" => rig
            .press("down a")
            .assert_screen("rails-amount")
            .press("b up"),
        "track" => {
            rig.press("down").assert_screen("rails-second-tile");
            rig.press("up up a").assert_screen("rails-hexes");
            rig.press("a")
                .assert_screen("rails-tiles")
                .press("b b down")
        }
        "shares" => {
            rig.press("b").assert_screen("rails-companies");
            for (side, page) in [
                ("left", "trains"),
                ("up", "log"),
                ("down", "privates"),
                ("right", "tiles"),
            ] {
                rig.press(side)
                    .assert_screen(&format!("rails-{page}-page"))
                    .press("b");
            }
            rig.press("a").assert_screen("rails-players");
            rig.press("a").assert_screen("rails-company");
            rig.press("b b right")
                .assert_screen("rails-market")
                .press("b")
        }
        _ => rig,
    };
    assert_eq!(rig.state().text, decision);
}

#[test]
fn a_whole_game_is_played_by_taking_each_suggestion() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Rails>(3, width);
        rig.press(". b");
        let mut seen = Vec::new();
        let mut has_seen_news = false;
        while rig.state().screen != "rails-score" {
            let state = rig.state();
            let step = state.game["step"].as_str().unwrap_or("").to_owned();
            let is_late = state.game["phase"] != "2" || step == "auction";
            if state.screen == "rails-waiting" {
                if !has_seen_news && is_late && rig.shows("ran for") {
                    rig.assert_screen("rails-news");
                    has_seen_news = true;
                }
                if has_seen_news {
                    rig.press("a")
                } else {
                    rig.wait(500)
                };
                continue;
            }
            // On its first turn a corporation has only its home to choose, and goes straight to the tiles.
            let is_plain = step == "track" && !seen.contains(&"run".to_owned());
            if is_late && !is_plain && state.screen == "rails-choice" && !seen.contains(&step) {
                look_round(&mut rig, &step);
                seen.push(step);
            }
            assert_eq!(rig.press("hint").state().screen, "rails-question");
            rig.press("a");
        }
        use super::game::sounds::{DIVIDEND, RUN, TRACK, WHISTLE};
        assert!(rig.has_played(&[&TRACK, &WHISTLE, &RUN, &DIVIDEND]));
        rig.assert_screen("rails-score")
            .press(". a")
            .assert_screen("rails-setup");
    }
}

#[test]
fn undo_goes_back_past_the_computer_players_even_after_a_restart() {
    let mut rig = Rig::new::<Rails>(1, 240);
    rig.press("b . a a");
    assert!(rig.state().game["actions"].as_u64() >= Some(4));
    let mut rig = rig.restart();
    assert_eq!(rig.choose("Undo").state().game["actions"], 0);
    assert_eq!(
        rig.choose("Try on a free table").state().screen,
        "rails-table"
    );
}

/// A game among Hards, up to just before the first move after which `is_wanted` holds.
fn record_before(is_wanted: impl Fn(&Record) -> bool) -> (Record, Record) {
    for seed in 0..200 {
        let mut record = Record::new(Position::nameless(title_to_play(), 4).unwrap());
        let mut rng = Rng::new(seed);
        let mut bot = Player::new(Level::Hard, (), record.position());
        while let Some(seat) = record.position().on_turn() {
            let before = record.clone();
            record
                .play(
                    seat,
                    bot.decide(before.position(), &mut rng).unwrap(),
                    &mut rng,
                )
                .unwrap();
            if is_wanted(&record) {
                return (before, record);
            }
        }
    }
    panic!("no game comes to that")
}

fn resume(record: Record, people: &[Seat], width: u32) -> Rig {
    let occupant = |seat| {
        if people.contains(&seat) {
            Occupant::Person
        } else {
            Occupant::Bot(Level::Hard)
        }
    };
    let occupants = record.position().seats().map(occupant).collect();
    let game = KeptGame::new(record, occupants, Rng::new(0), Speed::Normal);
    Rig::resume(&Rails::keeping(Kept::Game(Box::new(game))), width)
}

#[test]
fn the_first_step_on_a_map_moves_the_cursor_and_not_the_camera() {
    const TENTH_OF_A_FRAME: u32 = 240 * 240 * 2 / 10;
    let (_, record) = record_before(|record| record.position().game.operating().is_some());
    let president = record.position().on_turn().unwrap();
    let mut game = resume(record, &[president], 240);
    assert_eq!(game.press(". left").state().screen, "rails-map");
    for mut rig in [game, own_table(240)] {
        assert!((1..TENTH_OF_A_FRAME).contains(&rig.wait(2000).cost_of("right")));
    }
}

#[test]
fn a_skipped_change_of_phase_is_told_and_no_tap_discards_a_train() {
    let must_discard_for_another = |record: &Record| {
        let game = &record.position().game;
        let is_new_phase = game
            .news
            .iter()
            .any(|event| matches!(event, Event::NewPhase(_)));
        let kinds: Vec<_> = game
            .choices()
            .into_iter()
            .filter_map(|action| match action.play {
                Move::Discard(train) => Some(train.kind),
                _ => None,
            })
            .collect();
        let is_anothers =
            record.position().on_turn() != record.log().last().map(|entry| entry.seat);
        is_new_phase && is_anothers && kinds.iter().min() != kinds.iter().max()
    };
    let (before, after) = record_before(must_discard_for_another);
    let person = after.position().on_turn().unwrap();
    for width in WIDTHS {
        let mut rig = resume(before.clone(), &[person], width);
        rig.press("a a a a a").assert_screen("rails-bulletin");
        assert!(rig.shows("began."));
        let state = rig
            .press(". a a a a")
            .assert_screen("rails-discard-worst")
            .state();
        assert_eq!(
            (&state.game["step"], &state.game["actions"]),
            (&json!("discard"), &json!(after.log().len()))
        );

        let rows: Vec<_> = state
            .text
            .iter()
            .filter(|text| text.starts_with("Discard a "))
            .collect();
        assert!(
            rows.len() > 1 && rows.is_sorted(),
            "the worst train must be first: {rows:?}"
        );
        assert!(
            rig.press(". a").state().game["actions"].as_u64().unwrap() > after.log().len() as u64
        );
    }
}
