//! The battery's level, at the right of a top bar.

use crate::console::battery::{Charge, Flow};
use crate::gfx::{Frame, Point, Style, palette, rect};

const MARGIN: i32 = 6;
const BODY_WIDTH: i32 = 21;
const BODY_HEIGHT: i32 = 12;
const TIP_WIDTH: i32 = 2;
/// From the outline to the filling.
const INSET: i32 = 2;
const TEXT_GAP: i32 = 3;
/// The bolt that shows charging, as each row's left end and width.
const BOLT: [(i32, i32); 8] = [
    (4, 2),
    (3, 2),
    (2, 2),
    (1, 6),
    (0, 6),
    (3, 2),
    (2, 2),
    (1, 2),
];
const BOLT_LEFT: i32 = 7;

pub fn draw(frame: &mut Frame, charge: Charge, top: i32) {
    let left = frame.width() - MARGIN - TIP_WIDTH - BODY_WIDTH;
    let body = rect(left, top, BODY_WIDTH, BODY_HEIGHT);
    let ink = if charge.is_low() {
        palette::ORANGE
    } else {
        palette::MIST
    };
    frame.fill(body, ink);
    frame.fill(body.offset(-1), palette::NIGHT);
    let tip = rect(
        left + BODY_WIDTH,
        top + BODY_HEIGHT / 3,
        TIP_WIDTH,
        BODY_HEIGHT / 3,
    );
    frame.fill(tip, ink);

    let room = BODY_WIDTH - 2 * INSET;
    let width = (room * i32::from(charge.percent) / 100).max(1);
    let filling = if charge.is_low() {
        palette::ORANGE
    } else {
        palette::GREEN
    };
    frame.fill(
        rect(left + INSET, top + INSET, width, BODY_HEIGHT - 2 * INSET),
        filling,
    );
    if charge.flow == Flow::Charging {
        for (y, (x, width)) in (top + INSET..).zip(BOLT) {
            frame.fill(rect(left + BOLT_LEFT + x, y, width, 1), palette::WHITE);
        }
    }
    let text = format_args!("{}%", charge.percent);
    frame.text(
        text,
        Point::new(left - TEXT_GAP, top),
        Style::small(ink).right(),
    );
}
