//! A map that has been read, and its layers with their groups taken apart.

use std::path::Path;

use tiled::{LayerType, Object, Tileset};

use super::cells::{Cells, Run};
use super::props::Props;
use crate::games::quest::rules::{Condition, ObjectNumber};
use crate::gfx::Point;

const MIRRORED: u32 = 1 << 31;
const UPENDED: u32 = 1 << 30;
const TRANSPOSED: u32 = 1 << 29;
/// The top four bits of a global id are flips. The last of them is only for hexagons.
const ID_BITS: u32 = (1 << 28) - 1;
/// Where the opacity is in a tint.
pub const OPACITY: usize = 3;
/// In one `if`, with those of the groups round it.
pub const MOST_TESTS: usize = 32;
/// In pixels.
const FARTHEST: f32 = 1e8;

pub struct Map {
    /// Its tile layers are empty.
    pub tiled: tiled::Map,
    pub cells: Cells,
}

/// A layer that is no group, with what it inherits from those that it is in.
pub struct Leaf<'map> {
    pub layer: tiled::Layer<'map>,
    /// Its place among the map's leaves.
    pub number: usize,
    /// It is there only while this holds.
    pub when: Condition,
    pub offset_x: f32,
    pub offset_y: f32,
    pub is_visible: bool,
    /// Red, green, blue and opacity.
    pub tint: [f32; 4],
    pub has_parallax: bool,
    pub has_blend_mode: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flips {
    /// Rows become columns. This comes before the other two.
    pub transposed: bool,
    pub mirrored: bool,
    pub upended: bool,
}

/// What a cell holds.
#[derive(Clone, Copy)]
pub struct Tile<'map> {
    pub tileset: &'map Tileset,
    pub id: u32,
    pub flips: Flips,
}

impl Map {
    pub fn file(&self) -> &Path {
        &self.tiled.source
    }

    /// A cell's width and height in pixels.
    pub fn tile(&self) -> Point {
        Point::new(self.tiled.tile_width as i32, self.tiled.tile_height as i32)
    }

    /// From the bottom up.
    pub fn leaves(&self) -> Vec<Leaf<'_>> {
        let mut leaves = Vec::new();
        for layer in self.tiled.layers() {
            Leaf::of(layer).add_to(&mut leaves);
        }
        leaves
    }

    /// A layer of another kind has none.
    pub fn runs(&self, leaf: &Leaf) -> &[Run] {
        if leaf.layer.as_tile_layer().is_none() {
            return &[];
        }
        let runs = self.cells.layers.get(leaf.layer.id() as usize);
        runs.map_or(&[], Vec::as_slice)
    }

    pub fn tile_with(&self, global_id: u32) -> Option<Tile<'_>> {
        let number = global_id & ID_BITS;
        let first_ids = &self.cells.first_ids;
        let index = first_ids.iter().rposition(|&first| first <= number)?;
        let flips = Flips {
            transposed: global_id & TRANSPOSED != 0,
            mirrored: global_id & MIRRORED != 0,
            upended: global_id & UPENDED != 0,
        };
        Some(Tile {
            tileset: self.tiled.tilesets().get(index)?,
            id: number - first_ids[index],
            flips,
        })
    }
}

impl<'map> Leaf<'map> {
    fn of(layer: tiled::Layer<'map>) -> Self {
        let color = layer.tint_color.map_or([255; 4], |color| {
            [color.red, color.green, color.blue, color.alpha]
        });
        let mut tint = color.map(|channel| f32::from(channel) / 255.0);
        tint[OPACITY] *= layer.opacity;
        Self {
            layer,
            number: 0,
            when: Props::new(&layer.properties).condition("if"),
            offset_x: layer.offset_x,
            offset_y: layer.offset_y,
            is_visible: layer.visible,
            tint,
            has_parallax: layer.parallax_x != 1.0 || layer.parallax_y != 1.0,
            has_blend_mode: layer.blend_mode != "normal",
        }
    }

    fn inside(self, group: &Self) -> Self {
        // One test too many is enough to have the map refused.
        let tests = group.when.0.iter().chain(&self.when.0).take(MOST_TESTS + 1);
        Self {
            layer: self.layer,
            number: 0,
            when: Condition(tests.cloned().collect()),
            offset_x: self.offset_x + group.offset_x,
            offset_y: self.offset_y + group.offset_y,
            is_visible: self.is_visible && group.is_visible,
            tint: std::array::from_fn(|channel| self.tint[channel] * group.tint[channel]),
            has_parallax: self.has_parallax || group.has_parallax,
            has_blend_mode: self.has_blend_mode || group.has_blend_mode,
        }
    }

    fn add_to(self, leaves: &mut Vec<Self>) {
        let LayerType::Group(group) = self.layer.layer_type() else {
            let number = leaves.len();
            return leaves.push(Self { number, ..self });
        };
        for child in group.layers() {
            Self::of(child).inside(&self).add_to(leaves);
        }
    }

    /// Its offset in whole pixels.
    pub fn shift(&self) -> Point {
        Point::new(pixel(self.offset_x), pixel(self.offset_y))
    }

    /// A layer of another kind has none.
    pub fn objects(&self) -> impl Iterator<Item = Object<'map>> + use<'map> {
        let layer = self.layer.as_object_layer();
        layer.into_iter().flat_map(|layer| layer.objects())
    }

    /// Those that are not hidden in Tiled.
    pub fn objects_present(
        &self,
    ) -> impl Iterator<Item = (ObjectNumber, Object<'map>)> + use<'map> {
        let layer = self.number;
        let present = self
            .objects()
            .enumerate()
            .filter(|(_, object)| object.visible);
        present.map(move |(index, object)| ((layer, index), object))
    }
}

/// The nearest pixel to a coordinate from a file, kept far from overflow.
pub fn pixel(coordinate: f32) -> i32 {
    (coordinate.clamp(-FARTHEST, FARTHEST) + 0.5).floor() as i32
}
