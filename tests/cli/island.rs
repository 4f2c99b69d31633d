use std::io::Write;
use std::process::Command;

use serde_json::{Value, json};
use tiledeck::grid::{Edge, Hex, HexPosition, Vertex};

use crate::{Home, TILEDECK, gzipped_json_lines, shared};

/// An island of nothing but wool on 8s, for two.
fn setup() -> Value {
    let tiles: Vec<_> = Hex::within(2)
        .map(|hex| json!({ "at": hex.coordinates(), "resource": "wool", "number": 8 }))
        .collect();
    let coast = Hex::within(2)
        .flat_map(Hex::edges)
        .filter(|edge| edge.hexes().any(|hex| hex.steps_to(Hex::CENTER) == 3));
    let ports: Vec<_> = coast.take(9).map(general_port).collect();
    json!({ "seats": 2, "tiles": tiles, "ports": ports, "robber": [0, 0, 0] })
}

fn general_port(edge: Edge) -> Value {
    let ends: Vec<_> = edge.vertices().map(Vertex::coordinates).collect();
    json!({ "resource": "any", "at": ends })
}

const SETTLE: &str = r#"{"seat":0,"do":"settlement","at":[2,2,-4]}"#;

#[test]
fn replay_prints_a_state_for_each_action_plain_or_gzipped() {
    let home = Home::new();
    let loosely_typed = r#"{"Seat":"0","do":"SETTLEMENT","at":[2,2,-4]}"#;
    let trace = format!("\u{feff}{}\r\n\r\n{loosely_typed}\r\n", setup());
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(trace.as_bytes()).unwrap();
    home.write("game.gz", gzip.finish().unwrap());
    let states = home.run("island replay -", &trace).lines();
    assert_eq!(states[0]["points"], json!([1, 0]));
    assert_eq!(states[0]["legal"].as_array().unwrap().len(), 3);
    assert_eq!(home.run("island replay game.gz", "").lines(), states);
}

#[test]
fn replay_stops_at_a_bad_line_and_names_the_rule() {
    let mistakes = [
        (
            SETTLE,
            "illegal move: an opening settlement is followed by its road",
        ),
        (
            r#"{"seat":1,"do":"road","at":[3,0,-3]}"#,
            "illegal move: it is another seat's move",
        ),
        (
            r#"{"seat":0,"do":"road","at":[2,2,-4]}"#,
            "`at` has `[2,2,-4]`, where it needs an edge",
        ),
        (r#"{"seat":9,"do":"end"}"#, "`seat` has `9`"),
        (r#"{"seat":0,"do":"fly"}"#, "`do` has `fly`"),
    ];
    for (line, problem) in mistakes {
        let output = Home::new().run("island replay -", &format!("{}\n{SETTLE}\n{line}", setup()));
        output.assert_fails(1, &format!("line 3: {problem}"));
        assert_eq!(output.stdout.lines().count(), 1);
    }
}

#[test]
fn replay_needs_a_sound_setup_first() {
    let replay = |trace: &str| Home::new().run("island replay -", trace);
    let mut inland = setup();
    inland["ports"][0]["at"] = json!([[2, 2, -4], [4, -2, -2]]);
    replay(&inland.to_string()).assert_fails(1, "an edge on the coast");
    replay(SETTLE).assert_fails(1, "The first line must be the setup");
    replay("").assert_fails(1, "is empty");
}

#[test]
fn selfplay_lists_wins_in_the_order_given() {
    let home = Home::new();
    let command = "island selfplay --players random,Normal,random --games 6 --seed 1";
    let result = &home.run(command, "").lines()[0];
    assert_eq!(result["games"], 6);
    assert_eq!(result["wins"], json!([0, 6, 0]));
    assert!(result["actions"].as_u64().unwrap() > 600);
    home.run("island selfplay --players hard", "")
        .assert_fails(2, "two to four");
}

#[test]
fn a_bot_answers_with_the_index_of_a_listed_move() {
    let mut start = setup();
    start["you"] = json!(0);
    let legal =
        r#"{"legal":[{"do":"settlement","at":[14,-16,2]},{"do":"settlement","at":[2,2,-4]}]}"#;
    let input =
        format!("{start}\n{{\"legal\":[{SETTLE}]}}\n{{\"winner\":null}}\n{start}\n{legal}\n");
    assert_eq!(
        Home::new().run("island bot --level normal", &input).stdout,
        "0\n1\n"
    );
    Home::new()
        .run("island bot", legal)
        .assert_fails(1, "line 1: a game must begin with its setup");
}

#[test]
#[ignore = "needs ../shared/island"]
fn all_40_recorded_games_match() {
    let output = Command::new("python3")
        .args([
            &shared("island/replay.py"),
            "--",
            TILEDECK,
            "island",
            "replay",
            "-",
        ])
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "40 of 40 games match\n"
    );
}

/// Turns a card face down if seat 0 would not have seen it.
fn hide_from_first_seat(line: &mut Value) {
    let moves_a_card = (line["do"] == "buy" || line["do"] == "robber") && line["card"].is_string();
    let takes_part = line["seat"] == 0 || line["victim"] == 0;
    if moves_a_card && !takes_part {
        line["card"] = json!("hidden");
    }
}

#[test]
#[ignore = "needs ../shared/island"]
fn a_bot_follows_each_recorded_game_with_the_cards_hidden() {
    for file in std::fs::read_dir(shared("island/games")).unwrap() {
        let mut input = String::new();
        let mut questions = 0;
        for mut line in gzipped_json_lines(file.unwrap().path()) {
            let expect = line["expect"].take();
            line["you"] = json!(0);
            hide_from_first_seat(&mut line);
            input += &format!("{line}\n");
            if expect["next"] == 0 {
                input += &format!("{}\n", json!({ "legal": expect["legal"] }));
                questions += 1;
            }
        }
        let answers = Home::new().run("island bot --level easy", &input).lines();
        assert_eq!(answers.len(), questions);
    }
}
