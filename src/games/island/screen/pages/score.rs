//! The end: each seat's points by source.

use super::seat_table::{Figure, SeatTable};
use super::{Errand, IslandScreens, Reply, Sight};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::DevCard;
use crate::gfx::widgets::{self, CONFETTI_TICKS};
use crate::gfx::{Font, Frame, Point, Style, palette};
use crate::tabletop::Wish;

const WINNER_TOP: i32 = 8;
const TABLE_TOP: i32 = 56;
const TICKS_A_CONFETTI_FRAME: u32 = 2;

pub struct Score;

fn points(count: u8) -> Figure {
    if count == 0 {
        Figure::of("-")
    } else {
        Figure::of(count)
    }
}

impl Page<IslandScreens> for Score {
    fn name(&self, _: &Sight) -> &'static str {
        "island-score"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::Wish(Wish::Errand(Errand::NewGame)),
            Input::B => Reply::Close,
            Input::Move(_) => Reply::Stay,
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        let age = sight.news_age;
        (age < CONFETTI_TICKS).then_some(TICKS_A_CONFETTI_FRAME - age % TICKS_A_CONFETTI_FRAME)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        let headline = format_args!("{}!", sight.story.does(game.turn, "win"));
        let top_middle = Point::new(frame.width() / 2, WINNER_TOP);
        frame.text(
            headline,
            top_middle,
            Style::new(Font::Huge, palette::GOLD).centered(),
        );

        let mut table = SeatTable::begin(frame, game, TABLE_TOP);
        table.row("Settlements", |seat| points(game[seat].settlements.len()));
        table.row("Cities", |seat| points(2 * game[seat].cities.len()));
        table.row("Longest Road", |seat| {
            points(2 * u8::from(game.longest_road == Some(seat)))
        });
        table.row("Largest Army", |seat| {
            points(2 * u8::from(game.largest_army == Some(seat)))
        });
        table.row("Point cards", |seat| {
            points(game[seat].dev_cards[DevCard::Point])
        });
        table.row("Total", |seat| {
            Figure::of(game.points(seat)).highlighted_if(seat == game.turn)
        });

        widgets::hint_bar(frame, "New game", "Board");
        if sight.news_age < CONFETTI_TICKS {
            widgets::confetti(frame, sight.news_age);
        }
    }
}
