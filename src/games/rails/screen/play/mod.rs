//! Playing a game with the rules enforced.

mod flow;
mod ledger;
mod offers;
mod placing;
mod prompt;
mod scene;
mod score;
mod setup;
mod story;
mod view;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use self::ledger::{Ledger, Tab};
use self::offers::{Offer, Then};
use self::placing::Placing;
use self::scene::Scene;
pub use self::setup::Choices;
use self::story::{Story, words};
use super::viewport::Viewport;
use crate::console::Thinking;
use crate::games::rails::bot::{self, Style};
use crate::games::rails::rules::{Action, Record};
use crate::games::rails::table::{Kit, Surface};
use crate::games::rails::title::CorpId;
use crate::games::seats::{Level, Occupant, Speed};
use crate::gfx::rect;
use crate::gfx::widgets::Menu;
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
        self.occupants
            .iter()
            .filter(|&&seat| seat == Occupant::Person)
            .count()
            > 1
    }

    fn is_over(&self) -> bool {
        self.record.game().waiting_for().is_none()
            && self.live.as_ref().is_some_and(|live| live.pause == 0)
    }

    /// The open menu is the decision itself, so there is nothing to go back to.
    fn is_at_root(&self) -> bool {
        self.can_suggest()
            && self
                .live
                .as_ref()
                .is_some_and(|live| live.prompts.len() <= 1)
    }

    pub fn shows_score(&self) -> bool {
        self.screen_name() == "rails-score"
    }

    pub fn press(&mut self, input: Input, kit: &Kit, cx: &mut Context) {
        let is_root = self.is_at_root();
        let (game, Some(live)) = (self.record.game(), &mut self.live) else {
            return;
        };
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
            (None, None, _) => self.open_ledger(if input == Input::B {
                Tab::Log
            } else {
                Tab::Players
            }),
            (None, Some(Prompt::Menu(..)), Input::B) if is_root => self.open_ledger(Tab::Company),
            (None, Some(_), _) => self.press_on_prompt(input, kit, cx),
        }
        self.advance(kit, cx);
    }

    /// The corporation that the screen is about.
    fn subject(&self) -> Option<CorpId> {
        let selected = self
            .live
            .as_ref()
            .and_then(|live| match live.prompts.last() {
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
            live.sheet = Some(Sheet::Ledger(Ledger {
                tab,
                corp: corp.unwrap_or_default(),
                back: 0,
            }))
        });
    }

    /// The map is to the left, and the market to the right.
    fn look(&mut self, side: Direction, kit: &Kit) {
        let (game, corp) = (self.record.game(), self.subject());
        let mut view = Viewport::new(
            if side == Direction::Left {
                Surface::Map
            } else {
                Surface::Market
            },
            kit,
        );
        match (side, corp) {
            (Direction::Left, Some(corp)) => {
                view.cursor = game.title[game.title[corp].home].place.into()
            }
            (Direction::Left, None) => view.zoom = None,
            _ => {
                view.cursor = corp
                    .and_then(|corp| game[corp].square)
                    .map_or(view.cursor, |at| Cell::new(at.column.into(), at.row.into()))
            }
        }
        self.live
            .iter_mut()
            .for_each(|live| live.sheet = Some(Sheet::Looking(view)));
    }

    fn can_suggest(&self) -> bool {
        let game = self.record.game();
        game.waiting_for()
            .and_then(|(actor, _)| game.seat_of(actor))
            .is_some_and(|seat| self.is_person(seat))
    }

    pub fn hint(&mut self, kit: &Kit, cx: &mut Context) {
        let (true, Some(live)) = (self.can_suggest(), &mut self.live) else {
            return cx.show_help();
        };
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
            *prompt = Prompt::Ask {
                title: "Hard suggests".into(),
                text,
                yes: "Do it",
                action: Some(action),
            };
            self.stage(kit);
        }
        self.advance(kit, cx);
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

    pub fn screen_name(&self) -> &'static str {
        match self
            .live
            .as_ref()
            .map(|live| (&live.sheet, live.prompts.last()))
        {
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
