//! Playing a game with the rules enforced.

mod flow;
mod ledger;
mod offers;
mod placing;
mod scene;
mod score;
mod setup;
mod story;
mod view;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::ledger::{Ledger, Tab};
use self::offers::{Offer, Then, price_of, priced};
use self::placing::Placing;
use self::scene::Scene;
pub use self::setup::Choices;
use self::story::{Story, name, words};
use super::viewport::Viewport;
use crate::console::Thinking;
use crate::games::rails::bot::{self, Style};
use crate::games::rails::rules::{Action, Owner, Record};
use crate::games::rails::table::{Kit, Surface};
use crate::games::rails::title::CorpId;
use crate::games::seats::{Level, Occupant, Speed};
use crate::gfx::rect;
use crate::gfx::widgets::{Menu, step_number};
use crate::grid::{Cell, Direction};
use crate::{Context, Input, Rng};

#[derive(Serialize, Deserialize)]
pub struct Play {
    pub name: String,
    pub record: Record,
    occupants: Vec<Occupant>,
    speed: Speed,
    rng: Rng,
    /// It is made from the record when the game is opened.
    #[serde(skip)]
    live: Option<Box<Live>>,
}

struct Live {
    story: Story,
    scene: Scene,
    news: News,
    /// For how many more ticks the news is shown.
    pause: u32,
    /// News is not waited for until a person must decide.
    skipping: bool,
    thinking: Option<Thinking<Option<Action>>>,
    /// A person's decision, and the steps that they have gone into. B goes back one.
    prompts: Vec<Prompt>,
    sheet: Option<Sheet>,
}

struct News {
    round: String,
    text: String,
    /// The cursor marks where it happened.
    points: bool,
}

enum Prompt {
    Menu(Vec<Offer>, Menu),
    Haggle(Action, RangeInclusive<i32>),
    Place(Placing),
    /// With no action it is only a notice.
    Ask {
        title: String,
        text: String,
        yes: &'static str,
        action: Option<Action>,
    },
    Pondering(Thinking<Option<Action>>),
}

/// Something to look at. The game waits meanwhile.
enum Sheet {
    Ledger(Ledger),
    Looking(Viewport),
}

const SUGGEST: &str = "Suggest a move";
const UNDO: &str = "Undo";
const POWER: &str = "Use a private";
const LOG: &str = "Log and holdings";
const SPEED: &str = "Computer players";

impl Play {
    pub fn new(record: Record, occupants: Vec<Occupant>, rng: Rng) -> Self {
        Self {
            name: format!("{} game", record.setup.title),
            record,
            occupants,
            speed: Speed::default(),
            rng,
            live: None,
        }
    }

    /// Lets go of what is needed only on the screen.
    pub fn put_down(&mut self) {
        self.live = None;
    }

    fn is_shared(&self) -> bool {
        self.occupants.iter().filter(|&&seat| seat == Occupant::Person).count() > 1
    }

    fn is_over(&self) -> bool {
        self.record.game().waiting_for().is_none() && self.live.as_ref().is_some_and(|live| live.pause == 0)
    }

    /// The open menu is the decision itself, so there is nothing to go back to.
    fn is_at_root(&self) -> bool {
        self.can_suggest() && self.live.as_ref().is_some_and(|live| live.prompts.len() <= 1)
    }

    pub fn shows_score(&self) -> bool {
        self.screen_name() == "rails-score"
    }

    pub fn press(&mut self, input: Input, kit: &Kit, cx: &mut Context) {
        let is_root = self.is_at_root();
        let (game, Some(live)) = (self.record.game(), &mut self.live) else { return };
        let width = cx.screen().width;
        match (&mut live.sheet, live.prompts.last_mut(), input) {
            (Some(_), _, Input::B) => live.sheet = None,
            (Some(Sheet::Ledger(ledger)), _, Input::Move(direction)) => {
                ledger.step(direction, game.title, &live.story)
            }
            (Some(Sheet::Ledger(ledger)), _, Input::A) => {
                ledger.step(Direction::Right, game.title, &live.story)
            }
            (Some(Sheet::Looking(view)), _, _) => {
                match input {
                    Input::Move(direction) => view.step(direction, kit),
                    _ => view.zoom_out(kit, width),
                }
                view.follow(kit, rect(0, 20, width as i32, 200));
            }
            (
                None,
                None | Some(Prompt::Menu(..)),
                Input::Move(side @ (Direction::Left | Direction::Right)),
            ) => self.look(side, kit),
            (None, None, Input::A) => (live.pause, live.skipping) = (0, true),
            (None, None, _) => self.open_ledger(if input == Input::B { Tab::Log } else { Tab::Players }),
            (None, Some(Prompt::Menu(..)), Input::B) if is_root => self.open_ledger(Tab::Company),
            (None, Some(_), _) => self.press_on_prompt(input, kit, cx),
        }
        self.advance(kit, cx);
    }

    /// The corporation that the screen is about.
    fn subject(&self) -> Option<CorpId> {
        let selected = self.live.as_ref().and_then(|live| match live.prompts.last() {
            Some(Prompt::Menu(offers, menu)) => offers[menu.selected()].corp,
            _ => None,
        });
        selected.or(self.record.game().operating().map(|turn| turn.corp))
    }

    fn open_ledger(&mut self, tab: Tab) {
        let (corp, is_auction) = (self.subject(), self.record.game().turn == 0);
        let tab = match (tab, corp) {
            (Tab::Company, None) => {
                if is_auction {
                    Tab::Privates
                } else {
                    Tab::Players
                }
            }
            _ => tab,
        };
        self.live.iter_mut().for_each(|live| {
            live.sheet = Some(Sheet::Ledger(Ledger { tab, corp: corp.unwrap_or_default(), back: 0 }))
        });
    }

    /// The map is to the left, and the market to the right.
    fn look(&mut self, side: Direction, kit: &Kit) {
        let (game, corp) = (self.record.game(), self.subject());
        let mut view =
            Viewport::new(if side == Direction::Left { Surface::Map } else { Surface::Market }, kit);
        match (side, corp) {
            (Direction::Left, Some(corp)) => view.cursor = game.title[game.title[corp].home].place.into(),
            (Direction::Left, None) => view.zoom = None,
            _ => {
                view.cursor = corp
                    .and_then(|corp| game[corp].square)
                    .map_or(view.cursor, |at| Cell::new(at.column.into(), at.row.into()))
            }
        }
        self.live.iter_mut().for_each(|live| live.sheet = Some(Sheet::Looking(view)));
    }

    fn press_on_prompt(&mut self, input: Input, kit: &Kit, cx: &mut Context) {
        let (game, Some(live)) = (self.record.game(), &mut self.live) else { return };
        let Some(prompt) = live.prompts.last_mut() else { return };
        match (prompt, input) {
            (Prompt::Menu(offers, menu), Input::Move(direction)) => menu.step(direction, offers.len()),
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
            (Prompt::Place(placing), Input::A) => match placing.shown().map(|(action, ..)| action.clone()) {
                Some(action) => self.carry_out(action, kit, cx),
                None => placing.open(game),
            },
            (Prompt::Place(placing), Input::B) => {
                let stays = placing.close();
                if !stays {
                    live.prompts.pop();
                }
            }
            (Prompt::Ask { action: Some(action), .. }, Input::A) => {
                let action = action.clone();
                self.carry_out(action, kit, cx);
            }
            (Prompt::Ask { .. }, Input::A) | (_, Input::B) => drop(live.prompts.pop()),
            _ => {}
        }
        self.stage(kit);
    }

    fn ask(&mut self, prompt: Prompt) {
        if let Some(live) = &mut self.live {
            live.prompts.push(prompt);
        }
    }

    fn accept(&mut self, Offer { label, note, then, .. }: Offer, kit: &Kit, cx: &mut Context) {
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

    fn seek_consent(&mut self, action: Action, kit: &Kit, cx: &mut Context) {
        let game = self.record.game();
        let Some(seat) = game.seller(&action) else { return self.carry_out(action, kit, cx) };
        let (seller, least) = (name(&self.record.setup, seat), bot::asking_price(game, &action).unwrap_or(0));
        if self.is_person(seat) {
            let buyer = game.operating().map_or("", |turn| &game.title[turn.corp].id);
            let text = format!("{buyer} wants to buy {}. Do you agree?", words(game, &action).2);
            self.ask(Prompt::Ask { title: format!("For {seller}"), text, yes: "Sell", action: Some(action) });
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

    fn undo(&mut self, kit: &Kit, cx: &mut Context) {
        if let Some(count) = self.undo_point() {
            self.record.rewind(count);
            cx.save_soon();
            self.take_up(kit, cx);
        }
    }

    fn can_suggest(&self) -> bool {
        let game = self.record.game();
        game.waiting_for().and_then(|(actor, _)| game.seat_of(actor)).is_some_and(|seat| self.is_person(seat))
    }

    pub fn hint(&mut self, kit: &Kit, cx: &mut Context) {
        let (true, Some(live)) = (self.can_suggest(), &mut self.live) else { return cx.show_help() };
        (live.pause, live.sheet) = (0, None);
        live.prompts.clear();
        self.advance(kit, cx);
        let (game, mut rng) = (self.record.game().clone(), self.rng.clone());
        self.ask(Prompt::Pondering(Thinking::start(cx, move |_: &_| {
            bot::decide(&game, Style::of(Level::Hard), &mut rng)
        })));
    }

    pub fn job_done(&mut self, kit: &Kit, cx: &mut Context) {
        if let Some(prompt) = self.live.as_mut().and_then(|live| live.prompts.last_mut())
            && let Prompt::Pondering(thinking) = prompt
            && let Some(action) = thinking.take().flatten()
        {
            let (verb, _, what) = words(self.record.game(), &action);
            let text = format!("{}.", format!("{verb} {what}").trim_end());
            *prompt = Prompt::Ask { title: "Suggestion".into(), text, yes: "Do it", action: Some(action) };
            self.stage(kit);
        }
        self.advance(kit, cx);
    }

    /// What people's privates can do now, which may be out of turn.
    fn powers(&self) -> Vec<Offer> {
        let game = self.record.game();
        let owned = game
            .seats()
            .filter(|&seat| self.is_person(seat))
            .flat_map(|seat| game.privates_of(Owner::Player(seat)));
        owned.filter_map(|private| offers::power(game, private)).collect()
    }

    pub fn pause_items(&self) -> impl Iterator<Item = &'static str> {
        [
            self.can_suggest().then_some(SUGGEST),
            self.undo_point().map(|_| UNDO),
            (!self.powers().is_empty()).then_some(POWER),
            Some(LOG),
            Some(SPEED),
        ]
        .into_iter()
        .flatten()
    }

    pub fn pause_item(&mut self, item: &str, kit: &Kit, cx: &mut Context) {
        match item {
            SUGGEST => self.hint(kit, cx),
            UNDO => self.undo(kit, cx),
            LOG => self.open_ledger(Tab::Log),
            POWER => self.interrupt(self.powers(), 0, kit, cx),
            _ => {
                let offer = |speed: Speed| {
                    Offer::new(
                        speed.name(),
                        "How quickly the computer players' moves are shown.",
                        Then::SetSpeed(speed),
                    )
                };
                self.interrupt(Speed::ALL.map(offer).into(), self.speed as usize, kit, cx);
            }
        }
    }

    /// Opens a menu over whatever is going on.
    fn interrupt(&mut self, offers: Vec<Offer>, row: usize, kit: &Kit, cx: &mut Context) {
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

    pub fn screen_name(&self) -> &'static str {
        match self.live.as_ref().map(|live| (&live.sheet, live.prompts.last())) {
            Some((Some(Sheet::Ledger(ledger)), _)) => ledger.name(),
            Some((Some(Sheet::Looking(view)), _)) => {
                if view.surface == Surface::Map {
                    "rails-map"
                } else {
                    "rails-market"
                }
            }
            Some((_, Some(Prompt::Menu(..)))) => "rails-choice",
            Some((_, Some(Prompt::Haggle(..)))) => "rails-amount",
            Some((_, Some(Prompt::Place(_)))) => "rails-place",
            Some((_, Some(Prompt::Ask { .. }))) => "rails-question",
            _ if self.is_over() => "rails-score",
            _ => "rails-waiting",
        }
    }
}
