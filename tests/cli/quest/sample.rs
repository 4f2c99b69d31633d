//! Small maps for the tests, and ways to look at them.

use serde_json::Value;

use super::pixels;
use crate::Home;

pub type Rgba = [u8; 4];

pub const GREY: Rgba = [132, 130, 132, 255];
pub const RED: Rgba = [255, 0, 0, 255];
pub const BLUE: Rgba = [0, 0, 255, 255];
pub const GREEN: Rgba = [0, 255, 0, 255];

pub fn png(width: u32, height: u32, color: impl Fn(u32, u32) -> Rgba) -> Vec<u8> {
    let samples: Vec<u8> = (0..width * height)
        .flat_map(|at| color(at % width, at / width))
        .collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&samples)
        .unwrap();
    bytes
}

/// A map of 7×5 grey cells of 20 pixels. Its tiles 2, 3 and 4 are red, blue and green.
#[derive(Default)]
pub struct Sample<'a> {
    pub tileset_attributes: &'a str,
    pub tiles: &'a str,
    pub layers: &'a str,
}

impl Sample<'_> {
    /// Writes it as `m.tmx`, with `t.png`.
    pub fn home(&self) -> Home {
        let Self {
            tileset_attributes,
            tiles,
            layers,
        } = self;
        let home = Home::new();
        home.write(
            "t.png",
            png(80, 20, |x, _| [GREY, RED, BLUE, GREEN][x as usize / 20]),
        );
        let ground = layer("", [1; 35]);
        home.write(
            "m.tmx",
            format!(
                r#"<map orientation="orthogonal" width="7" height="5" tilewidth="20" tileheight="20">
                <tileset firstgid="1" name="t" tilewidth="20" tileheight="20" {tileset_attributes}>
                <image source="t.png"/>{tiles}</tileset>{ground}{layers}</map>"#
            ),
        );
        home
    }
}

pub fn with_layers(layers: &str) -> Home {
    Sample {
        layers,
        ..Sample::default()
    }
    .home()
}

pub fn layer(attributes: &str, cells: [u32; 35]) -> String {
    let cells = cells.map(|cell| cell.to_string()).join(",");
    format!(
        r#"<layer name="l" width="7" height="5" {attributes}><data encoding="csv">{cells}</data></layer>"#
    )
}

/// An object layer, with the start in the given cell.
pub fn objects(start: (u32, u32), objects: &str) -> String {
    let x = start.0 * 20 + 10;
    let y = start.1 * 20 + 10;
    format!(r#"<objectgroup><object type="start" x="{x}" y="{y}"/>{objects}</objectgroup>"#)
}

pub fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

pub struct Picture {
    pub width: u32,
    samples: Vec<u8>,
}

impl Picture {
    pub fn at(&self, x: u32, y: u32) -> Rgba {
        self.samples.as_chunks().0[(y * self.width + x) as usize]
    }
}

impl Home {
    pub(super) fn picture(&self, name: &str) -> Picture {
        let (width, samples) = pixels(&self.read(name).unwrap());
        Picture { width, samples }
    }

    pub(super) fn render(&self, arguments: &str) -> Picture {
        self.run(&format!("quest render {arguments} out.png"), "")
            .lines();
        self.picture("out.png")
    }

    /// Checks points of a 7×5 map as it is rendered and as it is played, from its TMX or its JSON.
    #[track_caller]
    pub(super) fn assert_looks(&self, map: &str, expected: &[((u32, u32), Rgba)]) {
        let rendered = self.render(&format!("--all-layers {map}"));
        self.play(map, "shot shot.png");
        let played = self.picture("shot.png");
        for &((x, y), color) in expected {
            assert_eq!(rendered.at(x, y), color, "rendered at {x},{y}");
            // The room is in the middle of the screen, which has fewer colours.
            let seen = played.at(x + 50, y + 70);
            assert!(
                seen.iter()
                    .zip(color)
                    .all(|(seen, wanted)| seen.abs_diff(wanted) <= 8),
                "{seen:?} at {x},{y}"
            );
        }
    }

    pub(super) fn play(&self, world: &str, script: &str) -> Vec<Value> {
        self.run(&format!("play - --game quest --world {world}"), script)
            .lines()
    }

    /// All the words on the screen after a script.
    pub(super) fn words(&self, world: &str, script: &str) -> String {
        self.play(world, &format!("{script}; state"))[0]["text"].to_string()
    }
}
