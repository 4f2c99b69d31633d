//! `host` and `join`, on this machine's loopback.

use std::net::TcpStream;
use std::path::Path;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::{Home, Served, TILEDECK};

const ISLAND: &str =
    "host --game island --seats guest,guest,hard --listen 127.0.0.1:0 --seed 1 --data-dir host";

fn join(home: &Home, table: &Served, guest: &str, script: &str) -> Vec<Value> {
    home.run(
        &format!("join {} --script - --data-dir {guest}", table.url),
        script,
    )
    .lines()
}

#[test]
fn guests_play_their_own_seats_and_a_killed_host_loses_nothing() {
    let home = Home::new();
    let table = home.serve(TILEDECK, ISLAND);
    let ann = join(
        &home,
        &table,
        "ann",
        "state; press a; wait 500; press a; state; shot ann.png",
    );
    let bob = join(&home, &table, "bob", "state; shot bob.png");
    assert_eq!(
        [&ann[0]["screen"], &ann[1]["screen"], &bob[0]["screen"]],
        ["island-place", "island-waiting", "island-place"]
    );
    assert_eq!(
        [
            &ann[1]["game"]["viewer"],
            &bob[0]["game"]["viewer"],
            &bob[0]["game"]["actions"]
        ],
        [0, 1, 2]
    );
    assert_ne!(home.read("ann.png"), home.read("bob.png"));
    let third = format!("join {} --script -", table.url);
    home.run(&third, "state")
        .assert_fails(1, "Every seat at this table is taken");

    let secret = table.secret().to_owned();
    drop(table);
    let table = home.serve(TILEDECK, ISLAND);
    assert_eq!(table.secret(), secret);
    assert_eq!(
        join(&home, &table, "bob", "state")[0]["game"],
        bob[0]["game"]
    );
    assert_eq!(
        join(&home, &table, "ann", "state")[0]["game"],
        ann[1]["game"]
    );
}

#[cfg(feature = "lua")]
#[test]
fn a_finished_table_is_laid_again_for_the_same_guests_and_only_new_changes_the_secret() {
    const HOST: &str = "host --listen 127.0.0.1:0 --data-dir host";
    const FIRST_MOVE_WINS: &str = "
        rules = { seats = { 'One', 'Two' } }
        function rules.start() return {} end
        function rules.turn(state) return not state.won and 1 or nil end
        function rules.moves() return { 'win' } end
        function rules.apply(state) state.won = true end
        function rules.winner() return 1 end
        function rules.press() return 'win' end
        function rules.draw() end";
    let home = Home::new();
    std::fs::create_dir_all(home.0.path().join("host/games/race")).unwrap();
    home.write("host/games/race/main.lua", FIRST_MOVE_WINS);
    let table = home.serve(TILEDECK, &format!("{HOST} --game race --seats guest,guest"));
    join(&home, &table, "ann", "state");
    join(&home, &table, "bob", "state");
    let end = join(&home, &table, "ann", "press a; state");
    assert_eq!(end[0]["game"]["winner"], 0);
    let secret = table.secret().to_owned();
    drop(table);

    let table = home.serve(TILEDECK, HOST);
    assert_eq!(table.secret(), secret);
    let bob = &join(&home, &table, "bob", "state")[0];
    assert_eq!(bob["game"]["actions"], 0);
    assert_eq!(bob["game"]["viewer"], 1);
    drop(table);

    let table = home.serve(TILEDECK, &format!("{HOST} --new"));
    assert_ne!(table.secret(), secret);
    assert_eq!(join(&home, &table, "bob", "state")[0]["game"]["viewer"], 0);
}

#[test]
fn a_guests_picture_is_the_one_that_the_console_draws() {
    let home = Home::new();
    let table = home.serve(
        TILEDECK,
        "host --game rails --seats guest,easy --listen 127.0.0.1:0 --data-dir host",
    );
    home.run(
        &format!("join {} --script - --board gamepi20", table.url),
        "press menu up up a; shot guest.png",
    )
    .lines();
    home.run(
        "play - --game rails --board gamepi20",
        "press b menu up up up a; shot own.png",
    )
    .lines();
    assert!(home.read("guest.png").is_some() && home.read("guest.png") == home.read("own.png"));
}

#[test]
fn the_secret_does_not_follow_from_the_seed_and_is_needed() {
    let (home, elsewhere) = (Home::new(), Home::new());
    let (table, other) = (
        home.serve(TILEDECK, ISLAND),
        elsewhere.serve(TILEDECK, ISLAND),
    );
    assert!(table.secret().len() == 22 && table.secret() != other.secret());
    for path in [other.secret(), ""] {
        let arguments = format!("join http://{}/{path} --script -", table.machine());
        home.run(&arguments, "state")
            .assert_fails(1, "no such table");
        assert_eq!(table.ask(&format!("GET /{path}"), "", b"").0, 404);
    }
    let page = format!("GET /{}", table.secret());
    assert_eq!(table.ask(&page, "", b"").0, 200);
    assert_eq!(table.ask(&page, "Host: other.example\r\n", b"").0, 403);
    assert_eq!(
        table
            .ask(
                &format!("{page}/socket"),
                "Origin: http://other.example\r\n",
                b""
            )
            .0,
        403
    );
}

#[test]
fn idle_connections_floods_and_huge_messages_keep_no_guest_out() {
    let home = Home::new();
    let table = home.serve(TILEDECK, ISLAND);
    let _idle: Vec<_> = (0..100)
        .map(|_| TcpStream::connect(table.machine()).unwrap())
        .collect();
    let address = format!(
        "{}/socket?token={}",
        table.url.replace("http", "ws"),
        table.secret()
    );
    let step = json!({ "type": "press", "button": "left" }).to_string();
    for words in [
        vec![step; 1000],
        vec!["x".repeat(100_000)],
        vec!["{}".into()],
    ] {
        let (mut socket, _) =
            tungstenite::client(&address, TcpStream::connect(table.machine()).unwrap()).unwrap();
        for word in words {
            socket.send(Message::text(word)).ok();
        }
        // A connection that was not cut off would be kept alive by this for ever.
        while socket.read().is_ok() {
            socket
                .send(Message::text(json!({ "type": "beat" }).to_string()))
                .ok();
        }
    }
    assert_eq!(join(&home, &table, "bob", "state")[0]["game"]["viewer"], 1);
}

#[test]
fn bad_tables_are_refused_and_the_owners_game_is_not_lost() {
    let home = Home::new();
    let host = |options: &str| {
        home.run(
            &format!("host --listen 127.0.0.1:0 --data-dir data {options}"),
            "",
        )
    };
    host("--seats guest,hard").assert_fails(2, "--game");
    host("--game mines --seats guest,hard").assert_fails(2, "no seats for guests");
    host("--game island --seats guest").assert_fails(2, "from 2 to 4 seats");
    host("--game island --seats guest,expert").assert_fails(2, "is Hard");
    host("--game island --seats hard,hard").assert_fails(2, "a guest's");
    host("--game island").assert_fails(2, "--seats");
    home.write("file", "");
    home.run(&ISLAND.replace("dir host", "dir file"), "")
        .assert_fails(1, "cannot keep the table in file");

    home.run("play - --game island --data-dir data", "press a")
        .lines();
    let save = home.read("data/saves/island.json");
    host("--game island --seats guest,hard").assert_fails(1, "--new");
    assert_eq!(home.read("data/saves/island.json"), save);
    home.run("join https://127.0.0.1:1/x --script -", "")
        .assert_fails(1, "plain HTTP");
}

#[test]
fn a_makers_table_game_is_won_by_hints_and_saved() {
    let home = Home::new();
    let boxes = Path::new(TILEDECK).with_file_name("examples").join("boxes");
    let play = |script: &str| {
        home.run_program(&boxes, "play - --game boxes --data-dir data", script)
            .lines()
    };
    play(&"hold menu 500; press a; wait 9000;".repeat(8));
    let end = play(&format!(
        "{} state",
        "hold menu 500; press a; wait 9000;".repeat(24)
    ));
    assert_eq!(
        (&end[0]["game"]["actions"], &end[0]["game"]["winner"]),
        (&json!(40), &json!(0))
    );
}

#[test]
fn a_makers_table_game_has_link_play_with_no_code_for_it() {
    let home = Home::new();
    let boxes = Path::new(TILEDECK).with_file_name("examples").join("boxes");
    let table = home.serve(
        boxes,
        "host --game boxes --seats guest,guest --listen 127.0.0.1:0 --data-dir host",
    );
    join(&home, &table, "ann", "press a");
    let bob = &join(&home, &table, "bob", "state")[0];
    assert_eq!(
        (&bob["game"]["actions"], &bob["game"]["next"]),
        (&json!(1), &json!(1))
    );
    assert!(
        bob["text"]
            .as_array()
            .unwrap()
            .contains(&json!("Your turn, Sky"))
    );
}
