//! The tiles that are left, and what the selected one can become.

use super::{MARGIN, close_on_b};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::art::{Sprite, Zoom};
use crate::games::rails::rules::Game;
use crate::games::rails::screen::badge::draw_badge;
use crate::games::rails::screen::game::pages::{RailsScreens, Reply, Sight};
use crate::games::rails::title::TileId;
use crate::gfx::widgets::{self, Menu};
use crate::gfx::{Frame, Point, Rectangle, Size, Style, palette, rect};

const SLOT: Size = Size::new(46, 44);
const COLUMNS: usize = 5;
const SUPPLY_HEIGHT: i32 = 96;
const UPGRADES_TOP: i32 = 131;
const CAPTION_TOP: i32 = 117;

#[derive(Default)]
pub struct Tiles {
    selected: TileId,
}

fn left(game: &Game, tile: TileId) -> i32 {
    let copies = 0..game.copies(tile);
    copies
        .filter(|&copy| !game.board.is_laid(tile, copy))
        .count() as i32
}

impl Page<RailsScreens> for Tiles {
    fn name(&self, _: &Sight) -> &'static str {
        "rails-tiles"
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        if let Input::Move(direction) = press.input {
            let (across, down) = direction.delta();
            let index = self.selected.index() as i32 + across + down * COLUMNS as i32;
            let count = sight.view.game.title.tiles.len() as i32;
            self.selected = TileId(index.rem_euclid(count) as u8);
        }
        close_on_b(press)
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = &sight.view.game;
        let tile = &game.title[self.selected];
        let supply = format_args!(
            "{} of {} left",
            left(game, self.selected),
            game.copies(self.selected)
        );
        let mut area = widgets::page(frame, format_args!("Tile {}", tile.id), supply);
        area.size.height = SUPPLY_HEIGHT as u32;

        let all: Vec<_> = game.title.tile_ids().collect();
        let rows = Menu::at(self.selected.index() / COLUMNS);
        rows.draw_with(
            frame,
            area,
            SLOT.height as i32,
            all.chunks(COLUMNS),
            |frame, tiles, row, _| {
                draw_row(frame, row.top_left.y, tiles, Some(self.selected), game);
            },
        );

        let upgrades = &tile.face.upgrades;
        let caption = if upgrades.is_empty() {
            "It has no upgrades."
        } else {
            "It upgrades to:"
        };
        let below = rect(
            0,
            CAPTION_TOP - 1,
            frame.width(),
            frame.height() - CAPTION_TOP,
        );
        frame.fill(below, palette::NAVY);
        frame.text(
            caption,
            Point::new(MARGIN, CAPTION_TOP),
            Style::small(palette::MIST),
        );
        for (row, tiles) in (0..).zip(upgrades.chunks(COLUMNS)) {
            draw_row(
                frame,
                UPGRADES_TOP + row * SLOT.height as i32,
                tiles,
                None,
                game,
            );
        }
        widgets::hint_bar(frame, "", "Back");
    }
}

fn draw_row(frame: &mut Frame, top: i32, tiles: &[TileId], selected: Option<TileId>, game: &Game) {
    let pitch = (frame.width() - MARGIN) / COLUMNS as i32;
    for (column, &tile) in (0..).zip(tiles) {
        let slot = Rectangle::new(Point::new(2 + column * pitch, top), SLOT);
        if selected == Some(tile) {
            frame.fill_rounded(slot, palette::WHITE);
        }
        let picture = Sprite::Tile(tile, 0).picture(game.title, Zoom::MIDDLE);
        let corner = slot.top_left + Point::new(0, 2);
        match left(game, tile) {
            0 => frame.faded_picture(&picture, corner),
            _ => frame.picture(&picture, corner),
        }
        draw_badge(frame, slot.top_left + SLOT, left(game, tile));
    }
}
