//! How to play.

use super::hud;
use crate::console::HelpPage;
use crate::games::quest::rules::Need;
use crate::gfx::{Frame, Point, Rectangle, Style, TILE, palette};

const ICON_SCALE: i32 = 2;
const ICON_TOP: i32 = 2;
const LABEL_TOP: i32 = 46;

pub const PAGES: &[HelpPage] = &[
    HelpPage::new(
        "The week",
        "Hand in your homework on time, and keep the dog happy, for five days.\n\nWalk up to a thing and the bottom line says what A does. B is your planner.",
    ),
    HelpPage::new(
        "Needs",
        "The meters run down all day. Tired or hungry, you cannot study. The park is best for walks.",
    )
    .with_picture(draw_needs),
    HelpPage::new(
        "The dog",
        "A dog that wants something begs, barks at your homework and keeps you awake.\n\nLeft longer, it makes a mess.",
    ),
];

fn draw_needs(frame: &mut Frame, area: Rectangle) {
    let top = area.top_left.y;
    let column_width = frame.width() / Need::ALL.len() as i32;
    for (column, need) in (0..).zip(Need::ALL) {
        let middle = column * column_width + column_width / 2;
        let corner = Point::new(middle - TILE * ICON_SCALE / 2, top + ICON_TOP);
        frame.tile_scaled(hud::icon(need), corner, ICON_SCALE);
        let style = Style::small(palette::MIST).centered();
        frame.text(remedy(need), Point::new(middle, top + LABEL_TOP), style);
    }
}

fn remedy(need: Need) -> &'static str {
    match need {
        Need::Energy => "Rest",
        Need::Food => "Eat",
        Need::DogFood => "Feed",
        Need::DogWalk => "Walk",
        Need::DogPlay => "Play",
    }
}
