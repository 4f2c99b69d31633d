//! An image made ready to draw quickly.

use std::ops::Range;

use super::image::{Image, to_rgb};
use super::{Color, Frame, Point, Rectangle, Size, palette, parts, rect};

/// Up to this many pixels, a picture's runs are worked out beforehand.
const LARGEST_WITH_RUNS: usize = 256 * 256;

pub struct Picture {
    pub(super) width: i32,
    pub(super) height: i32,
    pixels: Vec<Color>,
    cover: Cover,
}

/// How opaque a picture is, place by place.
enum Cover {
    /// The stretches of each row that are equally opaque, so that drawing is mostly a few copies.
    Runs(Vec<(i32, Range<i32>, u8)>),
    /// Each pixel's opacity. Little of a large picture shows at once, and its runs could dwarf it.
    Pixels(Vec<u8>),
}

impl From<&Image> for Picture {
    fn from(image: &Image) -> Self {
        Self::from_fn(Size::new(image.width, image.height), |x, y| image.get(x, y))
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
        if area > LARGEST_WITH_RUNS {
            return Self {
                width,
                height,
                pixels,
                cover: Cover::Pixels(opacities),
            };
        }
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(opacities.chunks(width.max(1) as usize)) {
            runs.extend(runs_in(row, 0).map(|(columns, opacity)| (y, columns, opacity)));
        }
        runs.shrink_to_fit();
        Self {
            width,
            height,
            pixels,
            cover: Cover::Runs(runs),
        }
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

    /// Calls `visit` with the row, columns and opacity of each run in `part`, which must lie in the picture.
    fn runs_within(&self, part: Rectangle, mut visit: impl FnMut(i32, Range<i32>, u8)) {
        let (left, top, width, height) = parts(part);
        let rows = top..top + height;
        match &self.cover {
            Cover::Runs(runs) => {
                for (y, run, opacity) in runs {
                    let columns = run.start.max(left)..run.end.min(left + width);
                    if !columns.is_empty() && rows.contains(y) {
                        visit(*y, columns, *opacity);
                    }
                }
            }
            Cover::Pixels(opacities) => {
                for y in rows {
                    let row = &opacities[(y * self.width + left) as usize..][..width as usize];
                    runs_in(row, left).for_each(|(columns, opacity)| visit(y, columns, opacity));
                }
            }
        }
    }
}

/// The stretches of equal opacity that are not clear, in a row that begins at column `x`.
fn runs_in(opacities: &[u8], mut x: i32) -> impl Iterator<Item = (Range<i32>, u8)> {
    opacities
        .chunk_by(|left, right| left == right)
        .filter_map(move |run| {
            let start = x;
            x += run.len() as i32;
            (run[0] > 0).then_some((start..x, run[0]))
        })
}

fn blend(under: Color, over: Color, opacity: u8) -> Color {
    let (under, over, opacity) = (to_rgb(under), to_rgb(over), u32::from(opacity));
    palette::rgb((0..3).fold(0, |rgb, at| {
        256 * rgb + (u32::from(over[at]) * opacity + u32::from(under[at]) * (255 - opacity)) / 255
    }))
}

impl Frame {
    pub(crate) fn picture(&mut self, picture: &Picture, at: Point) {
        self.each_run(picture, at, |target, source, opacity| match opacity {
            255 => target.copy_from_slice(source),
            _ => target
                .iter_mut()
                .zip(source)
                .for_each(|(under, &over)| *under = blend(*under, over, opacity)),
        });
    }

    /// Faintly, as something that cannot be chosen.
    pub(crate) fn faded_picture(&mut self, picture: &Picture, at: Point) {
        self.each_run(picture, at, |target, source, opacity| {
            target
                .iter_mut()
                .zip(source)
                .for_each(|(under, &over)| *under = blend(*under, over, opacity / 3));
        });
    }

    pub(super) fn picture_scaled(&mut self, picture: &Picture, at: Point, scale: i32) {
        picture.runs_within(
            rect(0, 0, picture.width, picture.height),
            |y, columns, opacity| {
                for x in columns.filter(|_| opacity >= 128) {
                    self.fill(
                        rect(at.x + x * scale, at.y + y * scale, scale, scale),
                        picture.pixels[(y * picture.width + x) as usize],
                    );
                }
            },
        );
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
        picture.runs_within(
            Rectangle::new(visible.top_left - at, visible.size),
            |y, columns, opacity| {
                let source = &picture.pixels[(y * picture.width + columns.start) as usize..]
                    [..columns.len()];
                let target =
                    &mut self.row_mut(at.y + y)[(at.x + columns.start) as usize..][..columns.len()];
                paint(target, source, opacity);
            },
        );
    }
}

#[test]
fn a_large_picture_draws_as_the_same_part_of_a_small_one_does() {
    let pattern = |x: i32, y: i32| {
        [
            x as u8,
            y as u8,
            200,
            [0, 90, 255, 255][(x / 3 + y) as usize % 4],
        ]
    };
    let drawn = |side: u32| {
        let mut frame = Frame::new(Size::new(30, 30));
        frame.picture(
            &Picture::from_fn(Size::new(side, side), pattern),
            Point::new(-7, 4),
        );
        frame
    };
    assert!(drawn(300).pixels() == drawn(40).pixels());
    assert_eq!(
        drawn(300).pixel(Point::new(0, 4)),
        Some(palette::rgb(0x0700c8))
    );
}
