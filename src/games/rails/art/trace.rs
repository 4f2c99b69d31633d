//! A train's way over the map.

use super::layout::{self, SLOT_RADIUS, slot_offset};
use super::map::hex_corner;
use super::{TILE, Zoom};
use crate::games::rails::title::{Face, HexId, Stop, Title};
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, Frame, Point, palette, rect};

/// At full size.
const WIDTH: f32 = 9.5;
/// In pixels, at any zoom.
const LEAST_WIDTH: f32 = 3.0;
const RIM_WIDTH: i32 = 1;
/// A line is painted as dabs that are no more pixels apart than this.
const DAB_SPACING: f32 = 1.5;
/// How near a line comes to the centre of a city's slot.
const SLOT_CLEARANCE: f32 = SLOT_RADIUS + 4.0;
/// In how many steps the way from an edge to the centre is tried.
const INWARD_STEPS: u8 = 20;

/// Across one hex, at full size on the map.
#[derive(Clone)]
pub struct Trace {
    line: layout::Line,
    colour: Color,
}

impl Trace {
    /// From an edge to another, or to the stop.
    pub fn new(
        title: &Title,
        hex: HexId,
        (face, rotation): (&Face, u8),
        (from, to): (u8, Option<u8>),
        colour: Color,
    ) -> Self {
        let mut line = layout::line(face, rotation, from, to);
        if face.stop == Some(Stop::City) {
            line[1] = short_of_city(line[0], face.slots);
        }
        let center = hex_corner(title, hex) + TILE / 2;
        for point in &mut line {
            *point = *point + Xy(center.x as f32, center.y as f32);
        }
        Self { line, colour }
    }

    /// With the map's top left corner at `origin`. All the dark rims go first, so that the lines join up.
    pub fn draw_all(traces: &[Self], frame: &mut Frame, zoom: Zoom, origin: Point) {
        let width = (WIDTH * zoom.factor()).round().max(LEAST_WIDTH) as i32;
        for trace in traces {
            let rim = Brush {
                width: width + 2 * RIM_WIDTH,
                colour: palette::BLACK,
            };
            trace.draw(frame, rim, zoom, origin);
        }
        for trace in traces {
            let colour = trace.colour;
            trace.draw(frame, Brush { width, colour }, zoom, origin);
        }
    }

    fn draw(&self, frame: &mut Frame, brush: Brush, zoom: Zoom, origin: Point) {
        for ends in self.line.windows(2) {
            let start = ends[0] * zoom.factor();
            let way = (ends[1] - ends[0]) * zoom.factor();
            let dabs = (way.length() / DAB_SPACING).ceil().max(1.0);
            for dab in 0..=dabs as u8 {
                let center = start + way * (f32::from(dab) / dabs);
                brush.dab(frame, origin + center.rounded());
            }
        }
    }
}

/// A line from an edge stops short of a city, so that the stations stay in sight.
fn short_of_city(edge: Xy, slots: usize) -> Xy {
    let is_clear =
        |&at: &Xy| (0..slots).all(|slot| (at - slot_offset(slots, slot)).length() > SLOT_CLEARANCE);
    let point = |step: u8| edge * (1.0 - f32::from(step) / f32::from(INWARD_STEPS));
    let inward = (0..INWARD_STEPS).map(point);
    inward.take_while(is_clear).last().unwrap_or(edge)
}

#[derive(Clone, Copy)]
struct Brush {
    width: i32,
    colour: Color,
}

impl Brush {
    /// A square without its corners.
    fn dab(self, frame: &mut Frame, center: Point) {
        let Self { width, colour } = self;
        let Point { x, y } = center - Point::new_equal(width / 2);
        frame.fill(rect(x + 1, y, width - 2, width), colour);
        frame.fill(rect(x, y + 1, width, width - 2), colour);
    }
}
