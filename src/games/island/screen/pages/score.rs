//! The end: each seat's points by source, how the race went, and who had the luck.

use super::seat_table::{Figure, SeatTable};
use super::{Errand, IslandScreens, Reply, Sight, race};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{DevCard, Seat};
use crate::gfx::widgets::{self, BAR, CONFETTI_TICKS};
use crate::gfx::{Font, Frame, Point, Style, palette};
use crate::tabletop::Wish;

const WINNER_TOP: i32 = 8;
const TABLE_TOP: i32 = 56;
const TICKS_A_CONFETTI_FRAME: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    Points,
    Race,
    Luck,
}

impl Score {
    const ALL: [Self; 3] = [Self::Points, Self::Race, Self::Luck];
}

impl Page<IslandScreens> for Score {
    fn name(&self, _: &Sight) -> &'static str {
        match self {
            Self::Points => "island-score",
            Self::Race => "island-race",
            Self::Luck => "island-luck",
        }
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A if *self == Self::Luck && !sight.seating.is_guest() => {
                Reply::Wish(Wish::Errand(Errand::NewGame))
            }
            Input::B => Reply::Close,
            Input::A | Input::Move(_) => Reply::replace(widgets::cycle(
                *self,
                press.direction_or_right(),
                &Self::ALL,
            )),
        }
    }

    fn next_tick(&self, sight: &Sight) -> Option<u32> {
        let age = sight.news_age;
        let has_confetti = *self == Self::Points && is_celebrating(sight);
        has_confetti.then_some(TICKS_A_CONFETTI_FRAME - age % TICKS_A_CONFETTI_FRAME)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        match self {
            Self::Points => {
                draw_points(frame, sight);
                widgets::hint_bar(frame, "The story", "Board");
                if is_celebrating(sight) {
                    widgets::confetti(frame, sight.news_age);
                }
            }
            Self::Race => {
                widgets::title_bar(frame, "Points over time", "2/3");
                race::draw(frame, sight.view.game(), &sight.story.fortunes.race);
                widgets::hint_bar(frame, "Luck", "Board");
            }
            Self::Luck => {
                widgets::title_bar(frame, "Luck, in cards", "3/3");
                draw_luck(frame, sight);
                let a_label = if sight.seating.is_guest() {
                    "Score"
                } else {
                    "New game"
                };
                widgets::hint_bar(frame, a_label, "Board");
            }
        }
    }
}

fn is_celebrating(sight: &Sight) -> bool {
    sight.news_age < CONFETTI_TICKS && sight.seating.is_person(sight.view.game().turn)
}

fn points(count: u8) -> Figure {
    if count == 0 {
        Figure::of("-")
    } else {
        Figure::of(count)
    }
}

fn draw_points(frame: &mut Frame, sight: &Sight) {
    let game = sight.view.game();
    let headline = format_args!("{}!", sight.story.does(game.turn, "win"));
    let top_middle = Point::new(frame.width() / 2, WINNER_TOP);
    let style = Style::new(Font::Huge, palette::GOLD).centered();
    frame.text(headline, top_middle, style);

    let award = |holder, seat| points(2 * u8::from(holder == Some(seat)));
    let mut table = SeatTable::begin(frame, game, TABLE_TOP);
    table.row("Settlements", |seat| points(game[seat].settlements.len()));
    table.row("Cities", |seat| points(2 * game[seat].cities.len()));
    table.row("Longest Road", |seat| award(game.longest_road, seat));
    table.row("Largest Army", |seat| award(game.largest_army, seat));
    table.row("Point cards", |seat| {
        points(game[seat].dev_cards[DevCard::Point])
    });
    table.row("Total", |seat| {
        Figure::of(game.points(seat)).highlighted_if(seat == game.turn)
    });
}

fn draw_luck(frame: &mut Frame, sight: &Sight) {
    let game = sight.view.game();
    let fortune = |seat: Seat| sight.story.fortunes.seats[seat.index()];
    let dice_luck = |seat| fortune(seat).rolled - fortune(seat).expected();
    let luckiest = game.seats().max_by_key(|&seat| dice_luck(seat));

    let mut table = SeatTable::begin(frame, game, BAR + 6);
    table.row("Dice gave", |seat| Figure::of(fortune(seat).rolled));
    table.row("Fair share", |seat| Figure::of(fortune(seat).expected()));
    table.row("Dice luck", |seat| {
        Figure::of(format_args!("{:+}", dice_luck(seat))).highlighted_if(luckiest == Some(seat))
    });
    table.row("Robber kept", |seat| Figure::of(fortune(seat).blocked));
    table.row("Robbed of", |seat| {
        Figure::of(fortune(seat).lost_to_thieves)
    });
    table.row("Stole", |seat| Figure::of(fortune(seat).stolen));
    table.row("Discarded", |seat| Figure::of(fortune(seat).discarded));
}
