//! The records, and the question before a game is lost.

use std::sync::LazyLock;

use super::*;

/// A game before its last move, and after it.
static END: LazyLock<(Record, Record)> =
    LazyLock::new(|| record_before(|record| record.position().winner().is_some()));

fn among_people(record: &Record) -> Kept {
    let people = vec![Occupant::Person; 4];
    let game = KeptGame::new(record.clone(), people, Rng::new(0), Speed::Normal);
    Kept::Game(Box::new(game))
}

fn finish(rig: &mut Rig) {
    for _ in 0..10 {
        if rig.state().game["round"] != "over" {
            rig.press("hint . a").wait(3000);
        }
    }
    assert_eq!(rig.state().game["round"], "over");
}

fn played(rig: &mut Rig) -> String {
    let text = rig.choose("Records").state().text;
    rig.press("b");
    let row = text.iter().position(|name| name == "Played").unwrap();
    text[row + 1].clone()
}

#[test]
fn a_game_that_is_undone_and_finished_again_counts_once() {
    for width in WIDTHS {
        let (nearly_over, _) = &*END;
        let mut rig = Rig::resume(&Rails::keeping(among_people(nearly_over)), width);
        assert_eq!(played(&mut rig), "0");
        finish(&mut rig);
        assert_eq!(played(&mut rig), "1");
        assert_ne!(rig.choose("Undo").state().game["round"], "over");
        let mut rig = rig.restart();
        finish(&mut rig);
        assert_eq!(played(&mut rig), "1");
        rig.choose("Records").assert_screen("rails-records");
    }
}

#[test]
fn an_imported_game_is_not_counted() {
    let (nearly_over, over) = &*END;
    for record in [nearly_over, over] {
        let mut handset = crate::console::testing::Handset::new(240);
        let mut rails = Rails::keeping(Kept::new_game(&Choices::default(), &mut Rng::new(0)));
        rails.receive(among_people(record), &mut handset.context());
        let mut rig = Rig::resume(&rails, 240);
        finish(&mut rig);
        assert_eq!(played(&mut rig), "0");
    }
}

#[test]
fn a_new_game_asks_only_if_it_takes_the_place_of_another() {
    let (opened, _) = record_before(|record| record.log().len() > 1);
    let mut rails = Rails::keeping(among_people(&opened));
    let mut rig = Rig::resume(&rails, 240);
    assert!(
        !rig.choose("New game")
            .press("a")
            .shows("Replace this game?")
    );
    for _ in 0..11 {
        rails.others.push(among_people(&opened));
    }
    for width in WIDTHS {
        let mut rig = Rig::resume(&rails, width);
        rig.choose("New game")
            .press("a a")
            .assert_screen("rails-replace");
        assert_eq!(rig.press("b b").state().game["actions"], 1);
        let state = rig.choose("New game").press("a . a").state();
        assert_eq!(state.game["actions"], 0);
    }
}
