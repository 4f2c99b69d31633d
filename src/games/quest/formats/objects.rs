//! Turns a map into a room, and adds its objects to the world.

use std::path::{Path, PathBuf};

use tiled::{Object, ObjectShape};

use super::budget::Budget;
use super::class::{Class, doubt_about};
use super::fault::Fault;
use super::flags::read_flags;
use super::map::{Leaf, Map, pixel};
use super::props::{Props, Unknown};
use super::slip::Slip;
use super::tiles::{Bounds, tile_object_bounds};
use super::{Problem, meaning};
use crate::files::archive::tidy;
use crate::files::{has_extension, quote};
use crate::games::quest::rules::{Door, Flags, Room, Spot, World};
use crate::gfx::{Point, Rectangle};

/// A room's name: its path from the world's root, with no extension.
pub fn room_name(file: &Path, root: &Path) -> String {
    let whole = tidy(file);
    let mut name = whole.strip_prefix(tidy(root)).unwrap_or(&whole).to_owned();
    if has_extension(&whole, &["tmx", "tmj", "json"]) {
        name = name.with_extension("");
    }
    with_forward_slashes(&name).to_lowercase()
}

/// The name of a room in a save, as it is spelt today. A name's accents were once kept as its file had them.
pub fn respelt(room_name: &str) -> String {
    with_forward_slashes(&tidy(Path::new(room_name)))
}

fn with_forward_slashes(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// One map, on its way into the world.
pub struct Builder<'a> {
    pub map: &'a Map,
    pub root: &'a Path,
    pub world: &'a mut World,
    pub slips: &'a mut Vec<Problem>,
    pub budget: &'a mut Budget,
    /// The files that the room's doors name, so far.
    pub targets: Vec<PathBuf>,
}

impl Builder<'_> {
    /// Returns the files that the room's doors name.
    pub fn add_room(mut self) -> Result<Vec<PathBuf>, Fault> {
        let map = self.map;
        let mut room = self.empty_room()?;
        for problem in read_flags(map, &mut room)? {
            self.keep(problem)?;
        }
        for leaf in map.leaves() {
            for object in leaf.objects() {
                self.read_object(object, &leaf, &mut room)?;
            }
        }
        self.world.rooms.push(room);
        Ok(self.targets)
    }

    fn empty_room(&mut self) -> Result<Room, Fault> {
        let file = self.map.file();
        let grid = self.map.cells.grid;
        let mut props = Props::new(&self.map.tiled.properties);
        let title = match props.text("title") {
            Some(title) => title.to_owned(),
            None => default_title(file),
        };
        self.budget
            .spend(title.len() + grid.area() * size_of::<Flags>())?;
        let mut room = Room::new(room_name(file, self.root), title, grid, self.map.tile());
        room.dog_walk = props.number("dog_walk").unwrap_or(0);
        self.report("the map's properties", props.finish(Unknown::NearMisses))?;
        Ok(room)
    }

    fn read_object(&mut self, object: Object, leaf: &Leaf, room: &mut Room) -> Result<(), Fault> {
        let spot = spot_of(object, leaf, self.map);
        let place = spot.place.clone();
        let Some(class) = Class::of(object) else {
            return self.report(&place, doubt_about(object));
        };
        let tile = object.get_tile().and_then(|tile| tile.get_tile());
        let inherited = tile.as_ref().map(|tile| &tile.properties);
        let mut props = Props::new(&object.properties).inheriting(inherited);
        let name = object.name.as_str();
        self.budget.spend_on_object(props.texts().chain([name]))?;
        self.add_object(class, name, spot, &mut props, room);
        self.report(&place, props.finish(Unknown::All))
    }

    fn add_object(
        &mut self,
        class: Class,
        name: &str,
        spot: Spot,
        props: &mut Props,
        room: &mut Room,
    ) {
        let story = &mut self.world.story;
        match class {
            Class::Start => {
                let this_room = self.world.rooms.len();
                self.world.start.get_or_insert((this_room, spot));
                story.intro.extend(props.pages("say"));
            }
            Class::Dog => story.dog = Some(meaning::dogs_name(props, name)),
            Class::Door => room.doors.push(self.door(props, name, spot)),
            Class::Action | Class::Character => {
                let is_solid = matches!(class, Class::Character);
                room.add_action(meaning::action(props, name, spot), is_solid);
            }
            Class::Assignment => {
                let assignment = meaning::assignment(props, name, &story.assignments);
                story.assignments.push(assignment);
            }
            Class::Ending => story.endings.push(meaning::ending(props, name)),
            Class::Note => story.notes.push(meaning::note(props)),
        }
    }

    fn door(&mut self, props: &mut Props, name: &str, spot: Spot) -> Door {
        let target = props
            .text("to")
            .map(|to| self.map.file().with_file_name(to));
        let to = target.as_ref().map(|file| room_name(file, self.root));
        self.targets.extend(target);
        Door {
            name: name.to_owned(),
            spot,
            to: to.unwrap_or_default(),
            arrive: props.text("arrive").map(str::to_owned),
        }
    }

    fn report(&mut self, place: &str, slips: impl IntoIterator<Item = Slip>) -> Result<(), Fault> {
        for slip in slips {
            self.keep(Problem::at(self.map.file(), place, slip))?;
        }
        Ok(())
    }

    fn keep(&mut self, problem: Problem) -> Result<(), Fault> {
        self.budget.spend_on_message(&problem)?;
        self.slips.push(problem);
        Ok(())
    }
}

fn default_title(file: &Path) -> String {
    let stem = Path::new(file.file_stem().unwrap_or_default());
    tidy(stem).to_string_lossy().into_owned()
}

fn spot_of(object: Object, leaf: &Leaf, map: &Map) -> Spot {
    let area = cells_under(object, leaf, map);
    let Point { x, y } = area.top_left + map.cells.first;
    let place = format!("object {} {} at {x},{y}", object.id(), quote(&object.name));
    Spot { area, place }
}

fn cells_under(object: Object, leaf: &Leaf, map: &Map) -> Rectangle {
    let bounds = tile_object_bounds(object).unwrap_or_else(|| shape_bounds(object));
    let left = bounds.x + leaf.offset_x;
    let top = bounds.y + leaf.offset_y;
    let top_left = Point::new(pixel(left), pixel(top));
    let bottom_right = Point::new(pixel(left + bounds.width), pixel(top + bounds.height));
    // An object that is a little off the grid does not spill into the next cell.
    let tile = map.tile();
    let half_size = Point::new(pixel(bounds.width / 2.0), pixel(bounds.height / 2.0));
    let inset = half_size.component_min(tile / 4);
    let cell_at =
        |at: Point| Point::new(at.x.div_euclid(tile.x), at.y.div_euclid(tile.y)) - map.cells.first;
    Rectangle::with_corners(cell_at(top_left + inset), cell_at(bottom_right - inset))
}

fn shape_bounds(object: Object) -> Bounds {
    let point = Bounds {
        x: object.x,
        y: object.y,
        width: 0.0,
        height: 0.0,
    };
    match object.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => Bounds {
            width,
            height,
            ..point
        },
        _ => point,
    }
}
