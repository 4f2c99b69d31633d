//! A move that is shown, and can be changed, before it is made.

use crate::games::rails::boxes::{Pictures, own_slot};
use crate::games::rails::table::{Kind, Kit, Move, Pixel, Session, Surface};
use crate::grid::{Cell, Direction};

/// How far one press nudges a token, in pixels at full size.
const NUDGE: f64 = 4.0;

pub struct Draft {
    pub play: Move,
    /// A token on the map moves by whole hexes, and is not nudged.
    pub strides: bool,
    /// The position after the move.
    pub result: Session,
}

/// Where a token that comes to a hex or cell starts out: in a free city slot, or beside the others.
pub fn landing(pictures: &Pictures, session: &Session, on: Surface, cell: Cell) -> Pixel {
    let lattice = pictures.kit().lattice(on);
    let slot = own_slot(session, pictures.kit(), cell, 0)
        .filter(|_| pictures.is_own() && on == Surface::Map);
    let crowd = session.tokens_in(on, lattice, cell).count();
    let (x, y) = match (slot, on) {
        (Some(_), _) => (0, 0),
        (None, Surface::Map) => [(0, 0), (24, 0), (-24, 0), (0, 24), (0, -24)][crowd % 5],
        (None, Surface::Market) => [(-12, 12), (12, 12), (0, 20), (20, 0)][crowd % 4],
    };
    let center = slot.unwrap_or(lattice.center(cell));
    let at = (f64::from(center.x + x), f64::from(center.y + y));
    if lattice.cell_at(at) == cell {
        at
    } else {
        (center.x.into(), center.y.into())
    }
}

impl Draft {
    pub fn new(play: Move, strides: bool, session: &Session, kit: &Kit) -> Self {
        let mut result = session.clone();
        // If it is refused, the reason is given when the player accepts it.
        let _ = result.apply(&play, kit);
        Self {
            play,
            strides,
            result,
        }
    }

    /// Changes the move. The cursor goes where the piece does.
    pub fn step(
        &mut self,
        direction: Direction,
        cursor: &mut Cell,
        session: &Session,
        pictures: &Pictures,
    ) {
        let (kit, (x, y)) = (pictures.kit(), direction.delta());
        let turn = |rotation: &mut u8, piece| {
            let faces = kit
                .supply(Kind::Tile, piece)
                .map_or(1, |supply| i32::from(supply.faces));
            *rotation = (i32::from(*rotation) + x + y).rem_euclid(faces) as u8;
        };
        match &mut self.play {
            Move::Lay {
                piece, rotation, ..
            } => turn(rotation, *piece),
            Move::Turn { hex, rotation } => session
                .tile_on(*hex)
                .into_iter()
                .for_each(|tile| turn(rotation, tile.piece)),
            Move::Adjust { on, entry, to } if self.strides => {
                *cursor = kit.map.step(*cursor, direction);
                let from = session.tokens(*on)[*entry].at;
                *to = if kit.map.cell_at(from) == *cursor {
                    from
                } else {
                    landing(pictures, session, *on, *cursor)
                };
            }
            Move::Place { on, at, .. } | Move::Adjust { on, to: at, .. } => {
                let nudged = (at.0 + NUDGE * f64::from(x), at.1 + NUDGE * f64::from(y));
                if kit.lattice(*on).cell_at(nudged) == *cursor {
                    *at = nudged;
                }
            }
            Move::Slide { entry, path } => {
                let end = |path: &[Direction]| {
                    path.iter()
                        .fold(session.market_tokens[*entry].at, |at, &way| {
                            kit.market.slide(at, way)
                        })
                };
                if kit.market.slide(end(path), direction) != end(path) {
                    path.push(direction);
                }
                *cursor = kit.market.cell_at(end(path));
            }
            _ => {}
        }
        *self = Self::new(self.play.clone(), self.strides, session, kit);
    }

    /// What the pad does, and what A does.
    pub fn words(&self) -> (&'static str, &'static str) {
        match self.play {
            Move::Lay { .. } => ("Left and right turn it", "Lay"),
            Move::Turn { .. } => ("Left and right turn it", "Done"),
            Move::Place { .. } => ("The pad nudges it", "Place"),
            Move::Adjust { .. } if !self.strides => ("The pad nudges it", "Done"),
            _ => ("The pad moves it", "Drop"),
        }
    }
}
