//! The parsers, for `fuzz/`. Each must refuse or accept any bytes without a panic.

use std::error::Error;

use serde_json::Value;

use crate::files::{self, json};
use crate::games::mines::formats::{lines, mbf, tatham};
use crate::games::rails::boxes::own_box;
use crate::games::rails::formats::log::{self, LogError, Strictness};
use crate::games::rails::formats::{game_box, session, state};
use crate::games::rails::title::Title;
use crate::games::{island, quest};
use crate::platform::pi::{board, system::boot_config};
use crate::platform::script::Script;

/// Gives the bytes to the parser of that name.
pub fn parse(parser: &str, bytes: &[u8]) {
    let text = files::decode(bytes).unwrap_or_default();
    match parser {
        "script" => _ = Script::parse("", &text),
        "board" => _ = board::parse(&text),
        "config" => amend_boot_config(&text),
        "mines" => read_mines_files(bytes, &text),
        "island" => _ = replay_island_trace(&text),
        "quest" => _ = load_quest_map(bytes, &text),
        "rails" => read_rails_files(&text),
        _ => panic!("there is no parser {parser}"),
    }
}

fn amend_boot_config(text: &str) {
    let Some(board) = board::Board::preset("gamepi20") else {
        return;
    };
    let amended = text.to_owned() + &boot_config::addition(text, board.spi);
    assert!(boot_config::enables(&amended, board.spi));
    boot_config::conflicts(text, Some(&board));
}

fn read_mines_files(bytes: &[u8], text: &str) {
    let _ = mbf::read(bytes);
    let _ = tatham::read(text);
    for object in json::objects("", text).map_while(Result::ok) {
        let _ = object.read(lines::read_board);
        let _ = object.read(lines::read_position);
    }
}

fn replay_island_trace(text: &str) -> Result<(), Box<dyn Error>> {
    let mut lines = json::objects("", text);
    let Some(first) = lines.next() else {
        return Ok(());
    };
    let mut game = first?.read(island::formats::read_setup)?;
    for line in lines {
        game.apply(line?.read(island::formats::read_action)?)?;
    }
    Ok(())
}

fn load_quest_map(bytes: &[u8], text: &str) -> std::io::Result<()> {
    let is_xml = text.trim_start().starts_with('<');
    let folder = tempfile::tempdir()?;
    let path = folder
        .path()
        .join(if is_xml { "map.tmx" } else { "map.tmj" });
    std::fs::write(&path, bytes)?;
    quest::formats::load(&path);
    Ok(())
}

fn read_rails_files(text: &str) {
    let Ok(json) = json::parse(text) else {
        return;
    };
    let title = Title::built_in();
    if let Ok(read) = game_box::read(&json, "box") {
        game_box::write(&read);
    }
    if let Ok(read) = session::read(&json) {
        let _ = read.check(&own_box(title));
        session::write(&read);
    }
    let _ = replay_rails_log(&json, title);
}

/// Whatever position it gets to must be fit to print, export and play on from.
fn replay_rails_log(json: &Value, title: &'static Title) -> Result<(), LogError> {
    let log::Log {
        mut record,
        entries,
    } = log::read(json, &[title])?;
    for entry in entries {
        if entry
            .play(&mut record, Strictness::Lenient, |_, _| {})
            .is_err()
        {
            break;
        }
    }
    state::line(0, "", record.position());
    log::write(&record);
    record.position().game.choices();
    Ok(())
}
