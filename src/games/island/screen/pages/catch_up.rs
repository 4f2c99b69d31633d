//! The recap that a turn opens with. A rolls from it, so it never costs a press.

use super::{IslandScreens, Reply, Sight, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Move, Phase};
use crate::games::island::screen::recap::{Item, Tone};
use crate::games::island::screen::{panels, phrase};
use crate::gfx::widgets::{self, BAR};
use crate::gfx::{Frame, Rectangle, palette, parts, rect};

const PADDING: i32 = 5;
/// On a square screen, whose badges are in the corners.
const ROWS_BETWEEN_BADGES: i32 = 5;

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
        let rows = self.0.len() as i32;
        let panel = panel_area(frame, rows);
        widgets::panel(frame, panel, palette::GOLD);
        let (left, top, width, height) = parts(panel);
        let row_height = BAR.min((height - 2 * PADDING) / rows);
        let first_row_top = top + (height - rows * row_height) / 2;
        for (row, item) in (0..).zip(&self.0) {
            let ink = match item.tone {
                Tone::Good => palette::LIME,
                Tone::Plain => palette::WHITE,
                Tone::Bad => palette::PINK,
            };
            let area = rect(left, first_row_top + row * row_height, width, row_height);
            phrase::draw(frame, &item.text, panels::padded(area), ink);
        }
        panels::headline(frame, "Since your last turn");
        widgets::hint_bar(frame, "Roll", "Island");
    }
}

/// It leaves the badges whole, or hides them altogether.
fn panel_area(frame: &Frame, rows: i32) -> Rectangle {
    let room = panels::room(frame);
    let (_, room_top, width, room_height) = parts(room);
    let height = room_height.min(rows * BAR + 2 * PADDING);
    let top = room_top + (room_height - height) / 2;
    if panels::is_wide(frame) {
        rect(
            panels::BADGE_COLUMN,
            top,
            width - panels::BADGE_COLUMN,
            height,
        )
    } else if rows <= ROWS_BETWEEN_BADGES {
        rect(0, top, width, height)
    } else {
        room
    }
}
