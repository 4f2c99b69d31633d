//! Looking round the map or the market.

use super::{RailsScreens, Reply, Sight};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::screen::game::scene::{Scene, Subject};
use crate::games::rails::screen::viewport::between_bars;
use crate::games::rails::table::Surface;
use crate::games::rails::title::CorpId;
use crate::gfx::{Frame, widgets};
use crate::grid::Direction;

pub struct Looking(Scene);

impl Looking {
    /// The map is to the left, and the market to the right. It opens on `corp`, or else on the one that is operating.
    pub fn to(side: Direction, corp: Option<CorpId>, sight: &Sight) -> Self {
        let game = &sight.view.game;
        let corp = corp.or(game.operating().map(|turn| turn.corp));
        let subject = match (side, corp) {
            (Direction::Left, Some(corp)) => Subject::Hex(game.title[corp].home),
            (Direction::Left, None) => Subject::WholeMap,
            _ => Subject::Market(corp.and_then(|corp| game[corp].square)),
        };
        Self::at(&subject, sight)
    }

    pub fn at(subject: &Subject, sight: &Sight) -> Self {
        let pictures = &sight.story.pictures;
        let mut scene = Scene::new(&sight.view.game, subject, pictures);
        scene
            .view
            .follow(pictures.game_box(), between_bars(sight.screen));
        Self(scene)
    }
}

impl Page<RailsScreens> for Looking {
    fn name(&self, _: &Sight) -> &'static str {
        match self.0.view.surface {
            Surface::Map => "rails-map",
            Surface::Market => "rails-market",
        }
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        let game_box = sight.story.pictures.game_box();
        let view = &mut self.0.view;
        match press.input {
            Input::Move(direction) => view.step(direction, game_box),
            Input::A => view.zoom_out(game_box, sight.screen.width),
            Input::B => return Reply::Close,
        }
        view.follow(game_box, between_bars(sight.screen));
        Reply::Stay
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let area = widgets::page(frame, self.0.view.named_place_in(sight.view.game.title), "");
        self.0.draw_with_cursor(frame, area, &sight.story.pictures);
        widgets::hint_bar(frame, "Zoom", "Back");
    }
}
