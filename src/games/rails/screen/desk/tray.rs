//! Choosing a piece from the trays.

use crate::games::rails::art::Sprite;
use crate::games::rails::boxes::{Pictures, own_sprite};
use crate::games::rails::screen::shortened;
use crate::games::rails::table::{Count, Kind, Kit, Piece, Session};
use crate::games::rails::title::Title;
use crate::gfx::widgets::{self, Menu};
use crate::gfx::{Frame, Label, Point, Rectangle, Size, Style, palette, rect};
use crate::grid::Direction;

/// Every tray of one kind, in rows. Each tray starts a new row.
pub struct Trays {
    pub kind: Kind,
    rows: Vec<Vec<Piece>>,
    row: Menu,
    column: usize,
}

fn slot(kind: Kind) -> Size {
    if kind == Kind::Tile {
        Size::new(76, 64)
    } else {
        Size::new(57, 48)
    }
}

impl Trays {
    /// `None` if the box has no such pieces.
    pub fn new(kind: Kind, kit: &Kit, start: Piece, screen_width: u32) -> Option<Self> {
        let (mut rows, columns) = (
            Vec::new(),
            ((screen_width - 12) / slot(kind).width) as usize,
        );
        for (sheet, (_, tray)) in kit
            .sheets(kind.surface())
            .enumerate()
            .filter(|(_, (_, tray))| tray.kind == kind)
        {
            let pieces: Vec<_> = (0..tray.pieces.len())
                .map(|number| Piece { sheet, number })
                .collect();
            rows.extend(pieces.chunks(columns).map(<[Piece]>::to_vec));
        }
        let found = rows.iter().position(|row| row.contains(&start));
        let (row, column) = found.map_or((0, 0), |row| (row, start.number % columns));
        (!rows.is_empty()).then_some(Self {
            kind,
            rows,
            row: Menu::at(row),
            column,
        })
    }

    pub fn piece(&self) -> Piece {
        let row = &self.rows[self.row.selected()];
        row[self.column.min(row.len() - 1)]
    }

    pub fn step(&mut self, direction: Direction) {
        let last = |trays: &Self| trays.rows[trays.row.selected()].len() - 1;
        match (direction, self.column.min(last(self))) {
            (Direction::Left, 0) => {
                self.row.step(Direction::Up, self.rows.len());
                self.column = last(self);
            }
            (Direction::Left, column) => self.column = column - 1,
            (Direction::Right, column) if column < last(self) => self.column = column + 1,
            (Direction::Right, _) => {
                self.row.step(Direction::Down, self.rows.len());
                self.column = 0;
            }
            _ => self.row.step(direction, self.rows.len()),
        }
    }

    pub fn draw(&self, frame: &mut Frame, pictures: &Pictures, session: &Session) {
        let (kit, slot) = (pictures.kit(), slot(self.kind));
        let name = match kit
            .sprite(self.kind, self.piece(), 0)
            .map(|sprite| (sprite.tray, pictures.is_own().then(|| own_sprite(sprite))))
        {
            Some((_, Some(Sprite::Tile(tile, _)))) => {
                Label::of(format_args!("Tile {}", Title::built_in()[tile].id))
            }
            Some((tray, _)) => shortened(&kit.trays[tray].name, 16),
            None => Label::default(),
        };
        let count = session.count(self.kind, self.piece(), kit);
        let left = if let Count::Left(left) = count {
            Label::of(format_args!("{left} left"))
        } else {
            Label::of("Plenty")
        };
        let area = widgets::page(frame, name, left);
        self.row.draw_with(
            frame,
            area,
            slot.height as i32,
            self.rows.iter(),
            |frame, row, area, _| {
                for (column, &piece) in (0..).zip(row) {
                    let place = Rectangle::new(
                        area.top_left + Point::new(column * slot.width as i32, 0),
                        slot,
                    );
                    if piece == self.piece() {
                        frame.fill_rounded(place, palette::WHITE);
                    }
                    let count = session.count(self.kind, piece, kit);
                    draw_piece(
                        frame,
                        pictures,
                        self.kind,
                        piece,
                        0,
                        place,
                        count.is_spent(),
                    );
                    if let Count::Left(left) = count {
                        let (text, corner) =
                            (Label::of(left.clamp(-9, 999)), place.top_left + slot);
                        let width = 8 * text.len() as i32 + 4;
                        let badge = rect(corner.x - width - 1, corner.y - 16, width, 15);
                        frame.fill_rounded(
                            badge,
                            if left > 0 {
                                palette::SLATE
                            } else {
                                palette::MAROON
                            },
                        );
                        frame.paint_line(
                            &text,
                            badge.top_left + Point::new(2, 1),
                            Style::small(palette::WHITE),
                        );
                    }
                }
            },
        );
        widgets::hint_bar(frame, if count.is_spent() { "" } else { "Take" }, "Back");
    }
}

/// As large as fits in the middle of `area`.
pub fn draw_piece(
    frame: &mut Frame,
    pictures: &Pictures,
    kind: Kind,
    piece: Piece,
    face: u8,
    area: Rectangle,
    faded: bool,
) {
    let Some(sprite) = pictures.kit().sprite(kind, piece, face) else {
        return;
    };
    // The tips of a pointed tile are worth losing for larger print.
    let zoom = pictures.zoom_to_fit(
        sprite.tray,
        area.size + Size::new(0, if kind == Kind::Tile { 6 } else { 0 }),
    );
    let at = Rectangle::with_center(
        area.center(),
        zoom.size(pictures.kit().trays[sprite.tray].size.into()),
    )
    .top_left;
    frame.clipped_to(area, |frame| {
        pictures.with_sprite(sprite, zoom, |picture| {
            if faded {
                frame.faded_picture(picture, at)
            } else {
                frame.picture(picture, at)
            }
        });
    });
}
