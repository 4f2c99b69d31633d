//! Choosing a piece from the trays.

use super::{KeptTable, Reply, View, Wish};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::art::Sprite;
use crate::games::rails::boxes::{Pictures, own_sprite};
use crate::games::rails::screen::badge::draw_badge;
use crate::games::rails::screen::shortened;
use crate::games::rails::table::{Count, GameBox, Kind, Piece};
use crate::gfx::widgets::{self, Menu};
use crate::gfx::{Frame, Label, Point, Rectangle, Size, palette};
use crate::grid::Direction;

const TILE_SLOT: Size = Size::new(76, 64);
const TOKEN_SLOT: Size = Size::new(57, 48);
/// The list's own margins and scroll bar.
const LIST_MARGINS: u32 = 12;
/// The tips of a pointed tile are worth losing for larger print.
const TILE_TIPS: Size = Size::new(0, 6);
const LONGEST_TRAY_NAME: usize = 16;

/// Every tray of one kind, in rows. Each tray starts a new row.
pub struct Trays {
    kind: Kind,
    rows: Vec<Vec<Piece>>,
    row: Menu,
    column: usize,
}

fn slot_size(kind: Kind) -> Size {
    if kind == Kind::Tile {
        TILE_SLOT
    } else {
        TOKEN_SLOT
    }
}

impl Trays {
    /// `None` if the box has no such pieces.
    pub fn new(kind: Kind, game_box: &GameBox, start: Piece, screen_width: u32) -> Option<Self> {
        let columns = ((screen_width - LIST_MARGINS) / slot_size(kind).width) as usize;
        let mut rows = Vec::new();
        for (sheet, (_, tray)) in game_box.sheets(kind.surface()).enumerate() {
            if tray.kind == kind {
                let pieces: Vec<_> = (0..tray.pieces.len())
                    .map(|number| Piece { sheet, number })
                    .collect();
                rows.extend(pieces.chunks(columns).map(<[Piece]>::to_vec));
            }
        }
        let row = rows.iter().position(|row| row.contains(&start));
        let column = row.map_or(0, |_| start.number % columns);
        (!rows.is_empty()).then_some(Self {
            kind,
            rows,
            row: Menu::at(row.unwrap_or(0)),
            column,
        })
    }

    fn last_column(&self) -> usize {
        self.rows[self.row.selected()].len() - 1
    }

    fn piece(&self) -> Piece {
        self.rows[self.row.selected()][self.column.min(self.last_column())]
    }

    fn count(&self, piece: Piece, view: &View) -> Count {
        view.session().count(self.kind, piece, view.game_box())
    }

    /// Left and right run on from one row to the next.
    fn step(&mut self, direction: Direction) {
        match (direction, self.column.min(self.last_column())) {
            (Direction::Left, 0) => {
                self.row.step(Direction::Up, self.rows.len());
                self.column = self.last_column();
            }
            (Direction::Left, column) => self.column = column - 1,
            (Direction::Right, column) if column < self.last_column() => self.column = column + 1,
            (Direction::Right, _) => {
                self.row.step(Direction::Down, self.rows.len());
                self.column = 0;
            }
            (Direction::Up | Direction::Down, _) => self.row.step(direction, self.rows.len()),
        }
    }

    /// A tile's number if the box is our own, and otherwise the tray's name.
    fn heading(&self, view: &View) -> Label {
        let Some(sprite) = view.game_box().sprite(self.kind, self.piece(), 0) else {
            return Label::default();
        };
        if let Some(title) = view.pictures.title()
            && let Sprite::Tile(tile, _) = own_sprite(title, sprite)
        {
            return Label::of(format_args!("Tile {}", title[tile].id));
        }
        shortened(&view.game_box().trays[sprite.tray].name, LONGEST_TRAY_NAME)
    }

    fn draw_slot(&self, frame: &mut Frame, slot: Rectangle, piece: Piece, view: &View) {
        if piece == self.piece() {
            frame.fill_rounded(slot, palette::WHITE);
        }
        let count = self.count(piece, view);
        let shade = if count.is_spent() {
            Shade::Faded
        } else {
            Shade::Full
        };
        draw_piece(frame, view.pictures, self.kind, piece, 0, slot, shade);
        if let Count::Left(left) = count {
            draw_badge(frame, slot.top_left + slot.size, left);
        }
    }
}

impl Page<KeptTable> for Trays {
    fn name(&self, _: &View) -> &'static str {
        "rails-trays"
    }

    fn press(&mut self, press: Press, view: &View) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.step(direction);
                Reply::Stay
            }
            Input::A if self.count(self.piece(), view).is_spent() => Reply::Stay,
            Input::A => Reply::Wish(Wish::Take(self.kind, self.piece())),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let count = self.count(self.piece(), view);
        let supply = match count {
            Count::Left(left) => Label::of(format_args!("{left} left")),
            Count::Unlimited => Label::of("Plenty"),
        };
        let area = widgets::page(frame, self.heading(view), supply);
        let size = slot_size(self.kind);
        self.row.draw_with(
            frame,
            area,
            size.height as i32,
            self.rows.iter(),
            |frame, pieces, row, _| {
                for (column, &piece) in (0..).zip(pieces) {
                    let corner = row.top_left + Point::new(column * size.width as i32, 0);
                    self.draw_slot(frame, Rectangle::new(corner, size), piece, view);
                }
            },
        );
        widgets::hint_bar(frame, if count.is_spent() { "" } else { "Take" }, "Back");
    }
}

pub enum Shade {
    Full,
    Faded,
}

/// As large as fits in the middle of `area`.
pub fn draw_piece(
    frame: &mut Frame,
    pictures: &Pictures,
    kind: Kind,
    piece: Piece,
    face: u8,
    area: Rectangle,
    shade: Shade,
) {
    let Some(sprite) = pictures.game_box().sprite(kind, piece, face) else {
        return;
    };
    let room = if kind == Kind::Tile {
        area.size + TILE_TIPS
    } else {
        area.size
    };
    let zoom = pictures.zoom_to_fit(sprite.tray, room);
    let size = zoom.size(pictures.game_box().trays[sprite.tray].size.into());
    let corner = Rectangle::with_center(area.center(), size).top_left;
    frame.clipped_to(area, |frame| {
        pictures.with_sprite(sprite, zoom, |picture| match shade {
            Shade::Full => frame.picture(picture, corner),
            Shade::Faded => frame.faded_picture(picture, corner),
        });
    });
}
