//! What Tiled can show or say, and Quest ignores. None of it stops a world from being played.

use std::collections::BTreeMap;

use tiled::{Object, ObjectShape, Tileset};

use super::Problem;
use super::map::{Leaf, Map};
use super::objects::is_ours;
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
    #[error("its animation does not run, and shows its first frame")]
    Animation,
    #[error("its collision shapes are ignored. Give it `walk` = false to make it a wall")]
    Collision,
    #[error(
        "the default values of its classes are ignored. Set each property on the object or its tile"
    )]
    ClassDefaults,
}

/// For each kind of thing, the first place in a file that has it, and how many places do.
#[derive(Default)]
struct Findings(BTreeMap<Ignored, (String, usize)>);

impl Findings {
    fn add(&mut self, checks: &[(bool, Ignored)], place: impl Fn() -> String) {
        for &(_, kind) in checks.iter().filter(|(is_so, _)| *is_so) {
            self.0.entry(kind).or_insert_with(|| (place(), 0)).1 += 1;
        }
    }

    fn notes(self, file: &std::path::Path) -> impl Iterator<Item = Problem> {
        self.0
            .into_iter()
            .map(move |(kind, (place, count))| match count {
                1 => Problem::new(file, format!("{place}: {kind}")),
                _ => Problem::new(file, format!("{place}, and {} more: {kind}", count - 1)),
            })
    }
}

pub fn in_map(map: &Map) -> Vec<Problem> {
    let mut findings = Findings::default();
    for leaf in map.leaves() {
        findings.add(&in_layer(map, &leaf), || {
            format!("layer {}", quote(&leaf.layer.name))
        });
        for object in leaf.objects() {
            findings.add(&in_object(&leaf, object), || {
                format!("object {} {}", object.id(), quote(&object.name))
            });
        }
    }
    let mut notes: Vec<Problem> = findings.notes(map.file()).collect();
    for tileset in map.tiled.tilesets() {
        notes.extend(in_tileset(tileset).notes(&tidy(&tileset.source)));
    }
    notes
}

/// Tiled keeps the members of custom classes in the project's file, and leaves them out of the maps.
pub fn in_projects(source: &mut Source) -> Vec<Problem> {
    let mut projects = source.listing();
    projects.retain(|file| {
        has_extension(file, &["tiled-project"]) && source.mentions(file, "\"members\"")
    });
    projects
        .iter()
        .map(|file| Problem::new(file, Ignored::ClassDefaults))
        .collect()
}

fn in_layer(map: &Map, leaf: &Leaf) -> [(bool, Ignored); 4] {
    let mut props = Props::new(&leaf.layer.properties);
    let has_art = |id: u32| {
        map.tile_with(id)
            .is_some_and(|tile| Art::exists(tile.tileset, tile.id))
    };
    [
        (leaf.is_visible && leaf.has_parallax, Ignored::Parallax),
        (leaf.is_visible && leaf.has_blend_mode, Ignored::BlendMode),
        (
            props.text("walk").or(props.text("action")).is_some(),
            Ignored::LayerFlags,
        ),
        (
            !map.runs(leaf).iter().all(|run| has_art(run.tile)),
            Ignored::UnknownTile,
        ),
    ]
}

fn in_object(leaf: &Leaf, object: Object) -> [(bool, Ignored); 6] {
    let is_visible = leaf.is_visible && object.visible;
    let is_ours = is_ours(object);
    let tile = object.get_tile();
    let is_drawn = is_visible && tile.is_some();
    let has_outline = matches!(
        object.shape,
        ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. }
    );
    let data = tile.and_then(|tile| tile.get_tile());
    let mut props =
        Props::new(&object.properties).inheriting(data.as_ref().map(|data| &data.properties));
    [
        (
            object.rotation % 360.0 != 0.0 && (is_drawn || is_ours),
            Ignored::Rotation,
        ),
        (
            is_visible && matches!(object.shape, ObjectShape::Text { .. }),
            Ignored::Text,
        ),
        (is_ours && has_outline, Ignored::Outline),
        (is_drawn && is_overstretched(object), Ignored::Stretch),
        (
            tile.is_some_and(|tile| !Art::exists(tile.get_tileset(), tile.id())),
            Ignored::UnknownTile,
        ),
        (
            tile.is_some() && !is_ours && props.truth("walk") == Some(false),
            Ignored::ObjectWalk,
        ),
    ]
}

fn in_tileset(tileset: &Tileset) -> Findings {
    let mut tiles: Vec<_> = tileset.tiles().collect();
    tiles.sort_by_key(|&(id, _)| id);
    let mut findings = Findings::default();
    for (id, tile) in tiles {
        let checks = [
            (
                tile.animation
                    .as_ref()
                    .is_some_and(|frames| frames.len() > 1),
                Ignored::Animation,
            ),
            (tile.collision.is_some(), Ignored::Collision),
        ];
        findings.add(&checks, || format!("tile {id} of {}", quote(&tileset.name)));
    }
    findings
}
