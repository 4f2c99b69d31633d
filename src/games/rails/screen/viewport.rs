//! A cursor and a camera on the map or the market, and the pieces as they show through it.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle};
use serde::{Deserialize, Serialize};

use crate::games::rails::art::Zoom;
use crate::games::rails::boxes::{Pictures, zooms};
use crate::games::rails::table::{GameBox, Kind, Lattice, Layout, Piece, Session, Surface, Token};
use crate::games::rails::title::Title;
use crate::gfx::widgets::{BAR, Camera};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Size, palette, rect};
use crate::grid::{Cell, Direction};

/// At full size, no hex or cell is larger.
const LARGEST_CELL: Size = Size::new(200, 200);
/// The camera moves when the cursor comes this near the edge.
const EDGE_MARGIN: i32 = 4;

/// The area between the bars, for moving the camera when there is no frame at hand.
pub fn between_bars(screen: Size) -> Rectangle {
    rect(0, BAR, screen.width as i32, screen.height as i32 - 2 * BAR)
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Viewport {
    pub surface: Surface,
    pub cursor: Cell,
    /// `None` shows the whole picture.
    pub zoom: Option<Zoom>,
    camera: Option<Camera>,
}

/// Where a picture lies on the screen.
#[derive(Clone, Copy)]
pub struct Projection {
    pub zoom: Zoom,
    origin: Point,
    /// The part of the screen that shows it.
    window: Rectangle,
}

impl Projection {
    pub fn of(self, at: Point) -> Point {
        self.origin + self.zoom.point(at)
    }

    pub fn outline(self, frame: &mut Frame, lattice: &Lattice, cell: Cell, colour: Color) {
        let center = self.of(lattice.center(cell));
        // On the market it goes round the cell, clear of the price.
        let gap = if lattice.layout == Layout::Squares {
            2
        } else {
            0
        };
        let outward = |corner: Point| {
            Point::new(
                (corner.x - center.x).signum(),
                (corner.y - center.y).signum(),
            )
        };
        let on_screen = lattice
            .outline(cell)
            .into_iter()
            .map(|corner| self.of(corner));
        let corners: heapless::Vec<_, 6> = on_screen
            .map(|corner| corner + outward(corner) * gap)
            .collect();
        let width = if self.zoom >= Zoom::MIDDLE { 3 } else { 2 };
        frame.clipped_to(self.window, |frame| {
            if frame.can_show(Rectangle::with_center(center, self.zoom.size(LARGEST_CELL))) {
                // The dark rim shows on any print.
                draw_polygon(
                    frame,
                    &corners,
                    PrimitiveStyle::with_stroke(palette::BLACK, width + 2),
                );
                draw_polygon(frame, &corners, PrimitiveStyle::with_stroke(colour, width));
            }
        });
    }

    fn token_corner(self, game_box: &GameBox, surface: Surface, token: &Token) -> Point {
        let sprite = game_box.sprite(Kind::token_on(surface), token.piece, 0);
        let size = sprite.map_or(Size::zero(), |sprite| {
            game_box.trays[sprite.tray].size.into()
        });
        let center = Point::new(token.at.0.round() as i32, token.at.1.round() as i32);
        self.of(center) - self.zoom.size(size) / 2
    }

    fn draw_piece(
        self,
        frame: &mut Frame,
        pictures: &Pictures,
        kind: Kind,
        piece: Piece,
        face: u8,
        corner: Point,
    ) {
        let game_box = pictures.game_box();
        let Some(sprite) = game_box.sprite(kind, piece, face) else {
            return;
        };
        let size = self.zoom.size(game_box.trays[sprite.tray].size.into());
        if frame.can_show(Rectangle::new(corner, size)) {
            pictures.with_sprite(sprite, self.zoom, |picture| frame.picture(picture, corner));
        }
    }

    fn draw_tiles(self, frame: &mut Frame, pictures: &Pictures, session: &Session) {
        for tile in &session.tiles {
            let corner = self.of(pictures.game_box().map.corner(tile.hex));
            self.draw_piece(
                frame,
                pictures,
                Kind::Tile,
                tile.piece,
                tile.rotation,
                corner,
            );
        }
    }

    fn draw_tokens(
        self,
        frame: &mut Frame,
        pictures: &Pictures,
        session: &Session,
        surface: Surface,
    ) {
        for token in session.tokens(surface) {
            let corner = self.token_corner(pictures.game_box(), surface, token);
            self.draw_piece(
                frame,
                pictures,
                Kind::token_on(surface),
                token.piece,
                token.flipped.into(),
                corner,
            );
        }
    }
}

fn draw_polygon(frame: &mut Frame, corners: &[Point], style: PrimitiveStyle<Color>) {
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let Ok(()) = Line::new(from, to).into_styled(style).draw(frame);
    }
}

impl Viewport {
    /// At the playing zoom, with the cursor in the middle of the map, or among the market's starting prices.
    pub fn new(surface: Surface, game_box: &GameBox) -> Self {
        let lattice = game_box.lattice(surface);
        let (width, height) = lattice.size;
        let part = if surface == Surface::Map { 2 } else { 4 };
        let cursor = lattice.cell_at((f64::from(width / part), f64::from(height / part)));
        Self {
            surface,
            cursor,
            zoom: Some(Zoom::PLAYING),
            camera: None,
        }
    }

    /// With the cursor in the middle of the view.
    pub fn at(surface: Surface, cursor: Cell, zoom: Option<Zoom>) -> Self {
        Self {
            surface,
            cursor,
            zoom,
            camera: None,
        }
    }

    /// The price or the hex's number under the cursor, on a title's own box.
    pub fn place_in(self, title: &Title) -> Option<Label> {
        match self.surface {
            Surface::Market => {
                let square = title.market.at(self.cursor.x, self.cursor.y)?;
                Some(Label::of(format_args!("¥{}", title.market.price(square))))
            }
            Surface::Map => Some(Label::of(&title[title.hex_at(self.cursor.into())?].id)),
        }
    }

    /// The same, with a hex's name.
    pub fn named_place_in(self, title: &Title) -> Label {
        let place = self.place_in(title).unwrap_or_default();
        match title
            .hex_at(self.cursor.into())
            .filter(|_| self.surface == Surface::Map)
        {
            Some(hex) => Label::of(format_args!(
                "{place} {}",
                title[hex].name.as_deref().unwrap_or("")
            )),
            None => place,
        }
    }

    fn zoom(self, lattice: &Lattice, width: u32) -> Zoom {
        let zooms = zooms(lattice, width);
        let at_least = |wanted| zooms.iter().copied().find(|&zoom| zoom >= wanted);
        self.zoom.and_then(at_least).unwrap_or(zooms[0])
    }

    /// Steps out to the whole picture, and from there to full size.
    pub fn zoom_out(&mut self, game_box: &GameBox, width: u32) {
        let lattice = game_box.lattice(self.surface);
        let zooms = zooms(lattice, width);
        let now = self.zoom(lattice, width);
        let is_whole = now == zooms[0];
        self.zoom = if is_whole {
            Some(Zoom::FULL)
        } else {
            zooms[1..].iter().copied().rfind(|&zoom| zoom < now)
        };
    }

    pub fn step(&mut self, direction: Direction, game_box: &GameBox) {
        let lattice = game_box.lattice(self.surface);
        // The box may have been replaced by a smaller one.
        let is_lost = !lattice.shows(self.cursor);
        self.cursor = if is_lost {
            Self::new(self.surface, game_box).cursor
        } else {
            lattice.step(self.cursor, direction)
        };
    }

    /// Brings the cursor into `window`. The camera moves seldom, and then far, because each move repaints everything.
    pub fn follow(&mut self, game_box: &GameBox, window: Rectangle) -> Projection {
        let lattice = game_box.lattice(self.surface);
        let zoom = self.zoom(lattice, window.size.width);
        let world = zoom.size(lattice.size());
        let center = zoom.point(lattice.center(self.cursor));
        let corners = lattice
            .outline(self.cursor)
            .into_iter()
            .map(|corner| zoom.point(corner));
        let reach = corners.fold(center, Point::component_max) - center;

        let mut camera = self.camera.unwrap_or_default();
        camera.follow(
            Rectangle::with_corners(center - reach, center + reach),
            EDGE_MARGIN,
            window,
            world,
        );
        if Some(camera) != self.camera {
            camera.follow(
                Rectangle::with_center(center, window.size),
                0,
                window,
                world,
            );
        }
        self.camera = Some(camera);
        Projection {
            zoom,
            origin: camera.origin(window, world),
            window,
        }
    }

    /// Draws the picture and any pieces in `window`. `on_track` paints between the tiles and the tokens.
    pub fn draw(
        mut self,
        frame: &mut Frame,
        window: Rectangle,
        pictures: &Pictures,
        session: Option<&Session>,
        on_track: impl FnOnce(&mut Frame, Projection),
    ) -> Projection {
        let projection = self.follow(pictures.game_box(), window);
        frame.clipped_to(window, |frame| {
            pictures.draw_backdrop(frame, self.surface, projection.zoom, projection.origin);
            let Some(session) = session else { return };
            if self.surface == Surface::Map {
                projection.draw_tiles(frame, pictures, session);
                on_track(frame, projection);
            }
            projection.draw_tokens(frame, pictures, session, self.surface);
        });
        projection
    }

    pub fn draw_cursor(
        self,
        frame: &mut Frame,
        projection: Projection,
        game_box: &GameBox,
        colour: Color,
    ) {
        projection.outline(frame, game_box.lattice(self.surface), self.cursor, colour);
    }
}
