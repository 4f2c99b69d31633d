//! Choosing among the five resources.

use serde::{Deserialize, Serialize};

use super::{Bookmark, IslandScreens, Reply, Sight, play, show_players};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{Decision, Hand, Move, Resource, View};
use crate::games::island::screen::phrase::Cards;
use crate::games::island::screen::{panels, tiles};
use crate::gfx::{Frame, Label, Point, Rectangle, Size, Style, palette, rect, widgets};
use crate::grid::Direction;
use crate::tabletop::Wish;

const CARDS_TOP: i32 = 58;
const CARD_WIDTH: i32 = 42;
const CARD_HEIGHT: i32 = 66;
pub const CARD_SIZE: Size = Size::new(CARD_WIDTH as u32, CARD_HEIGHT as u32);
const SUMMARY_TOP: i32 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Discard,
    Plenty,
    Monopoly,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Picker {
    purpose: Purpose,
    cursor: Resource,
    chosen: Hand,
}

impl Picker {
    /// Starts on what is most plentiful when giving, and on what is scarcest when taking.
    pub fn new(view: &View, purpose: Purpose) -> Self {
        let picker = Self {
            purpose,
            cursor: Resource::Brick,
            chosen: Hand::EMPTY,
        };
        let hand = view.hand();
        let is_giving = purpose == Purpose::Discard;
        let appeal = |&card: &Resource| {
            if is_giving {
                hand[card]
            } else {
                u8::MAX - hand[card]
            }
        };
        let cursor = picker.open_cards(view).into_iter().max_by_key(appeal);
        Self {
            cursor: cursor.unwrap_or(picker.cursor),
            ..picker
        }
    }

    fn is_open(self, card: Resource, view: &View) -> bool {
        let bank = view.game().bank;
        match self.purpose {
            Purpose::Discard => view.hand()[card] > self.chosen[card],
            Purpose::Plenty => bank[card] > self.chosen[card],
            Purpose::Monopoly => true,
        }
    }

    /// The resources that can be picked now.
    fn open_cards(self, view: &View) -> heapless::Vec<Resource, 5> {
        Resource::ALL
            .into_iter()
            .filter(|&card| self.is_open(card, view))
            .collect()
    }

    fn still_owed(self, view: &View) -> u32 {
        let owed = view.seat.map_or(0, |seat| view.game()[seat].owes);
        u32::from(owed).saturating_sub(self.chosen.total())
    }

    fn is_full_discard(self, view: &View) -> bool {
        self.purpose == Purpose::Discard && self.still_owed(view) == 0
    }

    fn confirm(&mut self, view: &View) -> Reply {
        let card = self.cursor;
        match self.purpose {
            Purpose::Discard if self.is_full_discard(view) => {
                let discards = self
                    .chosen
                    .cards()
                    .map(|card| Decision::Play(Move::Discard(card)));
                Reply::Wish(Wish::PlayAll(discards.collect()))
            }
            Purpose::Discard | Purpose::Plenty => self.pick(view),
            Purpose::Monopoly => play(Move::Monopoly(card)),
        }
    }

    fn pick(&mut self, view: &View) -> Reply {
        let card = self.cursor;
        self.chosen[card] += 1;
        let plenty = Move::Plenty(self.chosen);
        if self.purpose == Purpose::Plenty && view.game().check_move(plenty).is_ok() {
            return play(plenty);
        }
        let nearest = self
            .open_cards(view)
            .into_iter()
            .min_by_key(|&other| (other as u8).abs_diff(card as u8));
        self.cursor = nearest.unwrap_or(card);
        if self.is_full_discard(view) {
            // The question is a new page, so that a tap too many does not answer it.
            return Reply::replace(*self);
        }
        Reply::Stay
    }

    fn go_back(&mut self, sight: &Sight) -> Reply {
        match self.purpose {
            _ if !self.chosen.is_empty() => {
                self.chosen = Hand::EMPTY;
                Reply::Stay
            }
            Purpose::Discard => show_players(sight),
            _ => Reply::Close,
        }
    }

    fn headline(self, view: &View) -> Label {
        match self.purpose {
            Purpose::Discard if self.is_full_discard(view) => Label::of("Discard these?"),
            Purpose::Discard => Label::of(format_args!(
                "Seven! Discard {} more",
                self.still_owed(view)
            )),
            Purpose::Plenty => Label::of("Take any two"),
            Purpose::Monopoly => Label::of("Monopoly"),
        }
    }

    fn summary(self) -> Label {
        let name = self.cursor.name();
        match self.purpose {
            Purpose::Discard | Purpose::Plenty => Label::of(Cards(self.chosen)),
            Purpose::Monopoly => Label::of(format_args!("Take all their {name}")),
        }
    }

    /// What is written on a card.
    fn note(self, card: Resource, view: &View) -> Label {
        match self.purpose {
            Purpose::Discard => Label::of((view.hand() - self.chosen)[card]),
            _ => Label::default(),
        }
    }

    fn a_label(self, view: &View) -> &'static str {
        match self.purpose {
            Purpose::Discard if self.is_full_discard(view) => "Discard",
            Purpose::Discard => "Pick",
            Purpose::Plenty | Purpose::Monopoly => "Take",
        }
    }

    fn b_label(self) -> &'static str {
        match self.purpose {
            _ if !self.chosen.is_empty() => "Clear",
            Purpose::Discard => "Players",
            _ => "Back",
        }
    }
}

impl Page<IslandScreens> for Picker {
    fn name(&self, _: &Sight) -> &'static str {
        "island-pick"
    }

    /// The other choices can be undone.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        Stake::move_if(
            input == Input::A && matches!(self.purpose, Purpose::Discard | Purpose::Monopoly),
        )
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(side @ (Direction::Left | Direction::Right)) => {
                self.cursor = widgets::cycle(self.cursor, side, &self.open_cards(&sight.view));
                Reply::Stay
            }
            Input::Move(_) => show_players(sight),
            Input::A => self.confirm(&sight.view),
            Input::B => self.go_back(sight),
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Pick(*self))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let view = &sight.view;
        panels::hand(frame, view, Hand::EMPTY);
        panels::headline(frame, self.headline(view));
        for card in Resource::ALL {
            if card == self.cursor && !self.is_full_discard(view) {
                draw_cursor(frame, card);
            }
            draw_card(
                frame,
                card,
                &self.note(card, view),
                self.is_open(card, view),
            );
        }
        panels::line(frame, SUMMARY_TOP, self.summary());
        widgets::hint_bar(frame, self.a_label(view), self.b_label());
    }
}

/// Where a resource is in a row of five large cards.
pub fn card_area(frame: &Frame, card: Resource) -> Rectangle {
    let pitch = panels::room(frame).size.width as i32 / Resource::ALL.len() as i32;
    rect(
        pitch * card as i32 + (pitch - CARD_WIDTH) / 2,
        CARDS_TOP,
        CARD_WIDTH,
        CARD_HEIGHT,
    )
}

/// It goes under the card.
pub fn draw_cursor(frame: &mut Frame, card: Resource) {
    frame.fill_rounded(card_area(frame, card).offset(3), palette::GOLD);
}

pub fn draw_card(frame: &mut Frame, card: Resource, note: &str, is_open: bool) {
    draw_card_in(frame, card_area(frame, card), card, note, is_open);
}

pub fn draw_card_in(frame: &mut Frame, area: Rectangle, card: Resource, note: &str, is_open: bool) {
    let ink = if is_open {
        palette::BLACK
    } else {
        palette::MIST
    };
    frame.fill_rounded(
        area,
        if is_open {
            palette::CREAM
        } else {
            palette::SLATE
        },
    );
    frame.tile_scaled(tiles::resource(card), area.top_left + Point::new(1, 2), 2);
    frame.text(
        note,
        area.top_left + Point::new(CARD_WIDTH / 2, 43),
        Style::body(ink).centered(),
    );
}
