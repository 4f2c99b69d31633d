//! The island with everything round it: on a person's turn, and while others move.

use super::actions::{Actions, Item};
use super::{IslandScreens, Reply, Score, Sight, play, show_players};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Hand, Move, Seat};
use crate::games::island::screen::chart::Chart;
use crate::games::island::screen::panels;
use crate::gfx::widgets::{self, content_area};
use crate::gfx::{Frame, palette};
use crate::tabletop::Wish;

/// The lands that a roll pays flash three times, changing this often, and then stay lit.
const FLASH_TICKS: u32 = 8;
const FLASHES_END: u32 = 5 * FLASH_TICKS;
/// A headline this long leaves no room for the dice.
const LONG_HEADLINE: usize = 20;

/// Before or after the roll. A does the obvious thing, and B lists the rest.
pub struct Board {
    headline: String,
}

impl Board {
    pub fn new(sight: &Sight) -> Self {
        Self {
            headline: sight.story.headline(sight.view.game().turn),
        }
    }
}

impl Page<IslandScreens> for Board {
    fn name(&self, _: &Sight) -> &'static str {
        "island"
    }

    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        let game = sight.view.game();
        let is_only_move = game.legal_moves()[..] == [Move::Roll];
        Stake::move_if(input == Input::A && !is_only_move)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match (press.input, Item::obvious(sight.view.game())) {
            (Input::Move(_), _) => show_players(sight),
            (Input::A, Item::Roll) => play(Move::Roll),
            (Input::A, Item::End) => play(Move::End),
            (Input::A, item) => Reply::open(Actions::at(item, sight)),
            (Input::B, _) => Reply::open(Actions::at(Item::second_thought(sight), sight)),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        next_flash(sight)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        draw_with_news(frame, sight, &self.headline);
        match Item::obvious(sight.view.game()) {
            Item::Roll => widgets::hint_bar(frame, "Roll", "Cards"),
            Item::End => widgets::hint_bar(frame, "End turn", "More"),
            _ => widgets::hint_bar(frame, "Build", "More"),
        }
    }
}

/// While others move, and when the game is over.
pub struct Watching {
    headline: String,
}

impl Watching {
    pub fn new(sight: &Sight) -> Self {
        Self {
            headline: sight.story.headline(sight.view.game().turn),
        }
    }
}

impl Page<IslandScreens> for Watching {
    fn name(&self, _: &Sight) -> &'static str {
        "island-waiting"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A if is_over(sight) => Reply::open(Score),
            Input::A => Reply::Wish(Wish::Skip),
            Input::B | Input::Move(_) => show_players(sight),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        next_flash(sight)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        draw_with_news(frame, sight, &self.headline);
        widgets::hint_bar(
            frame,
            if is_over(sight) { "Score" } else { "Skip" },
            "Players",
        );
    }
}

fn is_over(sight: &Sight) -> bool {
    sight.view.game().winner().is_some()
}

fn next_flash(sight: &Sight) -> Option<u32> {
    let is_flashing = sight.story.news.dice.is_some() && sight.news_age < FLASHES_END;
    is_flashing.then_some(FLASH_TICKS - sight.news_age % FLASH_TICKS)
}

/// The number whose lands are lit now.
fn lit_number(sight: &Sight) -> Option<u8> {
    let (one, other) = sight.story.news.dice?;
    let is_on = sight.news_age >= FLASHES_END || (sight.news_age / FLASH_TICKS).is_multiple_of(2);
    is_on.then_some(one + other)
}

fn draw_with_news(frame: &mut Frame, sight: &Sight, headline: &str) {
    let news = &sight.story.news;
    let chart = Chart::for_width(frame.width());
    draw_sea_and_badges(frame, sight, news.gains);
    chart.draw(frame, sight.view.game(), lit_number(sight));
    if let Some(spot) = news.spot.filter(|_| sight.is_lingering) {
        chart.draw_ring(frame, spot, palette::WHITE);
    }
    let own_gain = sight
        .view
        .seat
        .map_or(Hand::EMPTY, |seat| news.gains[seat.index()]);
    panels::hand(frame, &sight.view, own_gain);
    panels::headline_with_dice(
        frame,
        headline,
        news.dice.filter(|_| headline.len() < LONG_HEADLINE),
    );
}

/// The same with no news, for a page that is about something else.
pub fn draw_quietly(frame: &mut Frame, sight: &Sight) {
    draw_sea_and_badges(frame, sight, [Hand::EMPTY; Seat::ALL.len()]);
    Chart::for_width(frame.width()).draw(frame, sight.view.game(), None);
    panels::hand(frame, &sight.view, Hand::EMPTY);
}

fn draw_sea_and_badges(frame: &mut Frame, sight: &Sight, gains: [Hand; Seat::ALL.len()]) {
    let game = sight.view.game();
    frame.fill(content_area(frame), palette::OCEAN);
    for seat in game.seats() {
        panels::badge(frame, game, seat, gains[seat.index()]);
    }
}
