use serde_json::{Value, json};

use super::*;
use crate::games::rails::boxes::{Source, own_box};
use crate::games::rails::formats::{game_box, session};
use crate::grid::{Cell, Direction};

const PRODUCED: &str = "sessions/produced";

fn shared(path: &str) -> std::path::PathBuf {
    format!("{}/../shared/rails/{path}", env!("CARGO_MANIFEST_DIR")).into()
}

fn files_in(folder: &str, ending: &str) -> Vec<Value> {
    let paths = crate::files::walk(&shared(folder), 1, 100)
        .into_iter()
        .filter(|path| path.to_str().unwrap().ends_with(ending));
    let files: Vec<_> = paths
        .map(|path| crate::files::json::read_document(&path, 16).unwrap())
        .collect();
    assert!(files.len() >= 3);
    files
}

fn real_box(id: &str) -> GameBox {
    let mut source = Source::open(&shared(&format!(
        "boxes/board18-{}.zip",
        id.trim_end_matches("-unlimited")
    )))
    .unwrap();
    source
        .image(&source.game_box.market.picture.clone())
        .unwrap();
    if id.ends_with("-unlimited") {
        let json =
            crate::files::json::read_document(&shared(&format!("boxes/json-only/{id}.json")), 1)
                .unwrap();
        source.game_box.trays = game_box::read(&json, id).unwrap().trays;
    }
    source.game_box
}

fn recorded_move(step: &Value) -> Move {
    fn get<T: serde::de::DeserializeOwned + Default>(value: &Value) -> T {
        serde_json::from_value(value.clone()).unwrap_or_default()
    }
    let name = step["do"].as_str().unwrap();
    let on = if name.starts_with("market") {
        Surface::Market
    } else {
        Surface::Map
    };
    let (entry, at, hex) = (
        get(&step["entry"]),
        get(&step["at"]),
        Cell::from(get::<(i32, i32)>(&step["hex"])),
    );
    let piece = |key: &str| Piece {
        sheet: get(&step["sheet"]),
        number: get(&step[key]),
    };
    let way = |letter| {
        [
            Direction::Up,
            Direction::Down,
            Direction::Left,
            Direction::Right,
        ]["udlr".find(letter).unwrap()]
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
            path: get::<String>(&step["path"]).chars().map(way).collect(),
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
                _ => drop(table.play(recorded_move(step), &game_box)),
            }
            step["after"]
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(key, value)| expected[key] = value.clone());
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
    let game_box = own_box();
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
    let game_box = own_box();
    let mut session = session::blank("", &game_box);
    let order = |session: &Session| {
        session
            .market_tokens
            .iter()
            .map(|token| (token.piece.number, token.stack))
            .collect::<Vec<_>>()
    };
    for number in [1, 5, 6] {
        let piece = Piece { sheet: 0, number };
        session
            .apply(
                &Move::Place {
                    on: Surface::Market,
                    piece,
                    at: (40.0, 40.0),
                    flipped: false,
                },
                &game_box,
            )
            .unwrap();
    }
    assert_eq!(order(&session), [(6, 2), (5, 1), (1, 0)]);
    session
        .apply(
            &Move::Restack {
                entry: 0,
                to: Restack::Top,
            },
            &game_box,
        )
        .unwrap();
    assert_eq!(order(&session), [(5, 2), (1, 1), (6, 0)]);
    session
        .apply(
            &Move::Slide {
                entry: 0,
                path: vec![Direction::Up, Direction::Right],
            },
            &game_box,
        )
        .unwrap();
    assert_eq!(session::write(&session)["mktTks"][2]["xCoord"], json!(100));
}

#[test]
fn the_cursor_stays_on_real_hexes_and_the_opposite_press_leads_back() {
    for (layout, step) in [(Layout::PointUp, (50, 87)), (Layout::FlatUp, (87, 50))] {
        let lattice = Lattice {
            layout,
            step,
            ..own_box().map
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
