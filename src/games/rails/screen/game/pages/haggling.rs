//! Naming a price.

use std::ops::RangeInclusive;

use super::{Confirming, RailsScreens, Reply, Sight, act, heading, stake_of_a};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::bot;
use crate::games::rails::rules::{Action, Decision};
use crate::games::rails::screen::game::words::Phrase;
use crate::gfx::widgets::{self, step_number};
use crate::gfx::{Font, Frame, Point, Style, palette, rect};
use crate::grid::Direction;
use crate::tabletop::Wish;

const LARGE_STEP: i32 = 10;

const MARGIN: i32 = 8;
const PHRASE_TOP: i32 = 30;
const PHRASE_HEIGHT: i32 = 60;
const PRICE_TOP: i32 = 104;
const ARROW_REACH: i32 = 70;
const RANGE_TOP: i32 = 160;
const TIP_TOP: i32 = 196;

pub struct Haggling {
    pub action: Action,
    pub prices: RangeInclusive<i32>,
}

impl Haggling {
    fn price(&self) -> i32 {
        self.action.play.price().unwrap_or(0)
    }

    fn step(&mut self, direction: Direction, repeats: u32) {
        let (_, down) = direction.delta();
        let (least, most) = (*self.prices.start(), *self.prices.end());
        let stepped = step_number(
            self.price() - LARGE_STEP * down,
            direction,
            repeats,
            least..=most,
        );
        // A held button stops at the end, and a fresh press goes round to the other.
        let goes_round = stepped == self.price() && repeats == 0;
        let price = if goes_round {
            least + most - stepped
        } else {
            stepped
        };
        self.action = self.action.at_price(price);
    }

    fn offer(&self, sight: &Sight) -> Reply {
        let game = &sight.view.game;
        let Some(seller) = game.seller(&self.action) else {
            return act(self.action.clone(), sight);
        };
        // A computer player's price is no secret, and saying it at once saves a round trip.
        let least = bot::asking_price(game, &self.action).unwrap_or(0);
        if !sight.seating.is_person(seller) && self.price() < least {
            let text = format!("{} wants ¥{least} for it.", sight.story.name(seller));
            return Reply::open(Confirming::notice("No deal", text));
        }
        Reply::Wish(Wish::Play(Decision::Propose(self.action.clone())))
    }
}

impl Page<RailsScreens> for Haggling {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-amount"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.step(direction, press.repeats);
                Reply::Stay
            }
            Input::A => self.offer(sight),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let phrase = Phrase::of(&sight.view.game, &self.action);
        let middle = frame.width() / 2;
        heading::draw(frame, sight);
        let phrase_area = rect(
            MARGIN,
            PHRASE_TOP,
            frame.width() - 2 * MARGIN,
            PHRASE_HEIGHT,
        );
        frame.paragraph(
            &phrase.as_order(),
            phrase_area,
            Style::body(palette::WHITE).centered(),
        );

        frame.text(
            self.price(),
            Point::new(middle, PRICE_TOP),
            Style::new(Font::Huge, palette::GOLD).centered(),
        );
        let level = PRICE_TOP + Font::Huge.height() / 2;
        widgets::arrow(
            frame,
            Point::new(middle - ARROW_REACH, level),
            Direction::Left,
            palette::MIST,
        );
        widgets::arrow(
            frame,
            Point::new(middle + ARROW_REACH, level),
            Direction::Right,
            palette::MIST,
        );

        let range = format_args!("¥{} to ¥{}", self.prices.start(), self.prices.end());
        frame.text(
            range,
            Point::new(middle, RANGE_TOP),
            Style::body(palette::MIST).centered(),
        );
        let tip = format_args!("Up and down step by {LARGE_STEP}");
        frame.text(
            tip,
            Point::new(middle, TIP_TOP),
            Style::small(palette::STEEL).centered(),
        );
        widgets::hint_bar(frame, phrase.verb, "Back");
    }
}
