//! The recap that a turn opens with. A rolls from it, so it never costs a press.

use super::{IslandScreens, Reply, Sight, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Move, Phase};
use crate::games::island::screen::recap::{Item, Tone};
use crate::games::island::screen::{panels, phrase};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Frame, palette, parts, rect};

const PADDING: i32 = 5;

pub struct CatchUp(Vec<Item>);

impl CatchUp {
    /// `None` if nothing has happened, or the turn is under way.
    pub fn new(sight: &Sight) -> Option<Self> {
        let game = sight.view.game();
        let items = sight.story.recap.items(sight.view.seat?, game);
        (game.phase == Phase::Roll && !items.is_empty()).then_some(Self(items))
    }
}

impl Page<IslandScreens> for CatchUp {
    fn name(&self, _: &Sight) -> &'static str {
        "island-recap"
    }

    /// One who taps through the others' turns must not tap through a loss.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        let has_bad_news = self.0.iter().any(|item| item.tone == Tone::Bad);
        let has_a_choice = sight.view.game().legal_moves().len() > 1;
        Stake::move_if(input == Input::A && (has_bad_news || has_a_choice))
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => play(Move::Roll),
            Input::B | Input::Move(_) => Reply::Close,
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame, _: &Sight) {
        let (_, top, width, room) = parts(panels::room(frame));
        let rows = self.0.len() as i32;
        let row_height = BAR.min((room - 2 * PADDING) / rows);
        let height = rows * row_height + 2 * PADDING;
        let panel_top = top + (room - height) / 2;
        let left = if panels::is_wide(frame) {
            panels::BADGE_COLUMN
        } else {
            0
        };
        let panel_width = width - left;
        widgets::panel(
            frame,
            rect(left, panel_top, panel_width, height),
            palette::GOLD,
        );
        for (row, item) in (0..).zip(&self.0) {
            let ink = match item.tone {
                Tone::Good => palette::LIME,
                Tone::Plain => palette::WHITE,
                Tone::Bad => palette::PINK,
            };
            let row_top = panel_top + PADDING + row * row_height;
            let area = rect(left, row_top, panel_width, row_height);
            phrase::draw(frame, &item.text, panels::padded(area), ink);
        }
        panels::headline(frame, "Since your last turn");
        widgets::hint_bar(frame, "Roll", "Island");
    }
}
