//! What is printed on one hex or tile. Positions are at full size, from its centre.

use super::Zoom;
use super::layout::{self, Line, Room, SLOT_RADIUS, slot_offset};
use super::sheet::Sheet;
use super::token::livery;
use crate::games::rails::title::{Colour, CorpId, Face, Hex, HexId, Stop, Terrain, Tile, Title};
use crate::gfx::image::Image;
use crate::gfx::sketch::Xy;
use crate::gfx::{Color, palette};

const TRACK_WIDTH: f32 = 8.5;
const NAME_PLACE: Xy = Xy(0.0, 26.0);
const NUMBER_PLACE: Xy = Xy(0.0, 40.0);
const TERRAIN_COST_PLACE: Xy = Xy(0.0, 22.0);

pub fn tile(tile: &Tile, rotation: u8, zoom: Zoom) -> Image {
    let mut sheet = paper(tile.face.colour, zoom);
    let mut room = draw_face(&mut sheet, &tile.face, rotation);
    draw_cost(&mut sheet, tile.face.cost, &mut room);
    if zoom == Zoom::FULL {
        sheet.print(&tile.id, room.take(), palette::BLACK);
    }
    sheet.cut_out()
}

/// A hex of the map, with no tile on it.
pub fn printed(title: &Title, id: HexId, zoom: Zoom) -> Image {
    let hex = &title[id];
    let mut sheet = paper(hex.face.colour, zoom);
    let mut room = draw_face(&mut sheet, &hex.face, 0);
    match hex.terrain {
        Some(terrain) => draw_terrain(&mut sheet, terrain, hex.face.cost),
        None => draw_cost(&mut sheet, hex.face.cost, &mut room),
    }
    if let Some(corp) = title.home_of(id) {
        draw_home(&mut sheet, title, corp, slot_offset(hex.face.slots, 0));
    }
    if hex.port {
        draw_anchor(&mut sheet);
    }
    if zoom == Zoom::FULL && hex.face.colour == Colour::White {
        draw_name(&mut sheet, hex);
    }
    sheet.cut_out()
}

fn paper(colour: Colour, zoom: Zoom) -> Sheet {
    const FAINT_RIM: u16 = 215;
    const DARK_RIM: u16 = 170;
    let paper = match colour {
        Colour::White => palette::CREAM,
        Colour::Yellow => palette::GOLD,
        Colour::Green => palette::rgb(0x6cc24a),
        Colour::Brown => palette::rgb(0xcf8a52),
        Colour::Grey => palette::MIST,
        Colour::Red => palette::rgb(0xe4574f),
    };
    let rim = if colour == Colour::White {
        FAINT_RIM
    } else {
        DARK_RIM
    };
    Sheet::new(paper, rim, zoom)
}

/// Returns the room that is left for more print.
fn draw_face(sheet: &mut Sheet, face: &Face, rotation: u8) -> Room {
    let lines = layout::lines(face, rotation);
    let mut room = Room::on(face, &lines);
    if face.stop == Some(Stop::OffBoard) {
        draw_off_board(sheet, &lines, &face.values);
        return room;
    }
    for line in &lines {
        sheet.stroke(line, TRACK_WIDTH, palette::BLACK);
    }
    match face.stop {
        Some(Stop::Town) => draw_town(sheet, &lines),
        Some(Stop::City) => draw_city(sheet, face.slots),
        Some(Stop::OffBoard) | None => {}
    }
    for value in &face.values {
        sheet.badge(
            &value.to_string(),
            room.take(),
            palette::BLACK,
            palette::WHITE,
        );
    }
    if let Some(label) = &face.label {
        sheet.print(label, room.take(), palette::BLACK);
    }
    room
}

/// It is where its track ends, or in the middle if it has none.
fn draw_town(sheet: &mut Sheet, lines: &[Line]) {
    const HALO_RADIUS: f32 = 12.0;
    const DOT_RADIUS: f32 = 9.0;
    let track_end = lines.first().and_then(|line| line.last());
    let center = track_end.copied().unwrap_or(layout::CENTER);
    let halo = if lines.is_empty() {
        palette::CREAM
    } else {
        palette::WHITE
    };
    sheet.disc(center, HALO_RADIUS, halo);
    sheet.disc(center, DOT_RADIUS, palette::BLACK);
}

fn draw_city(sheet: &mut Sheet, slots: usize) {
    const OUTLINE_WIDTH: f32 = 2.0 * SLOT_RADIUS + 3.5;
    const HOLE_RADIUS: f32 = SLOT_RADIUS - 1.0;
    // The outline goes round the slots, and back to the first.
    let centers: Line = (0..=slots).map(|slot| slot_offset(slots, slot)).collect();
    sheet.stroke(&centers, OUTLINE_WIDTH, palette::BLACK);
    for &center in &centers[1..] {
        sheet.disc(center, HOLE_RADIUS, palette::WHITE);
    }
}

fn draw_home(sheet: &mut Sheet, title: &Title, corp: CorpId, slot: Xy) {
    const RING_WIDTH: f32 = 2.5;
    let livery = livery(title, corp);
    sheet.disc(slot, SLOT_RADIUS, livery);
    sheet.disc(slot, SLOT_RADIUS - RING_WIDTH, palette::WHITE);
    sheet.print(&title[corp].id, slot, livery);
}

fn draw_off_board(sheet: &mut Sheet, lines: &[Line], values: &[i32]) {
    /// The first two values side by side, and the diesel's over them: the place, a prefix and the plate.
    const BADGES: [(Xy, &str, Color); 3] = [
        (Xy(-17.5, -3.0), "", palette::GOLD),
        (Xy(19.0, -3.0), "", palette::TAN),
        (Xy(0.0, -28.0), "D", palette::WHITE),
    ];
    for line in lines {
        draw_spike(sheet, line[0]);
    }
    for (value, (center, prefix, plate)) in values.iter().zip(BADGES) {
        sheet.badge(&format!("{prefix}{value}"), center, palette::BLACK, plate);
    }
}

fn draw_spike(sheet: &mut Sheet, edge: Xy) {
    // Both are parts of the way from the centre to the edge.
    const HALF_WIDTH: f32 = 0.14;
    const TIP: f32 = 0.55;
    let across = Xy(-edge.1, edge.0) * HALF_WIDTH;
    sheet.triangle([edge + across, edge * TIP, edge - across], palette::BLACK);
}

fn draw_cost(sheet: &mut Sheet, cost: i32, room: &mut Room) {
    if cost > 0 {
        sheet.badge(
            &format!("¥{cost}"),
            room.take(),
            palette::MAROON,
            palette::CREAM,
        );
    }
}

fn draw_terrain(sheet: &mut Sheet, terrain: Terrain, cost: i32) {
    if terrain != Terrain::River {
        draw_mountains(sheet);
    }
    if terrain != Terrain::Mountain {
        draw_river(sheet);
    }
    sheet.print(&cost.to_string(), TERRAIN_COST_PLACE, palette::BROWN);
}

fn draw_mountains(sheet: &mut Sheet) {
    /// The peak, the height and the colour. The farther comes first.
    const MOUNTAINS: [(Xy, f32, Color); 2] = [
        (Xy(11.0, -18.0), 22.0, palette::SAND),
        (Xy(-6.0, -28.0), 32.0, palette::TAN),
    ];
    const SPREAD: f32 = 0.7;
    for (peak, height, colour) in MOUNTAINS {
        let right_foot = peak + Xy(SPREAD, 1.0) * height;
        let left_foot = peak + Xy(-SPREAD, 1.0) * height;
        sheet.triangle([peak, right_foot, left_foot], colour);
    }
}

fn draw_river(sheet: &mut Sheet) {
    const BEND_LENGTH: f32 = 8.0;
    const BEND_DEPTH: f32 = 5.0;
    const WIDTH: f32 = 5.0;
    let bend = |step: i8| {
        let depth = if step % 2 == 0 { 0.0 } else { BEND_DEPTH };
        Xy(BEND_LENGTH * f32::from(step), depth)
    };
    let zigzag: Line = (-4..=4).map(bend).collect();
    sheet.stroke(&zigzag, WIDTH, palette::SKY);
}

fn draw_anchor(sheet: &mut Sheet) {
    const PLACE: Xy = Xy(0.0, -27.0);
    const FLUKES: &[Xy] = &[
        Xy(-11.0, 3.0),
        Xy(-7.0, 9.0),
        Xy(0.0, 11.0),
        Xy(7.0, 9.0),
        Xy(11.0, 3.0),
    ];
    const SHANK: &[Xy] = &[Xy(0.0, -11.0), Xy(0.0, 11.0)];
    const CROSSBAR: &[Xy] = &[Xy(-6.0, -5.0), Xy(6.0, -5.0)];
    const WIDTH: f32 = 3.4;
    for part in [FLUKES, SHANK, CROSSBAR] {
        let line: Line = part.iter().map(|&point| point + PLACE).collect();
        sheet.stroke(&line, WIDTH, palette::BLUE);
    }
}

fn draw_name(sheet: &mut Sheet, hex: &Hex) {
    match &hex.name {
        Some(name) => {
            let first_word = name.split(' ').next().unwrap_or(name);
            sheet.print(first_word, NAME_PLACE, palette::BROWN);
        }
        None => sheet.print(&hex.id, NUMBER_PLACE, palette::GREY),
    }
}
