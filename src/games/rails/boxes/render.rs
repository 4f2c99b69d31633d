//! A session at full size and in full colour, as BOARD18 draws it.

use std::collections::{HashMap, HashSet};

use super::error::{BoxError, Problem};
use super::source::Source;
use crate::games::rails::table::{GameBox, Kind, Pixel, Session, Sprite, Surface, Tile, Token};
use crate::gfx::Point;
use crate::gfx::image::Image;

/// Of the pieces that are cut from the sheets. A thousand different tiles have 12 million.
const MOST_MEGAPIXELS: u64 = 16;

struct Placed {
    sprite: Sprite,
    /// The top left one.
    corner: Pixel,
}

/// Pieces that are not in the box are left out, so check the session first.
pub fn render(session: &Session, source: &mut Source, surface: Surface) -> Result<Image, BoxError> {
    let pieces = pieces_on(surface, session, &source.game_box);
    let sprites = pieces.iter().map(|piece| piece.sprite).collect();
    check_size(&sprites, source)?;
    // Only one sheet is in memory at a time, and the backdrop comes after them.
    let images = cut_out(&sprites, source)?;
    let mut canvas = source.backdrop(surface)?;
    for piece in pieces {
        let (x, y) = piece.corner;
        let image = shifted(&images[&piece.sprite], x - x.floor(), y - y.floor());
        canvas.overlay(&image, Point::new(x.floor() as i32, y.floor() as i32));
    }
    Ok(canvas)
}

/// In the order in which they are painted.
fn pieces_on(surface: Surface, session: &Session, game_box: &GameBox) -> Vec<Placed> {
    let mut pieces = Vec::new();
    if surface == Surface::Map {
        for tile in &session.tiles {
            pieces.extend(place_tile(tile, game_box));
        }
    }
    for token in session.tokens(surface) {
        pieces.extend(place_token(token, surface, game_box));
    }
    pieces
}

fn place_tile(tile: &Tile, game_box: &GameBox) -> Option<Placed> {
    let sprite = game_box.sprite(Kind::Tile, tile.piece, tile.rotation)?;
    let Point { x, y } = game_box.map.corner(tile.hex);
    Some(Placed {
        sprite,
        corner: (x.into(), y.into()),
    })
}

fn place_token(token: &Token, surface: Surface, game_box: &GameBox) -> Option<Placed> {
    let sprite = game_box.sprite(Kind::token_on(surface), token.piece, token.flipped.into())?;
    let (width, height) = game_box.trays[sprite.tray].size;
    let (x, y) = token.at;
    let left = x - f64::from(width.div_ceil(2));
    let top = y - f64::from(height.div_ceil(2));
    Some(Placed {
        sprite,
        corner: (left, top),
    })
}

fn check_size(sprites: &HashSet<Sprite>, source: &Source) -> Result<(), BoxError> {
    let megapixels = MOST_MEGAPIXELS;
    let pixels_of = |sprite: &Sprite| source.game_box.trays[sprite.tray].pixels_in_a_face();
    if sprites.iter().map(pixels_of).sum::<u64>() > megapixels * 1_000_000 {
        return Err(BoxError::new(
            &source.path,
            Problem::TooMuchOnShow { megapixels },
        ));
    }
    Ok(())
}

fn cut_out(
    sprites: &HashSet<Sprite>,
    source: &mut Source,
) -> Result<HashMap<Sprite, Image>, BoxError> {
    let game_box = source.game_box.clone();
    let mut images = HashMap::new();
    for name in game_box.pictures() {
        let is_on_sheet = |sprite: &&Sprite| game_box.trays[sprite.tray].picture == name;
        let wanted: Vec<_> = sprites.iter().filter(is_on_sheet).collect();
        if wanted.is_empty() {
            continue;
        }
        let sheet = source.image(name)?;
        for &sprite in wanted {
            let area = game_box.trays[sprite.tray].area(sprite.number, sprite.face);
            images.insert(sprite, sheet.cropped(area));
        }
    }
    Ok(images)
}

/// Moved right and down by fractions of a pixel.
fn shifted(image: &Image, right: f64, down: f64) -> Image {
    Image::from_fn(image.width + 1, image.height + 1, |x, y| {
        // Each colour counts by its opacity.
        let mut sums = [0.0; 4];
        for (back, column_share) in [(0, 1.0 - right), (1, right)] {
            for (up, row_share) in [(0, 1.0 - down), (1, down)] {
                let [red, green, blue, opacity] = image.get(x - back, y - up).map(f64::from);
                for (sum, value) in sums.iter_mut().zip([red, green, blue, 1.0]) {
                    *sum += value * opacity * column_share * row_share;
                }
            }
        }
        let [red, green, blue, opacity] = sums;
        let blend = [red / opacity, green / opacity, blue / opacity, opacity];
        blend.map(|value| value.round() as u8)
    })
}
