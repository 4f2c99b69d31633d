//! The parsers, for `fuzz/`. Each must refuse or accept any bytes without a panic.

use crate::files::{self, json};
use crate::games::{island, mines, quest, rails};
use crate::platform::pi::{board, system::boot_config};
use crate::platform::script::Script;

/// Gives the bytes to the parser of that name.
pub fn parse(parser: &str, bytes: &[u8]) {
    let text = files::decode(bytes).unwrap_or_default();
    match parser {
        "script" => drop(Script::parse("", &text)),
        "board" => drop(board::parse(&text)),
        "config" => {
            let Some(board) = board::Board::preset("gamepi20") else {
                return;
            };
            assert!(boot_config::enables(
                &(text.clone() + &boot_config::addition(&text, board.spi)),
                board.spi
            ));
            boot_config::conflicts(&text, Some(&board));
        }
        "mines" => {
            use mines::formats::{lines, mbf, tatham};
            drop((mbf::read(bytes), tatham::read(&text)));
            drop((
                json::read_objects("", &text, lines::read_board),
                json::read_objects("", &text, lines::read_position),
            ));
        }
        "island" => drop(trace(&text)),
        "quest" => {
            let Ok(folder) = tempfile::tempdir() else {
                return;
            };
            let path = folder.path().join(if text.trim_start().starts_with('<') {
                "map.tmx"
            } else {
                "map.tmj"
            });
            std::fs::write(&path, bytes)
                .into_iter()
                .for_each(|()| drop(quest::formats::load(Some(&path))));
        }
        "rails" => drop(json::parse(&text).map(|json| railway(&json))),
        _ => panic!("there is no parser {parser}"),
    }
}

fn trace(text: &str) -> Result<Vec<(usize, ())>, json::LineError> {
    let mut game = None::<island::rules::Game>;
    json::read_objects("", text, |line| match &mut game {
        None => island::formats::read_setup(line).map(|setup| game = Some(setup)),
        Some(game) => game
            .apply(island::formats::read_action(line)?)
            .map(drop)
            .map_err(|rule| rule.to_string()),
    })
}

fn railway(json: &serde_json::Value) {
    use rails::formats::{game_box, log, session, state};
    drop(game_box::read(json, "box").map(|game_box| game_box::write(&game_box)));
    drop(session::read(json).map(|session| {
        (
            session.check(&rails::boxes::own_box()),
            session::write(&session),
        )
    }));
    if let Ok(log::Log {
        mut record,
        entries,
    }) = log::read(json)
    {
        drop(
            entries
                .iter()
                .try_for_each(|entry| entry.play(&mut record, true, |_, _| {}).map(drop)),
        );
        drop((
            state::line(0, "", record.position()),
            log::write(&record),
            record.position().game.choices(),
        ));
    }
}
