use std::process::Command;

use serde_json::{Value, json};

use crate::{Home, shared};

const SMALL: &str = "5x3:0,2,mf590";
const SMALL_MBF: [u8; 10] = [5, 3, 0, 3, 0, 0, 4, 1, 2, 2];

fn count(line: &Value, mark: char) -> usize {
    line["rows"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row.as_str().unwrap().matches(mark).count())
        .sum()
}

#[test]
fn odds_are_printed_for_each_position_however_it_is_written() {
    let input = "\u{feff}{\"shape\":\"square\",\"mines\":1,\"rows\":[\"#1#\"]}\r\n\r\n\
                 {\n \"Shape\": \"HEX\", \"mines\": \"1\", \"rows\": [\" #\", \"1#\"]\n}\n\
                 {\"shape\":\"square\",\"mines\":3,\"rows\":[\"#1#\"]}";
    let expected = [
        json!({ "odds": [[0.5, null, 0.5]] }),
        json!({ "odds": [[null, 0.5], [null, 0.5]] }),
        json!({ "odds": null }),
    ];
    assert_eq!(Home::new().run("mines odds -", input).lines(), expected);
}

#[test]
fn a_bad_position_is_named_with_its_line() {
    let mistakes = [
        (r##"{"shape":"square","rows":["#"]}"##, "`mines` is missing"),
        (
            r##"{"shape":"round","mines":1,"rows":["#"]}"##,
            "one of square, hex",
        ),
        (
            r##"{"shape":"square","mines":-1,"rows":["#"]}"##,
            "`mines` has `-1`",
        ),
        (
            r##"{"shape":"square","mines":1,"rows":["#9"]}"##,
            "`rows` has '9' at 1,0",
        ),
        (
            r##"{"shape":"square","mines":1,"rows":["#1","#"]}"##,
            "row 1 of `rows` has 1 cells",
        ),
        (
            r##"{"shape":"square","mines":1,"rows":[]}"##,
            "from 1 to 255",
        ),
        ("{oops", "this is not JSON"),
    ];
    for (line, problem) in mistakes {
        let output = Home::new().run("mines odds -", &format!("\n\n{line}"));
        output.assert_fails(1, "standard input, line 3: ");
        output.assert_fails(1, problem);
    }
}

#[test]
fn a_tangled_position_is_reported_and_the_next_is_still_solved() {
    let rows: Vec<String> = (0..101)
        .map(|y| {
            if y % 2 == 1 {
                "#3".repeat(50) + "#"
            } else {
                "#".repeat(101)
            }
        })
        .collect();
    let input = format!(
        "{}\n{}",
        json!({ "shape": "square", "mines": 3800, "rows": rows }),
        json!({ "shape": "hex", "mines": 1, "rows": ["#"] })
    );
    let output = Home::new().run("mines odds -", &input);
    output.assert_fails(1, "line 1: too tangled");
    assert_eq!(
        output.stdout,
        "{\"error\":\"too tangled\"}\n{\"odds\":[[1.0]]}\n"
    );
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
            assert_eq!(
                (count(&made, '*'), count(&made, '.'), made["id"].is_string()),
                (20, cells - 20, has_id)
            );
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
        assert!(
            shown
                .iter()
                .all(|board| count(board, '*') == mines && board["no_guess"] == true)
        );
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
        assert_eq!(
            Home::new()
                .run(&format!("mines generate --size {board} --seed 1"), "")
                .lines()[0]["id"],
            id
        );
    }
}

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
        assert_eq!(
            home.run(&format!("mines export --data-dir {index}"), "")
                .stdout
                .trim(),
            SMALL
        );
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
fn generate_refuses_what_it_cannot_make() {
    let home = Home::new();
    home.run("mines generate --size 2x9 --mines 7", "")
        .assert_fails(1, "--classic");
    assert_eq!(
        count(
            &home
                .run("mines generate --size 2x9 --mines 7 --classic", "")
                .lines()[0],
            '*'
        ),
        7
    );
    home.run("mines generate --size 9x9 --mines 73 --first 4,4", "")
        .assert_fails(1, "at most 72");
    home.run("mines generate --hexagon 3 --mines 5 --first 0,0", "")
        .assert_fails(2, "not on the board");
    home.run("mines generate --size 9 --mines 5", "")
        .assert_fails(2, "30x16");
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
    assert_eq!(
        (&mbf["rows"], &mbf["first"], &mbf["no_guess"]),
        (&rows, &Value::Null, &Value::Null)
    );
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
    assert_eq!(
        std::fs::read_dir(home.0.path().join("d/inbox"))
            .unwrap()
            .count(),
        0
    );

    home.run("mines import 5x3:0,0,u8048 --data-dir d", "")
        .assert_fails(1, "first click is on a mine");
    assert_eq!(export().stdout.trim(), SMALL);

    home.run("play - --data-dir d", "press menu down a a a")
        .lines();
    assert_eq!(
        home.run(&format!("mines show {}", export().stdout), "")
            .lines()[0]["no_guess"],
        true
    );
}

#[test]
fn autoplay_wins_most_beginner_boards() {
    let result = &Home::new()
        .run(
            "mines autoplay --size 9x9 --mines 10 --games 200 --seed 1",
            "",
        )
        .lines()[0];
    assert!(
        result["games"] == 200 && (185..200).contains(&result["won"].as_u64().unwrap()),
        "{result}"
    );
}

fn reference_lines(file: &str) -> Vec<Value> {
    std::fs::read_to_string(shared(file))
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
#[ignore = "needs ../shared/mines"]
fn every_reference_position_matches() {
    let cells = |line: &Value| {
        line["odds"].as_array().map(|rows| {
            rows.iter()
                .flat_map(|row| row.as_array().unwrap().clone())
                .collect::<Vec<_>>()
        })
    };
    let fraction = |text: &str| {
        text.split('/')
            .map(|part| part.parse::<f64>().unwrap())
            .reduce(|top, bottom| top / bottom)
    };
    let expected = reference_lines("mines/positions.jsonl");
    let found = Home::new()
        .run(
            &format!("mines odds {}", shared("mines/positions.jsonl")),
            "",
        )
        .lines();
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(&expected) {
        assert_eq!(
            cells(found).map(|cells| cells.len()),
            cells(expected).map(|cells| cells.len()),
            "{}",
            expected["name"]
        );
        for (found, wanted) in cells(found)
            .into_iter()
            .flatten()
            .zip(cells(expected).into_iter().flatten())
        {
            let error =
                found.as_f64().unwrap_or(-1.0) - wanted.as_str().and_then(fraction).unwrap_or(-1.0);
            assert!(
                error.abs() < 1e-9,
                "{}: {found} should be {wanted}",
                expected["name"]
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared/mines"]
fn every_reference_board_agrees() {
    let home = Home::new();
    for expected in reference_lines("mines/boards.jsonl") {
        let source = expected["id"]
            .as_str()
            .map_or(expected.to_string(), str::to_owned);
        let found = &home.run("mines show -", &source).lines()[0];
        for key in ["id", "first", "rows", "bbbv", "no_guess"]
            .into_iter()
            .filter(|&key| !expected[key].is_null())
        {
            assert_eq!(found[key], expected[key], "{key} of {source}");
        }
    }
}

#[test]
#[ignore = "needs sgt-mines, from Debian's sgt-puzzles"]
fn tathams_game_accepts_our_ids() {
    // It checks an ID that it is asked to generate from, and prints it back.
    let accepts = |id: &str| {
        Command::new("/usr/games/sgt-mines")
            .args(["--generate", "1", id])
            .output()
            .unwrap()
            .status
            .success()
    };
    for size in ["9x9", "10x10", "30x16", "7x11"] {
        let made = Home::new()
            .run(&format!("mines generate --size {size} --mines 12"), "")
            .lines();
        let id = made[0]["id"].as_str().unwrap();
        assert!(accepts(id) && !accepts(&id[..id.len() - 1]), "{id}");
    }
}
