//! What a person is being asked. A prompt turns presses into a decision, and is saved with the game.

use serde::{Deserialize, Serialize};

use super::actions::{self, Item};
use super::picker::{Picker, Purpose};
use super::placing::Placing;
use super::trading::{self, Draft};
use crate::Input;
use crate::games::island::bot::Decision;
use crate::games::island::rules::*;
use crate::gfx::widgets::Menu;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prompt {
    /// The island, before or after the roll.
    #[default]
    Board,
    Actions(Menu),
    Cards(Menu),
    Place(Placing),
    Victim {
        to: Land,
        menu: Menu,
    },
    Pick(Picker),
    Draft(Draft),
    /// Someone's offer, to accept, counter or decline.
    Answer(Menu),
    /// The replies to the person's own offer.
    Deals(Menu),
}

/// What came of a press.
pub enum Step {
    Stay,
    Ask(Prompt),
    Decide(Decision),
    Discard(Hand),
    /// Leave this prompt. If the rules insist on it, undo what led to it.
    Back,
    Undo,
    ShowInfo,
}

impl From<Move> for Step {
    fn from(play: Move) -> Self {
        Self::Decide(Decision::Play(play))
    }
}

impl Prompt {
    /// What the table needs from the seat that it is waiting for.
    pub fn for_table(table: &Table) -> Self {
        let game = table.game();
        match (table.talks(), game.phase) {
            (Some(talks), _) if talks.awaited(game).is_some() => Self::Answer(trading::ON_DECLINE),
            (Some(_), _) => Self::Deals(Menu::default()),
            (None, Phase::Settle) => Placing::prompt(table, Some(Purchase::Settlement)),
            (None, Phase::Pave(_) | Phase::FreeRoads(_)) => {
                Placing::prompt(table, Some(Purchase::Road))
            }
            (None, Phase::Robber) => Placing::prompt(table, None),
            (None, Phase::Discard) => Picker::prompt(game, Purpose::Discard),
            (None, Phase::Roll | Phase::Main | Phase::Won) => Self::Board,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Board => "island",
            Self::Actions(_) => "island-actions",
            Self::Cards(_) => "island-cards",
            Self::Place(_) => "island-place",
            Self::Victim { .. } => "island-victim",
            Self::Pick(_) => "island-pick",
            Self::Draft(_) => "island-offer",
            Self::Answer(_) => "island-answer",
            Self::Deals(_) => "island-deals",
        }
    }

    pub fn press(&mut self, input: Input, table: &Table, screen_width: i32) -> Step {
        let game = table.game();
        match (self, input) {
            (Self::Board, Input::Move(_)) => Step::ShowInfo,
            (Self::Board, Input::A) => match actions::obvious(game) {
                Item::Roll => Move::Roll.into(),
                Item::End => Move::End.into(),
                item => actions::open_at(table, item),
            },
            (Self::Board, Input::B) => actions::open_at(table, actions::second_thought(table)),
            (Self::Actions(menu), _) => actions::press(menu, input, table),
            (Self::Cards(menu), _) => actions::press_cards(menu, input, game),
            (Self::Place(placing), _) => placing.press(input, game, screen_width),
            (&mut Self::Victim { to, ref mut menu }, _) => match input {
                Input::Move(direction) => {
                    menu.step(direction, game.victims(to).count());
                    Step::Stay
                }
                Input::A => Move::Robber {
                    to,
                    victim: game.victims(to).nth(menu.selected()),
                }
                .into(),
                Input::B => Step::Ask(Self::Place(Placing::at(Move::Robber { to, victim: None }))),
            },
            (Self::Pick(picker), _) => picker.press(input, game),
            (Self::Draft(draft), _) => draft.press(input, table),
            (Self::Answer(menu), _) => trading::press_answer(menu, input, table),
            (Self::Deals(menu), _) => trading::press_deals(menu, input, table),
        }
    }
}
