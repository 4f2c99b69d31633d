//! What a map looks like: which picture goes where, and in what order.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::Run;
use crate::games::quest::rules::{Condition, ObjectNumber};
use crate::gfx::{Color, Point, Rectangle, Size};
use crate::grid::Grid;

pub struct Scene {
    pub size: Size,
    pub background: Option<Color>,
    /// The student, the dog and their things, at the size for this map.
    pub sprites: Vec<Sprite>,
    /// The pictures of the map's items and meters, by their names in lower case.
    pub(super) icons: BTreeMap<String, usize>,
    /// From the bottom up, each with the condition under which it is there.
    pub(super) layers: Vec<(Condition, Layer)>,
    pub(super) animations: Vec<Animation>,
}

/// All that makes a scene look different from one moment to another.
pub trait Moment {
    fn holds(&self, condition: &Condition) -> bool;
    /// How far an object is from where the map has it, or `None` if it is gone.
    fn shift_of(&self, object: ObjectNumber) -> Option<Point>;
    fn milliseconds(&self) -> u32;
}

pub(super) struct AsInTiled;

impl Moment for AsInTiled {
    fn holds(&self, _: &Condition) -> bool {
        true
    }

    fn shift_of(&self, _: ObjectNumber) -> Option<Point> {
        Some(Point::zero())
    }

    fn milliseconds(&self) -> u32 {
        0
    }
}

/// Each frame's picture, and the millisecond of the loop at which it ends.
#[derive(PartialEq, Eq, Hash, Clone)]
pub(super) struct Animation(pub Vec<(usize, u32)>);

impl Animation {
    /// The picture, and for how much longer it shows.
    fn at(&self, milliseconds: u32) -> Option<(usize, u32)> {
        let &(_, length) = self.0.last()?;
        let now = milliseconds.checked_rem(length)?;
        let &(picture, end) = self.0.iter().find(|&&(_, end)| end > now)?;
        Some((picture, end - now))
    }
}

pub(super) struct Thing {
    pub number: ObjectNumber,
    pub when: Condition,
    pub placement: Placement,
}

pub struct Sprite {
    pub name: &'static str,
    pub size: Size,
    pub picture: usize,
    pub mirrored: usize,
}

pub(super) enum Layer {
    Tiles(TileLayer),
    Objects(Vec<Thing>),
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
    /// Its index in the scene, if the picture is the first of several.
    pub animation: Option<usize>,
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
    pub fn draw(&self, view: Rectangle, moment: &impl Moment, mut draw: impl FnMut(usize, Point)) {
        let now = moment.milliseconds();
        let mut draw = |placement: Placement, shift: Point| {
            let frame = placement
                .animation
                .and_then(|index| self.animations[index].at(now));
            let picture = frame.map_or(placement.picture, |(picture, _)| picture);
            draw(picture, placement.area.top_left + shift);
        };
        for (_, layer) in self.layers.iter().filter(|(when, _)| moment.holds(when)) {
            match layer {
                Layer::Tiles(tiles) => tiles.draw(view, &mut draw),
                Layer::Objects(things) => draw_things(things, view, moment, &mut draw),
                Layer::Image(image) => image.draw(view, &mut draw),
            }
        }
    }

    /// `None` if nothing in it is animated.
    pub fn milliseconds_to_next_frame(&self, now: u32) -> Option<u32> {
        let frames = self
            .animations
            .iter()
            .filter_map(|animation| animation.at(now));
        frames.map(|(_, left)| left).min()
    }
}

fn draw_things(
    things: &[Thing],
    view: Rectangle,
    moment: &impl Moment,
    draw: &mut impl FnMut(Placement, Point),
) {
    for thing in things {
        let Some(shift) = moment.shift_of(thing.number) else {
            continue;
        };
        let area = thing.placement.area;
        let area = Rectangle::new(area.top_left + shift, area.size);
        if !area.intersection(&view).is_zero_sized() && moment.holds(&thing.when) {
            draw(thing.placement, shift);
        }
    }
}

impl ImageLayer {
    fn draw(&self, view: Rectangle, draw: &mut impl FnMut(Placement, Point)) {
        let area = self.placement.area;
        let step = Point::zero() + area.size;
        let (columns, rows) = steps_in_view(area, step, view);
        let columns = if self.repeats_across { columns } else { 0..1 };
        let rows = if self.repeats_down { rows } else { 0..1 };
        for y in rows {
            for x in columns.clone() {
                draw(self.placement, Point::new(x, y).component_mul(step));
            }
        }
    }
}

impl TileLayer {
    fn draw(&self, view: Rectangle, draw: &mut impl FnMut(Placement, Point)) {
        let (columns, rows) = steps_in_view(self.reach, self.cell, view);
        let columns = columns.start.max(0)..columns.end.min(self.grid.width());
        let rows = rows.start.max(0)..rows.end.min(self.grid.height());
        for y in in_order(rows, self.is_upward) {
            let row = self.row(y);
            for x in in_order(columns.clone(), self.is_leftward) {
                if let Some(run) = run_at(row, x) {
                    let tile = self.tiles[run.tile as usize];
                    let corner = Point::new(x, y).component_mul(self.cell);
                    draw(tile, corner);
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
