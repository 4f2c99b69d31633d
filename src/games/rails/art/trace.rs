//! A train's way over the map.

use super::layout::{self, SLOT_RADIUS, slot_offset};
use super::{TILE, Zoom, hex_corner};
use crate::games::rails::title::{Face, HexId, Stop, Title};
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, Frame, Point, palette, rect};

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
            // It stops short of the city, so that the stations stay in sight.
            let is_clear = |at: &Xy| {
                (0..face.slots)
                    .all(|slot| (*at - slot_offset(face.slots, slot)).length() > SLOT_RADIUS + 4.0)
            };
            let inward = (0..20_u8).map(|step| line[0] * (1.0 - f32::from(step) / 20.0));
            line[1] = inward.take_while(is_clear).last().unwrap_or(line[0]);
        }
        let center = hex_corner(title, hex) + TILE / 2;
        Self {
            line: line
                .into_iter()
                .map(|at| at + Xy(center.x as f32, center.y as f32))
                .collect(),
            colour,
        }
    }

    /// With the map's top left corner at `origin`. All the dark rims go first, so that the lines join up.
    pub fn draw_all(traces: &[Self], frame: &mut Frame, zoom: Zoom, origin: Point) {
        let width = (9.5 * zoom.factor()).round().max(3.0) as i32;
        for is_rim in [true, false] {
            let size = if is_rim { width + 2 } else { width };
            for (ends, colour) in traces
                .iter()
                .flat_map(|trace| trace.line.windows(2).map(|ends| (ends, trace.colour)))
            {
                let (start, way) = (ends[0] * zoom.factor(), (ends[1] - ends[0]) * zoom.factor());
                let dabs = (way.length() / 1.5).ceil().max(1.0);
                for dab in 0..=dabs as u8 {
                    let at = origin + (start + way * (f32::from(dab) / dabs)).rounded()
                        - Point::new(size / 2, size / 2);
                    let colour = if is_rim { palette::BLACK } else { colour };
                    frame.fill(rect(at.x + 1, at.y, size - 2, size), colour);
                    frame.fill(rect(at.x, at.y + 1, size, size - 2), colour);
                }
            }
        }
    }
}
