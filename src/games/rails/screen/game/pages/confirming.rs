//! A question that A answers with a move: a warning, an offer to buy, or a swap before a skip.

use super::news::look_around;
use super::{RailsScreens, Reply, Sight, act, heading};
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::{Action, Decision, Event};
use crate::games::rails::screen::game::story::round_heading;
use crate::games::rails::screen::game::words::Phrase;
use crate::gfx::{Frame, widgets};
use crate::tabletop::Wish;
use crate::{Input, TICKS_PER_SECOND};

/// A computer player's move waits this long for an answer about the swap.
const SECONDS_TO_SWAP: u32 = 20;

pub struct Confirming {
    title: String,
    text: String,
    kind: Kind,
}

enum Kind {
    Warning(Action),
    /// It is put to the seller, for whom B is an answer too.
    Sale(Action),
    Swap {
        swap: Action,
        /// The move that skips the private's owner.
        waiting: Action,
        ticks_left: Option<u32>,
    },
    Notice,
}

impl Confirming {
    pub fn warning(label: &str, text: String, action: Action) -> Self {
        Self {
            title: format!("{label}?"),
            text,
            kind: Kind::Warning(action),
        }
    }

    pub fn proposal(action: &Action, sight: &Sight) -> Self {
        match sight.view.offered_swap() {
            Some(swap) => Self::swap(swap, action, sight),
            None => Self::sale(action, sight),
        }
    }

    fn sale(purchase: &Action, sight: &Sight) -> Self {
        let game = &sight.view.game;
        let seller = sight.story.name(game.seller(purchase).unwrap_or_default());
        let buyer = game
            .operating()
            .map_or("", |turn| &game.title[turn.corp].id);
        let object = Phrase::of(game, purchase).object;
        Self {
            title: format!("For {seller}"),
            text: format!("{buyer} wants to buy {object}. Do you agree?"),
            kind: Kind::Sale(purchase.clone()),
        }
    }

    fn swap(swap: Action, waiting: &Action, sight: &Sight) -> Self {
        let game = &sight.view.game;
        let seat_of = |action: &Action| game.seat_of(action.by).unwrap_or_default();
        let title = match sight.seating.you() {
            Some(_) => "Before you wait".into(),
            None => format!("For {}", sight.story.name(seat_of(&swap))),
        };
        let share = Phrase::of(game, &swap).object;
        let floats = |event: &Event| matches!(event, Event::Floated(_));
        let is_floating = game
            .after(&swap)
            .is_some_and(|after| after.news.iter().any(floats));
        let effect = if is_floating { " That floats it." } else { "" };
        let is_hurried = !sight.seating.is_person(seat_of(waiting));
        Self {
            title,
            text: format!(
                "You cannot trade. Swap your private for {share} before you are skipped?{effect}"
            ),
            kind: Kind::Swap {
                swap,
                waiting: waiting.clone(),
                ticks_left: is_hurried.then_some(SECONDS_TO_SWAP * TICKS_PER_SECOND),
            },
        }
    }

    pub fn notice(title: &str, text: String) -> Self {
        Self {
            title: title.into(),
            text,
            kind: Kind::Notice,
        }
    }

    fn ticks_left(&self) -> Option<u32> {
        match self.kind {
            Kind::Swap { ticks_left, .. } => ticks_left,
            _ => None,
        }
    }
}

fn answer(action: &Action) -> Reply {
    Reply::Wish(Wish::Play(Decision::Act(action.clone())))
}

/// It is not asked again until something changes.
fn keep_private(waiting: &Action) -> Reply {
    Reply::Wish(Wish::KeepPlaying(Decision::Act(waiting.clone())))
}

impl Page<RailsScreens> for Confirming {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-question"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        match (&self.kind, input) {
            (Kind::Notice, _) | (_, Input::Move(_)) | (Kind::Warning(_), Input::B) => {
                Stake::Nothing
            }
            _ => Stake::Move,
        }
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match (&self.kind, press.input) {
            (_, Input::Move(_)) => look_around(press.input, sight),
            (Kind::Warning(action), Input::A) => act(action.clone(), sight),
            (Kind::Sale(action) | Kind::Swap { swap: action, .. }, Input::A) => answer(action),
            (Kind::Sale(_), Input::B) => Reply::Wish(Wish::Play(Decision::Refuse)),
            (Kind::Swap { waiting, .. }, Input::B) => keep_private(waiting),
            (Kind::Notice, _) | (Kind::Warning(_), Input::B) => Reply::Close,
        }
    }

    /// When the seconds on show next change.
    fn next_tick(&self, _: &Sight) -> Option<u32> {
        Some(self.ticks_left()?.saturating_sub(1) % TICKS_PER_SECOND + 1)
    }

    fn tick(&mut self, elapsed: u32, _: &Sight) -> Reply {
        if let Kind::Swap {
            waiting,
            ticks_left: Some(left),
            ..
        } = &mut self.kind
        {
            *left = left.saturating_sub(elapsed);
            if *left == 0 {
                return keep_private(waiting);
            }
        }
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        match self.kind {
            // The usual heading is about whoever is on turn.
            Kind::Swap { .. } => widgets::page(frame, round_heading(&sight.view.game), ""),
            _ => heading::draw(frame, sight),
        };
        widgets::dialog(frame, &self.title, &self.text);
        match (&self.kind, self.ticks_left()) {
            (_, Some(ticks)) => {
                let seconds = ticks.div_ceil(TICKS_PER_SECOND);
                widgets::hint_bar(frame, "Swap", &format!("Keep {seconds}s"));
            }
            (Kind::Swap { .. }, _) => widgets::hint_bar(frame, "Swap", "Keep"),
            (Kind::Warning(_), _) => widgets::hint_bar(frame, "Yes", "No"),
            (Kind::Sale(_), _) => widgets::hint_bar(frame, "Sell", "No"),
            (Kind::Notice, _) => widgets::hint_bar(frame, "OK", ""),
        }
    }
}
