//! What a map means: its flags, and its doors, actions and story.

use std::path::{Path, PathBuf};

use tiled::{Map, ObjectShape};

use super::Problem;
use super::props::{Props, plain, slip_for};
use super::scene::{extent, leaves, pixel};
use crate::files::quote;
use crate::files::{archive::tidy, has_extension};
use crate::games::quest::rules::*;
use crate::gfx::{Point, Rectangle};
use crate::grid::Cell;

const CLASSES: [&str; 8] = ["start", "dog", "door", "action", "character", "assignment", "ending", "note"];

/// A room's name: its path from the world's root, with no extension.
pub fn room_name(file: &Path, root: &Path) -> String {
    let path = tidy(file);
    let is_map = has_extension(&path, &["tmx", "tmj", "json"]);
    let path = path.strip_prefix(tidy(root)).unwrap_or(&path);
    if is_map { path.with_extension("") } else { path.to_owned() }
        .to_string_lossy()
        .replace('\\', "/")
        .to_lowercase()
}

/// Adds a map to the world. Returns the files that its doors name.
pub fn add_room(
    map: &Map,
    file: &Path,
    root: &Path,
    world: &mut World,
    slips: &mut Vec<Problem>,
) -> Result<Vec<PathBuf>, String> {
    let leaves = leaves(map);
    let ((first, grid), tile) =
        (extent(map, &leaves)?, Point::new(map.tile_width as i32, map.tile_height as i32));
    let mut props = Props::new(&map.properties);
    let name = room_name(file, root);
    let title = props
        .text("title")
        .map_or_else(|| file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), str::to_owned);
    let mut room = Room::new(name, title, grid, tile);
    room.dog_walk = props.number("dog_walk").unwrap_or(0);
    slips.extend(
        props
            .finish(false)
            .into_iter()
            .map(|fault| Problem::new(file, format!("the map's properties: {fault}"))),
    );

    read_flags(map, first, &mut room, slips)?;
    let mut targets = Vec::new();
    for (leaf, object) in leaves.iter().flat_map(|leaf| {
        leaf.layer
            .as_object_layer()
            .into_iter()
            .flat_map(|layer| layer.objects())
            .map(move |object| (leaf, object))
    }) {
        let (width, height) = match object.shape {
            ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => (width, height),
            _ => (0.0, 0.0),
        };
        // A tile object is placed by its bottom. One that is a little off the grid does not spill into the next cell.
        let (x, y) = (
            object.x + leaf.offset.0,
            object.y + leaf.offset.1 - if object.get_tile().is_some() { height } else { 0.0 },
        );
        let inset = Point::new(pixel(width / 2.0), pixel(height / 2.0)).component_min(tile / 4);
        let cell =
            |at: Point| Point::new(at.x.div_euclid(tile.x) - first.x, at.y.div_euclid(tile.y) - first.y);
        let area = Rectangle::with_corners(
            cell(Point::new(pixel(x), pixel(y)) + inset),
            cell(Point::new(pixel(x + width), pixel(y + height)) - inset),
        );

        let inherited = object
            .get_tile()
            .and_then(|tile| tile.get_tile())
            .map(|tile| tile.user_type.clone())
            .unwrap_or_default();
        let class = [&object.user_type, &inherited]
            .into_iter()
            .map(|class| plain(class))
            .find(|class| !class.is_empty())
            .unwrap_or(plain(&object.name));
        let class = if plain(&object.name) == "player_start" { "start".to_owned() } else { class };
        let place = format!(
            "object {} {} at {},{}",
            object.id(),
            quote(&object.name),
            area.top_left.x + first.x,
            area.top_left.y + first.y
        );
        let (mut props, spot) = (Props::new(&object.properties), Spot { area, place: place.clone() });
        let name = object.name.clone();
        match class.as_str() {
            "start" => {
                world.start = world
                    .start
                    .take()
                    .or(Some((world.rooms.len(), spot)))
                    .inspect(|_| world.story.intro.extend(props.pages("say")))
            }
            "dog" => world.story.dog = Some(if name.is_empty() { "The dog".into() } else { name }),
            "door" => {
                let target = props.text("to").map(|to| file.with_file_name(to));
                room.doors.push(Door {
                    name,
                    spot,
                    to: target.as_ref().map(|to| room_name(to, root)).unwrap_or_default(),
                    arrive: props.text("arrive").map(str::to_owned),
                });
                targets.extend(target);
            }
            "action" | "character" => room.add_action(action(&mut props, name, spot), class == "character"),
            "assignment" => world.story.assignments.push(assignment(&mut props, name, &world.story)),
            "ending" => world.story.endings.push(Ending {
                name,
                homework: props.number("homework").unwrap_or(0),
                dog: props.number("dog").unwrap_or(0),
                needs: props.words("needs"),
                say: props.pages("say").join(" "),
            }),
            "note" => world.story.notes.push((props.number("day").unwrap_or(1), props.pages("say"))),
            _ => {
                let slip = slip_for(&class, &CLASSES).map(|known| {
                    format!("{place}: the class {} is unknown. Is it `{known}`?", quote(&class))
                });
                let is_ours = class == plain(&name)
                    && ["say", "to", "minutes", "do"].into_iter().any(|known| props.text(known).is_some());
                let slip = slip.or(is_ours
                    .then(|| format!("{place}: it has no class. Give it one of: {}", CLASSES.join(", "))));
                slips.extend(slip.map(|detail| Problem::new(file, detail)));
                continue;
            }
        }
        slips.extend(
            props.finish(true).into_iter().map(|fault| Problem::new(file, format!("{place}: {fault}"))),
        );
    }
    world.rooms.push(room);
    Ok(targets)
}

fn assignment(props: &mut Props, name: String, story: &Story) -> Assignment {
    let (day, parts) = (props.number("day").unwrap_or(1), props.number("parts").unwrap_or(1));
    let due = props.number("due").unwrap_or(day);
    let faults = [
        (day < 1 || parts < 1, "`day` and `parts` must be at least 1"),
        (due < day, "it is due before it is set"),
        (
            story.assignments.iter().any(|other| other.name == name),
            "another assignment has this name, and the save cannot tell them apart",
        ),
    ];
    props.faults.extend(faults.into_iter().filter(|&(is_so, _)| is_so).map(|(_, fault)| fault.to_owned()));
    let puzzle =
        props.choice("puzzle", &[("trace", Kind::Trace), ("bits", Kind::Bits)]).unwrap_or(Kind::Trace);
    Assignment { name, day: day.max(1), due: due.max(day).max(1), parts: parts.max(1), puzzle }
}

fn action(props: &mut Props, name: String, spot: Spot) -> Action {
    let special = [
        ("sleep", Special::Sleep),
        ("homework", Special::Homework),
        ("fetch", Special::Fetch),
        ("end", Special::End),
    ];
    Action {
        label: props
            .text("label")
            .map_or(if name.is_empty() { "Look".into() } else { name.clone() }, str::to_owned),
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

/// For each flag, the topmost tile that has the property decides. Hidden layers count.
fn read_flags(map: &Map, first: Cell, room: &mut Room, slips: &mut Vec<Problem>) -> Result<(), String> {
    let mut flags = std::collections::HashMap::new();
    for (index, tileset) in map.tilesets().iter().enumerate() {
        let mut tiles: Vec<_> = tileset.tiles().filter(|(_, tile)| !tile.properties.is_empty()).collect();
        tiles.sort_by_key(|&(id, _)| id);
        for (id, tile) in tiles {
            let mut props = Props::new(&tile.properties);
            flags.insert((index, id), (props.truth("walk"), props.truth("action")));
            slips.extend(
                props
                    .finish(false)
                    .into_iter()
                    .map(|fault| Problem::new(&tidy(&tileset.source), format!("tile {id}: {fault}"))),
            );
        }
    }
    let (mut walk, mut has_tile) = (vec![None; room.grid.area()], vec![false; room.grid.area()]);
    for layer in leaves(map).iter().filter_map(|leaf| leaf.layer.as_tile_layer()) {
        for (index, cell) in room.grid.cells().enumerate() {
            let Some(tile) = layer.get_tile(cell.x + first.x, cell.y + first.y) else { continue };
            let (walks, acts) = flags.get(&(tile.tileset_index(), tile.id())).copied().unwrap_or_default();
            (has_tile[index], walk[index]) = (true, walks.or(walk[index]));
            room.flags[index].action = acts.unwrap_or(room.flags[index].action);
        }
    }
    // A map that marks no floor is walkable wherever it has a tile that is not marked as a wall.
    let marks_floors = walk.contains(&Some(true));
    for ((flags, walk), has_tile) in room.flags.iter_mut().zip(walk).zip(&has_tile) {
        flags.walk = walk.unwrap_or(*has_tile && !marks_floors);
    }
    if has_tile.contains(&true) {
        Ok(())
    } else {
        Err("this map has no tiles, so there is nowhere to stand. Paint a tile layer".into())
    }
}
