//! The commands and steps that work on BOARD18 boxes.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::{in_file, write_to};
use crate::cli::{Outcome, print_line, progress_bar};
use crate::console::saves::{self, Current};
use crate::files::{self, quote};
use crate::games::rails::Rails;
use crate::games::rails::boxes::{self, Progress, Shelf, Source};
use crate::games::rails::formats::{MEGABYTES, session};
use crate::games::rails::table::{GameBox, Misfit, Session, Surface};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(20);

#[derive(Debug, thiserror::Error)]
enum InstallError {
    #[error("this would replace the box of the table {}, which it does not fit: {misfit}", quote(.table))]
    BreaksTable { table: String, misfit: Misfit },
    #[error("the box could not be prepared")]
    WorkerDied,
}

#[derive(clap::Args)]
pub struct Render {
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
}

impl Render {
    pub fn run(self, shelf: Shelf) -> Outcome {
        let file = &self.session;
        let json = files::json::read_document(file, MEGABYTES)?;
        let session = session::read(&json).map_err(in_file(file))?;
        // The pictures need the memory.
        drop(json);
        let mut source = find_box(file, &session, self.game_box.as_deref(), shelf)?;
        let mut inputs = vec![file.clone()];
        inputs.extend(source.files());
        inputs.extend(saves::kept_files(shelf.data_dir));
        let surface = if self.market {
            Surface::Market
        } else {
            Surface::Map
        };
        let picture = boxes::render(&session, &mut source, surface)?;
        write_to(Some(&self.out), &inputs, |out| picture.write_png(out))
    }
}

pub fn add_box(path: &Path, shelf: Shelf) -> Outcome {
    let mut source = Source::open(path)?;
    install(&mut source, shelf)?;
    let GameBox {
        id, name, version, ..
    } = source.game_box;
    print_line(&json!({ "id": id, "name": name, "version": version }))
}

/// The box that was named, or else the only one that fits. Either way it has all the pieces of the session in `file`.
pub fn find_box(
    file: &Path,
    session: &Session,
    named: Option<&str>,
    shelf: Shelf,
) -> Outcome<Source> {
    let source = match named {
        Some(name) if is_path(name) => Source::open(Path::new(name))?,
        Some(id) => shelf.library().source(id)?,
        None => {
            let library = shelf.library();
            let game_box = library.only_fit(session).map_err(in_file(file))?;
            library.source(&game_box.id)?
        }
    };
    let game_box = &source.game_box;
    session.check_pieces(game_box).map_err(in_file(file))?;
    if let Err(misfit) = session.check_trays(game_box).map_err(in_file(file)) {
        writeln!(std::io::stderr(), "warning: {misfit}")?;
    }
    Ok(source)
}

fn is_path(name: &str) -> bool {
    Path::new(name).exists() || name.contains(['/', '\\'])
}

pub fn install(source: &mut Source, shelf: Shelf) -> Outcome {
    shelf.settle_id(source)?;
    check_tables_fit(&source.game_box, shelf.data_dir)?;
    let bar = progress_bar(100);
    let progress = Progress::default();
    let installed = std::thread::scope(|scope| {
        let worker = scope.spawn(|| shelf.install(source, &progress));
        while !worker.is_finished() {
            bar.set_position(progress.percent().into());
            std::thread::sleep(PROGRESS_INTERVAL);
        }
        worker.join().map_err(|_| InstallError::WorkerDied)
    })?;
    Ok(installed?)
}

/// A table may have this box's id from one that has since been deleted.
fn check_tables_fit(game_box: &GameBox, data_dir: &Path) -> Result<(), InstallError> {
    let Ok(Current::Saved(rails)) = saves::current::<Rails>(data_dir) else {
        return Ok(());
    };
    for table in rails.tables() {
        if table.box_id.eq_ignore_ascii_case(&game_box.id)
            && let Err(misfit) = table.session().check_pieces(game_box)
        {
            let table = table.name.clone();
            return Err(InstallError::BreaksTable { table, misfit });
        }
    }
    Ok(())
}
