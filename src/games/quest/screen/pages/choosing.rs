//! Picking an answer.

use super::{Reply, Sight, WeekScreens, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::quest::formats::fit;
use crate::games::quest::rules::{Action, Move, Phase};
use crate::games::quest::screen::hud;
use crate::gfx::widgets::{self, BAR, Menu, Row};
use crate::gfx::{Frame, palette, parts, rect};

const ROW_HEIGHT: i32 = 22;
const MOST_ROWS: usize = 4;
/// The list's margins, and its panel's border.
const PADDING: i32 = 8;

#[derive(Default)]
pub struct Choosing {
    menu: Menu,
}

impl Page<WeekScreens> for Choosing {
    fn name(&self, _: &Sight) -> &'static str {
        "quest-choice"
    }

    /// Taps that were meant for the speech must not answer it.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(way) => {
                self.menu
                    .step(way, sight.playing.choices(sight.world()).len());
                Reply::Stay
            }
            Input::A => play(Move::Choose(self.menu.selected())),
            Input::B => play(Move::Leave),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let Phase::Choosing { question, .. } = &sight.playing.phase else {
            return;
        };
        sight.draw_room(frame);
        let free = match question.as_str() {
            "" => widgets::content_area(frame),
            words => widgets::caption(frame, words, palette::CREAM),
        };
        let choices = sight.playing.choices(sight.world());
        if let Some(selected) = choices.get(self.menu.selected()) {
            hud::purse(frame, selected, sight);
        }
        let (_, _, width, room) = parts(free);
        let height = ROW_HEIGHT * choices.len().clamp(1, MOST_ROWS) as i32 + PADDING;
        let list = rect(0, BAR + room - height, width, height);
        widgets::panel(frame, list, palette::GOLD);
        let facts = sight.week().facts(sight.story());
        let draw_row = |frame: &mut Frame, choice: &&Action, area, is_selected| {
            let row = Row::new(format_args!("{:.1$}", choice.label, fit::CHOICE));
            row.enabled(facts.may_be_done(choice))
                .draw(frame, area, is_selected);
        };
        self.menu
            .draw_with(frame, list, ROW_HEIGHT, choices.iter(), draw_row);
        widgets::hint_bar(frame, "Choose", "Leave");
        sight.draw_top_bar(frame);
    }
}
