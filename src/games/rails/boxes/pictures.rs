//! An open box, ready to draw.

use std::cell::RefCell;
use std::collections::HashMap;

use super::blocks::Blocks;
use super::own::{own_box, own_sprite};
use super::pack::Pack;
use super::zooms::step_to_fit;
use crate::games::rails::art::{self, Zoom};
use crate::games::rails::table::{GameBox, Sprite, Surface};
use crate::games::rails::title::Title;
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;
use crate::gfx::{Frame, Point, Rectangle, Size};

/// When the pieces kept have more pixels than this, they are all let go.
const MOST_PIXELS: usize = 1_000_000;

pub struct Pictures {
    game_box: GameBox,
    art: Art,
}

enum Art {
    /// It is drawn from the title's data.
    Own(&'static Title),
    Packed(Box<Packed>),
}

/// A pack, and what has lately been read from it.
struct Packed {
    pack: Pack,
    sprites: RefCell<HashMap<(Sprite, Zoom), Picture>>,
    blocks: RefCell<Blocks>,
}

impl Pictures {
    pub fn own(title: &'static Title) -> Self {
        Self {
            game_box: own_box(title),
            art: Art::Own(title),
        }
    }

    pub(super) fn packed(pack: Pack) -> Self {
        let game_box = pack.game_box().clone();
        let packed = Packed {
            pack,
            sprites: RefCell::default(),
            blocks: RefCell::default(),
        };
        Self {
            game_box,
            art: Art::Packed(Box::new(packed)),
        }
    }

    /// The title, if this is a title's own box.
    pub fn title(&self) -> Option<&'static Title> {
        match self.art {
            Art::Own(title) => Some(title),
            Art::Packed(_) => None,
        }
    }

    pub fn game_box(&self) -> &GameBox {
        &self.game_box
    }

    /// The largest zoom at which a tray's pieces fit in `room`.
    pub fn zoom_to_fit(&self, tray: usize, room: Size) -> Zoom {
        step_to_fit(self.game_box.trays[tray].size.into(), room)
    }

    pub fn with_sprite(&self, sprite: Sprite, zoom: Zoom, lend: impl FnOnce(&Picture)) {
        match &self.art {
            Art::Own(title) => lend(&own_sprite(title, sprite).picture(title, zoom)),
            Art::Packed(packed) => packed.with_sprite(sprite, zoom, lend),
        }
    }

    /// Draws the bare map or market with its top left corner at `origin`.
    pub fn draw_backdrop(&self, frame: &mut Frame, surface: Surface, zoom: Zoom, origin: Point) {
        match (&self.art, surface) {
            (Art::Own(title), Surface::Map) => art::draw_map(frame, title, zoom, origin),
            (Art::Own(title), Surface::Market) => art::draw_market(frame, title, zoom, origin),
            (Art::Packed(packed), _) => {
                let size = zoom.size(self.game_box.lattice(surface).size());
                let area = Rectangle::new(origin, size);
                let mut blocks = packed.blocks.borrow_mut();
                frame.clipped_to(area, |frame| {
                    blocks.draw(frame, &packed.pack, surface, zoom, area)
                });
            }
        }
    }
}

impl Packed {
    fn with_sprite(&self, sprite: Sprite, zoom: Zoom, lend: impl FnOnce(&Picture)) {
        let mut kept = self.sprites.borrow_mut();
        let is_new = !kept.contains_key(&(sprite, zoom));
        if is_new && kept.values().map(Picture::area).sum::<usize>() > MOST_PIXELS {
            kept.clear();
        }
        let entry = kept.entry((sprite, zoom));
        lend(entry.or_insert_with(|| self.unpack(sprite, zoom)));
    }

    /// A damaged sprite is not drawn.
    fn unpack(&self, sprite: Sprite, zoom: Zoom) -> Picture {
        let image = self.pack.sprite(sprite, zoom);
        Picture::from(&image.unwrap_or(Image::clear(Size::zero())))
    }
}
