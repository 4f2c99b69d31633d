//! Someone's offer, to accept, counter or decline.

use super::offer::draw_terms;
use super::{Bookmark, Draft, IslandScreens, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{self, Decision, Hand, Offer, View};
use crate::games::island::screen::panels;
use crate::games::island::screen::tiles::livery;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, rect};

const TERMS_TOP: i32 = 36;
const MENU_TOP: i32 = 100;
const MENU_HEIGHT: i32 = 90;

#[derive(Clone, Copy)]
enum Choice {
    Accept,
    Counter,
    Decline,
}

const CHOICES: [Choice; 3] = [Choice::Accept, Choice::Counter, Choice::Decline];

/// The cursor starts on the choice that gives nothing away.
pub const ON_DECLINE: Menu = Menu::at(Choice::Decline as usize);

pub struct Answer(pub Menu);

/// The offer as the one who must answer sees it.
fn asked(view: &View) -> Offer {
    view.talks
        .map(|talks| talks.offer.reversed())
        .unwrap_or_default()
}

fn can_accept(view: &View) -> bool {
    asked(view).check(view.hand()).is_ok()
}

fn choose(choice: Choice, view: &View) -> Reply {
    let terms = asked(view);
    match choice {
        Choice::Accept if can_accept(view) => {
            decide(Decision::Reply(rules::Reply::Terms(terms.reversed())))
        }
        Choice::Accept => Reply::Stay,
        Choice::Counter => {
            let lacking = terms.give - view.hand();
            let give = terms.give - lacking;
            Reply::open(Draft::new(Offer { give, ..terms }, view.hand()))
        }
        Choice::Decline => decide(Decision::Reply(rules::Reply::Decline)),
    }
}

impl Page<IslandScreens> for Answer {
    fn name(&self, _: &Sight) -> &'static str {
        "island-answer"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.0.step(direction, CHOICES.len());
                Reply::Stay
            }
            Input::A => choose(CHOICES[self.0.selected() % CHOICES.len()], &sight.view),
            Input::B => choose(Choice::Decline, &sight.view),
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Answer(self.0))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let view = &sight.view;
        let maker = view.game().turn;
        let points = view.game().shown_points(maker);
        panels::hand(frame, view, Hand::EMPTY);
        let (verb, counter) = if asked(view).is_open() {
            ("asks", "Name a price")
        } else {
            ("offers", "Counter")
        };
        panels::headline(
            frame,
            format_args!("{} ({points} pts) {verb}", livery(maker).name),
        );
        draw_terms(frame, TERMS_TOP, asked(view));

        let row = |choice| match choice {
            Choice::Accept => Row::new("Accept").enabled(can_accept(view)),
            Choice::Counter => Row::new(counter),
            Choice::Decline => Row::new("Decline"),
        };
        let width = panels::room(frame).size.width as i32;
        self.0.draw(
            frame,
            rect(0, MENU_TOP, width, MENU_HEIGHT),
            CHOICES.into_iter().map(row),
        );
        widgets::hint_bar(frame, "Choose", "Decline");
    }
}
