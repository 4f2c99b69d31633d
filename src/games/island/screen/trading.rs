//! Making an offer, answering one, and choosing among the answers.

use serde::{Deserialize, Serialize};

use super::actions::{line, room};
use super::panels;
use super::phrase::{self, Cards};
use super::picker::draw_card;
use super::prompt::{Prompt, Step};
use super::tiles::{livery, stamp};
use crate::Input;
use crate::games::island::bot::Decision;
use crate::games::island::rules::*;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, Point, Style, palette, parts, rect};
use crate::grid::Direction;

const MOST_OF_A_KIND: u8 = 9;

/// An offer can arrive while A is being tapped to skip, and that must not give cards away.
pub const ON_DECLINE: Menu = Menu::at(2);

/// An offer or a counter-offer being put together, as its maker sees it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Draft {
    terms: Offer,
    cursor: Resource,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            terms: Offer::default(),
            cursor: Resource::Wool,
        }
    }
}

fn hand(table: &Table) -> Hand {
    table.game()[table.waiting_for().unwrap_or_default()].hand
}

impl Draft {
    pub fn press(&mut self, input: Input, table: &Table) -> Step {
        let (Offer { give, get }, card) = (&mut self.terms, self.cursor);
        match input {
            Input::Move(Direction::Up) if give[card] > 0 => give[card] -= 1,
            Input::Move(Direction::Up) => get[card] = MOST_OF_A_KIND.min(get[card] + 1),
            Input::Move(Direction::Down) if get[card] > 0 => get[card] -= 1,
            Input::Move(Direction::Down) => {
                give[card] = hand(table)[card].min(MOST_OF_A_KIND).min(give[card] + 1)
            }
            Input::Move(direction) => self.cursor = widgets::cycle(card, direction, &Resource::ALL),
            Input::A if self.terms.check(hand(table)).is_err() => {}
            Input::A if table.talks().is_some() => {
                return Step::Decide(Decision::Reply(Reply::Terms(self.terms.reversed())));
            }
            Input::A => return Step::Decide(Decision::Offer(self.terms)),
            Input::B => return Step::Back,
        }
        Step::Stay
    }

    pub fn draw(self, frame: &mut Frame, table: &Table) {
        let Offer { give, get } = self.terms;
        panels::headline(
            frame,
            if table.talks().is_some() {
                "Your counter-offer"
            } else {
                "Your offer"
            },
            None,
        );
        for card in Resource::ALL {
            let change = i32::from(get[card]) - i32::from(give[card]);
            let note = if change == 0 {
                Label::default()
            } else {
                Label::of(format_args!("{change:+}"))
            };
            let (x, y, width, height) =
                parts(draw_card(frame, card, &note, card == self.cursor, true));
            if card == self.cursor {
                let (middle, style) = (x + width / 2, Style::small(palette::GOLD).centered());
                frame.text("get", Point::new(middle, y - 30), style);
                widgets::arrow(
                    frame,
                    Point::new(middle, y - 10),
                    Direction::Up,
                    palette::GOLD,
                );
                widgets::arrow(
                    frame,
                    Point::new(middle, y + height + 8),
                    Direction::Down,
                    palette::GOLD,
                );
                frame.text("give", Point::new(middle, y + height + 13), style);
            }
        }
        draw_terms(frame, 154, self.terms);
        widgets::hint_bar(
            frame,
            if self.terms.check(hand(table)).is_ok() {
                "Offer"
            } else {
                ""
            },
            "Back",
        );
    }
}

fn draw_terms(frame: &mut Frame, y: i32, terms: Offer) {
    line(frame, y, format_args!("You give {}", Cards(terms.give)));
    line(frame, y + 22, format_args!("You get  {}", Cards(terms.get)));
}

/// The offer as the one who must answer sees it.
fn asked(table: &Table) -> Offer {
    table
        .talks()
        .map(|talks| talks.offer.reversed())
        .unwrap_or_default()
}

pub fn press_answer(menu: &mut Menu, input: Input, table: &Table) -> Step {
    let terms = asked(table);
    match (input, menu.selected()) {
        (Input::Move(direction), _) => menu.step(direction, 3),
        (Input::A, 0) if hand(table).covers(terms.give) => {
            return Step::Decide(Decision::Reply(Reply::Terms(terms.reversed())));
        }
        (Input::A, 0) => {}
        (Input::A, 1) => {
            let give = terms.give - (terms.give - hand(table));
            return Step::Ask(Prompt::Draft(Draft {
                terms: Offer { give, ..terms },
                ..Draft::default()
            }));
        }
        (Input::A | Input::B, _) => return Step::Decide(Decision::Reply(Reply::Decline)),
    }
    Step::Stay
}

pub fn draw_answer(frame: &mut Frame, menu: Menu, table: &Table) {
    let (game, terms) = (table.game(), asked(table));
    let headline = format_args!(
        "{} ({} pts) offers",
        livery(game.turn).name,
        game.shown_points(game.turn)
    );
    panels::headline(frame, headline, None);
    draw_terms(frame, 36, terms);
    let rows = [
        Row::new("Accept").enabled(hand(table).covers(terms.give)),
        Row::new("Counter"),
        Row::new("Decline"),
    ];
    menu.draw(
        frame,
        rect(0, 100, room(frame).size.width as i32, 90),
        rows.into_iter(),
    );
    widgets::hint_bar(frame, "Choose", "Decline");
}

/// Each rival with the terms that it would take, the deals that can be afforded first.
fn replies(table: &Table) -> heapless::Vec<(Seat, Option<Offer>), 3> {
    let terms = |seat| {
        table
            .talks()?
            .deals()
            .find(|&(other, _)| other == seat)
            .map(|(_, terms)| terms)
    };
    let mut replies: heapless::Vec<_, 3> = table
        .game()
        .rivals(table.game().turn)
        .map(|seat| (seat, terms(seat)))
        .collect();
    replies.sort_unstable_by_key(|&(seat, terms)| {
        (
            terms.is_none(),
            terms.is_some_and(|terms| !hand(table).covers(terms.give)),
            seat,
        )
    });
    replies
}

/// Who the selected deal is with, if it can be afforded.
fn partner(menu: Menu, table: &Table) -> Option<Seat> {
    let &(seat, terms) = replies(table).get(menu.selected())?;
    hand(table).covers(terms?.give).then_some(seat)
}

pub fn press_deals(menu: &mut Menu, input: Input, table: &Table) -> Step {
    match input {
        Input::Move(direction) => {
            menu.step(
                direction,
                replies(table)
                    .iter()
                    .filter(|(_, terms)| terms.is_some())
                    .count(),
            );
            Step::Stay
        }
        Input::A => Step::Decide(Decision::Close(partner(*menu, table))),
        Input::B => Step::Decide(Decision::Close(None)),
    }
}

pub fn draw_deals(frame: &mut Frame, menu: Menu, table: &Table) {
    let (offer, replies) = (table.talks().map(|talks| talks.offer), replies(table));
    let is_wanted = replies.iter().any(|(_, terms)| terms.is_some());
    panels::headline(
        frame,
        if is_wanted {
            "Trade with whom?"
        } else {
            "Nobody accepts"
        },
        None,
    );
    menu.draw_with(
        frame,
        room(frame),
        54,
        replies.into_iter(),
        |frame, (seat, terms), area, is_selected| {
            let (x, y, width, height) = parts(area);
            let is_lit = is_selected && terms.is_some();
            frame.fill_rounded(
                rect(x, y, width, height - 4),
                if is_lit { palette::GOLD } else { palette::NAVY },
            );
            let ink = if is_lit {
                palette::BLACK
            } else {
                palette::MIST
            };
            stamp(frame, &livery(seat).settlement, Point::new(x + 12, y + 13));
            let answer = if terms == offer {
                "accepts"
            } else if terms.is_some_and(|terms| !hand(table).covers(terms.give)) {
                "asks too much"
            } else if terms.is_some() {
                "counters"
            } else {
                "declines"
            };
            frame.text(
                format_args!("{} {answer}", livery(seat).name),
                Point::new(x + 24, y + 3),
                Style::body(ink),
            );
            if let Some(Offer { give, get }) = terms {
                phrase::draw(
                    frame,
                    format_args!("Your {} for {}", Cards(give), Cards(get)),
                    rect(x + 6, y + 26, width - 8, 20),
                    ink,
                );
            }
        },
    );
    widgets::hint_bar(
        frame,
        if partner(menu, table).is_some() {
            "Trade"
        } else {
            "No trade"
        },
        "Cancel",
    );
}
