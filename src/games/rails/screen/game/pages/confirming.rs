//! A question that A answers with a move: a warning, a suggestion, or an offer to buy.

use super::{RailsScreens, Reply, Sight, act, heading};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::rails::rules::{Action, Decision};
use crate::games::rails::screen::game::scene::{Scene, Subject, with_piece_added};
use crate::games::rails::screen::game::words::Phrase;
use crate::gfx::{Frame, palette, widgets};
use crate::tabletop::Wish;

pub struct Confirming {
    title: String,
    text: String,
    kind: Kind,
    /// A tile or a station is shown in its place.
    scene: Option<Scene>,
}

enum Kind {
    Warning(Action),
    Suggestion(Decision),
    /// It is put to the seller, for whom B is an answer too.
    Sale(Action),
    Notice,
}

impl Confirming {
    pub fn warning(label: &str, text: String, action: Action, sight: &Sight) -> Self {
        Self {
            title: format!("{label}?"),
            text,
            scene: scene_of(&action, sight),
            kind: Kind::Warning(action),
        }
    }

    pub fn suggestion(advice: Option<Decision>, sight: &Sight) -> Self {
        let title = "Hard suggests";
        let Some(decision) = advice else {
            return Self::notice(title, "It sees no move.".into());
        };
        let text = match decision.action() {
            Some(_) if sight.view.proposal.is_some() => "Sell at that price.".into(),
            Some(action) => Phrase::of(&sight.view.game, action).as_order() + ".",
            None => "Do not sell at that price.".into(),
        };
        let scene = decision.action().and_then(|action| scene_of(action, sight));
        Self {
            title: title.into(),
            text,
            kind: Kind::Suggestion(decision),
            scene,
        }
    }

    pub fn sale(purchase: &Action, sight: &Sight) -> Self {
        let game = &sight.view.game;
        let seller = sight.story.name(game.seller(purchase).unwrap_or_default());
        let buyer = game
            .operating()
            .map_or("", |turn| &game.title[turn.corp].id);
        let text = format!(
            "{buyer} wants to buy {}. Do you agree?",
            Phrase::of(game, purchase).object
        );
        Self {
            title: format!("For {seller}"),
            text,
            kind: Kind::Sale(purchase.clone()),
            scene: None,
        }
    }

    pub fn notice(title: &str, text: String) -> Self {
        Self {
            title: title.into(),
            text,
            kind: Kind::Notice,
            scene: None,
        }
    }
}

fn scene_of(action: &Action, sight: &Sight) -> Option<Scene> {
    let subject = Subject::Hex(action.play.hex()?);
    Some(Scene::new(
        &with_piece_added(&sight.view.game, action),
        &subject,
        &sight.story.pictures,
    ))
}

impl Page<RailsScreens> for Confirming {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-question"
    }

    fn stake(&self, input: Input, _: &Sight) -> Stake {
        match (&self.kind, input) {
            (Kind::Notice, _) | (_, Input::Move(_)) => Stake::Nothing,
            (Kind::Sale(_), _) | (_, Input::A) => Stake::Move,
            (_, Input::B) => Stake::Nothing,
        }
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let decide = |decision| Reply::Wish(Wish::Play(decision));
        match (&self.kind, press.input) {
            (_, Input::Move(_)) => Reply::Stay,
            (Kind::Warning(action), Input::A) => act(action.clone(), sight),
            (Kind::Suggestion(decision), Input::A) => decide(decision.clone()),
            (Kind::Sale(purchase), Input::A) => decide(Decision::Act(purchase.clone())),
            (Kind::Sale(_), Input::B) => decide(Decision::Refuse),
            (Kind::Notice, Input::A) | (_, Input::B) => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        heading::draw(frame, sight);
        match &self.scene {
            Some(scene) => {
                let area = widgets::caption(frame, &self.text, palette::GOLD);
                scene.draw_with_cursor(frame, area, &sight.story.pictures);
            }
            None => widgets::dialog(frame, &self.title, &self.text),
        }
        match self.kind {
            Kind::Warning(_) => widgets::hint_bar(frame, "Yes", "No"),
            Kind::Suggestion(_) => widgets::hint_bar(frame, "Do it", "Close"),
            Kind::Sale(_) => widgets::hint_bar(frame, "Sell", "No"),
            Kind::Notice => widgets::hint_bar(frame, "OK", ""),
        }
    }
}
