//! A view onto a world that may be larger than the screen.

use serde::{Deserialize, Serialize};

use crate::gfx::{Frame, Point, Rectangle, Size, palette, parts, rect};

const BAR_THICKNESS: i32 = 4;
const SHORTEST_THUMB: i32 = 2;

/// Which part of a world is in view. All sizes are in pixels. A world smaller than the view is centred.
///
/// ```
/// use tiledeck::gfx::{Point, Size, rect, widgets::Camera};
///
/// let view = rect(0, 20, 240, 200);
/// let world = Size::new(600, 100);
/// let mut camera = Camera::default();
/// camera.follow(rect(300, 0, 20, 20), 40, view, world);
/// assert_eq!(camera.origin(view, world), Point::new(-120, 70));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camera {
    x: i32,
    y: i32,
}

impl Camera {
    /// Scrolls as little as will keep `target` at least `margin` from the view's edges, stopping at the world's.
    pub fn follow(&mut self, target: Rectangle, margin: i32, view: Rectangle, world: Size) {
        let along = |scroll: i32, start: i32, length: i32, view: u32, world: u32| {
            let least = start + length + margin - view as i32;
            let most = start - margin;
            let hidden = world as i32 - view as i32;
            let showing_target = scroll.max(least).min(most);
            showing_target.min(hidden).max(0)
        };
        let (x, y, width, height) = parts(target);
        self.x = along(self.x, x, width, view.size.width, world.width);
        self.y = along(self.y, y, height, view.size.height, world.height);
    }

    /// Where on the screen the world's top left corner is.
    pub fn origin(self, view: Rectangle, world: Size) -> Point {
        let along = |scroll: i32, view: u32, world: u32| match view as i32 - world as i32 {
            spare @ 0.. => spare / 2,
            hidden => -scroll.clamp(0, -hidden),
        };
        let offset = Point::new(
            along(self.x, view.size.width, world.width),
            along(self.y, view.size.height, world.height),
        );
        view.top_left + offset
    }

    /// Draws a bar along each axis that scrolls, to show where in the world the view is.
    pub fn draw_position(self, frame: &mut Frame, view: Rectangle, world: Size) {
        let (x, y, width, height) = parts(view);
        let scrolled = view.top_left - self.origin(view, world);
        if world.width > view.size.width {
            let track = rect(x, y + height - BAR_THICKNESS, width, BAR_THICKNESS);
            scroll_bar(frame, track, scrolled.x, width, world.width as i32);
        }
        if world.height > view.size.height {
            let track = rect(x + width - BAR_THICKNESS, y, BAR_THICKNESS, height);
            scroll_bar(frame, track, scrolled.y, height, world.height as i32);
        }
    }
}

/// Shows that `visible` of `total` things are in view, starting at `first`.
pub(super) fn scroll_bar(
    frame: &mut Frame,
    track: Rectangle,
    first: i32,
    visible: i32,
    total: i32,
) {
    let (x, y, width, height) = parts(track);
    let length = width.max(height);
    let start = first * length / total;
    let end = ((first + visible) * length / total).max(start + SHORTEST_THUMB);
    frame.fill(track, palette::BLACK);
    let thumb = if width > height {
        rect(x + start, y, end - start, height)
    } else {
        rect(x, y + start, width, end - start)
    };
    frame.fill(thumb, palette::GOLD);
}
