//! Looking round the table.

use super::{Commands, KeptTable, Reply, View, Wish};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::screen::shortened;
use crate::games::rails::screen::viewport::Projection;
use crate::games::rails::table::Session;
use crate::gfx::{Color, Frame, Rectangle, palette, widgets};

/// As much of a table's name as the title bar holds.
const LONGEST_NAME: usize = 23;

#[derive(Clone, Copy, PartialEq)]
pub enum Browsing {
    WithPieces,
    Bare,
}

impl Page<KeptTable> for Browsing {
    fn name(&self, _: &View) -> &'static str {
        "rails-table"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply {
        match press.input {
            Input::Move(direction) => Reply::Wish(Wish::Step(direction)),
            Input::B => Reply::Wish(Wish::ZoomOut),
            Input::A if *self == Self::Bare => Reply::Close,
            Input::A => Reply::open(Commands::at_cursor(*view)),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        match self {
            Self::WithPieces => {
                draw_named(frame, *view, view.session());
                widgets::hint_bar(frame, "Actions", "Zoom");
            }
            Self::Bare => {
                let area = widgets::page(frame, "Pieces hidden", "");
                draw_surface(frame, area, *view, None, palette::RED);
                widgets::hint_bar(frame, "Show", "Zoom");
            }
        }
    }
}

/// The table under its own name, with the pieces of `session`.
pub fn draw_named(frame: &mut Frame, view: View, session: &Session) -> Projection {
    let title = view.pictures.title();
    let place = title.and_then(|title| view.viewport.place_in(title));
    let area = widgets::page(
        frame,
        shortened(&view.table.name, LONGEST_NAME),
        place.unwrap_or_default(),
    );
    draw_surface(frame, area, view, Some(session), palette::RED)
}

pub fn draw_surface(
    frame: &mut Frame,
    area: Rectangle,
    view: View,
    session: Option<&Session>,
    cursor: Color,
) -> Projection {
    let projection = view
        .viewport
        .draw(frame, area, view.pictures, session, |_, _| {});
    view.viewport
        .draw_cursor(frame, projection, view.game_box(), cursor);
    projection
}
