//! Where each cell is on the screen, and its picture.

use super::round::Round;
use super::tiles::{self, Ground};
use crate::games::mines::rules::{Cover, Shape, Spot};
use crate::gfx::widgets::{BAR, Camera};
use crate::gfx::{Frame, Point, Rectangle, Size, TILE, Tile, rect};

/// How far ahead of the cursor the player can see. A whole number of tiles, so that scrolling over covered
/// squares changes almost no pixels.
const LOOK_AHEAD: i32 = 2 * TILE;
/// The room that is left round a cell that a hint points at.
const MARKED_CELL_MARGIN: i32 = 4;
/// Rows of hexes interlock.
const HEX_ROW_HEIGHT: i32 = 16;
const HALF_TILE: i32 = TILE / 2;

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
    let half_steps = match shape {
        Shape::Square { .. } => 0,
        Shape::Hex { .. } => cell.y % 2,
        // The middle row is the widest, and starts at the edge.
        Shape::Hexagon { radius } => cell.y % 2 - i32::from(radius % 2),
    };
    let row_height = if shape.is_hex() { HEX_ROW_HEIGHT } else { TILE };
    let left = cell.x * TILE + half_steps * HALF_TILE;
    rect(left, cell.y * row_height, TILE, TILE)
}

pub fn board_size(shape: Shape) -> Size {
    let overhang = match shape {
        Shape::Hex { .. } => HALF_TILE,
        Shape::Square { .. } | Shape::Hexagon { .. } => 0,
    };
    let width = shape.grid().width() * TILE + overhang;
    let last_tile = tile_area(shape, shape.grid().area() - 1);
    let height = last_tile.top_left.y + TILE;
    Size::new(width as u32, height as u32)
}

/// Whether a board can be shown with no scrolling.
pub fn fits(shape: Shape, view: Rectangle) -> bool {
    let size = board_size(shape);
    size.width <= view.size.width && size.height <= view.size.height
}

/// The room that a board has when nothing else is on the screen.
pub fn full_view(screen: Size) -> Rectangle {
    rect(0, BAR, screen.width as i32, screen.height as i32 - 2 * BAR)
}

impl Field {
    /// Places the board as `camera` has it, scrolled if need be to show `cursor` and what is round it.
    pub fn new(shape: Shape, view: Rectangle, camera: Camera, cursor: Spot) -> Self {
        let mut field = Self {
            shape,
            view,
            camera,
        };
        field.scroll_to(cursor, LOOK_AHEAD);
        field
    }

    /// A camera that has `spot` near the middle of the view.
    pub fn centered_on(shape: Shape, view: Rectangle, spot: Spot) -> Camera {
        let columns = view.size.width as i32 / TILE;
        let rows = view.size.height as i32 / TILE;
        let middle_tile = Point::new((columns - 1) / 2, (rows - 1) / 2);
        let corner = tile_area(shape, spot).top_left - middle_tile * TILE;
        let wanted = Rectangle::new(corner, view.size);
        let mut camera = Camera::default();
        camera.follow(wanted, 0, view, board_size(shape));
        camera
    }

    /// Scrolls to show `spots` too. If they do not all fit, the last ones win.
    pub fn show(&mut self, spots: impl IntoIterator<Item = Spot>) {
        for spot in spots {
            self.scroll_to(spot, MARKED_CELL_MARGIN);
        }
    }

    fn scroll_to(&mut self, spot: Spot, margin: i32) {
        let tile = tile_area(self.shape, spot);
        let size = board_size(self.shape);
        self.camera.follow(tile, margin, self.view, size);
    }

    pub fn camera(self) -> Camera {
        self.camera
    }

    /// The board's top left corner, which may be off the screen.
    fn origin(self) -> Point {
        self.camera.origin(self.view, board_size(self.shape))
    }

    /// The free width on each side of the board.
    pub fn margin(self) -> i32 {
        self.origin().x.max(0)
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
        let origin = self.origin();
        let reach = self.view.offset(TILE - 1);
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

    pub fn draw(self, frame: &mut Frame, round: &Round) {
        self.each(frame, self.shape.spots(), |frame, spot, at| {
            self.draw_cell(frame, round, spot, at);
        });
        self.draw_position(frame);
    }

    pub fn draw_cell(self, frame: &mut Frame, round: &Round, spot: Spot, at: Point) {
        let ground = self.ground();
        let board = &round.board;
        match board.cover(spot) {
            Cover::Open => match board.number(spot) {
                Some(number) => frame.tile(&ground.numbers[usize::from(number)], at),
                None => frame.tile(&ground.explosion, at),
            },
            Cover::Covered if round.shows_mines() && board.is_mine(spot) => {
                frame.tile(&ground.mine, at);
            }
            Cover::Flagged if round.shows_mines() && !board.is_mine(spot) => {
                draw_wrong_flag(frame, ground, at);
            }
            Cover::Covered if !round.is_won() => frame.tile(&ground.covered, at),
            Cover::Covered | Cover::Flagged => {
                frame.tile(&ground.covered, at);
                frame.tile(&tiles::FLAG, at);
            }
        }
    }

    /// The bars that show how far it has scrolled.
    pub fn draw_position(self, frame: &mut Frame) {
        let size = board_size(self.shape);
        self.camera.draw_position(frame, self.view, size);
    }
}

pub fn draw_wrong_flag(frame: &mut Frame, ground: &Ground, at: Point) {
    frame.tile(&ground.numbers[0], at);
    frame.tile(&tiles::WRONG_FLAG, at);
}
