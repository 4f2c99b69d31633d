//! The lands with their numbers, the robber, and the ports.

use embedded_graphics::prelude::*;

use super::Chart;
use crate::games::island::rules::{Game, Land, Port, Resource, pips};
use crate::games::island::screen::tiles;
use crate::gfx::{Color, Font, Frame, Label, Rectangle, Style, palette, rect};
use crate::grid::{Hex, HexPosition};

// These are in pixels at a zoom of 1, from the middle of a land.
const PICTURE: Point = Point::new(0, -10);
const NUMBER_TOP: i32 = -8;
const PIPS_TOP: i32 = 10;
const PIP_SIDE: i32 = 2;
const PIP_PITCH: i32 = 3;
/// A land under the robber keeps a rim of its own colour, this wide.
const ROBBED_RIM: i32 = 4;
const SIGN_SIDE: i32 = 15;
const PIER_WIDTH: i32 = 3;
const POST_SIDE: i32 = 7;
/// The pips of a 6 or an 8, whose numbers are red.
const MOST_PIPS: u8 = 5;

/// How a land is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Plain,
    /// It has just paid.
    Lit,
    Robbed,
}

impl Chart {
    pub(super) fn draw_lands(self, frame: &mut Frame, game: &Game, lit: Option<u8>) {
        for land in Land::all().iter() {
            self.fill_hex(frame, land.position(), -1, palette::WHITE);
        }
        let lit_lands = lit.map(|number| game.island.lands_numbered(number));
        for land in Land::all().iter() {
            let mood = if game.robber == land {
                Mood::Robbed
            } else if lit_lands.is_some_and(|lands| lands.has(land)) {
                Mood::Lit
            } else {
                Mood::Plain
            };
            self.draw_land(frame, land, game.island.land(land), mood);
        }
    }

    fn draw_land(self, frame: &mut Frame, land: Land, crop: Option<(Resource, u8)>, mood: Mood) {
        let hex = land.position();
        let (color, mark) = tiles::terrain(crop.map(|(resource, _)| resource));
        match mood {
            Mood::Plain => self.fill_hex(frame, hex, 1, color),
            Mood::Lit => self.fill_hex(frame, hex, 1, palette::ORANGE),
            Mood::Robbed => {
                self.fill_hex(frame, hex, 1, color);
                self.fill_hex(frame, hex, ROBBED_RIM, palette::PURPLE);
            }
        }

        let picture = if mood == Mood::Robbed {
            &tiles::ROBBER
        } else {
            mark
        };
        let middle = self.place(hex);
        let Some((_, number)) = crop else {
            return self.stamp(frame, picture, middle);
        };
        self.stamp(frame, picture, self.above_number(land));
        let ink = match mood {
            Mood::Robbed | Mood::Lit => palette::WHITE,
            Mood::Plain if pips(number) == MOST_PIPS => palette::MAROON,
            Mood::Plain => palette::SLATE,
        };
        self.draw_number(frame, middle, number, ink);
    }

    pub(super) fn above_number(self, land: Land) -> Point {
        self.place(land.position()) + PICTURE * self.zoom
    }

    /// With a pip for each roll in 36 that gives it.
    fn draw_number(self, frame: &mut Frame, middle: Point, number: u8, ink: Color) {
        let font = if self.zoom == 1 {
            Font::Body
        } else {
            Font::Huge
        };
        let top = middle + Point::new(0, NUMBER_TOP) * self.zoom;
        frame.paint_line(&Label::of(number), top, Style::new(font, ink).centered());

        let count = i32::from(pips(number));
        let first = -(PIP_PITCH * count - 1) / 2;
        let size = Size::new_equal((PIP_SIDE * self.zoom) as u32);
        for pip in 0..count {
            let offset = Point::new(first + PIP_PITCH * pip, PIPS_TOP);
            frame.fill(Rectangle::new(middle + offset * self.zoom, size), ink);
        }
    }

    fn fill_hex(self, frame: &mut Frame, hex: Hex, inset: i32, color: Color) {
        let center = self.place(hex);
        let half_width = self.width / 2 - inset * self.zoom;
        let tip = self.row * 2 / 3 - inset * self.zoom;
        let bounds = rect(
            center.x - half_width,
            center.y - tip,
            2 * half_width,
            2 * tip,
        );
        if !frame.can_show(bounds) {
            return;
        }
        let mut flank = tip;
        for from_tip in 0..tip {
            let reach = (2 * from_tip + 1) * self.width * 3 / (4 * self.row);
            if reach >= half_width {
                break;
            }
            for y in [center.y - flank, center.y + flank - 1] {
                frame.fill(rect(center.x - reach, y, 2 * reach, 1), color);
            }
            flank -= 1;
        }
        let left = center.x - half_width;
        let body = rect(left, center.y - flank, 2 * half_width, 2 * flank);
        frame.fill(body, color);
    }

    /// Out at sea, off the middle of the port's stretch of coast.
    fn sign_place(self, port: Port) -> Point {
        let edge = port.lane.position();
        let shore = self.place(edge);
        let is_sea = |hex: &Hex| Land::at(hex.coordinates()).is_none();
        let offshore = edge.hexes().find(is_sea).map(|sea| self.place(sea));
        shore + (offshore.unwrap_or(shore) - shore) * 3 / 5
    }

    /// A pier from each of its two corners to its sign.
    pub(super) fn draw_port(self, frame: &mut Frame, port: Port) {
        const STEPS: i32 = 8;
        let sign = self.sign_place(port);
        let square = |center, side: i32| {
            Rectangle::with_center(center, Size::new_equal((side * self.zoom) as u32))
        };
        for corner in self.ends_of(port.lane) {
            for step in 0..STEPS {
                let at = corner + (sign - corner) * step / STEPS;
                frame.fill(square(at, PIER_WIDTH), palette::BROWN);
            }
            frame.fill_rounded(square(corner, POST_SIDE), palette::BROWN);
        }
        frame.fill_rounded(square(sign, SIGN_SIDE), palette::BROWN);
        self.draw_sign(frame, square(sign, SIGN_SIDE - 2), port.resource);
    }

    fn draw_sign(self, frame: &mut Frame, face: Rectangle, resource: Option<Resource>) {
        if resource.is_some() {
            let (color, mark) = tiles::terrain(resource);
            frame.fill_rounded(face, color);
            return self.stamp(frame, mark, face.center());
        }
        let rate = if self.zoom == 1 { "3" } else { "3:1" };
        let top = face.center() + Point::new(1, -Font::Small.height() / 2);
        frame.fill_rounded(face, palette::WHITE);
        frame.paint_line(rate, top, Style::small(palette::NAVY).centered());
    }
}
