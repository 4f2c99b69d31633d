//! The trains that the bank has, and the limits of the phase.

use std::fmt::Display;

use super::{MARGIN, close_on_b, page};
use crate::console::pages::{Page, Press};
use crate::games::rails::rules::Game;
use crate::games::rails::screen::game::pages::{RailsScreens, Reply, Sight};
use crate::games::rails::title::TrainKind;
use crate::gfx::{Frame, Label, Point, Style, palette, rect, widgets};

const COLUMNS: usize = 4;
const HEADER_TOP: i32 = 24;
const ROWS_TOP: i32 = 40;
const PITCH: i32 = 22;
const LIMITS_TOP: i32 = 176;
const LIMITS_HEIGHT: i32 = 40;

pub struct Trains;

impl Page<RailsScreens> for Trains {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-trains"
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        close_on_b(press)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        page(frame, "Trains", &sight.view.game);
        draw(frame, &sight.view.game);
        widgets::hint_bar(frame, "", "Back");
    }
}

fn draw(frame: &mut Frame, game: &Game) {
    draw_row(
        frame,
        HEADER_TOP,
        [&"Train", &"Price", &"Left", &"Rusts"],
        Style::small(palette::STEEL),
    );
    for (row, kind) in (0..).zip(game.title.train_kinds()) {
        let spec = &game.title[kind];
        let rusts = spec.rusts.map_or("-", |rusted| &game.title[rusted].id);
        let is_on_sale = game.trains_on_sale().any(|train| train.kind == kind);
        let ink = if is_on_sale {
            palette::GOLD
        } else {
            palette::MIST
        };
        draw_row(
            frame,
            ROWS_TOP + PITCH * row,
            [&spec.id, &spec.price, &supply(game, kind), &rusts],
            Style::body(ink),
        );
    }
    let phase = game.era();
    let limits = format!(
        "Phase {}: {} trains each, tiles to {:?}.",
        phase.id, phase.limit, phase.tiles
    );
    let area = rect(
        MARGIN,
        LIMITS_TOP,
        frame.width() - 2 * MARGIN,
        LIMITS_HEIGHT,
    );
    frame.paragraph(&limits, area, Style::body(palette::WHITE));
}

fn supply(game: &Game, kind: TrainKind) -> Label {
    let pooled = game
        .pool_trains
        .iter()
        .filter(|train| train.kind == kind)
        .count();
    match game.trains_left(kind) {
        Some(new) => Label::of(usize::from(new) + pooled),
        None => Label::of("many"),
    }
}

fn draw_row(frame: &mut Frame, top: i32, cells: [&dyn Display; COLUMNS], style: Style) {
    let pitch = (frame.width() - 2 * MARGIN) / COLUMNS as i32;
    for (column, cell) in (1..).zip(cells) {
        frame.text(cell, Point::new(pitch * column, top), style.right());
    }
}
