//! `tiledeck mines`

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use serde_json::json;

use super::{Options, Outcome, print_line, progress_bar, wrong_usage};
use crate::console::saves::{self, Current};
use crate::files::json::{LineError, read_objects};
use crate::games::mines::Mines as Game;
use crate::games::mines::formats::{Puzzle, lines, mbf, tatham};
use crate::games::mines::rules::{Layout, Shape};
use crate::games::mines::solver::{self, Budget, Generator, NoOdds};
use crate::grid::Cell;
use crate::{Cancel, Rng, files};

const FILE_MEGABYTES: u64 = 64;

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
    /// A game ID of Simon Tatham's Mines, an MBF file, or a file of IDs or of `generate`'s lines
    #[arg(value_name = "ID|FILE")]
    board: String,
}

fn size(text: &str) -> Result<(u8, u8), &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| side(width).zip(side(height)))
        .ok_or("give two sides from 1 to 255, as in 30x16")
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let pair = text.split_once(',').and_then(|(x, y)| x.trim().parse().ok().zip(y.trim().parse().ok()));
    pair.map(Cell::from).ok_or("give a column and a row, as in 4,4")
}

impl Mines {
    pub fn run(self, options: &Options) -> Outcome {
        let mut rng = Rng::named(options.seed_or_random(), "mines");
        match self {
            Self::Odds { file } => odds(&file),
            Self::Generate(generate) => generate.run(&mut rng),
            Self::Show(source) => source.read()?.iter().try_for_each(show),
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
        let mut firsts: Vec<_> =
            match self.first {
                Some(cell) => vec![shape.spot(cell).ok_or_else(|| {
                    wrong_usage(format!("--first {},{} is not on the board", cell.x, cell.y))
                })?],
                None => shape.spots().collect(),
            };
        let cells = shape.spots().count();
        let room = |first| cells - 1 - shape.neighbours(first).count();
        self.board.check_room(firsts.iter().copied().map(room).max().unwrap_or(0))?;
        firsts.retain(|&first| room(first) >= mines);

        let generator = Generator::new(shape, mines);
        for _ in 0..self.count {
            let first = rng.choose(&firsts).copied().unwrap_or_default();
            let layout = if self.classic {
                Some(Layout::random(shape, mines, first, rng))
            } else {
                generator.no_guess(first, rng, &Cancel::default())
            };
            let too_dense = || {
                format!(
                    "{mines} mines on {shape} are too dense for a board with no guessing. Use fewer, or --classic"
                )
            };
            print_line(&lines::board_line(&Puzzle {
                layout: layout.ok_or_else(too_dense)?,
                first: Some(first),
            }))?;
        }
        Ok(())
    }
}

impl Source {
    fn read(&self) -> Outcome<Vec<Puzzle>> {
        let path = Path::new(&self.board);
        if self.board.trim_start().starts_with(|c: char| c.is_ascii_digit())
            && self.board.contains([':', '#'])
            && !path.exists()
        {
            return Ok(vec![
                tatham::read(&self.board)
                    .map_err(|error| format!("{}: {error}", files::quote(&self.board)))?,
            ]);
        }
        let (file, bytes) = (files::name_of(path), files::read_bytes(path, FILE_MEGABYTES)?);
        let binary = mbf::read(&bytes);
        let may_be_text = binary.is_err()
            && !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("mbf"));
        let Some(text) = files::decode(&bytes).ok().filter(|text| may_be_text && !text.trim().is_empty())
        else {
            return Ok(vec![binary.map_err(|error| format!("{file}: {error}"))?]);
        };
        if text.trim_start().starts_with(['{', '[']) {
            return Ok(read_objects(&file, &text, lines::read_board)?
                .into_iter()
                .map(|(_, puzzle)| puzzle)
                .collect());
        }
        let ids = (1..).zip(text.lines()).filter(|(_, id)| !id.trim().is_empty());
        let read = |(line, id)| {
            tatham::read(id).map_err(|error| LineError {
                file: file.clone(),
                line,
                problem: error.to_string(),
            })
        };
        Ok(ids.map(read).collect::<Result<_, _>>()?)
    }
}

fn odds(path: &Path) -> Outcome {
    let file = files::name_of(path);
    let mut tangled = Vec::new();
    for (line, position) in
        read_objects(&file, &files::read_text(path, FILE_MEGABYTES)?, lines::read_position)?
    {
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
        Err(format!("{file}, line {}: too tangled to solve exactly within the budget", tangled.join(", "))
            .into())
    }
}

fn show(puzzle: &Puzzle) -> Outcome {
    let verdict = puzzle.first.map(|first| solver::needs_no_guess(&puzzle.layout, first, Budget::COMMAND));
    if let Some(Err(_)) = verdict {
        eprintln!("warning: this board is too tangled to tell whether it needs a guess");
    }
    let mut line = lines::board_line(puzzle);
    line["no_guess"] = json!(verdict.and_then(Result::ok));
    print_line(&line)
}

fn import(source: &Source, data_dir: &Path) -> Outcome {
    let refuse = |problem: &str| Err(format!("{}: {problem}", files::quote(&source.board)).into());
    match &source.read()?[..] {
        [puzzle] => match Game::objection_to(puzzle) {
            Some(problem) => refuse(&problem),
            None => Ok(saves::post::<Game>(data_dir, puzzle)?),
        },
        several => refuse(&format!("it holds {} boards, and only one can be imported", several.len())),
    }
}

fn export(data_dir: &Path) -> Outcome {
    let puzzle = match saves::current::<Game>(data_dir)? {
        Current::Imported(puzzle) => puzzle,
        Current::Saved(game) => game
            .puzzle()
            .ok_or("the current game has no mines yet. They are laid when the first cell is opened")?,
        Current::None => return Err(format!("there is no game of Mines in {}", data_dir.display()).into()),
    };
    let id =
        tatham::write(&puzzle).ok_or("the current game is on hexes, and only square boards have an ID")?;
    Ok(writeln!(std::io::stdout().lock(), "{id}")?)
}
