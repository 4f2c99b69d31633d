//! Turns a map into a room, and adds its objects to the world.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use tiled::Object;

use super::budget::Budget;
use super::class::{Class, doubt_about, with_props};
use super::fault::Fault;
use super::load::{Loaded, Mention};
use super::map::{Leaf, MOST_TESTS, Map};
use super::props::{Props, Unknown, id_of};
use super::routes::Routes;
use super::slip::Slip;
use super::spots::{points_of, spot_of};
use super::terrain::{read_terrain, slips_in_tiles};
use super::{Problem, actions, meaning};
use crate::files::archive::tidy;
use crate::files::{has_extension, quote};
use crate::games::quest::rules::{
    Action, Condition, Door, Ending, Landmark, ObjectNumber, Room, Spot, TileMarks,
};
use crate::games::quest::sounds;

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
    map: &'a Map,
    root: &'a Path,
    loaded: &'a mut Loaded,
    budget: &'a mut Budget,
    room: Room,
    routes: Routes,
    /// How often each has been given out.
    keys: HashMap<String, u32>,
    /// The files that the room's doors name, so far.
    targets: Vec<PathBuf>,
}

impl<'a> Builder<'a> {
    pub fn new(
        map: &'a Map,
        root: &'a Path,
        loaded: &'a mut Loaded,
        budget: &'a mut Budget,
    ) -> Self {
        let file = map.file();
        let name = room_name(file, root);
        Self {
            map,
            root,
            loaded,
            budget,
            room: Room::new(name, default_title(file), map.cells.grid, map.tile()),
            routes: Routes::default(),
            keys: HashMap::new(),
            targets: Vec::new(),
        }
    }

    /// Returns the files that the room's doors name.
    pub fn add_room(mut self) -> Result<Vec<PathBuf>, Fault> {
        self.read_map_properties()?;
        self.room.terrain = read_terrain(self.map, self.budget)?;
        for problem in slips_in_tiles(self.map) {
            self.keep(problem)?;
        }
        let leaves = self.map.leaves();
        for leaf in &leaves {
            self.read_layer(leaf)?;
        }
        for leaf in &leaves {
            for (number, object) in leaf.objects_present() {
                self.read_object(object, number, leaf)?;
            }
        }
        self.loaded.world.rooms.push(self.room);
        Ok(self.targets)
    }

    fn read_map_properties(&mut self) -> Result<(), Fault> {
        let mut props = Props::new(&self.map.tiled.properties);
        if let Some(title) = props.text("title") {
            title.clone_into(&mut self.room.title);
        }
        if let Some(music) = props.text("music") {
            self.choose_music(music);
        }
        let cells = self.room.grid.area() * size_of::<Option<TileMarks>>();
        self.budget.spend(self.room.title.len() + cells)?;
        self.room.dog_walk = props.number("dog_walk").unwrap_or(0);
        self.report("the map's properties", props.finish(Unknown::NearMisses))
    }

    /// A map from another game may name a file here, which is no fault of the map's.
    fn choose_music(&mut self, text: &str) {
        match sounds::written(text) {
            Ok(_) => self.room.music = Some(text.to_owned()),
            Err(wanted) => {
                let note = format!("its `music` is ignored, as it is not {wanted}");
                self.loaded.notes.push(Problem::new(self.map.file(), note));
            }
        }
    }

    /// Its condition, and the places that its objects mark.
    fn read_layer(&mut self, leaf: &Leaf) -> Result<(), Fault> {
        self.mention(&format!("layer {}", quote(&leaf.layer.name)), &leaf.when)?;
        for (_, object) in leaf.objects_present() {
            let id = id_of(&object.name);
            if !id.is_empty() {
                let spot = spot_of(object, leaf, self.map);
                self.budget.spend_on_landmark(&id)?;
                self.routes
                    .add(&id, points_of(object, &spot, leaf, self.map));
                let cell = spot.foot();
                self.room.landmarks.push(Landmark { id, cell });
            }
        }
        Ok(())
    }

    fn read_object(
        &mut self,
        object: Object,
        number: ObjectNumber,
        leaf: &Leaf,
    ) -> Result<(), Fault> {
        let spot = spot_of(object, leaf, self.map);
        let place = spot.place.clone();
        with_props(object, |mut props| {
            let own_condition = props.condition("if");
            self.mention(&place, &own_condition)?;
            let Some(class) = Class::of(object) else {
                return self.report(&place, doubt_about(object));
            };
            let name = object.name.as_str();
            self.budget.spend_on_object(props.texts().chain([name]))?;
            let bare = Action {
                name: name.to_owned(),
                id: id_of(name),
                key: self.key_of(object, &spot),
                number,
                spot,
                when: leaf.when.and(&own_condition),
                ..Action::default()
            };
            self.add_object(class, bare, &mut props);
            self.report(&place, props.finish(Unknown::All))
        })
    }

    /// Tiled gives each object an id that survives edits. A map that was written by hand may lack or repeat them.
    fn key_of(&mut self, object: Object, spot: &Spot) -> String {
        let room = &self.room.name;
        let key = match object.id() {
            0 => format!("{room}#{}", spot.place),
            id => format!("{room}#{id}"),
        };
        let uses = self.keys.entry(key.clone()).or_default();
        *uses += 1;
        match *uses {
            1 => key,
            uses => format!("{key}/{uses}"),
        }
    }

    fn add_object(&mut self, class: Class, bare: Action, props: &mut Props) {
        let this_room = self.loaded.world.rooms.len();
        let story = &mut self.loaded.world.story;
        let name = bare.name.as_str();
        match class {
            Class::Start => self.add_start(bare.spot, props),
            Class::Dog => story.dog = Some(meaning::dogs_name(props, name)),
            Class::Door => self.add_door(bare, props),
            Class::Item => {
                let item = meaning::item(props, name);
                story.items.entry(bare.id.clone()).or_insert(item);
                if props.truth("given") != Some(true) {
                    self.add_action(class, bare, props);
                }
            }
            Class::Action | Class::Character | Class::Event | Class::Choice => {
                self.add_action(class, bare, props);
            }
            Class::Assignment => {
                let assignment = meaning::assignment(props, name, bare.when, &story.assignments);
                story.assignments.push(assignment);
            }
            Class::Ending => story.endings.push(Ending {
                room: this_room,
                place: bare.spot.place,
                ..meaning::ending(props, name, bare.when)
            }),
            Class::Note => story.notes.push(meaning::note(props, bare.when)),
            Class::Meter => story.meters.push(meaning::meter(props, name)),
            Class::Dice => drop(story.dice.insert(bare.id, meaning::dice(props, name))),
            Class::Hint => {
                story.hints.push(meaning::hint(props, bare.when));
                self.loaded.hint_places.push((this_room, bare.spot.place));
            }
        }
    }

    fn add_start(&mut self, spot: Spot, props: &mut Props) {
        let world = &mut self.loaded.world;
        world.start.get_or_insert((world.rooms.len(), spot));
        world.story.intro.extend(props.pages("say"));
        let days = props.number("days").filter(|&days| days > 0);
        world.story.days = world.story.days.or(days);
        self.loaded.keeps_sprite_sizes |= props.truth("own_size").unwrap_or(false);
    }

    fn add_action(&mut self, class: Class, bare: Action, props: &mut Props) {
        let action = actions::read(class, bare, props, &self.routes);
        self.room.actions.push(action);
    }

    fn add_door(&mut self, bare: Action, props: &mut Props) {
        let target = props
            .text("to")
            .map(|to| self.map.file().with_file_name(to));
        let to = target.as_ref().map(|file| room_name(file, self.root));
        self.targets.extend(target);
        self.room.doors.push(Door {
            to: to.unwrap_or_default(),
            arrive: props.text("arrive").map(str::to_owned),
            action: actions::read(Class::Door, bare, props, &self.routes),
        });
    }

    /// Keeps an `if` for `check`.
    fn mention(&mut self, place: &str, condition: &Condition) -> Result<(), Fault> {
        if condition.0.len() > MOST_TESTS {
            return Err(Fault::TooMany {
                most: MOST_TESTS,
                what: "tests in an `if`",
            });
        }
        if !condition.is_empty() {
            self.budget.spend_on_condition(condition)?;
            self.loaded.mentions.push(Mention {
                room: self.loaded.world.rooms.len(),
                place: place.to_owned(),
                condition: condition.clone(),
            });
        }
        Ok(())
    }

    fn report(&mut self, place: &str, slips: impl IntoIterator<Item = Slip>) -> Result<(), Fault> {
        for slip in slips {
            self.keep(Problem::at(self.map.file(), place, slip))?;
        }
        Ok(())
    }

    fn keep(&mut self, problem: Problem) -> Result<(), Fault> {
        self.budget.spend_on_message(&problem)?;
        self.loaded.slips.push(problem);
        Ok(())
    }
}

fn default_title(file: &Path) -> String {
    let stem = Path::new(file.file_stem().unwrap_or_default());
    tidy(stem).to_string_lossy().into_owned()
}
