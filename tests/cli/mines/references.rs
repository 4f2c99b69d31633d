//! Checks against other programs and their answers.

use std::process::Command;

use serde_json::Value;

use crate::{Home, shared};

fn reference_lines(file: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(shared(file)).unwrap();
    let parse = |line| serde_json::from_str(line).unwrap();
    text.lines().map(parse).collect()
}

/// The cells of a line's `odds` in reading order, unless no layout fits.
fn chances(line: &Value) -> Option<Vec<Option<f64>>> {
    let rows = line["odds"].as_array()?.iter();
    let cells = rows.flat_map(|row| row.as_array().unwrap());
    Some(cells.map(chance).collect())
}

/// Ours are numbers, and the references are fractions such as `"1/3"`. An open cell has neither.
fn chance(cell: &Value) -> Option<f64> {
    let Some(fraction) = cell.as_str() else {
        return cell.as_f64();
    };
    let (top, bottom) = fraction.split_once('/').unwrap_or((fraction, "1"));
    Some(top.parse::<f64>().unwrap() / bottom.parse::<f64>().unwrap())
}

fn assert_agree(found: &Value, reference: &Value) {
    let name = &reference["name"];
    assert_eq!(
        found["odds"].is_null(),
        reference["odds"].is_null(),
        "{name}"
    );
    let found = chances(found).unwrap_or_default();
    let expected = chances(reference).unwrap_or_default();
    assert_eq!(found.len(), expected.len(), "{name}");
    for (found, expected) in found.into_iter().zip(expected) {
        assert_eq!(found.is_some(), expected.is_some(), "{name}");
        let error = found.unwrap_or(0.0) - expected.unwrap_or(0.0);
        assert!(
            error.abs() < 1e-9,
            "{name}: {found:?} should be {expected:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared/mines"]
fn every_reference_position_matches() {
    let references = reference_lines("mines/positions.jsonl");
    let command = format!("mines odds {}", shared("mines/positions.jsonl"));
    let found = Home::new().run(&command, "").lines();
    assert_eq!(found.len(), references.len());
    for (found, reference) in found.iter().zip(&references) {
        assert_agree(found, reference);
    }
}

#[test]
#[ignore = "needs ../shared/mines"]
fn every_reference_board_agrees() {
    let home = Home::new();
    for expected in reference_lines("mines/boards.jsonl") {
        let source = match expected["id"].as_str() {
            Some(id) => id.to_owned(),
            None => expected.to_string(),
        };
        let found = &home.run("mines show -", &source).lines()[0];
        for key in ["id", "first", "rows", "bbbv", "no_guess"] {
            if !expected[key].is_null() {
                assert_eq!(found[key], expected[key], "{key} of {source}");
            }
        }
    }
}

/// It checks an ID that it is asked to generate from, and prints it back.
fn tatham_accepts(id: &str) -> bool {
    let mut game = Command::new("/usr/games/sgt-mines");
    let output = game.args(["--generate", "1", id]).output().unwrap();
    output.status.success()
}

#[test]
#[ignore = "needs sgt-mines, from Debian's sgt-puzzles"]
fn tathams_game_accepts_our_ids() {
    for size in ["9x9", "10x10", "30x16", "7x11"] {
        let command = format!("mines generate --size {size} --mines 12");
        let made = Home::new().run(&command, "").lines();
        let id = made[0]["id"].as_str().unwrap();
        assert!(tatham_accepts(id), "{id}");
        assert!(!tatham_accepts(&id[..id.len() - 1]), "{id}");
    }
}
