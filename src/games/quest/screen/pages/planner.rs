//! The meters in full, and the homework that is due.

use super::bag::{self, Bag};
use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::quest::rules::{Assignment, Gauge, Move, Need, Story, Week};
use crate::games::quest::screen::gauges::{self, METER_HEIGHT};
use crate::games::quest::screen::hud;
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Font, Frame, Point, Style, palette, rect};

const MARGIN: i32 = 4;

const NEEDS_TOP: i32 = BAR + 1;
const NEED_PITCH: i32 = 18;
/// These two are from the corner of a need's icon.
const NEED_LABEL: Point = Point::new(19, 4);
const NEED_METER: Point = Point::new(78, 5);

const RULE_TOP: i32 = BAR + 59;
const WORK_TOP: i32 = BAR + 62;
const WORK_PITCH: i32 = 19;
const MOST_ROWS: usize = 7;
/// How far small text is lowered, to sit in a row of body text.
const SMALL_TEXT_DROP: i32 = 4;
const NOTHING_DUE_TOP: i32 = BAR + 110;

pub struct Planner;

pub fn is_in(story: &Story) -> bool {
    Need::in_story(story).next().is_some()
}

impl Page<WeekScreens> for Planner {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-planner"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A if has_things(sight) => Reply::replace(Bag::default()),
            Input::A | Input::B => play(Move::Leave),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let week = sight.week();
        let width = frame.width();
        widgets::page(frame, "Planner", hud::clock(week));
        if sight.story().has_homework() {
            draw_needs(frame, &Need::OF_STUDENT, 0, sight);
            draw_open_work(frame, &week.open_work(sight.story()), week);
        }
        if sight.story().has_dog() {
            draw_needs(frame, &Need::OF_DOG, width / 2, sight);
        }
        frame.fill(
            rect(MARGIN, RULE_TOP, width - 2 * MARGIN, 1),
            palette::SLATE,
        );
        let a_label = if has_things(sight) { "Bag" } else { "OK" };
        widgets::hint_bar(frame, a_label, "Back");
    }
}

fn has_things(sight: &Sight) -> bool {
    !bag::contents(sight).is_empty()
}

/// In a column half as wide as the screen.
fn draw_needs(frame: &mut Frame, needs: &[Need], left: i32, sight: &Sight) {
    let meter_width = frame.width() / 2 - NEED_METER.x - MARGIN;
    for (row, &need) in (0..).zip(needs) {
        let corner = Point::new(left, NEEDS_TOP + row * NEED_PITCH);
        frame.tile(gauges::icon(need), corner);
        frame.text(
            label(need),
            corner + NEED_LABEL,
            Style::small(palette::MIST),
        );
        let Point { x, y } = corner + NEED_METER;
        gauges::draw_meter(
            frame,
            &Gauge::Need(need),
            rect(x, y, meter_width, METER_HEIGHT),
            sight,
        );
    }
}

/// Shorter than their names elsewhere.
fn label(need: Need) -> &'static str {
    match need {
        Need::Energy => "Energy",
        Need::Food => "Food",
        Need::DogFood => "Dog fed",
        Need::DogWalk => "Walked",
        Need::DogPlay => "Played",
    }
}

/// If there is too much of it, the last row says how much more.
fn draw_open_work(frame: &mut Frame, open: &[&Assignment], week: &Week) {
    if open.is_empty() {
        let middle = Point::new(frame.width() / 2, NOTHING_DUE_TOP);
        frame.text(
            "No homework is due",
            middle,
            Style::body(palette::LIME).centered(),
        );
    }
    let top_of = |row: usize| WORK_TOP + row as i32 * WORK_PITCH;
    let shown = if open.len() > MOST_ROWS {
        MOST_ROWS - 1
    } else {
        open.len()
    };
    for (row, work) in open[..shown].iter().enumerate() {
        draw_assignment(frame, work, top_of(row), week);
    }
    let left_out = open.len() - shown;
    if left_out > 0 {
        let corner = Point::new(MARGIN, top_of(shown) + SMALL_TEXT_DROP);
        frame.text(
            format_args!("and {left_out} more"),
            corner,
            Style::small(palette::MIST),
        );
    }
}

fn draw_assignment(frame: &mut Frame, work: &Assignment, top: i32, week: &Week) {
    let is_urgent = week.due_day(work) == week.day;
    let due = if is_urgent {
        "today"
    } else {
        hud::short_day_name(week.due_day(work))
    };
    let ink = if is_urgent {
        palette::ORANGE
    } else {
        palette::MIST
    };
    let progress = frame.text(
        format_args!("{}/{} {due:>5}", week.parts_done(work), work.parts),
        Point::new(frame.width() - MARGIN, top + SMALL_TEXT_DROP),
        Style::small(ink).right(),
    );
    let width = progress.top_left.x - 2 * MARGIN;
    let most_letters = (width / Font::Small.width()) as usize;
    frame.text_in(
        format_args!("{:.most_letters$}", work.name),
        rect(MARGIN, top, width, Font::Body.height()),
        Style::body(palette::WHITE),
    );
}
