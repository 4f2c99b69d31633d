//! A record of the strings on a frame, for a script's `state` and for tests of legibility.

use super::Rectangle;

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
        // Line boxes have blank margins, which may overlap harmlessly.
        let ink = |area: Rectangle| area.offset(-2);
        let collides = self
            .entries
            .iter()
            .any(|entry| !ink(entry.area).intersection(&ink(area)).is_zero_sized());
        self.entries.push(Entry {
            text,
            area,
            spoilt: clipped || collides,
        });
    }

    /// Forgets the strings that paint over `area` hides.
    pub fn cover(&mut self, area: Rectangle) {
        self.entries.retain(|entry| {
            !area.contains(entry.area.center()) || area.size.height < 8 || area.size.width < 8
        });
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
