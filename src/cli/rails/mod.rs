//! `tiledeck rails`

mod logs;
mod selfplay;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Subcommand, ValueEnum};
use serde_json::json;

use self::logs::LogFile;
use super::seats::{Selfplay, Sitter};
use super::{Options, Outcome, print_line, progress_bar, wrong_usage};
use crate::console::saves::{self, Current};
use crate::files::output::Output;
use crate::games::rails::boxes::{self, Library, Progress, Source};
use crate::games::rails::formats::{MEGABYTES, log, position, session};
use crate::games::rails::rules::Record;
use crate::games::rails::table::{Session, Surface, Table};
use crate::games::rails::title::Title;
use crate::games::rails::{Kept, KeptGame, KeptTable, Rails as Game};
use crate::tabletop::{Occupant, Speed};
use crate::{Cancel, Rng, files};

#[derive(Subcommand)]
pub enum Rails {
    /// Install a BOARD18 box
    AddBox {
        /// A zip, or a folder with the box's JSON and pictures
        #[arg(value_name = "ZIP|DIR")]
        path: PathBuf,
    },
    /// Make a BOARD18 session the current table, or an 18xx.games log the current game
    Import {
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
    },
    /// Write the current table as a BOARD18 session, or the current game as an 18xx.games log
    Export {
        /// The file to write, if not standard output
        out: Option<PathBuf>,
        /// With board18, a game's position is written as a session for the built-in box
        #[arg(long, ignore_case = true)]
        format: Option<Format>,
        /// Write the built-in box instead, as a BOARD18 zip
        #[arg(long, value_name = "OUT", conflicts_with = "out")]
        box_zip: Option<PathBuf>,
    },
    /// Draw a session at full size
    Render {
        /// A JSON file, or - for standard input
        session: PathBuf,
        /// The session's box. Without this, it is told from the shape of the trays
        #[arg(long = "box", value_name = "ID|ZIP|DIR")]
        game_box: Option<String>,
        /// Draw the market, and not the map
        #[arg(long)]
        market: bool,
        /// The PNG file to write
        out: PathBuf,
    },
    /// Check an 18xx.games log against the rules, and print the state after each action
    Replay(LogFile),
    /// Print the best routes at each run of an 18xx.games log
    Routes(LogFile),
    /// Play games between computer players, rotating the seats
    Selfplay(Selfplay),
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Board18,
    Log,
}

impl Rails {
    pub fn run(self, options: &Options) -> Outcome {
        match self {
            Self::AddBox { path } => {
                let mut source = Source::open(&path)?;
                install(&options.data_dir()?, &mut source)?;
                print_line(
                    &json!({ "id": source.game_box.id, "name": source.game_box.name, "version": source.game_box.version }),
                )
            }
            Self::Import {
                file,
                game_box,
                seats,
                lenient,
            } => {
                let json = files::json::read_document(&file, MEGABYTES)?;
                let data_dir = options.data_dir()?;
                let kept = if log::is_log(&json) {
                    seat_game(
                        LogFile::new(&file, lenient).play_all(&json, Title::built_in())?,
                        &seats,
                        options,
                    )?
                } else {
                    lay_table(&file, &json, game_box.as_deref(), &data_dir)?
                };
                Ok(saves::post::<Game>(&data_dir, &kept).map_err(in_file(&file))?)
            }
            Self::Replay(log) => log.replay(Title::built_in()),
            Self::Routes(log) => log.routes(Title::built_in()),
            Self::Selfplay(series) => selfplay::run(
                &series,
                Title::built_in(),
                Rng::named(options.seed_or_random(), "rails"),
            ),
            Self::Export {
                box_zip: Some(out), ..
            } => {
                let mut zip = std::io::Cursor::new(Vec::new());
                Source::own().write_zip(&mut zip)?;
                let kept = options.data_dir().map(|folder| saves::kept_files(&folder));
                write(Some(&out), &kept.unwrap_or_default(), |file| {
                    file.write_all(zip.get_ref())
                })
            }
            Self::Export { out, format, .. } => {
                export(out.as_deref(), format, &options.data_dir()?)
            }
            Self::Render {
                session: file,
                game_box,
                market,
                out,
            } => {
                let session = read_session(&file, &files::json::read_document(&file, MEGABYTES)?)?;
                let data_dir = options.data_dir()?;
                let mut source = find_box(&file, &session, game_box.as_deref(), &data_dir)?;
                let inputs = [vec![file], source.files(), saves::kept_files(&data_dir)].concat();
                let surface = if market {
                    Surface::Market
                } else {
                    Surface::Map
                };
                let picture = boxes::render(&session, &mut source, surface)?;
                write(Some(&out), &inputs, |file| picture.write_png(file))
            }
        }
    }
}

/// What is wrong with a file, after the file's name.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
struct InFile<E> {
    file: String,
    cause: E,
}

fn in_file<E>(path: &Path) -> impl Fn(E) -> InFile<E> {
    move |cause| InFile {
        file: files::name_of(path),
        cause,
    }
}

fn read_session(path: &Path, json: &serde_json::Value) -> Outcome<Session> {
    Ok(session::read(json).map_err(in_file(path))?)
}

/// The box that was named, or else the only one that fits. Either way it has all the session's pieces.
fn find_box(
    path: &Path,
    session: &Session,
    named: Option<&str>,
    data_dir: &Path,
) -> Outcome<Source> {
    let source = match named {
        Some(name) if Path::new(name).exists() || name.contains(['/', '\\']) => {
            Source::open(Path::new(name))?
        }
        Some(id) => Library::scan(data_dir).source(id)?,
        None => {
            let library = Library::scan(data_dir);
            library.source(&library.only_fit(session).map_err(in_file(path))?.id)?
        }
    };
    session
        .check_pieces(&source.game_box)
        .map_err(in_file(path))?;
    if let Err(problem) = session.check(&source.game_box) {
        writeln!(std::io::stderr(), "warning: {}", in_file(path)(problem))?;
    }
    Ok(source)
}

fn install(data_dir: &Path, source: &mut Source) -> Outcome {
    boxes::settle_id(data_dir, source)?;
    // A table may have this id from a box that has since been deleted.
    if let Ok(Current::Saved(game)) = saves::current::<Game>(data_dir) {
        for table in game
            .tables()
            .filter(|table| table.box_id.eq_ignore_ascii_case(&source.game_box.id))
        {
            let refuse = |problem| {
                format!(
                    "this would replace the box of the table {}, which it does not fit: {problem}",
                    files::quote(&table.name)
                )
            };
            table
                .session()
                .check_pieces(&source.game_box)
                .map_err(refuse)?;
        }
    }
    let (bar, progress) = (progress_bar(100), Progress::default());
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| boxes::install(data_dir, source, &progress));
        while !worker.is_finished() {
            bar.set_position(progress.percent().into());
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(worker
            .join()
            .map_err(|_| "the box could not be prepared")??)
    })
}

/// Any seat that is not named is a person's.
fn seat_game(record: Record, sitters: &[Sitter], options: &Options) -> Outcome<Kept> {
    let seats = record.position().setup.players.len();
    if sitters.len() > seats {
        return Err(wrong_usage(format!(
            "--seats names more than the game's {seats} players"
        )));
    }
    let mut occupants: Vec<Occupant> = sitters.iter().map(|&sitter| sitter.into()).collect();
    occupants.resize(seats, Occupant::Person);
    let bot_stream = Rng::named(options.seed_or_random(), "rails");
    Ok(Kept::Game(Box::new(KeptGame::new(
        record,
        occupants,
        bot_stream,
        Speed::default(),
    ))))
}

fn lay_table(
    path: &Path,
    json: &serde_json::Value,
    named: Option<&str>,
    data_dir: &Path,
) -> Outcome<Kept> {
    let session = read_session(path, json)?;
    let mut source = find_box(path, &session, named, data_dir)?;
    if named.is_some_and(|name| Path::new(name).exists()) {
        install(data_dir, &mut source)?;
    }
    let pictures = boxes::open(
        data_dir,
        &source.game_box.id,
        &Progress::default(),
        &Cancel::default(),
    )?;
    let table = KeptTable::new(Table::of(session, pictures.game_box()), pictures.game_box());
    Ok(Kept::Table(Box::new(table)))
}

fn export(out: Option<&Path>, format: Option<Format>, data_dir: &Path) -> Outcome {
    let kept = match saves::current::<Game>(data_dir)? {
        Current::Imported(kept) => kept,
        Current::Saved(game) => game.into_current(),
        Current::None => {
            return Err(format!(
                "there is no table or game of Rails in {}",
                data_dir.display()
            )
            .into());
        }
    };
    let json = match kept {
        Kept::Table(_) if format == Some(Format::Log) => {
            return Err("a free table has no log. Only a game has".into());
        }
        Kept::Table(kept) => session::write(kept.table.session()),
        Kept::Game(game) if format == Some(Format::Board18) => session::write(&position::of(
            &game.position().game,
            &game.name,
            &boxes::own_box(),
        )),
        Kept::Game(game) => log::write(game.record()),
    };
    write(out, &saves::kept_files(data_dir), |file| {
        writeln!(file, "{json}")
    })
}

fn write(
    out: Option<&Path>,
    inputs: &[PathBuf],
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Outcome {
    match out.filter(|&path| path != Path::new(files::STANDARD_STREAM)) {
        None => Ok(fill(&mut std::io::stdout().lock())?),
        Some(path) => Ok(Output::new(path, inputs)?.write_with(|file| fill(file))?),
    }
}
