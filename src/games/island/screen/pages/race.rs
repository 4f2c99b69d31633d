//! A graph of each seat's points, round by round.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle};

use crate::games::island::rules::{Game, Seat};
use crate::games::island::screen::tiles::{livery, stamp};
use crate::gfx::widgets::content_area;
use crate::gfx::{Frame, Style, palette, rect};

const LEFT: i32 = 26;
/// Room for the seats' emblems, of which up to three may be level.
const RIGHT_MARGIN: i32 = 42;
const TOP: i32 = 36;
const FLOOR: i32 = 196;
const EMBLEM_PITCH: i32 = 14;
/// Everyone has these after the opening.
const FIRST_POINTS: i32 = 2;

struct Axes {
    width: i32,
    rounds: i32,
    most_points: i32,
}

impl Axes {
    fn y(&self, points: i32) -> i32 {
        let gained = (points - FIRST_POINTS).max(0);
        FLOOR - gained * (FLOOR - TOP) / (self.most_points - FIRST_POINTS)
    }

    /// Each seat's line is set off a little, so that one never hides another.
    fn point(&self, round: usize, points: u8, seat: Seat) -> Point {
        let x = LEFT + round as i32 * self.width / self.rounds;
        Point::new(x, self.y(points.into()) + 2 * seat.index() as i32 - 3)
    }

    fn draw(&self, frame: &mut Frame) {
        let style = Style::small(palette::CHARCOAL);
        for points in (FIRST_POINTS..=self.most_points).step_by(2) {
            let y = self.y(points);
            frame.fill(rect(LEFT, y, self.width, 1), palette::SAND);
            frame.text(points, Point::new(LEFT - 5, y - 6), style.right());
        }
        let caption = Point::new(LEFT + self.width / 2, FLOOR + 9);
        frame.text(
            format_args!("{} rounds", self.rounds),
            caption,
            style.centered(),
        );
    }
}

pub fn draw(frame: &mut Frame, game: &Game, race: &[[u8; 4]]) {
    let most_points = race
        .iter()
        .flatten()
        .fold(game.options.points_to_win, |most, &points| most.max(points));
    let axes = Axes {
        width: frame.width() - LEFT - RIGHT_MARGIN,
        rounds: (race.len() as i32 - 1).max(1),
        most_points: most_points.into(),
    };
    frame.fill(content_area(frame), palette::CREAM);
    axes.draw(frame);
    for seat in game.seats() {
        let pen = PrimitiveStyle::with_stroke(livery(seat).color, 3);
        let point = |round: usize| axes.point(round, race[round][seat.index()], seat);
        for round in 1..race.len() {
            let Ok(()) = Line::new(point(round - 1), point(round))
                .into_styled(pen)
                .draw(frame);
        }
    }
    for seat in game.seats() {
        let is_level = |&other: &Seat| other < seat && game.points(other) == game.points(seat);
        let place = game.seats().filter(is_level).count() as i32;
        let x = LEFT + axes.width + 6 + EMBLEM_PITCH * place;
        let emblem = Point::new(x, axes.y(game.points(seat).into()));
        stamp(frame, &livery(seat).settlement, emblem);
    }
}
