//! A position on the map and the market, with any routes.

use crate::games::rails::art::{self, Trace, Zoom};
use crate::games::rails::boxes::Pictures;
use crate::games::rails::formats::position;
use crate::games::rails::rules::{Game, Route};
use crate::games::rails::screen::viewport::{Projection, Viewport};
use crate::games::rails::table::{Kit, Session, Surface};
use crate::games::rails::title::{HexId, Title};
use crate::gfx::{Color, Frame, Point, Rectangle, palette};
use crate::grid::Cell;

pub const TRAIN_COLOURS: [Color; 4] = [palette::RED, palette::SKY, palette::PINK, palette::WHITE];

pub struct Scene {
    pub view: Viewport,
    session: Session,
    traces: Vec<Trace>,
}

impl Scene {
    pub fn new(game: &Game, kit: &Kit) -> Self {
        let view = Viewport::new(Surface::Map, kit);
        Self {
            view,
            session: position::of(game, "", kit),
            traces: Vec::new(),
        }
    }

    pub fn show(&mut self, game: &Game, kit: &Kit) {
        self.session = position::of(game, "", kit);
        self.traces.clear();
    }

    pub fn look_at(&mut self, hex: HexId, title: &Title) {
        (self.view.surface, self.view.cursor, self.view.zoom) =
            (Surface::Map, title[hex].place.into(), Some(Zoom::PLAYING));
    }

    /// Draws routes from now on, as close as shows them all.
    pub fn trace(&mut self, routes: &[Route], game: &Game) {
        for (route, &colour) in routes.iter().zip(TRAIN_COLOURS.iter().cycle()) {
            for (leg, index) in route
                .legs
                .iter()
                .flat_map(|leg| (0..leg.len()).map(move |index| (leg, index)))
            {
                let hex = leg[index];
                let mut edges = [index.wrapping_sub(1), index + 1]
                    .into_iter()
                    .filter_map(|next| game.board.edge_towards(hex, *leg.get(next)?));
                let face = (
                    game.board.face(hex),
                    game.board.tile(hex).map_or(0, |laid| laid.rotation),
                );
                self.traces.extend(
                    edges.next().map(|from| {
                        Trace::new(game.title, hex, face, (from, edges.next()), colour)
                    }),
                );
            }
        }
        let places = routes
            .iter()
            .flat_map(|route| route.legs.iter().flatten())
            .map(|&hex| Point::from(game.title[hex].place));
        if let Some((near, far)) = places
            .clone()
            .reduce(Point::component_min)
            .zip(places.reduce(Point::component_max))
        {
            let (middle, span) = (
                (near + far) / 2,
                (far - near).component_mul(art::HEX_STEP) + art::TILE,
            );
            let fits = |zoom: &Zoom| zoom.point(span).x <= 240 && zoom.point(span).y <= 180;
            (self.view.surface, self.view.cursor) = (Surface::Map, Cell::new(middle.x, middle.y));
            self.view.zoom = [Zoom::PLAYING, Zoom(400)].into_iter().find(fits);
            self.view.recentre();
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rectangle, pictures: &Pictures) -> Projection {
        self.draw_through(self.view, frame, area, pictures)
    }

    pub fn draw_through(
        &self,
        view: Viewport,
        frame: &mut Frame,
        area: Rectangle,
        pictures: &Pictures,
    ) -> Projection {
        view.draw(
            frame,
            area,
            pictures,
            Some(&self.session),
            |frame, projection| {
                if view.surface == Surface::Map {
                    Trace::draw_all(
                        &self.traces,
                        frame,
                        projection.zoom,
                        projection.of(Point::zero()),
                    );
                }
            },
        )
    }
}
