//! Reading a board file. Letter case, quotes round numbers and which section a key is in do not matter.

use toml::de::{DeTable, DeValue};

use super::entry::Entry;
use super::problem::{Mistake, Problem};
use super::{Board, Controller, check, presets};
use crate::console::Button;
use crate::files::line_at;

const SECTIONS: [(&str, &[&str]); 6] = [
    (
        "display",
        &[
            "controller",
            "size",
            "offset",
            "rotation",
            "mirrored",
            "inverted",
            "color_order",
        ],
    ),
    ("spi", &["bus", "chip_select", "mode", "clock_hz"]),
    ("pins", &["dc", "reset", "backlight"]),
    (
        "buttons",
        &[
            "up", "down", "left", "right", "a", "b", "menu", "hint", "stick", "gamepad",
        ],
    ),
    ("sound", &["speaker", "card"]),
    ("battery", &["gauge"]),
];

/// What a file that names no preset must give. It must give its buttons too, unless it needs a gamepad.
const REQUIRED: [&str; 3] = ["controller", "size", "dc"];

pub fn parse(text: &str) -> Result<Board, Problem> {
    // Lines that are copied from a web page bring no-break spaces, which TOML does not take.
    let text = text.replace('\u{a0}', " ");
    let file = BoardFile::read(&text)?;
    let mut board = file.defaults()?;
    for entry in &file.entries {
        entry.apply(&mut board)?;
    }
    check::check(&board).map_err(|clash| {
        let line = file.last_line_of(&clash.keys());
        Mistake::Clash(clash).at(line)
    })?;
    Ok(board)
}

struct BoardFile<'a> {
    text: &'a str,
    entries: Vec<Entry>,
}

impl<'a> BoardFile<'a> {
    fn read(text: &'a str) -> Result<Self, Problem> {
        let table = DeTable::parse(text).map_err(|error| {
            let line = error.span().map(|span| line_at(text, span.start));
            Mistake::NotToml(error.message().to_owned()).at(line)
        })?;
        let mut file = Self {
            text,
            entries: Vec::new(),
        };
        file.add_table(table.get_ref(), None)?;
        file.entries.sort_by_key(|entry| entry.line);
        Ok(file)
    }

    fn add_table(&mut self, table: &DeTable, section: Option<&str>) -> Result<(), Problem> {
        for (written, value) in table {
            let line = line_at(self.text, written.span().start);
            let key = usual_spelling(written.get_ref());
            let is_section = section.is_none() && keys_of(&key).is_some();
            if is_section && let Some(inner) = value.get_ref().as_table() {
                self.add_table(inner, Some(&key))?;
            } else if is_known(&key) {
                self.add_entry(key, line, value.get_ref())?;
            } else {
                return Err(unknown_key(written.get_ref(), section).at(Some(line)));
            }
        }
        Ok(())
    }

    fn add_entry(&mut self, key: String, line: usize, value: &DeValue) -> Result<(), Problem> {
        if let Some(other) = self.find(&key) {
            return Err(Mistake::GivenTwice(key).at(Some(line.max(other.line))));
        }
        self.entries.push(Entry::new(key, line, value));
        Ok(())
    }

    fn find(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }

    fn last_line_of(&self, keys: &[&str]) -> Option<usize> {
        let entries = keys.iter().filter_map(|key| self.find(key));
        entries.map(|entry| entry.line).max()
    }

    /// The board before the file's own keys are applied to it.
    fn defaults(&self) -> Result<Board, Problem> {
        if let Some(entry) = self.find("preset") {
            return entry.preset();
        }
        let require = |key| self.find(key).ok_or(Mistake::Missing(key).at(None));
        for key in REQUIRED {
            require(key)?;
        }
        if self.find("gamepad").is_none() {
            for (key, _) in Button::NAMED {
                require(key)?;
            }
        }
        Ok(bare(require("controller")?.controller()?))
    }
}

/// The defaults for a file that names no preset.
fn bare(controller: Controller) -> Board {
    let usual = match controller {
        Controller::St7789 => presets::with([&[]; 8]),
        Controller::Ili9341 => presets::ili9341([&[]; 8]),
    };
    Board {
        reset: None,
        backlight: None,
        ..usual
    }
}

fn usual_spelling(key: &str) -> String {
    let key = key.trim().to_lowercase();
    key.replace(['-', ' '], "_").replace("colour", "color")
}

fn keys_of(section: &str) -> Option<&'static [&'static str]> {
    let (_, keys) = SECTIONS.into_iter().find(|&(name, _)| name == section)?;
    Some(keys)
}

fn is_known(key: &str) -> bool {
    key == "preset" || SECTIONS.iter().any(|(_, keys)| keys.contains(&key))
}

fn unknown_key(key: &str, section: Option<&str>) -> Mistake {
    let known = if let Some(section) = section
        && let Some(keys) = keys_of(section)
    {
        format!("[{section}] has {}", keys.join(", "))
    } else {
        "A board file has `preset`, [display], [spi], [pins], [buttons], [sound], and [battery] with its `gauge`"
            .to_owned()
    };
    Mistake::UnknownKey {
        key: key.to_owned(),
        known,
    }
}
