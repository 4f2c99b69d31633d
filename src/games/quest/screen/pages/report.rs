//! How the day went.

use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::quest::rules::{Move, Phase, Report};
use crate::games::quest::screen::hud::{self, DOG_BARK};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Frame, Label, Point, Style, TILE, Tile, palette, rect, tile};

const SKY_HEIGHT: i32 = 56;
const DOG_TOP: i32 = BAR - 6;
const DOG_SCALE: i32 = 3;
const FIGURES_TOP: i32 = BAR + 62;
const FIGURE_PITCH: usize = 21;
const NIGHT_TOP: i32 = BAR + 154;
const NIGHT_HEIGHT: i32 = 42;
const MARGIN: i32 = 4;

static DOG_SLEEP: Tile = tile!("quest/dog_sleep");

pub struct NightlyReport;

impl Page<WeekScreens> for NightlyReport {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-summary"
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A | Input::B => play(Move::GoOn),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let Phase::Report(report) = &sight.playing.phase else {
            return;
        };
        widgets::page(
            frame,
            format_args!("{} night", hud::day_name(report.day)),
            "",
        );
        draw_dog(frame, report);
        widgets::figures(frame, FIGURES_TOP, FIGURE_PITCH, figures(report));
        let area = rect(MARGIN, NIGHT_TOP, frame.width() - 2 * MARGIN, NIGHT_HEIGHT);
        frame.paragraph(
            how_the_night_goes(report),
            area,
            Style::body(palette::GOLD).centered(),
        );
        widgets::hint_bar(frame, "Next", "");
    }
}

fn draw_dog(frame: &mut Frame, report: &Report) {
    let width = frame.width();
    let dog = if report.was_woken {
        &DOG_BARK
    } else {
        &DOG_SLEEP
    };
    let corner = Point::new((width - TILE * DOG_SCALE) / 2, DOG_TOP);
    frame.fill(rect(0, BAR, width, SKY_HEIGHT), palette::OCEAN);
    frame.tile_scaled(dog, corner, DOG_SCALE);
}

fn figures(report: &Report) -> [(&'static str, Label); 4] {
    let happiness = Label::of(format_args!("{}%", report.dog));
    [
        ("Parts done", Label::of(report.parts)),
        ("Parts missed", Label::of(report.missed)),
        ("Dog's happiness", happiness),
        ("Messes left", Label::of(report.messes)),
    ]
}

fn how_the_night_goes(report: &Report) -> &'static str {
    if report.was_woken {
        "The dog wants something, all night."
    } else if report.stayed_up {
        "You fall asleep where you stand."
    } else {
        "Everyone sleeps well."
    }
}
