//! The replies to a person's own offer, as they come in.

use super::{Bookmark, IslandScreens, Reply, Sight};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::bot::{self, Objection};
use crate::games::island::rules::{Decision, Hand, Offer, Seat, View};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::Cards;
use crate::games::island::screen::tiles::livery;
use crate::gfx::widgets::{self, Menu};
use crate::gfx::{Frame, Label, Rectangle};
use crate::tabletop::Wish;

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
    Undecided,
}

impl Response {
    fn of(seat: Seat, view: &View) -> Self {
        let terms = view.talks.and_then(|talks| talks.terms_of(seat));
        let verdict = match terms {
            None if awaited(view).any(|other| other == seat) => Verdict::Undecided,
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
            Verdict::Undecided if sight.seating.is_away(self.seat) => "is away",
            Verdict::Undecided => "is thinking",
        };
        let title = Label::of(format_args!("{} {verb}", livery(self.seat).name));
        let detail = match self.terms {
            Some(Offer { give, get }) => {
                Label::of(format_args!("Your {} for {}", Cards(give), Cards(get)))
            }
            None if self.verdict == Verdict::Undecided => Label::default(),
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

/// The deals that can be taken come first, in the order in which they came, so that a late one moves none of them.
fn responses(sight: &Sight) -> heapless::Vec<Response, 3> {
    let view = &sight.view;
    let time_of_latest_move = |seat| {
        sight
            .story
            .events
            .iter()
            .rposition(|event| event.seat == seat)
    };
    let rivals = view.game().rivals(view.game().turn);
    let mut responses: heapless::Vec<_, 3> = rivals.map(|seat| Response::of(seat, view)).collect();
    responses.sort_unstable_by_key(|response| {
        (
            response.terms.is_none(),
            !response.can_be_taken(),
            response
                .terms
                .and_then(|_| time_of_latest_move(response.seat)),
            response.seat,
        )
    });
    responses
}

/// Those who have yet to reply.
fn awaited(view: &View) -> impl Iterator<Item = Seat> {
    let talks = view.talks.iter();
    talks.flat_map(|talks| talks.awaited(view.game()))
}

fn has_all_replies(view: &View) -> bool {
    awaited(view).next().is_none()
}

fn close(partner: Option<Seat>, view: &View) -> Reply {
    Reply::Wish(Wish::PlayAs(view.game().turn, Decision::Close(partner)))
}

fn willing(view: &View) -> usize {
    view.talks.map_or(0, |talks| talks.deals().count())
}

impl Deals {
    /// A person at another screen may take long to reply, or have gone away. The offer's maker can go on without them.
    pub fn is_due_early(sight: &Sight) -> bool {
        let view = &sight.view;
        let is_maker = view.seat == Some(view.game().turn);
        is_maker && awaited(view).any(|seat| sight.seating.is_elsewhere(seat))
    }

    /// Who the selected deal is with, if it can be taken.
    fn partner(&self, sight: &Sight) -> Option<Seat> {
        let response = *responses(sight).get(self.0.selected())?;
        response.can_be_taken().then_some(response.seat)
    }
}

impl Page<IslandScreens> for Deals {
    fn name(&self, sight: &Sight) -> &'static str {
        if has_all_replies(&sight.view) {
            "island-deals"
        } else {
            "island-replies"
        }
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(matches!(input, Input::A | Input::B))
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let view = &sight.view;
        match (press.input, self.partner(sight)) {
            (Input::Move(direction), _) => {
                self.0.step(direction, willing(view));
                Reply::Stay
            }
            (Input::A, None) if !has_all_replies(view) => Reply::Stay,
            (Input::A, partner) => close(partner, view),
            (Input::B, _) => close(None, view),
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Deals(self.0))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let view = &sight.view;
        panels::hand(frame, view, Hand::EMPTY);
        let headline = match willing(view) {
            _ if !has_all_replies(view) => "Waiting for replies",
            0 => "Nobody accepts",
            _ => "Trade with whom?",
        };
        panels::headline(frame, headline);
        let rows = responses(sight).into_iter();
        self.0.draw_with(
            frame,
            panels::room(frame),
            panels::TALL_ROW,
            rows,
            |frame, response, area, is_selected| {
                response.draw(frame, area, is_selected, sight);
            },
        );
        let a_label = match self.partner(sight) {
            Some(_) => "Trade",
            None if has_all_replies(view) => "No trade",
            None => "",
        };
        widgets::hint_bar(frame, a_label, "Cancel");
    }
}
