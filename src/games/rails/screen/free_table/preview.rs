//! A move that is shown, and can be changed, before it is made.

use super::{Command, KeptTable, Reply, View, Wish, browsing};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::boxes::own_slot;
use crate::games::rails::table::{GameBox, Kind, Move, Piece, Pixel, Session, Surface};
use crate::gfx::{Frame, Point, palette, widgets};
use crate::grid::{Cell, Direction};

/// How far one press nudges a token, in pixels at full size.
const NUDGE: f64 = 4.0;
/// From the middle of a hex or cell, where its first, second and later tokens land.
const MAP_SPOTS: &[(i32, i32)] = &[(0, 0), (24, 0), (-24, 0), (0, 24), (0, -24)];
const MARKET_SPOTS: &[(i32, i32)] = &[(-12, 12), (12, 12), (0, 20), (20, 0)];

/// What the pad does to a piece.
#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    /// It turns a tile, or nudges a token.
    Fine,
    /// It carries a token from one hex or cell to the next.
    ByCells,
}

pub struct Preview {
    play: Move,
    handling: Handling,
    /// The position after the move.
    result: Session,
}

/// Where a token that comes to a hex or cell starts out: in a free city slot, or beside the others.
pub fn landing(view: View, surface: Surface, cell: Cell) -> Pixel {
    let pixel = |point: Point| (f64::from(point.x), f64::from(point.y));
    let lattice = view.game_box().lattice(surface);
    if surface == Surface::Map
        && let Some(title) = view.pictures.title()
        && let Some(slot) = own_slot(title, view.session(), view.game_box(), cell, 0)
    {
        return pixel(slot);
    }
    let spots = if surface == Surface::Map {
        MAP_SPOTS
    } else {
        MARKET_SPOTS
    };
    let crowd = view.session().tokens_in(surface, lattice, cell).count();
    let center = lattice.center(cell);
    let beside = pixel(center + Point::from(spots[crowd % spots.len()]));
    if lattice.cell_at(beside) == cell {
        beside
    } else {
        pixel(center)
    }
}

impl Preview {
    pub fn new(play: Move, handling: Handling, view: View) -> Self {
        let mut result = view.session().clone();
        // If it is refused, the reason is given when the player accepts it.
        let _ = result.apply(&play, view.game_box());
        Self {
            play,
            handling,
            result,
        }
    }

    /// Changes the move, and returns where the cursor goes with the piece.
    fn step(&mut self, direction: Direction, view: View) -> Cell {
        let game_box = view.game_box();
        let mut cursor = view.viewport.cursor;
        match &mut self.play {
            Move::Lay {
                piece, rotation, ..
            } => *rotation = turned(*rotation, direction, *piece, game_box),
            Move::Turn { hex, rotation } => {
                if let Some(tile) = view.session().tile_on(*hex) {
                    *rotation = turned(*rotation, direction, tile.piece, game_box);
                }
            }
            Move::Adjust { on, entry, to } if self.handling == Handling::ByCells => {
                cursor = game_box.map.step(cursor, direction);
                let from = view.session().tokens(*on)[*entry].at;
                let is_back_home = game_box.map.cell_at(from) == cursor;
                *to = if is_back_home {
                    from
                } else {
                    landing(view, *on, cursor)
                };
            }
            Move::Place { on, at, .. } | Move::Adjust { on, to: at, .. } => {
                let moved = nudged(*at, direction);
                if game_box.lattice(*on).cell_at(moved) == cursor {
                    *at = moved;
                }
            }
            Move::Slide { entry, path } => {
                let start = view.session().market_tokens[*entry].at;
                let end = path
                    .iter()
                    .fold(start, |at, &way| game_box.market.slide(at, way));
                let further = game_box.market.slide(end, direction);
                if further != end {
                    path.push(direction);
                }
                cursor = game_box.market.cell_at(further);
            }
            _ => {}
        }
        *self = Self::new(self.play.clone(), self.handling, view);
        cursor
    }

    fn instruction(&self) -> &'static str {
        match (&self.play, self.handling) {
            (Move::Lay { .. } | Move::Turn { .. }, _) => "Left and right turn it",
            (_, Handling::Fine) => "The pad nudges it",
            (_, Handling::ByCells) => "The pad moves it",
        }
    }

    fn a_label(&self) -> &'static str {
        match (&self.play, self.handling) {
            (Move::Lay { .. }, _) => "Lay",
            (Move::Place { .. }, _) => "Place",
            (_, Handling::Fine) => "Done",
            (_, Handling::ByCells) => "Drop",
        }
    }
}

fn turned(rotation: u8, direction: Direction, tile: Piece, game_box: &GameBox) -> u8 {
    let (across, down) = direction.delta();
    let faces = game_box
        .supply(Kind::Tile, tile)
        .map_or(1, |supply| i32::from(supply.faces));
    (i32::from(rotation) + across + down).rem_euclid(faces) as u8
}

fn nudged((x, y): Pixel, direction: Direction) -> Pixel {
    let (across, down) = direction.delta();
    (x + NUDGE * f64::from(across), y + NUDGE * f64::from(down))
}

impl Page<KeptTable> for Preview {
    fn name(&self, _: &View) -> &'static str {
        "rails-preview"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply {
        match press.input {
            Input::Move(direction) => Reply::Wish(Wish::MoveCursor(self.step(direction, *view))),
            Input::A => Reply::Wish(Wish::Command(Command::Play(self.play.clone()))),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let area = widgets::page(frame, self.instruction(), "");
        browsing::draw_surface(frame, area, *view, Some(&self.result), palette::WHITE);
        widgets::hint_bar(frame, self.a_label(), "Back");
    }
}
