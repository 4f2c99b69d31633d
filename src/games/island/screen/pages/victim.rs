//! Choosing whom to rob, where the robber's land has several rivals.

use super::{Bookmark, IslandScreens, Reply, Sight, board, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Land, Move};
use crate::games::island::screen::panels;
use crate::games::island::screen::tiles::livery;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, palette, rect};

const PANEL_TOP: i32 = 64;
const PANEL_WIDTH: i32 = 224;
const PADDING: i32 = 6;
const ROW_HEIGHT: i32 = 24;

pub struct Victim {
    pub land: Land,
    pub menu: Menu,
}

impl Page<IslandScreens> for Victim {
    fn name(&self, _: &Sight) -> &'static str {
        "island-victim"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let mut victims = sight.view.game().victims(self.land);
        match press.input {
            Input::Move(direction) => {
                self.menu.step(direction, victims.count());
                Reply::Stay
            }
            Input::A => play(Move::Robber {
                to: self.land,
                victim: victims.nth(self.menu.selected()),
            }),
            Input::B => Reply::Close,
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Victim {
            to: self.land,
            menu: self.menu,
        })
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        let victims = game.victims(self.land);
        let left = (panels::room(frame).size.width as i32 - PANEL_WIDTH) / 2;
        let height = 2 * PADDING + ROW_HEIGHT * victims.clone().count() as i32;
        let panel = rect(left, PANEL_TOP, PANEL_WIDTH, height);

        board::draw_quietly(frame, sight);
        widgets::panel(frame, panel, palette::GOLD);
        self.menu.draw_with(
            frame,
            panel.offset(-2),
            ROW_HEIGHT,
            victims,
            |frame, seat, area, is_selected| {
                let holding = format_args!(
                    "Points {} hand {}",
                    game.shown_points(seat),
                    game[seat].hand.total()
                );
                Row::new(livery(seat).name)
                    .value(holding)
                    .draw(frame, area, is_selected);
            },
        );
        panels::headline(frame, "Rob whom?");
        widgets::hint_bar(frame, "Rob", "Back");
    }
}
