//! `mines odds` and `mines autoplay`

use serde_json::json;

use crate::Home;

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
    let covered = "#".repeat(101);
    let numbers = "#3".repeat(50) + "#";
    let rows: Vec<_> = [covered, numbers].into_iter().cycle().take(101).collect();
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
fn autoplay_wins_most_beginner_boards() {
    let command = "mines autoplay --size 9x9 --mines 10 --games 200 --seed 1";
    let result = &Home::new().run(command, "").lines()[0];
    assert_eq!(result["games"], 200);
    let won = result["won"].as_u64().unwrap();
    assert!((185..200).contains(&won), "{won}");
}
