//! Works out a map's [`Scene`], and the pictures that it needs.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use tiled::{DrawOrder, LayerType, Object, RenderOrder, Tileset};

use super::budget::Budget;
use super::cells::Run;
use super::class::{Class, is_off_stage, with_props};
use super::fault::Fault;
use super::images::Images;
use super::map::{Flips, Leaf, Map, OPACITY};
use super::pieces::{Pieces, Recipe};
use super::props::id_of;
use super::scene::{Animation, ImageLayer, Layer, Placement, Scene, Thing, TileLayer, around};
use super::tiles::{Art, cell_bounds, tile_object_bounds};
use crate::gfx::{Color, Point, Rectangle, Size, TILE, palette, rect};

/// Which kinds of layer to draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Layers {
    Tiles,
    All,
}

pub struct Layout<'a> {
    map: &'a Map,
    images: &'a Images,
    pieces: &'a mut Pieces,
    budget: &'a mut Budget,
    /// Each with the index that it will have.
    animations: HashMap<Animation, usize>,
}

impl<'a> Layout<'a> {
    pub fn new(
        map: &'a Map,
        images: &'a Images,
        pieces: &'a mut Pieces,
        budget: &'a mut Budget,
    ) -> Self {
        Self {
            map,
            images,
            pieces,
            budget,
            animations: HashMap::new(),
        }
    }

    pub fn scene(mut self, wanted: Layers) -> Result<Scene, Fault> {
        let map = self.map;
        let leaves = map.leaves();
        let mut layers = Vec::new();
        for leaf in leaves.iter().filter(|leaf| leaf.is_visible) {
            self.budget.spend(size_of::<Layer>())?;
            let layer = match leaf.layer.layer_type() {
                LayerType::Tiles(_) => Some(self.tile_layer(leaf)?),
                _ if wanted == Layers::Tiles => None,
                LayerType::Objects(layer) => Some(self.object_layer(leaf, layer.draw_order)?),
                LayerType::Image(layer) => self.image_layer(leaf, layer)?,
                LayerType::Group(_) => None,
            };
            layers.extend(layer.map(|layer| (leaf.when.clone(), layer)));
        }
        let icons = self.icons(&leaves)?;
        let mut animations = Vec::from_iter(self.animations);
        animations.sort_by_key(|&(_, index)| index);
        let cells = Point::new(map.cells.grid.width(), map.cells.grid.height());
        let size = cells.component_mul(map.tile());
        Ok(Scene {
            size: Size::new(size.x as u32, size.y as u32),
            background: background(map),
            sprites: Vec::new(),
            icons,
            layers,
            animations: animations
                .into_iter()
                .map(|(animation, _)| animation)
                .collect(),
        })
    }

    fn icons(&mut self, leaves: &[Leaf]) -> Result<BTreeMap<String, usize>, Fault> {
        let mut icons = BTreeMap::new();
        for (_, object) in leaves.iter().flat_map(Leaf::objects_present) {
            if let Some(tile) = object.get_tile()
                && matches!(Class::of(object), Some(Class::Item | Class::Meter))
                && let Some(art) = Art::shown_by(tile.get_tileset(), tile.id())
                && let Some(icon) =
                    self.place(&art, rect(0, 0, TILE, TILE), Flips::default(), [1.0; 4])?
            {
                icons.entry(id_of(&object.name)).or_insert(icon.picture);
            }
        }
        Ok(icons)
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
        let Some(bounds) = cell_bounds(tile, self.map.tile()) else {
            return Ok(None);
        };
        let area = moved(bounds.in_whole_pixels(), leaf.shift());
        self.place_tile((tile.tileset, tile.id), area, tile.flips, leaf.tint)
    }

    fn object_layer(&mut self, leaf: &Leaf, order: DrawOrder) -> Result<Layer, Fault> {
        let mut objects: Vec<_> = leaf.objects_present().collect();
        objects.retain(|&(_, object)| !is_off_stage(object));
        if order == DrawOrder::TopDown {
            objects.sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
        }
        let mut things = Vec::new();
        for (number, object) in objects {
            if let Some(placement) = self.object(leaf, object)? {
                let when = with_props(object, |mut props| props.condition("if"));
                self.budget.spend_on_condition(&when)?;
                things.push(Thing {
                    number,
                    when,
                    placement,
                });
            }
        }
        Ok(Layer::Objects(things))
    }

    fn object(&mut self, leaf: &Leaf, object: Object) -> Result<Option<Placement>, Fault> {
        let Some((tile, bounds)) = object.get_tile().zip(tile_object_bounds(object)) else {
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
        self.place_tile((tile.get_tileset(), tile.id()), area, flips, tint)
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

    fn place_tile(
        &mut self,
        (tileset, id): (&Tileset, u32),
        area: Rectangle,
        flips: Flips,
        tint: [f32; 4],
    ) -> Result<Option<Placement>, Fault> {
        let Some(art) = Art::shown_by(tileset, id) else {
            return Ok(None);
        };
        let mut frames = Vec::new();
        let mut end: u32 = 0;
        for (art, milliseconds) in Art::frames(tileset, id) {
            end = end.saturating_add(milliseconds);
            let placement = self.place(&art, area, flips, tint)?;
            frames.extend(placement.map(|placement| (placement.picture, end)));
        }
        let animation = (frames.len() > 1).then(|| {
            let next = self.animations.len();
            *self.animations.entry(Animation(frames)).or_insert(next)
        });
        let placement = self.place(&art, area, flips, tint)?;
        Ok(placement.map(|placement| Placement {
            animation,
            ..placement
        }))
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
        self.budget.spend(2 * size_of::<Thing>())?;
        Ok(Some(Placement {
            picture: self.pieces.want(recipe, self.budget)?,
            animation: None,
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
