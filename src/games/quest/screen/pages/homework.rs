//! At the desk, with or without the dog's barking.

use super::{Reply, Sight, WeekScreens, play, puzzles};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::quest::rules::{Answer, MINUTES_FOR_BARKING, Move};
use crate::games::quest::screen::hud::DOG_BARK;
use crate::gfx::{Font, Frame, Label, Point, Style, TILE, palette, rect, widgets};

const NAME: &str = "quest-homework";

const PANEL_TOP: i32 = 44;
const PANEL_HEIGHT: i32 = 176;
const DOG_TOP: i32 = 36;
const DOG_SCALE: i32 = 4;
const WOOF_TOP: i32 = 122;
const COST_TOP: i32 = 168;
const COST_HEIGHT: i32 = 44;
const MARGIN: i32 = 8;

pub struct Desk;

impl Page<WeekScreens> for Desk {
    fn name(&self, _: &Sight) -> &'static str {
        NAME
    }

    /// A answers, and B throws the answers away.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        play(match press.input {
            Input::Move(way) => Move::Answer(Answer::Go(way)),
            Input::A => Move::Answer(Answer::Confirm),
            Input::B => Move::Leave,
        })
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        if let Some(homework) = sight.homework() {
            puzzles::draw(frame, homework);
        }
        sight.draw_top_bar(frame);
    }
}

pub struct Barking;

impl Page<WeekScreens> for Barking {
    fn name(&self, _: &Sight) -> &'static str {
        NAME
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::B)
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => play(Move::GoOn),
            Input::B => play(Move::Leave),
            Input::Move(_) => Reply::Stay,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        if let Some(homework) = sight.homework() {
            puzzles::draw(frame, homework);
        }
        draw_barking_dog(frame);
        widgets::hint_bar(frame, "Start again", "Give up");
        sight.draw_top_bar(frame);
    }
}

fn draw_barking_dog(frame: &mut Frame) {
    let width = frame.width();
    let middle = width / 2;
    widgets::panel(
        frame,
        rect(0, PANEL_TOP, width, PANEL_HEIGHT),
        palette::ORANGE,
    );
    let corner = Point::new(middle - TILE * DOG_SCALE / 2, DOG_TOP);
    frame.tile_scaled(&DOG_BARK, corner, DOG_SCALE);
    let loud = Style::new(Font::Huge, palette::ORANGE).centered();
    frame.text("WOOF!", Point::new(middle, WOOF_TOP), loud);
    let cost = Label::of(format_args!(
        "You lose your place, and {MINUTES_FOR_BARKING} minutes."
    ));
    let area = rect(MARGIN, COST_TOP, width - 2 * MARGIN, COST_HEIGHT);
    frame.paragraph(&cost, area, Style::body(palette::WHITE).centered());
}
