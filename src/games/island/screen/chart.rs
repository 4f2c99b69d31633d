//! Drawing the island.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle};
use serde::{Deserialize, Serialize};

use super::tiles::{self, livery, stamp};
use crate::games::island::rules::{Game, Land, Lane, Move, Port, Seat, Site, pips};
use crate::gfx::{Color, Frame, Label, Rectangle, Style, palette, rect};
use crate::grid::{Hex, HexPosition};

/// A land's picture sits this far above its middle, to make room for the number.
const PICTURE_LIFT: Point = Point::new(0, 11);
/// The pips of a 6 or an 8, whose numbers are red.
const MOST_PIPS: u8 = 5;
/// A road is this many small squares, from one corner to the next.
const ROAD_STEPS: i32 = 16;
/// Those that are drawn: all but two at each end, where a building may stand.
const ROAD_BODY: u16 = 0b0011_1111_1111_1100;
const PORT_SIDE: u32 = 15;
const RING_DIAMETER: u32 = 25;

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
    /// Of one land.
    width: i32,
    /// From one row of lands to the next.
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

    pub const fn centered_on(self, center: Point) -> Self {
        Self { center, ..self }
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
        self.draw_coast(frame, game);
        for land in Land::all().iter() {
            let pays = |number| game.paying_lands(number).any(|(paying, _)| paying == land);
            self.draw_land(frame, game, land, lit.is_some_and(pays));
        }
        self.draw_pieces(frame, game);
    }

    fn draw_coast(self, frame: &mut Frame, game: &Game) {
        const BEACH: i32 = 2;
        for land in Land::all().iter() {
            self.fill_hex(frame, land.position(), -BEACH, palette::SAND);
        }
        for &port in game.island.ports.iter() {
            self.draw_port(frame, port);
        }
    }

    fn draw_pieces(self, frame: &mut Frame, game: &Game) {
        for seat in game.seats() {
            for lane in game[seat].roads.iter() {
                self.draw_road(frame, lane, seat);
            }
        }
        for seat in game.seats() {
            for site in game[seat].settlements.iter() {
                stamp(frame, &livery(seat).settlement, self.place(site.position()));
            }
            for site in game[seat].cities.iter() {
                stamp(frame, &livery(seat).city, self.place(site.position()));
            }
        }
        stamp(frame, &tiles::ROBBER, self.picture_place(game, game.robber));
    }

    fn fill_hex(self, frame: &mut Frame, hex: Hex, inset: i32, color: Color) {
        let center = self.place(hex);
        let half_width = self.width / 2 - inset;
        let tip = self.row * 2 / 3 - inset;
        for y in -tip..tip {
            let from_middle = if y < 0 { -y - 1 } else { y };
            let on_slope = (2 * (tip - from_middle) - 1) * self.width * 3 / (4 * self.row);
            let reach = half_width.min(on_slope);
            frame.fill(rect(center.x - reach, center.y + y, 2 * reach, 1), color);
        }
    }

    fn draw_land(self, frame: &mut Frame, game: &Game, land: Land, is_lit: bool) {
        let terrain = game.island.land(land);
        let resource = terrain.map(|(resource, _)| resource);
        let is_robbed = game.robber == land;
        let (color, quiet_picture) = tiles::terrain(resource);
        self.fill_hex(
            frame,
            land.position(),
            1,
            if is_lit { palette::WHITE } else { color },
        );
        if let Some((_, number)) = terrain {
            let colors = match pips(number) {
                _ if is_robbed => (palette::CHARCOAL, palette::MIST),
                _ if is_lit => (palette::BLACK, palette::GOLD),
                MOST_PIPS => (palette::CREAM, palette::RED),
                _ => (palette::CREAM, palette::BLACK),
            };
            draw_number(frame, self.place(land.position()), number, colors);
        }
        if !is_robbed {
            let picture = resource
                .filter(|_| is_lit)
                .map_or(quiet_picture, tiles::resource);
            stamp(frame, picture, self.picture_place(game, land));
        }
    }

    /// Above the number, if the land has one.
    fn picture_place(self, game: &Game, land: Land) -> Point {
        let middle = self.place(land.position());
        if game.island.land(land).is_some() {
            middle - PICTURE_LIFT
        } else {
            middle
        }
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
        frame.fill_rounded(
            Rectangle::with_center(center, Size::new_equal(PORT_SIDE)),
            palette::CREAM,
        );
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
        let Some((from, to)) = ends.next().zip(ends.next()) else {
            return;
        };
        let livery = livery(seat);
        let (marking, marked_steps) = livery.markings;
        let layers = [
            (6, livery.edge, ROAD_BODY),
            (4, livery.color, ROAD_BODY),
            (2, marking, marked_steps),
        ];
        let last_step = ROAD_STEPS - 1;
        for (side, color, steps) in layers {
            for step in (0..ROAD_STEPS).filter(|step| steps >> step & 1 == 1) {
                let at = (from * (last_step - step) + to * step) / last_step;
                frame.fill(rect(at.x - side / 2, at.y - side / 2, side, side), color);
            }
        }
    }

    /// A place that could be chosen.
    pub fn draw_dot(self, frame: &mut Frame, spot: Spot) {
        const BESIDE_NUMBER: Point = Point::new(12, -7);
        let offset = if matches!(spot, Spot::Land(_)) {
            BESIDE_NUMBER
        } else {
            Point::zero()
        };
        let around = |width, height| {
            Rectangle::with_center(self.point(spot) + offset, Size::new(width, height))
        };
        frame.fill_rounded(around(7, 7), palette::BLACK);
        frame.fill(around(3, 5), palette::WHITE);
        frame.fill(around(5, 3), palette::WHITE);
    }

    pub fn draw_ring(self, frame: &mut Frame, spot: Spot, color: Color) {
        let diameter = if matches!(spot, Spot::Land(_)) {
            self.width as u32 + 2
        } else {
            RING_DIAMETER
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
            _ => stamp(frame, &tiles::ROBBER, self.point(spot) - PICTURE_LIFT),
        }
    }
}

/// A land's number on its token, with a dot for each roll in 36 that gives it.
fn draw_number(frame: &mut Frame, center: Point, number: u8, (paper, ink): (Color, Color)) {
    const TOKEN: Rectangle = rect(-11, -5, 22, 19);
    const DOT_PITCH: i32 = 3;
    const DOTS_TOP: i32 = 11;
    frame.fill_rounded(TOKEN.translate(center), paper);
    frame.paint_line(
        &Label::of(number),
        center - Point::new(0, 7),
        Style::body(ink).centered(),
    );
    let dots = i32::from(pips(number));
    let left = center.x - (DOT_PITCH * dots - 1) / 2;
    for dot in 0..dots {
        frame.fill(rect(left + DOT_PITCH * dot, center.y + DOTS_TOP, 2, 2), ink);
    }
}
