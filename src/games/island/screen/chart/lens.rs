//! The close view: part of the island at twice the size, across the whole screen.

use super::{Chart, SEA, Spot};
use crate::games::island::rules::Game;
use crate::gfx::widgets::{BAR, Camera};
use crate::gfx::{Frame, Point, Rectangle, Size, rect};

/// The island with its ports.
const WORLD: Size = Size::new(456, 396);
const WORLD_MIDDLE: Point = Point::new(WORLD.width as i32 / 2, WORLD.height as i32 / 2);
/// The view moves when the cursor comes this near its edge.
const MARGIN: i32 = 26;

#[derive(Clone, Copy)]
pub struct Lens {
    camera: Camera,
    window: Rectangle,
}

impl Lens {
    pub fn centered_on(spot: Spot, screen: Size) -> Self {
        let window = rect(0, BAR, screen.width as i32, screen.height as i32 - 2 * BAR);
        let mut lens = Self {
            camera: Camera::default(),
            window,
        };
        lens.center_on(spot);
        lens
    }

    /// To scroll is to send a whole frame, so the view stands still for as long as it can, and then goes far.
    pub fn follow(&mut self, spot: Spot) {
        let at = self.chart().point(spot);
        if !self.window.offset(-MARGIN).contains(at) {
            self.center_on(spot);
        }
    }

    fn center_on(&mut self, spot: Spot) {
        let in_world = Chart::CLOSE.centered_on(WORLD_MIDDLE).point(spot);
        let wanted = Rectangle::with_center(in_world, self.window.size);
        self.camera.follow(wanted, 0, self.window, WORLD);
    }

    fn chart(self) -> Chart {
        Chart::CLOSE.centered_on(self.camera.origin(self.window, WORLD) + WORLD_MIDDLE)
    }

    /// `draw_marks` adds a cursor or the like.
    pub fn draw(self, frame: &mut Frame, game: &Game, draw_marks: impl FnOnce(&mut Frame, Chart)) {
        frame.clipped_to(self.window, |frame| {
            frame.fill(self.window, SEA);
            self.chart().draw(frame, game, None);
            draw_marks(frame, self.chart());
        });
        self.camera.draw_position(frame, self.window, WORLD);
    }
}
