//! The replies to a person's own offer.

use super::{Bookmark, IslandScreens, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::bot::{self, Objection};
use crate::games::island::rules::{Decision, Hand, Offer, Seat, View};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::Cards;
use crate::games::island::screen::tiles::livery;
use crate::gfx::widgets::{self, Menu};
use crate::gfx::{Frame, Label, Rectangle};

pub struct Deals(pub Menu);

/// What one rival said.
#[derive(Clone, Copy)]
struct Response {
    seat: Seat,
    terms: Option<Offer>,
    verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Accepts,
    Counters,
    AsksTooMuch,
    Declines,
}

impl Response {
    fn of(seat: Seat, view: &View) -> Self {
        let terms = view.talks.and_then(|talks| talks.terms_of(seat));
        let verdict = match terms {
            None => Verdict::Declines,
            Some(terms) if view.talks.is_some_and(|talks| talks.offer == terms) => Verdict::Accepts,
            Some(terms) if view.hand().covers(terms.give) => Verdict::Counters,
            Some(_) => Verdict::AsksTooMuch,
        };
        Self {
            seat,
            terms,
            verdict,
        }
    }

    fn can_be_taken(self) -> bool {
        matches!(self.verdict, Verdict::Accepts | Verdict::Counters)
    }

    fn draw(self, frame: &mut Frame, area: Rectangle, is_selected: bool, sight: &Sight) {
        let is_open = sight.view.talks.is_some_and(|talks| talks.offer.is_open());
        let verb = match self.verdict {
            Verdict::Accepts => "accepts",
            Verdict::Counters if is_open => "offers",
            Verdict::Counters => "counters",
            Verdict::AsksTooMuch => "asks too much",
            Verdict::Declines => "declines",
        };
        let title = Label::of(format_args!("{} {verb}", livery(self.seat).name));
        let detail = match self.terms {
            Some(Offer { give, get }) => {
                Label::of(format_args!("Your {} for {}", Cards(give), Cards(get)))
            }
            None if sight.seating.is_person(self.seat) => Label::default(),
            None => Label::of(reason_to_decline(self.seat, &sight.view)),
        };
        let is_lit = is_selected && self.terms.is_some();
        panels::tall_row(frame, area, Some(self.seat), [&title, &detail], is_lit);
    }
}

/// It is worked out from the maker's own view, so it can give nothing away.
fn reason_to_decline(seat: Seat, view: &View) -> &'static str {
    let objection = |offer| bot::objection(view.game(), &view.traded_with, seat, offer);
    match view.talks.and_then(|talks| objection(talks.offer)) {
        Some(Objection::CloseToWinning) => "You are about to win",
        Some(Objection::HasTraded) => "One trade a turn",
        Some(Objection::NoCards) => "I have no cards",
        Some(Objection::Lopsided) => "You ask too much",
        None => "It does not suit me",
    }
}

/// The deals that can be taken come first, and the refusals last.
fn responses(view: &View) -> heapless::Vec<Response, 3> {
    let rivals = view.game().rivals(view.game().turn);
    let mut responses: heapless::Vec<_, 3> = rivals.map(|seat| Response::of(seat, view)).collect();
    responses.sort_unstable_by_key(|response| {
        (
            response.terms.is_none(),
            !response.can_be_taken(),
            response.seat,
        )
    });
    responses
}

fn willing(view: &View) -> usize {
    view.talks.map_or(0, |talks| talks.deals().count())
}

impl Deals {
    /// Who the selected deal is with, if it can be taken.
    fn partner(&self, view: &View) -> Option<Seat> {
        let response = *responses(view).get(self.0.selected())?;
        response.can_be_taken().then_some(response.seat)
    }
}

impl Page<IslandScreens> for Deals {
    fn name(&self, _: &Sight) -> &'static str {
        "island-deals"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.0.step(direction, willing(&sight.view));
                Reply::Stay
            }
            Input::A => decide(Decision::Close(self.partner(&sight.view))),
            Input::B => decide(Decision::Close(None)),
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Deals(self.0))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let view = &sight.view;
        panels::hand(frame, view, Hand::EMPTY);
        panels::headline(
            frame,
            if willing(view) > 0 {
                "Trade with whom?"
            } else {
                "Nobody accepts"
            },
        );
        let rows = responses(view).into_iter();
        self.0.draw_with(
            frame,
            panels::room(frame),
            panels::TALL_ROW,
            rows,
            |frame, response, area, is_selected| {
                response.draw(frame, area, is_selected, sight);
            },
        );
        widgets::hint_bar(
            frame,
            if self.partner(view).is_some() {
                "Trade"
            } else {
                "No trade"
            },
            "Cancel",
        );
    }
}
