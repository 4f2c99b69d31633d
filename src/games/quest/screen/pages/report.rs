//! How the day went: its figures, and then what went well, and what was lost and why.

use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::quest::rules::{Move, Phase, Remark, Report, Story};
use crate::games::quest::screen::hud::{self, DOG_BARK};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Font, Frame, Label, Point, Style, TILE, Tile, palette, rect, tile, wrap};

const SKY_HEIGHT: i32 = 46;
const DOG_SCALE: i32 = 2;
const FIGURE_PITCH: i32 = 21;
const MARGIN: i32 = 6;
/// From the middle of the sky.
const STARS: [(i32, i32); 5] = [(-104, 12), (-70, -14), (-38, 8), (52, -12), (96, 10)];

const REMARKS_TOP: i32 = BAR + SKY_HEIGHT + 5;
const REMARKS_HEIGHT: i32 = 149;
const REMARK_GAP: i32 = 4;
/// Leaves room for a plus or a minus.
const INDENT: i32 = 20;
/// The pages are the same on either width of screen.
const LETTERS_A_LINE: i32 = 21;

static DOG_SLEEP: Tile = tile!("quest/dog_sleep");

#[derive(Default)]
pub struct NightlyReport {
    page: usize,
}

fn report<'a>(sight: &Sight<'a>) -> Option<&'a Report> {
    match &sight.playing.phase {
        Phase::Report(report) => Some(report),
        _ => None,
    }
}

impl Page<WeekScreens> for NightlyReport {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-summary"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let count = report(sight).map_or(0, |report| pages(&report.remarks).len());
        match press.input {
            Input::A if self.page + 1 < count => {
                self.page += 1;
                Reply::Stay
            }
            Input::A | Input::B => play(Move::GoOn),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let Some(report) = report(sight) else {
            return;
        };
        let pages = pages(&report.remarks);
        let title = format_args!("{} night", hud::day_name(report.day));
        widgets::page(frame, title, "");
        draw_sky(frame, report, sight.story());
        match pages.get(self.page) {
            Some(remarks) => draw_remarks(frame, remarks),
            None => draw_remarks(frame, &[&without_remarks(report)]),
        }
        match pages.len().saturating_sub(self.page) {
            0 | 1 => widgets::hint_bar(frame, "Next", ""),
            _ => widgets::hint_bar(frame, "More", "Skip"),
        }
    }
}

/// A save of version 1 has only the figures.
fn without_remarks(report: &Report) -> Remark {
    match report.missed {
        0 => Remark::good("You sleep until morning."),
        parts => Remark::bad(format!("Parts missed: {parts}.")),
    }
}

fn height_of(remark: &Remark) -> i32 {
    wrap(&remark.text, LETTERS_A_LINE).count() as i32 * Font::Body.height()
}

fn pages(remarks: &[Remark]) -> Vec<Vec<&Remark>> {
    let mut pages: Vec<Vec<&Remark>> = Vec::new();
    let mut room = 0;
    for remark in remarks {
        match pages.last_mut().filter(|_| height_of(remark) <= room) {
            Some(page) => page.push(remark),
            None => {
                pages.push(vec![remark]);
                room = REMARKS_HEIGHT;
            }
        }
        room -= height_of(remark) + REMARK_GAP;
    }
    pages
}

fn draw_remarks(frame: &mut Frame, remarks: &[&Remark]) {
    let mut top = REMARKS_TOP;
    for remark in remarks {
        let (sign, ink) = if remark.is_good {
            ("+", palette::LIME)
        } else {
            ("-", palette::PINK)
        };
        frame.text(sign, Point::new(MARGIN, top), Style::body(ink));
        let height = height_of(remark).min(REMARKS_HEIGHT);
        let area = rect(INDENT, top, frame.width() - INDENT - MARGIN, height);
        widgets::fitted_paragraph(frame, &remark.text, area, ink);
        top += height + REMARK_GAP;
    }
}

fn draw_sky(frame: &mut Frame, report: &Report, story: &Story) {
    let sky = rect(0, BAR, frame.width(), SKY_HEIGHT);
    frame.fill(sky, palette::OCEAN);
    let mut figures = Vec::new();
    if story.has_homework() {
        figures.push(("Parts done", Label::of(report.parts)));
    }
    if story.has_dog_to_keep() {
        figures.push(("Happiness", Label::of(format_args!("{}%", report.dog))));
    }
    let left = if story.has_dog() {
        TILE * DOG_SCALE + 2 * MARGIN
    } else {
        MARGIN
    };
    if story.has_dog() {
        let dog = if report.was_woken {
            &DOG_BARK
        } else {
            &DOG_SLEEP
        };
        frame.tile_scaled(dog, Point::new(MARGIN, BAR + 2), DOG_SCALE);
    }
    if figures.is_empty() {
        for (x, y) in STARS {
            frame.fill(
                rect(sky.center().x + x, sky.center().y + y, 2, 2),
                palette::CREAM,
            );
        }
    }
    for (row, (name, value)) in (0..).zip(figures) {
        let top = BAR + 2 + row * FIGURE_PITCH;
        frame.text(name, Point::new(left, top), Style::body(palette::ICE));
        let right = Point::new(frame.width() - MARGIN, top);
        frame.text(value, right, Style::body(palette::WHITE).right());
    }
}
