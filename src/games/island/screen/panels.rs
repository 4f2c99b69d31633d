//! What surrounds the island: the headline, each seat's badge, and the hand.

use std::fmt::Display;

use super::phrase::{self, Cards};
use super::tiles::{self, livery, stamp};
use crate::games::island::rules::{Game, Hand, Resource, Seat, View};
use crate::gfx::widgets::{BAR, content_area};
use crate::gfx::{Color, Frame, Point, Rectangle, Size, Style, Tile, palette, parts, rect};

/// On a wide screen the badges are a column this wide.
pub const BADGE_COLUMN: i32 = 50;
pub const TALL_ROW: i32 = 54;
const WIDE_SCREEN: i32 = 320;
/// On a wide screen the hand is a column this wide, and on a square one a row as high as a bar.
const HAND_COLUMN: i32 = 36;
const DIE_SIDE: i32 = 17;
const DIE_PITCH: i32 = 19;

pub fn is_wide(frame: &Frame) -> bool {
    frame.width() >= WIDE_SCREEN
}

/// The room that a full page has beside the hand.
pub fn room(frame: &Frame) -> Rectangle {
    let (left, top, width, height) = parts(content_area(frame));
    if is_wide(frame) {
        rect(left, top, width - HAND_COLUMN, height)
    } else {
        rect(left, top, width, height - BAR)
    }
}

/// A line of text across that room.
pub fn line(frame: &mut Frame, top: i32, text: impl Display) {
    let width = room(frame).size.width as i32;
    phrase::draw(frame, text, rect(8, top, width - 12, BAR), palette::WHITE);
}

/// A row without its margins.
pub fn padded(row: Rectangle) -> Rectangle {
    const MARGIN: i32 = 6;
    let (left, top, width, height) = parts(row);
    rect(left + MARGIN, top, width - 2 * MARGIN, height)
}

/// A row of a menu with two lines, and perhaps a seat's emblem before the first.
pub fn tall_row(
    frame: &mut Frame,
    area: Rectangle,
    seat: Option<Seat>,
    [title, detail]: [&str; 2],
    is_lit: bool,
) {
    const GAP: i32 = 4;
    const EMBLEM_WIDTH: i32 = 21;
    let (left, top, width, height) = parts(area);
    let (paper, ink) = if is_lit {
        (palette::GOLD, palette::BLACK)
    } else {
        (palette::NAVY, palette::MIST)
    };
    frame.fill_rounded(rect(left, top, width, height - GAP), paper);
    if let Some(seat) = seat {
        stamp(
            frame,
            &livery(seat).settlement,
            area.top_left + Point::new(12, 13),
        );
    }
    let indent = if seat.is_some() { EMBLEM_WIDTH } else { 0 };
    let first_line = rect(left + indent, top + 3, width - indent, BAR);
    phrase::draw(frame, title, padded(first_line), ink);
    phrase::draw(frame, detail, padded(rect(left, top + 26, width, BAR)), ink);
}

pub fn headline(frame: &mut Frame, text: impl Display) {
    headline_with_dice(frame, text, None);
}

pub fn headline_with_dice(frame: &mut Frame, text: impl Display, dice: Option<(u8, u8)>) {
    headline_in(frame, text, dice, palette::WHITE);
}

pub fn headline_in(frame: &mut Frame, text: impl Display, dice: Option<(u8, u8)>, ink: Color) {
    let width = frame.width();
    let dice_width = if dice.is_some() { 2 * DIE_PITCH + 2 } else { 0 };
    frame.fill(rect(0, 0, width, BAR), palette::NAVY);
    phrase::draw(frame, text, rect(4, 0, width - 6 - dice_width, BAR), ink);
    if let Some((one, other)) = dice {
        die(frame, width - 1 - 2 * DIE_PITCH, one);
        die(frame, width - 1 - DIE_PITCH, other);
    }
}

fn die(frame: &mut Frame, left: i32, face: u8) {
    /// Each octal digit is a row of three pips.
    const PIPS: [u32; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];
    const PIP_SIDE: i32 = 3;
    const PIP_PITCH: i32 = 5;
    frame.fill_rounded(rect(left, 1, DIE_SIDE, DIE_SIDE), palette::WHITE);
    let pips = PIPS[usize::from(face.clamp(1, 6) - 1)];
    for pip in (0..9).filter(|pip| pips >> pip & 1 == 1) {
        let x = left + 2 + pip % 3 * PIP_PITCH;
        let y = 3 + pip / 3 * PIP_PITCH;
        frame.fill(rect(x, y, PIP_SIDE, PIP_SIDE), palette::BLACK);
    }
}

/// In the corners of a square screen, clockwise, or down the side of a wide one.
fn badge_area(frame: &Frame, seat: Seat) -> Rectangle {
    const CORNERS: [Point; 4] = [
        Point::new(0, 20),
        Point::new(192, 20),
        Point::new(192, 165),
        Point::new(0, 165),
    ];
    const IN_CORNER: Size = Size::new(48, 35);
    const AT_SIDE: Size = Size::new(BADGE_COLUMN as u32, 48);
    const SIDE_PITCH: i32 = 50;
    if is_wide(frame) {
        Rectangle::new(
            Point::new(0, BAR + 1 + SIDE_PITCH * seat.index() as i32),
            AT_SIDE,
        )
    } else {
        Rectangle::new(CORNERS[seat.index()], IN_CORNER)
    }
}

/// A seat's points and card counts. What it has just `gained` takes the place of the counts.
pub fn badge(frame: &mut Frame, game: &Game, seat: Seat, gained: Hand) {
    let area = badge_area(frame, seat);
    let corner = area.top_left;
    let is_on_turn = game.turn == seat;
    let ink = if is_on_turn {
        palette::BLACK
    } else {
        palette::WHITE
    };
    frame.fill_rounded(
        area,
        if is_on_turn {
            palette::GOLD
        } else {
            palette::NIGHT
        },
    );
    stamp(frame, &livery(seat).settlement, corner + Point::new(9, 10));
    let points = frame.text(
        game.points(seat),
        corner + Point::new(18, 0),
        Style::body(ink),
    );
    awards(frame, game, seat, area, points.size.width as i32);

    if gained.is_empty() {
        card_count(
            frame,
            &tiles::CARD,
            game[seat].hand.total().min(99),
            corner + Point::new(6, 27),
            ink,
        );
        card_count(
            frame,
            &tiles::DEVELOPMENT,
            game[seat].dev_cards.total().min(9),
            corner + Point::new(33, 27),
            ink,
        );
    } else {
        let strip = Rectangle::new(corner + Point::new(0, 19), Size::new(area.size.width, 16));
        frame.fill_rounded(strip, palette::WHITE);
        phrase::draw(frame, Cards(gained), strip, palette::BLACK);
    }
}

/// A tall badge has a row for them. A short one squeezes them in beside the points.
fn awards(frame: &mut Frame, game: &Game, seat: Seat, badge: Rectangle, points_width: i32) {
    let all = [
        (game.longest_road, &tiles::LONGEST_ROAD),
        (game.largest_army, &tiles::ARMY),
    ];
    let held = all.into_iter().filter(|(holder, _)| *holder == Some(seat));
    for (place, (_, tile)) in (0..).zip(held) {
        let offset = if is_wide(frame) {
            Point::new(9 + 15 * place, 40)
        } else {
            let rightmost = badge.size.width as i32 - 6;
            Point::new(rightmost.min(25 + points_width + 9 * place), 9)
        };
        stamp(frame, tile, badge.top_left + offset);
    }
}

fn card_count(frame: &mut Frame, tile: &Tile, count: u32, center: Point, ink: Color) {
    stamp(frame, tile, center);
    frame.text(count, center + Point::new(6, -6), Style::small(ink));
}

/// Along the bottom of a square screen, or down the side of a wide one. A bystander's is face down.
pub fn hand(frame: &mut Frame, view: &View, gained: Hand) {
    let (_, top, width, height) = parts(room(frame));
    let strip = if is_wide(frame) {
        rect(width, top, HAND_COLUMN, height)
    } else {
        rect(0, top + height, width, BAR)
    };
    frame.fill(strip, palette::NIGHT);

    let holder = view.seat.map(|seat| &view.game()[seat]);
    for (place, resource) in (0..).zip(Resource::ALL) {
        let cell = hand_cell(frame, strip, place);
        if gained[resource] > 0 {
            frame.fill_rounded(cell, palette::FOREST);
        }
        held_cards(
            frame,
            cell,
            tiles::resource(resource),
            holder.map(|holder| holder.hand[resource].into()),
        );
    }
    let last_cell = hand_cell(frame, strip, Resource::ALL.len() as i32);
    held_cards(
        frame,
        last_cell,
        &tiles::DEVELOPMENT,
        holder.map(|holder| holder.dev_cards.total()),
    );
}

fn hand_cell(frame: &Frame, strip: Rectangle, place: i32) -> Rectangle {
    const CELLS: i32 = 6;
    let (left, top, width, height) = parts(strip);
    if is_wide(frame) {
        rect(
            left,
            top + 1 + height / CELLS * place,
            width,
            height / CELLS,
        )
    } else {
        rect(left + width / CELLS * place, top, width / CELLS, height)
    }
}

fn held_cards(frame: &mut Frame, cell: Rectangle, tile: &Tile, count: Option<u32>) {
    let middle_left = cell.top_left + Point::new(0, cell.size.height as i32 / 2);
    let figure_at = middle_left + Point::new(16, -9);
    stamp(frame, tile, middle_left + Point::new(9, 0));
    match count {
        Some(count @ 1..) => frame.text(count, figure_at, Style::body(palette::WHITE)),
        Some(0) => frame.text(0, figure_at, Style::body(palette::STEEL)),
        None => frame.text("?", figure_at, Style::body(palette::STEEL)),
    };
}
