//! The cells that an object covers.

use tiled::{Object, ObjectShape};

use super::map::{Leaf, Map, pixel};
use super::tiles::{Bounds, tile_object_bounds};
use crate::files::quote;
use crate::games::quest::rules::Spot;
use crate::gfx::{Point, Rectangle};
use crate::grid::Cell;

/// The corners of a line or a polygon, or else the one cell that the object stands on.
pub fn points_of(
    object: Object,
    spot: &Spot,
    leaf: &Leaf,
    map: &Map,
) -> impl Iterator<Item = Cell> {
    let points = match &object.shape {
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => points.clone(),
        _ => Vec::new(),
    };
    let only_cell = points.is_empty().then(|| spot.foot());
    let (left, top) = (object.x + leaf.offset_x, object.y + leaf.offset_y);
    let corners = points.into_iter().map(move |(x, y)| {
        let Point { x, y } = cell_at(Point::new(pixel(left + x), pixel(top + y)), map);
        Cell::new(x, y)
    });
    corners.chain(only_cell)
}

fn cell_at(at: Point, map: &Map) -> Point {
    let tile = map.tile();
    Point::new(at.x.div_euclid(tile.x), at.y.div_euclid(tile.y)) - map.cells.first
}

pub fn spot_of(object: Object, leaf: &Leaf, map: &Map) -> Spot {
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
    let half_size = Point::new(pixel(bounds.width / 2.0), pixel(bounds.height / 2.0));
    let inset = half_size.component_min(map.tile() / 4);
    Rectangle::with_corners(
        cell_at(top_left + inset, map),
        cell_at(bottom_right - inset, map),
    )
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
