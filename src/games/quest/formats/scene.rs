//! What a map looks like: which picture goes where, and in what order.

use std::ops::Range;

use super::cells::Run;
use crate::gfx::{Color, Point, Rectangle, Size};
use crate::grid::Grid;

pub struct Scene {
    pub size: Size,
    pub background: Option<Color>,
    /// The student, the dog and their things, at the size of this map's cells.
    pub sprites: Vec<Sprite>,
    /// From the bottom up.
    pub(super) layers: Vec<Layer>,
}

pub struct Sprite {
    pub name: &'static str,
    pub picture: usize,
    pub mirrored: usize,
}

pub(super) enum Layer {
    Tiles(TileLayer),
    Objects(Vec<Placement>),
    Image(ImageLayer),
}

pub(super) struct ImageLayer {
    pub placement: Placement,
    pub repeats_across: bool,
    pub repeats_down: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub picture: usize,
    pub area: Rectangle,
}

pub(super) struct TileLayer {
    pub grid: Grid,
    /// A cell's width and height in pixels.
    pub cell: Point,
    /// In reading order. Their tiles are indices into `tiles`.
    pub runs: Vec<Run>,
    /// Each as it would lie in the top left cell.
    pub tiles: Vec<Placement>,
    /// What all of those cover together.
    pub reach: Rectangle,
    pub is_leftward: bool,
    pub is_upward: bool,
}

impl Scene {
    /// Calls `draw` with the index and top left corner of each picture that may touch `view`, from the bottom up.
    pub fn draw(&self, view: Rectangle, mut draw: impl FnMut(usize, Point)) {
        for layer in &self.layers {
            match layer {
                Layer::Tiles(tiles) => tiles.draw(view, &mut draw),
                Layer::Objects(objects) => draw_objects(objects, view, &mut draw),
                Layer::Image(image) => image.draw(view, &mut draw),
            }
        }
    }
}

fn draw_objects(objects: &[Placement], view: Rectangle, draw: &mut impl FnMut(usize, Point)) {
    for object in objects {
        if !object.area.intersection(&view).is_zero_sized() {
            draw(object.picture, object.area.top_left);
        }
    }
}

impl ImageLayer {
    fn draw(&self, view: Rectangle, draw: &mut impl FnMut(usize, Point)) {
        let Placement { picture, area } = self.placement;
        let step = Point::zero() + area.size;
        let (columns, rows) = steps_in_view(area, step, view);
        let columns = if self.repeats_across { columns } else { 0..1 };
        let rows = if self.repeats_down { rows } else { 0..1 };
        for y in rows {
            for x in columns.clone() {
                draw(
                    picture,
                    area.top_left + Point::new(x, y).component_mul(step),
                );
            }
        }
    }
}

impl TileLayer {
    fn draw(&self, view: Rectangle, draw: &mut impl FnMut(usize, Point)) {
        let (columns, rows) = steps_in_view(self.reach, self.cell, view);
        let columns = columns.start.max(0)..columns.end.min(self.grid.width());
        let rows = rows.start.max(0)..rows.end.min(self.grid.height());
        for y in in_order(rows, self.is_upward) {
            let row = self.row(y);
            for x in in_order(columns.clone(), self.is_leftward) {
                if let Some(run) = run_at(row, x) {
                    let tile = self.tiles[run.tile as usize];
                    let corner = Point::new(x, y).component_mul(self.cell);
                    draw(tile.picture, corner + tile.area.top_left);
                }
            }
        }
    }

    fn row(&self, y: i32) -> &[Run] {
        let start_of = |y: i32| self.runs.partition_point(|run| i32::from(run.y) < y);
        &self.runs[start_of(y)..start_of(y + 1)]
    }
}

fn run_at(row: &[Run], x: i32) -> Option<&Run> {
    let begun = row.partition_point(|run| i32::from(run.x) <= x);
    let run = row[..begun].last()?;
    (x < i32::from(run.x + run.length)).then_some(run)
}

/// The numbers of steps, across and down, that would bring `area` into `view`.
fn steps_in_view(area: Rectangle, step: Point, view: Rectangle) -> (Range<i32>, Range<i32>) {
    let along = |axis: usize| {
        let gap = view.top_left[axis] - area.top_left[axis];
        let first = (gap - area.size[axis] as i32).div_euclid(step[axis]) + 1;
        let last = (gap + view.size[axis] as i32 - 1).div_euclid(step[axis]);
        first..last + 1
    };
    (along(0), along(1))
}

fn in_order(range: Range<i32>, is_reversed: bool) -> impl Iterator<Item = i32> {
    let Range { start, end } = range;
    range.map(move |at| {
        if is_reversed {
            start + end - 1 - at
        } else {
            at
        }
    })
}

/// The smallest rectangle that holds both.
pub(super) fn around(one: Rectangle, other: Rectangle) -> Rectangle {
    let start = one.top_left.component_min(other.top_left);
    let end = (one.top_left + one.size).component_max(other.top_left + other.size);
    Rectangle::new(
        start,
        Size::new(start.x.abs_diff(end.x), start.y.abs_diff(end.y)),
    )
}
