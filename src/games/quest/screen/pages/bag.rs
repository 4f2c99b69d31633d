//! What the player carries, and the world's own meters.

use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::quest::rules::{Gauge, Move, Story};
use crate::games::quest::screen::gauges;
use crate::gfx::widgets::{self, BAR, Menu, Row};
use crate::gfx::{Frame, Label, Point, Rectangle, Style, TILE, palette, parts, rect};

const ROW_HEIGHT: i32 = 22;
/// Six rows.
const LIST_HEIGHT: i32 = 140;
const MARGIN: i32 = 6;
const EMPTY_TOP: i32 = 100;

#[derive(Default)]
pub struct Bag {
    menu: Menu,
}

pub fn is_in(story: &Story) -> bool {
    !story.items.is_empty() || !story.meters.is_empty()
}

pub fn contents(sight: &Sight) -> Vec<Gauge> {
    let items = sight.week().memory.held.keys().cloned().map(Gauge::Item);
    let meters = sight.story().meters.iter();
    items
        .chain(meters.map(|meter| Gauge::Meter(meter.id.clone())))
        .collect()
}

impl Page<WeekScreens> for Bag {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-bag"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(way) => {
                self.menu.step(way, contents(sight).len());
                Reply::Stay
            }
            Input::A | Input::B => play(Move::Leave),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let width = frame.width();
        let contents = contents(sight);
        widgets::page(frame, "Bag", "");
        if contents.is_empty() {
            let middle = Point::new(width / 2, EMPTY_TOP);
            frame.text("Nothing yet", middle, Style::body(palette::MIST).centered());
        }
        let list = rect(0, BAR, width, LIST_HEIGHT);
        self.menu.draw_with(
            frame,
            list,
            ROW_HEIGHT,
            contents.iter(),
            |frame, gauge, area, is_selected| {
                draw_row(frame, gauge, area, is_selected, sight);
            },
        );
        if let Some(Gauge::Item(id)) = contents.get(self.menu.selected())
            && let Some(item) = sight.story().items.get(id)
        {
            let top = BAR + LIST_HEIGHT;
            let area = rect(MARGIN, top, width - 2 * MARGIN, frame.height() - BAR - top);
            widgets::fitted_paragraph(frame, &item.about, area, palette::MIST);
        }
        widgets::hint_bar(frame, "", "Back");
    }
}

fn draw_row(frame: &mut Frame, gauge: &Gauge, area: Rectangle, is_selected: bool, sight: &Sight) {
    let (left, top, width, height) = parts(area);
    let value = match (gauge, gauges::level(gauge, sight)) {
        (Gauge::Item(_), 1) => Label::default(),
        (Gauge::Item(_), count) => Label::of(count),
        (_, level) => Label::of(format_args!("{level}%")),
    };
    gauges::draw_icon(frame, gauge, Point::new(left, top + 1), sight);
    let beside = rect(left + TILE + 2, top, width - TILE - 2, height);
    Row::new(gauges::name(gauge, sight))
        .value(value)
        .draw(frame, beside, is_selected);
}
