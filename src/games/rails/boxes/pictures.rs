//! An open box, ready to draw.

use std::cell::RefCell;
use std::collections::HashMap;

use super::pack::{BLOCK, Pack};
use super::{own_box, own_sprite};
use crate::games::rails::art::{self, Zoom};
use crate::games::rails::table::{GameBox, Lattice, Sprite, Surface};
use crate::games::rails::title::Title;
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;
use crate::gfx::{Color, Frame, Point, Rectangle, Size, palette, parts, rect};

const STEPS: [Zoom; 4] = [Zoom(200), Zoom::MIDDLE, Zoom::PLAYING, Zoom::FULL];
/// When the pieces kept have more pixels than this, they are all let go.
const MOST_PIXELS: usize = 1_000_000;
/// Enough for two screens.
const MOST_BLOCKS: usize = 64;

fn whole(lattice: &Lattice, screen_width: u32) -> Zoom {
    Zoom::to_fit(lattice.size(), Size::new(screen_width, 200))
}

/// The zooms that the player steps through: the whole picture first, and full size last.
pub fn zooms(lattice: &Lattice, screen_width: u32) -> heapless::Vec<Zoom, 5> {
    let whole = whole(lattice, screen_width);
    let closer = STEPS
        .into_iter()
        .filter(|&zoom| zoom > whole && (zoom == Zoom::FULL || zoom.0 > whole.0 / 4 * 5));
    [whole].into_iter().chain(closer).collect()
}

/// Every zoom that either screen or a tray may ask for.
pub(super) fn all_zooms(lattice: &Lattice) -> Vec<Zoom> {
    let mut zooms = [&STEPS[..], &[whole(lattice, 240), whole(lattice, 320)]].concat();
    zooms.sort();
    zooms.dedup();
    zooms
}

pub struct Pictures {
    game_box: GameBox,
    /// The built-in box has none.
    pack: Option<Pack>,
    unpacked: RefCell<HashMap<(Sprite, Zoom), Picture>>,
    /// The most recently read is last.
    blocks: RefCell<Vec<(BlockKey, Vec<Color>)>>,
}

type BlockKey = (Surface, Zoom, Point);

impl Pictures {
    pub(super) fn new(pack: Option<Pack>) -> Self {
        let game_box = pack
            .as_ref()
            .map_or_else(own_box, |pack| pack.game_box().clone());
        Self {
            game_box,
            pack,
            unpacked: RefCell::default(),
            blocks: RefCell::default(),
        }
    }

    pub fn own() -> Self {
        Self::new(None)
    }

    pub fn is_own(&self) -> bool {
        self.pack.is_none()
    }

    pub fn game_box(&self) -> &GameBox {
        &self.game_box
    }

    /// The largest zoom at which a tray's pieces fit in `room`.
    pub fn zoom_to_fit(&self, tray: usize, room: Size) -> Zoom {
        let most = Zoom::to_fit(self.game_box.trays[tray].size.into(), room);
        STEPS
            .into_iter()
            .rfind(|&zoom| zoom <= most)
            .unwrap_or(STEPS[0])
    }

    pub fn with_sprite(&self, sprite: Sprite, zoom: Zoom, lend: impl FnOnce(&Picture)) {
        let Some(pack) = &self.pack else {
            return lend(&own_sprite(sprite).picture(zoom));
        };
        let mut kept = self.unpacked.borrow_mut();
        if !kept.contains_key(&(sprite, zoom))
            && kept.values().map(Picture::area).sum::<usize>() > MOST_PIXELS
        {
            kept.clear();
        }
        let unpack = || {
            Picture::from(
                &pack
                    .sprite(sprite, zoom)
                    .unwrap_or(Image::clear(Size::zero())),
            )
        };
        lend(kept.entry((sprite, zoom)).or_insert_with(unpack));
    }

    /// Draws the bare map or market with its top left corner at `origin`.
    pub fn draw_backdrop(&self, frame: &mut Frame, surface: Surface, zoom: Zoom, origin: Point) {
        let (title, area) = (
            Title::built_in(),
            Rectangle::new(origin, zoom.size(self.game_box.lattice(surface).size())),
        );
        match (&self.pack, surface) {
            (Some(pack), _) => frame.clipped_to(area, |frame| {
                self.draw_blocks(frame, pack, surface, zoom, area)
            }),
            (None, Surface::Market) => art::draw_market(frame, title, zoom, origin),
            (None, Surface::Map) => {
                frame.fill(frame.area(), art::SEA);
                for hex in title.hex_ids() {
                    let at = origin + zoom.point(art::hex_corner(title, hex));
                    if frame.can_show(Rectangle::new(at, zoom.size(art::TILE))) {
                        frame.picture(&art::Sprite::Hex(hex).picture(zoom), at);
                    }
                }
            }
        }
    }

    fn draw_blocks(
        &self,
        frame: &mut Frame,
        pack: &Pack,
        surface: Surface,
        zoom: Zoom,
        area: Rectangle,
    ) {
        let (origin, (x, y, width, height)) = (area.top_left, parts(frame.visible(area)));
        let span = |start: i32, length: i32| {
            start / BLOCK..if length > 0 {
                (start + length - 1) / BLOCK + 1
            } else {
                i32::MIN
            }
        };
        let mut blocks = self.blocks.borrow_mut();
        for row in span(y - origin.y, height) {
            for column in span(x - origin.x, width) {
                let key = (surface, zoom, Point::new(column, row));
                let index = blocks
                    .iter()
                    .position(|(known, _)| *known == key)
                    .unwrap_or_else(|| {
                        let spare = (blocks.len() == MOST_BLOCKS).then(|| blocks.remove(0).1);
                        let mut pixels =
                            spare.unwrap_or_else(|| vec![palette::NIGHT; (BLOCK * BLOCK) as usize]);
                        if pack.block(surface, zoom, key.2, &mut pixels).is_none() {
                            pixels.fill(palette::NIGHT);
                        }
                        blocks.push((key, pixels));
                        blocks.len() - 1
                    });
                frame.paste(
                    &blocks[index].1,
                    rect(
                        origin.x + column * BLOCK,
                        origin.y + row * BLOCK,
                        BLOCK,
                        BLOCK,
                    ),
                );
            }
        }
    }
}
