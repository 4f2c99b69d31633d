//! `examples/life.rs`, which `cargo test` builds beside the console.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::{Home, TILEDECK};

fn life() -> PathBuf {
    Path::new(TILEDECK).with_file_name("examples").join("life")
}

#[test]
fn the_r_pentomino_has_116_cells_at_generation_1103() {
    let states = Home::new()
        .run_program(life(), "play - --game life", "press b; wait 110150; state")
        .lines();
    assert_eq!(
        states[0]["game"],
        json!({ "generation": 1103, "population": 116 })
    );
}

#[test]
fn diehard_dies_at_130() {
    let script = "press menu down down down a b; wait 60000; state";
    let states = Home::new()
        .run_program(life(), "play - --game life", script)
        .lines();
    assert_eq!(
        states[0]["game"],
        json!({ "generation": 130, "population": 0 })
    );
}

#[test]
fn it_is_in_the_launcher_beside_ours_and_keeps_its_save() {
    let home = Home::new();
    let launcher = &home
        .run_program(
            life(),
            "play - --data-dir d",
            "press down down down down; state; press a right a",
        )
        .lines()[0];
    assert!(
        launcher["text"]
            .as_array()
            .unwrap()
            .contains(&json!("Life"))
    );
    assert_eq!(
        home.run_program(life(), "play - --data-dir d", "state")
            .lines()[0]["game"]["population"],
        6
    );
    assert_eq!(
        home.run_program(life(), "play - --game mines", "state")
            .lines()[0]["screen"],
        "mines"
    );
}

#[test]
fn it_is_short() {
    assert!(include_str!("../../examples/life.rs").lines().count() < 150);
}
