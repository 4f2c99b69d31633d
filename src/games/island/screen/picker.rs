//! Choosing among the five resources.

use serde::{Deserialize, Serialize};

use super::actions::{line, room};
use super::panels;
use super::phrase::{Cards, icon};
use super::prompt::{Prompt, Step};
use super::tiles;
use crate::Input;
use crate::games::island::rules::*;
use crate::gfx::{Frame, Label, Point, Rectangle, Style, palette, parts, rect, widgets};
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Discard,
    Plenty,
    Monopoly,
    BankGive,
    BankGet(Resource),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Picker {
    purpose: Purpose,
    cursor: Resource,
    chosen: Hand,
}

impl Picker {
    pub fn prompt(game: &Game, purpose: Purpose) -> Prompt {
        let mut picker = Self {
            purpose,
            cursor: Resource::Brick,
            chosen: Hand::EMPTY,
        };
        let hand = game[game.actor().unwrap_or(game.turn)].hand;
        // Start on what is most plentiful when giving, and on what is scarcest when taking.
        let is_giving = matches!(purpose, Purpose::Discard | Purpose::BankGive);
        let appeal = |&card: &Resource| {
            if is_giving {
                hand[card]
            } else {
                u8::MAX - hand[card]
            }
        };
        picker.cursor = picker
            .open(game)
            .max_by_key(appeal)
            .unwrap_or(picker.cursor);
        Prompt::Pick(picker)
    }

    /// The resources that can be picked now.
    fn open(self, game: &Game) -> impl Iterator<Item = Resource> {
        let seat = game.actor().unwrap_or(game.turn);
        Resource::ALL
            .into_iter()
            .filter(move |&card| match self.purpose {
                Purpose::Discard => game[seat].hand[card] > self.chosen[card],
                Purpose::Plenty => game.bank[card] > self.chosen[card],
                Purpose::Monopoly => true,
                Purpose::BankGive => {
                    game[seat].hand[card] >= game.rates(seat)[card]
                        && game.bank.kinds().any(|other| other != card)
                }
                Purpose::BankGet(give) => card != give && game.bank[card] > 0,
            })
    }

    fn still_owed(self, game: &Game) -> u32 {
        u32::from(game[game.actor().unwrap_or(game.turn)].owes).saturating_sub(self.chosen.total())
    }

    pub fn press(&mut self, input: Input, game: &Game) -> Step {
        let (card, open) = (
            self.cursor,
            heapless::Vec::<Resource, 5>::from_iter(self.open(game)),
        );
        match (input, self.purpose) {
            (Input::Move(direction @ (Direction::Left | Direction::Right)), _) => {
                self.cursor = widgets::cycle(card, direction, &open)
            }
            (Input::Move(_), _) => return Step::ShowInfo,
            (Input::B, _) if !self.chosen.is_empty() => self.chosen = Hand::EMPTY,
            (Input::B, Purpose::BankGet(_)) => {
                return Step::Ask(Self::prompt(game, Purpose::BankGive));
            }
            (Input::B, Purpose::Discard) => return Step::ShowInfo,
            (Input::B, _) => return Step::Back,
            (Input::A, Purpose::Discard) if self.still_owed(game) == 0 => {
                return Step::Discard(self.chosen);
            }
            (Input::A, Purpose::Discard | Purpose::Plenty) => {
                self.chosen[card] += 1;
                if self.purpose == Purpose::Plenty
                    && game.check_move(Move::Plenty(self.chosen)).is_ok()
                {
                    return Move::Plenty(self.chosen).into();
                }
                self.cursor = self
                    .open(game)
                    .min_by_key(|&other| (other as u8).abs_diff(card as u8))
                    .unwrap_or(card);
            }
            (Input::A, Purpose::Monopoly) => return Move::Monopoly(card).into(),
            (Input::A, Purpose::BankGive) => {
                return Step::Ask(Self::prompt(game, Purpose::BankGet(card)));
            }
            (Input::A, Purpose::BankGet(give)) => {
                return Move::Bank {
                    give,
                    get: card,
                    rate: game.rates(game.turn)[give],
                }
                .into();
            }
        }
        Step::Stay
    }

    pub fn draw(self, frame: &mut Frame, game: &Game) {
        let seat = game.actor().unwrap_or(game.turn);
        let (rates, owed, name) = (game.rates(seat), self.still_owed(game), self.cursor.name());
        let (headline, summary, a) = match self.purpose {
            Purpose::Discard if owed == 0 => (
                Label::of("Discard these?"),
                Label::of(Cards(self.chosen)),
                "Discard",
            ),
            Purpose::Discard => (
                Label::of(format_args!("Seven! Discard {owed} more")),
                Label::of(Cards(self.chosen)),
                "Pick",
            ),
            Purpose::Plenty => (
                Label::of("Take any two"),
                Label::of(Cards(self.chosen)),
                "Take",
            ),
            Purpose::Monopoly => (
                Label::of("Monopoly"),
                Label::of(format_args!("Take all their {name}")),
                "Take",
            ),
            Purpose::BankGive => (
                Label::of("Give the bank what?"),
                Label::of(format_args!("Give {} {name}", rates[self.cursor])),
                "Give",
            ),
            Purpose::BankGet(give) => (
                Label::of("And get what?"),
                Label::of(format_args!("{}{} for 1 {name}", rates[give], icon(give))),
                "Trade",
            ),
        };
        panels::headline(frame, headline, None);
        for card in Resource::ALL {
            let note = match self.purpose {
                Purpose::Discard => {
                    Label::of(game[seat].hand[card] - self.chosen[card].min(game[seat].hand[card]))
                }
                Purpose::BankGive => Label::of(format_args!("{}:1", rates[card])),
                _ => Label::default(),
            };
            let is_cursor = card == self.cursor && (self.purpose != Purpose::Discard || owed > 0);
            draw_card(
                frame,
                card,
                &note,
                is_cursor,
                self.open(game).any(|open| open == card),
            );
        }
        line(frame, 160, summary);
        let b = if !self.chosen.is_empty() {
            "Clear"
        } else if self.purpose == Purpose::Discard {
            "Players"
        } else {
            "Back"
        };
        widgets::hint_bar(frame, a, b);
    }
}

/// One of a row of five large cards. Returns its area.
pub fn draw_card(
    frame: &mut Frame,
    card: Resource,
    note: &str,
    is_cursor: bool,
    is_open: bool,
) -> Rectangle {
    let pitch = room(frame).size.width as i32 / 5;
    let area = rect(pitch * card as i32 + (pitch - 42) / 2, 58, 42, 66);
    let (x, y, ..) = parts(area);
    if is_cursor {
        frame.fill_rounded(area.offset(3), palette::GOLD);
    }
    frame.fill_rounded(
        area,
        if is_open {
            palette::CREAM
        } else {
            palette::SLATE
        },
    );
    frame.tile_scaled(tiles::resource(card), Point::new(x + 1, y + 2), 2);
    frame.text(
        note,
        Point::new(x + 21, y + 43),
        Style::body(if is_open {
            palette::BLACK
        } else {
            palette::MIST
        })
        .centered(),
    );
    area
}
