//! How to play.

use super::gauges;
use crate::console::HelpPage;
use crate::games::quest::rules::{Need, Story};
use crate::gfx::{Frame, Point, Rectangle, Style, TILE, palette};

const ICON_SCALE: i32 = 2;
const ICON_TOP: i32 = 2;
const LABEL_TOP: i32 = 46;

const WEEK: HelpPage = HelpPage::new(
    "The week",
    "Hand in your homework on time, keep the dog happy, and keep your promises.\n\nB is your planner. Hold menu to hear what is most urgent.",
);
const WEEK_WITHOUT_DOG: HelpPage = HelpPage::new(
    "The week",
    "Hand in your homework on time. Tired or hungry, you cannot study.\n\nB is your planner. Hold menu to hear what is most urgent.",
);
const EXPLORING: HelpPage = HelpPage::new(
    "Exploring",
    "Walk up to a thing or a person, and the bottom line says what A does.\n\nTry everything, and come back when something has changed.",
);
const BAG: HelpPage = HelpPage::new(
    "The bag",
    "What you pick up goes in your bag, which B shows.\n\nA thing is used by itself, when you take it to the right place.",
);
const NEEDS: HelpPage = HelpPage::new(
    "Needs",
    "The meters run down all day. Tired or hungry, you cannot study. The park is best for walks.",
)
.with_picture(draw_needs);
const DOG: HelpPage = HelpPage::new(
    "The dog",
    "A dog that wants something begs, barks and keeps you awake.\n\nLeft longer, it makes a mess.",
);

/// For the built-in week.
pub const PAGES: &[HelpPage] = &[WEEK, NEEDS, DOG, EXPLORING];

/// Only what there is in the story.
pub fn pages_for(story: &Story) -> Vec<HelpPage> {
    if story.has_homework() && story.has_dog() {
        return PAGES.to_vec();
    }
    let pages = [
        (story.has_homework(), WEEK_WITHOUT_DOG),
        (true, EXPLORING),
        (!story.items.is_empty(), BAG),
        (story.has_dog_to_keep(), DOG),
    ];
    let wanted = pages.into_iter().filter(|&(is_wanted, _)| is_wanted);
    wanted.map(|(_, page)| page).collect()
}

fn draw_needs(frame: &mut Frame, area: Rectangle) {
    let top = area.top_left.y;
    let column_width = frame.width() / Need::ALL.len() as i32;
    for (column, need) in (0..).zip(Need::ALL) {
        let middle = column * column_width + column_width / 2;
        let corner = Point::new(middle - TILE * ICON_SCALE / 2, top + ICON_TOP);
        frame.tile_scaled(gauges::icon(need), corner, ICON_SCALE);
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
