//! Drawing the board.

use super::tiles::{self, Ground};
use crate::games::mines::rules::{Board, Cover, Shape, Spot, Status};
use crate::gfx::widgets::{BAR, Camera};
use crate::gfx::{Frame, Point, Rectangle, Size, TILE, Tile, rect};

/// How far ahead of the cursor the player can see. A whole number of tiles, so that scrolling over covered
/// squares changes almost no pixels.
const LOOK_AHEAD: i32 = 2 * TILE;
/// Rows of hexes interlock.
const HEX_ROW: i32 = 16;

/// A board's place on the screen.
#[derive(Clone, Copy)]
pub struct Field {
    shape: Shape,
    view: Rectangle,
    camera: Camera,
}

/// A cell's tile, in pixels from the board's top left corner.
pub fn tile_area(shape: Shape, spot: Spot) -> Rectangle {
    let cell = shape.cell(spot);
    let (half_steps, row_height) = match shape {
        Shape::Square { .. } => (0, TILE),
        Shape::Hex { .. } => (cell.y % 2, HEX_ROW),
        // The middle row is the widest, and starts at the edge.
        Shape::Hexagon { radius } => (cell.y % 2 - i32::from(radius % 2), HEX_ROW),
    };
    rect(
        cell.x * TILE + half_steps * TILE / 2,
        cell.y * row_height,
        TILE,
        TILE,
    )
}

pub fn board_size(shape: Shape) -> Size {
    let overhang = if matches!(shape, Shape::Hex { .. }) {
        TILE / 2
    } else {
        0
    };
    let height = tile_area(shape, shape.grid().area() - 1).top_left.y + TILE;
    Size::new(
        (shape.grid().width() * TILE + overhang) as u32,
        height as u32,
    )
}

/// The room that a board has when nothing else is on the screen.
pub fn full_view(screen: Size) -> Rectangle {
    rect(0, BAR, screen.width as i32, screen.height as i32 - 2 * BAR)
}

impl Field {
    /// Places the board as `camera` has it, scrolled if need be to show `cursor` and what is round it.
    pub fn new(shape: Shape, view: Rectangle, mut camera: Camera, cursor: Spot) -> Self {
        camera.follow(
            tile_area(shape, cursor),
            LOOK_AHEAD,
            view,
            board_size(shape),
        );
        Self {
            shape,
            view,
            camera,
        }
    }

    /// A camera that has `spot` near the middle of the view.
    pub fn centered_on(shape: Shape, view: Rectangle, spot: Spot) -> Camera {
        let (mut camera, tiles) = (Camera::default(), view.size / TILE as u32);
        let corner = tile_area(shape, spot).top_left
            - Point::new((tiles.width as i32 - 1) / 2, (tiles.height as i32 - 1) / 2) * TILE;
        camera.follow(
            Rectangle::new(corner, view.size),
            0,
            view,
            board_size(shape),
        );
        camera
    }

    /// Scrolls to show `spots` too. If they do not all fit, the last ones win.
    pub fn showing(mut self, spots: impl Iterator<Item = Spot>) -> Self {
        spots.for_each(|spot| {
            self.camera.follow(
                tile_area(self.shape, spot),
                4,
                self.view,
                board_size(self.shape),
            )
        });
        self
    }

    pub fn camera(self) -> Camera {
        self.camera
    }

    pub fn scrolls(self) -> bool {
        board_size(self.shape).component_max(self.view.size) != self.view.size
    }

    /// The free width on each side of the board.
    pub fn margin(self) -> i32 {
        self.camera
            .origin(self.view, board_size(self.shape))
            .x
            .max(0)
    }

    pub fn ground(self) -> &'static Ground {
        if self.shape.is_hex() {
            &tiles::HEX
        } else {
            &tiles::SQUARE
        }
    }

    /// Calls `draw` with the top left corner of each of `spots` that is in view.
    pub fn each(
        self,
        frame: &mut Frame,
        spots: impl IntoIterator<Item = Spot>,
        mut draw: impl FnMut(&mut Frame, Spot, Point),
    ) {
        let (origin, reach) = (
            self.camera.origin(self.view, board_size(self.shape)),
            self.view.offset(TILE - 1),
        );
        frame.clipped_to(self.view, |frame| {
            for spot in spots {
                let at = origin + tile_area(self.shape, spot).top_left;
                if reach.contains(at) {
                    draw(frame, spot, at);
                }
            }
        });
    }

    pub fn mark(self, frame: &mut Frame, spots: impl IntoIterator<Item = Spot>, tile: &Tile) {
        self.each(frame, spots, |frame, _, at| frame.tile(tile, at));
    }

    pub fn draw(self, frame: &mut Frame, board: &Board) {
        let ground = self.ground();
        self.each(frame, self.shape.spots(), |frame, spot, at| {
            let (tile, marker) = match (board.cover(spot), board.status(), board.is_mine(spot)) {
                (Cover::Open, ..) => (
                    board
                        .number(spot)
                        .map_or(&ground.explosion, |n| &ground.numbers[usize::from(n)]),
                    None,
                ),
                (Cover::Covered, Status::Lost, true) => (&ground.mine, None),
                (Cover::Flagged, Status::Lost, false) => {
                    (&ground.numbers[0], Some(&tiles::WRONG_FLAG))
                }
                (Cover::Flagged, ..) | (_, Status::Won, _) => (&ground.covered, Some(&tiles::FLAG)),
                (Cover::Covered, ..) => (&ground.covered, None),
            };
            frame.tile(tile, at);
            marker.into_iter().for_each(|marker| frame.tile(marker, at));
        });
        self.draw_position(frame);
    }

    pub fn draw_position(self, frame: &mut Frame) {
        self.camera
            .draw_position(frame, self.view, board_size(self.shape));
    }
}
