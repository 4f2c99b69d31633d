//! Two moves side by side, by how Expert's play-outs of them ended.

use crate::games::rails::bot::expert::{Margin, Prospect};
use crate::gfx::{Frame, Label, Point, Style, palette};

const MARGIN: i32 = 6;
const COLUMN_WIDTH: i32 = 68;
const HEADER_HEIGHT: i32 = 13;
const PITCH: usize = 19;
const ROW_NAMES: [&str; 3] = ["End worth", "Lead", "Wins"];

/// `names` head the columns of the better move and of the other.
pub fn draw(frame: &mut Frame, top: i32, margin: &Margin, names: [&str; 2]) {
    let tops = (top + HEADER_HEIGHT..).step_by(PITCH);
    for (top, name) in tops.clone().zip(ROW_NAMES) {
        frame.text(name, Point::new(MARGIN, top), Style::body(palette::MIST));
    }
    let right = frame.width() - MARGIN;
    let columns = [
        (margin.own, right - COLUMN_WIDTH, palette::GOLD),
        (margin.other, right, palette::WHITE),
    ];
    for ((prospect, right, ink), name) in columns.into_iter().zip(names) {
        frame.text(name, Point::new(right, top), Style::small(ink).right());
        for (top, figure) in tops.clone().zip(figures(prospect)) {
            frame.text(figure, Point::new(right, top), Style::body(ink).right());
        }
    }
}

fn figures(prospect: Prospect) -> [Label; 3] {
    [
        Label::of(format_args!("¥{}", prospect.worth)),
        Label::of(format_args!("{:+}", prospect.lead)),
        Label::of(format_args!("{}%", prospect.percent_won)),
    ]
}
