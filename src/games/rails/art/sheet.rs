//! An image of one hex, drawn on in full-size units from its centre.

use super::layout::{APOTHEM, CENTER, Line, SOUTH_EAST};
use super::{TILE, Zoom};
use crate::gfx::image::{Image, to_rgb};
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, Font, Point, rect};

/// In pixels, at any zoom.
const RIM_WIDTH: f32 = 1.0;
/// How many pixels a hex reaches past its edge, so that hexes leave no gaps.
const BLEED: f32 = 0.6;
/// How much wider than its text a plate is.
const PLATE_PADDING: i32 = 3;
const LARGE_PLATE_HEIGHT: i32 = 17;
const SMALL_PLATE_HEIGHT: i32 = 13;

pub struct Sheet {
    image: Image,
    zoom: Zoom,
}

impl Sheet {
    /// The rim is the paper's colour at `rim_brightness` out of 255.
    pub fn new(paper: Color, rim_brightness: u16, zoom: Zoom) -> Self {
        let shade = |channel: u8| (u16::from(channel) * rim_brightness / 255) as u8;
        let [red, green, blue] = to_rgb(paper);
        let middle = [red, green, blue, u8::MAX];
        let rim = [shade(red), shade(green), shade(blue), u8::MAX];
        let mut sheet = Self {
            image: Image::clear(zoom.size(TILE)),
            zoom,
        };
        sheet.each_pixel(|pixel, outside| *pixel = if outside > -RIM_WIDTH { rim } else { middle });
        sheet
    }

    /// The edge is hard, so that hexes are quick to copy.
    pub fn cut_out(mut self) -> Image {
        self.each_pixel(|[.., opacity], outside| {
            *opacity = if outside < BLEED { u8::MAX } else { 0 }
        });
        self.image
    }

    /// Calls `paint` with each pixel, and how many pixels outside the hex it is.
    fn each_pixel(&mut self, paint: impl Fn(&mut [u8; 4], f32)) {
        let width = self.image.width as usize;
        let Xy(center_x, center_y) = self.at(CENTER);
        let apothem = APOTHEM * self.zoom.factor();
        for (y, row) in self.image.pixels.chunks_mut(width).enumerate() {
            // By symmetry, only the south and south-east edges need be measured.
            let south = (y as f32 + 0.5 - center_y).abs();
            for (x, pixel) in row.iter_mut().enumerate() {
                let east = (x as f32 + 0.5 - center_x).abs();
                let south_east = Xy(east, south).dot(SOUTH_EAST);
                paint(pixel, south.max(south_east) - apothem);
            }
        }
    }

    fn at(&self, offset: Xy) -> Xy {
        let size = Xy(self.image.width as f32, self.image.height as f32);
        size * 0.5 + offset * self.zoom.factor()
    }

    pub fn disc(&mut self, center: Xy, radius: f32, colour: Color) {
        let radius = radius * self.zoom.factor();
        self.image.disc(self.at(center), radius, colour);
    }

    pub fn stroke(&mut self, points: &[Xy], width: f32, colour: Color) {
        let points: Line = points.iter().map(|&point| self.at(point)).collect();
        let width = width * self.zoom.factor();
        self.image.stroke(&points, width, colour);
    }

    pub fn triangle(&mut self, corners: [Xy; 3], colour: Color) {
        let corners = corners.map(|corner| self.at(corner));
        self.image.triangle(corners, colour);
    }

    pub fn print(&mut self, text: &str, center: Xy, colour: Color) {
        if self.zoom.has_print() {
            let center = self.at(center).rounded();
            self.image.write(text, center, Font::Small, colour);
        }
    }

    /// Print on a plate, which can be read even over track.
    pub fn badge(&mut self, text: &str, center: Xy, ink: Color, plate: Color) {
        if !self.zoom.has_print() {
            return;
        }
        let font = self.zoom.font();
        let center = self.at(center).rounded();
        let width = font.width() * text.len() as i32 + PLATE_PADDING;
        let height = if font == Font::Body {
            LARGE_PLATE_HEIGHT
        } else {
            SMALL_PLATE_HEIGHT
        };
        // Two rectangles that cross leave the corners round.
        let Point { x, y } = center - Point::new(width / 2, height / 2);
        self.image.fill(rect(x - 1, y, width, height - 2), plate);
        self.image.fill(rect(x, y - 1, width - 2, height), plate);
        self.image.write(text, center, font, ink);
    }
}
