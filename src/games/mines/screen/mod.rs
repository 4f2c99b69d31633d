//! Mines on the console: which of its screens is showing, and the way from one to the next.

mod advice;
mod ending;
mod field;
mod help;
mod overlay;
mod overview;
mod play;
mod round;
mod setup;
mod statistics;
mod summary;
#[cfg(test)]
mod tests;
mod tiles;

use serde::{Deserialize, Serialize};

use self::advice::Advice;
use self::ending::Ending;
use self::overlay::Overlay;
use self::overview::Overview;
use self::round::{Round, Standing};
use self::setup::Setup;
use super::formats::Puzzle;
use super::records::{Level, Records};
use super::rules::{Layout, Spot, Status};
use super::solver::{Hint, Reason};
use crate::console::{Importer, Thinking};
use crate::gfx::{Frame, Label, Size, palette, widgets};
use crate::grid::Direction;
use crate::{Context, Game, Input, Page};

#[derive(Serialize, Deserialize)]
pub struct Mines {
    round: Round,
    records: Records,
    #[serde(skip)]
    view: View,
    #[serde(skip)]
    overlay: Option<Overlay>,
}

#[derive(Default)]
enum View {
    #[default]
    Playing,
    Making {
        first: Spot,
        making: Thinking<Option<Layout>>,
    },
    TooDense {
        first: Spot,
    },
    Pondering(Thinking<Hint>),
    Hint(Hint, Advice),
    Overview(Overview),
    Ended(Ending),
    Setup(Setup),
    Statistics(Level),
}

const HINT: &str = "Hint";
const SHOW_ODDS: &str = "Show odds";
const HIDE_ODDS: &str = "Hide odds";
const OVERVIEW: &str = "Overview";
const STATISTICS: &str = "Statistics";

impl Mines {
    /// The current board, once its mines are laid.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let layout = self.round.board.layout()?.clone();
        Some(Puzzle {
            first: self.round.first.and_then(|cell| layout.shape().spot(cell)),
            layout,
        })
    }

    /// Why a board cannot be played on the console, if it cannot.
    pub fn objection_to(Puzzle { layout, first }: &Puzzle) -> Option<String> {
        let (grid, limit) = (layout.shape().grid(), Level::LARGEST_SIDE);
        if grid.width().max(grid.height()) > limit.into() {
            Some(format!(
                "the board is {}, and the console plays up to {limit}×{limit}",
                layout.shape()
            ))
        } else if first.is_some_and(|spot| layout.is_mine(spot)) {
            Some("its first click is on a mine".into())
        } else {
            (layout.bbbv() == 0).then(|| "every cell is a mine".into())
        }
    }

    /// The clock runs only while the player can see the board.
    fn shows_board(&self) -> bool {
        !matches!(self.view, View::Setup(_) | View::Statistics(_))
    }

    fn draw_board(&self, frame: &mut Frame) {
        let round = &self.round;
        let title = self
            .overlay
            .as_ref()
            .map_or(Label::of(round.title()), |overlay| {
                overlay.title(&round.board, round.spot())
            });
        round.draw_header(frame, &title);
        let field = if self.overlay.as_ref().is_some_and(Overlay::is_too_tangled) {
            let field = round.field(widgets::caption(
                frame,
                "Too tangled for exact odds.",
                palette::ORANGE,
            ));
            field.draw(frame, &round.board);
            field
        } else {
            round.draw_board(frame, self.records.at(round.level()).best_time)
        };
        round.draw_cursor(frame, field);
        round.draw_hint_bar(frame);
        if let Some(overlay) = &self.overlay {
            overlay.draw(frame, field, &round.board, round.spot());
            field.draw_position(frame);
            overlay
                .thinking
                .iter()
                .for_each(|thinking| thinking.draw(frame, "Counting"));
        }
    }
}

impl Game for Mines {
    const NAME: &str = "mines";
    const TITLE: &str = "Mines";
    const TAGLINE: &str = "No guessing needed";
    const ICON: &[u8] = include_bytes!("../../../../assets/mines/icon.png");
    const HELP: &[Page] = help::PAGES;

    fn new(cx: &mut Context) -> Self {
        Self {
            round: Round::new(Level::STANDARD, cx.screen()),
            records: Records::default(),
            view: View::Playing,
            overlay: None,
        }
    }

    fn loaded(&mut self, cx: &mut Context) {
        self.show_board(cx);
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        match (&mut self.view, input) {
            (View::Playing, _) | (View::Making { .. } | View::Pondering(_), Input::Move(_)) => {
                self.play(input, cx)
            }
            (View::Making { .. } | View::Pondering(_), Input::A)
            | (View::TooDense { .. }, Input::Move(_)) => {}

            (&mut View::TooDense { first }, Input::A) => {
                self.round.classic = true;
                self.lay_mines(first, cx);
            }
            (View::TooDense { .. }, Input::B) => self.new_game(cx),

            (View::Hint(hint, _), Input::A) => {
                let hint = hint.clone();
                self.follow(&hint, cx);
            }
            (View::Hint(..), Input::Move(_)) => {
                self.view = View::Playing;
                self.play(input, cx);
            }

            (View::Overview(overview), Input::Move(direction)) => {
                overview.step(&self.round, direction, cx.repeats())
            }
            (View::Overview(overview), Input::A) => {
                self.round.go_to(overview.spot(&self.round), cx.screen());
                self.show_board(cx);
            }

            (View::Ended(ending), _) if !ending.takes_presses() => {}
            (View::Ended(ending), Input::Move(direction)) => {
                ending.shows_result = false;
                self.round.move_cursor(direction, cx.screen());
            }
            (View::Ended(_), Input::A) if self.round.standing == Standing::Imported => {
                self.new_game(cx)
            }
            (View::Ended(_), Input::A) => self.start(self.round.level(), cx),
            (View::Ended(ending), Input::B) if self.round.board.status() == Status::Won => {
                ending.shows_result ^= true
            }
            (View::Ended(_), Input::B) => self.undo(cx),

            (View::Setup(setup), Input::Move(direction)) => setup.step(direction, cx.repeats()),
            (&mut View::Setup(Setup { level, .. }), Input::A) => self.start(level, cx),

            (View::Statistics(level), Input::Move(direction)) => {
                let direction = if direction == Direction::Up {
                    Direction::Left
                } else {
                    direction
                };
                *level =
                    widgets::cycle(*level, direction, &self.records.levels(self.round.level()));
            }
            (&mut View::Statistics(level), Input::A) => self.view = View::Setup(Setup::new(level)),

            (_, Input::B) => self.show_board(cx),
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        match &mut self.view {
            View::Playing | View::Overview(_) if !self.round.board.is_over() => {
                self.ask_for_hint(cx)
            }
            View::Ended(ending) => ending.shows_result = true,
            View::Setup(_) | View::Statistics(_) => cx.show_help(),
            _ => {}
        }
    }

    fn job_done(&mut self, cx: &mut Context) {
        self.overlay.iter_mut().for_each(Overlay::job_done);
        match &mut self.view {
            &mut View::Making {
                first,
                ref mut making,
            } => {
                if let Some(layout) = making.take() {
                    self.mines_laid(first, layout, cx);
                }
            }
            View::Pondering(pondering) => {
                let Some(hint) = pondering.take() else { return };
                if let Some(&spot) = hint
                    .wrong_flags
                    .iter()
                    .chain(&hint.safe)
                    .chain(&hint.mines)
                    .next()
                {
                    self.round.go_to(spot, cx.screen());
                }
                self.round.note_help();
                cx.save_soon();
                let advice = Advice::of_hint(&hint, self.round.board.shape());
                self.view = View::Hint(hint, advice);
            }
            View::Ended(ending) => ending.job_done(),
            _ => {}
        }
    }

    fn next_tick(&self) -> Option<u32> {
        let view = match &self.view {
            View::Making { making, .. } => Some(making.next_tick()),
            View::Pondering(pondering) => Some(pondering.next_tick()),
            View::Ended(ending) => ending.next_tick(),
            _ => None,
        };
        let odds = self
            .overlay
            .as_ref()
            .and_then(|overlay| overlay.thinking.as_ref())
            .map(Thinking::next_tick);
        [
            view,
            odds,
            self.round.next_tick().filter(|_| self.shows_board()),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn tick(&mut self, elapsed: u32, _: &mut Context) {
        if self.shows_board() {
            self.round.tick(elapsed);
        }
        self.overlay
            .iter_mut()
            .flat_map(|overlay| &mut overlay.thinking)
            .for_each(|thinking| thinking.tick(elapsed));
        match &mut self.view {
            View::Making { making, .. } => making.tick(elapsed),
            View::Pondering(pondering) => pondering.tick(elapsed),
            View::Ended(ending) => ending.tick(elapsed),
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame) {
        match &self.view {
            View::Playing => self.draw_board(frame),
            View::Making { making, .. } => {
                self.draw_board(frame);
                making.draw(frame, "Making a board");
            }
            View::Pondering(pondering) => {
                self.draw_board(frame);
                pondering.draw(frame, "Thinking");
            }
            View::TooDense { .. } => {
                self.draw_board(frame);
                widgets::dialog(
                    frame,
                    "Too many mines",
                    "No board this dense was found that needs no guess. Play a classic one?",
                );
                widgets::hint_bar(frame, "Classic", "Change");
            }
            View::Hint(hint, advice) => {
                self.round.draw_header(frame, "Hint");
                advice.draw(frame, &self.round);
                let action = match hint.reason {
                    Reason::TooTangled => "OK",
                    Reason::Guess { .. } => "Risk it",
                    _ => "Do it",
                };
                widgets::hint_bar(frame, action, "Close");
            }
            View::Overview(overview) => overview.draw(frame, &self.round),
            View::Ended(ending) => ending.draw(
                frame,
                &self.round,
                self.records.at(self.round.level()).best_time,
            ),
            View::Setup(setup) => setup.draw(frame),
            View::Statistics(level) => statistics::draw(frame, &self.records, *level),
        }
    }

    fn new_game(&mut self, _: &mut Context) {
        self.view = View::Setup(Setup::new(self.round.level()));
    }

    fn pause_items(&self) -> Vec<&'static str> {
        let is_on = !self.round.board.is_over();
        let is_large = self
            .round
            .field(field::full_view(Size::new(240, 240)))
            .scrolls();
        let odds = if self.overlay.is_some() {
            HIDE_ODDS
        } else {
            SHOW_ODDS
        };
        [
            (OVERVIEW, is_large),
            (HINT, is_on),
            (odds, is_on),
            (STATISTICS, true),
        ]
        .into_iter()
        .filter_map(|(item, offered)| offered.then_some(item))
        .collect()
    }

    fn pause_item(&mut self, item: &str, cx: &mut Context) {
        match item {
            HINT => self.ask_for_hint(cx),
            OVERVIEW => self.view = View::Overview(Overview::new(&self.round)),
            STATISTICS => self.view = View::Statistics(self.round.level()),
            _ => {
                self.overlay = (item == SHOW_ODDS).then(Overlay::default);
                self.show_board(cx);
                self.refresh_odds(cx);
            }
        }
    }

    fn screen_name(&self) -> &'static str {
        match self.view {
            View::Playing | View::Making { .. } | View::Pondering(_) | View::Ended(_) => "mines",
            View::TooDense { .. } => "mines-too-dense",
            View::Hint(..) => "mines-hint",
            View::Overview(_) => "mines-overview",
            View::Setup(_) => "mines-setup",
            View::Statistics(_) => "mines-statistics",
        }
    }

    fn summary(&self) -> serde_json::Value {
        summary::summary(self)
    }
}

impl Importer for Mines {
    type Parcel = Puzzle;

    fn receive(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.replace_round(Round::imported(puzzle, cx.screen()), cx);
    }
}
