//! Drawing one hex or tile.

use super::layout::{self, APOTHEM, OUTWARD, Room, SLOT_RADIUS, slot_offset};
use super::{TILE, Zoom, livery};
use crate::games::rails::title::{Colour, Face, HexId, Stop, Terrain, Tile, Title};
use crate::gfx::image::{Image, to_rgb};
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, Font, Point, palette, rect};

const TRACK_WIDTH: f32 = 8.5;

/// An image of one hex, drawn on in full-size units from its centre.
struct Sheet {
    image: Image,
    zoom: Zoom,
}

pub fn tile(tile: &Tile, rotation: u8, zoom: Zoom) -> Image {
    let mut sheet = Sheet::paper(tile.face.colour, zoom);
    let mut room = sheet.face(&tile.face, rotation);
    sheet.cost(tile.face.cost, &mut room);
    if zoom == Zoom::FULL {
        sheet.print(&tile.id, room.take(), palette::BLACK);
    }
    sheet.cut_out()
}

pub fn printed(title: &Title, id: HexId, zoom: Zoom) -> Image {
    let (hex, mut sheet) = (&title[id], Sheet::paper(title[id].face.colour, zoom));
    let mut room = sheet.face(&hex.face, 0);
    match hex.terrain {
        Some(terrain) => sheet.terrain(terrain, hex.face.cost),
        None => sheet.cost(hex.face.cost, &mut room),
    }
    if let Some(corp) = title.home_of(id) {
        let slot = slot_offset(hex.face.slots, 0);
        sheet.disc(slot, SLOT_RADIUS, livery(title, corp));
        sheet.disc(slot, SLOT_RADIUS - 2.5, palette::WHITE);
        sheet.print(&title[corp].id, slot, livery(title, corp));
    }
    if hex.port {
        sheet.anchor(Xy(0.0, -27.0));
    }
    if zoom == Zoom::FULL && hex.face.colour == Colour::White {
        match &hex.name {
            Some(name) => sheet.print(
                name.split(' ').next().unwrap_or(name),
                Xy(0.0, 26.0),
                palette::BROWN,
            ),
            None => sheet.print(&hex.id, Xy(0.0, 40.0), palette::GREY),
        }
    }
    sheet.cut_out()
}

impl Sheet {
    fn paper(colour: Colour, zoom: Zoom) -> Self {
        let [red, green, blue] = to_rgb(match colour {
            Colour::White => palette::CREAM,
            Colour::Yellow => palette::GOLD,
            Colour::Green => palette::rgb(0x6cc24a),
            Colour::Brown => palette::rgb(0xcf8a52),
            Colour::Grey => palette::MIST,
            Colour::Red => palette::rgb(0xe4574f),
        });
        let mut sheet = Self {
            image: Image::clear(zoom.size(TILE)),
            zoom,
        };
        let rim = if colour == Colour::White { 215 } else { 170 };
        let shade = |channel: u8| (u16::from(channel) * rim / 255) as u8;
        let colours = [
            [red, green, blue, 255],
            [shade(red), shade(green), shade(blue), 255],
        ];
        sheet.each_pixel(|pixel, outside| *pixel = colours[usize::from(outside > -1.0)]);
        sheet
    }

    /// Calls `paint` with each pixel, and how many pixels outside the hex it is.
    fn each_pixel(&mut self, paint: impl Fn(&mut [u8; 4], f32)) {
        let (width, center) = (self.image.width as usize, self.at(Xy(0.0, 0.0)));
        let apothem = APOTHEM * self.zoom.factor();
        for (y, row) in self.image.pixels.chunks_mut(width).enumerate() {
            let down = (y as f32 + 0.5 - center.1).abs();
            for (x, pixel) in row.iter_mut().enumerate() {
                paint(
                    pixel,
                    down.max(Xy((x as f32 + 0.5 - center.0).abs(), down).dot(OUTWARD[5])) - apothem,
                );
            }
        }
    }

    /// The edge is hard, so that hexes are quick to copy, and a little generous, so that they leave no gaps.
    fn cut_out(mut self) -> Image {
        self.each_pixel(|pixel, outside| pixel[3] = if outside < 0.6 { 255 } else { 0 });
        self.image
    }

    fn at(&self, offset: Xy) -> Xy {
        Xy(self.image.width as f32, self.image.height as f32) * 0.5 + offset * self.zoom.factor()
    }

    fn disc(&mut self, center: Xy, radius: f32, colour: Color) {
        self.image
            .disc(self.at(center), radius * self.zoom.factor(), colour);
    }

    fn stroke(&mut self, points: &[Xy], width: f32, colour: Color) {
        let points: layout::Line = points.iter().map(|&point| self.at(point)).collect();
        self.image
            .stroke(&points, width * self.zoom.factor(), colour);
    }

    fn print(&mut self, text: &str, center: Xy, colour: Color) {
        if self.zoom.has_print() {
            self.image
                .write(text, self.at(center).rounded(), Font::Small, colour);
        }
    }

    /// Print on a plate, which can be read even over track.
    fn badge(&mut self, text: &str, center: Xy, ink: Color, plate: Color) {
        let font = if self.zoom == Zoom::FULL {
            Font::Body
        } else {
            Font::Small
        };
        let (Point { x, y }, width) = (
            self.at(center).rounded(),
            font.width() * text.len() as i32 + 3,
        );
        let height = if font == Font::Body { 17 } else { 13 };
        if self.zoom.has_print() {
            self.image.fill(
                rect(x - width / 2 - 1, y - height / 2, width, height - 2),
                plate,
            );
            self.image.fill(
                rect(x - width / 2, y - height / 2 - 1, width - 2, height),
                plate,
            );
            self.image.write(text, Point::new(x, y), font, ink);
        }
    }

    fn face(&mut self, face: &Face, rotation: u8) -> Room {
        let lines = layout::lines(face, rotation);
        for line in &lines {
            match face.stop {
                Some(Stop::OffBoard) => self.spike(line[0]),
                _ => self.stroke(line, TRACK_WIDTH, palette::BLACK),
            }
        }
        let mut room = Room::on(face, &lines);
        match face.stop {
            Some(Stop::OffBoard) => {
                self.off_board(&face.values);
                return room;
            }
            Some(Stop::Town) => {
                let center = lines
                    .first()
                    .and_then(|line| line.last())
                    .copied()
                    .unwrap_or_default();
                self.disc(
                    center,
                    12.0,
                    if lines.is_empty() {
                        palette::CREAM
                    } else {
                        palette::WHITE
                    },
                );
                self.disc(center, 9.0, palette::BLACK);
            }
            Some(Stop::City) => self.city(face.slots),
            None => {}
        }
        for value in &face.values {
            self.badge(
                &value.to_string(),
                room.take(),
                palette::BLACK,
                palette::WHITE,
            );
        }
        if let Some(label) = &face.label {
            self.print(label, room.take(), palette::BLACK);
        }
        room
    }

    fn city(&mut self, slots: usize) {
        let centers: layout::Line = (0..=slots).map(|slot| slot_offset(slots, slot)).collect();
        self.stroke(&centers, 2.0 * SLOT_RADIUS + 3.5, palette::BLACK);
        centers[1..]
            .iter()
            .for_each(|&center| self.disc(center, SLOT_RADIUS - 1.0, palette::WHITE));
    }

    fn spike(&mut self, edge: Xy) {
        let across = Xy(-edge.1, edge.0) * 0.14;
        self.image.triangle(
            [edge + across, edge * 0.55, edge - across].map(|corner| self.at(corner)),
            palette::BLACK,
        );
    }

    /// The values side by side, and the diesel's over them.
    fn off_board(&mut self, values: &[i32]) {
        let places = [
            (Xy(-17.5, -3.0), "", palette::GOLD),
            (Xy(19.0, -3.0), "", palette::TAN),
            (Xy(0.0, -28.0), "D", palette::WHITE),
        ];
        for (value, (center, prefix, plate)) in values.iter().zip(places) {
            self.badge(&format!("{prefix}{value}"), center, palette::BLACK, plate);
        }
    }

    fn cost(&mut self, cost: i32, room: &mut Room) {
        if cost > 0 {
            self.badge(
                &format!("¥{cost}"),
                room.take(),
                palette::MAROON,
                palette::CREAM,
            );
        }
    }

    fn terrain(&mut self, terrain: Terrain, cost: i32) {
        if terrain != Terrain::River {
            for (peak, height, colour) in [
                (Xy(11.0, -18.0), 22.0, palette::SAND),
                (Xy(-6.0, -28.0), 32.0, palette::TAN),
            ] {
                let corners = [
                    peak,
                    peak + Xy(0.7, 1.0) * height,
                    peak + Xy(-0.7, 1.0) * height,
                ];
                self.image
                    .triangle(corners.map(|corner| self.at(corner)), colour);
            }
        }
        if terrain != Terrain::Mountain {
            let wave: layout::Line = (-4..=4_i8)
                .map(|step| Xy(8.0 * f32::from(step), f32::from(5 * (step & 1))))
                .collect();
            self.stroke(&wave, 5.0, palette::SKY);
        }
        self.print(&cost.to_string(), Xy(0.0, 22.0), palette::BROWN);
    }

    fn anchor(&mut self, center: Xy) {
        let flukes = [
            Xy(-11.0, 3.0),
            Xy(-7.0, 9.0),
            Xy(0.0, 11.0),
            Xy(7.0, 9.0),
            Xy(11.0, 3.0),
        ];
        for line in [
            &flukes[..],
            &[Xy(0.0, -11.0), Xy(0.0, 11.0)],
            &[Xy(-6.0, -5.0), Xy(6.0, -5.0)],
        ] {
            self.stroke(
                &line
                    .iter()
                    .map(|&point| point + center)
                    .collect::<layout::Line>(),
                3.4,
                palette::BLUE,
            );
        }
    }
}
