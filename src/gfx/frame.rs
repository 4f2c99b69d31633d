//! The picture that a screen draws into.

use std::convert::Infallible;

use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, RgbColor};

use super::transcript::Transcript;
use super::{Color, Point, Rectangle, Size, parts, rect};

/// One whole picture. It is an embedded-graphics `DrawTarget`, so that crate's lines, circles and
/// triangles can be drawn on it too. Whatever falls outside it is left out.
#[derive(Clone)]
pub struct Frame {
    size: Size,
    pixels: Vec<Color>,
    clip: Rectangle,
    /// Kept only for scripts and tests, because it allocates.
    pub(crate) transcript: Option<Transcript>,
}

impl Frame {
    /// A black frame.
    pub fn new(size: Size) -> Self {
        let pixels = vec![Color::BLACK; size.width as usize * size.height as usize];
        Self {
            size,
            pixels,
            clip: Rectangle::new(Point::zero(), size),
            transcript: None,
        }
    }

    /// The width in pixels: 240 or 320 on the console.
    pub fn width(&self) -> i32 {
        self.size.width as i32
    }

    /// The height in pixels: 240 on the console.
    pub fn height(&self) -> i32 {
        self.size.height as i32
    }

    /// The whole frame as a rectangle.
    pub fn area(&self) -> Rectangle {
        Rectangle::new(Point::zero(), self.size)
    }

    /// The colour at a point, if the point is in the frame.
    pub fn pixel(&self, at: Point) -> Option<Color> {
        self.area()
            .contains(at)
            .then(|| self.row(at.y)[at.x as usize])
    }

    /// Paints one pixel.
    pub fn set(&mut self, at: Point, color: Color) {
        let (left, top, width, height) = parts(self.clip);
        if (left..left + width).contains(&at.x) && (top..top + height).contains(&at.y) {
            self.row_mut(at.y)[at.x as usize] = color;
        }
    }

    /// Paints a rectangle.
    pub fn fill(&mut self, area: Rectangle, color: Color) {
        let visible = self.visible(area);
        if let Some(transcript) = &mut self.transcript {
            transcript.cover(visible);
        }
        let (x, y, width, height) = parts(visible);
        for y in y..y + height {
            self.row_mut(y)[x as usize..(x + width) as usize].fill(color);
        }
    }

    /// Paints a rectangle with its corners rounded off.
    pub fn fill_rounded(&mut self, area: Rectangle, color: Color) {
        let (x, y, width, height) = parts(area);
        self.fill(rect(x, y + 2, width, height - 4), color);
        for (row, inset) in [(0, 2), (1, 1), (height - 2, 1), (height - 1, 2)] {
            self.fill(rect(x + inset, y + row, width - 2 * inset, 1), color);
        }
    }

    /// Paints a border just inside a rectangle.
    pub fn outline(&mut self, area: Rectangle, thickness: i32, color: Color) {
        let (x, y, width, height) = parts(area);
        self.fill(rect(x, y, width, thickness), color);
        self.fill(rect(x, y + height - thickness, width, thickness), color);
        self.fill(rect(x, y, thickness, height), color);
        self.fill(rect(x + width - thickness, y, thickness, height), color);
    }

    /// Paints a thick line, much faster than embedded-graphics does. It should run along an edge of a hex or a square.
    pub(crate) fn band(&mut self, from: Point, to: Point, width: i32, color: Color) {
        let bounds = self.visible(Rectangle::with_corners(from, to).offset(width));
        let stride = self.size.width as usize;
        let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        let mut paint = |x: i32, y: i32| self.pixels[y as usize * stride + x as usize] = color;
        if is_steep {
            let flip = |point: Point| Point::new(point.y, point.x);
            let flipped = Rectangle::new(
                flip(bounds.top_left),
                Size::new(bounds.size.height, bounds.size.width),
            );
            shallow_band(flip(from), flip(to), width, flipped, |y, x| paint(x, y));
        } else {
            shallow_band(from, to, width, bounds, paint);
        }
    }

    /// Starts a new picture, even if the last one was left half drawn.
    pub(crate) fn begin(&mut self, color: Color) {
        if let Some(transcript) = &mut self.transcript {
            transcript.clear();
        }
        self.clip = self.area();
        self.pixels.fill(color);
    }

    pub(crate) fn turn_round(&mut self) {
        self.pixels.reverse();
    }

    /// Runs `draw` with everything outside `area` protected.
    pub fn clipped_to(&mut self, area: Rectangle, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = self.visible(area);
        draw(self);
        self.clip = outer;
    }

    /// The part of `area` that drawing can reach.
    pub(crate) fn visible(&self, area: Rectangle) -> Rectangle {
        let (x, y, width, height) = parts(area);
        let (clip_x, clip_y, clip_width, clip_height) = parts(self.clip);
        let left = x.max(clip_x);
        let top = y.max(clip_y);
        let right = x.saturating_add(width).min(clip_x + clip_width);
        let bottom = y.saturating_add(height).min(clip_y + clip_height);
        if left < right && top < bottom {
            rect(left, top, right - left, bottom - top)
        } else {
            Rectangle::zero()
        }
    }

    pub(crate) fn can_show(&self, area: Rectangle) -> bool {
        self.visible(area).size.width > 0
    }

    /// Copies `pixels`, row by row, into `area`.
    pub(crate) fn paste(&mut self, pixels: &[Color], area: Rectangle) {
        let (x, y, width, height) = parts(self.visible(area));
        let (left, top, stride, _) = parts(area);
        for y in y..y + height {
            let start = (y - top) * stride + x - left;
            let source = &pixels[start as usize..][..width as usize];
            self.row_mut(y)[x as usize..][..width as usize].copy_from_slice(source);
        }
    }

    pub(crate) fn pixels(&self) -> &[Color] {
        &self.pixels
    }

    pub(crate) fn row(&self, y: i32) -> &[Color] {
        let width = self.size.width as usize;
        &self.pixels[y as usize * width..][..width]
    }

    pub(super) fn row_mut(&mut self, y: i32) -> &mut [Color] {
        let width = self.size.width as usize;
        &mut self.pixels[y as usize * width..][..width]
    }

    /// Takes the picture of a frame of the same size, without allocating.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.pixels.copy_from_slice(&other.pixels);
    }
}

/// Calls `paint` with each pixel in `bounds` of a thick line that is wider than it is tall.
fn shallow_band(
    one_end: Point,
    other_end: Point,
    width: i32,
    bounds: Rectangle,
    mut paint: impl FnMut(i32, i32),
) {
    let from = if one_end.x < other_end.x {
        one_end
    } else {
        other_end
    };
    let run = one_end + other_end - from * 2;
    // Measured straight down, a band that slopes is a little thicker.
    let height = width + if run.y == 0 { 0 } else { (width + 3) / 7 };
    let (left, highest, columns, rows) = parts(bounds);
    for x in from.x.max(left)..(from.x + run.x).min(left + columns) {
        let middle = from.y + (run.y * (2 * (x - from.x) + 1) + run.x).div_euclid(2 * run.x);
        let top = middle - height / 2;
        for y in top.max(highest)..(top + height).min(highest + rows) {
            paint(x, y);
        }
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Frame {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Color>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(at, color) in pixels {
            self.set(at, color);
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        self.fill(*area, color);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn as_text(frame: &Frame) -> Vec<String> {
        let mark = |&color| if color == Color::BLACK { '.' } else { '#' };
        (0..frame.height())
            .map(|y| frame.row(y).iter().map(mark).collect())
            .collect()
    }

    #[test]
    fn drawing_stays_inside_the_frame_and_the_clip() {
        let mut frame = Frame::new(Size::new(5, 3));
        frame.fill(rect(-4, -4, 5, 5), Color::RED);
        frame.fill(rect(i32::MAX - 1, 0, 9, 9), Color::RED);
        frame.clipped_to(rect(3, 1, 9, 1), |frame| {
            frame.fill(frame.area(), Color::RED);
            frame.set(Point::new(2, 1), Color::RED);
        });
        frame.set(Point::new(1, 2), Color::RED);
        assert_eq!(as_text(&frame), ["#....", "...##", ".#..."]);
    }
}
