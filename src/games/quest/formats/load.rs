//! Loading a whole world: first every map, and then the pictures that they turned out to need.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::budget::Budget;
use super::fault::Fault;
use super::images::Images;
use super::layout::{Layers, Layout};
use super::map::Map;
use super::objects::{Builder, room_name};
use super::pieces::{Pieces, Recipe};
use super::reader::read_map;
use super::scene::{Scene, Sprite};
use super::source::{BuiltIn, MAP_EXTENSIONS, Source, Unopened};
use super::stamp::Stamp;
use super::{Problem, ignored, sprites};
use crate::files::archive::tidy;
use crate::games::quest::rules::{Condition, Difficulty, Week, World};
use crate::gfx::picture::Picture;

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
    /// The hero and the dog are drawn at the size of their pictures, even if those are square.
    pub(super) keeps_sprite_sizes: bool,
    /// These two are for `check`. The second has the room and the place of each hint.
    pub(super) mentions: Vec<Mention>,
    pub(super) hint_places: Vec<(usize, String)>,
}

/// An `if`, and where it is.
pub(super) struct Mention {
    pub room: usize,
    pub place: String,
    pub condition: Condition,
}

impl Loaded {
    /// The picture of the item or the meter with this name, 20 pixels a side.
    pub fn icon(&self, id: &str) -> Option<&Picture> {
        let index = self.scenes.iter().find_map(|scene| scene.icons.get(id))?;
        self.pictures.get(*index)
    }
}

pub fn load_built_in(world: BuiltIn) -> Loaded {
    Loader::read(Source::built_in(world)).finish()
}

pub fn load(path: &Path) -> Loaded {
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
    match Source::open(path) {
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
        Layout::new(map, &self.images, &mut self.pieces, &mut self.budget).scene(Layers::All)
    }

    fn note_what_is_ignored(&mut self, map: &Map) -> Result<(), Fault> {
        for note in ignored::in_map(map) {
            self.budget.spend_on_message(&note)?;
            self.loaded.notes.push(note);
        }
        Ok(())
    }

    fn build_room(&mut self, map: &Map) -> Result<Vec<PathBuf>, Fault> {
        Builder::new(map, &self.root, &mut self.loaded, &mut self.budget).add_room()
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
        let Some(first_map) = self.loaded.files.first() else {
            return Ok(());
        };
        for (name, built_in) in sprites::built_in() {
            let own = sprites::own(name, first_map, &mut self.source, &mut self.images);
            let keeps_size = own.is_some() && self.loaded.keeps_sprite_sizes;
            let Some(sheet) = own.or_else(|| self.images.add_built_in(built_in)) else {
                continue;
            };
            for (room, scene) in self.loaded.world.rooms.iter().zip(&mut self.loaded.scenes) {
                let size = sprites::size_of(sheet.size, room.tile, keeps_size);
                let recipe = Recipe::whole(sheet, size);
                scene.sprites.push(Sprite {
                    name,
                    size,
                    picture: self.pieces.want(recipe, &mut self.budget)?,
                    mirrored: self.pieces.want(recipe.mirrored(), &mut self.budget)?,
                });
            }
        }
        Ok(())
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
        } else if Week::new(&self.loaded.world, 0, Difficulty::Normal).is_none() {
            self.blame_world(Fault::NoFloor);
        }
    }
}

fn drop_repeats(problems: &mut Vec<Problem>) {
    let mut seen = HashSet::new();
    problems.retain(|problem| seen.insert(problem.to_string()));
}
