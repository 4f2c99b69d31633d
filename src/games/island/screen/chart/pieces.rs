//! Roads, settlements and cities. Each has a white edge, which sets it off from any land.

use super::Chart;
use crate::games::island::rules::{Game, Lane, Seat};
use crate::games::island::screen::tiles::livery;
use crate::gfx::{Frame, palette};

// These are in pixels at a zoom of 1.
const ROAD_WIDTH: i32 = 5;
const ROAD_EDGE: i32 = 1;
/// A road's length is counted in this many parts.
const PARTS: i32 = 20;
/// It stops short of the corners, so that roads can be counted.
const ROAD_BODY: (i32, i32) = (2, 18);
const ROAD_WITH_EDGE: (i32, i32) = (1, 19);

impl Chart {
    pub(super) fn draw_pieces(self, frame: &mut Frame, game: &Game) {
        for seat in game.seats() {
            for lane in game[seat].roads.iter() {
                self.draw_road(frame, lane, seat);
            }
        }
        self.draw_buildings(frame, game);
    }

    pub(super) fn draw_buildings(self, frame: &mut Frame, game: &Game) {
        for seat in game.seats() {
            let livery = livery(seat);
            for site in game[seat].settlements.iter() {
                self.stamp(frame, &livery.settlement, self.place(site.position()));
            }
            for site in game[seat].cities.iter() {
                self.stamp(frame, &livery.city, self.place(site.position()));
            }
        }
    }

    pub(super) fn draw_road(self, frame: &mut Frame, lane: Lane, seat: Seat) {
        let [from, to] = self.ends_of(lane);
        let livery = livery(seat);
        let mut draw_stretch = |(first, last): (i32, i32), width: i32, color| {
            let at = |part: i32| from + (to - from) * part / PARTS;
            frame.band(at(first), at(last), width * self.zoom, color);
        };
        draw_stretch(ROAD_WITH_EDGE, ROAD_WIDTH + 2 * ROAD_EDGE, palette::WHITE);
        draw_stretch(ROAD_BODY, ROAD_WIDTH, livery.color);
        for &marking in livery.markings {
            draw_stretch(marking, 1, palette::WHITE);
        }
    }
}
