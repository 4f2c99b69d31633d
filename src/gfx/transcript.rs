//! A record of the strings on a frame, for a script's `state` and for tests of legibility.

use super::Rectangle;

/// Line boxes have blank margins, which may overlap harmlessly.
const BLANK_MARGIN: i32 = 2;
/// Paint that is thinner than this is a line or a mark, and hides no text.
const THINNEST_COVER: u32 = 8;

#[derive(Clone, Default)]
pub struct Transcript {
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    text: String,
    area: Rectangle,
    /// Part of it is off the screen, or under other text.
    spoilt: bool,
}

impl Transcript {
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    pub fn add(&mut self, text: String, area: Rectangle, clipped: bool) {
        let ink = |area: Rectangle| area.offset(-BLANK_MARGIN);
        let overlaps = |entry: &Entry| !ink(entry.area).intersection(&ink(area)).is_zero_sized();
        let collides = self.entries.iter().any(overlaps);
        self.entries.push(Entry {
            text,
            area,
            spoilt: clipped || collides,
        });
    }

    /// Forgets the strings that paint over `area` hides.
    pub fn cover(&mut self, area: Rectangle) {
        if area.size.width.min(area.size.height) >= THINNEST_COVER {
            self.entries
                .retain(|entry| !area.contains(entry.area.center()));
        }
    }

    pub fn strings(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.text.as_str())
    }

    /// The strings that cannot be read in full.
    pub fn spoilt(&self) -> impl Iterator<Item = &str> {
        self.entries
            .iter()
            .filter(|entry| entry.spoilt)
            .map(|entry| entry.text.as_str())
    }
}
