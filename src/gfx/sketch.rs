//! Smooth shapes on an [`Image`], for art that is drawn at many sizes.

use std::ops::{Add, Mul, Range, Sub};

use super::image::{Image, over, to_rgb};
use super::{Color, Font, Point, rect};

/// Keeps a line of no length from dividing by 0.
const TINY: f32 = 1e-6;

/// A position or a step, in pixels and their fractions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy(pub f32, pub f32);

impl Xy {
    pub fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn rounded(self) -> Point {
        Point::new(self.0.round() as i32, self.1.round() as i32)
    }

    /// The distance to the nearest point of the line from `start` to `end`.
    pub fn distance_to(self, start: Self, end: Self) -> f32 {
        let line = end - start;
        let offset = self - start;
        let share_of_line = offset.dot(line) / line.dot(line).max(TINY);
        let nearest = line * share_of_line.clamp(0.0, 1.0);
        (offset - nearest).length()
    }
}

impl Add for Xy {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Xy {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Image {
    /// Paints where `distance` is negative, looking only within `reach` of the box round `points`.
    fn shape(&mut self, points: &[Xy], reach: f32, color: Color, distance: impl Fn(Xy) -> f32) {
        let [red, green, blue] = to_rgb(color);
        let columns = pixels_near(points.iter().map(|point| point.0), reach, self.width);
        let rows = pixels_near(points.iter().map(|point| point.1), reach, self.height);
        for y in rows {
            for x in columns.clone() {
                let middle = Xy(x as f32 + 0.5, y as f32 + 0.5);
                let cover = (255.0 * (0.5 - distance(middle))) as u8;
                let pixel = &mut self.pixels[(y * self.width + x) as usize];
                *pixel = over(*pixel, [red, green, blue, cover]);
            }
        }
    }

    pub fn disc(&mut self, center: Xy, radius: f32, color: Color) {
        self.shape(&[center], radius, color, |at| {
            (at - center).length() - radius
        });
    }

    /// A line through `points`, with round ends.
    pub fn stroke(&mut self, points: &[Xy], width: f32, color: Color) {
        for ends in points.windows(2) {
            self.shape(ends, width / 2.0, color, |at| {
                at.distance_to(ends[0], ends[1]) - width / 2.0
            });
        }
    }

    /// A triangle, with its corners given clockwise.
    pub fn triangle(&mut self, corners: [Xy; 3], color: Color) {
        let sides = [0, 1, 2].map(|at| {
            let side = corners[(at + 1) % 3] - corners[at];
            let outward = Xy(side.1, -side.0) * (1.0 / side.length());
            (corners[at], outward)
        });
        self.shape(&corners, 0.0, color, |at| {
            let beyond_sides = sides.map(|(corner, outward)| (at - corner).dot(outward));
            beyond_sides.into_iter().fold(f32::MIN, f32::max)
        });
    }

    /// One line of text, centred on a point. It is never smoothed, so that it stays sharp.
    pub fn write(&mut self, text: &str, center: Point, font: Font, color: Color) {
        let width = font.width() * text.chars().count() as i32;
        let corner = center - Point::new(width / 2, font.height() / 2);
        for (column, character) in (0..).zip(text.chars()) {
            let left = corner.x + column * font.width();
            for (y, bits) in (0..).zip(*font.glyph(character)) {
                for x in (0..font.width()).filter(|x| bits >> x & 1 == 1) {
                    self.fill(rect(left + x, corner.y + y, 1, 1), color);
                }
            }
        }
    }
}

/// Along one axis, the pixels below `limit` that a shape could touch.
fn pixels_near(places: impl Iterator<Item = f32> + Clone, reach: f32, limit: u32) -> Range<u32> {
    let lowest = places.clone().fold(f32::MAX, f32::min);
    let highest = places.fold(f32::MIN, f32::max);
    let start = (lowest - reach - 0.5) as u32;
    let end = (highest + reach + 1.5) as u32;
    start..end.min(limit)
}
