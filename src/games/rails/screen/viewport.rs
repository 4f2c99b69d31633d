//! A cursor and a camera on the map or the market, and the pieces as they show through it.

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Line, PrimitiveStyle};
use serde::{Deserialize, Serialize};

use crate::games::rails::art::Zoom;
use crate::games::rails::boxes::{Pictures, zooms};
use crate::games::rails::table::{Kind, Kit, Lattice, Layout, Session, Surface, Token};
use crate::games::rails::title::Title;
use crate::gfx::widgets::Camera;
use crate::gfx::{Color, Frame, Label, Point, Rectangle, Size, palette};
use crate::grid::{Cell, Direction};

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
}

impl Projection {
    pub fn of(self, at: Point) -> Point {
        self.origin + self.zoom.point(at)
    }

    pub fn outline(self, frame: &mut Frame, lattice: &Lattice, cell: Cell, colour: Color) {
        // On the market it goes round the cell, clear of the price.
        let (center, grow) = (
            self.of(lattice.center(cell)),
            if lattice.layout == Layout::Squares {
                2
            } else {
                0
            },
        );
        let outside = |corner: Point| {
            corner
                + Point::new(
                    (corner.x - center.x).signum(),
                    (corner.y - center.y).signum(),
                ) * grow
        };
        let corners: heapless::Vec<_, 6> = lattice
            .outline(cell)
            .into_iter()
            .map(|corner| outside(self.of(corner)))
            .collect();
        if !frame.can_show(Rectangle::with_center(
            center,
            self.zoom.size(Size::new(200, 200)),
        )) {
            return;
        }
        let width = if self.zoom >= Zoom(400) { 3 } else { 2 };
        // The dark rim shows on any print.
        for (colour, width) in [(palette::BLACK, width + 2), (colour, width)] {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let Ok(()) = Line::new(from, to)
                    .into_styled(PrimitiveStyle::with_stroke(colour, width))
                    .draw(frame);
            }
        }
    }

    pub fn token_area(self, kit: &Kit, surface: Surface, token: &Token) -> Rectangle {
        let sprite = kit.sprite(Kind::token_on(surface), token.piece, 0);
        let size = self
            .zoom
            .size(sprite.map_or(Size::zero(), |sprite| kit.trays[sprite.tray].size.into()));
        let center = self.of(Point::new(
            token.at.0.round() as i32,
            token.at.1.round() as i32,
        ));
        Rectangle::new(center - size / 2, size)
    }
}

/// The hex or price under the cursor, on the built-in box.
pub fn describe_cursor(view: Viewport) -> Option<Label> {
    let title = Title::built_in();
    if view.surface == Surface::Market {
        return title
            .market
            .at(view.cursor.x, view.cursor.y)
            .map(|square| Label::of(format_args!("¥{}", title.market.price(square))));
    }
    let hex = &title[title.hex_at(view.cursor.into())?];
    Some(Label::of(format_args!(
        "{} {}",
        hex.id,
        hex.name.as_deref().unwrap_or("")
    )))
}

impl Viewport {
    /// At the playing zoom, with the cursor in the middle of the map, or among the market's starting prices.
    pub fn new(surface: Surface, kit: &Kit) -> Self {
        let lattice = kit.lattice(surface);
        let part = if surface == Surface::Map { 2 } else { 4 };
        let cursor = lattice.cell_at((
            f64::from(lattice.size.0 / part),
            f64::from(lattice.size.1 / part),
        ));
        Self {
            surface,
            cursor,
            zoom: Some(Zoom::PLAYING),
            camera: None,
        }
    }

    fn zoom(self, lattice: &Lattice, width: u32) -> Zoom {
        let zooms = zooms(lattice, width);
        self.zoom
            .and_then(|wanted| zooms.iter().copied().find(|&zoom| zoom >= wanted))
            .unwrap_or(zooms[0])
    }

    /// Steps out to the whole picture, and from there to full size.
    pub fn zoom_out(&mut self, kit: &Kit, width: u32) {
        let lattice = kit.lattice(self.surface);
        let (zooms, now) = (zooms(lattice, width), self.zoom(lattice, width));
        self.zoom = if now == zooms[0] {
            Some(Zoom::FULL)
        } else {
            zooms[1..].iter().copied().rfind(|&zoom| zoom < now)
        };
    }

    pub fn step(&mut self, direction: Direction, kit: &Kit) {
        let lattice = kit.lattice(self.surface);
        // The box may have been replaced by a smaller one.
        let is_lost = !lattice.shows(self.cursor);
        self.cursor = if is_lost {
            Self::new(self.surface, kit).cursor
        } else {
            lattice.step(self.cursor, direction)
        };
    }

    /// Puts the cursor in the middle of the view.
    pub fn recentre(&mut self) {
        self.camera = None;
    }

    /// Brings the cursor into `view`. The camera moves seldom, and then far, because each move repaints everything.
    pub fn follow(&mut self, kit: &Kit, view: Rectangle) -> Projection {
        let lattice = kit.lattice(self.surface);
        let zoom = self.zoom(lattice, view.size.width);
        let (world, center) = (
            zoom.size(lattice.size()),
            zoom.point(lattice.center(self.cursor)),
        );
        let corners = lattice
            .outline(self.cursor)
            .into_iter()
            .map(|corner| zoom.point(corner));
        let reach = corners.fold(center, Point::component_max) - center;
        let mut camera = self.camera.unwrap_or_default();
        camera.follow(
            Rectangle::with_corners(center - reach, center + reach),
            4,
            view,
            world,
        );
        if Some(camera) != self.camera {
            camera.follow(Rectangle::with_center(center, view.size), 0, view, world);
        }
        self.camera = Some(camera);
        Projection {
            zoom,
            origin: camera.origin(view, world),
        }
    }

    /// Draws the picture and any pieces in `view`. `on_track` paints between the tiles and the tokens.
    pub fn draw(
        mut self,
        frame: &mut Frame,
        view: Rectangle,
        pictures: &Pictures,
        session: Option<&Session>,
        on_track: impl FnOnce(&mut Frame, Projection),
    ) -> Projection {
        let (kit, surface) = (pictures.kit(), self.surface);
        let projection = self.follow(kit, view);
        let zoom = projection.zoom;
        frame.clipped_to(view, |frame| {
            pictures.draw_backdrop(frame, surface, zoom, projection.origin);
            let paint = |frame: &mut Frame, kind, piece, face, at| {
                if let Some(sprite) = kit.sprite(kind, piece, face)
                    && frame.can_show(Rectangle::new(
                        at,
                        zoom.size(kit.trays[sprite.tray].size.into()),
                    ))
                {
                    pictures.with_sprite(sprite, zoom, |picture| frame.picture(picture, at));
                }
            };
            for tile in session
                .iter()
                .filter(|_| surface == Surface::Map)
                .flat_map(|session| &session.tiles)
            {
                paint(
                    frame,
                    Kind::Tile,
                    tile.piece,
                    tile.rotation,
                    projection.of(kit.map.corner(tile.hex)),
                );
            }
            on_track(frame, projection);
            for token in session.iter().flat_map(|session| session.tokens(surface)) {
                let at = projection.token_area(kit, surface, token).top_left;
                paint(
                    frame,
                    Kind::token_on(surface),
                    token.piece,
                    token.flipped.into(),
                    at,
                );
            }
        });
        projection
    }
}
