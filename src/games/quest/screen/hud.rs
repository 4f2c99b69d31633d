//! The clock and the meters.

use crate::games::quest::rules::{Need, Room, Story, WANTING, Week};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Style, Tile, palette, parts, rect, tile};

const DAYS: [&str; 7] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
];
const LETTERS_OF_A_SHORT_DAY: usize = 3;
/// The clock shows whole multiples of this.
const CLOCK_MINUTES: i32 = 5;
const LONGEST_TITLE: usize = 27;
/// Below this percentage a meter is red.
const DESPERATE: i32 = 15;

const CLOCK_CORNER: Point = Point::new(4, 1);
const CLOCK_WIDTH: i32 = 100;
const METERS_LEFT: i32 = 97;
const ICON_WIDTH: i32 = 18;
/// With less room than this for an icon and its meter, the meter stands upright.
const LEAST_PITCH_TO_LIE: i32 = 40;
const UPRIGHT_METER_WIDTH: i32 = 9;
pub const METER_HEIGHT: i32 = 10;

static ENERGY: Tile = tile!("quest/need_energy");
static FOOD: Tile = tile!("quest/need_food");
static DOG_FOOD: Tile = tile!("quest/need_dog_food");
static DOG_WALK: Tile = tile!("quest/need_dog_walk");
static DOG_PLAY: Tile = tile!("quest/need_dog_play");
pub static DOG_BARK: Tile = tile!("quest/dog_bark");

pub fn icon(need: Need) -> &'static Tile {
    match need {
        Need::Energy => &ENERGY,
        Need::Food => &FOOD,
        Need::DogFood => &DOG_FOOD,
        Need::DogWalk => &DOG_WALK,
        Need::DogPlay => &DOG_PLAY,
    }
}

/// Day 1 is a Monday.
pub fn day_name(day: i32) -> &'static str {
    DAYS[(day - 1).rem_euclid(DAYS.len() as i32) as usize]
}

pub fn short_day_name(day: i32) -> &'static str {
    &day_name(day)[..LETTERS_OF_A_SHORT_DAY]
}

pub fn clock(week: &Week) -> Label {
    let day = short_day_name(week.day);
    let hour = week.minute / 60;
    let minute = week.minute % 60 / CLOCK_MINUTES * CLOCK_MINUTES;
    Label::of(format_args!("{day} {hour}:{minute:02}"))
}

/// The clock and the meters, or in a world without a clock, the room's title.
pub fn top_bar(frame: &mut Frame, week: &Week, story: &Story, room: &Room) {
    if !story.has_clock() {
        widgets::title_bar(frame, format_args!("{:.LONGEST_TITLE$}", room.title), "");
        return;
    }
    frame.fill(rect(0, 0, frame.width(), BAR), palette::NAVY);
    frame.text(clock(week), CLOCK_CORNER, Style::body(palette::WHITE));
    let needs: &[Need] = if story.has_dog() {
        &Need::ALL
    } else {
        &Need::OF_STUDENT
    };
    let pitch = (frame.width() - CLOCK_WIDTH) / Need::ALL.len() as i32;
    for (column, &need) in (0..).zip(needs) {
        let left = METERS_LEFT + column * pitch;
        frame.tile(icon(need), Point::new(left, 0));
        meter(
            frame,
            meter_beside_icon(left, pitch),
            week.needs.level(need),
        );
    }
}

fn meter_beside_icon(icon_left: i32, pitch: i32) -> Rectangle {
    let left = icon_left + ICON_WIDTH;
    if pitch < LEAST_PITCH_TO_LIE {
        rect(left, 1, UPRIGHT_METER_WIDTH, BAR - 2)
    } else {
        rect(
            left,
            (BAR - METER_HEIGHT) / 2,
            pitch - ICON_WIDTH,
            METER_HEIGHT,
        )
    }
}

/// A wide one fills from the left, and a tall one from the bottom.
pub fn meter(frame: &mut Frame, area: Rectangle, percent: i32) {
    let (left, top, width, height) = parts(area.offset(-1));
    let share_of = |length: i32| (length * percent / 100).max(1);
    let filled = if width > height {
        rect(left, top, share_of(width), height)
    } else {
        rect(
            left,
            top + height - share_of(height),
            width,
            share_of(height),
        )
    };
    frame.fill(area, palette::BLACK);
    frame.fill(filled, meter_color(percent));
}

fn meter_color(percent: i32) -> Color {
    match percent {
        ..DESPERATE => palette::RED,
        DESPERATE..WANTING => palette::ORANGE,
        WANTING.. => palette::LIME,
    }
}
