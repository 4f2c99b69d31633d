//! `tiledeck mines`

use std::error::Error;
use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::json;

use super::{Options, Outcome, print_line, progress_bar, wrong_usage};
use crate::console::saves::{self, Current};
use crate::files::json::LineError;
use crate::games::mines::Mines as Game;
use crate::games::mines::formats::file::{Boards, ReadError, TextFile};
use crate::games::mines::formats::{Puzzle, lines, tatham};
use crate::games::mines::rules::{Layout, Shape};
use crate::games::mines::solver::{self, Budget, Generator, NoOdds};
use crate::grid::Cell;
use crate::{Cancel, Rng, files};

#[derive(Subcommand)]
pub enum Mines {
    /// Print every cell's exact chance of a mine, for each position in a file of JSON lines
    Odds {
        /// Lines with `shape`, `mines` and `rows`, or - for standard input
        file: PathBuf,
    },
    /// Make boards, one JSON line each
    Generate(Generate),
    /// Describe a board, and say whether it needs a guess
    Show(Source),
    /// Make a board the current game
    Import(Source),
    /// Print the current game's ID
    Export,
    /// Play classic boards by following the hints
    Autoplay {
        #[command(flatten)]
        board: BoardArgs,
        /// How many boards to play
        #[arg(long, value_name = "N", default_value_t = 100)]
        games: u64,
    },
}

#[derive(Args)]
pub struct BoardArgs {
    /// Columns and rows, each from 1 to 255
    #[arg(long, value_name = "WxH", value_parser = size, required_unless_present = "hexagon")]
    size: Option<(u8, u8)>,
    /// Use hexes, with odd rows half a cell to the right
    #[arg(long)]
    hex: bool,
    /// A big hexagon of hexes, in place of --size
    #[arg(long, value_name = "RADIUS", conflicts_with = "size", value_parser = clap::value_parser!(u8).range(1..=i64::from(Shape::LARGEST_RADIUS)))]
    hexagon: Option<u8>,
    /// How many mines
    #[arg(long, value_name = "N")]
    mines: usize,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    board: BoardArgs,
    /// Place the mines at random, even if that needs guessing
    #[arg(long)]
    classic: bool,
    /// The first click, counting from 0 at the top left [default: random]
    #[arg(long, value_name = "X,Y", value_parser = cell)]
    first: Option<Cell>,
    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

#[derive(Args)]
pub struct Source {
    /// A game ID of Simon Tatham's Mines or a link with one, an MBF file, or a file of IDs or of `generate`'s lines
    #[arg(value_name = "ID|FILE")]
    id_or_file: String,
}

fn size(text: &str) -> Result<(u8, u8), &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or("give two sides from 1 to 255, as in 30x16")
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let pair = text
        .split_once(',')
        .and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    pair.map(Cell::from)
        .ok_or("give a column and a row, as in 4,4")
}

impl Mines {
    pub fn run(self, options: &Options) -> Outcome {
        let mut rng = Rng::named(options.seed_or_random(), "mines");
        match self {
            Self::Odds { file } => odds(&file),
            Self::Generate(generate) => generate.run(&mut rng),
            Self::Show(source) => show(&source.open()?),
            Self::Import(source) => import(&source, &options.data_dir()?),
            Self::Export => export(&options.data_dir()?),
            Self::Autoplay { board, games } => {
                let shape = board.shape();
                board.check_room(shape.most_mines())?;
                let won = progress_bar(games)
                    .wrap_iter(0..games)
                    .filter(|_| solver::autoplay(shape, board.mines, &mut rng))
                    .count();
                print_line(&json!({ "games": games, "won": won }))
            }
        }
    }
}

impl BoardArgs {
    fn shape(&self) -> Shape {
        match (self.hexagon, self.size.unwrap_or_default()) {
            (Some(radius), _) => Shape::Hexagon { radius },
            (None, (width, height)) if self.hex => Shape::Hex { width, height },
            (None, (width, height)) => Shape::Square { width, height },
        }
    }

    fn check_room(&self, most: usize) -> Outcome {
        if self.mines > most {
            return Err(format!(
                "{} mines are too many for {}: at most {most} leave room for an opening",
                self.mines,
                self.shape()
            )
            .into());
        }
        Ok(())
    }
}

impl Generate {
    fn run(&self, rng: &mut Rng) -> Outcome {
        let (shape, mines) = (self.board.shape(), self.board.mines);
        let mut firsts: Vec<_> = match self.first {
            Some(cell) => vec![shape.spot(cell).ok_or_else(|| {
                wrong_usage(format!("--first {},{} is not on the board", cell.x, cell.y))
            })?],
            None => shape.spots().collect(),
        };
        let cells = shape.spots().count();
        let room = |first| cells - 1 - shape.neighbours(first).count();
        self.board
            .check_room(firsts.iter().copied().map(room).max().unwrap_or(0))?;
        firsts.retain(|&first| room(first) >= mines);

        let generator = Generator::new(shape, mines);
        for _ in 0..self.count {
            let first = rng.choose(&firsts).copied().unwrap_or_default();
            let layout = if self.classic {
                Some(Layout::random(shape, mines, first, rng))
            } else {
                generator.no_guess(first, rng, &Cancel::default())
            };
            let none_found = || {
                format!(
                    "no board of {shape} with {mines} mines was found that needs no guess. Try one mine more or fewer, or --classic"
                )
            };
            print_line(&lines::board_line(&Puzzle {
                layout: layout.ok_or_else(none_found)?,
                first: Some(first),
            }))?;
        }
        Ok(())
    }
}

impl Source {
    fn open(&self) -> Outcome<Boards> {
        let path = Path::new(&self.id_or_file);
        if path.exists() || !tatham::is_meant_as_id(&self.id_or_file) {
            return Ok(Boards::open(path)?);
        }
        let puzzle = tatham::read(&self.id_or_file).map_err(|error| self.refusal(error))?;
        Ok(Boards::One(puzzle))
    }

    fn refusal(&self, problem: impl Display) -> Box<dyn Error> {
        format!("{}: {problem}", files::quote(&self.id_or_file)).into()
    }
}

/// Reads a file through, so that a mistake in it is found before anything is printed.
fn check<T>(mut entries: impl Iterator<Item = Result<T, LineError>>) -> Result<(), LineError> {
    entries.try_for_each(|entry| entry.map(drop))
}

fn odds(path: &Path) -> Outcome {
    match TextFile::open(path) {
        // A filter that is given nothing has not failed.
        Err(empty @ ReadError::Empty { .. }) => {
            Ok(writeln!(std::io::stderr(), "warning: {empty}")?)
        }
        file => print_odds(&file?),
    }
}

fn print_odds(file: &TextFile) -> Outcome {
    check(file.positions())?;
    let mut tangled = Vec::new();
    for entry in file.positions() {
        let (line, position) = entry?;
        print_line(&match solver::odds(&position, Budget::COMMAND) {
            Ok(odds) => lines::odds_line(&position, &odds),
            Err(NoOdds::Impossible) => json!({ "odds": null }),
            Err(NoOdds::TooTangled) => {
                tangled.push(line.to_string());
                json!({ "error": "too tangled" })
            }
        })?;
    }
    if tangled.is_empty() {
        Ok(())
    } else {
        Err(format!(
            "{}, line {}: too tangled to solve exactly within the budget",
            file.name,
            tangled.join(", ")
        )
        .into())
    }
}

fn show(boards: &Boards) -> Outcome {
    check(boards.each())?;
    boards.each().try_for_each(|puzzle| describe(&puzzle?))
}

fn describe(puzzle: &Puzzle) -> Outcome {
    let verdict = puzzle
        .first
        .map(|first| solver::needs_no_guess(&puzzle.layout, first, Budget::COMMAND));
    if let Some(Err(_)) = verdict {
        eprintln!("warning: this board is too tangled to tell whether it needs a guess");
    }
    let mut line = lines::board_line(puzzle);
    line["no_guess"] = json!(verdict.and_then(Result::ok));
    print_line(&line)
}

fn import(source: &Source, data_dir: &Path) -> Outcome {
    let boards = source.open()?;
    let mut puzzles = boards.each();
    let puzzle = puzzles
        .next()
        .ok_or_else(|| source.refusal("it holds no board"))??;
    if puzzles.next().transpose()?.is_some() {
        return Err(source.refusal("it holds several boards, and only one can be imported"));
    }
    match Game::objection_to(&puzzle) {
        Some(problem) => Err(source.refusal(problem)),
        None => Ok(saves::post::<Game>(data_dir, &puzzle)?),
    }
}

fn export(data_dir: &Path) -> Outcome {
    let puzzle = match saves::current::<Game>(data_dir)? {
        Current::Imported(puzzle) => puzzle,
        Current::Saved(game) => game.puzzle().ok_or(
            "the current game has no mines yet. They are laid when the first cell is opened",
        )?,
        Current::None => {
            return Err(format!("there is no game of Mines in {}", data_dir.display()).into());
        }
    };
    let id = tatham::write(&puzzle)
        .ok_or("the current game is on hexes, and only square boards have an ID")?;
    Ok(writeln!(std::io::stdout().lock(), "{id}")?)
}
