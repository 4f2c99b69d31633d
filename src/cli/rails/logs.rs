//! The commands that check an 18xx.games log.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::in_file;
use crate::cli::{Outcome, print_line};
use crate::files;
use crate::games::rails::formats::log::{self, Entry, Log, Strictness};
use crate::games::rails::formats::{MEGABYTES, actions, state};
use crate::games::rails::rules::{Action, Game, Illegal, Move, Record};
use crate::games::rails::title::{CorpId, Title};

#[derive(clap::Args)]
pub struct LogFile {
    /// A JSON file, or - for standard input
    log: PathBuf,
    /// Play illegal actions, with a warning
    #[arg(long)]
    lenient: bool,
}

impl LogFile {
    pub fn new(path: &Path, lenient: bool) -> Self {
        Self {
            log: path.to_owned(),
            lenient,
        }
    }

    /// `json` is what the file holds.
    pub fn play_all(&self, json: &Value, title: &'static Title) -> Outcome<Record> {
        let Log {
            mut record,
            entries,
        } = self.read(json, title)?;
        for entry in entries {
            self.play(&entry, &mut record, |_, _| {})?;
        }
        Ok(record)
    }

    pub fn replay(&self, title: &'static Title) -> Outcome {
        let json = files::json::read_document(&self.log, MEGABYTES)?;
        let Log {
            mut record,
            entries,
        } = self.read(&json, title)?;
        print_line(&state::line(0, "start", record.position()))?;
        for entry in entries {
            let broken = self.play(&entry, &mut record, |_, _| {})?;
            let mut line = state::line(entry.id, &entry.kind, record.position());
            if broken.is_some() {
                line["illegal"] = true.into();
            }
            print_line(&line)?;
        }
        Ok(())
    }

    pub fn routes(&self, title: &'static Title) -> Outcome {
        let json = files::json::read_document(&self.log, MEGABYTES)?;
        let Log {
            mut record,
            entries,
        } = self.read(&json, title)?;
        for entry in entries {
            let mut lines = Vec::new();
            self.play(&entry, &mut record, |game, action| {
                if let Move::Run(_) = action.play
                    && let Some(turn) = game.operating()
                {
                    lines.push(best_routes_line(entry.id, turn.corp, game));
                }
            })?;
            lines.iter().try_for_each(print_line)?;
        }
        Ok(())
    }

    fn read<'a>(&self, json: &'a Value, title: &'static Title) -> Outcome<Log<'a>> {
        Ok(log::read(json, &[title]).map_err(in_file(&self.log))?)
    }

    /// Returns the rule that `--lenient` let the entry break, having warned of that.
    fn play(
        &self,
        entry: &Entry,
        record: &mut Record,
        before: impl FnMut(&Game, &Action),
    ) -> Outcome<Option<Illegal>> {
        let strictness = if self.lenient {
            Strictness::Lenient
        } else {
            Strictness::Strict
        };
        let broken = entry
            .play(record, strictness, before)
            .map_err(in_file(&self.log))?;
        if let Some(rule) = broken {
            let file = files::name_of(&self.log);
            let id = entry.id;
            writeln!(
                std::io::stderr(),
                "warning: {file}: action {id} is illegal: {rule}"
            )?;
        }
        Ok(broken)
    }
}

fn best_routes_line(id: i64, corp: CorpId, game: &Game) -> Value {
    let routes = game.best_routes(corp);
    let best: i32 = routes.iter().map(|route| game.earnings(route)).sum();
    let written = routes.iter().map(|route| actions::write_route(route, game));
    json!({ "id": id, "best": best, "routes": Value::from_iter(written) })
}
