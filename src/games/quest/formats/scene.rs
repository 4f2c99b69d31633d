//! What a map looks like: each tile cut out once, flipped and tinted, and the places where it goes.

use std::collections::HashMap;
use std::path::Path;

use tiled::{LayerType, Map, ObjectShape, RenderOrder, TileLayer, Tileset};

use super::reader::{LARGEST_MAP_SIDE, Reader};
use crate::gfx::image::Image;
use crate::gfx::{Point, Rectangle, Size, parts, rect};
use crate::grid::{Cell, Grid};

pub struct Scene {
    pub size: Size,
    pub pictures: Vec<Image>,
    /// In the order in which they are drawn.
    layers: Vec<Layer>,
}

struct Layer {
    placements: Vec<Placement>,
    is_tiles: bool,
}

#[derive(Clone, Copy)]
struct Placement {
    picture: u32,
    at: Point,
}

/// A layer that is no group, with what it inherits from those that it is in.
pub struct Leaf<'map> {
    pub layer: tiled::Layer<'map>,
    pub offset: (f32, f32),
    visible: bool,
    /// Red, green, blue and opacity.
    tint: [f32; 4],
}

pub fn leaves(map: &Map) -> Vec<Leaf<'_>> {
    fn add<'map>(
        layer: tiled::Layer<'map>,
        offset: (f32, f32),
        visible: bool,
        tint: [f32; 4],
        leaves: &mut Vec<Leaf<'map>>,
    ) {
        let own =
            layer.tint_color.map_or([255; 4], |color| [color.red, color.green, color.blue, color.alpha]);
        let mut tint: [f32; 4] =
            std::array::from_fn(|channel| tint[channel] * f32::from(own[channel]) / 255.0);
        tint[3] *= layer.opacity;
        let (offset, visible) =
            ((offset.0 + layer.offset_x, offset.1 + layer.offset_y), visible && layer.visible);
        match layer.layer_type() {
            LayerType::Group(group) => {
                group.layers().for_each(|child| add(child, offset, visible, tint, leaves))
            }
            _ => leaves.push(Leaf { layer, offset, visible, tint }),
        }
    }
    let mut leaves = Vec::new();
    map.layers().for_each(|layer| add(layer, (0.0, 0.0), true, [1.0; 4], &mut leaves));
    leaves
}

/// The map's top left cell and its grid. An infinite map reaches as far as its chunks do.
pub fn extent(map: &Map, leaves: &[Leaf]) -> Result<(Cell, Grid), String> {
    let mut chunks = Vec::new();
    for leaf in leaves {
        if let Some(TileLayer::Infinite(layer)) = leaf.layer.as_tile_layer() {
            chunks
                .extend(layer.chunks().map(|((x, y), _)| Point::new(x, y) * tiled::ChunkData::WIDTH as i32));
        }
    }
    let first = chunks.iter().copied().reduce(Point::component_min).unwrap_or_default();
    let size = chunks
        .into_iter()
        .reduce(Point::component_max)
        .map_or(Point::new(map.width as i32, map.height as i32), |last| last - first + Point::new(16, 16));
    if i64::from(size.x.max(size.y)) > LARGEST_MAP_SIDE {
        return Err(format!(
            "the map is {}×{} cells, and the limit is {LARGEST_MAP_SIDE} a side",
            size.x, size.y
        ));
    }
    Ok((Cell::new(first.x, first.y), Grid::new(size.x as u16, size.y as u16)))
}

/// Keeps a coordinate from a file far from overflow.
pub fn pixel(coordinate: f32) -> i32 {
    coordinate.clamp(-1e8, 1e8).round() as i32
}

/// Everything that makes one picture differ from another.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Recipe {
    tile: (*const Tileset, u32),
    /// Diagonal, horizontal, vertical.
    flips: [bool; 3],
    tint: [u8; 4],
    size: Option<(u32, u32)>,
}

struct Cutter<'a, 'b> {
    reader: &'a mut Reader<'b>,
    pictures: Vec<Image>,
    known: HashMap<Recipe, Option<u32>>,
}

impl Cutter<'_, '_> {
    /// Places a tile by its bottom left corner, as Tiled does.
    fn place(
        &mut self,
        tileset: &Tileset,
        recipe: Recipe,
        corner: Point,
    ) -> Result<Option<Placement>, String> {
        let picture = match self.known.get(&recipe) {
            Some(&known) => known,
            None => {
                let (width, height) = recipe.size.unwrap_or((tileset.tile_width, tileset.tile_height));
                self.reader.afford(width as usize * height as usize)?;
                let picture = self.cut(tileset, &recipe).map(|picture| self.keep(picture));
                *self.known.entry(recipe).or_insert(picture)
            }
        };
        let offset = Point::new(pixel(tileset.offset_x as f32), pixel(tileset.offset_y as f32));
        Ok(picture.map(|picture| Placement {
            picture,
            at: corner + offset - Point::new(0, self.pictures[picture as usize].height as i32),
        }))
    }

    fn keep(&mut self, picture: Image) -> u32 {
        self.pictures.push(picture);
        self.pictures.len() as u32 - 1
    }

    fn cut(&mut self, tileset: &Tileset, recipe: &Recipe) -> Option<Image> {
        let (id, tile) = (recipe.tile.1, tileset.get_tile(recipe.tile.1)?);
        let file = tile.image.as_ref().or(tileset.image.as_ref())?;
        let sheet = self.reader.image(&file.source, &tileset.source)?;
        let area = match (&tile.image, &tile.image_rect) {
            (Some(_), Some(part)) => rect(
                part.x.clamp(0, 1 << 16),
                part.y.clamp(0, 1 << 16),
                part.width.min(sheet.width as i32),
                part.height.min(sheet.height as i32),
            ),
            (Some(_), None) => rect(0, 0, sheet.width as i32, sheet.height as i32),
            (None, _) => {
                let along = |nth: u32, side: u32| {
                    (tileset.margin + nth.min(1 << 16) * (side + tileset.spacing)) as i32
                };
                let (column, row) = (id % tileset.columns.max(1), id / tileset.columns.max(1));
                rect(
                    along(column, tileset.tile_width),
                    along(row, tileset.tile_height),
                    tileset.tile_width as i32,
                    tileset.tile_height as i32,
                )
            }
        };
        let ((left, top, width, height), [diagonal, mirror, upend]) = (parts(area), recipe.flips);
        let (width, height) = if diagonal { (height, width) } else { (width, height) };
        let key = file.transparent_colour.map(|color| [color.red, color.green, color.blue]);
        let picture = Image::from_fn(width as u32, height as u32, |x, y| {
            let (x, y) = (if mirror { width - 1 - x } else { x }, if upend { height - 1 - y } else { y });
            let pixel = if diagonal { sheet.get(left + y, top + x) } else { sheet.get(left + x, top + y) };
            let is_clear = key.is_some_and(|key| key == pixel[..3]);
            std::array::from_fn(|channel| {
                if is_clear {
                    0
                } else {
                    ((u32::from(pixel[channel]) * u32::from(recipe.tint[channel]) + 127) / 255) as u8
                }
            })
        });
        Some(recipe.size.map(|(width, height)| picture.scaled(width, height)).unwrap_or(picture))
    }
}

impl Scene {
    pub fn of(map: &Map, file: &Path, reader: &mut Reader) -> Result<Self, String> {
        let (leaves, tile) = (leaves(map), Point::new(map.tile_width as i32, map.tile_height as i32));
        let (first, grid) = extent(map, &leaves)?;
        let mut cells: Vec<Cell> = grid.cells().collect();
        let (leftward, upward) = (
            matches!(map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp),
            matches!(map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp),
        );
        cells.sort_by_key(|cell| {
            (if upward { -cell.y } else { cell.y }, if leftward { -cell.x } else { cell.x })
        });

        let (mut cutter, mut layers) =
            (Cutter { reader, pictures: Vec::new(), known: HashMap::new() }, Vec::new());
        for leaf in leaves.iter().filter(|leaf| leaf.visible) {
            let (shift, tint, mut placements) = (
                Point::new(pixel(leaf.offset.0), pixel(leaf.offset.1)),
                leaf.tint.map(|part| (part * 255.0).round() as u8),
                Vec::new(),
            );
            let origin = shift - Point::new(first.x, first.y).component_mul(tile);
            match leaf.layer.layer_type() {
                LayerType::Tiles(layer) => {
                    for (cell, found) in cells
                        .iter()
                        .filter_map(|cell| Some((cell, layer.get_tile(cell.x + first.x, cell.y + first.y)?)))
                    {
                        let (tileset, flips) =
                            (found.get_tileset(), [found.flip_d, found.flip_h, found.flip_v]);
                        let size = (tileset.tile_render_size == tiled::TileRenderSize::Grid)
                            .then_some((map.tile_width, map.tile_height));
                        let corner = shift + Point::new(cell.x, cell.y + 1).component_mul(tile);
                        placements.extend(cutter.place(
                            tileset,
                            Recipe { tile: (tileset, found.id()), flips, tint, size },
                            corner,
                        )?);
                    }
                }
                LayerType::Objects(layer) => {
                    for (object, found) in layer
                        .objects()
                        .filter(|object| object.visible)
                        .filter_map(|object| Some((object, object.get_tile()?)))
                    {
                        let (tileset, flips) = (found.get_tileset(), [false, found.flip_h, found.flip_v]);
                        let size = match object.shape {
                            ObjectShape::Rect {
                                width: width @ 1.0..4096.0,
                                height: height @ 1.0..4096.0,
                            } => Some((width as u32, height as u32)),
                            _ => None,
                        };
                        let corner = origin + Point::new(pixel(object.x), pixel(object.y));
                        placements.extend(cutter.place(
                            tileset,
                            Recipe { tile: (tileset, found.id()), flips, tint, size },
                            corner,
                        )?);
                    }
                }
                LayerType::Image(layer) => {
                    let image =
                        layer.image.as_ref().and_then(|image| cutter.reader.image(&image.source, file));
                    placements.extend(
                        image.map(|image| Placement {
                            picture: cutter.keep(Image::clone(&image)),
                            at: origin,
                        }),
                    );
                }
                LayerType::Group(_) => {}
            }
            layers.push(Layer { placements, is_tiles: leaf.layer.as_tile_layer().is_some() });
        }
        Ok(Self {
            size: Size::new((grid.width() * tile.x) as u32, (grid.height() * tile.y) as u32),
            pictures: cutter.pictures,
            layers,
        })
    }

    /// Each picture that touches `view`, by its index and top left corner.
    pub fn within(&self, view: Rectangle, tiles_only: bool) -> impl Iterator<Item = (usize, Point)> {
        let (left, top, width, height) = parts(view);
        let placements = self
            .layers
            .iter()
            .filter(move |layer| layer.is_tiles || !tiles_only)
            .flat_map(|layer| &layer.placements);
        placements.map(|placement| (placement.picture as usize, placement.at)).filter(
            move |&(picture, at)| {
                at.y < top + height
                    && at.x < left + width
                    && at.y + self.pictures[picture].height as i32 > top
                    && at.x + self.pictures[picture].width as i32 > left
            },
        )
    }
}
