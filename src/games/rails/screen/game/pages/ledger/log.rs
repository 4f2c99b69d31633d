//! The latest lines of the log.

use super::{MARGIN, draw_scroll_arrows};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::formats::state::round_name;
use crate::games::rails::screen::game::pages::{RailsScreens, Reply, Sight};
use crate::games::rails::screen::game::story::{Line, LineKind};
use crate::gfx::{Font, Frame, Rectangle, Style, palette, parts, rect, widgets, wrap};
use crate::grid::Direction;

#[derive(Default)]
pub struct Log {
    /// How many of the latest lines are scrolled out of sight.
    scrolled: usize,
}

impl Page<RailsScreens> for Log {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-log"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let most = sight.story.lines.len().saturating_sub(1);
        match press.input {
            Input::B => return Reply::Close,
            Input::Move(Direction::Up) => self.scrolled = most.min(self.scrolled + 1),
            Input::Move(Direction::Down) => self.scrolled = self.scrolled.saturating_sub(1),
            Input::A | Input::Move(_) => {}
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let lines = &sight.story.lines;
        let area = widgets::page(frame, "Log", round_name(&sight.view.game));
        draw(
            frame,
            area,
            &lines[..lines.len().saturating_sub(self.scrolled)],
        );
        draw_scroll_arrows(frame, area);
        widgets::hint_bar(frame, "", "Back");
    }
}

/// From the bottom up, for as many as fit. Neighbours differ in shade.
fn draw(frame: &mut Frame, area: Rectangle, lines: &[Line]) {
    let (_, top, full_width, height) = parts(area);
    // The right margin is double, for the arrows.
    let width = full_width - 3 * MARGIN;
    let shades = [palette::WHITE, palette::MIST].into_iter().cycle();
    let mut bottom = top + height;
    for (line, shade) in lines.iter().rev().zip(shades) {
        let line_height =
            Font::Body.height() * wrap(&line.text, width / Font::Body.width()).count() as i32;
        bottom -= line_height;
        if bottom < top {
            break;
        }
        let ink = if line.kind == LineKind::NewRound {
            palette::GOLD
        } else {
            shade
        };
        frame.paragraph(
            &line.text,
            rect(MARGIN, bottom, width, line_height),
            Style::body(ink),
        );
    }
}
