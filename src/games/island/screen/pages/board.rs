//! The island with everything round it: on a person's turn, and while others move.

use super::actions::{Actions, Item, end_turn};
use super::obvious::Obvious;
use super::{
    Afford, IslandScreens, Looking, Partner, Reply, Score, Sight, Swap, play, show_players,
};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{HAND_LIMIT, Hand, Move, Seat};
use crate::games::island::screen::chart::{Chart, SEA};
use crate::games::island::screen::panels;
use crate::games::island::screen::tiles::livery;
use crate::gfx::widgets::{self, content_area};
use crate::gfx::{Color, Frame, palette};
use crate::grid::Direction;
use crate::tabletop::Wish;

/// The lands that a roll pays flash three times, changing this often, and then stay lit.
const FLASH_TICKS: u32 = 8;
const FLASHES_END: u32 = 5 * FLASH_TICKS;
/// A headline this long leaves no room for the dice.
const LONG_HEADLINE: usize = 20;

/// Before or after the roll. A does the obvious thing, and B lists the rest.
pub struct Board {
    headline: String,
    ink: Color,
    obvious: Obvious,
}

impl Board {
    pub fn new(sight: &Sight) -> Self {
        let game = sight.view.game();
        let obvious = Obvious::of(game);
        let held = sight.view.hand().total();
        let (headline, ink) = if held > HAND_LIMIT && obvious != Obvious::Roll {
            let warning = format!("{held} cards: beware 7s");
            (warning, palette::ORANGE)
        } else {
            (sight.story.headline(game.turn), palette::WHITE)
        };
        Self {
            headline,
            ink,
            obvious,
        }
    }

    fn do_the_obvious(&self, sight: &Sight) -> Reply {
        match self.obvious {
            Obvious::Roll => play(Move::Roll),
            Obvious::Buy(purchase) => Reply::open(Actions::at(Item::Buy(purchase), sight)),
            Obvious::Fund(purchase) => {
                Afford::new(sight.view.game(), purchase).map_or(Reply::Refuse, Reply::open)
            }
            Obvious::End => end_turn(sight),
        }
    }

    /// With nothing to give, the menu says why.
    fn trade(item: Item, partner: Partner, sight: &Sight) -> Reply {
        match Swap::new(sight.view.game(), partner) {
            Some(swap) => Reply::open(swap),
            None => Reply::open(Actions::at(item, sight)),
        }
    }
}

fn look(direction: Direction, sight: &Sight) -> Reply {
    match direction {
        Direction::Up => Reply::open(Looking::new(sight)),
        _ => show_players(sight),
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
        let has_rolled = self.obvious != Obvious::Roll;
        match press.input {
            Input::A => self.do_the_obvious(sight),
            Input::B => Reply::open(Actions::at(
                Item::second_thought(self.obvious, sight),
                sight,
            )),
            Input::Move(Direction::Left) if has_rolled => {
                Self::trade(Item::Bank, Partner::Bank, sight)
            }
            Input::Move(Direction::Right) if has_rolled => {
                Self::trade(Item::Swap, Partner::Rivals, sight)
            }
            Input::Move(direction) => look(direction, sight),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        next_flash(sight)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        draw_with_news(frame, sight, &self.headline, self.ink);
        let b_label = if self.obvious == Obvious::Roll {
            "Cards"
        } else {
            "More"
        };
        widgets::hint_bar(frame, self.obvious.label(), b_label);
    }
}

/// While others move, and when the game is over.
pub struct Watching {
    headline: String,
}

impl Watching {
    pub fn new(sight: &Sight) -> Self {
        let turn = sight.view.game().turn;
        let headline = own_reply(sight)
            .or_else(|| awaited_discard(sight))
            .unwrap_or_else(|| sight.story.headline(turn));
        Self { headline }
    }
}

/// What a person at a table of several screens has said to an offer that is still open.
fn own_reply(sight: &Sight) -> Option<String> {
    let you = sight
        .seating
        .you()
        .filter(|_| !sight.seating.is_solitary())?;
    let talks = sight.view.talks?;
    let game = sight.view.game();
    if you == game.turn || talks.awaited(game).any(|seat| seat == you) {
        return None;
    }
    let verb = match talks.terms_of(you) {
        None => "decline",
        Some(terms) if terms == talks.offer => "accept",
        Some(_) => "counter",
    };
    Some(sight.story.does(you, verb))
}

fn awaited_discard(sight: &Sight) -> Option<String> {
    let game = sight.view.game();
    let debtor = game.seats().find(|&seat| game[seat].owes > 0)?;
    let name = livery(debtor).name;
    match sight.seating.you() {
        _ if !sight.seating.is_elsewhere(debtor) => None,
        Some(you) if game[you].owes > 0 => Some(format!("You discard after {name}")),
        _ => Some(format!("{name} must discard")),
    }
}

impl Page<IslandScreens> for Watching {
    fn name(&self, _: &Sight) -> &'static str {
        "island-waiting"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A if is_over(sight) => Reply::open(Score::Points),
            Input::A => Reply::Wish(Wish::Skip),
            Input::B => show_players(sight),
            Input::Move(direction) => look(direction, sight),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        next_flash(sight)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        draw_with_news(frame, sight, &self.headline, palette::WHITE);
        let a_label = match sight.can_skip {
            _ if is_over(sight) => "Score",
            true => "Skip",
            false => "",
        };
        widgets::hint_bar(frame, a_label, "Players");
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

fn draw_with_news(frame: &mut Frame, sight: &Sight, headline: &str, ink: Color) {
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
    panels::headline_in(
        frame,
        headline,
        news.dice.filter(|_| headline.len() < LONG_HEADLINE),
        ink,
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
    frame.fill(content_area(frame), SEA);
    for seat in game.seats() {
        panels::badge(frame, game, seat, gains[seat.index()]);
    }
}
