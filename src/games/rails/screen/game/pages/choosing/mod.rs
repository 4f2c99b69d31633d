//! A menu of what can be done: the decision itself, or a step into it.

mod drawing;

use super::haggling::Haggling;
use super::looking::Looking;
use super::{Confirming, Ledger, RailsScreens, Reply, Sight, act, heading, placing, stake_of_a};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::{Action, Decision, Game, Move, Route, Step};
use crate::games::rails::screen::game::choices::{self, Choice, Then};
use crate::games::rails::screen::game::scene::{Scene, Subject, with_piece_added};
use crate::gfx::Frame;
use crate::gfx::widgets::Menu;
use crate::grid::Direction;
use crate::tabletop::{Rules, Wish};

#[derive(Clone)]
pub struct Choosing {
    choices: Vec<Choice>,
    menu: Menu,
    /// It is the decision itself, so there is nothing to go back to.
    is_root: bool,
    /// Decisions about the map are made under it.
    scene: Option<Scene>,
    /// It stands in place of the row's note until the cursor moves.
    alarm: Option<String>,
}

impl Choosing {
    pub fn for_decision(sight: &Sight) -> Self {
        let choices = choices::for_decision(&sight.view, &sight.story, sight.can_undo);
        let likeliest = choices.iter().position(|choice| choice.is_likely);
        let seat = sight.view.may_act().next();
        let mut choosing = Self {
            alarm: seat.and_then(|seat| sight.story.alarm_for(seat)),
            menu: Menu::at(likeliest.unwrap_or(0)),
            is_root: true,
            ..Self::among(choices)
        };
        choosing.scene = choosing.subject(&sight.view.game).map(|subject| {
            Scene::new(
                &choosing.position_on_show(sight),
                &subject,
                &sight.story.pictures,
            )
        });
        choosing.follow_the_tile(sight);
        choosing
    }

    pub fn among_powers(sight: &Sight) -> Self {
        Self::among(choices::powers(&sight.view, &sight.seating.own))
    }

    fn among(choices: Vec<Choice>) -> Self {
        Self {
            choices,
            menu: Menu::default(),
            is_root: false,
            scene: None,
            alarm: None,
        }
    }

    fn selected(&self) -> &Choice {
        &self.choices[self.menu.selected()]
    }

    /// The run that a row would make, if one would.
    fn routes(&self) -> Option<&[Route]> {
        let mut actions = self.choices.iter().flat_map(Choice::actions);
        actions.find_map(|action| match &action.play {
            Move::Run(routes) => Some(&routes[..]),
            _ => None,
        })
    }

    /// What the map shows with the decision, if it is shown.
    fn subject(&self, game: &Game) -> Option<Subject> {
        if let Some(routes) = self.routes() {
            return Some(Subject::Routes(routes.to_vec()));
        }
        let turn = game.operating()?;
        let hex = match game.waiting_for()?.1 {
            Step::FreeTile => game.title[turn.free_tile?.0].blocks,
            Step::Track | Step::Token => self.tile_on_offer().and_then(|lay| lay.play.hex()),
            _ => return None,
        };
        Some(Subject::Hex(hex.unwrap_or(game.title[turn.corp].home)))
    }

    /// The tile that A would lay now.
    fn tile_on_offer(&self) -> Option<&Action> {
        let first = self.selected().actions().first();
        first.filter(|action| action.play.hex().is_some())
    }

    fn position_on_show(&self, sight: &Sight) -> Game {
        match self.tile_on_offer() {
            Some(lay) => with_piece_added(&sight.view.game, lay),
            None => sight.view.game.clone(),
        }
    }

    fn step(&mut self, direction: Direction, sight: &Sight) {
        self.alarm = None;
        self.menu.step(direction, self.choices.len());
        let game = self.position_on_show(sight);
        if let Some(scene) = &mut self.scene {
            scene.show(&game, &sight.story.pictures);
        }
        self.follow_the_tile(sight);
    }

    fn follow_the_tile(&mut self, sight: &Sight) {
        let Some(hex) = self.tile_on_offer().and_then(|lay| lay.play.hex()) else {
            return;
        };
        let map = self.map_area(sight);
        if let Some(scene) = &mut self.scene {
            scene.point_at(hex, map, &sight.view.game, &sight.story.pictures);
        }
    }

    fn look(&self, side: Direction, sight: &Sight) -> Looking {
        match self.routes() {
            Some(routes) if side == Direction::Left => {
                Looking::at(&Subject::Routes(routes.to_vec()), sight)
            }
            _ => Looking::to(side, self.selected().corp, sight),
        }
    }

    fn choose(&self, sight: &Sight) -> Reply {
        let Choice {
            label, note, then, ..
        } = self.selected().clone();
        match then {
            Then::Play(action) => act(action, sight),
            Then::PlayAll(actions) => Reply::Wish(Wish::PlayAll(
                actions.into_iter().map(Decision::Act).collect(),
            )),
            Then::KeepPassing(pass) => Reply::Wish(Wish::KeepPlaying(Decision::Act(pass))),
            Then::Confirm(action) => Reply::open(Confirming::warning(&label, note, action)),
            Then::Haggle(action, prices) => Reply::open(Haggling { action, prices }),
            Then::Choose(choices) => Reply::open(Self::among(choices)),
            Then::Place(actions, start) => placing::begin(actions, start, sight),
            Then::Undo => Reply::Wish(Wish::Undo),
        }
    }
}

impl Page<RailsScreens> for Choosing {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-choice"
    }

    /// Even a row that only opens a page counts, as further taps would go on from there.
    fn stake(&self, input: Input, _: &Sight) -> Stake {
        stake_of_a(input)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(side @ (Direction::Left | Direction::Right)) => {
                Reply::open(self.look(side, sight))
            }
            Input::Move(direction) => {
                self.step(direction, sight);
                Reply::Stay
            }
            Input::A => self.choose(sight),
            Input::B if self.is_root => Reply::open(Ledger::new(self.selected().corp, sight)),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let task = self.routes().map(|_| Step::Run);
        let area = heading::draw_for(frame, sight, task);
        match &self.scene {
            Some(scene) => self.draw_under_map(frame, area, scene, sight),
            None => self.draw_alone(frame, area, sight),
        }
    }
}
