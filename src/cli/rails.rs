//! `tiledeck rails`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Subcommand;
use serde_json::json;

use super::{Options, Outcome, print_line, progress_bar};
use crate::console::saves::{self, Current};
use crate::files;
use crate::games::rails::boxes::{self, Library, Progress, Source};
use crate::games::rails::formats::{MEGABYTES, session};
use crate::games::rails::table::{Session, Surface, Table};
use crate::games::rails::{Desk, Kept, Rails as Game};

#[derive(Subcommand)]
pub enum Rails {
    /// Install a BOARD18 box
    AddBox {
        /// A zip, or a folder with the box's JSON and pictures
        #[arg(value_name = "ZIP|DIR")]
        path: PathBuf,
    },
    /// Make a BOARD18 session the current table
    Import {
        /// A JSON file, or - for standard input
        file: PathBuf,
        /// The session's box. Without this, it is told from the shape of the trays
        #[arg(long = "box", value_name = "ID|ZIP|DIR")]
        kit: Option<String>,
    },
    /// Write the current table
    Export {
        /// The file to write, if not standard output
        out: Option<PathBuf>,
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
        kit: Option<String>,
        /// Draw the market, and not the map
        #[arg(long)]
        market: bool,
        /// The PNG file to write
        out: PathBuf,
    },
}

impl Rails {
    pub fn run(self, options: &Options) -> Outcome {
        match self {
            Self::AddBox { path } => {
                let mut source = Source::open(&path)?;
                install(&options.data_dir()?, &mut source)?;
                print_line(
                    &json!({ "id": source.kit.id, "name": source.kit.name, "version": source.kit.version }),
                )
            }
            Self::Import { file, kit } => import(&file, kit.as_deref(), &options.data_dir()?),
            Self::Export { box_zip: Some(out), .. } => write(Some(&out), &Source::own().write_zip()?),
            Self::Export { out, .. } => export(out.as_deref(), &options.data_dir()?),
            Self::Render { session: file, kit, market, out } => {
                let session = read_session(&file, &files::json::read_document(&file, MEGABYTES)?)?;
                let mut source = find_box(&file, &session, kit.as_deref(), &options.data_dir()?)?;
                let surface = if market { Surface::Market } else { Surface::Map };
                write(Some(&out), &boxes::render(&session, &mut source, surface)?.to_png()?)
            }
        }
    }
}

/// Puts a file's name before what is wrong with it.
fn in_file(path: &Path) -> impl Fn(String) -> String {
    move |problem| format!("{}: {problem}", files::name_of(path))
}

fn read_session(path: &Path, json: &serde_json::Value) -> Outcome<Session> {
    Ok(session::read(json).map_err(in_file(path))?)
}

/// The box that was named, or else the only one that fits. Either way it has all the session's pieces.
fn find_box(path: &Path, session: &Session, named: Option<&str>, data_dir: &Path) -> Outcome<Source> {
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
    session.check_pieces(&source.kit).map_err(in_file(path))?;
    Ok(source)
}

fn install(data_dir: &Path, source: &mut Source) -> Outcome {
    let (bar, progress) = (progress_bar(100), Progress::default());
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| boxes::install(data_dir, source, &progress));
        while !worker.is_finished() {
            bar.set_position(progress.percent().into());
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(worker.join().map_err(|_| "the box could not be prepared")??)
    })
}

fn import(path: &Path, named: Option<&str>, data_dir: &Path) -> Outcome {
    let json = files::json::read_document(path, MEGABYTES)?;
    let session = read_session(path, &json)?;
    let mut source = find_box(path, &session, named, data_dir)?;
    if named.is_some_and(|name| Path::new(name).exists()) {
        install(data_dir, &mut source)?;
    }
    let pictures = boxes::open(data_dir, &source.kit.id, &Progress::default(), &crate::Cancel::default())?;
    let desk = Desk::new(Table::of(session, pictures.kit()), pictures.kit());
    Ok(saves::post::<Game>(data_dir, &Kept::Table(Box::new(desk)))?)
}

fn export(out: Option<&Path>, data_dir: &Path) -> Outcome {
    let kept = match saves::current::<Game>(data_dir)? {
        Current::Imported(kept) => kept,
        Current::Saved(game) => game.into_current(),
        Current::None => {
            return Err(format!("there is no table or game of Rails in {}", data_dir.display()).into());
        }
    };
    let json = match kept {
        Kept::Table(desk) => session::write(desk.table.session()),
    };
    write(out, format!("{json}\n").as_bytes())
}

fn write(out: Option<&Path>, bytes: &[u8]) -> Outcome {
    match out.filter(|&path| path != Path::new("-")) {
        None => Ok(std::io::stdout().lock().write_all(bytes)?),
        Some(path) => Ok(std::fs::write(path, bytes)
            .map_err(|cause| format!("cannot write {}: {cause}", path.display()))?),
    }
}
