//! From one move to the next: showing what happened, and letting the computer players move.

use super::offers::{Offer, Then, offers};
use super::placing::{hex_of, with};
use super::scene::Scene;
use super::story::{Story, name};
use super::{Live, News, Play, Prompt};
use crate::Context;
use crate::console::Thinking;
use crate::games::rails::bot::{self, Style};
use crate::games::rails::formats::state::round_name;
use crate::games::rails::rules::{Action, Actor, Game, Move, Owner, Seat};
use crate::games::rails::table::{Kit, Surface};
use crate::games::seats::Occupant;
use crate::gfx::rect;
use crate::gfx::widgets::Menu;
use crate::grid::Cell;

/// A caption holds this many letters. The log has the rest.
const LONGEST_NEWS: usize = 135;

fn heading(game: &Game) -> String {
    if game.turn == 0 {
        "Auction".into()
    } else {
        round_name(game)
    }
}

impl Play {
    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.occupants[seat.index()] == Occupant::Person
    }

    /// How many actions there were before a person's latest.
    pub(super) fn undo_point(&self) -> Option<usize> {
        self.live
            .as_ref()?
            .story
            .deciders
            .iter()
            .rposition(|seat| seat.is_some_and(|seat| self.is_person(seat)))
    }

    /// Sets the screen up from the record alone.
    pub fn take_up(&mut self, kit: &Kit, cx: &mut Context) {
        let (story, game) = (
            Story::of(&self.record, |seat| self.is_person(seat)),
            self.record.game(),
        );
        let news = News {
            round: heading(game),
            text: story
                .lines
                .last()
                .cloned()
                .unwrap_or("The auction begins.".into()),
            points: false,
        };
        let (scene, mut news, mut pause) = (Scene::new(game, kit), news, 0);
        if game.beginner && self.record.actions().is_empty() {
            let deal = game.seats().filter_map(|seat| {
                Some((
                    name(&self.record.setup, seat),
                    game.privates_of(Owner::Player(seat)).next()?,
                ))
            });
            let deal: Vec<_> = deal
                .map(|(who, private)| {
                    format!("{who} {} ¥{}", game.title[private].id, game.value(private))
                })
                .collect();
            (news.text, pause) = (
                format!("Privates dealt and paid for: {}.", deal.join(", ")),
                4 * self.speed.beat(),
            );
        }
        self.live = Some(Box::new(Live {
            story,
            scene,
            news,
            pause,
            skipping: false,
            thinking: None,
            prompts: Vec::new(),
            sheet: None,
        }));
        self.advance(kit, cx);
    }

    pub(super) fn carry_out(&mut self, action: Action, kit: &Kit, cx: &mut Context) {
        let (before, occupants) = (self.record.game().clone(), &self.occupants);
        let is_person = |seat: Seat| occupants[seat.index()] == Occupant::Person;
        let (Ok(_), Some(live)) = (self.record.play(action.clone(), false), &mut self.live) else {
            return;
        };
        let (game, told) = (self.record.game(), live.story.lines.len());
        live.story
            .add(&before, &action, game, &self.record.setup, is_person);
        cx.save_soon();

        // Nobody needs telling what they have just done, or that a corporation did nothing.
        let is_own = before.seat_of(action.by).is_some_and(is_person);
        let is_dull = is_own || action.play == Move::Pass && matches!(action.by, Actor::Corp(_));
        let mut text = String::new();
        for line in live.story.lines[told..].iter().skip(is_dull.into()) {
            if text.len() + line.len() < LONGEST_NEWS {
                text += if text.is_empty() { "" } else { " " };
                text += line;
            }
        }
        live.prompts.clear();
        live.thinking = None;
        live.scene.show(game, kit);
        if !text.is_empty() {
            live.pause = if live.skipping {
                0
            } else {
                self.speed.beat() * (1 + text.len() as u32 / 45)
            };
            live.news = News {
                round: heading(&before),
                text,
                points: false,
            };
            live.illustrate(&action, &before, game);
        }
        self.advance(kit, cx);
    }

    /// Once the news has been shown, asks a person or sets a computer player thinking.
    pub(super) fn advance(&mut self, kit: &Kit, cx: &mut Context) {
        let (game, can_undo) = (self.record.game(), self.undo_point().is_some());
        let Some((live, seat)) = self.live.as_mut().zip(
            game.waiting_for()
                .and_then(|(actor, _)| game.seat_of(actor)),
        ) else {
            return;
        };
        if live.pause > 0 || live.sheet.is_some() || !live.prompts.is_empty() {
            return;
        }
        match (self.occupants[seat.index()], &mut live.thinking) {
            (Occupant::Person, _) => {
                let offers = offers(&self.record, can_undo);
                // The cursor waits on the corporation that the seat last bought.
                let bought = self
                    .record
                    .actions()
                    .iter()
                    .rev()
                    .filter(|action| action.by == Actor::Player(seat))
                    .take(2)
                    .find_map(|action| match action.play {
                        Move::Start { corp, .. } | Move::Buy { corp, .. } => Some(corp),
                        _ => None,
                    });
                let has_bought = self.record.actions().last().is_some_and(|last| {
                    last.by == Actor::Player(seat)
                        && matches!(last.play, Move::Buy { .. } | Move::Start { .. })
                });
                let is_start = |offer: &Offer| {
                    if has_bought {
                        offer.label == "End turn"
                    } else {
                        offer.corp.is_some() && offer.corp == bought
                    }
                };
                let menu = Menu::at(offers.iter().position(is_start).unwrap_or(0));
                (live.skipping, live.prompts) = (false, vec![Prompt::Menu(offers, menu)]);
                self.stage(kit);
            }
            (Occupant::Bot(level), None) => {
                let (game, mut rng) = (game.clone(), self.rng.fork());
                live.thinking = Some(Thinking::start(cx, move |_: &_| {
                    bot::decide(&game, Style::of(level), &mut rng)
                }));
            }
            (Occupant::Bot(_), Some(thinking)) => {
                if let Some(action) = thinking.take().flatten() {
                    live.thinking = None;
                    self.carry_out(action, kit, cx);
                }
            }
        }
    }

    /// Makes the map show what the open prompt is about.
    pub(super) fn stage(&mut self, kit: &Kit) {
        let (game, Some(live)) = (self.record.game(), &mut self.live) else {
            return;
        };
        let (action, hex) = match live.prompts.last() {
            Some(Prompt::Place(placing)) => (
                placing.shown().map(|(action, ..)| action),
                Some(placing.hex),
            ),
            Some(Prompt::Ask {
                action: Some(action),
                ..
            }) => (Some(action), hex_of(action)),
            Some(Prompt::Menu(offers, menu)) => {
                let action = if let Then::Play(action) = &offers[menu.selected()].then {
                    Some(action)
                } else {
                    None
                };
                let free_tile = game.operating().and_then(|turn| {
                    game.title
                        .hex_named(game.title[turn.free_tile?.0].blocks.as_ref()?)
                });
                (
                    action,
                    free_tile.or(game.operating().map(|turn| game.title[turn.corp].home)),
                )
            }
            _ => return,
        };
        live.scene.show(
            &action.map_or_else(|| game.clone(), |action| with(game, action)),
            kit,
        );
        hex.into_iter()
            .for_each(|hex| live.scene.look_at(hex, game.title));
        if let Some(Action {
            play: Move::Run(routes),
            ..
        }) = action
        {
            live.scene.trace(routes, game);
        } else if matches!(live.prompts.last(), Some(Prompt::Place(_))) {
            live.scene.view.follow(kit, rect(0, 20, 240, 180));
        } else {
            live.scene.view.recentre();
        }
    }

    pub fn next_tick(&self) -> Option<u32> {
        let live = self.live.as_ref().filter(|live| live.sheet.is_none())?;
        match live.prompts.last() {
            Some(Prompt::Pondering(thinking)) => Some(thinking.next_tick()),
            Some(_) => None,
            None if live.pause > 0 => Some(live.pause),
            None => live.thinking.as_ref().map(Thinking::next_tick),
        }
    }

    pub fn tick(&mut self, elapsed: u32, kit: &Kit, cx: &mut Context) {
        if let Some(live) = self.live.as_mut().filter(|live| live.sheet.is_none()) {
            match live.prompts.last_mut() {
                Some(Prompt::Pondering(thinking)) => thinking.tick(elapsed),
                Some(_) => {}
                None => {
                    live.pause = live.pause.saturating_sub(elapsed);
                    live.thinking
                        .iter_mut()
                        .for_each(|thinking| thinking.tick(elapsed));
                }
            }
        }
        self.advance(kit, cx);
    }
}

impl Live {
    /// Turns to the part of the map or market where an action happened.
    fn illustrate(&mut self, action: &Action, before: &Game, game: &Game) {
        let corp = match (action.by, &action.play) {
            (_, &(Move::Start { corp, .. } | Move::Buy { corp, .. } | Move::Sell { corp, .. }))
            | (Actor::Corp(corp), Move::PayOut | Move::Withhold) => Some(corp),
            _ => None,
        };
        if let Some(hex) = hex_of(action) {
            self.scene.look_at(hex, game.title);
            self.news.points = true;
        } else if let Move::Run(routes) = &action.play {
            self.scene.trace(routes, before);
        } else if let Some(square) = corp.and_then(|corp| game[corp].square) {
            self.scene
                .look_at(game.title[corp.unwrap_or_default()].home, game.title);
            (self.scene.view.surface, self.scene.view.cursor) = (
                Surface::Market,
                Cell::new(square.column.into(), square.row.into()),
            );
            self.news.points = true;
        } else if game.turn == 0 {
            self.scene.view.zoom = None;
        }
        self.scene.view.recentre();
    }
}
