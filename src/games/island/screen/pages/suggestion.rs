//! A hint: Hard's plan for the turn, which A carries out step by step.

use super::{IslandScreens, Reply, Sight};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::Move;
use crate::games::island::screen::advice::{Advice, Step};
use crate::games::island::screen::chart::{Chart, SEA, Spot};
use crate::games::island::screen::{panels, phrase};
use crate::gfx::widgets::{self, BAR, Menu};
use crate::gfx::{Frame, Point, Rectangle, palette, parts};
use crate::tabletop::Wish;

/// From the island's middle to the sea above or below it.
const ISLAND_REACH: i32 = 96;
/// The headline has room to name this many of the steps to come.
const MOST_WORDS: usize = 3;

pub struct Suggestion(pub Advice);

impl Suggestion {
    /// What follows the step that is on the island.
    fn sequel(&self) -> String {
        let words: Vec<_> = self.0.later().iter().map(Step::word).collect();
        match words[..] {
            [] => "Hard suggests".into(),
            [first, second, ..] if words.len() > MOST_WORDS => {
                format!("Then {first}, {second}, +{}", words.len() - 2)
            }
            _ => format!("Then {}", words.join(", ")),
        }
    }

    fn draw_list(&self, frame: &mut Frame, window: Rectangle, sight: &Sight) {
        let advice = &self.0;
        let lines = advice.steps.iter().map(|step| step.line(&sight.view));
        let unknown = advice.is_open_ended.then(|| "See what comes".to_owned());
        let rows = lines.chain(unknown).enumerate();
        let draw_row = |frame: &mut Frame, (index, line), area: Rectangle, is_current| {
            let ink = match is_current {
                true => palette::BLACK,
                false if index < advice.taken => palette::STEEL,
                false => palette::WHITE,
            };
            if is_current {
                frame.fill_rounded(area, palette::GOLD);
            }
            let text = format_args!("{} {line}", index + 1);
            phrase::draw(frame, text, panels::padded(area), ink);
        };
        Menu::at(advice.taken).draw_with(frame, window, BAR, rows, draw_row);
    }
}

/// The island in `window`, moved up or down to show the place in question.
fn draw_place(frame: &mut Frame, window: Rectangle, play: Move, spot: Spot, sight: &Sight) {
    let game = sight.view.game();
    let (_, top, width, height) = parts(window);
    let chart = Chart::for_width(width);
    let below_middle = chart.point(spot).y - chart.center.y;
    let slack = (ISLAND_REACH - height / 2).max(0);
    let middle = top + height / 2 - below_middle.clamp(-slack, slack);
    let chart = chart.centered_on(Point::new(width / 2, middle));
    frame.clipped_to(window, |frame| {
        frame.fill(window, SEA);
        chart.draw(frame, game, None);
        chart.draw_preview(frame, play, game);
    });
}

impl Page<IslandScreens> for Suggestion {
    fn name(&self, _: &Sight) -> &'static str {
        "island-advice"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, _: &Sight) -> Reply {
        let decisions = self.0.current().decisions.clone();
        match (press.input, self.0.rest()) {
            (Input::A, Some(rest)) => Reply::Wish(Wish::FollowAdvice(decisions, rest)),
            (Input::A, None) => Reply::Wish(Wish::PlayAll(decisions)),
            (Input::B | Input::Move(_), _) => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let step = self.0.current();
        let window = widgets::caption(frame, &step.sentence(&sight.view), palette::GOLD);
        if let Some(play) = step.play()
            && let Some(spot) = Spot::of(play)
        {
            panels::headline(frame, self.sequel());
            draw_place(frame, window, play, spot, sight);
        } else {
            panels::headline(frame, "Hard suggests");
            self.draw_list(frame, window, sight);
        }
        widgets::hint_bar(frame, "Do it", "Close");
    }
}
