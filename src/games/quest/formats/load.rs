//! Loading a whole world: first every map, and then the pictures that they turned out to need.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::budget::Budget;
use super::fault::Fault;
use super::images::{Images, Sheet};
use super::layout::{Layers, Layout};
use super::map::{Flips, Map};
use super::objects::{Builder, room_name};
use super::pieces::{Pieces, Recipe};
use super::reader::read_map;
use super::scene::{Scene, Sprite};
use super::source::{Source, Stamp};
use super::{Problem, ignored};
use crate::files::archive::tidy;
use crate::games::quest::rules::World;
use crate::gfx::picture::Picture;
use crate::gfx::{Size, pack};

const MOST_ROOMS: usize = 200;

#[derive(Default)]
pub struct Loaded {
    pub world: World,
    /// These two have an entry for each room.
    pub scenes: Vec<Scene>,
    pub files: Vec<PathBuf>,
    /// What the scenes draw.
    pub pictures: Vec<Picture>,
    /// With any of these the world cannot be played.
    pub errors: Vec<Problem>,
    /// A map could not be read at all.
    pub is_partial: bool,
    /// With these it can, though not as its maker meant.
    pub slips: Vec<Problem>,
    /// What its files have that Quest ignores.
    pub notes: Vec<Problem>,
    pub stamp: Stamp,
    pub is_too_large_to_hold_twice: bool,
}

/// `None` is the built-in world.
pub fn load(path: Option<&Path>) -> Loaded {
    match Source::open(path) {
        Ok(source) => Loader::read(source).finish(),
        Err((problem, stamp)) => Loaded {
            errors: vec![problem],
            stamp,
            ..Loaded::default()
        },
    }
}

/// Every file that loading a world would look at.
pub fn files_of(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let stamp = Source::open(Some(path)).map(|source| Loader::read(source).source.stamp);
    stamp.unwrap_or_default().into_paths()
}

struct Loader {
    source: Source,
    root: PathBuf,
    images: Images,
    pieces: Pieces,
    budget: Budget,
    loaded: Loaded,
}

impl Loader {
    /// Reads all but the pixels.
    fn read(source: Source) -> Self {
        let mut loader = Self {
            root: source.root().to_owned(),
            source,
            images: Images::default(),
            pieces: Pieces::default(),
            budget: Budget::default(),
            loaded: Loaded::default(),
        };
        loader.add_maps();
        if loader.loaded.errors.is_empty()
            && let Err(fault) = loader.add_sprites()
        {
            loader.loaded.errors.push(Problem::new(&loader.root, fault));
        }
        loader
    }

    fn add_maps(&mut self) {
        let mut waiting = VecDeque::from(self.source.maps());
        let mut tried = HashSet::new();
        while let Some(file) = waiting.pop_front().filter(|_| !self.budget.is_overspent()) {
            if !tried.insert(room_name(&file, &self.root)) {
                continue;
            }
            if tried.len() > MOST_ROOMS {
                return self.leave_out(Problem::new(
                    &self.root,
                    format!("it has more than {MOST_ROOMS} maps"),
                ));
            }
            let targets = read_map(&file, &mut self.source, &mut self.images).and_then(|map| {
                self.add_map(&map)
                    .map_err(|fault| Problem::new(&file, fault))
            });
            match targets {
                Ok(targets) => waiting.extend(
                    targets
                        .iter()
                        .filter_map(|target| self.map_meant_by(target)),
                ),
                Err(problem) => self.leave_out(problem),
            }
        }
    }

    fn leave_out(&mut self, problem: Problem) {
        self.loaded.errors.push(problem);
        self.loaded.is_partial = true;
    }

    /// Returns the files that its doors name.
    fn add_map(&mut self, map: &Map) -> Result<Vec<PathBuf>, Fault> {
        let Self {
            root,
            images,
            pieces,
            budget,
            loaded,
            ..
        } = self;
        let scene = Layout {
            map,
            images,
            pieces,
            budget,
        }
        .scene(Layers::All)?;
        for note in ignored::in_map(map) {
            budget.spend_on_message(&note)?;
            loaded.notes.push(note);
        }
        let builder = Builder {
            map,
            root,
            world: &mut loaded.world,
            slips: &mut loaded.slips,
            budget,
        };
        let targets = builder.add_room()?;
        loaded.scenes.push(scene);
        loaded.files.push(map.file().to_owned());
        Ok(targets)
    }

    /// A door may leave the extension out.
    fn map_meant_by(&mut self, target: &Path) -> Option<PathBuf> {
        let with_extension = ["tmx", "tmj"].map(|extension| target.with_extension(extension));
        let mut spellings = [target.to_owned()]
            .into_iter()
            .chain(with_extension)
            .map(|path| tidy(&path));
        spellings.find(|path| self.source.has(path))
    }

    fn add_sprites(&mut self) -> Result<(), Fault> {
        for (name, built_in) in built_in_sprites() {
            let Some(sheet) = self.sprite_sheet(name, built_in) else {
                continue;
            };
            for (room, scene) in self.loaded.world.rooms.iter().zip(&mut self.loaded.scenes) {
                let recipe =
                    Recipe::whole(sheet, Size::new(room.tile.x as u32, room.tile.y as u32));
                let flips = Flips {
                    mirrored: true,
                    ..Flips::default()
                };
                let picture = self.pieces.want(recipe, &mut self.budget)?;
                let mirrored = self
                    .pieces
                    .want(Recipe { flips, ..recipe }, &mut self.budget)?;
                scene.sprites.push(Sprite {
                    name,
                    picture,
                    mirrored,
                });
            }
        }
        Ok(())
    }

    /// A picture beside the first map takes the place of the built-in one.
    fn sprite_sheet(&mut self, name: &str, built_in: &Path) -> Option<Sheet> {
        let own = self
            .loaded
            .files
            .first()?
            .with_file_name(format!("{name}.png"));
        if self.source.has(&own) {
            self.images.add(&mut self.source, &own, &own)
        } else {
            self.images.add_built_in(built_in)
        }
    }

    fn finish(self) -> Loaded {
        let Self {
            mut source,
            root,
            mut images,
            pieces,
            mut budget,
            mut loaded,
        } = self;
        if !budget.is_overspent() {
            match pieces.cut_for_screen(&mut source, &mut images, &mut budget) {
                Ok(pictures) => loaded.pictures = pictures,
                Err(fault) => loaded.errors.push(Problem::new(&root, fault)),
            }
        }
        if !images.problems.is_empty() {
            // Every tile of a bad image would seem to be unknown.
            loaded.notes.clear();
        }
        loaded.errors.append(&mut images.problems);
        loaded.notes.extend(ignored::in_projects(&mut source));
        if loaded.errors.is_empty() && loaded.world.entrance().is_none() {
            let cause = if loaded.files.is_empty() {
                "there is no map (.tmx or .tmj) in it"
            } else {
                "no tile in it can be walked on"
            };
            loaded.errors.push(Problem::new(&root, cause));
        }
        for problems in [&mut loaded.errors, &mut loaded.slips, &mut loaded.notes] {
            let mut seen = HashSet::new();
            problems.retain(|problem| seen.insert(problem.to_string()));
        }
        Loaded {
            stamp: source.stamp,
            is_too_large_to_hold_twice: !budget.would_fit_twice(),
            ..loaded
        }
    }
}

/// The pictures of the student, the dog and their things, by name.
fn built_in_sprites() -> impl Iterator<Item = (&'static str, &'static Path)> {
    let is_sprite = |name: &str| {
        ["student_", "dog_", "ball", "mess"]
            .iter()
            .any(|start| name.starts_with(start))
            && !name.starts_with("dog_rug")
    };
    let named =
        pack::built_in("quest").filter_map(|(path, _)| Some((path.file_stem()?.to_str()?, path)));
    named.filter(move |(name, _)| is_sprite(name))
}
