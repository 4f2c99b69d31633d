//! Finds what changed between two frames, as the rectangles that are cheapest to send.

use embedded_graphics::pixelcolor::IntoStorage;

use super::{Frame, Rectangle, rect};

/// Changes are first boxed within blocks of this side, which line up with most games' tiles.
const BLOCK: usize = 20;
const WIDEST: usize = 320;
const TALLEST: usize = 240;
const MOST_BLOCKS: usize = (WIDEST / BLOCK) * (TALLEST / BLOCK);

/// What one more rectangle costs, in pixels: 11 bytes in 5 transfers to set the window, and a transfer for
/// its pixels. A transfer's overhead is worth about 64 bytes, and a pixel is 2.
const WINDOW_COST: i32 = (11 + 6 * 64) / 2;

/// A box of pixels. `right` and `bottom` are just outside it.
#[derive(Clone, Copy)]
struct Bounds {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl Bounds {
    fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    fn rectangle(self) -> Rectangle {
        rect(
            self.left,
            self.top,
            self.right - self.left,
            self.bottom - self.top,
        )
    }

    fn cost(self) -> i32 {
        (self.right - self.left) * (self.bottom - self.top) + WINDOW_COST
    }

    fn is_cheaper_with(self, other: Self) -> bool {
        self.union(other).cost() <= self.cost() + other.cost()
    }
}

type Boxes = heapless::Vec<Bounds, MOST_BLOCKS>;

/// Rectangles that cover every pixel in which two frames differ. The frames are the same size, at most 320×240.
pub fn between(old: &Frame, new: &Frame) -> impl Iterator<Item = Rectangle> + use<> {
    let mut boxes = Boxes::new();
    for top in (0..new.height()).step_by(BLOCK) {
        for changed in changes_in_band(old, new, top).into_iter().flatten() {
            match boxes.last_mut() {
                Some(last) if last.is_cheaper_with(changed) => *last = last.union(changed),
                _ => assert!(
                    boxes.push(changed).is_ok(),
                    "a frame has no more boxes than blocks"
                ),
            }
        }
    }
    merge(&mut boxes);
    boxes.into_iter().map(Bounds::rectangle)
}

/// The tightest box round the changes in each block of one row of blocks.
fn changes_in_band(old: &Frame, new: &Frame, top: i32) -> [Option<Bounds>; WIDEST / BLOCK] {
    let rows = top..new.height().min(top + BLOCK as i32);
    // Not 0 in each column that has changed. With no branch, the compiler can do many pixels at a time.
    let mut columns = [0; WIDEST];
    for y in rows.clone() {
        for ((column, old), new) in columns.iter_mut().zip(old.row(y)).zip(new.row(y)) {
            *column |= old.into_storage() ^ new.into_storage();
        }
    }
    std::array::from_fn(|block| {
        let mut changed = (block * BLOCK..(block + 1) * BLOCK).filter(|&x| columns[x] != 0);
        let left = changed.next()?;
        let right = changed.next_back().unwrap_or(left) + 1;
        let mut changed = rows
            .clone()
            .filter(|&y| old.row(y)[left..right] != new.row(y)[left..right]);
        let top = changed.next()?;
        Some(Bounds {
            left: left as i32,
            top,
            right: right as i32,
            bottom: changed.next_back().unwrap_or(top) + 1,
        })
    })
}

/// Joins boxes for as long as that lowers the cost.
fn merge(boxes: &mut Boxes) {
    let mut index = 0;
    while index < boxes.len() {
        let this = boxes[index];
        match (0..boxes.len()).find(|&other| other != index && this.is_cheaper_with(boxes[other])) {
            Some(other) => {
                boxes[index.min(other)] = this.union(boxes[other]);
                boxes.remove(index.max(other));
                index = index.min(other);
            }
            None => index += 1,
        }
    }
    if let Some(all) = boxes.iter().copied().reduce(Bounds::union)
        && all.cost() <= boxes.iter().map(|area| area.cost()).sum()
    {
        *boxes = Boxes::from_iter([all]);
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::prelude::*;

    use super::*;
    use crate::Rng;
    use crate::gfx::palette::WHITE;

    fn damage_of(painted: &[Rectangle]) -> Vec<Rectangle> {
        let old = Frame::new(Size::new(320, 240));
        let mut new = old.clone();
        painted.iter().for_each(|&area| new.fill(area, WHITE));
        between(&old, &new).collect()
    }

    #[test]
    fn a_still_screen_has_none() {
        assert_eq!(damage_of(&[]), []);
    }

    #[test]
    fn near_changes_are_joined_and_far_ones_are_not() {
        assert_eq!(
            damage_of(&[rect(15, 15, 20, 20), rect(37, 15, 20, 20)]),
            [rect(15, 15, 42, 20)]
        );
        let far = [rect(0, 0, 20, 20), rect(300, 220, 20, 20)];
        assert_eq!(damage_of(&far), far);
        assert_eq!(damage_of(&[rect(0, 0, 320, 240)]), [rect(0, 0, 320, 240)]);
    }

    #[test]
    fn every_changed_pixel_is_covered() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let mut number = |limit| rng.below(limit) as i32;
            let painted: Vec<_> = (0..number(90))
                .map(|_| rect(number(290), number(210), number(30), number(30)))
                .collect();
            let damage = damage_of(&painted);
            for point in painted.iter().flat_map(|area| area.points()) {
                assert!(
                    damage.iter().any(|area| area.contains(point)),
                    "{point} is missed"
                );
            }
        }
    }
}
