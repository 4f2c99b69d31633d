use std::io::Read;

use serde_json::{Value, json};

use crate::{Home, shared};

fn log(actions: Value) -> String {
    json!({"title": "1889", "players": [{"id": 7, "name": "Ann"}, {"id": 9, "name": "Bo"}], "actions": actions}).to_string()
}

fn bid(id: i32, player: i32, company: &str, price: i32) -> Value {
    json!({"id": id, "type": "bid", "entity": player, "entity_type": "player", "company": company, "price": price})
}

#[test]
fn a_log_is_replayed_without_what_was_undone() {
    let log = log(
        json!([bid(1, 7, "TR", 20), bid(2, 9, "DR", 65), {"id": 3, "type": "undo"}, bid(4, 9, "MF", 30)]),
    );
    let lines = Home::new().run("rails replay -", &log).lines();
    assert_eq!(
        lines
            .iter()
            .map(|line| line["id"].clone())
            .collect::<Vec<_>>(),
        [0, 1, 4]
    );
    assert_eq!(
        lines[2]["players"]["9"],
        json!({"cash": 390, "shares": {}, "privates": ["MF"], "certs": 1, "worth": 420})
    );
}

#[test]
fn an_illegal_action_is_named_and_lenient_plays_it() {
    let (home, log) = (Home::new(), log(json!([bid(5, 7, "DR", 61)])));
    home.run("rails replay -", &log)
        .assert_fails(1, "action 5 (`bid`): illegal move: a bid must be 5 above");
    let output = home.run("rails replay - --lenient", &log);
    assert!(
        output.stderr.contains("warning") && output.lines()[1]["bids"] == json!({"DR": {"7": 61}})
    );
    home.run("rails replay -", &log.replace("1889", "1830"))
        .assert_fails(1, "a game of `1830`");
}

#[test]
fn an_imported_game_goes_on_and_is_exported_either_way() {
    let home = Home::new();
    home.run(
        "rails import - --data-dir d",
        &log(json!([bid(1, 7, "TR", 20)])),
    )
    .lines();
    home.run("play - --game rails --data-dir d", "press a")
        .lines();
    let exported = home.run("rails export --data-dir d", "").stdout;
    assert_eq!(
        home.run("rails replay -", &exported).lines()[2]["players"]["9"]["privates"],
        json!(["MF"])
    );
    assert_eq!(
        home.run("rails export --format board18 --data-dir d", "")
            .lines()[0]["brdTls"],
        json!([])
    );
}

#[test]
fn selfplay_counts_every_game() {
    let line = Home::new()
        .run(
            "rails selfplay --players hard,random --games 2 --seed 1",
            "",
        )
        .lines()
        .remove(0);
    assert_eq!((&line["games"], &line["wins"]), (&json!(2), &json!([2, 0])));
    Home::new()
        .run("rails selfplay --players hard", "")
        .assert_fails(2, "two to six");
}

#[test]
#[ignore = "needs ../shared/rails"]
fn every_state_and_best_revenue_of_the_test_games_matches() {
    let (home, mut games) = (Home::new(), 0);
    for path in std::fs::read_dir(shared("rails/1889"))
        .unwrap()
        .map(|entry| entry.unwrap().path().display().to_string())
    {
        let Some(name) = path.strip_suffix(".json") else {
            continue;
        };
        let mut text = String::new();
        flate2::read::GzDecoder::new(
            std::fs::File::open(format!("{name}.states.jsonl.gz")).unwrap(),
        )
        .read_to_string(&mut text)
        .unwrap();
        let mut expected: Vec<Value> = text
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        let runs: Vec<_> = expected
            .iter_mut()
            .filter_map(|line| {
                Some((
                    line.as_object_mut()?.remove("run")?["best"].clone(),
                    line["id"].clone(),
                ))
            })
            .collect();

        let log: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let first_illegal = log["known_illegal"].get(0);
        if let Some(illegal) = first_illegal {
            home.run(&format!("rails replay {path}"), "")
                .assert_fails(1, &format!("action {} ", illegal["id"]));
        }
        let flag = if first_illegal.is_some() {
            "--lenient"
        } else {
            ""
        };
        let lines = home.run(&format!("rails replay {path} {flag}"), "").lines();
        assert_eq!(
            lines.len(),
            expected.len() + usize::from(name.contains("cut-")),
            "{name}"
        );
        for (line, expected) in lines.iter().zip(&expected) {
            expected
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| {
                    assert_eq!(line[key], *value, "{name} {} {key}", line["id"])
                });
            assert_eq!(line, expected);
        }
        let routes = home.run(&format!("rails routes {path} {flag}"), "").lines();
        assert_eq!(
            routes
                .iter()
                .map(|line| (line["best"].clone(), line["id"].clone()))
                .take(runs.len())
                .collect::<Vec<_>>(),
            runs,
            "{name}"
        );

        home.run(&format!("rails import {path} {flag}"), "").lines();
        let again = home
            .run(
                &format!("rails replay - {flag}"),
                &home.run("rails export", "").stdout,
            )
            .lines();
        assert!(
            ["players", "corps", "tiles"]
                .iter()
                .all(|key| again.last().unwrap()[key] == lines.last().unwrap()[key]),
            "{name}"
        );
        games += 1;
    }
    assert_eq!(games, 27);
}

#[test]
fn a_beginner_game_is_dealt_as_on_the_site_and_exported_with_a_seed_that_deals_the_same() {
    let home = Home::new();
    let players: Vec<_> = (0..4)
        .map(|id| json!({"id": id, "name": format!("P{id}")}))
        .collect();
    let settings = json!({"optional_rules": ["beginner_game"], "seed": ""});
    let log = json!({"id": "hs_x_1700000123", "title": "1889", "players": players, "settings": settings, "actions": []});
    let privates = |log: &Value| {
        let opening = home
            .run("rails replay -", &log.to_string())
            .lines()
            .remove(0);
        ["0", "1", "2", "3"].map(|id| opening["players"][id]["privates"][0].clone())
    };
    assert_eq!(privates(&log), ["ER", "SIR", "DR", "SMR"]);

    home.run("rails import -", &log.to_string()).lines();
    let mut exported = home.run("rails export", "").lines().remove(0);
    // The site knows nothing of this key.
    exported["settings"]
        .as_object_mut()
        .unwrap()
        .remove("deal")
        .unwrap();
    assert_eq!(privates(&exported), privates(&log));
}

#[test]
fn names_in_a_code_page_are_drawn_in_latin_letters_and_exported_whole() {
    let names = [
        (&b"\x8aimon\x92s"[..], "Šimon’s", "Simon’s"),
        (b"\x8eR\x93c\x91\xbe\x98Y", "山田太郎", "ShanTian"),
    ];
    for (bytes, name, shown) in names {
        let home = Home::new();
        let before = br#"{"title": "1889", "actions": [], "players": [{"name": ""#;
        home.write(
            "log.json",
            [before, bytes, br#""}, {"name": "B"}]}"#].concat(),
        );
        home.run("rails import log.json --data-dir d", "").lines();
        let state = home
            .run("play - --game rails --data-dir d", "state")
            .lines();
        assert_eq!(state[0]["text"][0], format!("{shown}: Auction"));
        assert_eq!(
            home.run("rails export --data-dir d", "").lines()[0]["players"][0]["name"],
            name
        );
    }
}
