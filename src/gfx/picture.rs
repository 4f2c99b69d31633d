//! An image made ready to draw quickly.

use std::ops::Range;

use super::image::{Image, to_rgb};
use super::{Color, Frame, Point, palette, parts, rect};

pub struct Picture {
    pub(super) width: i32,
    pub(super) height: i32,
    pixels: Vec<Color>,
    /// The stretches of each row that are equally opaque, so that drawing is mostly a few copies.
    runs: Vec<(i32, Range<i32>, u8)>,
}

impl From<&Image> for Picture {
    fn from(image: &Image) -> Self {
        let mut runs = Vec::new();
        for (y, row) in (0..image.height as i32).zip(image.pixels.chunks(image.width.max(1) as usize)) {
            let mut x = 0;
            for run in row.chunk_by(|left, right| left[3] == right[3]) {
                let start = x;
                x += run.len() as i32;
                runs.extend((run[0][3] > 0).then_some((y, start..x, run[0][3])));
            }
        }
        runs.shrink_to_fit();
        let color =
            |&[red, green, blue, _]: &[u8; 4]| palette::rgb(u32::from_be_bytes([0, red, green, blue]));
        Self {
            width: image.width as i32,
            height: image.height as i32,
            pixels: image.pixels.iter().map(color).collect(),
            runs,
        }
    }
}

impl Picture {
    pub fn area(&self) -> usize {
        self.pixels.len()
    }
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
            _ => {
                target.iter_mut().zip(source).for_each(|(under, &over)| *under = blend(*under, over, opacity))
            }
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
        for (y, run, _) in picture.runs.iter().filter(|run| run.2 >= 128) {
            for x in run.clone() {
                self.fill(
                    rect(at.x + x * scale, at.y + y * scale, scale, scale),
                    picture.pixels[(y * picture.width + x) as usize],
                );
            }
        }
    }

    /// Calls `paint` with the frame's pixels under each visible run, the run's own, and their opacity.
    pub(super) fn each_run(
        &mut self,
        picture: &Picture,
        at: Point,
        mut paint: impl FnMut(&mut [Color], &[Color], u8),
    ) {
        let (left, top, width, height) = parts(self.visible(rect(at.x, at.y, picture.width, picture.height)));
        for (y, run, opacity) in picture.runs.iter().filter(|_| width > 0) {
            let (start, end) = ((at.x + run.start).max(left), (at.x + run.end).min(left + width));
            if start < end && (top..top + height).contains(&(at.y + y)) {
                let source =
                    &picture.pixels[(y * picture.width + start - at.x) as usize..][..(end - start) as usize];
                paint(&mut self.row_mut(at.y + y)[start as usize..end as usize], source, *opacity);
            }
        }
    }
}
