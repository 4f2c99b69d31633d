//! A cursor and a camera on the map or the market, and the pieces as they show through it.

use serde::{Deserialize, Serialize};

use crate::games::rails::art::Zoom;
use crate::games::rails::boxes::{Pictures, zooms};
use crate::games::rails::table::{GameBox, Kind, Lattice, Layout, Piece, Session, Surface, Token};
use crate::games::rails::title::Title;
use crate::gfx::widgets::{BAR, Camera};
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Size, palette, rect};
use crate::grid::{Cell, Direction};

const OUTLINE_WIDTH: i32 = 3;
const BRACKET_WIDTH: i32 = 5;
/// How far along a hex's sides the cursor's brackets go.
const BRACKET_FIFTHS: i32 = 2;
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
        let corners = self.corners(lattice, cell);
        let next_corners = corners.iter().cycle().skip(1);
        let sides = corners.iter().zip(next_corners);
        let sides = sides.map(|(&from, &to)| (from, to));
        self.draw_lines(frame, sides, OUTLINE_WIDTH, colour);
    }

    /// Two opposite corners of a hex, since moving its whole outline would send a fifth of the screen.
    fn brackets(self, frame: &mut Frame, lattice: &Lattice, cell: Cell, colour: Color) {
        let corners = self.corners(lattice, cell);
        let arm = |corner: usize, towards: usize| {
            let from = corners[corner];
            (from, from + (corners[towards] - from) * BRACKET_FIFTHS / 5)
        };
        let arms = [arm(0, 1), arm(0, 5), arm(3, 2), arm(3, 4)];
        self.draw_lines(frame, arms.into_iter(), BRACKET_WIDTH, colour);
    }

    fn corners(self, lattice: &Lattice, cell: Cell) -> heapless::Vec<Point, 6> {
        let center = self.of(lattice.center(cell));
        // On the market they lie round the cell, clear of the price.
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
        let outline = lattice.outline(cell).into_iter();
        let on_screen = outline.map(|corner| self.of(corner));
        on_screen
            .map(|corner| corner + outward(corner) * gap)
            .collect()
    }

    /// Their dark rim shows on any print. In a distant view they are thinner.
    fn draw_lines(
        self,
        frame: &mut Frame,
        lines: impl Iterator<Item = (Point, Point)> + Clone,
        width: i32,
        colour: Color,
    ) {
        let width = width - i32::from(self.zoom < Zoom::MIDDLE);
        frame.clipped_to(self.window, |frame| {
            for (width, colour) in [(width + 2, palette::BLACK), (width, colour)] {
                for (from, to) in lines.clone() {
                    frame.band(from, to, width, colour);
                    let joint = rect(from.x - width / 2, from.y - width / 2, width, width);
                    frame.fill(joint, colour);
                }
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
        let lattice = game_box.lattice(self.surface);
        if lattice.layout == Layout::Squares || projection.zoom < Zoom::PLAYING {
            projection.outline(frame, lattice, self.cursor, colour);
        } else {
            projection.brackets(frame, lattice, self.cursor, colour);
        }
    }
}
