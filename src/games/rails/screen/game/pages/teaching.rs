//! A lesson of the guided game, over the decision that it is about.

use super::{Choosing, RailsScreens, Reply, Sight, act};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::Move;
use crate::games::rails::screen::game::guide::Lesson;
use crate::gfx::{Frame, palette, rect, widgets};
use crate::tabletop::Wish;

/// Where the longest card begins.
const CARD_TOP: i32 = 130;

/// It holds every lesson that is due, so that only one caption shows at a time.
pub struct Teaching {
    lesson: Lesson,
    card: usize,
    later: Vec<Lesson>,
    /// The decision is hidden from here down, since a card would leave half a line of it showing.
    hides_from: i32,
}

impl Teaching {
    pub fn due(decision: &Choosing, sight: &Sight) -> Option<Self> {
        let mut lessons = sight.preferences?.lessons_due(&sight.view.game).into_iter();
        Some(Self {
            lesson: lessons.next()?,
            card: 0,
            later: lessons.collect(),
            hides_from: decision.edge_above(CARD_TOP, sight),
        })
    }

    fn turn_card(&mut self, sight: &Sight) -> Reply {
        if self.card + 1 < self.lesson.cards().len() {
            // As a new page, it is not skipped by a tap too many.
            return Reply::replace(Self {
                card: self.card + 1,
                later: std::mem::take(&mut self.later),
                ..*self
            });
        }
        let learnt = Wish::Prefer(sight.preferences.map(|guide| guide.after(self.lesson)));
        if self.later.is_empty() {
            return Reply::CloseWith(learnt);
        }
        self.lesson = self.later.remove(0);
        self.card = 0;
        Reply::Wish(learnt)
    }

    fn b_label(&self) -> &'static str {
        match (self.lesson, self.card) {
            (Lesson::Farewell, _) => "Finish",
            (_, 0) => "",
            _ => "Back",
        }
    }
}

impl Page<RailsScreens> for Teaching {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-lesson"
    }

    /// A tap that was meant to skip the news must not take a lesson with it.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match (press.input, sight.view.game.waiting_for()) {
            (Input::A, _) => return self.turn_card(sight),
            (Input::B, Some((actor, _))) if self.lesson == Lesson::Farewell => {
                return act(actor.does(Move::EndGame), sight);
            }
            (Input::B, _) => self.card = self.card.saturating_sub(1),
            (Input::Move(_), _) => {}
        }
        Reply::Stay
    }

    fn is_see_through(&self) -> bool {
        true
    }

    fn draw(&self, frame: &mut Frame, _: &Sight) {
        let hidden = frame.height() - self.hides_from;
        frame.fill(
            rect(0, self.hides_from, frame.width(), hidden),
            palette::NIGHT,
        );
        widgets::caption(frame, self.lesson.cards()[self.card], palette::LIME);
        let a_label = if self.lesson == Lesson::Farewell {
            "Play on"
        } else {
            "OK"
        };
        widgets::hint_bar(frame, a_label, self.b_label());
    }
}
