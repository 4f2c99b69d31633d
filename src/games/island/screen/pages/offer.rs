//! Putting an offer or a counter-offer together.

use serde::{Deserialize, Serialize};

use super::picker::{card_area, draw_card, draw_cursor};
use super::{Bookmark, IslandScreens, Reply, Sight, decide};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{self, Decision, Hand, Offer, Resource, View};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::Cards;
use crate::gfx::{Frame, Label, Point, Style, palette, parts, widgets};
use crate::grid::Direction;

const MOST_OF_A_KIND: u8 = 9;
const TERMS_TOP: i32 = 154;
const LINE_PITCH: i32 = 22;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Draft {
    /// As its maker sees them.
    terms: Offer,
    cursor: Resource,
}

impl Draft {
    /// Starts on a card that is asked for already, or else on the most plentiful in `hand`.
    pub fn new(terms: Offer, hand: Hand) -> Self {
        let most_plentiful = hand.kinds().max_by_key(|&kind| hand[kind]);
        let asked_for = terms.get.kinds().next();
        Self {
            terms,
            cursor: asked_for.or(most_plentiful).unwrap_or(Resource::Wool),
        }
    }

    fn ask_for_more(&mut self) {
        let card = self.cursor;
        if self.terms.give[card] > 0 {
            self.terms.give[card] -= 1;
        } else if self.terms.get[card] < MOST_OF_A_KIND {
            self.terms.get[card] += 1;
        }
    }

    fn give_more(&mut self, hand: Hand) {
        let card = self.cursor;
        if self.terms.get[card] > 0 {
            self.terms.get[card] -= 1;
        } else if self.terms.give[card] < hand[card].min(MOST_OF_A_KIND) {
            self.terms.give[card] += 1;
        }
    }

    fn is_ready(self, view: &View) -> bool {
        match view.talks {
            Some(_) => self.terms.check(view.hand()).is_ok(),
            None => self.terms.check_as_opening(view.hand()).is_ok(),
        }
    }

    /// The headline, and what A does.
    fn labels(self, view: &View) -> (&'static str, &'static str) {
        match view.talks {
            Some(talks) if talks.offer.is_open() => ("Name your price", "Offer"),
            Some(_) => ("Your counter-offer", "Offer"),
            None if !self.terms.is_open() => ("Your offer", "Offer"),
            None if self.terms.give.is_empty() => ("What do they want?", "Ask"),
            None => ("What would they give?", "Ask"),
        }
    }

    fn decision(self, view: &View) -> Decision {
        match view.talks {
            Some(_) => Decision::Reply(rules::Reply::Terms(self.terms.reversed())),
            None => Decision::Offer(self.terms),
        }
    }

    /// How many of a resource the maker would gain or lose.
    fn change(self, card: Resource) -> Label {
        match i32::from(self.terms.get[card]) - i32::from(self.terms.give[card]) {
            0 => Label::default(),
            change => Label::of(format_args!("{change:+}")),
        }
    }
}

impl Page<IslandScreens> for Draft {
    fn name(&self, _: &Sight) -> &'static str {
        "island-offer"
    }

    /// A counter-offer opens ready to be sent.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(input == Input::A)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let view = &sight.view;
        match press.input {
            Input::Move(Direction::Up) => self.ask_for_more(),
            Input::Move(Direction::Down) => self.give_more(view.hand()),
            Input::Move(side) => self.cursor = widgets::cycle(self.cursor, side, &Resource::ALL),
            Input::A if self.is_ready(view) => return decide(self.decision(view)),
            Input::A => return Reply::Refuse,
            Input::B => return Reply::Close,
        }
        Reply::Stay
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Draft(*self))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let view = &sight.view;
        panels::hand(frame, view, Hand::EMPTY);
        let (headline, verb) = self.labels(view);
        panels::headline(frame, headline);
        draw_cursor(frame, self.cursor);
        for card in Resource::ALL {
            draw_card(frame, card, &self.change(card), true);
            if card == self.cursor {
                draw_get_and_give(frame, card);
            }
        }
        draw_terms(frame, TERMS_TOP, self.terms);
        widgets::hint_bar(frame, if self.is_ready(view) { verb } else { "" }, "Back");
    }
}

/// Above and below the card under the cursor.
fn draw_get_and_give(frame: &mut Frame, card: Resource) {
    let (left, top, width, height) = parts(card_area(frame, card));
    let above = |rise| Point::new(left + width / 2, top - rise);
    let below = |drop| Point::new(left + width / 2, top + height + drop);
    let style = Style::small(palette::GOLD).centered();
    frame.text("get", above(30), style);
    widgets::arrow(frame, above(10), Direction::Up, palette::GOLD);
    widgets::arrow(frame, below(8), Direction::Down, palette::GOLD);
    frame.text("give", below(13), style);
}

pub fn draw_terms(frame: &mut Frame, top: i32, terms: Offer) {
    let blank = |cards: Hand| if cards.is_empty() { "?" } else { "" };
    let Offer { give, get } = terms;
    panels::line(
        frame,
        top,
        format_args!("You give {}{}", Cards(give), blank(give)),
    );
    let second_line = format_args!("You get  {}{}", Cards(get), blank(get));
    panels::line(frame, top + LINE_PITCH, second_line);
}
