//! `tiledeck add`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::{Outcome, print_line};
use crate::console::saves::TILES;
use crate::files::archive::Archive;
use crate::files::library::{self, Contents, Library, LibraryError, MAIN, Name, trash};
use crate::files::{self, has_extension};
use crate::games::quest::formats as quest;
use crate::games::rails::boxes::{Shelf, Source};
use crate::games::rails::title::Title;
use crate::gfx::pack;

/// Each kind has a limit of its own too.
const MEGABYTES: u64 = 256;
const WORLD_MEGABYTES: u64 = 64;
const TILE_MEGABYTES: u64 = 16;
const DEEPEST_FOLDER: usize = 6;
const MOST_FILES: usize = 5000;
const MAPS: [&str; 2] = ["tmx", "tmj"];
const WORLDS: &str = "worlds";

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
#[error(
    "{} is there already, and nothing was changed. With --replace it is moved to the trash, and --name keeps both",
    .0.display()
)]
struct WouldReplace(PathBuf);

enum Kind {
    Game,
    World,
    Box,
    Tiles,
}

/// What is being added.
enum Bundle {
    Zip(Archive),
    Folder(PathBuf),
    File(PathBuf),
}

impl Bundle {
    fn open(path: &Path) -> Outcome<Self> {
        Ok(if path.metadata()?.is_dir() {
            Self::Folder(path.to_owned())
        } else if has_extension(path, &["lua"]) || has_extension(path, &MAPS) {
            Self::File(path.to_owned())
        } else {
            Self::Zip(Archive::open(path, MEGABYTES)?)
        })
    }

    /// From its top. Links are left out.
    fn names(&self) -> Vec<PathBuf> {
        match self {
            Self::Zip(zip) => zip.names(),
            Self::File(path) => Vec::from_iter(path.file_name().map(PathBuf::from)),
            Self::Folder(folder) => {
                let paths = files::walk(folder, DEEPEST_FOLDER, MOST_FILES);
                let names = paths
                    .iter()
                    .filter(|path| path.is_file())
                    .filter_map(|path| path.strip_prefix(folder).ok());
                names
                    .filter(|name| library::without_links(folder, name).is_ok())
                    .map(Path::to_owned)
                    .collect()
            }
        }
    }

    /// The files that `is_wanted`, if they come to no more than `megabytes`.
    fn read(
        &mut self,
        is_wanted: impl Fn(&Path) -> bool,
        megabytes: u64,
    ) -> Outcome<Vec<(PathBuf, Vec<u8>)>> {
        let (mut read, mut total) = (Vec::new(), 0);
        for name in self.names().into_iter().filter(|name| is_wanted(name)) {
            total += match self {
                Self::Zip(zip) => zip.size_of(&name)?,
                Self::Folder(folder) => folder.join(&name).metadata()?.len(),
                Self::File(path) => path.metadata()?.len(),
            };
            if total > megabytes << 20 {
                return Err(format!("it is larger than the limit of {megabytes} MB").into());
            }
            let bytes = match self {
                Self::Zip(zip) => zip.read(&name)?,
                Self::Folder(folder) => files::read_bytes(&folder.join(&name), megabytes)?,
                Self::File(path) => files::read_bytes(path, megabytes)?,
            };
            read.push((name, bytes));
        }
        Ok(read)
    }

    fn kind(&self) -> Option<Kind> {
        let names = self.names();
        let has = |extensions: &[&str]| names.iter().any(|name| has_extension(name, extensions));
        let has_main = names.iter().any(|name| {
            name.file_name()
                .is_some_and(|name| name.eq_ignore_ascii_case(MAIN))
        });
        if has_main || (has(&["lua"]) && matches!(self, Self::File(_))) {
            Some(Kind::Game)
        } else if has(&MAPS) {
            Some(Kind::World)
        } else if has(&["json"]) {
            Some(Kind::Box)
        } else {
            names
                .iter()
                .any(|name| is_tile(name))
                .then_some(Kind::Tiles)
        }
    }
}

/// `GAME/NAME.png`, in however many folders.
fn is_tile(name: &Path) -> bool {
    has_extension(name, &["png"]) && name.components().count() >= 2
}

impl Add {
    pub fn run(self, library: &Library) -> Outcome {
        let cause = match self.add(library) {
            Ok(added) => return print_line(&added),
            Err(cause) => cause,
        };
        if let Some(WouldReplace(path)) = cause.downcast_ref() {
            // For the workshop, which then asks.
            print_line(&json!({ "would_replace": path.to_string_lossy() }))?;
        }
        Err(format!("{}: {cause}", self.file.display()).into())
    }

    fn add(&self, library: &Library) -> Outcome<serde_json::Value> {
        let mut bundle = Bundle::open(&self.file)?;
        let unknown = "it holds no game (main.lua), world (a Tiled map), box (BOARD18's JSON) or tiles (GAME/NAME.png)";
        let data_dir = library.data_dir();
        match bundle.kind().ok_or(unknown)? {
            Kind::Game => self.add_game(&bundle, library),
            Kind::World => self.add_world(&mut bundle, data_dir),
            Kind::Tiles => self.add_tiles(&mut bundle, data_dir),
            Kind::Box => {
                // A box with the id of another gets a longer one, so none is ever replaced.
                let mut source = Source::open(&self.file)?;
                super::rails::install_box(
                    &mut source,
                    Shelf {
                        data_dir,
                        title: Title::built_in(),
                    },
                )?;
                Ok(json!({ "kind": "box", "name": source.game_box.id }))
            }
        }
    }

    /// The name of the file or folder, or for a `main.lua` that of the folder that it is in.
    fn name(&self) -> Outcome<Name> {
        if let Some(name) = &self.name {
            return Ok(Name::like(name)?);
        }
        let path = self.file.canonicalize()?;
        let is_main = path
            .file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case(MAIN));
        let named = if is_main {
            files::folder_of(&path)
        } else {
            &path
        };
        Ok(Name::like(
            &named.file_stem().unwrap_or_default().to_string_lossy(),
        )?)
    }

    fn add_game(&self, bundle: &Bundle, library: &Library) -> Outcome<serde_json::Value> {
        let (name, contents) = match bundle {
            Bundle::Zip(_) if self.name.is_some() => (self.name()?, library::unpack(&self.file)?.1),
            Bundle::Zip(_) => library::unpack(&self.file)?,
            Bundle::Folder(folder) => (self.name()?, library::read_folder(folder)?),
            Bundle::File(path) => {
                let code = files::read_bytes(path, library::FILE_MEGABYTES)?;
                (self.name()?, Contents::from([(MAIN.parse()?, code)]))
            }
        };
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
                Err(WouldReplace(Path::new(library::FOLDER).join(name.as_str())).into())
            }
            Err(other) => Err(other.into()),
            Ok(_) => Ok(json!({ "kind": "game", "name": name })),
        }
    }

    /// One that cannot be played is refused. Whatever else `quest check` finds is told.
    fn add_world(&self, bundle: &mut Bundle, data_dir: &Path) -> Outcome<serde_json::Value> {
        let name = self.name()?;
        let loaded = quest::load(&self.file);
        if let Some(error) = loaded.errors.first() {
            return Err(error.to_string().into());
        }
        if matches!(bundle, Bundle::File(_))
            && quest::files_of(&self.file)
                .iter()
                .filter(|path| path.is_file())
                .count()
                > 1
        {
            return Err(
                "this map needs the files beside it. Add their folder, or a zip of it".into(),
            );
        }
        let verdict = quest::check(&loaded);
        let contents = bundle.read(|_| true, WORLD_MEGABYTES)?;

        let home = Path::new(WORLDS).join(name.as_str());
        let is_namesake = |path: &PathBuf| {
            path.file_stem()
                .is_some_and(|stem| stem.eq_ignore_ascii_case(name.as_str()))
        };
        let namesakes = files::walk(&data_dir.join(WORLDS), 1, MOST_FILES)
            .into_iter()
            .filter(is_namesake);
        let in_the_way: Vec<PathBuf> = namesakes
            .filter_map(|path| Some(Path::new(WORLDS).join(path.file_name()?)))
            .collect();
        self.clear_the_way(data_dir, &in_the_way)?;
        library::write_folder(
            &data_dir.join(home),
            contents
                .iter()
                .map(|(name, bytes)| (name.clone(), bytes.as_slice())),
        )?;
        let problems: Vec<String> = verdict.problems.iter().map(ToString::to_string).collect();
        let notes: Vec<String> = verdict.notes.iter().map(ToString::to_string).collect();
        Ok(json!({ "kind": "world", "name": name, "problems": problems, "notes": notes }))
    }

    fn add_tiles(&self, bundle: &mut Bundle, data_dir: &Path) -> Outcome<serde_json::Value> {
        let mut tiles = Vec::new();
        for (name, png) in bundle.read(is_tile, TILE_MEGABYTES)? {
            let above = name.components().count() - 2;
            let file = PathBuf::from(
                name.iter()
                    .skip(above)
                    .collect::<PathBuf>()
                    .to_string_lossy()
                    .to_lowercase(),
            );
            pack::check(&file, &png)?;
            tiles.push((Path::new(TILES).join(file), png));
        }
        let count = tiles.len();
        let holds = |(path, png): &(PathBuf, Vec<u8>)| {
            std::fs::read(data_dir.join(path)).is_ok_and(|old| old == *png)
        };
        tiles.retain(|tile| !holds(tile));
        let paths = tiles.iter().map(|(path, _)| path.clone());
        self.clear_the_way(
            data_dir,
            &paths
                .filter(|path| data_dir.join(path).exists())
                .collect::<Vec<_>>(),
        )?;
        for (path, png) in &tiles {
            library::write_whole(&library::without_links(data_dir, path)?, png)?;
        }
        Ok(json!({ "kind": "tiles", "name": self.name()?, "tiles": count }))
    }

    /// `paths` count from the data folder.
    fn clear_the_way(&self, data_dir: &Path, paths: &[PathBuf]) -> Outcome {
        match paths.first() {
            Some(path) if !self.replace => Err(WouldReplace(path.clone()).into()),
            _ => Ok(trash::put(data_dir, paths).map(drop)?),
        }
    }
}
