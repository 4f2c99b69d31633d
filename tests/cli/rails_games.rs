use serde_json::{Value, json};

use crate::{Home, gzipped_json_lines, read_json, shared};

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
    let ids: Vec<_> = lines.iter().map(|line| line["id"].clone()).collect();
    assert_eq!(ids, [0, 1, 4]);
    assert_eq!(
        lines[2]["players"]["9"],
        json!({"cash": 390, "shares": {}, "privates": ["MF"], "certs": 1, "worth": 420})
    );
}

#[test]
fn an_illegal_action_is_named_and_lenient_plays_it() {
    let home = Home::new();
    let log = log(json!([bid(5, 7, "DR", 61)]));
    home.run("rails replay -", &log)
        .assert_fails(1, "action 5 (`bid`): illegal move: a bid must be 5 above");
    let output = home.run("rails replay - --lenient", &log);
    assert!(output.stderr.contains("warning"));
    assert_eq!(output.lines()[1]["bids"], json!({"DR": {"7": 61}}));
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
    let selfplay = |arguments| Home::new().run(&format!("rails selfplay {arguments}"), "");
    let line = &selfplay("--players hard,random --games 2 --seed 1").lines()[0];
    assert_eq!(line["games"], 2);
    assert_eq!(line["wins"], json!([2, 0]));
    selfplay("--players hard").assert_fails(2, "two to six");
}

#[test]
fn selfplay_writes_logs_that_replay_and_keeps_earlier_ones() {
    let home = Home::new();
    let selfplay = |players| {
        home.run(
            &format!("rails selfplay --players {players} --games 1 --seed 1 --logs out"),
            "",
        )
        .lines()
        .remove(0)
    };
    let summary = selfplay("expert,easy,easy,easy,easy,easy");
    selfplay("easy,easy");
    let first = home.run("rails replay out/game-001.json", "").lines();
    assert_eq!(
        first.len() as f64,
        summary["mean_actions"].as_f64().unwrap() + 1.0
    );
    assert_eq!(
        first.last().unwrap()["players"]["1"]["worth"].as_f64(),
        summary["mean_worth"][0].as_f64()
    );
    let second = home.run("rails replay out/game-002.json", "").lines();
    assert_ne!(first.last(), second.last());
}

/// A real game's log, and what another program made of it.
struct RecordedGame {
    path: String,
    /// The id of the first action that breaks the rules, if any does.
    first_illegal: Option<Value>,
    states: Vec<Value>,
    /// The id of each run of trains, and the most that it could have earned.
    best_runs: Vec<[Value; 2]>,
}

impl RecordedGame {
    /// `None` for a file that is no log.
    fn read(path: String) -> Option<Self> {
        let name = path.strip_suffix(".json")?;
        let mut states = gzipped_json_lines(format!("{name}.states.jsonl.gz"));
        let mut best_runs = Vec::new();
        for state in &mut states {
            if let Some(run) = state.as_object_mut().unwrap().remove("run") {
                best_runs.push([state["id"].clone(), run["best"].clone()]);
            }
        }
        let log = read_json(&path);
        let first_illegal = log["known_illegal"]
            .get(0)
            .map(|action| action["id"].clone());
        Some(Self {
            path,
            first_illegal,
            states,
            best_runs,
        })
    }

    fn flag(&self) -> &'static str {
        if self.first_illegal.is_some() {
            "--lenient"
        } else {
            ""
        }
    }

    fn run(&self, home: &Home, subcommand: &str) -> Vec<Value> {
        let command = format!("rails {subcommand} {} {}", self.path, self.flag());
        home.run(&command, "").lines()
    }

    fn assert_strict_replay_stops(&self, home: &Home) {
        if let Some(id) = &self.first_illegal {
            let output = home.run(&format!("rails replay {}", self.path), "");
            output.assert_fails(1, &format!("action {id} "));
        }
    }

    fn assert_states_match(&self, replayed: &[Value]) {
        let path = &self.path;
        let unrecorded = usize::from(path.contains("cut-"));
        assert_eq!(replayed.len(), self.states.len() + unrecorded, "{path}");
        for (line, expected) in replayed.iter().zip(&self.states) {
            for (key, value) in expected.as_object().unwrap() {
                assert_eq!(line[key], *value, "{path} {} {key}", line["id"]);
            }
            assert_eq!(line, expected);
        }
    }

    fn assert_best_runs_match(&self, home: &Home) {
        let routes = self.run(home, "routes");
        let found = routes
            .iter()
            .map(|line| [line["id"].clone(), line["best"].clone()]);
        let found: Vec<_> = found.take(self.best_runs.len()).collect();
        assert_eq!(found, self.best_runs, "{}", self.path);
    }

    fn assert_export_ends_at(&self, home: &Home, end: &Value) {
        self.run(home, "import");
        let exported = home.run("rails export", "").stdout;
        let replay = format!("rails replay - {}", self.flag());
        let again = home.run(&replay, &exported).lines().pop().unwrap();
        for key in ["players", "corps", "tiles"] {
            assert_eq!(again[key], end[key], "{} {key}", self.path);
        }
    }
}

#[test]
#[ignore = "needs ../shared/rails"]
fn every_state_and_best_revenue_of_the_test_games_matches() {
    let home = Home::new();
    let files = std::fs::read_dir(shared("rails/1889")).unwrap();
    let paths = files.map(|entry| entry.unwrap().path().display().to_string());
    let mut games = 0;
    for game in paths.filter_map(RecordedGame::read) {
        game.assert_strict_replay_stops(&home);
        let replayed = game.run(&home, "replay");
        game.assert_states_match(&replayed);
        game.assert_best_runs_match(&home);
        game.assert_export_ends_at(&home, replayed.last().unwrap());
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
