//! Drawing the island.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle};
use serde::{Deserialize, Serialize};

use super::tiles::{self, livery, stamp};
use crate::games::island::rules::*;
use crate::gfx::{Color, Frame, Label, Style, palette, rect};
use crate::grid::{Hex, HexPosition};

/// Somewhere that the cursor can be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Land(Land),
    Site(Site),
    Lane(Lane),
}

impl Spot {
    pub fn of(play: Move) -> Option<Self> {
        match play {
            Move::Settlement(site) | Move::City(site) => Some(Self::Site(site)),
            Move::Road(lane) => Some(Self::Lane(lane)),
            Move::Robber { to, .. } => Some(Self::Land(to)),
            _ => None,
        }
    }
}

/// Where the island is on the screen, and how large.
#[derive(Clone, Copy)]
pub struct Chart {
    pub center: Point,
    width: i32,
    row: i32,
}

impl Chart {
    pub const fn for_width(screen_width: i32) -> Self {
        if screen_width < 320 {
            Self {
                center: Point::new(120, 110),
                width: 36,
                row: 30,
            }
        } else {
            Self {
                center: Point::new(167, 120),
                width: 40,
                row: 33,
            }
        }
    }

    fn place(self, position: impl HexPosition) -> Point {
        self.center + position.to_pixels(self.width, self.row)
    }

    pub fn point(self, spot: Spot) -> Point {
        match spot {
            Spot::Land(land) => self.place(land.position()),
            Spot::Site(site) => self.place(site.position()),
            Spot::Lane(lane) => self.place(lane.position()),
        }
    }

    /// `lit` is a number whose lands are picked out.
    pub fn draw(self, frame: &mut Frame, game: &Game, lit: Option<u8>) {
        Land::all()
            .iter()
            .for_each(|land| self.fill_hex(frame, land.position(), -2, palette::SAND));
        game.island
            .ports
            .iter()
            .for_each(|&port| self.draw_port(frame, port));
        for land in Land::all().iter() {
            let is_lit = lit
                .is_some_and(|number| game.paying_lands(number).any(|(paying, _)| paying == land));
            self.draw_land(frame, game, land, is_lit);
        }
        for seat in game.seats() {
            game[seat]
                .roads
                .iter()
                .for_each(|lane| self.draw_road(frame, lane, seat));
        }
        for seat in game.seats() {
            game[seat].settlements.iter().for_each(|site| {
                stamp(frame, &livery(seat).settlement, self.place(site.position()))
            });
            game[seat]
                .cities
                .iter()
                .for_each(|site| stamp(frame, &livery(seat).city, self.place(site.position())));
        }
        stamp(frame, &tiles::ROBBER, self.picture_place(game, game.robber));
    }

    fn fill_hex(self, frame: &mut Frame, hex: Hex, inset: i32, color: Color) {
        let (center, half_width, tip) = (
            self.place(hex),
            self.width / 2 - inset,
            self.row * 2 / 3 - inset,
        );
        for y in -tip..tip {
            let from_tip = tip - if y < 0 { -y - 1 } else { y };
            let reach = half_width.min((2 * from_tip - 1) * self.width * 3 / (4 * self.row));
            frame.fill(rect(center.x - reach, center.y + y, 2 * reach, 1), color);
        }
    }

    fn draw_land(self, frame: &mut Frame, game: &Game, land: Land, is_lit: bool) {
        let (center, terrain) = (self.place(land.position()), game.island.land(land));
        let (color, picture) = tiles::terrain(terrain.map(|(resource, _)| resource));
        self.fill_hex(
            frame,
            land.position(),
            1,
            if is_lit { palette::WHITE } else { color },
        );
        let is_robbed = game.robber == land;
        let picture = terrain
            .filter(|_| is_lit)
            .map_or(picture, |(resource, _)| tiles::resource(resource));
        if let Some((_, number)) = terrain {
            let (paper, ink) = match (is_robbed, is_lit, pips(number)) {
                (true, ..) => (palette::CHARCOAL, palette::MIST),
                (_, true, _) => (palette::BLACK, palette::GOLD),
                (_, _, 5) => (palette::CREAM, palette::RED),
                _ => (palette::CREAM, palette::BLACK),
            };
            frame.fill_rounded(rect(center.x - 11, center.y - 5, 22, 19), paper);
            frame.paint_line(
                &Label::of(number),
                center + Point::new(0, -7),
                Style::body(ink).centered(),
            );
            let dots = i32::from(pips(number));
            (0..dots).for_each(|dot| {
                frame.fill(
                    rect(center.x + 3 * dot - (3 * dots - 1) / 2, center.y + 11, 2, 2),
                    ink,
                )
            });
        }
        if !is_robbed {
            stamp(frame, picture, self.picture_place(game, land));
        }
    }

    /// Above the number, if the land has one.
    fn picture_place(self, game: &Game, land: Land) -> Point {
        self.place(land.position())
            - Point::new(
                0,
                if game.island.land(land).is_some() {
                    11
                } else {
                    0
                },
            )
    }

    fn draw_port(self, frame: &mut Frame, port: Port) {
        let edge = port.lane.position();
        let Some(sea) = edge
            .hexes()
            .find(|hex| Land::at(hex.coordinates()).is_none())
        else {
            return;
        };
        let shore = self.place(edge);
        let center = shore + (self.place(sea) - shore) * 5 / 9;
        for site in port.lane.ends().iter() {
            let Ok(()) = Line::new(center, self.place(site.position()))
                .into_styled(PrimitiveStyle::with_stroke(palette::TAN, 2))
                .draw(frame);
        }
        frame.fill_rounded(rect(center.x - 7, center.y - 7, 15, 15), palette::CREAM);
        match port.resource {
            Some(resource) => stamp(frame, tiles::resource(resource), center),
            None => {
                _ = frame.paint_line(
                    "3",
                    center + Point::new(1, -6),
                    Style::small(palette::BLACK).centered(),
                )
            }
        }
    }

    pub fn draw_road(self, frame: &mut Frame, lane: Lane, seat: Seat) {
        let mut ends = lane.ends().iter().map(|site| self.place(site.position()));
        let (Some(from), Some(to), livery) = (ends.next(), ends.next(), livery(seat)) else {
            return;
        };
        let (marking, marked_steps) = livery.markings;
        for (side, color, steps) in [
            (6, livery.edge, 0x3ffc),
            (4, livery.color, 0x3ffc),
            (2, marking, marked_steps),
        ] {
            for step in (0..16).filter(|step| steps >> step & 1 == 1) {
                let at = (from * (15 - step) + to * step) / 15;
                frame.fill(rect(at.x - side / 2, at.y - side / 2, side, side), color);
            }
        }
    }

    /// A place that could be chosen.
    pub fn draw_dot(self, frame: &mut Frame, spot: Spot) {
        let at = self.point(spot)
            + if matches!(spot, Spot::Land(_)) {
                Point::new(12, -7)
            } else {
                Point::zero()
            };
        frame.fill_rounded(rect(at.x - 3, at.y - 3, 7, 7), palette::BLACK);
        frame.fill(rect(at.x - 1, at.y - 2, 3, 5), palette::WHITE);
        frame.fill(rect(at.x - 2, at.y - 1, 5, 3), palette::WHITE);
    }

    pub fn draw_ring(self, frame: &mut Frame, spot: Spot, color: Color) {
        let diameter = if matches!(spot, Spot::Land(_)) {
            self.width as u32 + 2
        } else {
            25
        };
        let circle = Circle::with_center(self.point(spot) - Point::new(1, 1), diameter);
        for (color, width) in [(palette::BLACK, 7), (color, 3)] {
            let Ok(()) = circle
                .into_styled(PrimitiveStyle::with_stroke(color, width))
                .draw(frame);
        }
    }

    /// What a move would place, under the cursor.
    pub fn draw_preview(self, frame: &mut Frame, play: Move, seat: Seat) {
        let Some(spot) = Spot::of(play) else { return };
        self.draw_ring(frame, spot, palette::GOLD);
        match play {
            Move::Road(lane) => self.draw_road(frame, lane, seat),
            Move::Settlement(_) => stamp(frame, &livery(seat).settlement, self.point(spot)),
            Move::City(_) => stamp(frame, &livery(seat).city, self.point(spot)),
            _ => stamp(frame, &tiles::ROBBER, self.point(spot) - Point::new(0, 11)),
        }
    }
}
