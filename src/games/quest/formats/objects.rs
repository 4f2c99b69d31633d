//! What a map means: its flags, and its doors, actions and story.

use std::path::{Path, PathBuf};

use tiled::{Object, ObjectShape};

use super::Problem;
use super::budget::Budget;
use super::fault::Fault;
use super::flags::read_flags;
use super::letters::undrawable;
use super::map::{Leaf, Map, pixel};
use super::props::{Props, plain, slip_for};
use super::tiles::{Bounds, tile_object_bounds};
use crate::files::quote;
use crate::files::{archive::tidy, has_extension};
use crate::games::quest::rules::*;
use crate::gfx::{Point, Rectangle};

const CLASSES: [&str; 8] = [
    "start",
    "dog",
    "door",
    "action",
    "character",
    "assignment",
    "ending",
    "note",
];

/// A room's name: its path from the world's root, with no extension.
pub fn room_name(file: &Path, root: &Path) -> String {
    let path = tidy(file);
    let is_map = has_extension(&path, &["tmx", "tmj", "json"]);
    let path = path.strip_prefix(tidy(root)).unwrap_or(&path);
    if is_map {
        path.with_extension("")
    } else {
        path.to_owned()
    }
    .to_string_lossy()
    .replace('\\', "/")
    .to_lowercase()
}

/// The name of a room in a save, as it is spelt today. A name's accents were once kept as its file had them.
pub fn respelt(room_name: &str) -> String {
    tidy(Path::new(room_name))
        .to_string_lossy()
        .replace('\\', "/")
}

/// One map, on its way into the world.
pub struct Builder<'a> {
    pub map: &'a Map,
    pub root: &'a Path,
    pub world: &'a mut World,
    pub slips: &'a mut Vec<Problem>,
    pub budget: &'a mut Budget,
}

impl Builder<'_> {
    /// Returns the files that the room's doors name.
    pub fn add_room(mut self) -> Result<Vec<PathBuf>, Fault> {
        let map = self.map;
        let mut room = self.empty_room()?;
        for slip in read_flags(map, &mut room)? {
            self.keep_slip(slip)?;
        }
        let mut targets = Vec::new();
        for leaf in map.leaves() {
            for object in leaf.objects() {
                targets.extend(self.add_object(&mut room, &leaf, object)?);
            }
        }
        self.world.rooms.push(room);
        Ok(targets)
    }

    fn empty_room(&mut self) -> Result<Room, Fault> {
        let file = self.map.file();
        let mut props = Props::new(&self.map.tiled.properties);
        let stem = tidy(Path::new(file.file_stem().unwrap_or_default()));
        let title = props
            .text("title")
            .map_or_else(|| stem.to_string_lossy().into_owned(), str::to_owned);
        let grid = self.map.cells.grid;
        self.budget
            .spend(title.len() + grid.area() * size_of::<Flags>())?;
        let mut room = Room::new(room_name(file, self.root), title, grid, self.map.tile());
        room.dog_walk = props.number("dog_walk").unwrap_or(0);
        for fault in props.finish(false) {
            self.slip("the map's properties", &fault)?;
        }
        Ok(room)
    }

    /// Returns the file that it names, if it is a door.
    fn add_object(
        &mut self,
        room: &mut Room,
        leaf: &Leaf,
        object: Object,
    ) -> Result<Option<PathBuf>, Fault> {
        let class = class_of(object);
        let area = cells_under(self.map, leaf, object);
        let corner = area.top_left + self.map.cells.first;
        let place = format!(
            "object {} {} at {},{}",
            object.id(),
            quote(&object.name),
            corner.x,
            corner.y
        );
        if !CLASSES.contains(&class.as_str()) {
            return doubt_about(&class, object)
                .map_or(Ok(()), |doubt| self.slip(&place, &doubt))
                .map(|()| None);
        }

        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let mut props =
            Props::new(&object.properties).inheriting(tile.as_ref().map(|tile| &tile.properties));
        self.budget
            .spend_on_object(props.texts().chain([object.name.as_str()]))?;
        let spot = Spot {
            area,
            place: place.clone(),
        };
        let name = object.name.clone();
        let story = &mut self.world.story;
        let mut target = None;
        match class.as_str() {
            "start" => {
                self.world
                    .start
                    .get_or_insert((self.world.rooms.len(), spot));
                story.intro.extend(props.pages("say"));
            }
            "dog" => {
                story.dog = Some(if name.is_empty() {
                    "The dog".into()
                } else {
                    name
                })
            }
            "door" => {
                target = props
                    .text("to")
                    .map(|to| self.map.file().with_file_name(to));
                let to = target
                    .as_ref()
                    .map(|to| room_name(to, self.root))
                    .unwrap_or_default();
                room.doors.push(Door {
                    name,
                    spot,
                    to,
                    arrive: props.text("arrive").map(str::to_owned),
                });
            }
            "assignment" => story.assignments.push(assignment(&mut props, name, story)),
            "ending" => story.endings.push(ending(&mut props, name)),
            "note" => story
                .notes
                .push((props.number("day").unwrap_or(1), props.pages("say"))),
            _ => room.add_action(action(&mut props, name, spot), class == "character"),
        }
        if matches!(class.as_str(), "dog" | "assignment" | "ending") {
            props.faults.extend(undrawable("its name", &object.name));
        }
        for fault in props.finish(true) {
            self.slip(&place, &fault)?;
        }
        Ok(target)
    }

    fn slip(&mut self, place: &str, cause: &str) -> Result<(), Fault> {
        self.keep_slip(Problem::new(self.map.file(), format!("{place}: {cause}")))
    }

    fn keep_slip(&mut self, slip: Problem) -> Result<(), Fault> {
        self.budget.spend_on_message(&slip)?;
        self.slips.push(slip);
        Ok(())
    }
}

/// Whether an object means something to Quest, and is not only decoration.
pub fn is_ours(object: Object) -> bool {
    CLASSES.contains(&class_of(object).as_str())
}

/// Its own class, or else its tile's, or else its name.
fn class_of(object: Object) -> String {
    let name = plain(&object.name);
    if name == "player_start" {
        return "start".to_owned();
    }
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let inherited = tile.map(|tile| plain(&tile.user_type)).unwrap_or_default();
    [plain(&object.user_type), inherited]
        .into_iter()
        .find(|class| !class.is_empty())
        .unwrap_or(name)
}

/// Why an object that is none of ours looks as if it was meant to be.
fn doubt_about(class: &str, object: Object) -> Option<String> {
    if let Some(known) = slip_for(class, &CLASSES) {
        return Some(format!(
            "the class {} is unknown. Is it `{known}`?",
            quote(class)
        ));
    }
    let mut props = Props::new(&object.properties);
    let has_our_property = ["say", "to", "minutes", "do"]
        .into_iter()
        .any(|known| props.text(known).is_some());
    (class == plain(&object.name) && has_our_property)
        .then(|| format!("it has no class. Give it one of: {}", CLASSES.join(", ")))
}

fn cells_under(map: &Map, leaf: &Leaf, object: Object) -> Rectangle {
    let Bounds {
        x,
        y,
        width,
        height,
    } = tile_object_bounds(object).unwrap_or_else(|| shape_bounds(object));
    let left = x + leaf.offset.0;
    let top = y + leaf.offset.1;
    let tile = map.tile();
    // An object that is a little off the grid does not spill into the next cell.
    let inset = Point::new(pixel(width / 2.0), pixel(height / 2.0)).component_min(tile / 4);
    let cell =
        |at: Point| Point::new(at.x.div_euclid(tile.x), at.y.div_euclid(tile.y)) - map.cells.first;
    Rectangle::with_corners(
        cell(Point::new(pixel(left), pixel(top)) + inset),
        cell(Point::new(pixel(left + width), pixel(top + height)) - inset),
    )
}

fn shape_bounds(object: Object) -> Bounds {
    let (width, height) = match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => (width, height),
        _ => (0.0, 0.0),
    };
    Bounds {
        x: object.x,
        y: object.y,
        width,
        height,
    }
}

fn ending(props: &mut Props, name: String) -> Ending {
    Ending {
        name,
        homework: props.number("homework").unwrap_or(0),
        dog: props.number("dog").unwrap_or(0),
        needs: props.words("needs"),
        say: props.pages("say").join(" "),
    }
}

fn assignment(props: &mut Props, name: String, story: &Story) -> Assignment {
    let (day, parts) = (
        props.number("day").unwrap_or(1),
        props.number("parts").unwrap_or(1),
    );
    let due = props.number("due").unwrap_or(day);
    let faults = [
        (day < 1 || parts < 1, "`day` and `parts` must be at least 1"),
        (due < day, "it is due before it is set"),
        (
            story.assignments.iter().any(|other| other.name == name),
            "another assignment has this name, and the save cannot tell them apart",
        ),
    ];
    props.faults.extend(
        faults
            .into_iter()
            .filter(|&(is_so, _)| is_so)
            .map(|(_, fault)| fault.to_owned()),
    );
    let puzzle = props
        .choice("puzzle", &[("trace", Kind::Trace), ("bits", Kind::Bits)])
        .unwrap_or(Kind::Trace);
    Assignment {
        name,
        day: day.max(1),
        due: due.max(day).max(1),
        parts: parts.max(1),
        puzzle,
    }
}

fn action(props: &mut Props, name: String, spot: Spot) -> Action {
    let special = [
        ("sleep", Special::Sleep),
        ("homework", Special::Homework),
        ("fetch", Special::Fetch),
        ("end", Special::End),
    ];
    let label = props
        .text("label")
        .unwrap_or(if name.is_empty() { "Look" } else { &name })
        .to_owned();
    props.faults.extend(undrawable("its label", &label));
    Action {
        label,
        name,
        spot,
        special: props.choice("do", &special),
        say: props.pages("say"),
        otherwise: props.pages("otherwise"),
        needs: props.words("needs"),
        sets: props.words("sets"),
        daily: props.truth("daily").unwrap_or(false),
        minutes: props.number("minutes").unwrap_or(0).max(0),
        score: props.number("score").unwrap_or(0),
        changes: Need::ALL.map(|need| props.number(need.name()).unwrap_or(0)),
    }
}
