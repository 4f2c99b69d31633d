//! What shows while the handheld is passed from one person to another.

use super::{IslandScreens, Reply, Sight, show_players};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Phase, Seat, View};
use crate::games::island::screen::chart::SEA;
use crate::games::island::screen::tiles::livery;
use crate::gfx::{Font, Frame, Point, Style, TILE, palette, rect, widgets};
use crate::tabletop::Wish;

const REQUEST_TOP: i32 = 24;
const NAME_TOP: i32 = 46;
const EMBLEM_TOP: i32 = 90;
const EMBLEM_SIDE: i32 = 4 * TILE;
const PURPOSE_TOP: i32 = 180;

pub struct Cover(pub Seat);

impl Cover {
    fn purpose(&self, view: &View) -> &'static str {
        let game = view.game();
        match view.talks {
            Some(_) if game.turn == self.0 => "to hear the answers",
            Some(_) => "to answer an offer",
            None if game.phase == Phase::Discard => "to discard",
            None => "for their turn",
        }
    }
}

impl Page<IslandScreens> for Cover {
    fn name(&self, _: &Sight) -> &'static str {
        "island-cover"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        if input == Input::A {
            Stake::Secret
        } else {
            Stake::Nothing
        }
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::A => Reply::Wish(Wish::Uncover),
            Input::B | Input::Move(_) => show_players(sight),
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let livery = livery(self.0);
        let middle = frame.width() / 2;
        let quiet = Style::body(palette::MIST).centered();
        frame.text("Pass to", Point::new(middle, REQUEST_TOP), quiet);
        frame.text(
            livery.name,
            Point::new(middle, NAME_TOP),
            Style::new(Font::Huge, palette::WHITE).centered(),
        );

        let emblem = rect(
            middle - EMBLEM_SIDE / 2,
            EMBLEM_TOP,
            EMBLEM_SIDE,
            EMBLEM_SIDE,
        );
        frame.fill_rounded(emblem.offset(-4), SEA);
        frame.tile_scaled(&livery.city, emblem.top_left, 4);

        frame.text(
            self.purpose(&sight.view),
            Point::new(middle, PURPOSE_TOP),
            quiet,
        );
        widgets::hint_bar(frame, "Show hand", "Players");
    }
}
