//! Looking round the island in the close view, land by land.

use std::fmt::{self, Write};

use super::{Info, IslandScreens, Reply, Sight, Tab};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::island::rules::{Game, Land, pips};
use crate::games::island::screen::chart::{Chart, Lens, Spot};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::icon;
use crate::gfx::{Frame, Label, palette, widgets};
use crate::grid::{Direction, jump};

pub struct Looking {
    land: Land,
    lens: Lens,
}

impl Looking {
    /// Starts where the one who is looking has most.
    pub fn new(sight: &Sight) -> Self {
        let game = sight.view.game();
        let seat = sight.view.seat.unwrap_or(game.turn);
        let lands = Land::all().iter();
        let land = lands.max_by_key(|&land| game.cards_from(seat, land));
        let land = land.unwrap_or(game.robber);
        Self {
            land,
            lens: Lens::centered_on(Spot::Land(land), sight.screen),
        }
    }

    fn step(&mut self, direction: Direction, sight: &Sight) {
        let chart = Chart::for_width(sight.screen.width as i32);
        let point = |land| chart.point(Spot::Land(land));
        let lands = Land::all().iter();
        let index = jump(point(self.land), direction, lands.clone().map(point));
        if let Some(land) = index.and_then(|index| lands.clone().nth(index)) {
            self.land = land;
            self.lens.follow(Spot::Land(land));
        }
    }

    fn describe(&self, text: &mut Label, game: &Game) -> fmt::Result {
        match game.island.land(self.land) {
            Some((resource, number)) => {
                write!(text, "{}{}", icon(resource), resource.name())?;
                if game.robber == self.land {
                    write!(text, ": blocked")
                } else {
                    write!(text, ": {} in 36", pips(number))
                }
            }
            None => write!(text, "The desert"),
        }
    }
}

impl Page<IslandScreens> for Looking {
    fn name(&self, _: &Sight) -> &'static str {
        "island-look"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.step(direction, sight);
                Reply::Stay
            }
            Input::A => Reply::replace(Info::new(Tab::Players, sight)),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        self.lens.draw(frame, game, |frame, chart| {
            chart.draw_ring(frame, Spot::Land(self.land), palette::GOLD);
        });
        let mut headline = Label::default();
        // A label that runs out of room is merely cut short.
        let _ = self.describe(&mut headline, game);
        panels::headline(frame, headline);
        widgets::hint_bar(frame, "Players", "Back");
    }
}
