//! The clock and the meters, and the tags under them that put the meters into words.

use std::fmt::Display;

use super::gauges::{self, METER_HEIGHT};
use super::pages::Sight;
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Action, Gauge, Need, WANTING, Week};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{
    Color, Font, Frame, Label, Point, Rectangle, Style, TILE, Tile, palette, rect, tile,
};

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

const CLOCK_CORNER: Point = Point::new(4, 1);
const CLOCK_WIDTH: i32 = 100;
/// Any more are only in the planner.
const MOST_METERS: usize = 5;
/// Beside a room's title.
const MOST_METERS_WITHOUT_CLOCK: usize = 2;
const RIGHT_MARGIN: i32 = 3;
const ICON_WIDTH: i32 = 18;
/// With less room than this for an icon and its meter, the meter stands upright.
const LEAST_PITCH_TO_LIE: i32 = 40;
const UPRIGHT_METER_WIDTH: i32 = 9;

const MOST_TAGS: usize = 5;
const TAG_PITCH: i32 = 21;
const TAG_PADDING: i32 = 4;

pub static DOG_BARK: Tile = tile!("quest/dog_bark");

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
pub fn top_bar(frame: &mut Frame, sight: &Sight) {
    let has_clock = sight.story().has_clock();
    let most = if has_clock {
        MOST_METERS
    } else {
        MOST_METERS_WITHOUT_CLOCK
    };
    let meters: Vec<Gauge> = gauges::meters(sight).take(most).collect();
    let pitch = (frame.width() - CLOCK_WIDTH) / MOST_METERS as i32;
    let first = frame.width() - RIGHT_MARGIN - pitch * meters.len() as i32;
    if has_clock {
        frame.fill(rect(0, 0, frame.width(), BAR), palette::NAVY);
        frame.text(
            clock(sight.week()),
            CLOCK_CORNER,
            Style::body(palette::WHITE),
        );
    } else {
        let letters = match meters.len() {
            0 => fit::TITLE,
            _ => (first / Font::Body.width()) as usize - 1,
        };
        widgets::title_bar(frame, format_args!("{:.letters$}", sight.room().title), "");
    }
    for (column, gauge) in (0..).zip(&meters) {
        let left = first + column * pitch;
        gauges::draw_icon(frame, gauge, Point::new(left, 0), sight);
        gauges::draw_meter(frame, gauge, meter_beside_icon(left, pitch), sight);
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

/// What has just changed, or else that the clock has stopped, or else the need that is most pressing.
pub fn tags(frame: &mut Frame, sight: &Sight) {
    let playing = sight.playing;
    let level = |&need: &Need| sight.week().needs.level(need);
    let lowest = Need::in_story(sight.story()).min_by_key(level);
    if !playing.gains().is_empty() {
        for (row, (gauge, change)) in (0..).zip(playing.gains()).take(MOST_TAGS) {
            let ink = if *change > 0 {
                palette::LIME
            } else {
                palette::PINK
            };
            let text = format_args!("{} {change:+}", gauges::name(gauge, sight));
            tag(frame, row, Some(gauge), text, ink, sight);
        }
    } else if playing.is_left_alone() && sight.story().has_clock() {
        tag(frame, 0, None, "Clock stopped", palette::MIST, sight);
    } else if let Some(need) = lowest.filter(|need| level(need) < WANTING) {
        let gauge = Gauge::Need(need);
        tag(
            frame,
            0,
            Some(&gauge),
            complaint(need),
            palette::ORANGE,
            sight,
        );
    }
}

/// How many the player has of what an action takes.
pub fn purse(frame: &mut Frame, action: &Action, sight: &Sight) {
    for (row, price) in (0..).zip(&action.effects.takes).take(MOST_TAGS) {
        let text = format_args!("You have {}", sight.week().memory.count(&price.name));
        tag(
            frame,
            row,
            Some(&Gauge::Item(price.name.clone())),
            text,
            palette::WHITE,
            sight,
        );
    }
}

/// Each meter's name.
pub fn legend(frame: &mut Frame, sight: &Sight) {
    for (row, gauge) in (0..).zip(gauges::meters(sight)).take(MOST_TAGS) {
        let name = gauges::name(&gauge, sight);
        tag(frame, row, Some(&gauge), name, palette::WHITE, sight);
    }
}

fn complaint(need: Need) -> &'static str {
    match need {
        Need::Energy => "Tired",
        Need::Food => "Hungry",
        Need::DogFood => "Dog is hungry",
        Need::DogWalk => "Dog needs a walk",
        Need::DogPlay => "Dog is bored",
    }
}

fn tag(
    frame: &mut Frame,
    row: i32,
    gauge: Option<&Gauge>,
    text: impl Display,
    ink: Color,
    sight: &Sight,
) {
    let text = Label::of(text);
    let style = Style::small(ink);
    let indent = gauge.map_or(TAG_PADDING, |_| TILE + 1);
    let width = indent + style.width_of(&text) + TAG_PADDING;
    let corner = Point::new(frame.width() - width - 1, BAR + 1 + row * TAG_PITCH);
    frame.fill_rounded(rect(corner.x, corner.y, width, TILE), palette::NIGHT);
    if let Some(gauge) = gauge {
        gauges::draw_icon(frame, gauge, corner, sight);
    }
    frame.text(text, corner + Point::new(indent, TAG_PADDING), style);
}
