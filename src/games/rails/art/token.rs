//! A corporation's token.

use super::{TOKEN, Zoom};
use crate::games::rails::title::{CorpId, Title};
use crate::gfx::image::Image;
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, palette};

/// At full size.
const RIM_WIDTH: f32 = 1.6;
/// In pixels, at any zoom.
const THINNEST_RIM: f32 = 0.6;

pub fn livery(title: &Title, corp: CorpId) -> Color {
    palette::rgb(u32::from_str_radix(&title[corp].colour, 16).unwrap_or(0))
}

/// The back of a token is pale, with the letters in its colour.
pub fn token(title: &Title, corp: CorpId, flipped: bool, zoom: Zoom) -> Image {
    let livery = livery(title, corp);
    let rim = if flipped { livery } else { palette::BLACK };
    let face = if flipped { palette::WHITE } else { livery };
    let ink = if flipped { livery } else { palette::WHITE };

    let size = zoom.size(TOKEN);
    let radius = size.width as f32 / 2.0;
    let center = Xy(radius, radius);
    let rim_width = (RIM_WIDTH * zoom.factor()).max(THINNEST_RIM);
    let mut image = Image::clear(size);
    image.disc(center, radius, rim);
    image.disc(center, radius - rim_width, face);
    if zoom.has_print() {
        image.write(&title[corp].id, center.rounded(), zoom.font(), ink);
    }
    image
}
