//! Loading a whole world: first every map, and then the pictures that they turned out to need.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::budget::Budget;
use super::fault::Fault;
use super::images::{Images, Sheet};
use super::layout::{Layers, Layout};
use super::map::Map;
use super::objects::{Builder, room_name};
use super::pieces::{Pieces, Recipe};
use super::reader::read_map;
use super::scene::{Scene, Sprite};
use super::source::{MAP_EXTENSIONS, Source, Unopened};
use super::stamp::Stamp;
use super::{Problem, ignored};
use crate::files::archive::tidy;
use crate::games::quest::rules::World;
use crate::gfx::picture::Picture;
use crate::gfx::{Size, pack};

const MOST_ROOMS: usize = 200;
/// How the names of the built-in pictures of the student, the dog and their things begin.
const SPRITE_PREFIXES: [&str; 4] = ["student_", "dog_", "ball", "mess"];
/// It begins like a sprite, and is furniture.
const RUG_PREFIX: &str = "dog_rug";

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
        Err(Unopened { problem, stamp }) => Loaded {
            errors: vec![problem],
            stamp,
            ..Loaded::default()
        },
    }
}

/// Every file that loading a world would look at.
pub fn files_of(path: &Path) -> Vec<PathBuf> {
    match Source::open(Some(path)) {
        Ok(source) => Loader::read(source).source.stamp.paths(),
        Err(_) => Vec::new(),
    }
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
            loader.blame_world(fault);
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
                return self.leave_out(Problem::new(&self.root, Fault::TooManyMaps(MOST_ROOMS)));
            }
            match self.add_file(&file) {
                Ok(next_doors) => waiting.extend(next_doors),
                Err(problem) => self.leave_out(problem),
            }
        }
    }

    fn leave_out(&mut self, problem: Problem) {
        self.loaded.errors.push(problem);
        self.loaded.is_partial = true;
    }

    /// For a fault that is in no one file.
    fn blame_world(&mut self, fault: Fault) {
        self.loaded.errors.push(Problem::new(&self.root, fault));
    }

    /// Returns the maps that its doors lead to.
    fn add_file(&mut self, file: &Path) -> Result<Vec<PathBuf>, Problem> {
        let map = read_map(file, &mut self.source, &mut self.images)?;
        let targets = self
            .add_map(&map)
            .map_err(|fault| Problem::new(file, fault))?;
        let found = targets
            .iter()
            .filter_map(|target| self.map_meant_by(target));
        Ok(found.collect())
    }

    /// Returns the files that its doors name.
    fn add_map(&mut self, map: &Map) -> Result<Vec<PathBuf>, Fault> {
        let scene = self.lay_out(map)?;
        self.note_what_is_ignored(map)?;
        let targets = self.build_room(map)?;
        self.loaded.scenes.push(scene);
        self.loaded.files.push(map.file().to_owned());
        Ok(targets)
    }

    fn lay_out(&mut self, map: &Map) -> Result<Scene, Fault> {
        let layout = Layout {
            map,
            images: &self.images,
            pieces: &mut self.pieces,
            budget: &mut self.budget,
        };
        layout.scene(Layers::All)
    }

    fn note_what_is_ignored(&mut self, map: &Map) -> Result<(), Fault> {
        for note in ignored::in_map(map) {
            self.budget.spend_on_message(&note)?;
            self.loaded.notes.push(note);
        }
        Ok(())
    }

    fn build_room(&mut self, map: &Map) -> Result<Vec<PathBuf>, Fault> {
        let builder = Builder {
            map,
            root: &self.root,
            world: &mut self.loaded.world,
            slips: &mut self.loaded.slips,
            budget: &mut self.budget,
            targets: Vec::new(),
        };
        builder.add_room()
    }

    /// A door may leave the extension out.
    fn map_meant_by(&mut self, target: &Path) -> Option<PathBuf> {
        let with_extension = MAP_EXTENSIONS.map(|extension| target.with_extension(extension));
        let spellings = [target.to_owned()].into_iter().chain(with_extension);
        spellings
            .map(|path| tidy(&path))
            .find(|path| self.source.has(path))
    }

    fn add_sprites(&mut self) -> Result<(), Fault> {
        for (name, built_in) in built_in_sprites() {
            let Some(sheet) = self.sprite_sheet(name, built_in) else {
                continue;
            };
            for (room, scene) in self.loaded.world.rooms.iter().zip(&mut self.loaded.scenes) {
                let cell = Size::new(room.tile.x as u32, room.tile.y as u32);
                let recipe = Recipe::whole(sheet, cell);
                scene.sprites.push(Sprite {
                    name,
                    picture: self.pieces.want(recipe, &mut self.budget)?,
                    mirrored: self.pieces.want(recipe.mirrored(), &mut self.budget)?,
                });
            }
        }
        Ok(())
    }

    /// A picture beside the first map takes the place of the built-in one.
    fn sprite_sheet(&mut self, name: &str, built_in: &Path) -> Option<Sheet> {
        let first_map = self.loaded.files.first()?;
        let own = first_map.with_file_name(format!("{name}.png"));
        if self.source.has(&own) {
            self.images.add(&mut self.source, &own, &own)
        } else {
            self.images.add_built_in(built_in)
        }
    }

    fn finish(mut self) -> Loaded {
        self.cut_pictures();
        self.report_bad_images();
        self.loaded
            .notes
            .extend(ignored::in_projects(&mut self.source));
        self.insist_on_floor();
        let mut loaded = self.loaded;
        drop_repeats(&mut loaded.errors);
        drop_repeats(&mut loaded.slips);
        drop_repeats(&mut loaded.notes);
        loaded.stamp = self.source.stamp;
        loaded.is_too_large_to_hold_twice = !self.budget.would_fit_twice();
        loaded
    }

    fn cut_pictures(&mut self) {
        if self.budget.is_overspent() {
            return;
        }
        let pieces = std::mem::take(&mut self.pieces);
        match pieces.cut_for_screen(&mut self.source, &mut self.images, &mut self.budget) {
            Ok(pictures) => self.loaded.pictures = pictures,
            Err(fault) => self.blame_world(fault),
        }
    }

    fn report_bad_images(&mut self) {
        if !self.images.problems.is_empty() {
            // Every tile of a bad image would seem to be unknown.
            self.loaded.notes.clear();
        }
        self.loaded.errors.append(&mut self.images.problems);
    }

    fn insist_on_floor(&mut self) {
        if !self.loaded.errors.is_empty() {
            return;
        }
        if self.loaded.files.is_empty() {
            self.blame_world(Fault::NoMaps);
        } else if self.loaded.world.entrance().is_none() {
            self.blame_world(Fault::NoFloor);
        }
    }
}

fn drop_repeats(problems: &mut Vec<Problem>) {
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
}

/// Each one's name and path.
fn built_in_sprites() -> impl Iterator<Item = (&'static str, &'static Path)> {
    pack::built_in("quest").filter_map(|(path, _)| {
        let name = path.file_stem()?.to_str()?;
        is_sprite(name).then_some((name, path))
    })
}

fn is_sprite(name: &str) -> bool {
    let has_prefix = SPRITE_PREFIXES
        .iter()
        .any(|prefix| name.starts_with(prefix));
    has_prefix && !name.starts_with(RUG_PREFIX)
}
