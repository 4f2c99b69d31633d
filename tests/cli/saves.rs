//! Real saves of each released format, in folders of `tests/saves` that begin with its version. They are never
//! rewritten.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::Home;

#[cfg(feature = "workshop")]
const WORKSHOP: &str = "workshop --listen 127.0.0.1:0 --data-dir d";

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves")
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

fn home_with(fixture: &Path) -> Home {
    let home = Home::new();
    copy_folder(fixture, &home.0.path().join("d"));
    home
}

fn play(home: &Home, game: &str, script: &str) -> Value {
    let output = home.run(
        &format!("play - --game {game} --data-dir d"),
        &format!("{script}; state"),
    );
    assert_eq!(output.stderr, "");
    output.lines().remove(0)
}

#[test]
fn every_released_save_opens_whole_and_again_once_it_is_saved_anew() {
    for fixture in fs::read_dir(fixtures()).unwrap() {
        let home = home_with(&fixture.unwrap().path());
        let expected: Value =
            serde_json::from_slice(&home.read("d/expected.json").unwrap()).unwrap();
        for (game, summary) in expected.as_object().unwrap() {
            for _ in 0..2 {
                let state = play(&home, game, "");
                for (key, value) in summary.as_object().unwrap() {
                    assert_eq!(state["game"][key], *value, "{game} {key}");
                }
            }
        }
    }
}

#[test]
fn a_trade_of_version_1_goes_on_from_the_half_made_counter_offer() {
    let home = home_with(&fixtures().join("1-mid-move"));
    let state = play(&home, "island", "press a");
    assert_eq!(state["game"]["viewer"], 2);
    assert!(
        state["text"]
            .as_array()
            .unwrap()
            .contains(&json!("Your counter-offer"))
    );

    let state = play(
        &home,
        "island",
        "press a b; wait 500; press b; wait 500; press a",
    );
    assert_eq!(state["screen"], "island-deals");
    assert!(
        state["text"]
            .as_array()
            .unwrap()
            .contains(&json!("Black declines"))
    );
}

#[test]
fn an_auction_of_version_1_keeps_its_bids_and_can_be_undone() {
    let home = home_with(&fixtures().join("1-mid-move"));
    let log = home.run("rails export --data-dir d", "").lines().remove(0);
    assert_eq!(log["actions"][0]["company"], "MF");
    let state = play(&home, "rails", "press menu down down down a");
    assert_eq!(state["game"]["actions"], 0);
}

#[cfg(feature = "link")]
#[test]
fn a_saved_table_and_a_saved_token_find_each_other_again() {
    let home = home_with(&fixtures().join("2-guests-and-lua"));
    let table = home.serve(
        crate::TILEDECK,
        "host --game island --listen 127.0.0.1:0 --data-dir d",
    );
    let guest = home.run(
        &format!("join {} --script - --data-dir d", table.url),
        "state",
    );
    assert_eq!(guest.lines()[0]["game"]["viewer"], 0);
}

#[cfg(feature = "workshop")]
#[test]
fn a_workshop_keeps_its_secret_its_earlier_versions_and_its_trash() {
    let home = home_with(&fixtures().join("2-workshop"));
    let workshop = home.serve(crate::TILEDECK, WORKSHOP);
    let call = |request| crate::workshop::call(&workshop, request, b"");
    assert_eq!(workshop.secret(), "zmoKf5Dfb8iIMeC056RwPQ");

    assert_eq!(
        call("GET games/counter/versions"),
        json!([1798632599037_u64])
    );
    let earlier = call("GET games/counter/versions/1798632599037");
    assert!(earlier["text"].as_str().unwrap().contains("A first try"));

    call("POST trash/1798632599113");
    assert_eq!(call("GET games")[1]["tagline"], "Thrown away");
}

#[cfg(feature = "workshop")]
#[test]
fn a_released_backup_is_restored_on_a_new_console() {
    let backup = fs::read(fixtures().join("2-workshop/backup.zip")).unwrap();
    let home = Home::new();
    let workshop = home.serve(crate::TILEDECK, WORKSHOP);
    crate::workshop::call(&workshop, "POST restore?name=backup.zip", &backup);
    assert_eq!(play(&home, "counter", "")["game"]["save"]["count"], 3);
}
