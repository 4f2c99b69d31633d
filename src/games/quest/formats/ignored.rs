//! What Tiled can show or say, and Quest ignores. None of it stops a world from being played.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tiled::{Object, ObjectShape, Tileset};

use super::Problem;
use super::cells::Run;
use super::class::{Class, missing_mark, with_props};
use super::map::{Leaf, Map, Tile};
use super::project::has_defaults_of_its_own;
use super::props::Props;
use super::source::Source;
use super::tiles::{Art, is_overstretched};
use crate::files::archive::tidy;
use crate::files::{has_extension, quote};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error, Debug)]
enum Ignored {
    #[error("parallax is ignored, so it scrolls with the map")]
    Parallax,
    #[error("its blend mode is ignored, so it is laid over the others as usual")]
    BlendMode,
    #[error("`walk` and `action` are ignored on a layer. Give them to its tiles")]
    LayerFlags,
    #[error("it holds a tile that no tileset has, which is not drawn")]
    UnknownTile,
    #[error("its rotation is ignored")]
    Rotation,
    #[error("its text is not drawn. Give an action a `say` instead")]
    Text,
    #[error("its outline is ignored, so it covers only the cell of its first point")]
    Outline,
    #[error("it is too large to stretch its tile over, so the tile keeps its size")]
    Stretch,
    #[error("a tile object's `walk` is ignored. Make it a `character` to block the way")]
    ObjectWalk,
    #[error("it is only decoration. To be what its class says it needs `{0}`")]
    Unmarked(&'static str),
    #[error("its collision shapes are ignored. Give it `walk` = false to make it a wall")]
    Collision,
    #[error(
        "the default values of its classes are ignored. Set each property on the object or its tile"
    )]
    ClassDefaults,
}

/// What one file has that is ignored, by kind.
#[derive(Default)]
struct Findings(BTreeMap<Ignored, Places>);

struct Places {
    first: String,
    others: usize,
}

impl Findings {
    /// Adds each kind whose check is true.
    fn add(&mut self, checks: &[(bool, Ignored)], place: impl Fn() -> String) {
        for &(_, kind) in checks.iter().filter(|(is_so, _)| *is_so) {
            match self.0.get_mut(&kind) {
                Some(places) => places.others += 1,
                None => {
                    let first = place();
                    self.0.insert(kind, Places { first, others: 0 });
                }
            }
        }
    }

    fn notes(self, file: &Path) -> impl Iterator<Item = Problem> {
        let note = move |(kind, Places { first, others })| match others {
            0 => Problem::at(file, first, kind),
            _ => Problem::at(file, format_args!("{first}, and {others} more"), kind),
        };
        self.0.into_iter().map(note)
    }
}

pub fn in_map(map: &Map) -> Vec<Problem> {
    let mut findings = Findings::default();
    for leaf in map.leaves() {
        let place = || format!("layer {}", quote(&leaf.layer.name));
        findings.add(&in_layer(map, &leaf), place);
        for object in leaf.objects() {
            let place = || format!("object {} {}", object.id(), quote(&object.name));
            findings.add(&in_object(&leaf, object), place);
            if let Some(mark) = missing_mark(object) {
                findings.add(&[(true, Ignored::Unmarked(mark))], place);
            }
        }
    }
    let mut notes: Vec<Problem> = findings.notes(map.file()).collect();
    for tileset in map.tiled.tilesets() {
        notes.extend(in_tileset(tileset).notes(&tidy(&tileset.source)));
    }
    notes
}

pub fn in_projects(source: &mut Source) -> Vec<Problem> {
    let mut projects = source.listing();
    projects.retain(|file| {
        has_extension(file, &["tiled-project"]) && has_defaults_of_its_own(file, source)
    });
    let note = |file: &PathBuf| Problem::new(file, Ignored::ClassDefaults);
    projects.iter().map(note).collect()
}

fn in_layer(map: &Map, leaf: &Leaf) -> [(bool, Ignored); 4] {
    let mut props = Props::new(&leaf.layer.properties);
    let has_flags = props.text("walk").or(props.text("action")).is_some();
    let has_art = |tile: Tile| Art::exists(tile.tileset, tile.id);
    let is_known = |run: &Run| map.tile_with(run.tile).is_some_and(has_art);
    [
        (leaf.is_visible && leaf.has_parallax, Ignored::Parallax),
        (leaf.is_visible && leaf.has_blend_mode, Ignored::BlendMode),
        (has_flags, Ignored::LayerFlags),
        (!map.runs(leaf).iter().all(is_known), Ignored::UnknownTile),
    ]
}

fn in_object(leaf: &Leaf, object: Object) -> [(bool, Ignored); 6] {
    let tile = object.get_tile();
    let is_visible = leaf.is_visible && object.visible;
    let is_drawn = is_visible && tile.is_some();
    let is_ours = Class::of(object).is_some();
    let is_turned = object.rotation % 360.0 != 0.0;
    let is_text = matches!(object.shape, ObjectShape::Text { .. });
    let has_outline = matches!(
        object.shape,
        ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. }
    );
    let lacks_art = tile.is_some_and(|tile| !Art::exists(tile.get_tileset(), tile.id()));
    [
        (is_turned && (is_drawn || is_ours), Ignored::Rotation),
        (is_visible && is_text, Ignored::Text),
        (is_ours && has_outline, Ignored::Outline),
        (is_drawn && is_overstretched(object), Ignored::Stretch),
        (lacks_art, Ignored::UnknownTile),
        (
            !is_ours && is_tile_marked_as_wall(object),
            Ignored::ObjectWalk,
        ),
    ]
}

fn is_tile_marked_as_wall(object: Object) -> bool {
    let is_wall = |mut props: Props| props.truth("walk") == Some(false);
    object.get_tile().is_some() && with_props(object, is_wall)
}

fn in_tileset(tileset: &Tileset) -> Findings {
    let mut tiles: Vec<_> = tileset.tiles().collect();
    tiles.sort_by_key(|&(id, _)| id);
    let mut findings = Findings::default();
    for (id, tile) in tiles {
        let checks = [(tile.collision.is_some(), Ignored::Collision)];
        findings.add(&checks, || format!("tile {id} of {}", quote(&tileset.name)));
    }
    findings
}
