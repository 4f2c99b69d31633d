//! The odds as the board shows them: a colour and a mark for each cell, and no figures.

use super::field::{Field, draw_wrong_flag};
use super::tiles::{self, Ground};
use crate::games::mines::rules::{Board, Cover, Spot};
use crate::gfx::{Frame, Point};

/// The chances at which the second, third and fourth grades of risk begin.
const GRADE_STARTS: [f64; tiles::RISK_GRADES - 1] = [0.2, 0.4, 0.6];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Risk {
    Safe,
    Mine,
    /// The least risk of all, while no cell is safe.
    Safest,
    /// Away from the numbers, where all cells are alike.
    Interior,
    Graded(usize),
}

/// A board, and each cell's chance of a mine.
#[derive(Clone, Copy)]
pub struct Risks<'a> {
    pub board: &'a Board,
    pub chances: &'a [f64],
}

impl Risks<'_> {
    /// The one chance that the plain covered cells share, if there are any.
    pub fn interior_chance(self) -> Option<f64> {
        let mut spots = self.unopened();
        let spot = spots.find(|&spot| self.risk(spot, None) == Risk::Interior)?;
        Some(self.chances[spot])
    }

    pub fn draw(self, frame: &mut Frame, field: Field) {
        let safest = self.safest();
        field.each(frame, self.unopened(), |frame, spot, at| {
            let risk = self.risk(spot, safest);
            if self.board.is_flagged(spot) {
                draw_flagged(frame, field.ground(), risk, at);
            } else {
                draw_risk(frame, field.ground(), risk, at);
            }
        });
    }

    fn unopened(self) -> impl Iterator<Item = Spot> {
        let spots = self.board.shape().spots();
        spots.filter(move |&spot| self.board.cover(spot) != Cover::Open)
    }

    /// Of equals, the first in reading order, so that it does not wander with the cursor.
    fn safest(self) -> Option<Spot> {
        let unflagged = self.unopened().filter(|&spot| !self.board.is_flagged(spot));
        unflagged.min_by(|&one, &other| self.chances[one].total_cmp(&self.chances[other]))
    }

    fn risk(self, spot: Spot, safest: Option<Spot>) -> Risk {
        match self.chances[spot] {
            0.0 => Risk::Safe,
            1.0 => Risk::Mine,
            _ if safest == Some(spot) => Risk::Safest,
            _ if !self.board.touches(spot, Cover::Open) => Risk::Interior,
            chance => Risk::Graded(GRADE_STARTS.partition_point(|&start| start <= chance)),
        }
    }
}

fn draw_risk(frame: &mut Frame, ground: &Ground, risk: Risk, at: Point) {
    match risk {
        Risk::Safe => frame.tile(&tiles::KNOWN_SAFE, at),
        Risk::Mine => frame.tile(&tiles::KNOWN_MINE, at),
        Risk::Safest => frame.tile(&ground.safest, at),
        Risk::Graded(grade) => frame.tile(&ground.risks[grade], at),
        Risk::Interior => {}
    }
}

fn draw_flagged(frame: &mut Frame, ground: &Ground, risk: Risk, at: Point) {
    match risk {
        Risk::Safe => draw_wrong_flag(frame, ground, at),
        // The flag says it already.
        Risk::Mine => {}
        _ => {
            draw_risk(frame, ground, risk, at);
            frame.tile(&tiles::FLAG, at);
        }
    }
}
