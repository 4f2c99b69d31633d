//! The moments after a win, or after the mines of a loss have been revealed.

use super::{BOARD_SCREEN, MinesScreens, Reply, Wish};
use crate::console::Thinking;
use crate::console::pages::{MenuPress, Page, Press, Stake};
use crate::games::mines::screen::advice::Advice;
use crate::games::mines::screen::round::{Round, Standing};
use crate::games::mines::screen::table::Table;
use crate::games::mines::screen::{cursor, panels, tiles};
use crate::games::mines::solver::{Position, Review, review};
use crate::gfx::widgets::{self, CONFETTI_TICKS};
use crate::gfx::{Font, Frame, Label, Point, Rectangle, Size, Style, palette};
use crate::{Context, Input};

/// For this long the board shows how the game ended, with nothing over it, and takes no press.
pub const PAUSE_TICKS: u32 = 30;
const TICKS_PER_CONFETTI_FRAME: u32 = 2;

// The card of a win. Places are from the middle of the screen's top edge.
const CARD_SIZE: Size = Size::new(188, 128);
const CARD: Point = Point::new(-94, 56);
const HEADLINE: Point = Point::new(4, 64);
const TROPHY: Point = Point::new(-70, 106);
const TIME: Point = Point::new(-20, 108);
const PACE: Point = Point::new(-20, 130);
const REMARK: Point = Point::new(0, 154);

pub struct Ending {
    /// Ticks since the game ended.
    age: u32,
    celebrates: bool,
    /// The player has put the card of a win, or the verdict on a loss, away to look at the board.
    is_result_hidden: bool,
    reviewing: Option<Thinking<Review>>,
    verdict: Option<Advice>,
}

impl Ending {
    pub fn new(round: &Round, cx: &mut Context) -> Self {
        Self {
            age: 0,
            celebrates: round.is_won() && !cx.reduced_motion(),
            is_result_hidden: false,
            reviewing: review_loss(round, cx),
            verdict: None,
        }
    }

    /// For a game that had ended before it came into view.
    pub fn long_past(round: &Round, cx: &mut Context) -> Self {
        Self {
            age: PAUSE_TICKS,
            celebrates: false,
            ..Self::new(round, cx)
        }
    }

    fn is_pausing(&self) -> bool {
        self.age < PAUSE_TICKS
    }

    fn has_confetti(&self) -> bool {
        self.celebrates && self.age < CONFETTI_TICKS
    }

    fn shows_result(&self) -> bool {
        !self.is_pausing() && !self.is_result_hidden
    }

    fn draw_board(&self, frame: &mut Frame, table: &Table) {
        let round = &table.round;
        match &self.verdict {
            Some(verdict) if self.shows_result() => verdict.draw(frame, round),
            // The card would cut through any figures in the margins.
            _ if round.is_won() && self.shows_result() => {
                panels::bare_board(frame, round);
            }
            _ => {
                let field = panels::board(frame, table);
                if self.is_result_hidden {
                    cursor::draw(frame, round, field);
                }
            }
        }
    }

    fn b_label(&self) -> &'static str {
        if self.is_result_hidden {
            "Result"
        } else {
            "Board"
        }
    }
}

fn review_loss(round: &Round, cx: &mut Context) -> Option<Thinking<Review>> {
    let mine = round.board.explosions().next()?;
    let position = Position::of(round.before_loss.as_ref()?);
    Some(Thinking::start(cx, move |_| review(&position, mine)))
}

impl Page<MinesScreens> for Ending {
    fn name(&self, _: &Table) -> &'static str {
        BOARD_SCREEN
    }

    fn stake(&self, input: Input, _: &Table) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, table: &Table) -> Reply {
        let round = &table.round;
        match press.input {
            _ if self.is_pausing() => Reply::Stay,
            Input::Move(direction) => {
                self.is_result_hidden = true;
                Reply::Wish(Wish::MoveCursor(direction))
            }
            Input::A if round.standing == Standing::Imported => Reply::Wish(Wish::SetUp),
            Input::A => Reply::Wish(Wish::Start(round.level())),
            Input::B => {
                self.is_result_hidden = !self.is_result_hidden;
                Reply::Stay
            }
        }
    }

    fn menu_button(&mut self, _: MenuPress, _: &Table) -> Reply {
        self.is_result_hidden = false;
        Reply::Stay
    }

    fn next_tick(&self, _: &Table) -> Option<u32> {
        if self.has_confetti() {
            Some(TICKS_PER_CONFETTI_FRAME - self.age % TICKS_PER_CONFETTI_FRAME)
        } else if self.is_pausing() {
            Some(PAUSE_TICKS - self.age)
        } else {
            None
        }
    }

    fn tick(&mut self, elapsed: u32, _: &Table) -> Reply {
        self.age = self.age.saturating_add(elapsed);
        Reply::Stay
    }

    fn job_done(&mut self, _: &Table) -> Reply {
        if let Some(review) = self.reviewing.as_mut().and_then(Thinking::take) {
            self.verdict = Some(Advice::of_loss(review));
            self.reviewing = None;
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, table: &Table) {
        let round = &table.round;
        panels::header(frame, round, round.title());
        self.draw_board(frame, table);
        if self.has_confetti() {
            widgets::confetti(frame, self.age);
        }
        if round.is_won() && self.shows_result() {
            draw_card(frame, table);
        }
        if self.is_pausing() {
            widgets::hint_bar(frame, "", "");
        } else {
            widgets::hint_bar(frame, "New game", self.b_label());
        }
    }
}

fn draw_card(frame: &mut Frame, table: &Table) {
    let top = Point::new(frame.width() / 2, 0);
    widgets::panel(frame, Rectangle::new(top + CARD, CARD_SIZE), palette::GOLD);
    let huge = Style::new(Font::Huge, palette::GOLD).centered();
    frame.text("You win!", top + HEADLINE, huge);
    frame.tile_scaled(&tiles::TROPHY, top + TROPHY, 2);

    let time = format_args!("{:#}", table.round.time);
    frame.text(time, top + TIME, Style::body(palette::WHITE));
    let pace = format_args!("{} 3BV/s", table.round.pace());
    frame.text(pace, top + PACE, Style::small(palette::MIST));

    let ink = if is_best_time(table) {
        palette::LIME
    } else {
        palette::MIST
    };
    frame.text(remark(table), top + REMARK, Style::body(ink).centered());
}

fn is_best_time(table: &Table) -> bool {
    let round = &table.round;
    let is_unbeaten = table.best_time().is_none_or(|best| round.time <= best);
    round.standing == Standing::Unaided && is_unbeaten
}

fn remark(table: &Table) -> Label {
    match table.round.standing {
        Standing::Unaided => match table.best_time() {
            Some(best) if !is_best_time(table) => Label::of(format_args!("Best {best:#}")),
            _ => Label::of("New best time!"),
        },
        Standing::Hinted => Label::of("With hints"),
        Standing::Undone => Label::of("With undo"),
        Standing::Imported => Label::of("Imported board"),
    }
}
