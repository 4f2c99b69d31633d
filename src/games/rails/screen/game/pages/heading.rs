//! The title bar of a decision, and a corporation's colours.

use super::Sight;
use crate::games::rails::art::livery;
use crate::games::rails::rules::{Actor, Round, Step};
use crate::games::rails::title::{CorpId, Title};
use crate::gfx::{Frame, Label, Point, Rectangle, Style, palette, rect, widgets};

pub const CHIP_WIDTH: i32 = 28;
const CHIP_HEIGHT: i32 = 18;
/// Leaves room for a chip in the title bar.
const INDENT: &str = "   ";

/// A corporation's letters on its colour, in a line of text.
pub fn chip(frame: &mut Frame, title: &Title, corp: CorpId, at: Point) {
    frame.fill_rounded(
        rect(at.x, at.y + 1, CHIP_WIDTH, CHIP_HEIGHT),
        livery(title, corp),
    );
    frame.paint_line(
        &title[corp].id,
        at + Point::new(4, 0),
        Style::body(palette::WHITE),
    );
}

fn task(step: Step) -> &'static str {
    match step {
        Step::Auction => "Auction",
        Step::Shares => "Shares",
        Step::Track => "Track",
        Step::Token => "Station",
        Step::Run => "Run",
        Step::Dividend => "Dividend",
        Step::Trains => "Trains",
        Step::Privates => "Privates",
        Step::Discard => "Discard",
        Step::FreeTile => "Free tile",
    }
}

/// Starts a page with who must decide what, and their cash. Returns the area between the bars.
pub fn draw(frame: &mut Frame, sight: &Sight) -> Rectangle {
    draw_for(frame, sight, None)
}

/// The same for a page that looks ahead to a later step.
pub fn draw_for(frame: &mut Frame, sight: &Sight, later: Option<Step>) -> Rectangle {
    let game = &sight.view.game;
    let Some((actor, step)) = game.waiting_for() else {
        return widgets::page(frame, "Game over", "");
    };
    let step = later.unwrap_or(step);
    let seat = game.seat_of(actor).unwrap_or_default();
    let is_shared = sight.seating.own.len() > 1;
    let text = if is_shared {
        Label::of(format_args!("{}: {}", sight.story.name(seat), task(step)))
    } else if step == Step::Shares {
        Label::of(format_args!(
            "{} {}/{}",
            task(step),
            game.certificates(seat),
            game.certificate_limit()
        ))
    } else {
        Label::of(task(step))
    };
    let Actor::Corp(corp) = actor else {
        let cash = match &game.round {
            Round::Auction(auction) => auction.free_cash(game, seat),
            _ => game.cash(seat),
        };
        return widgets::page(frame, text, format_args!("¥{cash}"));
    };
    let area = widgets::page(
        frame,
        format_args!("{INDENT}{text}"),
        format_args!("¥{}", game[corp].cash),
    );
    chip(frame, game.title, corp, Point::zero());
    area
}
