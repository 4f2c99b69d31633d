//! Where things go on a hex. Positions are at full size, from its centre.

use crate::games::rails::title::{Face, Stop};
use crate::gfx::sketch::Xy;

/// The way out through each edge.
pub const OUTWARD: [Xy; 6] = [
    Xy(0.0, 1.0),
    Xy(-0.866, 0.5),
    Xy(-0.866, -0.5),
    Xy(0.0, -1.0),
    Xy(0.866, -0.5),
    Xy(0.866, 0.5),
];
pub const APOTHEM: f32 = 50.0;
pub const SLOT_RADIUS: f32 = 18.0;

pub type Line = heapless::Vec<Xy, 9>;

/// The centre of a city's slot. At the playing zoom these fall on whole pixels.
pub fn slot_offset(slots: usize, slot: usize) -> Xy {
    match slots {
        2 => [Xy(-18.3, 0.0), Xy(18.3, 0.0)][slot % 2],
        3 => [Xy(-18.3, 11.7), Xy(18.3, 11.7), Xy(0.0, -20.0)][slot % 3],
        _ => Xy(0.0, 0.0),
    }
}

/// Track between two edges: very nearly an arc that meets both squarely.
fn curve(from: u8, to: u8) -> Line {
    let pull = [0.0, 0.55, 0.38, 0.33, 0.38, 0.55][usize::from(from.abs_diff(to))];
    let [start, end] = [from, to].map(|edge| OUTWARD[usize::from(edge)] * APOTHEM);
    let point = |t: f32| {
        let s = 1.0 - t;
        start * (s * s * (s + 3.0 * t * pull)) + end * (t * t * (t + 3.0 * s * pull))
    };
    (0..9_u8).map(|step| point(f32::from(step) / 8.0)).collect()
}

/// The track from an edge to another, or to the stop.
pub fn line(face: &Face, rotation: u8, from: u8, to: Option<u8>) -> Line {
    let start = OUTWARD[usize::from(from)] * APOTHEM;
    let other = face.track[usize::from(rotation)]
        .exits
        .iter()
        .find(|&edge| edge != from);
    match (to, face.stop, other) {
        (Some(to), ..) => curve(from, to),
        (None, Some(Stop::Town), Some(other)) => curve(from, other).into_iter().take(5).collect(),
        (None, Some(Stop::OffBoard), _) => [start, start * 0.7].into_iter().collect(),
        _ => [start, Xy(0.0, 0.0)].into_iter().collect(),
    }
}

/// All the track on a face.
pub fn lines(face: &Face, rotation: u8) -> Vec<Line> {
    let track = face.track[usize::from(rotation)];
    let ends = |from: u8| {
        let plain = track.joins[usize::from(from)]
            .iter()
            .filter(move |&to| to > from)
            .map(Some);
        plain
            .chain(face.stop.map(|_| None))
            .map(move |to| line(face, rotation, from, to))
    };
    track.exits.iter().flat_map(ends).collect()
}

/// Finds room for print.
pub struct Room {
    /// Lines that are taken, each with how far its ink reaches.
    taken: Vec<(Xy, Xy, f32)>,
}

impl Room {
    pub fn on(face: &Face, lines: &[Line]) -> Self {
        let track = lines
            .iter()
            .flat_map(|line| line.windows(2).map(|ends| (ends[0], ends[1], 5.0)));
        let slots = (0..face.slots)
            .map(|slot| slot_offset(face.slots, slot))
            .map(|at| (at, at, SLOT_RADIUS + 8.0));
        Self {
            taken: track.chain(slots).collect(),
        }
    }

    /// Takes the clearest place for something about as wide as a token.
    pub fn take(&mut self) -> Xy {
        const PLACES: [Xy; 10] = [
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
        let clearance = |at: &Xy| {
            self.taken
                .iter()
                .map(|&(from, to, ink)| at.distance_to(from, to) - ink)
                .fold(22.0, f32::min) as i32
        };
        let best = PLACES
            .into_iter()
            .min_by_key(|at| -clearance(at))
            .unwrap_or_default();
        self.taken.push((best, best, 20.0));
        best
    }
}
