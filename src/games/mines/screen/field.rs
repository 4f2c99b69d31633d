//! Drawing the board.

use super::tiles;
use crate::games::mines::rules::{Board, Cover, Shape, Spot, Status};
use crate::gfx::widgets::{BAR, Camera};
use crate::gfx::{Frame, Point, Rectangle, Size, TILE, rect};
use crate::grid::Cell;

/// How far ahead of the cursor the player can see. A whole number of tiles, so that scrolling over covered
/// cells changes almost no pixels.
const LOOK_AHEAD: i32 = 2 * TILE;

/// A board's place on the screen.
#[derive(Clone, Copy)]
pub struct Field {
    view: Rectangle,
    world: Size,
    camera: Camera,
}

impl Field {
    /// Places the board as `camera` has it, scrolled if need be to show `focus`.
    pub fn new(shape: Shape, screen: Size, mut camera: Camera, focus: Cell) -> Self {
        let view = rect(0, BAR, screen.width as i32, screen.height as i32 - 2 * BAR);
        let world = Size::new(shape.width.into(), shape.height.into()) * TILE as u32;
        camera.follow(rect(focus.x * TILE, focus.y * TILE, TILE, TILE), LOOK_AHEAD, view, world);
        Self { view, world, camera }
    }

    pub fn camera(self) -> Camera {
        self.camera
    }

    /// The top left corner of a cell's tile.
    pub fn corner(self, cell: Cell) -> Point {
        self.camera.origin(self.view, self.world) + Point::new(cell.x, cell.y) * TILE
    }

    /// The free width on each side of the board.
    pub fn margin(self) -> i32 {
        self.camera.origin(self.view, self.world).x.max(0)
    }

    pub fn draw(self, frame: &mut Frame, board: &Board, cursor: Option<Cell>) {
        frame.clipped_to(self.view, |frame| {
            for spot in board.shape().spots() {
                let at = self.corner(board.shape().cell(spot));
                if self.view.contains(at) {
                    draw_cell(frame, board, spot, at);
                }
            }
            self.camera.draw_position(frame, self.view, self.world);
            // An explosion is its own marker, and the cursor would hide it.
            let exploded = |spot| board.cover(spot) == Cover::Open && board.is_mine(spot);
            if let Some(cell) = cursor.filter(|&cell| !board.shape().spot(cell).is_some_and(exploded)) {
                frame.tile(&tiles::CURSOR, self.corner(cell));
            }
        });
    }
}

fn draw_cell(frame: &mut Frame, board: &Board, spot: Spot, at: Point) {
    let (ground, marker) = match (board.cover(spot), board.status(), board.is_mine(spot)) {
        (Cover::Open, ..) => {
            (board.number(spot).map_or(&tiles::EXPLOSION, |n| &tiles::NUMBERS[usize::from(n)]), None)
        }
        (Cover::Covered, Status::Lost, true) => (&tiles::MINE, None),
        (Cover::Flagged, Status::Lost, false) => (&tiles::NUMBERS[0], Some(&tiles::WRONG_FLAG)),
        (Cover::Flagged, ..) | (_, Status::Won, _) => (&tiles::COVERED, Some(&tiles::FLAG)),
        (Cover::Covered, ..) => (&tiles::COVERED, None),
    };
    frame.tile(ground, at);
    marker.into_iter().for_each(|marker| frame.tile(marker, at));
}
