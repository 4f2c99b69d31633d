//! `tiledeck island`

use std::io::{BufRead, Read};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use serde_json::json;

use super::seats::{Entrant, Selfplay, Strength};
use super::{Options, Outcome, print_line, wrong_usage};
use crate::files::json::{self, Field, FieldError, LineError};
use crate::games::island::bot::{self, Bot, Knowledge, Level};
use crate::games::island::formats::{SetupError, read_action, read_move, read_setup, state_line};
use crate::games::island::rules::{Game, Illegal};
use crate::{Rng, files};

const TRACE_MEGABYTES: u64 = 16;
const LONGEST_LINE: u64 = 1 << 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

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

#[derive(Debug, thiserror::Error)]
enum TraceError {
    #[error("{0} is empty. A trace begins with its setup")]
    Empty(String),
    #[error("{0}. The first line must be the setup")]
    FirstLine(SetupError),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("illegal move: {0}")]
    Illegal(#[from] Illegal),
}

fn replay(path: &Path) -> Outcome {
    let file = files::name_of(path);
    let text = files::read_text(path, TRACE_MEGABYTES)?;
    let mut lines = json::objects(&file, &text);
    let Some(first) = lines.next().transpose()? else {
        return Err(TraceError::Empty(file.clone()).into());
    };
    let mut game = first.read(|line| read_setup(line).map_err(TraceError::FirstLine))?;
    for line in lines {
        line?.read(|action| play(&mut game, action))?;
        print_line(&state_line(&game))?;
    }
    Ok(())
}

fn play(game: &mut Game, action: Field) -> Result<(), TraceError> {
    Ok(game.apply(read_action(action)?)?)
}

fn selfplay(arguments: &Selfplay, mut rng: Rng) -> Outcome {
    if !(2..=4).contains(&arguments.players.len()) {
        return Err(wrong_usage("--players takes two to four players"));
    }
    if arguments.players.contains(&Entrant::Expert) {
        return Err(wrong_usage(
            "only Rails has an expert. Island's strongest level is hard",
        ));
    }
    let mut actions = 0;
    let wins = arguments.run(|series| {
        let table = bot::play_game(series.seated(), &mut rng, |entry, _| {
            actions += u64::from(entry.play.is_action())
        });
        series.end_game(table.game.winner());
        Ok(())
    })?;
    print_line(&json!({ "games": arguments.games, "wins": wins, "actions": actions }))
}

/// The arena's protocol: a setup, then actions, with a list of moves whenever an answer is wanted.
fn serve(level: Level, rng: Rng) -> Outcome {
    let mut player = ArenaPlayer {
        level,
        rng,
        knowledge: None,
    };
    let mut input = std::io::stdin().lock();
    for line in 1.. {
        let mut text = String::new();
        if input.by_ref().take(LONGEST_LINE).read_line(&mut text)? == 0 {
            break;
        }
        let answers = player.answers_to(text.trim_start_matches(BYTE_ORDER_MARK));
        for answer in answers.map_err(|error| LineError { line, ..error })? {
            print_line(&answer)?;
        }
    }
    Ok(())
}

#[derive(Debug, thiserror::Error)]
enum ArenaError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error("illegal move: {0}")]
    Illegal(#[from] Illegal),
    #[error("a game must begin with its setup")]
    NoGame,
    #[error("`legal` is empty")]
    NoMoves,
    #[error("it is not this seat's move")]
    OutOfTurn,
}

struct ArenaPlayer {
    level: Level,
    rng: Rng,
    /// `None` until a setup has come.
    knowledge: Option<Knowledge>,
}

impl ArenaPlayer {
    /// An answer is the place of the chosen move in the list that was offered.
    fn answers_to(&mut self, text: &str) -> Result<Vec<usize>, LineError> {
        let mut answers = Vec::new();
        for message in json::objects("standard input", text) {
            let answer = message?.read(|message| self.hear(message))?;
            answers.extend(answer);
        }
        Ok(answers)
    }

    fn hear(&mut self, message: Field) -> Result<Option<usize>, ArenaError> {
        if message.has("tiles") {
            self.sit_down(message)?;
        } else if let Some(legal) = message.optional("legal") {
            return self.choose(legal);
        } else if message.has("do") {
            let knowledge = self.knowledge.as_mut().ok_or(ArenaError::NoGame)?;
            knowledge.see(read_action(message)?)?;
        }
        Ok(None)
    }

    fn sit_down(&mut self, setup: Field) -> Result<(), ArenaError> {
        let game = read_setup(setup)?;
        let you = setup.get("you")?;
        let seat = game.seats().find(|&seat| you.as_whole() == Some(seat));
        let seat = seat.ok_or_else(|| you.expected("one of the seats"))?;
        self.knowledge = Some(Knowledge::new(&game.seen_by(Some(seat)), seat));
        Ok(())
    }

    fn choose(&mut self, legal: Field) -> Result<Option<usize>, ArenaError> {
        let knowledge = self.knowledge.as_mut().ok_or(ArenaError::NoGame)?;
        let moves = legal.list(read_move)?;
        if moves.is_empty() {
            return Err(ArenaError::NoMoves);
        }
        if !knowledge.take_turn() {
            return Err(ArenaError::OutOfTurn);
        }
        let choice = Bot::new(knowledge, self.level, &mut self.rng).choose(&moves);
        Ok(moves.iter().position(|&play| play == choice))
    }
}
