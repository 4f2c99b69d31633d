//! A session at full size and in full colour, as BOARD18 draws it.

use std::collections::{HashMap, HashSet};

use super::{BoxError, Source};
use crate::games::rails::table::{Kind, Session, Surface};
use crate::gfx::Point;
use crate::gfx::image::Image;

/// Of the pieces that are cut from the sheets. A thousand different tiles have 12 million.
const MOST_MEGAPIXELS: u64 = 16;

/// Pieces that are not in the box are left out, so check the session first.
pub fn render(session: &Session, source: &mut Source, surface: Surface) -> Result<Image, BoxError> {
    let game_box = source.game_box.clone();
    let tiles = session
        .tiles
        .iter()
        .filter(|_| surface == Surface::Map)
        .filter_map(|tile| {
            let corner = game_box.map.corner(tile.hex);
            Some((
                game_box.sprite(Kind::Tile, tile.piece, tile.rotation)?,
                (f64::from(corner.x), f64::from(corner.y)),
            ))
        });
    let tokens = session.tokens(surface).iter().filter_map(|token| {
        let sprite = game_box.sprite(Kind::token_on(surface), token.piece, token.flipped.into())?;
        let (width, height) = game_box.trays[sprite.tray].size;
        Some((
            sprite,
            (
                token.at.0 - f64::from(width.div_ceil(2)),
                token.at.1 - f64::from(height.div_ceil(2)),
            ),
        ))
    });
    let pieces: Vec<_> = tiles.chain(tokens).collect();
    let different: HashSet<_> = pieces.iter().map(|(sprite, _)| sprite).collect();
    let sizes = different
        .iter()
        .map(|sprite| game_box.trays[sprite.tray].size);
    if sizes
        .map(|(width, height)| u64::from(width * height))
        .sum::<u64>()
        > MOST_MEGAPIXELS * 1_000_000
    {
        let problem =
            format!("the different pieces on show have more than {MOST_MEGAPIXELS} million pixels");
        return Err(BoxError::new(&source.path, problem));
    }
    // Only one sheet is in memory at a time, and the map comes after them.
    let mut cut = HashMap::new();
    for name in game_box.pictures() {
        let wanted: Vec<_> = pieces
            .iter()
            .filter(|(sprite, _)| game_box.trays[sprite.tray].picture == name)
            .collect();
        if !wanted.is_empty() {
            let sheet = source.image(name)?;
            for &(sprite, _) in wanted {
                cut.entry(sprite).or_insert_with(|| {
                    sheet.cropped(game_box.trays[sprite.tray].area(sprite.number, sprite.face))
                });
            }
        }
    }
    let mut canvas = source.image(&game_box.lattice(surface).picture)?;
    for (sprite, (x, y)) in pieces {
        let image = shifted(&cut[&sprite], x - x.floor(), y - y.floor());
        canvas.overlay(&image, Point::new(x.floor() as i32, y.floor() as i32));
    }
    Ok(canvas)
}

/// Moved right and down by fractions of a pixel.
fn shifted(image: &Image, right: f64, down: f64) -> Image {
    Image::from_fn(image.width + 1, image.height + 1, |x, y| {
        let mut sum = [0.0; 4];
        for (back, share) in [(0, 1.0 - right), (1, right)] {
            for (up, part) in [(0, 1.0 - down), (1, down)] {
                let [red, green, blue, opacity] = image.get(x - back, y - up).map(f64::from);
                sum.iter_mut()
                    .zip([red, green, blue, 1.0])
                    .for_each(|(sum, value)| *sum += value * opacity * share * part);
            }
        }
        [sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3], sum[3]].map(|value| value.round() as u8)
    })
}
