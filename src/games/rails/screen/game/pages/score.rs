//! The end: each player's worth, round by round.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle};

use super::news::look_around;
use super::{Errand, RailsScreens, Reply, Sight, stake_of_a};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::{Ending, Game, MOST_SEATS, Round, Seat};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Style, palette, parts, rect, widgets};
use crate::tabletop::Wish;

const COLOURS: [Color; MOST_SEATS] = [
    palette::GOLD,
    palette::SKY,
    palette::PINK,
    palette::LIME,
    palette::ORANGE,
    palette::WHITE,
];

const MARGIN: i32 = 6;
const CHART_TOP: i32 = 25;
/// The chart and the ranking share this.
const ROOM: i32 = 188;
const ROW_HEIGHT: i32 = 20;
/// Between the chart's edge and its lines.
const PADDING: i32 = 3;

pub struct Score;

impl Page<RailsScreens> for Score {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-score"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A if !sight.seating.is_guest() => Reply::Wish(Wish::Errand(Errand::NewGame)),
            Input::B if has_people(sight) => Reply::Wish(Wish::Errand(Errand::Review)),
            other => look_around(other, sight),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = &sight.view.game;
        let mut ranking: heapless::Vec<Seat, MOST_SEATS> = game.seats().collect();
        ranking.sort_by_key(|&seat| -game.worth(seat));
        let is_tie = game.worth(ranking[0]) == game.worth(ranking[1]);
        let verdict = if is_tie {
            Label::of("A tie")
        } else {
            Label::of(format_args!("{} won", sight.story.name(ranking[0])))
        };
        widgets::page(frame, verdict, reason(game));

        let chart_height = ROOM - ROW_HEIGHT * ranking.len() as i32;
        let chart = rect(MARGIN, CHART_TOP, frame.width() - 2 * MARGIN, chart_height);
        draw_chart(frame, chart, &sight.story.figures.worths, &ranking);
        for (place, &seat) in (0..).zip(&ranking) {
            let top = CHART_TOP + chart_height + 5 + ROW_HEIGHT * place;
            let style = Style::body(COLOURS[seat.index()]);
            frame.text(sight.story.name(seat), Point::new(MARGIN + 2, top), style);
            frame.text(
                format_args!("¥{}", game.worth(seat)),
                Point::new(frame.width() - MARGIN - 2, top),
                style.right(),
            );
        }
        widgets::hint_bar(
            frame,
            if sight.seating.is_guest() {
                "Log"
            } else {
                "New game"
            },
            if has_people(sight) { "Review" } else { "Look" },
        );
    }
}

fn has_people(sight: &Sight) -> bool {
    !sight.seating.own.is_empty()
}

fn reason(game: &Game) -> &'static str {
    match game.round {
        Round::Over(Ending::Bank) => "Bank broke",
        Round::Over(Ending::Bankrupt) => "Bankruptcy",
        _ => "Ended",
    }
}

/// The winner's line is drawn last, so that it lies on top.
fn draw_chart(frame: &mut Frame, area: Rectangle, worths: &[Vec<i32>], ranking: &[Seat]) {
    frame.fill(area, palette::NAVY);
    let (left, top, width, height) = parts(area.offset(-PADDING));
    let most = worths.iter().flatten().copied().fold(1, i32::max);
    let steps = worths.len().max(2) as i32 - 1;
    for &seat in ranking.iter().rev() {
        let point = |(step, round): (i32, &Vec<i32>)| {
            let rise = height * round[seat.index()].max(0) / most;
            Point::new(left + (width - 1) * step / steps, top + height - rise)
        };
        let points = (0..).zip(worths).map(point);
        let stroke = PrimitiveStyle::with_stroke(COLOURS[seat.index()], 2);
        for (from, to) in points.clone().zip(points.skip(1)) {
            let Ok(()) = Line::new(from, to).into_styled(stroke).draw(frame);
        }
    }
    frame.text(
        format_args!("Worth, ¥0 to ¥{most}"),
        area.top_left + Point::new(4, 2),
        Style::small(palette::STEEL),
    );
}
