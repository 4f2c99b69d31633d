//! Loading a whole world, and drawing one map.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::objects::{add_room, room_name};
use super::reader::Reader;
use super::source::{Source, Stamp};
use super::{Problem, Scene};
use crate::files::archive::tidy;
use crate::games::quest::rules::World;
use crate::gfx::image::Image;
use crate::gfx::{Rectangle, pack};

const MOST_ROOMS: usize = 200;
const MOST_RENDERED_PIXELS: u64 = 128 << 20;

#[derive(Default)]
pub struct Loaded {
    pub world: World,
    /// These two have an entry for each room.
    pub scenes: Vec<Scene>,
    pub files: Vec<PathBuf>,
    /// The student, the dog and their things, by name.
    pub sprites: Vec<(String, Image)>,
    /// With any of these the world cannot be played.
    pub errors: Vec<Problem>,
    /// A map could not be read at all.
    pub is_partial: bool,
    /// With these it can, though not as its maker meant.
    pub slips: Vec<Problem>,
    pub stamp: Stamp,
}

/// `None` is the built-in world.
pub fn load(path: Option<&Path>) -> Loaded {
    let (mut loaded, mut stamp) = (Loaded::default(), Stamp::new());
    match Source::open(path, &mut stamp) {
        Ok(source) => read_world(&source, &mut stamp, &mut loaded),
        Err(problem) => loaded.errors.push(problem),
    }
    Loaded { stamp, ..loaded }
}

fn read_world(source: &Source, stamp: &mut Stamp, loaded: &mut Loaded) {
    let (mut waiting, root) = (VecDeque::from(source.maps(stamp)), source.root());
    let (mut reader, mut tried) = (Reader::new(source, stamp), Vec::new());
    while let Some(file) = waiting.pop_front() {
        if tried.contains(&room_name(&file, root)) {
            continue;
        }
        tried.push(room_name(&file, root));
        if tried.len() > MOST_ROOMS {
            return loaded.errors.push(Problem::new(root, format!("it has more than {MOST_ROOMS} maps")));
        }
        let read = read_map(&file, &mut reader).and_then(|(map, scene)| {
            let targets = add_room(&map, &file, root, &mut loaded.world, &mut loaded.slips);
            Ok((scene, targets.map_err(|detail| Problem::new(&file, detail))?))
        });
        match read {
            Ok((scene, targets)) => {
                loaded.scenes.push(scene);
                loaded.files.push(file);
                let spellings = targets
                    .iter()
                    .flat_map(|to| [to.clone(), to.with_extension("tmx"), to.with_extension("tmj")]);
                waiting.extend(spellings.map(|path| tidy(&path)).filter(|path| reader.bytes(path).is_ok()));
            }
            Err(problem) => {
                loaded.errors.push(problem);
                loaded.is_partial = true;
            }
        }
    }

    let home = loaded.files.first().map_or(root.join("world"), PathBuf::clone);
    for (path, _) in pack::built_in("quest") {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if ["student_", "dog_", "ball", "mess"].iter().any(|start| name.starts_with(start))
            && !name.starts_with("dog_rug")
        {
            let own = home.with_file_name(format!("{name}.png"));
            let image = reader
                .bytes(&own)
                .ok()
                .and_then(|_| reader.image(&own, &own))
                .map(|image| Image::clone(&image));
            loaded.sprites.extend(
                image
                    .or_else(|| Image::from_png(&pack::file(path)?, 20).ok())
                    .map(|image| (name.into_owned(), image)),
            );
        }
    }
    loaded.errors.append(&mut reader.bad_images);
    if loaded.errors.is_empty() && loaded.world.entrance().is_none() {
        let cause = if loaded.files.is_empty() {
            "there is no map (.tmx or .tmj) in it"
        } else {
            "no tile in it can be walked on"
        };
        loaded.errors.push(Problem::new(root, cause));
    }
    for problems in [&mut loaded.errors, &mut loaded.slips] {
        let mut seen = std::collections::HashSet::new();
        problems.retain(|problem| seen.insert(problem.to_string()));
    }
}

fn read_map(file: &Path, reader: &mut Reader) -> Result<(tiled::Map, Scene), Problem> {
    // `tiled` panics on a few malformed files.
    let parsed =
        catch_unwind(AssertUnwindSafe(|| tiled::Loader::with_reader(&mut *reader).load_tmx_map(file)));
    let map = parsed
        .map_err(|_| Problem::new(file, "this is not a map that Tiled could have saved"))?
        .map_err(|error| match error {
            tiled::Error::ResourceLoadingError { path, err } => {
                err.downcast().map_or_else(|other| Problem::new(&path, other), |problem| *problem)
            }
            other => Problem::new(file, other),
        })?;
    let scene = Scene::of(&map, file, reader).map_err(|detail| Problem::new(file, detail))?;
    Ok((map, scene))
}

/// A map's visible tile layers, in full colour.
pub fn render(file: &Path) -> Result<Image, Problem> {
    let mut stamp = Stamp::new();
    let source = Source::open(Some(file), &mut stamp)?;
    let mut reader = Reader::new(&source, &mut stamp);
    let (_, scene) = read_map(file, &mut reader)?;
    reader.bad_images.into_iter().next().map_or(Ok(()), Err)?;
    let (width, height) = (scene.size.width, scene.size.height);
    if u64::from(width) * u64::from(height) > MOST_RENDERED_PIXELS {
        return Err(Problem::new(
            file,
            format!("its picture would be {width}×{height}, and the limit is {MOST_RENDERED_PIXELS} pixels"),
        ));
    }
    let mut canvas = Image::from_fn(width, height, |_, _| [0; 4]);
    let whole = Rectangle::new(Default::default(), scene.size);
    scene.within(whole, true).for_each(|(picture, at)| canvas.overlay(&scene.pictures[picture], at));
    Ok(canvas)
}
