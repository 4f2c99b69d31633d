//! `tiledeck island`

use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::seats::{Selfplay, Strength};
use super::{Options, Outcome, print_line, wrong_usage};
use crate::files::json::{Field, LineError, read_objects};
use crate::games::island::bot::{self, Bot, Knowledge, Level};
use crate::games::island::formats::{read_action, read_move, read_setup, state_line};
use crate::games::island::rules::Game;
use crate::{Rng, files};

const TRACE_MEGABYTES: u64 = 16;
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Subcommand)]
pub enum Island {
    /// Check a trace against the rules, and print the state after each action
    Replay {
        /// JSON lines, plain or gzipped, or - for standard input
        file: PathBuf,
    },
    /// Play games between computer players, rotating the seats
    Selfplay(Selfplay),
    /// Play one seat for another program, over standard input and output
    Bot {
        /// How well it plays
        #[arg(long, ignore_case = true, default_value = "hard")]
        level: Strength,
    },
}

impl Island {
    pub fn run(self, options: &Options) -> Outcome {
        match self {
            Self::Replay { file } => replay(&file),
            Self::Selfplay(series) => {
                selfplay(&series, Rng::named(options.seed_or_random(), "island"))
            }
            Self::Bot { level } => serve(
                level.into(),
                Rng::named(options.seed.unwrap_or(0), "island bots"),
            ),
        }
    }
}

fn replay(path: &Path) -> Outcome {
    let file = files::name_of(path);
    let mut game = None::<Game>;
    let mut printed = Ok(());
    let read = read_objects(&file, &files::read_text(path, TRACE_MEGABYTES)?, |line| {
        let Some(game) = &mut game else {
            let setup = read_setup(line)
                .map_err(|problem| format!("{problem}. The first line must be the setup"));
            game = Some(setup?);
            return Ok(());
        };
        game.apply(read_action(line)?)
            .map_err(|rule| format!("illegal move: {rule}"))?;
        if printed.is_ok() {
            printed = print_line(&state_line(game));
        }
        Ok(())
    });
    printed?;
    if read?.is_empty() {
        return Err(format!("{file} is empty. A trace begins with its setup").into());
    }
    Ok(())
}

fn selfplay(arguments: &Selfplay, mut rng: Rng) -> Outcome {
    if !(2..=4).contains(&arguments.players.len()) {
        return Err(wrong_usage("--players takes two to four players"));
    }
    let mut actions = 0;
    let wins = arguments.run(|series| {
        let table = bot::play_game(series.seated(), &mut rng, |entry, _| {
            actions += u64::from(entry.play.is_action())
        });
        series.end_game(table.game.winner());
    });
    print_line(&json!({ "games": arguments.games, "wins": wins, "actions": actions }))
}

/// The arena's protocol: a setup, then actions, with a list of moves whenever an answer is wanted.
fn serve(level: Level, mut rng: Rng) -> Outcome {
    let mut view = None::<Knowledge>;
    let mut hear = |line: Field| -> Result<Option<usize>, String> {
        if line.optional("tiles").is_some() {
            let (game, you) = (read_setup(line)?, line.get("you")?);
            let seat = you
                .whole()
                .ok()
                .filter(|seat| game.seats().any(|other| other == *seat));
            let seat = seat.ok_or_else(|| you.expected("one of the seats"))?;
            view = Some(Knowledge::new(&game.seen_by(Some(seat)), seat));
        } else if line.optional("legal").is_some() || line.optional("do").is_some() {
            let view = view.as_mut().ok_or("a game must begin with its setup")?;
            let Some(legal) = line.optional("legal") else {
                return view
                    .see(read_action(line)?)
                    .map(|()| None)
                    .map_err(|rule| format!("illegal move: {rule}"));
            };
            let legal = Some(legal.list(read_move)?)
                .filter(|moves| !moves.is_empty())
                .ok_or("`legal` is empty")?;
            if !view.take_turn() {
                return Err("it is not this seat's move".into());
            }
            let choice = Bot::new(view, level, &mut rng).choose(&legal);
            return Ok(legal.iter().position(|&play| play == choice));
        }
        Ok(None)
    };
    let mut input = std::io::stdin().lock();
    for number in 1.. {
        let mut text = String::new();
        if input.by_ref().take(LONGEST_LINE).read_line(&mut text)? == 0 {
            break;
        }
        let answers = read_objects(
            "standard input",
            text.trim_start_matches('\u{feff}'),
            &mut hear,
        );
        let answers = answers.map_err(|error| LineError {
            line: number,
            ..error
        })?;
        answers
            .iter()
            .filter_map(|(_, answer)| answer.as_ref())
            .try_for_each(print_line)?;
    }
    Ok(())
}
