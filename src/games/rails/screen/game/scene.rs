//! A position on the map or the market, seen from where something happens.

use crate::games::rails::art::{self, Trace, Zoom};
use crate::games::rails::boxes::Pictures;
use crate::games::rails::formats::position;
use crate::games::rails::rules::{Action, Actor, Game, Move, Route};
use crate::games::rails::screen::viewport::{Projection, Viewport};
use crate::games::rails::table::{GameBox, Session, Surface};
use crate::games::rails::title::{HexId, Square};
use crate::gfx::{Color, Frame, Point, Rectangle, palette};
use crate::grid::Cell;

pub const TRAIN_COLOURS: [Color; 4] = [palette::RED, palette::SKY, palette::PINK, palette::WHITE];
/// Routes are shown as close as fits them in this, on either screen.
const ROOM_FOR_ROUTES: Point = Point::new(240, 165);

/// What a scene looks at.
#[derive(Clone)]
pub enum Subject {
    /// The middle of the map.
    Middle,
    WholeMap,
    Hex(HexId),
    Routes(Vec<Route>),
    /// The market, near the starting prices if no square is given.
    Market(Option<Square>),
}

impl Subject {
    /// Where an action happened, if anywhere. `game` is the position after it.
    pub fn of(action: &Action, game: &Game) -> Option<Self> {
        match (action.by, &action.play) {
            (_, &(Move::Lay { hex, .. } | Move::Station(hex))) => Some(Self::Hex(hex)),
            (_, Move::Run(routes)) => Some(Self::Routes(routes.clone())),
            (_, &(Move::Start { corp, .. } | Move::Buy { corp, .. } | Move::Sell { corp, .. }))
            | (Actor::Corp(corp), Move::PayOut | Move::Withhold) => {
                game[corp].square.map(|square| Self::Market(Some(square)))
            }
            _ => (game.turn == 0).then_some(Self::WholeMap),
        }
    }

    /// Whether it is one hex or square, which a cursor can mark.
    pub fn is_a_place(&self) -> bool {
        matches!(self, Self::Hex(_) | Self::Market(Some(_)))
    }

    fn viewport(&self, game: &Game, game_box: &GameBox) -> Viewport {
        let close_on = |surface, cursor| Viewport::at(surface, cursor, Some(Zoom::PLAYING));
        let middle = Viewport::new(Surface::Map, game_box);
        match self {
            Self::Middle => middle,
            Self::WholeMap => Viewport::at(Surface::Map, middle.cursor, None),
            Self::Hex(hex) => close_on(Surface::Map, game.title[*hex].place.into()),
            Self::Routes(routes) => framing(routes, game).unwrap_or(middle),
            Self::Market(Some(square)) => close_on(
                Surface::Market,
                Cell::new(square.column.into(), square.row.into()),
            ),
            Self::Market(None) => Viewport::new(Surface::Market, game_box),
        }
    }
}

/// As close as shows all the routes.
fn framing(routes: &[Route], game: &Game) -> Option<Viewport> {
    let hexes = routes.iter().flat_map(|route| route.legs.iter().flatten());
    let places = hexes.map(|&hex| Point::from(game.title[hex].place));
    let near = places.clone().reduce(Point::component_min)?;
    let far = places.reduce(Point::component_max)?;
    let middle = (near + far) / 2;
    let span = (far - near).component_mul(art::HEX_STEP) + art::TILE;
    let fits = |zoom: &Zoom| {
        zoom.point(span).x <= ROOM_FOR_ROUTES.x && zoom.point(span).y <= ROOM_FOR_ROUTES.y
    };
    let zoom = [Zoom::PLAYING, Zoom::MIDDLE].into_iter().find(fits);
    Some(Viewport::at(
        Surface::Map,
        Cell::new(middle.x, middle.y),
        zoom,
    ))
}

fn traces_of(routes: &[Route], game: &Game) -> Vec<Trace> {
    let mut traces = Vec::new();
    for (route, &colour) in routes.iter().zip(TRAIN_COLOURS.iter().cycle()) {
        for leg in &route.legs {
            traces
                .extend((0..leg.len()).filter_map(|index| trace_through(leg, index, colour, game)));
        }
    }
    traces
}

/// The part of a leg that lies in one of its hexes.
fn trace_through(leg: &[HexId], index: usize, colour: Color, game: &Game) -> Option<Trace> {
    let hex = leg[index];
    let neighbours = [index.wrapping_sub(1), index + 1]
        .into_iter()
        .filter_map(|next| leg.get(next));
    let mut edges = neighbours.filter_map(|&neighbour| game.board.edge_towards(hex, neighbour));
    let from = edges.next()?;
    let rotation = game.board.tile(hex).map_or(0, |laid| laid.rotation);
    Some(Trace::new(
        game.title,
        hex,
        (game.board.face(hex), rotation),
        (from, edges.next()),
        colour,
    ))
}

/// The position with a tile or station added, and nothing paid.
pub fn with_piece_added(game: &Game, action: &Action) -> Game {
    let mut game = game.clone();
    match (action.by, &action.play) {
        (_, &Move::Lay { hex, laid }) => game.board.lay(hex, laid),
        (Actor::Corp(corp), &Move::Station(hex)) => game.board.place(hex, corp),
        _ => {}
    }
    game
}

#[derive(Clone)]
pub struct Scene {
    pub view: Viewport,
    session: Session,
    traces: Vec<Trace>,
}

impl Scene {
    pub fn new(game: &Game, subject: &Subject, pictures: &Pictures) -> Self {
        let traces = match subject {
            Subject::Routes(routes) => traces_of(routes, game),
            _ => Vec::new(),
        };
        let game_box = pictures.game_box();
        Self {
            view: subject.viewport(game, game_box),
            session: position::of(game, "", game_box),
            traces,
        }
    }

    /// The same view of another position.
    pub fn show(&mut self, game: &Game, pictures: &Pictures) {
        self.session = position::of(game, "", pictures.game_box());
    }

    /// Moves the cursor, and the camera if `window` does not show it.
    pub fn point_at(&mut self, hex: HexId, window: Rectangle, game: &Game, pictures: &Pictures) {
        self.view.cursor = game.title[hex].place.into();
        self.view.follow(pictures.game_box(), window);
    }

    pub fn without_routes(self) -> Self {
        Self {
            traces: Vec::new(),
            ..self
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rectangle, pictures: &Pictures) -> Projection {
        self.view.draw(
            frame,
            area,
            pictures,
            Some(&self.session),
            |frame, projection| {
                Trace::draw_all(
                    &self.traces,
                    frame,
                    projection.zoom,
                    projection.of(Point::zero()),
                );
            },
        )
    }

    pub fn draw_with_cursor(&self, frame: &mut Frame, area: Rectangle, pictures: &Pictures) {
        let projection = self.draw(frame, area, pictures);
        self.view
            .draw_cursor(frame, projection, pictures.game_box(), palette::RED);
    }
}
