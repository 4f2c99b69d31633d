//! Drawing a backdrop from a pack, a block at a time.

use std::ops::Range;

use super::pack::{BLOCK, BLOCK_PIXELS, Pack};
use crate::games::rails::art::Zoom;
use crate::games::rails::table::Surface;
use crate::gfx::{Color, Frame, Point, Rectangle, palette, parts, rect};

/// Enough for two screens.
const MOST_BLOCKS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
struct Key {
    surface: Surface,
    zoom: Zoom,
    /// The column and the row.
    place: Point,
}

struct Block {
    key: Key,
    pixels: Vec<Color>,
}

/// The blocks that have been read, the latest last.
#[derive(Default)]
pub struct Blocks(Vec<Block>);

impl Blocks {
    /// `area` is where the whole backdrop lies.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        pack: &Pack,
        surface: Surface,
        zoom: Zoom,
        area: Rectangle,
    ) {
        let origin = area.top_left;
        let (x, y, width, height) = parts(frame.visible(area));
        for row in blocks_over(y - origin.y, height) {
            for column in blocks_over(x - origin.x, width) {
                let place = Point::new(column, row);
                let pixels = self.pixels_of(
                    Key {
                        surface,
                        zoom,
                        place,
                    },
                    pack,
                );
                let corner = origin + place * BLOCK;
                frame.paste(pixels, rect(corner.x, corner.y, BLOCK, BLOCK));
            }
        }
    }

    fn pixels_of(&mut self, key: Key, pack: &Pack) -> &[Color] {
        let kept = self.0.iter().position(|block| block.key == key);
        let index = kept.unwrap_or_else(|| self.read(key, pack));
        &self.0[index].pixels
    }

    /// Returns the block's place in the list. When that is full, the oldest block gives up its memory.
    fn read(&mut self, key: Key, pack: &Pack) -> usize {
        let mut pixels = if self.0.len() == MOST_BLOCKS {
            self.0.remove(0).pixels
        } else {
            vec![palette::NIGHT; BLOCK_PIXELS]
        };
        if pack
            .block(key.surface, key.zoom, key.place, &mut pixels)
            .is_none()
        {
            pixels.fill(palette::NIGHT);
        }
        self.0.push(Block { key, pixels });
        self.0.len() - 1
    }
}

/// The rows or columns of blocks that a run of pixels lies in.
fn blocks_over(start: i32, length: i32) -> Range<i32> {
    if length <= 0 {
        return 0..0;
    }
    let last = start + length - 1;
    start / BLOCK..last / BLOCK + 1
}
