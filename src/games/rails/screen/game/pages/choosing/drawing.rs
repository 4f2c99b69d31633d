//! The menu's rows and note, by themselves or under the map.

use super::Choosing;
use crate::games::rails::rules::{Game, MOST_HELD, Move, Route, Step};
use crate::games::rails::screen::game::choices::Choice;
use crate::games::rails::screen::game::pages::Sight;
use crate::games::rails::screen::game::pages::heading::{CHIP_WIDTH, chip};
use crate::games::rails::screen::game::scene::{Scene, TRAIN_COLOURS};
use crate::games::rails::screen::viewport::between_bars;
use crate::games::rails::title::Zone;
use crate::gfx::widgets::{self, BAR, Row};
use crate::gfx::{Font, Frame, Label, Point, Rectangle, Style, palette, parts, rect, wrap};
use crate::grid::Direction;

const ROW_HEIGHT: i32 = 22;
const LIST_PADDING: i32 = 8;
/// How many rows show at once. An auction's notes are longer, and a map needs the room.
const ROWS: usize = 5;
const ROWS_IN_AUCTION: usize = 4;
const ROWS_UNDER_MAP: usize = 2;
/// A station, paying out and withholding.
const ROWS_WITH_STATION: usize = 3;
const FEWEST_NOTE_LINES: usize = 2;
const NOTE_MARGIN: i32 = 6;
/// Of the line that says what left and right show, and of the one that names the columns of shares.
const SMALL_LINE: i32 = 13;
/// Each column's name, and where it ends.
const QUOTE_COLUMNS: [(&str, i32); 2] = [("Held", 70), ("Pays", 120)];
const PRICE_MARGIN: i32 = 10;

impl Choosing {
    fn list_height(&self, most_rows: usize) -> i32 {
        ROW_HEIGHT * self.choices.len().min(most_rows) as i32 + LIST_PADDING
    }

    /// In the small font. The map keeps one size, whichever row the cursor is on.
    fn tallest_note(&self, width: i32) -> i32 {
        let letters = (width - 2 * NOTE_MARGIN) / Font::Small.width();
        let lines = self
            .choices
            .iter()
            .map(|choice| wrap(&choice.note, letters).count());
        Font::Small.height() * lines.fold(FEWEST_NOTE_LINES, usize::max) as i32 + 1
    }

    fn list_height_under_map(&self, game: &Game) -> i32 {
        match game.waiting_for() {
            Some((_, Step::Token)) => self.list_height(ROWS_WITH_STATION),
            _ => self.list_height(ROWS_UNDER_MAP),
        }
    }

    pub(super) fn map_area(&self, sight: &Sight) -> Rectangle {
        let (left, top, width, height) = parts(between_bars(sight.screen));
        let below = self.list_height_under_map(&sight.view.game) + self.tallest_note(width);
        rect(left, top, width, height - below)
    }

    /// The lowest line, down to `limit`, at which the page can be covered without cutting through any text.
    pub fn edge_above(&self, limit: i32, sight: &Sight) -> i32 {
        if self.scene.is_some() {
            let (_, top, _, height) = parts(self.map_area(sight));
            return limit.min(top + height);
        }
        let first_row = BAR + self.column_names_height() + LIST_PADDING / 2;
        let rows = ((limit - first_row) / ROW_HEIGHT).min(self.choices.len() as i32);
        first_row + rows * ROW_HEIGHT
    }

    fn column_names_height(&self) -> i32 {
        let has_quotes = self.choices.iter().any(|choice| choice.is_quote);
        if has_quotes { SMALL_LINE - 1 } else { 0 }
    }

    pub(super) fn draw_under_map(
        &self,
        frame: &mut Frame,
        area: Rectangle,
        scene: &Scene,
        sight: &Sight,
    ) {
        let (left, top, width, height) = parts(area);
        let list_height = self.list_height_under_map(&sight.view.game);
        let map = self.map_area(sight);
        let map_height = map.size.height as i32;
        if self.tile_on_offer().is_some() {
            scene.draw_with_cursor(frame, map, &sight.story.pictures);
        } else {
            scene.draw(frame, map, &sight.story.pictures);
        }
        draw_earnings(
            frame,
            map.top_left,
            self.routes().unwrap_or_default(),
            &sight.view.game,
        );
        let below = rect(left, top + map_height, width, height - map_height);
        self.draw_list_and_note(frame, below, list_height, sight);
    }

    pub(super) fn draw_alone(&self, frame: &mut Frame, area: Rectangle, sight: &Sight) {
        let game = &sight.view.game;
        let (left, mut top, width, height) = parts(area);
        let bottom = top + height - SMALL_LINE - 1;
        if self.column_names_height() > 0 {
            draw_column_names(frame, top + 2);
            top += self.column_names_height();
        }
        let rows = if game.turn == 0 {
            ROWS_IN_AUCTION
        } else {
            ROWS
        };
        let area = rect(left, top, width, bottom - top);
        self.draw_list_and_note(frame, area, self.list_height(rows), sight);
        draw_signposts(frame, bottom, game);
    }

    fn draw_list_and_note(
        &self,
        frame: &mut Frame,
        area: Rectangle,
        list_height: i32,
        sight: &Sight,
    ) {
        let game = &sight.view.game;
        let (left, top, width, height) = parts(area);
        let list = rect(left, top, width, list_height);
        self.menu.draw_with(
            frame,
            list,
            ROW_HEIGHT,
            self.choices.iter(),
            |frame, choice, row, is_selected| {
                draw_row(frame, row, choice, is_selected, game);
            },
        );
        let forced_sale = why_shares_must_be_sold(game);
        let (note, ink) = match (&forced_sale, &self.alarm) {
            (Some(reason), _) => (reason, palette::MIST),
            (None, Some(alarm)) => (alarm, palette::GOLD),
            (None, None) => (&self.selected().note, palette::MIST),
        };
        let below = rect(
            NOTE_MARGIN,
            top + list_height,
            width - 2 * NOTE_MARGIN,
            height - list_height,
        );
        widgets::fitted_paragraph(frame, note, below, ink);
        widgets::hint_bar(
            frame,
            self.a_label(),
            if self.is_root { "Look" } else { "Back" },
        );
    }

    fn a_label(&self) -> &'static str {
        let choice = self.selected();
        match choice.actions().first().map(|action| &action.play) {
            Some(Move::Buy { .. }) => "Buy",
            Some(Move::Sell { .. }) => "Sell",
            Some(Move::Lay { .. }) => "Lay",
            _ => "Choose",
        }
    }
}

/// What each train earns, in the colour of its route.
fn draw_earnings(frame: &mut Frame, corner: Point, routes: &[Route], game: &Game) {
    const PITCH: i32 = 15;
    for ((place, route), colour) in (0..).zip(routes).zip(TRAIN_COLOURS) {
        let kind = &game.title[route.train.kind].id;
        let text = Label::of(format_args!("{kind}:¥{}", game.earnings(route)));
        let width = Font::Small.width() * text.chars().count() as i32 + 6;
        let plate = rect(corner.x, corner.y + PITCH * place, width, PITCH);
        frame.fill(plate, palette::NIGHT);
        frame.text_in(text, plate, Style::small(colour).centered());
    }
}

fn draw_column_names(frame: &mut Frame, top: i32) {
    let price = ("Price", frame.width() - PRICE_MARGIN);
    for (name, right) in QUOTE_COLUMNS.into_iter().chain([price]) {
        frame.text(
            name,
            Point::new(right, top),
            Style::small(palette::STEEL).right(),
        );
    }
}

fn why_shares_must_be_sold(game: &Game) -> Option<String> {
    if !game.stock_round()?.must_sell(game) {
        return None;
    }
    let seat = game.seat_of(game.waiting_for()?.0)?;
    let held = game.certificates(seat);
    let limit = game.certificate_limit();
    let is_overheld =
        |&corp: &_| game.zone(corp) != Zone::Orange && game[corp].held(seat) > MOST_HELD;
    Some(match game.title.corp_ids().find(is_overheld) {
        Some(corp) if held <= limit => {
            format!(
                "You must sell {} down to {MOST_HELD}%.",
                game.title[corp].id
            )
        }
        _ => format!("You must sell: you have {held} certificates, and the limit is {limit}."),
    })
}

fn draw_row(frame: &mut Frame, row: Rectangle, choice: &Choice, is_selected: bool, game: &Game) {
    let (left, top, width, height) = parts(row);
    let indent = if choice.corp.is_some() {
        CHIP_WIDTH + 2
    } else {
        0
    };
    Row::new(&choice.label).value(&choice.value).draw(
        frame,
        rect(left + indent, top, width - indent, height),
        is_selected,
    );
    if let Some(corp) = choice.corp {
        chip(frame, game.title, corp, Point::new(left, top + 1));
    }
}

fn draw_signposts(frame: &mut Frame, top: i32, game: &Game) {
    let width = frame.width();
    let style = Style::small(palette::STEEL);
    if game.bank_broken {
        // It is off centre, because "Market" is longer than "Map".
        frame.text(
            "Last set!",
            Point::new(width / 2 - 12, top),
            Style::small(palette::ORANGE).centered(),
        );
    }
    widgets::arrow(
        frame,
        Point::new(5, top + 6),
        Direction::Left,
        palette::STEEL,
    );
    frame.text("Map", Point::new(12, top), style);
    widgets::arrow(
        frame,
        Point::new(width - 6, top + 6),
        Direction::Right,
        palette::STEEL,
    );
    frame.text("Market", Point::new(width - 13, top), style.right());
}
