//! A person's decision, step by step.

use super::offers::{Offer, Then, power, price_of, priced};
use super::placing::Placing;
use super::story::{name, words};
use super::{Play, Prompt};
use crate::games::rails::bot::{self};
use crate::games::rails::rules::{Action, Owner};
use crate::games::rails::table::Kit;
use crate::gfx::widgets::{Menu, step_number};
use crate::{Context, Input};

impl Play {
    pub(super) fn press_on_prompt(&mut self, input: Input, kit: &Kit, cx: &mut Context) {
        let (game, Some(live)) = (self.record.game(), &mut self.live) else {
            return;
        };
        let Some(prompt) = live.prompts.last_mut() else {
            return;
        };
        match (prompt, input) {
            (Prompt::Menu(offers, menu), Input::Move(direction)) => {
                menu.step(direction, offers.len())
            }
            (Prompt::Menu(offers, menu), Input::A) => {
                let offer = offers[menu.selected()].clone();
                self.accept(offer, kit, cx);
            }
            (Prompt::Haggle(action, range), Input::Move(direction)) => {
                let price = step_number(
                    price_of(action) - 10 * direction.delta().1,
                    direction,
                    cx.repeats(),
                    range.clone(),
                );
                *action = priced(action, price);
            }
            (Prompt::Haggle(action, _), Input::A) => {
                let action = action.clone();
                self.seek_consent(action, kit, cx);
            }
            (Prompt::Place(placing), Input::Move(direction)) => placing.step(direction, game.title),
            (Prompt::Place(placing), Input::A) => {
                match placing.shown().map(|(action, ..)| action.clone()) {
                    Some(action) => self.carry_out(action, kit, cx),
                    None => placing.open(game),
                }
            }
            (Prompt::Place(placing), Input::B) => {
                let stays = placing.close();
                if !stays {
                    live.prompts.pop();
                }
            }
            (
                Prompt::Ask {
                    action: Some(action),
                    ..
                },
                Input::A,
            ) => {
                let action = action.clone();
                self.carry_out(action, kit, cx);
            }
            (Prompt::Ask { .. }, Input::A) | (_, Input::B) => drop(live.prompts.pop()),
            _ => {}
        }
        self.stage(kit);
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        if let Some(live) = &mut self.live {
            live.prompts.push(prompt);
        }
    }

    pub(super) fn accept(
        &mut self,
        Offer {
            label, note, then, ..
        }: Offer,
        kit: &Kit,
        cx: &mut Context,
    ) {
        match then {
            Then::Play(action) => self.carry_out(action, kit, cx),
            Then::Warn(action) => self.ask(Prompt::Ask {
                title: format!("{label}?"),
                text: note,
                yes: "Yes",
                action: Some(action),
            }),
            Then::Haggle(action, range) => self.ask(Prompt::Haggle(action, range)),
            Then::Choose(offers) => self.ask(Prompt::Menu(offers, Menu::default())),
            Then::Place(actions) => Placing::new(actions, self.record.game())
                .into_iter()
                .for_each(|placing| self.ask(Prompt::Place(placing))),
            Then::Undo => self.undo(kit, cx),
            Then::SetSpeed(speed) => {
                self.speed = speed;
                cx.save_soon();
                self.take_up(kit, cx);
            }
        }
    }

    pub(super) fn seek_consent(&mut self, action: Action, kit: &Kit, cx: &mut Context) {
        let game = self.record.game();
        let Some(seat) = game.seller(&action) else {
            return self.carry_out(action, kit, cx);
        };
        let (seller, least) = (
            name(&self.record.setup, seat),
            bot::asking_price(game, &action).unwrap_or(0),
        );
        if self.is_person(seat) {
            let buyer = game
                .operating()
                .map_or("", |turn| &game.title[turn.corp].id);
            let text = format!(
                "{buyer} wants to buy {}. Do you agree?",
                words(game, &action).2
            );
            self.ask(Prompt::Ask {
                title: format!("For {seller}"),
                text,
                yes: "Sell",
                action: Some(action),
            });
        } else if price_of(&action) >= least {
            self.carry_out(action, kit, cx);
        } else {
            self.ask(Prompt::Ask {
                title: "No deal".into(),
                text: format!("{seller} wants ¥{least} for it."),
                yes: "OK",
                action: None,
            });
        }
    }

    pub(super) fn undo(&mut self, kit: &Kit, cx: &mut Context) {
        if let Some(count) = self.undo_point() {
            self.record.rewind(count);
            cx.save_soon();
            self.take_up(kit, cx);
        }
    }

    /// What people's privates can do now, which may be out of turn.
    pub(super) fn powers(&self) -> Vec<Offer> {
        let game = self.record.game();
        let owned = game
            .seats()
            .filter(|&seat| self.is_person(seat))
            .flat_map(|seat| game.privates_of(Owner::Player(seat)));
        owned.filter_map(|private| power(game, private)).collect()
    }

    /// Opens a menu over whatever is going on.
    pub(super) fn interrupt(
        &mut self,
        offers: Vec<Offer>,
        row: usize,
        kit: &Kit,
        cx: &mut Context,
    ) {
        if let Some(live) = &mut self.live {
            (live.pause, live.sheet) = (0, None);
            live.prompts.clear();
        }
        if self.can_suggest() {
            self.advance(kit, cx);
        }
        if !offers.is_empty() {
            self.ask(Prompt::Menu(offers, Menu::at(row)));
        }
    }
}
