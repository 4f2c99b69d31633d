//! `tiledeck rails import`

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::boxes::{find_box, install};
use super::in_file;
use super::logs::LogFile;
use crate::cli::seats::Sitter;
use crate::cli::{Outcome, wrong_usage};
use crate::console::saves;
use crate::games::rails::boxes::{Progress, Shelf};
use crate::games::rails::formats::{MEGABYTES, log, session};
use crate::games::rails::table::Table;
use crate::games::rails::title::Title;
use crate::games::rails::{Kept, KeptGame, KeptTable, Rails};
use crate::tabletop::{Occupant, Speed};
use crate::{Cancel, Rng, files};

#[derive(clap::Args)]
pub struct Import {
    /// A JSON file, or - for standard input
    file: PathBuf,
    /// The session's box. Without this, it is told from the shape of the trays
    #[arg(long = "box", value_name = "ID|ZIP|DIR")]
    game_box: Option<String>,
    /// Who takes each seat of a log, separated by commas. Any others are people
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    seats: Vec<Sitter>,
    /// Play a log's illegal actions, with a warning
    #[arg(long)]
    lenient: bool,
}

impl Import {
    pub fn run(self, shelf: Shelf, bot_stream: Rng) -> Outcome {
        let json = files::json::read_document(&self.file, MEGABYTES)?;
        let kept = if log::is_log(&json) {
            Kept::Game(Box::new(self.seat_game(&json, shelf.title, bot_stream)?))
        } else {
            Kept::Table(Box::new(self.lay_table(&json, shelf)?))
        };
        saves::post::<Rails>(shelf.data_dir, &kept).map_err(in_file(&self.file))?;
        Ok(())
    }

    /// Any seat that is not named is a person's.
    fn seat_game(&self, json: &Value, title: &'static Title, bot_stream: Rng) -> Outcome<KeptGame> {
        let record = LogFile::new(&self.file, self.lenient).play_all(json, title)?;
        let players = record.position().setup.players.len();
        if self.seats.len() > players {
            let problem = format!("--seats names more than the game's {players} players");
            return Err(wrong_usage(problem));
        }
        let mut occupants: Vec<Occupant> = self.seats.iter().map(|&sitter| sitter.into()).collect();
        occupants.resize(players, Occupant::Person);
        Ok(KeptGame::new(
            record,
            occupants,
            bot_stream,
            Speed::default(),
        ))
    }

    fn lay_table(&self, json: &Value, shelf: Shelf) -> Outcome<KeptTable> {
        let session = session::read(json).map_err(in_file(&self.file))?;
        let named = self.game_box.as_deref();
        let mut source = find_box(&self.file, &session, named, shelf)?;
        if named.is_some_and(|name| Path::new(name).exists()) {
            install(&mut source, shelf)?;
        }
        let pictures = shelf.open(
            &source.game_box.id,
            &Progress::default(),
            &Cancel::default(),
        )?;
        let game_box = pictures.game_box();
        Ok(KeptTable::new(Table::of(session, game_box), game_box))
    }
}
