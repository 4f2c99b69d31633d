//! The replies to a person's own offer.

use super::{Bookmark, IslandScreens, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Decision, Hand, Offer, Seat, View};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::{self, Cards};
use crate::games::island::screen::tiles::{livery, stamp};
use crate::gfx::widgets::{self, BAR, Menu};
use crate::gfx::{Frame, Point, Rectangle, Style, palette, parts, rect};

const ROW_HEIGHT: i32 = 54;
const ROW_GAP: i32 = 4;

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

    fn draw(self, frame: &mut Frame, area: Rectangle, is_selected: bool) {
        let (left, top, width, height) = parts(area);
        let is_lit = is_selected && self.terms.is_some();
        let ink = if is_lit {
            palette::BLACK
        } else {
            palette::MIST
        };
        let verb = match self.verdict {
            Verdict::Accepts => "accepts",
            Verdict::Counters => "counters",
            Verdict::AsksTooMuch => "asks too much",
            Verdict::Declines => "declines",
        };
        let livery = livery(self.seat);
        frame.fill_rounded(
            rect(left, top, width, height - ROW_GAP),
            if is_lit { palette::GOLD } else { palette::NAVY },
        );
        stamp(
            frame,
            &livery.settlement,
            area.top_left + Point::new(12, 13),
        );
        frame.text(
            format_args!("{} {verb}", livery.name),
            area.top_left + Point::new(24, 3),
            Style::body(ink),
        );
        if let Some(Offer { give, get }) = self.terms {
            let second_line = rect(left + 6, top + 26, width - 8, BAR);
            phrase::draw(
                frame,
                format_args!("Your {} for {}", Cards(give), Cards(get)),
                second_line,
                ink,
            );
        }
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
            ROW_HEIGHT,
            rows,
            |frame, response, area, is_selected| {
                response.draw(frame, area, is_selected);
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
