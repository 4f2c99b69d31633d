//! `mines show`, `import` and `export`

use serde_json::{Value, json};

use crate::Home;

const SMALL: &str = "5x3:0,2,mf590";
const SMALL_MBF: [u8; 10] = [5, 3, 0, 3, 0, 0, 4, 1, 2, 2];

#[test]
fn a_link_is_taken_wherever_an_id_is() {
    let home = Home::new();
    let link = "https://example.org/puzzles/js/mines.html#5x3%3A0%2C2%2Cmf590";
    home.write("link.txt", format!("\u{feff}{link}\r\n"));
    home.write("link.json", json!({ "id": link }).to_string());
    for (index, source) in [link, "link.txt", "link.json", "-"].into_iter().enumerate() {
        assert_eq!(
            home.run(&format!("mines show {source}"), link).lines()[0]["id"],
            SMALL
        );
        home.run(&format!("mines import {source} --data-dir {index}"), link)
            .lines();
        let exported = home.run(&format!("mines export --data-dir {index}"), "");
        assert_eq!(exported.stdout.trim(), SMALL);
    }
    home.run("mines show https://example.org/mines.html", "")
        .assert_fails(1, "this link has no game ID");
}

#[test]
fn an_empty_file_is_called_empty() {
    let home = Home::new();
    for (name, contents) in [("a.txt", ""), ("b.txt", "\u{feff} \r\n\t\n"), ("c.mbf", "")] {
        home.write(name, contents);
        let message = format!("{name}: it is empty");
        home.run(&format!("mines show {name}"), "")
            .assert_fails(1, &message);
        home.run(&format!("mines import {name}"), "")
            .assert_fails(1, &message);
        home.run(&format!("mines odds {name}"), "")
            .assert_fails(0, &message);
    }
}

#[test]
fn boards_may_be_in_a_list_and_a_late_mistake_stops_all_output() {
    let home = Home::new();
    let list = format!("{:#}", json!([{ "id": SMALL }, { "rows": ["*."] }]));
    assert_eq!(home.run("mines show -", &list).lines().len(), 2);
    let output = home.run("mines show -", &format!("{SMALL}\n,,\n5x3:0,2,mf59"));
    output.assert_fails(1, "line 3: this size needs 4 hex digits");
    assert_eq!(output.stdout, "");
}

#[test]
#[cfg(target_os = "linux")]
fn large_inputs_are_read_or_refused_in_400_megabytes() {
    let home = Home::new();
    home.write(
        "small.sh",
        format!("ulimit -v 400000; exec '{}' mines \"$@\"", crate::TILEDECK),
    );
    let run = |command: &str, input: &str| {
        home.run_program("sh", &format!("small.sh {command} -"), input)
    };
    let id = format!("{SMALL}\n");
    run("import", &id.repeat(1_000_000)).assert_fails(1, "only one can be imported");
    run("import", &id.repeat(1_300_000)).assert_fails(1, "limit of 16 MB");
    let zeros = "0,".repeat(4_000_000);
    run("show", &format!("[{zeros}0]")).assert_fails(1, "line 1: this is not a JSON object");
    run("odds", &format!("{{\"rows\":[{zeros}0]}}")).assert_fails(1, "limit of 1 MB");
}

#[test]
fn the_largest_import_is_saved_and_read_back() {
    let home = Home::new();
    let board = |size| home.run(&format!("mines generate --size {size} --mines 1500"), "");
    let largest = board("50x50");
    home.run("mines import - --data-dir d", &largest.stdout)
        .lines();
    home.run("mines import - --data-dir d", &board("51x50").stdout)
        .assert_fails(1, "up to 50×50");
    home.run("play - --data-dir d", "wait 3000").lines();
    assert_eq!(
        home.run("mines export --data-dir d", "").stdout.trim(),
        largest.lines()[0]["id"]
    );
}

#[test]
fn show_reads_ids_and_mbf_files() {
    let home = Home::new();
    home.write("board.mbf", SMALL_MBF);
    home.write("cut.mbf", &SMALL_MBF[..9]);
    let rows = json!(["*....", "....*", "..*.."]);
    let expected = json!({ "id": SMALL, "shape": "square", "first": [0, 2], "rows": rows, "bbbv": 5, "no_guess": true });
    assert_eq!(home.run("mines show 5x3:0,2,u8048", "").lines(), [expected]);
    let mbf = &home.run("mines show board.mbf", "").lines()[0];
    assert_eq!(mbf["rows"], rows);
    assert_eq!(mbf["first"], Value::Null);
    assert_eq!(mbf["no_guess"], Value::Null);
    home.run("mines show cut.mbf", "")
        .assert_fails(1, "cut.mbf: an MBF file with 3 mines has 10 bytes");
    home.run("mines show 9x9n10#123", "")
        .assert_fails(1, "no mines in it yet");
}

#[test]
fn an_import_is_the_current_game_before_and_after_the_console_takes_it() {
    let home = Home::new();
    let export = || home.run("mines export --data-dir d", "");
    export().assert_fails(1, "there is no game of Mines");
    home.run(&format!("mines import {SMALL} --data-dir d"), "")
        .lines();
    assert_eq!(export().stdout.trim(), SMALL);
    assert_eq!(
        home.run("play - --data-dir d", "state").lines()[0]["game"]["rows"],
        json!(["#####", "12###", "01###"])
    );
    let inbox = std::fs::read_dir(home.0.path().join("d/inbox")).unwrap();
    assert_eq!(inbox.count(), 0);

    home.run("mines import 5x3:0,0,u8048 --data-dir d", "")
        .assert_fails(1, "first click is on a mine");
    assert_eq!(export().stdout.trim(), SMALL);

    let new_game = "press menu down a a; wait 400; press a a";
    home.run("play - --data-dir d", new_game).lines();
    assert_ne!(export().stdout.trim(), SMALL);
    let shown = home.run(&format!("mines show {}", export().stdout), "");
    assert_eq!(shown.lines()[0]["no_guess"], true);
}
