//! Every company in one table: its price, cash, trains and last run, and the shares that each player holds.

use super::MARGIN;
use crate::games::rails::rules::{Game, SHARE_PERCENT, Seat};
use crate::games::rails::screen::game::pages::Sight;
use crate::games::rails::screen::game::pages::heading::chip;
use crate::games::rails::screen::game::story::short_names;
use crate::games::rails::title::CorpId;
use crate::gfx::{Font, Frame, Label, Point, Rectangle, Style, palette, rect};

/// The columns are laid out for this width, and spread on a wider screen.
const NARROW: i32 = 240;
/// Each column's name, and where it ends.
const COLUMNS: [(&str, i32); 4] = [
    ("Price", 56),
    ("Cash", 93),
    ("Train", TRAINS_RIGHT),
    ("Run", 166),
];
const TRAINS_RIGHT: i32 = 137;
const HOLDINGS_LEFT: i32 = 170;
const HOLDING_GAP: i32 = 3;
const HEADER_TOP: i32 = 23;
const ROWS_TOP: i32 = 37;
const PITCH: i32 = 21;
const LEGEND_TOP: i32 = 188;

fn spread(x: i32, width: i32) -> i32 {
    x * width / NARROW
}

fn holding_width(width: i32, game: &Game) -> i32 {
    (width - spread(HOLDINGS_LEFT, width) - 2) / game.seat_count() as i32
}

/// As much of each name as its column holds.
pub fn initials(sight: &Sight) -> Vec<Label> {
    let room = holding_width(sight.screen.width as i32, &sight.view.game) - 2;
    short_names(
        &sight.view.setup,
        (room / Font::Small.width()).max(1) as usize,
    )
}

/// The one on turn and those still to come, and then the rest as they will next operate.
fn in_turn_order(game: &Game) -> Vec<CorpId> {
    let mut order = Vec::new();
    if let Some(turn) = game.operating() {
        order.push(turn.corp);
        order.extend(&turn.queue);
    }
    let started = game.market_order();
    let floated = started.iter().copied().filter(|&corp| game[corp].floated);
    for corp in floated.chain(started.clone()).chain(game.title.corp_ids()) {
        if !order.contains(&corp) {
            order.push(corp);
        }
    }
    order
}

pub fn draw(frame: &mut Frame, sight: &Sight, initials: &[Label]) {
    let game = &sight.view.game;
    let width = frame.width();
    for (name, right) in COLUMNS {
        frame.text(
            name,
            Point::new(spread(right, width), HEADER_TOP),
            Style::small(palette::STEEL).right(),
        );
    }
    for (seat, initial) in game.seats().zip(initials) {
        let ink = if seat == game.priority {
            palette::LIME
        } else {
            palette::MIST
        };
        let mut cell = holding_cell(width, game, seat, HEADER_TOP);
        cell.size.height = Font::Small.height() as u32;
        frame.text_in(initial, cell, Style::small(ink).centered());
    }
    for (row, corp) in (0..).zip(in_turn_order(game)) {
        draw_row(frame, ROWS_TOP + PITCH * row, game, corp);
    }
    let priority = format_args!("Priority: {}", sight.story.name(game.priority));
    frame.text(
        priority,
        Point::new(MARGIN, LEGEND_TOP),
        Style::small(palette::LIME),
    );
    frame.text(
        "President",
        Point::new(width - MARGIN, LEGEND_TOP),
        Style::small(palette::GOLD).right(),
    );
}

fn holding_cell(width: i32, game: &Game, seat: Seat, top: i32) -> Rectangle {
    let pitch = holding_width(width, game);
    rect(
        spread(HOLDINGS_LEFT, width) + pitch * i32::from(seat.0),
        top,
        pitch,
        PITCH - 1,
    )
}

fn draw_row(frame: &mut Frame, top: i32, game: &Game, corp: CorpId) {
    let width = frame.width();
    let company = &game[corp];
    if game.operating().is_some_and(|turn| turn.corp == corp) {
        frame.fill(rect(0, top, width, PITCH - 1), palette::SLATE);
    }
    chip(frame, game.title, corp, Point::new(1, top));
    let font = if width > NARROW {
        Font::Body
    } else {
        Font::Small
    };
    let ink = if company.floated {
        palette::WHITE
    } else {
        palette::STEEL
    };
    let baseline = top + (PITCH - font.height()) / 2;
    for (figure, (_, right)) in figures(game, corp).into_iter().zip(COLUMNS) {
        frame.text(
            figure,
            Point::new(spread(right, width), baseline),
            Style::new(font, ink).right(),
        );
    }
    draw_trains(
        frame,
        spread(TRAINS_RIGHT, width),
        baseline,
        font,
        game,
        corp,
    );
    for seat in game.seats().filter(|&seat| company.held(seat) > 0) {
        let cell = holding_cell(width, game, seat, top);
        let shares = Label::of(company.held(seat) / SHARE_PERCENT);
        let ink = if company.is_run_by(seat) {
            frame.fill_rounded(cell, palette::GOLD);
            palette::NIGHT
        } else {
            palette::WHITE
        };
        let is_roomy = cell.size.width as i32 >= Font::Body.width() + HOLDING_GAP;
        let font = if is_roomy { Font::Body } else { Font::Small };
        let style = Style::new(font, ink).fitted(&shares, cell.size.width as i32);
        let half = Point::new(style.width_of(&shares), font.height()) / 2;
        frame.paint_line(&shares, cell.center() - half + Point::new(1, 1), style);
    }
}

fn figures(game: &Game, corp: CorpId) -> Vec<String> {
    let company = &game[corp];
    let price = company
        .square
        .map_or("-".into(), |_| game.price(corp).to_string());
    if !company.floated {
        return vec![price];
    }
    let trains = if company.trains.is_empty() {
        "none"
    } else {
        ""
    };
    vec![
        price,
        company.cash.to_string(),
        trains.into(),
        company.revenue.to_string(),
    ]
}

/// Each on a plate of its own, so that two 5-trains do not read as 55. They end at `right`.
fn draw_trains(frame: &mut Frame, right: i32, top: i32, font: Font, game: &Game, corp: CorpId) {
    let mut kinds: Vec<_> = game[corp].trains.iter().map(|train| train.kind).collect();
    kinds.sort();
    let pitch = font.width() + 2;
    for (place, &kind) in (1..).zip(kinds.iter().rev()) {
        let left = right - pitch * place + 1;
        frame.fill(
            rect(left, top + 1, pitch - 1, font.height() - 1),
            palette::MIST,
        );
        let style = Style::new(font, palette::NIGHT);
        frame.text(&game.title[kind].id, Point::new(left + 1, top), style);
    }
}
