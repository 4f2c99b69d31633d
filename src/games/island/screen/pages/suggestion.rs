//! A hint: one sentence, with as much of the island as fits above it.

use super::{IslandScreens, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Decision, Move};
use crate::games::island::screen::advice::Advice;
use crate::games::island::screen::chart::{Chart, Spot};
use crate::games::island::screen::panels;
use crate::gfx::{Frame, Point, Rectangle, palette, parts, widgets};

/// From the island's middle to the sea above or below it.
const ISLAND_REACH: i32 = 96;

pub struct Suggestion(pub Advice);

impl Suggestion {
    fn play(&self) -> Option<Move> {
        match self.0.decision {
            Decision::Play(play) => Some(play),
            _ => None,
        }
    }

    /// The island in `window`, moved up or down to show the place in question.
    fn chart_in(&self, window: Rectangle) -> Chart {
        let (_, top, width, height) = parts(window);
        let chart = Chart::for_width(width);
        let spot = self.play().and_then(Spot::of);
        let below_middle = spot.map_or(0, |spot| chart.point(spot).y - chart.center.y);
        let slack = (ISLAND_REACH - height / 2).max(0);
        chart.centered_on(Point::new(
            width / 2,
            top + height / 2 - below_middle.clamp(-slack, slack),
        ))
    }
}

impl Page<IslandScreens> for Suggestion {
    fn name(&self, _: &Sight) -> &'static str {
        "island-advice"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        match press.input {
            Input::A => decide(self.0.decision),
            Input::B | Input::Move(_) => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        panels::headline(frame, "Hard suggests");
        let window = widgets::caption(frame, &self.0.reason, palette::GOLD);
        let chart = self.chart_in(window);
        frame.clipped_to(window, |frame| {
            frame.fill(window, palette::OCEAN);
            chart.draw(frame, game, None);
            if let Some(play) = self.play() {
                chart.draw_preview(frame, play, game.turn);
            }
        });
        widgets::hint_bar(frame, "Do it", "Close");
    }
}
