//! `tiledeck add`

mod parcel;

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use self::parcel::{Kind, Parcel, Wrapping, is_main, is_tile};
use super::{Outcome, print_line};
use crate::console::saves::TILES;
use crate::files;
use crate::files::bundle::EntryError;
use crate::files::library::{self, Contents, Library, LibraryError, MAIN, Name, trash};
use crate::games::quest::formats as quest;
use crate::games::rails::boxes::{Shelf, Source};
use crate::games::rails::title::Title;
use crate::gfx::pack;

const TILE_MEGABYTES: u64 = 16;

#[derive(Args)]
pub struct Add {
    /// A zip or a folder with a game, a world, a box or a tile pack; or a .lua file or a map by itself
    file: PathBuf,
    /// Replace one of the same name, which is moved to `trash` in the data folder
    #[arg(long)]
    replace: bool,
    /// Another name for a game or a world
    #[arg(long)]
    name: Option<String>,
}

#[derive(Debug, thiserror::Error)]
enum AddError {
    #[error(
        "{} is there already, and nothing was changed. With --replace it is moved to the trash, and --name keeps both",
        .0.display()
    )]
    WouldReplace(PathBuf),
    #[error(
        "it holds no game (main.lua), world (a Tiled map), box (BOARD18's JSON) or tiles (GAME/NAME.png)"
    )]
    NothingKnown,
    #[error("this map needs the files beside it. Add their folder, or a zip of it")]
    MapAlone,
    #[error("it is larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("{}: {}", .0.display(), .1)]
    Unreadable(PathBuf, EntryError),
}

impl Add {
    pub fn run(self, library: &Library) -> Outcome {
        let cause = match self.add(library) {
            Ok(added) => return print_line(&added),
            Err(cause) => cause,
        };
        if let Some(AddError::WouldReplace(path)) = cause.downcast_ref() {
            // For the workshop, which then asks.
            print_line(&json!({ "would_replace": path.to_string_lossy() }))?;
        }
        Err(format!("{}: {cause}", self.file.display()).into())
    }

    fn add(&self, library: &Library) -> Outcome<Value> {
        let mut parcel = Parcel::open(&self.file)?;
        let data_dir = library.data_dir();
        match parcel.kind().ok_or(AddError::NothingKnown)? {
            Kind::Game => self.add_game(parcel.wrapping, library),
            Kind::World => self.add_world(&mut parcel, data_dir),
            Kind::Tiles => self.add_tiles(&mut parcel, data_dir),
            Kind::Box => self.add_box(data_dir),
        }
    }

    /// The name of the file or folder, or for a `main.lua` that of the folder that it is in.
    fn name(&self) -> Outcome<Name> {
        if let Some(name) = &self.name {
            return Ok(Name::like(name)?);
        }
        let path = self.file.canonicalize()?;
        let named = if is_main(&path) {
            files::folder_of(&path)
        } else {
            &path
        };
        let stem = named.file_stem().unwrap_or_default();
        Ok(Name::like(&stem.to_string_lossy())?)
    }

    fn read_game(&self, wrapping: Wrapping) -> Outcome<(Name, Contents)> {
        let contents = match wrapping {
            Wrapping::Zip if self.name.is_none() => return Ok(library::unpack(&self.file)?),
            Wrapping::Zip => library::unpack(&self.file)?.1,
            Wrapping::Folder => library::read_folder(&self.file)?,
            Wrapping::Bare => {
                let code = files::read_bytes(&self.file, library::FILE_MEGABYTES)?;
                Contents::from([(MAIN.parse()?, code)])
            }
        };
        Ok((self.name()?, contents))
    }

    fn add_game(&self, wrapping: Wrapping, library: &Library) -> Outcome<Value> {
        let (name, contents) = self.read_game(wrapping)?;
        if !contents.keys().any(library::FileName::is_main) {
            return Err(LibraryError::NoMain.into());
        }
        super::own_games::warn_of_bad_syntax(&contents);
        let made = if self.replace {
            library.replace(&name, &contents)
        } else {
            library.create(&name, &contents)
        };
        match made {
            Err(LibraryError::Taken(name)) => {
                let home = Path::new(library::FOLDER).join(name.as_str());
                Err(AddError::WouldReplace(home).into())
            }
            Err(other) => Err(other.into()),
            Ok(_) => Ok(json!({ "kind": "game", "name": name })),
        }
    }

    /// One that cannot be played is refused. Whatever else `quest check` finds is told.
    fn add_world(&self, parcel: &mut Parcel, data_dir: &Path) -> Outcome<Value> {
        let name = self.name()?;
        let loaded = quest::load(&self.file);
        if let Some(error) = loaded.errors.first() {
            return Err(error.clone().into());
        }
        if parcel.wrapping == Wrapping::Bare && needs_other_files(&self.file) {
            return Err(AddError::MapAlone.into());
        }
        let verdict = quest::check(&loaded);
        let contents = parcel.read(|_| true, quest::ZIP_MEGABYTES)?;

        self.clear_the_way(data_dir, &quest::namesakes(name.as_str(), data_dir))?;
        let home = data_dir.join(quest::home_of(name.as_str()));
        let files = contents
            .iter()
            .map(|(name, bytes)| (name.clone(), bytes.as_slice()));
        library::write_folder(&home, files)?;

        let problems: Vec<String> = verdict.problems.iter().map(ToString::to_string).collect();
        let notes: Vec<String> = verdict.notes.iter().map(ToString::to_string).collect();
        Ok(json!({ "kind": "world", "name": name, "problems": problems, "notes": notes }))
    }

    /// A box with the id of another gets a longer one, so none is ever replaced.
    fn add_box(&self, data_dir: &Path) -> Outcome<Value> {
        let mut source = Source::open(&self.file)?;
        let title = Title::built_in();
        super::rails::install_box(&mut source, Shelf { data_dir, title })?;
        Ok(json!({ "kind": "box", "name": source.game_box.id }))
    }

    fn add_tiles(&self, parcel: &mut Parcel, data_dir: &Path) -> Outcome<Value> {
        let tiles = parcel.read(is_tile, TILE_MEGABYTES)?;
        let mut changed = Vec::new();
        for (name, png) in &tiles {
            let tile = game_and_name(name);
            pack::check(&tile, png)?;
            let home = Path::new(TILES).join(tile);
            let is_there = std::fs::read(data_dir.join(&home)).is_ok_and(|old| old == *png);
            if !is_there {
                changed.push((home, png));
            }
        }

        let homes = changed.iter().map(|(home, _)| home.clone());
        let taken: Vec<PathBuf> = homes.filter(|home| data_dir.join(home).exists()).collect();
        self.clear_the_way(data_dir, &taken)?;
        for (home, png) in changed {
            library::write_whole(&library::without_links(data_dir, &home)?, png)?;
        }
        Ok(json!({ "kind": "tiles", "name": self.name()?, "tiles": tiles.len() }))
    }

    /// `paths` count from the data folder.
    fn clear_the_way(&self, data_dir: &Path, paths: &[PathBuf]) -> Outcome {
        match paths.first() {
            Some(path) if !self.replace => Err(AddError::WouldReplace(path.clone()).into()),
            _ => Ok(trash::put(data_dir, paths).map(drop)?),
        }
    }
}

fn needs_other_files(map: &Path) -> bool {
    let used = quest::files_of(map);
    used.iter().filter(|path| path.is_file()).count() > 1
}

/// The last two parts of a tile's path, in lower case.
fn game_and_name(tile: &Path) -> PathBuf {
    let folders_above = tile.components().count() - 2;
    let end: PathBuf = tile.iter().skip(folders_above).collect();
    end.to_string_lossy().to_lowercase().into()
}
