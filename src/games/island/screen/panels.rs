//! What surrounds the island: the headline, each seat's badge, and the hand.

use std::fmt::Display;

use super::phrase::{self, Cards};
use super::tiles::{self, livery, stamp};
use crate::games::island::rules::{Game, Hand, Resource, Seat};
use crate::gfx::widgets::BAR;
use crate::gfx::{Frame, Point, Rectangle, Style, palette, parts, rect};

pub fn headline(frame: &mut Frame, text: impl Display, dice: Option<(u8, u8)>) {
    let width = frame.width();
    frame.fill(rect(0, 0, width, BAR), palette::NAVY);
    phrase::draw(
        frame,
        text,
        rect(4, 0, width - if dice.is_some() { 46 } else { 6 }, BAR),
        palette::WHITE,
    );
    for (x, face) in [width - 39, width - 20]
        .into_iter()
        .zip(dice.into_iter().flat_map(<[u8; 2]>::from))
    {
        frame.fill_rounded(rect(x, 1, 17, 17), palette::WHITE);
        // The pips of a die, as bits of a 3×3 grid.
        let pips = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555][usize::from(face.clamp(1, 6) - 1)];
        (0..9).filter(|pip| pips >> pip & 1 == 1).for_each(|pip| {
            frame.fill(
                rect(x + 2 + pip % 3 * 5, 3 + pip / 3 * 5, 3, 3),
                palette::BLACK,
            )
        });
    }
}

/// In the corners of a square screen, clockwise, or down the side of a wide one.
fn badge_area(frame: &Frame, seat: Seat) -> Rectangle {
    let index = seat.index();
    if frame.width() < 320 {
        rect([0, 192, 192, 0][index], [20, 20, 165, 165][index], 48, 35)
    } else {
        rect(0, 21 + 50 * index as i32, 50, 48)
    }
}

/// A seat's points and card counts. What it has just `gained` takes the place of the counts.
pub fn badge(frame: &mut Frame, game: &Game, seat: Seat, points: u8, gained: Hand) {
    let area = badge_area(frame, seat);
    let (x, y, width, height) = parts(area);
    let is_on_turn = game.turn == seat;
    frame.fill_rounded(
        area,
        if is_on_turn {
            palette::GOLD
        } else {
            palette::NIGHT
        },
    );
    let ink = if is_on_turn {
        palette::BLACK
    } else {
        palette::WHITE
    };
    stamp(frame, &livery(seat).settlement, Point::new(x + 8, y + 9));
    let figure = frame.text(points, Point::new(x + 16, y), Style::body(ink));

    let awards = [
        (game.longest, &tiles::LONGEST_ROAD),
        (game.army, &tiles::ARMY),
    ];
    for (nth, (_, tile)) in (0..).zip(awards.iter().filter(|(holder, _)| *holder == Some(seat))) {
        let beside = Point::new(
            (x + 23 + figure.size.width as i32 + 9 * nth).min(x + width - 6),
            y + 9,
        );
        stamp(
            frame,
            tile,
            if height > 40 {
                Point::new(x + 9 + 15 * nth, y + 40)
            } else {
                beside
            },
        );
    }
    if gained.is_empty() {
        let counts = [
            (x + 6, &tiles::CARD, game[seat].hand.total()),
            (x + 33, &tiles::DEVELOPMENT, game[seat].devs.total()),
        ];
        for (left, tile, count) in counts {
            stamp(frame, tile, Point::new(left, y + 27));
            frame.text(
                count.min(if left > x + 6 { 9 } else { 99 }),
                Point::new(left + 6, y + 21),
                Style::small(ink),
            );
        }
    } else {
        frame.fill_rounded(rect(x, y + 19, width, 16), palette::WHITE);
        phrase::draw(
            frame,
            Cards(gained),
            rect(x, y + 19, width, 16),
            palette::BLACK,
        );
    }
}

/// Along the bottom of a square screen, or down the side of a wide one. With no `holder` it is face down.
pub fn hand(frame: &mut Frame, game: &Game, holder: Option<Seat>, gained: Hand) {
    let is_wide = frame.width() >= 320;
    let cell = |index: i32| {
        if is_wide {
            rect(284, 21 + 33 * index, 36, 33)
        } else {
            rect(40 * index, 200, 40, 20)
        }
    };
    frame.fill(
        if is_wide {
            rect(284, 20, 36, 200)
        } else {
            rect(0, 200, 240, 20)
        },
        palette::NIGHT,
    );
    let held =
        |resource| holder.map(|seat| (u32::from(game[seat].hand[resource]), gained[resource] > 0));
    let resources = Resource::ALL.map(|resource| (tiles::resource(resource), held(resource)));
    for (index, (tile, held)) in (0..).zip(resources.into_iter().chain([(
        &tiles::DEVELOPMENT,
        holder.map(|seat| (game[seat].devs.total(), false)),
    )])) {
        let (x, y, _, height) = parts(cell(index));
        if held.is_some_and(|(_, is_new)| is_new) {
            frame.fill_rounded(cell(index), palette::FOREST);
        }
        stamp(frame, tile, Point::new(x + 9, y + height / 2));
        let at = Point::new(x + 16, y + height / 2 - 9);
        match held {
            Some((count, _)) => frame.text(
                count,
                at,
                Style::body(if count == 0 {
                    palette::STEEL
                } else {
                    palette::WHITE
                }),
            ),
            None => frame.text("?", at, Style::body(palette::STEEL)),
        };
    }
}
