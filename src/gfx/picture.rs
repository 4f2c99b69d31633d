//! An image made ready to draw quickly.

use std::ops::Range;

use super::image::{Image, OPAQUE, to_rgb};
use super::{Color, Frame, Point, Rectangle, Size, palette, parts, rect};

/// Up to this many pixels, a picture's runs are worked out beforehand.
const LARGEST_WITH_RUNS: usize = 256 * 256;
/// A faded picture has its opacity divided by this.
const FADING: u8 = 3;
/// A scaled picture is not blended: from this opacity on a pixel is drawn, and below it not.
const HALF_OPAQUE: u8 = 128;

pub struct Picture {
    width: i32,
    height: i32,
    pixels: Vec<Color>,
    cover: Cover,
}

/// How opaque a picture is, place by place.
enum Cover {
    /// With these, drawing is mostly a few copies.
    Runs(Vec<Run>),
    /// Each pixel's opacity. Little of a large picture shows at once, and its runs could dwarf it.
    Pixels(Vec<u8>),
}

/// A stretch of a row that is equally opaque.
struct Run {
    y: i32,
    columns: Range<i32>,
    opacity: u8,
}

impl Cover {
    fn of(opacities: Vec<u8>, width: i32) -> Self {
        if opacities.len() > LARGEST_WITH_RUNS {
            return Self::Pixels(opacities);
        }
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(opacities.chunks(width.max(1) as usize)) {
            runs.extend(runs_in(row, 0, y));
        }
        runs.shrink_to_fit();
        Self::Runs(runs)
    }
}

impl From<&Image> for Picture {
    fn from(image: &Image) -> Self {
        Self::from_fn(image.size(), |x, y| image.get(x, y))
    }
}

impl Picture {
    /// `pixel` gives red, green, blue and opacity.
    pub fn from_fn(size: Size, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let width = size.width as i32;
        let height = size.height as i32;
        let area = size.width as usize * size.height as usize;
        let mut pixels = Vec::with_capacity(area);
        let mut opacities = Vec::with_capacity(area);
        for y in 0..height {
            for x in 0..width {
                let [red, green, blue, opacity] = pixel(x, y);
                pixels.push(palette::rgb(u32::from_be_bytes([0, red, green, blue])));
                opacities.push(opacity);
            }
        }
        Self {
            width,
            height,
            pixels,
            cover: Cover::of(opacities, width),
        }
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.width as u32, self.height as u32)
    }

    pub fn area(&self) -> usize {
        self.pixels.len()
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        let cover = match &self.cover {
            Cover::Runs(runs) => size_of_val(runs.as_slice()),
            Cover::Pixels(opacities) => opacities.len(),
        };
        cover + size_of_val(self.pixels.as_slice())
    }

    /// Where a pixel is in `pixels`.
    fn index(&self, x: i32, y: i32) -> usize {
        (y * self.width + x) as usize
    }

    fn pixels_of(&self, run: &Run) -> &[Color] {
        &self.pixels[self.index(run.columns.start, run.y)..][..run.columns.len()]
    }

    /// Calls `visit` with each run in `part`, which must lie in the picture.
    fn runs_within(&self, part: Rectangle, mut visit: impl FnMut(Run)) {
        let (left, top, width, height) = parts(part);
        let rows = top..top + height;
        match &self.cover {
            Cover::Runs(runs) => {
                for run in runs {
                    let columns = run.columns.start.max(left)..run.columns.end.min(left + width);
                    if !columns.is_empty() && rows.contains(&run.y) {
                        visit(Run { columns, ..*run });
                    }
                }
            }
            Cover::Pixels(opacities) => {
                for y in rows {
                    let row = &opacities[self.index(left, y)..][..width as usize];
                    runs_in(row, left, y).for_each(&mut visit);
                }
            }
        }
    }
}

/// The runs that are not clear, in a part of row `y` that begins at column `x`.
fn runs_in(opacities: &[u8], mut x: i32, y: i32) -> impl Iterator<Item = Run> {
    let stretches = opacities.chunk_by(|left, right| left == right);
    stretches.filter_map(move |stretch| {
        let opacity = stretch[0];
        let columns = x..x + stretch.len() as i32;
        x = columns.end;
        (opacity > 0).then_some(Run {
            y,
            columns,
            opacity,
        })
    })
}

fn blend(under: Color, over: Color, opacity: u8) -> Color {
    let under = to_rgb(under);
    let over = to_rgb(over);
    let mixed = |channel: usize| {
        let from_over = u32::from(over[channel]) * u32::from(opacity);
        let from_under = u32::from(under[channel]) * u32::from(OPAQUE - opacity);
        (from_over + from_under) / u32::from(OPAQUE)
    };
    palette::rgb(mixed(0) << 16 | mixed(1) << 8 | mixed(2))
}

fn blend_run(target: &mut [Color], source: &[Color], opacity: u8) {
    for (under, &over) in target.iter_mut().zip(source) {
        *under = blend(*under, over, opacity);
    }
}

impl Frame {
    pub(crate) fn picture(&mut self, picture: &Picture, at: Point) {
        self.each_run(picture, at, |target, source, opacity| match opacity {
            OPAQUE => target.copy_from_slice(source),
            _ => blend_run(target, source, opacity),
        });
    }

    /// Faintly, as something that cannot be chosen.
    pub(crate) fn faded_picture(&mut self, picture: &Picture, at: Point) {
        self.each_run(picture, at, |target, source, opacity| {
            blend_run(target, source, opacity / FADING);
        });
    }

    pub(super) fn picture_scaled(&mut self, picture: &Picture, at: Point, scale: i32) {
        let scaled = rect(at.x, at.y, picture.width * scale, picture.height * scale);
        if !self.can_show(scaled) {
            return;
        }
        let whole = rect(0, 0, picture.width, picture.height);
        picture.runs_within(whole, |run| {
            if run.opacity < HALF_OPAQUE {
                return;
            }
            let mut left = at.x + run.columns.start * scale;
            let top = at.y + run.y * scale;
            for stretch in picture.pixels_of(&run).chunk_by(PartialEq::eq) {
                let width = stretch.len() as i32 * scale;
                self.fill(rect(left, top, width, scale), stretch[0]);
                left += width;
            }
        });
    }

    /// Calls `paint` with the frame's pixels under each visible run, the run's own, and their opacity.
    pub(super) fn each_run(
        &mut self,
        picture: &Picture,
        at: Point,
        mut paint: impl FnMut(&mut [Color], &[Color], u8),
    ) {
        let visible = self.visible(rect(at.x, at.y, picture.width, picture.height));
        if visible.is_zero_sized() {
            return;
        }
        let part = Rectangle::new(visible.top_left - at, visible.size);
        picture.runs_within(part, |run| {
            let left = run.columns.start;
            let source = picture.pixels_of(&run);
            let row = self.row_mut(at.y + run.y);
            let target = &mut row[(at.x + left) as usize..][..source.len()];
            paint(target, source, run.opacity);
        });
    }
}

#[test]
fn a_large_picture_draws_as_the_same_part_of_a_small_one_does() {
    let opacities = [0, 90, 255, 255];
    let pattern = |x: i32, y: i32| [x as u8, y as u8, 200, opacities[(x / 3 + y) as usize % 4]];
    let drawn = |side: u32| {
        let picture = Picture::from_fn(Size::new(side, side), pattern);
        let mut frame = Frame::new(Size::new(30, 30));
        frame.picture(&picture, Point::new(-7, 4));
        frame
    };
    let large = drawn(300);
    assert!(large.pixels() == drawn(40).pixels());
    assert_eq!(large.pixel(Point::new(0, 4)), Some(palette::rgb(0x0700c8)));
}
