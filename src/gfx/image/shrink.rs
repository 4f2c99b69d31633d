//! Making an image smaller.

use super::Image;
use crate::gfx::Size;

/// Red, green and blue, each weighted by opacity, and the sum of those weights.
type Sum = [f32; 4];

/// The old pixels that one new pixel covers along an axis.
struct Span {
    first: usize,
    /// How much of the new pixel each of them is.
    shares: Vec<f32>,
}

impl Image {
    /// Each pixel is the average of all that it covers, so that fine print stays legible.
    pub fn shrunk(&self, size: Size) -> Self {
        let columns = spans(self.width, size.width);
        let mut pixels = Vec::with_capacity((size.width * size.height) as usize);
        let mut sums = vec![Sum::default(); self.width as usize];
        for rows in spans(self.height, size.height) {
            self.sum_down(&rows, &mut sums);
            pixels.extend(columns.iter().map(|span| average_across(span, &sums)));
        }
        Self {
            width: size.width,
            height: size.height,
            pixels,
        }
    }

    /// Sets `sums` to each column's sum over some rows.
    fn sum_down(&self, span: &Span, sums: &mut [Sum]) {
        sums.fill(Sum::default());
        let rows = self.pixels.chunks(self.width as usize).skip(span.first);
        for (row, &share) in rows.zip(&span.shares) {
            for (sum, &[red, green, blue, opacity]) in sums.iter_mut().zip(row) {
                let weight = share * f32::from(opacity);
                sum[0] += weight * f32::from(red);
                sum[1] += weight * f32::from(green);
                sum[2] += weight * f32::from(blue);
                sum[3] += weight;
            }
        }
    }
}

fn average_across(span: &Span, sums: &[Sum]) -> [u8; 4] {
    let mut total = Sum::default();
    for (sum, share) in sums[span.first..].iter().zip(&span.shares) {
        total = std::array::from_fn(|channel| total[channel] + sum[channel] * share);
    }
    let [red, green, blue, opacity] = total;
    let average = [red / opacity, green / opacity, blue / opacity, opacity];
    average.map(|value| (value + 0.5) as u8)
}

/// Lengths are in units of which an old pixel has `new`, and a new pixel `old`, so that all are whole.
fn spans(old: u32, new: u32) -> Vec<Span> {
    let span = |new_pixel: u32| {
        let start = new_pixel * old;
        let end = start + old;
        let share = |old_pixel: u32| {
            let overlap = end.min((old_pixel + 1) * new) - start.max(old_pixel * new);
            overlap as f32 / old as f32
        };
        let covered = start / new..end.div_ceil(new);
        Span {
            first: covered.start as usize,
            shares: covered.map(share).collect(),
        }
    };
    (0..new).map(span).collect()
}
