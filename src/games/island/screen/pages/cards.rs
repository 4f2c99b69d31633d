//! The menu of a seat's development cards.

use super::{Bookmark, IslandScreens, Picker, Purpose, Reply, Sight, play};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{DevCard, Game, Hand, Illegal, Move};
use crate::games::island::screen::panels;
use crate::games::island::screen::story::card_name;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Style, palette, parts, rect};

/// Room for all five kinds.
const LIST_HEIGHT: i32 = 128;
const EFFECT_HEIGHT: i32 = 40;
const MARGIN: i32 = 8;

pub struct Cards(pub Menu);

impl Cards {
    fn selected(&self, game: &Game) -> DevCard {
        game[game.turn]
            .dev_cards
            .kinds()
            .nth(self.0.selected())
            .unwrap_or(DevCard::Point)
    }

    fn choose(&self, sight: &Sight) -> Reply {
        let game = sight.view.game();
        match self.selected(game) {
            card if !can_play(game, card) => Reply::Stay,
            DevCard::Knight => play(Move::Knight),
            DevCard::RoadBuilding => play(Move::RoadBuilding),
            DevCard::Plenty => Reply::replace(Picker::new(&sight.view, Purpose::Plenty)),
            DevCard::Monopoly => Reply::replace(Picker::new(&sight.view, Purpose::Monopoly)),
            DevCard::Point => Reply::Stay,
        }
    }
}

fn can_play(game: &Game, card: DevCard) -> bool {
    card != DevCard::Point && game.check_card(card).is_ok()
}

fn effect(card: DevCard) -> &'static str {
    match card {
        DevCard::Knight => "Move the robber and take a card.",
        DevCard::RoadBuilding => "Place two roads for nothing.",
        DevCard::Plenty => "Take any two cards from the bank.",
        DevCard::Monopoly => "Take everyone's cards of one kind.",
        DevCard::Point => "A secret point. It counts by itself.",
    }
}

fn headline(game: &Game, card: DevCard) -> &'static str {
    match game.check_card(card) {
        _ if card == DevCard::Point => "Your cards",
        Ok(()) => "Your cards",
        Err(Illegal::SecondCard) => "One card a turn",
        Err(Illegal::NewCard) => "Playable next turn",
        Err(_) => "It can do nothing now",
    }
}

impl Page<IslandScreens> for Cards {
    fn name(&self, _: &Sight) -> &'static str {
        "island-cards"
    }

    /// Undo takes the card back, but the others have seen it by then.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        Stake::move_if(input == Input::A && !sight.seating.is_solitary())
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let game = sight.view.game();
        match press.input {
            Input::Move(direction) => {
                self.0
                    .step(direction, game[game.turn].dev_cards.kinds().count());
                Reply::Stay
            }
            Input::A => self.choose(sight),
            Input::B => Reply::Close,
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Cards(self.0))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        let held = game[game.turn].dev_cards;
        let (left, top, width, height) = parts(panels::room(frame));
        panels::hand(frame, &sight.view, Hand::EMPTY);

        let row = |card| {
            Row::new(card_name(card))
                .value(held[card])
                .enabled(can_play(game, card))
        };
        self.0.draw(
            frame,
            rect(left, top, width, LIST_HEIGHT),
            held.kinds().map(row),
        );

        let card = self.selected(game);
        let below = rect(
            left + MARGIN,
            top + height - EFFECT_HEIGHT - 6,
            width - 2 * MARGIN,
            EFFECT_HEIGHT,
        );
        frame.paragraph(effect(card), below, Style::body(palette::MIST));
        panels::headline(frame, headline(game, card));
        widgets::hint_bar(
            frame,
            if can_play(game, card) { "Play" } else { "" },
            "Back",
        );
    }
}
