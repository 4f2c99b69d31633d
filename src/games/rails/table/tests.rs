use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::*;
use crate::files;
use crate::games::rails::boxes::{Source, own_box};
use crate::games::rails::formats::{game_box, session};
use crate::games::rails::title::Title;
use crate::grid::{Cell, Direction};

const PRODUCED: &str = "sessions/produced";

fn shared(path: &str) -> PathBuf {
    format!("{}/../shared/rails/{path}", env!("CARGO_MANIFEST_DIR")).into()
}

fn read_json(path: &Path) -> Value {
    files::json::read_document(path, 16).unwrap()
}

fn files_in(folder: &str, ending: &str) -> Vec<Value> {
    let mut paths = files::walk(&shared(folder), 1, 100);
    paths.retain(|path| path.to_str().unwrap().ends_with(ending));
    assert!(paths.len() >= 3);
    paths.iter().map(|path| read_json(path)).collect()
}

fn real_box(id: &str) -> GameBox {
    let zip = format!("boxes/board18-{}.zip", id.trim_end_matches("-unlimited"));
    let mut source = Source::open(&shared(&zip)).unwrap();
    source.backdrop(Surface::Market).unwrap();
    if id.ends_with("-unlimited") {
        let json = read_json(&shared(&format!("boxes/json-only/{id}.json")));
        source.game_box.trays = game_box::read(&json, id).unwrap().trays;
    }
    source.game_box
}

fn get<T: DeserializeOwned + Default>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap_or_default()
}

fn direction_of(letter: char) -> Direction {
    match letter {
        'u' => Direction::Up,
        'd' => Direction::Down,
        'l' => Direction::Left,
        'r' => Direction::Right,
        _ => panic!("{letter}"),
    }
}

fn recorded_move(step: &Value) -> Move {
    let name = step["do"].as_str().unwrap();
    let on = if name.starts_with("market") {
        Surface::Market
    } else {
        Surface::Map
    };
    let entry = get(&step["entry"]);
    let at = get(&step["at"]);
    let hex = Cell::from(get::<(i32, i32)>(&step["hex"]));
    let piece = |key: &str| Piece {
        sheet: get(&step["sheet"]),
        number: get(&step[key]),
    };
    match name {
        "layTile" => Move::Lay {
            piece: piece("tile"),
            hex,
            rotation: get::<i32>(&step["turns"]).rem_euclid(6) as u8,
        },
        "deleteTile" => Move::DeleteTile { hex },
        "placeToken" | "marketPlace" => Move::Place {
            on,
            piece: piece("token"),
            at,
            flipped: get(&step["flip"]),
        },
        "deleteToken" | "marketDelete" => Move::Delete { on, entry },
        "flipToken" | "marketFlip" => Move::Flip { on, entry },
        "adjustToken" | "marketAdjust" => Move::Adjust { on, entry, to: at },
        "marketMove" => Move::Slide {
            entry,
            path: get::<String>(&step["path"])
                .chars()
                .map(direction_of)
                .collect(),
        },
        "marketOrder" => Move::Restack {
            entry,
            to: serde_json::from_value(step["to"].clone()).unwrap(),
        },
        _ => panic!("{step}"),
    }
}

#[test]
#[ignore = "needs ../shared/rails"]
fn every_recorded_step_gives_board18s_result() {
    let mut steps = 0;
    for record in files_in(PRODUCED, ".steps.json") {
        let game_box = real_box(record["box"].as_str().unwrap());
        let mut table = Table::of(session::read(&record["start"]).unwrap(), &game_box);
        let mut expected = session::write(table.session());
        for step in record["steps"].as_array().unwrap() {
            match step["do"].as_str().unwrap() {
                "undo" => table.undo(&game_box),
                "redo" => table.redo(&game_box),
                _ => _ = table.play(recorded_move(step), &game_box),
            }
            for (key, value) in step["after"].as_object().unwrap() {
                expected[key] = value.clone();
            }
            assert_eq!(session::write(table.session()), expected, "{step}");
            steps += 1;
        }
    }
    assert_eq!(steps, 111);
}

#[test]
#[ignore = "needs ../shared/rails"]
fn every_lookup_agrees() {
    for record in files_in(PRODUCED, ".pixels.json") {
        let game_box = real_box(record["box"].as_str().unwrap());
        for (key, lattice) in [("board", &game_box.map), ("market", &game_box.market)] {
            for (x, y, column, row) in
                serde_json::from_value::<Vec<(f64, f64, i32, i32)>>(record[key].clone()).unwrap()
            {
                assert_eq!(lattice.lookup((x, y)), Cell::new(column, row));
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/rails"]
fn every_box_and_found_session_parses() {
    for json in files_in("boxes/json-only", ".json") {
        assert!(!game_box::read(&json, "box").unwrap().trays.is_empty());
    }
    for json in files_in("sessions/found", ".json") {
        assert_eq!(
            session::write(&session::read(&json).unwrap())["gname"],
            json["gname"]
        );
    }
}

#[test]
fn the_last_copy_of_a_tile_is_refused_until_one_comes_back() {
    let game_box = own_box(Title::built_in());
    let mut table = Table::of(session::blank("", &game_box), &game_box);
    let lay = |number, x| Move::Lay {
        piece: Piece { sheet: 0, number },
        hex: Cell::new(x, 0),
        rotation: 0,
    };
    assert_eq!(
        [0, 2, 4].map(|x| table.play(lay(0, x), &game_box)),
        [Ok(()), Ok(()), Err(Refusal::NoneLeft)]
    );
    table.play(lay(1, 0), &game_box).unwrap();
    assert_eq!(table.play(lay(0, 4), &game_box), Ok(()));
}

#[test]
fn a_newcomer_to_a_market_cell_goes_underneath() {
    let game_box = own_box(Title::built_in());
    let mut session = session::blank("", &game_box);
    for number in [1, 5, 6] {
        let place = Move::Place {
            on: Surface::Market,
            piece: Piece { sheet: 0, number },
            at: (40.0, 40.0),
            flipped: false,
        };
        session.apply(&place, &game_box).unwrap();
    }
    assert_eq!(market_stacks(&session), [(6, 2), (5, 1), (1, 0)]);

    let to_top = Move::Restack {
        entry: 0,
        to: Restack::Top,
    };
    session.apply(&to_top, &game_box).unwrap();
    assert_eq!(market_stacks(&session), [(5, 2), (1, 1), (6, 0)]);

    let path = vec![Direction::Up, Direction::Right];
    let slide = Move::Slide { entry: 0, path };
    session.apply(&slide, &game_box).unwrap();
    assert_eq!(session::write(&session)["mktTks"][2]["xCoord"], json!(100));
}

/// Each market token's number, and its place in its stack.
fn market_stacks(session: &Session) -> Vec<(usize, i32)> {
    let tokens = session.market_tokens.iter();
    tokens
        .map(|token| (token.piece.number, token.stack))
        .collect()
}

#[test]
fn the_cursor_stays_on_real_hexes_and_the_opposite_press_leads_back() {
    for (layout, step) in [(Layout::PointUp, (50, 87)), (Layout::FlatUp, (87, 50))] {
        let lattice = Lattice {
            layout,
            step,
            ..own_box(Title::built_in()).map
        };
        for from in [Cell::new(4, 4), Cell::new(5, 3)] {
            for direction in Direction::ALL {
                let to = lattice.step(from, direction);
                assert!(to != from && (to.x + to.y) % 2 == 0);
                assert_eq!(lattice.step(to, direction.opposite()), from);
            }
        }
    }
}
