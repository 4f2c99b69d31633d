//! `tiledeck mines`

mod error;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::{Args, Subcommand};
use serde_json::json;

use self::error::MinesError;
use super::{Options, Outcome, print_line, progress_bar, wrong_usage};
use crate::console::saves::{self, Current};
use crate::files::json::LineError;
use crate::games::mines::Mines as Game;
use crate::games::mines::formats::file::{Boards, ReadError, TextFile};
use crate::games::mines::formats::{Puzzle, lines, tatham};
use crate::games::mines::rules::{Layout, Shape, Spot};
use crate::games::mines::solver::{self, Budget, Generator, NoOdds};
use crate::grid::Cell;
use crate::{Cancel, Rng};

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

fn size(text: &str) -> Result<(u8, u8), MinesError> {
    let sides = two_numbers(text, &['x', 'X', '×']);
    let sides = sides.filter(|&(width, height)| width > 0 && height > 0);
    sides.ok_or(MinesError::NotASize)
}

fn cell(text: &str) -> Result<Cell, MinesError> {
    let (x, y) = two_numbers(text, &[',']).ok_or(MinesError::NotACell)?;
    Ok(Cell::new(x, y))
}

fn two_numbers<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    let number = |text: &str| text.trim().parse().ok();
    number(first).zip(number(second))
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
            Self::Autoplay { board, games } => autoplay(&board, games, &mut rng),
        }
    }
}

impl BoardArgs {
    fn shape(&self) -> Shape {
        if let Some(radius) = self.hexagon {
            return Shape::Hexagon { radius };
        }
        let (width, height) = self.size.unwrap_or_default();
        if self.hex {
            Shape::Hex { width, height }
        } else {
            Shape::Square { width, height }
        }
    }

    fn check_room(&self, most: usize) -> Result<(), MinesError> {
        let shape = self.shape();
        let mines = self.mines;
        if mines > most {
            return Err(MinesError::TooManyMines { shape, mines, most });
        }
        Ok(())
    }
}

impl Generate {
    fn run(&self, rng: &mut Rng) -> Outcome {
        let shape = self.board.shape();
        let mines = self.board.mines;
        let first_clicks = self.first_clicks_with_room()?;
        let generator = Generator::new(shape, mines);
        for _ in 0..self.count {
            let first = rng.choose(&first_clicks).copied().unwrap_or_default();
            let layout = if self.classic {
                Layout::random(shape, mines, first, rng)
            } else {
                let found = generator.no_guess(first, rng, &Cancel::default());
                found.ok_or(MinesError::NeedsGuess { shape, mines })?
            };
            let first = Some(first);
            print_line(&lines::board_line(&Puzzle { layout, first }))?;
        }
        Ok(())
    }

    /// The allowed first clicks whose opening leaves enough cells for the mines. There is at least one.
    fn first_clicks_with_room(&self) -> Outcome<Vec<Spot>> {
        let shape = self.board.shape();
        let cells = shape.spots().count();
        let room = |first: &Spot| cells - shape.opening_size(*first);
        let mut first_clicks = self.allowed_first_clicks()?;
        let most_room = first_clicks.iter().map(room).max().unwrap_or(0);
        self.board.check_room(most_room)?;
        first_clicks.retain(|first| room(first) >= self.board.mines);
        Ok(first_clicks)
    }

    fn allowed_first_clicks(&self) -> Outcome<Vec<Spot>> {
        let shape = self.board.shape();
        let Some(cell) = self.first else {
            return Ok(shape.spots().collect());
        };
        let Some(spot) = shape.spot(cell) else {
            let problem = format!("--first {},{} is not on the board", cell.x, cell.y);
            return Err(wrong_usage(problem));
        };
        Ok(vec![spot])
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

    fn only_board(&self) -> Outcome<Puzzle> {
        let boards = self.open()?;
        let mut puzzles = boards.each();
        let Some(puzzle) = puzzles.next().transpose()? else {
            return Err(self.refusal(MinesError::NoBoard).into());
        };
        if puzzles.next().transpose()?.is_some() {
            return Err(self.refusal(MinesError::SeveralBoards).into());
        }
        Ok(puzzle)
    }

    fn refusal(&self, cause: impl Error + Send + Sync + 'static) -> MinesError {
        MinesError::Refused {
            id_or_file: self.id_or_file.clone(),
            cause: Box::new(cause),
        }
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
        let answer = match solver::odds(&position, Budget::COMMAND) {
            Ok(odds) => lines::odds_line(&position, &odds),
            Err(NoOdds::Impossible) => json!({ "odds": null }),
            Err(NoOdds::TooTangled) => {
                tangled.push(line.to_string());
                json!({ "error": "too tangled" })
            }
        };
        print_line(&answer)?;
    }
    if tangled.is_empty() {
        return Ok(());
    }
    let file = file.name.clone();
    let lines = tangled.join(", ");
    Err(MinesError::TooTangled { file, lines }.into())
}

fn show(boards: &Boards) -> Outcome {
    check(boards.each())?;
    boards.each().try_for_each(|puzzle| describe(&puzzle?))
}

fn describe(puzzle: &Puzzle) -> Outcome {
    let mut line = lines::board_line(puzzle);
    line["no_guess"] = json!(needs_no_guess(puzzle));
    print_line(&line)
}

/// There is no telling without a first click, or past the budget.
fn needs_no_guess(puzzle: &Puzzle) -> Option<bool> {
    let verdict = solver::needs_no_guess(&puzzle.layout, puzzle.first?, Budget::COMMAND);
    if verdict.is_err() {
        eprintln!("warning: this board is too tangled to tell whether it needs a guess");
    }
    verdict.ok()
}

fn import(source: &Source, data_dir: &Path) -> Outcome {
    let puzzle = source.only_board()?;
    Game::check_playable(&puzzle).map_err(|cause| source.refusal(cause))?;
    Ok(saves::post::<Game>(data_dir, &puzzle)?)
}

fn export(data_dir: &Path) -> Outcome {
    let puzzle = match saves::current::<Game>(data_dir)? {
        Current::Imported(puzzle) => puzzle,
        Current::Saved(game) => game.puzzle().ok_or(MinesError::NotLaid)?,
        Current::None => return Err(MinesError::NoGame(data_dir.to_owned()).into()),
    };
    let id = tatham::write(&puzzle).ok_or(MinesError::OnHexes)?;
    Ok(writeln!(std::io::stdout().lock(), "{id}")?)
}

fn autoplay(board: &BoardArgs, games: u64, rng: &mut Rng) -> Outcome {
    let shape = board.shape();
    board.check_room(shape.most_mines())?;
    let mut won = 0;
    for _ in progress_bar(games).wrap_iter(0..games) {
        if solver::autoplay(shape, board.mines, rng) {
            won += 1;
        }
    }
    print_line(&json!({ "games": games, "won": won }))
}
