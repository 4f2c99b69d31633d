//! The wait for a board that needs no guess.

use super::{BOARD_SCREEN, MinesScreens, Reply, Wish, press_while_waiting};
use crate::console::Thinking;
use crate::console::pages::{Page, Press, Question};
use crate::games::mines::records::Level;
use crate::games::mines::rules::{Layout, Spot};
use crate::games::mines::screen::table::Table;
use crate::games::mines::solver::Generator;
use crate::gfx::Frame;
use crate::{Context, Rng};

pub struct Making {
    first: Spot,
    layout: Thinking<Option<Layout>>,
}

impl Making {
    pub fn start(level: Level, first: Spot, mut rng: Rng, cx: &mut Context) -> Self {
        let layout = Thinking::start(cx, move |cancel| {
            Generator::new(level.shape, level.mines).no_guess(first, &mut rng, cancel)
        });
        Self { first, layout }
    }

    fn offer_classic(&self) -> Question<MinesScreens> {
        let message = "No board this dense was found that needs no guess. Play a classic one?";
        Question::notice("mines-too-dense", "Too many mines", message)
            .asking("Classic", Wish::LayClassicMines(self.first), "Change")
            .otherwise(Wish::SetUp)
    }
}

impl Page<MinesScreens> for Making {
    fn name(&self, _: &Table) -> &'static str {
        BOARD_SCREEN
    }

    fn press(&mut self, press: Press, _: &Table) -> Reply {
        press_while_waiting(press.input)
    }

    fn next_tick(&self, _: &Table) -> Option<u32> {
        Some(self.layout.next_tick())
    }

    fn tick(&mut self, elapsed: u32, _: &Table) -> Reply {
        self.layout.tick(elapsed);
        Reply::Stay
    }

    fn job_done(&mut self, _: &Table) -> Reply {
        let Some(found) = self.layout.take() else {
            return Reply::Stay;
        };
        match found {
            // The game closes this page quietly, so that the second cell is not held up.
            Some(layout) => Reply::Wish(Wish::UseLayout(self.first, layout)),
            None => Reply::replace(self.offer_classic()),
        }
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame, _: &Table) {
        self.layout.draw(frame, "Making a board");
    }
}
