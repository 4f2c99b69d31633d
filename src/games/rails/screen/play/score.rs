//! The end: each player's worth, round by round.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle};

use super::story::{Story, name};
use crate::games::rails::rules::{Ending, Record, Round};
use crate::gfx::{Color, Frame, Point, Style, palette, rect, widgets};

const COLOURS: [Color; 6] = [
    palette::GOLD,
    palette::SKY,
    palette::PINK,
    palette::LIME,
    palette::ORANGE,
    palette::WHITE,
];

pub fn draw(frame: &mut Frame, record: &Record, story: &Story) {
    let (game, width) = (record.game(), frame.width());
    let mut ranking: heapless::Vec<_, 6> = game.seats().collect();
    ranking.sort_by_key(|&seat| -game.worth(seat));
    let reason = match game.round {
        Round::Over(Ending::Bank) => "Bank broke",
        Round::Over(Ending::Bankrupt) => "Bankruptcy",
        _ => "Ended",
    };
    let is_tie = game.worth(ranking[0]) == game.worth(ranking[1]);
    widgets::page(
        frame,
        if is_tie {
            "A tie".into()
        } else {
            format!("{} won", name(&record.setup, ranking[0]))
        },
        reason,
    );

    let height = 188 - 20 * ranking.len() as i32;
    frame.fill(rect(6, 25, width - 12, height), palette::NAVY);
    let (most, steps) = (
        story.worths.iter().flatten().copied().fold(1, i32::max),
        story.worths.len().max(2) as i32 - 1,
    );
    for (place, &seat) in ranking.iter().enumerate().rev() {
        let colour = COLOURS[seat.index()];
        let points = (0..).zip(&story.worths).map(|(step, worths)| {
            Point::new(
                9 + (width - 19) * step / steps,
                22 + height - (height - 6) * worths[seat.index()].max(0) / most,
            )
        });
        for (from, to) in points.clone().zip(points.skip(1)) {
            let Ok(()) = Line::new(from, to)
                .into_styled(PrimitiveStyle::with_stroke(colour, 2))
                .draw(frame);
        }
        let y = 30 + height + 20 * place as i32;
        frame.text(
            name(&record.setup, seat),
            Point::new(8, y),
            Style::body(colour),
        );
        frame.text(
            format_args!("¥{}", game.worth(seat)),
            Point::new(width - 8, y),
            Style::body(colour).right(),
        );
    }
    frame.text(
        format_args!("Worth, ¥0 to ¥{most}"),
        Point::new(10, 27),
        Style::small(palette::STEEL),
    );
    widgets::hint_bar(frame, "New game", "Look");
}
