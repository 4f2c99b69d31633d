//! Hexes, tiles and tokens. What has been drawn is kept, so that a steady frame only copies.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use super::{Zoom, hex, token};
use crate::Cancel;
use crate::games::rails::title::{CorpId, HexId, TileId, Title};
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;

/// The key begins with the title's id.
type Gallery = HashMap<(&'static str, Sprite, Zoom), Arc<Picture>>;

/// All of a title at every zoom comes to about 10 MB, so nothing need be let go.
fn gallery() -> MutexGuard<'static, Gallery> {
    static GALLERY: LazyLock<Mutex<Gallery>> = LazyLock::new(Mutex::default);
    GALLERY.lock().unwrap_or_else(PoisonError::into_inner)
}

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
            Self::Token(corp, flipped) => token::token(title, corp, flipped, zoom),
        }
    }

    /// It is drawn the first time.
    pub fn picture(self, title: &'static Title, zoom: Zoom) -> Arc<Picture> {
        let key = (title.id.as_str(), self, zoom);
        if let Some(kept) = gallery().get(&key) {
            return Arc::clone(kept);
        }
        let picture = Arc::new(Picture::from(&self.image(title, zoom)));
        gallery().insert(key, Arc::clone(&picture));
        picture
    }
}

/// Draws everything ahead of time, as a job, so that no press has to wait for it.
pub fn prepare(title: &'static Title, zooms: &[Zoom], cancel: &Cancel) {
    let sprites = usual_sprites(title);
    for &zoom in zooms {
        for sprite in &sprites {
            if cancel.is_cancelled() {
                return;
            }
            sprite.picture(title, zoom);
        }
    }
}

/// All but the backs of tokens, with those that are needed soonest first.
fn usual_sprites(title: &Title) -> Vec<Sprite> {
    let mut sprites: Vec<_> = title.hex_ids().map(Sprite::Hex).collect();
    sprites.extend(title.corp_ids().map(|corp| Sprite::Token(corp, false)));
    for tile in title.tile_ids() {
        let rotations = 0..title[tile].face.rotations();
        sprites.extend(rotations.map(|rotation| Sprite::Tile(tile, rotation)));
    }
    sprites
}
