//! Keeps what has been drawn, so that a steady frame only copies.

use std::cell::RefCell;
use std::collections::HashMap;

use super::{Zoom, hex};
use crate::games::rails::title::{CorpId, HexId, TileId, Title};
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;
use crate::gfx::{Color, Frame, Point};

/// When the pictures kept have more pixels than this, they are all let go.
const MOST_PIXELS: usize = 1_200_000;

/// Something that the art can draw.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Hex(HexId),
    /// A tile, at a rotation.
    Tile(TileId, u8),
    /// A token, and whether it is flipped.
    Token(CorpId, bool),
    Market,
    /// A train's way across a hex: from an edge to another, or to the stop.
    Trace {
        tile: Option<(TileId, u8)>,
        hex: HexId,
        from: u8,
        to: Option<u8>,
        colour: Color,
    },
}

impl Sprite {
    pub fn image(self, title: &Title, zoom: Zoom) -> Image {
        match self {
            Self::Hex(hex) => hex::printed(title, hex, zoom),
            Self::Tile(tile, rotation) => hex::tile(&title[tile], rotation, zoom),
            Self::Token(corp, flipped) => super::token(title, corp, flipped, zoom),
            Self::Market => super::market(title, zoom),
            Self::Trace { tile, hex, from, to, colour } => {
                let (face, rotation) =
                    tile.map_or((&title[hex].face, 0), |(tile, turn)| (&title[tile].face, turn));
                hex::trace(face, rotation, from, to, colour, zoom)
            }
        }
    }
}

pub struct Gallery<Key = Sprite>(RefCell<HashMap<(Key, Zoom), Picture>>);

impl<Key> Default for Gallery<Key> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<Key: Copy + Eq + std::hash::Hash> Gallery<Key> {
    /// Lends the picture for `key`, which `make` draws the first time.
    pub fn with(&self, key: Key, zoom: Zoom, make: impl FnOnce() -> Image, lend: impl FnOnce(&Picture)) {
        let mut kept = self.0.borrow_mut();
        if let Some(picture) = kept.get(&(key, zoom)) {
            return lend(picture);
        }
        if kept.values().map(Picture::area).sum::<usize>() > MOST_PIXELS {
            kept.clear();
        }
        lend(kept.entry((key, zoom)).or_insert(Picture::from(&make())));
    }
}

impl Gallery {
    pub fn draw(&self, frame: &mut Frame, title: &Title, sprite: Sprite, zoom: Zoom, at: Point) {
        self.with(sprite, zoom, || sprite.image(title, zoom), |picture| frame.picture(picture, at));
    }
}
