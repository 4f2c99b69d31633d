//! `mines generate`

use serde_json::{Value, json};

use crate::Home;

fn count(board: &Value, mark: char) -> usize {
    let rows = board["rows"].as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap().matches(mark).count())
        .sum()
}

#[test]
fn generated_boards_have_their_shape_and_need_no_guess() {
    let home = Home::new();
    for (shape, cells, has_id) in [
        ("--size 9x8", 72, true),
        ("--size 9x8 --hex", 72, false),
        ("--hexagon 4", 61, false),
    ] {
        let made = home.run(
            &format!("mines generate {shape} --mines 20 --first 4,3 --count 5"),
            "",
        );
        let shown = home.run("mines show -", &made.stdout).lines();
        assert_eq!(shown.len(), 5);
        for (mut made, shown) in made.lines().into_iter().zip(shown) {
            assert_eq!(count(&made, '*'), 20);
            assert_eq!(count(&made, '.'), cells - 20);
            assert_eq!(made["id"].is_string(), has_id);
            assert_eq!(made["first"], json!([4, 3]));
            made["no_guess"] = json!(true);
            assert_eq!(made, shown);
        }
    }
}

#[test]
fn crowded_boards_are_made_up_to_all_cells_but_nine() {
    let home = Home::new();
    for (size, mines) in [
        ("16x16", 150),
        ("16x16", 247),
        ("3x80", 150),
        ("50x50", 2000),
        ("255x255", 40_000),
    ] {
        let made = home.run(
            &format!("mines generate --size {size} --mines {mines} --count 3 --seed 2"),
            "",
        );
        let shown = home.run("mines show -", &made.stdout).lines();
        assert_eq!(shown.len(), 3);
        for board in shown {
            assert_eq!(count(&board, '*'), mines);
            assert_eq!(board["no_guess"], true);
        }
    }
}

#[test]
fn a_seed_keeps_its_board() {
    let boards = [
        ("9x9 --mines 35", "9x9:1,7,mf4a48d93cfc967f12f580"),
        (
            "16x16 --mines 128",
            "16x16:11,12,m649425499e24fc0aecd8482ad3142c5bd9dcda0e67adf6a2c46e11575665bb52",
        ),
    ];
    for (board, id) in boards {
        let made = Home::new().run(&format!("mines generate --size {board} --seed 1"), "");
        assert_eq!(made.lines()[0]["id"], id);
    }
}

#[test]
fn generate_refuses_what_it_cannot_make() {
    let home = Home::new();
    home.run("mines generate --size 2x9 --mines 7", "")
        .assert_fails(1, "--classic");
    let classic = home.run("mines generate --size 2x9 --mines 7 --classic", "");
    assert_eq!(count(&classic.lines()[0], '*'), 7);
    home.run("mines generate --size 9x9 --mines 73 --first 4,4", "")
        .assert_fails(1, "at most 72");
    home.run("mines generate --hexagon 3 --mines 5 --first 0,0", "")
        .assert_fails(2, "not on the board");
    home.run("mines generate --size 9 --mines 5", "")
        .assert_fails(2, "30x16");
}
