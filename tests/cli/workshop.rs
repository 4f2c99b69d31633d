//! `workshop`, as its page uses it.

use serde_json::{Value, json};

use crate::{Home, Served, TILEDECK, zip_of};

const WORKSHOP: &str = "workshop --listen 127.0.0.1:0 --data-dir data";

fn send(workshop: &Served, request: &str, body: &[u8]) -> (u16, Vec<u8>) {
    workshop.ask(
        &request.replacen(' ', &format!(" /{}/", workshop.secret()), 1),
        "",
        body,
    )
}

pub fn call(workshop: &Served, request: &str, body: &[u8]) -> Value {
    let (status, answer) = send(workshop, request, body);
    assert_eq!(
        status,
        200,
        "{request}: {}",
        String::from_utf8_lossy(&answer)
    );
    serde_json::from_slice(&answer).unwrap()
}

fn with_a_game() -> (Home, Served) {
    let home = Home::new();
    let workshop = home.serve(TILEDECK, WORKSHOP);
    call(&workshop, "POST games?name=cats&template=sokoban", b"");
    (home, workshop)
}

#[test]
fn without_its_own_secret_nothing_is_read_or_written() {
    let (home, workshop) = with_a_game();
    let table = home.serve(
        TILEDECK,
        "host --game island --seats guest,easy --listen 127.0.0.1:0 --data-dir data",
    );
    for start in [
        String::new(),
        "/page".into(),
        "/page/..".into(),
        format!("/{}", table.secret()),
    ] {
        for (method, path) in [
            ("GET", "games"),
            ("GET", "games/cats/code"),
            ("DELETE", "games/cats"),
            ("GET", "backup"),
            ("POST", "knock"),
        ] {
            let status = workshop.ask(&format!("{method} {start}/{path}"), "", b"").0;
            assert!([403, 404].contains(&status), "{start}/{path}");
        }
    }
    let delete = format!("DELETE /{}/games/cats", workshop.secret());
    assert_eq!(
        workshop
            .ask(
                &delete,
                &format!("Origin: http://{}\r\n", table.machine()),
                b""
            )
            .0,
        403
    );
    assert_eq!(workshop.ask(&delete, "Host: other.example\r\n", b"").0, 403);
    assert!(home.read("data/games/cats/main.lua").is_some());

    let url = workshop.url.clone();
    drop(workshop);
    assert_eq!(home.serve(TILEDECK, WORKSHOP).url, url);
}

#[cfg(unix)]
#[test]
fn no_name_or_link_reaches_outside_and_uploads_have_limits() {
    let (home, workshop) = with_a_game();
    let tile = home.read("data/games/cats/crate.png").unwrap();
    home.write("private.png", &tile[..]);
    std::os::unix::fs::symlink(
        home.0.path().join("private.png"),
        home.0.path().join("data/games/cats/link.png"),
    )
    .unwrap();
    std::os::unix::fs::symlink(home.0.path(), home.0.path().join("data/games/home")).unwrap();
    for path in [
        "games/cats/pictures/..%2F..%2F..%2Fprivate.png",
        "games/cats/pictures/link.png",
        "games/home/pictures/private.png",
        "tiles/..%2F../private.png",
    ] {
        for method in ["GET", "PUT", "DELETE"] {
            let status = send(&workshop, &format!("{method} {path}"), &tile).0;
            assert!([400, 404].contains(&status), "{method} {path}: {status}");
        }
    }
    assert_eq!(
        send(&workshop, "PUT games/cats/pictures/x.png", b"<script>").0,
        400
    );
    assert_eq!(
        send(
            &workshop,
            "PUT games/cats/code?replace=true",
            &vec![b' '; (2 << 20) + 1]
        )
        .0,
        413
    );
    let escaping = zip_of(&[
        ("tiledeck-backup.txt", b""),
        ("games/home/private.png", b"lost"),
    ]);
    assert_eq!(send(&workshop, "POST restore?name=b.zip", &escaping).0, 400);
    assert_eq!(home.read("private.png"), Some(tile));
}

#[test]
fn of_two_edits_that_clash_neither_is_lost() {
    let (home, workshop) = with_a_game();
    let original = call(&workshop, "GET games/cats/code", b"");
    let put = format!(
        "PUT games/cats/code?base={}",
        original["version"].as_str().unwrap()
    );
    call(&workshop, &put, b"-- first");
    assert_eq!(send(&workshop, &put, b"-- second").0, 409);
    assert_eq!(home.read("data/games/cats/main.lua").unwrap(), b"-- first");
    call(&workshop, &format!("{put}&replace=true"), b"-- second");

    let times = call(&workshop, "GET games/cats/versions", b"");
    let text_of =
        |time| call(&workshop, &format!("GET games/cats/versions/{time}"), b"")["text"].take();
    let texts: Vec<Value> = times.as_array().unwrap().iter().map(text_of).collect();
    assert_eq!(
        texts,
        [
            json!("-- first"),
            json!("-- second"),
            original["text"].clone()
        ]
    );
}

#[test]
fn a_games_save_follows_it_through_renaming_deleting_and_undoing() {
    let (home, workshop) = with_a_game();
    let play = |game: &str, script: &str| {
        let states = home
            .run(
                &format!("play - --game {game} --data-dir data"),
                &format!("{script}; state"),
            )
            .lines();
        states[0]["game"]["save"]["steps"].as_str().unwrap().len()
    };
    assert_eq!(play("cats", "press down"), 1);
    call(&workshop, "POST games/cats/rename?name=Big+dogs", b"");
    call(&workshop, "POST games/big-dogs/copy?name=cats", b"");
    assert_eq!([play("big-dogs", ""), play("cats", "")], [1, 0]);
    let lot = call(&workshop, "DELETE games/big-dogs", b"")["lot"].take();
    assert_eq!(
        call(&workshop, "GET games", b""),
        json!([{ "name": "cats", "tagline": "Push the crates home" }])
    );
    call(&workshop, &format!("POST trash/{lot}"), b"");
    assert_eq!(play("big-dogs", ""), 1);

    call(&workshop, "POST games/cats/play", b"");
    assert_eq!(
        home.run("play - --data-dir data", "state").lines()[0]["screen"],
        "cats"
    );
}

#[test]
fn a_backup_brings_games_and_saves_back_and_keeps_what_it_replaces() {
    let (home, workshop) = with_a_game();
    let play = |script: &str| {
        home.run("play - --game island --data-dir data", script)
            .lines()
    };
    let before = play("press a; state");
    let (_, backup) = send(&workshop, "GET backup", b"");
    assert!(!backup.windows(13).any(|name| name == b"workshop.json"));
    play("press a");
    call(&workshop, "PUT games/cats/code?replace=true", b"-- spoilt");

    assert_eq!(
        send(
            &workshop,
            "POST restore?name=b.zip",
            &backup[..backup.len() - 30]
        )
        .0,
        400
    );
    assert_eq!(send(&workshop, "POST import?name=b.zip", &backup).0, 400);
    call(&workshop, "POST restore?name=b.zip", &backup);
    assert_eq!(play("state")[0]["game"], before[0]["game"]);
    assert_eq!(
        call(&workshop, "GET games", b"")[0]["tagline"],
        "Push the crates home"
    );
    let lot = std::fs::read_dir(home.0.path().join("data/trash"))
        .unwrap()
        .flatten()
        .next()
        .unwrap()
        .path();
    assert_eq!(
        std::fs::read(lot.join("games/cats/main.lua")).unwrap(),
        b"-- spoilt"
    );
}

#[test]
fn an_import_says_what_its_command_would() {
    let (home, workshop) = with_a_game();
    let board = home
        .run("mines generate --size 9x9 --mines 10 --seed 1", "")
        .stdout;
    let imported = call(&workshop, "POST import?name=board.txt", board.as_bytes());
    assert_eq!(
        (&imported["is_done"], &imported["added"]["kind"]),
        (&json!(true), &json!("mines"))
    );
    let refused = call(&workshop, "POST import?name=log.json", b"{\n\"actions\": [");
    assert!(
        refused["is_done"] == false && refused["messages"].as_str().unwrap().contains("log.json")
    );
    let (_, zip) = send(&workshop, "GET games/cats/zip", b"");
    assert_eq!(
        call(&workshop, "POST import?name=x.zip", &zip)["added"]["would_replace"],
        "games/cats"
    );
    assert_eq!(
        call(&workshop, "POST import?name=x.zip&replace=true", &zip)["added"]["name"],
        "cats"
    );
}
