//! Where things go on a hex. Positions are at full size, from its centre.

use std::cmp::Reverse;

use crate::games::rails::title::{Face, Stop};
use crate::gfx::sketch::Xy;

pub const CENTER: Xy = Xy(0.0, 0.0);
pub const SOUTH_EAST: Xy = Xy(0.866, 0.5);
/// The way out through each edge.
const OUTWARD: [Xy; 6] = [
    Xy(0.0, 1.0),
    Xy(-0.866, 0.5),
    Xy(-0.866, -0.5),
    Xy(0.0, -1.0),
    Xy(0.866, -0.5),
    SOUTH_EAST,
];
/// From the centre to the middle of an edge.
pub const APOTHEM: f32 = 50.0;
pub const SLOT_RADIUS: f32 = 18.0;
/// At the playing zoom these fall on whole pixels.
const TWO_SLOTS: [Xy; 2] = [Xy(-18.3, 0.0), Xy(18.3, 0.0)];
const THREE_SLOTS: [Xy; 3] = [Xy(-18.3, 11.7), Xy(18.3, 11.7), Xy(0.0, -20.0)];

const CURVE_STEPS: usize = 8;
/// How far out a curve's control points lie, by how many edges apart its ends are.
const CURVE_PULLS: [f32; 6] = [0.0, 0.55, 0.38, 0.33, 0.38, 0.55];
/// How far out an off-board's track ends.
const OFF_BOARD_END: f32 = 0.7;

pub type Line = heapless::Vec<Xy, { CURVE_STEPS + 1 }>;

/// The centre of a city's slot.
pub fn slot_offset(slots: usize, slot: usize) -> Xy {
    match slots {
        2 => TWO_SLOTS[slot % slots],
        3 => THREE_SLOTS[slot % slots],
        _ => CENTER,
    }
}

fn middle_of(edge: u8) -> Xy {
    OUTWARD[usize::from(edge)] * APOTHEM
}

/// Track between two edges: a cubic Bézier curve, very nearly an arc, that meets both squarely.
fn curve(from: u8, to: u8) -> Line {
    let pull = CURVE_PULLS[usize::from(from.abs_diff(to))];
    let point = |step: usize| {
        let gone = step as f32 / CURVE_STEPS as f32;
        let left = 1.0 - gone;
        let start_weight = left * left * (left + 3.0 * gone * pull);
        let end_weight = gone * gone * (gone + 3.0 * left * pull);
        middle_of(from) * start_weight + middle_of(to) * end_weight
    };
    (0..=CURVE_STEPS).map(point).collect()
}

/// The track from an edge to another, or to the stop.
pub fn line(face: &Face, rotation: u8, from: u8, to: Option<u8>) -> Line {
    match to {
        Some(to) => curve(from, to),
        None => line_to_stop(face, rotation, from),
    }
}

fn line_to_stop(face: &Face, rotation: u8, from: u8) -> Line {
    let exits = face.track[usize::from(rotation)].exits;
    let other_exit = exits.iter().find(|&edge| edge != from);
    let start = middle_of(from);
    match (face.stop, other_exit) {
        // A town lies halfway along its curve.
        (Some(Stop::Town), Some(other)) => {
            let mut half = curve(from, other);
            half.truncate(CURVE_STEPS / 2 + 1);
            half
        }
        (Some(Stop::OffBoard), _) => Line::from_iter([start, start * OFF_BOARD_END]),
        _ => Line::from_iter([start, CENTER]),
    }
}

/// All the track on a face.
pub fn lines(face: &Face, rotation: u8) -> Vec<Line> {
    let track = face.track[usize::from(rotation)];
    let mut lines = Vec::new();
    for from in track.exits.iter() {
        let joined = track.joins[usize::from(from)];
        for to in joined.iter().filter(|&to| to > from) {
            lines.push(curve(from, to));
        }
        if face.stop.is_some() {
            lines.push(line_to_stop(face, rotation, from));
        }
    }
    lines
}

/// Where print may go, the best first.
const PRINT_PLACES: [Xy; 10] = [
    Xy(0.0, -35.0),
    Xy(0.0, 35.0),
    Xy(36.7, 0.0),
    Xy(-36.7, 0.0),
    Xy(18.3, -35.0),
    Xy(-18.3, -35.0),
    Xy(18.3, 35.0),
    Xy(-18.3, 35.0),
    Xy(31.7, -15.0),
    Xy(-31.7, -15.0),
];
const TRACK_REACH: f32 = 5.0;
const SLOT_REACH: f32 = SLOT_RADIUS + 8.0;
const PRINT_REACH: f32 = 20.0;
/// More than this makes a place no better.
const AMPLE_CLEARANCE: f32 = 22.0;

/// A straight line or a dot, and how far its ink reaches.
struct Mark {
    from: Xy,
    to: Xy,
    reach: f32,
}

impl Mark {
    fn dot(at: Xy, reach: f32) -> Self {
        Self {
            from: at,
            to: at,
            reach,
        }
    }
}

/// Finds room for print.
pub struct Room {
    marks: Vec<Mark>,
}

impl Room {
    pub fn on(face: &Face, lines: &[Line]) -> Self {
        let mut marks = Vec::new();
        for ends in lines.iter().flat_map(|line| line.windows(2)) {
            marks.push(Mark {
                from: ends[0],
                to: ends[1],
                reach: TRACK_REACH,
            });
        }
        for slot in 0..face.slots {
            marks.push(Mark::dot(slot_offset(face.slots, slot), SLOT_REACH));
        }
        Self { marks }
    }

    /// Takes the clearest place for something about as wide as a token.
    pub fn take(&mut self) -> Xy {
        let places = PRINT_PLACES.into_iter();
        let clearest = places.min_by_key(|&at| Reverse(self.clearance(at)));
        let place = clearest.unwrap_or_default();
        self.marks.push(Mark::dot(place, PRINT_REACH));
        place
    }

    fn clearance(&self, at: Xy) -> i32 {
        let gap_to = |mark: &Mark| at.distance_to(mark.from, mark.to) - mark.reach;
        let gaps = self.marks.iter().map(gap_to);
        gaps.fold(AMPLE_CLEARANCE, f32::min) as i32
    }
}
