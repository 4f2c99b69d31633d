use serde_json::json;

use super::*;
use crate::console::testing::{Rig, WIDTHS};
use crate::games::rails::boxes::Source;
use crate::games::rails::table::{Count, Session};

fn own_table(width: u32) -> Rig {
    let pictures = Pictures::own();
    let table = Table::of(session::blank("1889 table", pictures.kit()), pictures.kit());
    let current = Kept::Table(Box::new(Desk::new(table, pictures.kit())));
    Rig::resume(&Rails { current, others: Vec::new(), pictures, sheet: None }, width)
}

fn saved_session(rig: &mut Rig) -> Session {
    match rig.saved::<Rails>().current {
        Kept::Table(desk) => desk.table.session().clone(),
    }
}

/// Moves down the open menu to a row, and chooses it.
fn pick(rig: &mut Rig, rows_down: usize, row: &str) {
    rig.press(&"down ".repeat(rows_down));
    assert!(rig.shows(row), "{:?}", rig.state().text);
    rig.press("a");
}

#[test]
fn a_tile_is_laid_upgraded_and_given_a_token() {
    for width in WIDTHS {
        let mut rig = own_table(width);
        rig.assert_screen("rails-table").press("a a right").assert_screen("rails-trays");
        rig.press("a right").assert_screen("rails-preview").press("a");
        assert_eq!(saved_session(&mut rig).counts[0][1], Count::Left(1));
        rig.press("a a down a a a down a right a a a").assert_screen("rails-table-menu");
        let session = saved_session(&mut rig);
        assert_eq!(
            (session.tiles.len(), session.map_tokens.len(), session.counts[0][1]),
            (1, 1, Count::Left(2))
        );
        rig.press("b b b").assert_screen("rails-overview");
        rig.press("a up a a a a a a down a right a a").assert_screen("rails-table-market");
        assert_eq!(rig.state().game["market_tokens"], 2);
    }
}

#[test]
fn undo_redo_and_snapshots_survive_a_power_cut() {
    let mut rig = own_table(240);
    rig.press("a a a a a up up up a a a b right a a a a");
    let mut rig = rig.cut_power();
    assert_eq!(rig.state().game["tiles"], 2);
    rig.press("a up up up up a b");
    let mut rig = rig.cut_power();
    assert_eq!(rig.state().game["tiles"], 1);
    rig.press("a up up up up a");
    assert_eq!(rig.state().game["tiles"], 2);
    rig.press("a up up up a");
    pick(&mut rig, 1, "Snapshot 1");
    pick(&mut rig, 0, "Restore");
    assert_eq!(rig.state().game["tiles"], 1);
}

#[test]
fn a_box_that_is_copied_in_shows_in_the_list_and_tables_are_kept_apart() {
    let mut rig = own_table(240);
    rig.press("a a a a").choose(LIST);
    let mut source = Source::own();
    source.kit.id = "Copy-A".into();
    std::fs::write(rig.data_dir.path().join("board18-Copy-A.zip"), source.write_zip().unwrap()).unwrap();
    rig.wait(1100);
    assert!(rig.shows("Copy-A"));
    rig.press("up a");
    let game = rig.state().game;
    assert_eq!(
        [&game["box"], &game["tiles"], &game["table"]],
        [&json!("Copy-A"), &json!(0), &json!("1889 table 2")]
    );
    let mut rig = rig.restart();
    assert_eq!(rig.state().screen, "rails-table");
    rig.choose(DELETE).press("a");
    assert_eq!(rig.state().game["tiles"], 1);
}
