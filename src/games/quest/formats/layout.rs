//! Works out a map's [`Scene`], and the pictures that it needs.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use tiled::{DrawOrder, LayerType, Object, RenderOrder};

use super::budget::Budget;
use super::cells::Run;
use super::fault::Fault;
use super::images::Images;
use super::map::{Flips, Leaf, Map, OPACITY};
use super::pieces::{Pieces, Recipe};
use super::scene::{ImageLayer, Layer, Placement, Scene, TileLayer, around};
use super::tiles::{Art, cell_bounds, tile_object_bounds};
use crate::gfx::{Color, Point, Rectangle, Size, palette};

/// Which kinds of layer to draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Layers {
    Tiles,
    All,
}

pub struct Layout<'a> {
    pub map: &'a Map,
    pub images: &'a Images,
    pub pieces: &'a mut Pieces,
    pub budget: &'a mut Budget,
}

impl Layout<'_> {
    pub fn scene(mut self, wanted: Layers) -> Result<Scene, Fault> {
        let map = self.map;
        let mut layers = Vec::new();
        for leaf in map.leaves().iter().filter(|leaf| leaf.is_visible) {
            self.budget.spend(size_of::<Layer>())?;
            match leaf.layer.layer_type() {
                LayerType::Tiles(_) => layers.push(self.tile_layer(leaf)?),
                _ if wanted == Layers::Tiles => {}
                LayerType::Objects(layer) => {
                    layers.push(self.object_layer(leaf, layer.draw_order)?)
                }
                LayerType::Image(layer) => layers.extend(self.image_layer(leaf, layer)?),
                LayerType::Group(_) => {}
            }
        }
        let cells = Point::new(map.cells.grid.width(), map.cells.grid.height());
        let size = cells.component_mul(map.tile());
        Ok(Scene {
            size: Size::new(size.x as u32, size.y as u32),
            background: background(map),
            sprites: Vec::new(),
            layers,
        })
    }

    fn tile_layer(&mut self, leaf: &Leaf) -> Result<Layer, Fault> {
        let map = self.map;
        self.budget.spend(size_of_val(map.runs(leaf)))?;
        let mut runs = Vec::with_capacity(map.runs(leaf).len());
        let mut tiles = Vec::new();
        let mut indices = HashMap::new();
        for run in map.runs(leaf) {
            if let Entry::Vacant(entry) = indices.entry(run.tile) {
                let placement = self.tile(leaf, run.tile)?;
                entry.insert(placement.map(|_| tiles.len() as u32));
                tiles.extend(placement);
            }
            runs.extend(indices[&run.tile].map(|tile| Run { tile, ..*run }));
        }
        let areas = tiles.iter().map(|tile| tile.area);
        let reach = areas.reduce(around).unwrap_or_default();
        let order = map.tiled.render_order;
        Ok(Layer::Tiles(TileLayer {
            grid: map.cells.grid,
            cell: map.tile(),
            runs,
            reach,
            tiles,
            is_leftward: matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp),
            is_upward: matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp),
        }))
    }

    fn tile(&mut self, leaf: &Leaf, global_id: u32) -> Result<Option<Placement>, Fault> {
        let Some(tile) = self.map.tile_with(global_id) else {
            return Ok(None);
        };
        let Some(art) = Art::shown_by(tile.tileset, tile.id) else {
            return Ok(None);
        };
        let Some(bounds) = cell_bounds(tile, self.map.tile()) else {
            return Ok(None);
        };
        let area = moved(bounds.in_whole_pixels(), leaf.shift());
        self.place(&art, area, tile.flips, leaf.tint)
    }

    fn object_layer(&mut self, leaf: &Leaf, order: DrawOrder) -> Result<Layer, Fault> {
        let mut objects: Vec<Object> = leaf.objects().filter(|object| object.visible).collect();
        if order == DrawOrder::TopDown {
            objects.sort_by(|one, other| one.y.total_cmp(&other.y));
        }
        let mut placements = Vec::new();
        for object in objects {
            placements.extend(self.object(leaf, object)?);
        }
        Ok(Layer::Objects(placements))
    }

    fn object(&mut self, leaf: &Leaf, object: Object) -> Result<Option<Placement>, Fault> {
        let Some((tile, bounds)) = object.get_tile().zip(tile_object_bounds(object)) else {
            return Ok(None);
        };
        let Some(art) = Art::shown_by(tile.get_tileset(), tile.id()) else {
            return Ok(None);
        };
        let flips = Flips {
            transposed: false,
            mirrored: tile.flip_h,
            upended: tile.flip_v,
        };
        let mut tint = leaf.tint;
        tint[OPACITY] *= object.opacity;
        let area = moved(bounds.in_whole_pixels(), self.origin(leaf));
        self.place(&art, area, flips, tint)
    }

    fn image_layer(
        &mut self,
        leaf: &Leaf,
        layer: tiled::ImageLayer,
    ) -> Result<Option<Layer>, Fault> {
        let Some(art) = layer.image.as_ref().map(Art::whole) else {
            return Ok(None);
        };
        let area = moved(art.area, self.origin(leaf));
        let placement = self.place(&art, area, Flips::default(), leaf.tint)?;
        let image = placement.map(|placement| ImageLayer {
            placement,
            repeats_across: layer.repeat_x,
            repeats_down: layer.repeat_y,
        });
        Ok(image.map(Layer::Image))
    }

    /// Where in the scene a layer's pixel 0,0 is.
    fn origin(&self, leaf: &Leaf) -> Point {
        leaf.shift() - self.map.cells.first.component_mul(self.map.tile())
    }

    fn place(
        &mut self,
        art: &Art,
        area: Rectangle,
        flips: Flips,
        tint: [f32; 4],
    ) -> Result<Option<Placement>, Fault> {
        let Some(sheet) = self.images.get(&art.file).filter(|_| !area.is_zero_sized()) else {
            return Ok(None);
        };
        let tint = tint.map(|part| (part * 255.0).round() as u8);
        let recipe = Recipe {
            sheet: sheet.index,
            area: art.area,
            key: art.key,
            flips,
            tint,
            size: area.size,
        };
        // A list that grows may have as much room again.
        self.budget.spend(2 * size_of::<Placement>())?;
        Ok(Some(Placement {
            picture: self.pieces.want(recipe, self.budget)?,
            area,
        }))
    }
}

fn background(map: &Map) -> Option<Color> {
    let color = map.tiled.background_color.filter(|color| color.alpha > 0)?;
    let rgb = u32::from_be_bytes([0, color.red, color.green, color.blue]);
    Some(palette::rgb(rgb))
}

fn moved(area: Rectangle, by: Point) -> Rectangle {
    Rectangle::new(area.top_left + by, area.size)
}
