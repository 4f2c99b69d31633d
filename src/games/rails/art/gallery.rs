//! Keeps what has been drawn, so that a steady frame only copies.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Zoom, hex};
use crate::Cancel;
use crate::games::rails::title::{CorpId, HexId, TileId, Title};
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;

type Pictures = HashMap<(Sprite, Zoom), Arc<Picture>>;

/// Everything at every zoom comes to about 10 MB, so nothing need be let go.
static GALLERY: LazyLock<Mutex<Pictures>> = LazyLock::new(Mutex::default);

/// Something that the art can draw.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sprite {
    Hex(HexId),
    /// A tile, at a rotation.
    Tile(TileId, u8),
    /// A token, and whether it is flipped.
    Token(CorpId, bool),
}

impl Sprite {
    pub fn image(self, title: &Title, zoom: Zoom) -> Image {
        match self {
            Self::Hex(hex) => hex::printed(title, hex, zoom),
            Self::Tile(tile, rotation) => hex::tile(&title[tile], rotation, zoom),
            Self::Token(corp, flipped) => super::token(title, corp, flipped, zoom),
        }
    }

    /// Of the built-in title. It is drawn the first time.
    pub fn picture(self, zoom: Zoom) -> Arc<Picture> {
        let gallery = || GALLERY.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = gallery().get(&(self, zoom)).cloned();
        kept.unwrap_or_else(|| {
            let picture = Arc::new(Picture::from(&self.image(Title::built_in(), zoom)));
            gallery().insert((self, zoom), Arc::clone(&picture));
            picture
        })
    }
}

/// Draws everything ahead of time, as a job, so that no press has to wait for it.
pub fn prepare(zooms: &[Zoom], cancel: &Cancel) {
    let title = Title::built_in();
    let tiles = title.tile_ids().flat_map(|tile| {
        (0..title[tile].face.rotations()).map(move |turn| Sprite::Tile(tile, turn))
    });
    let sprites = title
        .hex_ids()
        .map(Sprite::Hex)
        .chain(title.corp_ids().map(|corp| Sprite::Token(corp, false)))
        .chain(tiles);
    for &zoom in zooms {
        sprites
            .clone()
            .take_while(|_| !cancel.is_cancelled())
            .for_each(|sprite| drop(sprite.picture(zoom)));
    }
}
