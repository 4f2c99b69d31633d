//! Reading a board file. Letter case, quotes round numbers and which section a key is in do not matter.

use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};

use super::{Board, Controller, check, preset_names, presets, roles};
use crate::files::{line_at, quote};
use crate::gfx::Size;

/// The line, where there is one to blame, and what is wrong.
pub type Problem = (Option<usize>, String);

const SECTIONS: [(&str, &[&str]); 4] = [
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
            "up", "down", "left", "right", "a", "b", "menu", "hint", "stick",
        ],
    ),
];

/// What a file that names no preset must give.
const REQUIRED: [&str; 10] = [
    "controller",
    "size",
    "dc",
    "up",
    "down",
    "left",
    "right",
    "a",
    "b",
    "menu",
];

struct Entry {
    key: String,
    line: usize,
    /// The value as lower-case words: one for a plain value, and one for each item of a list.
    words: Vec<String>,
}

pub fn parse(text: &str) -> Result<Board, Problem> {
    // Lines that are copied from a web page bring no-break spaces, which TOML does not take.
    let text = &text.replace('\u{a0}', " ");
    let table = DeTable::parse(text).map_err(|error| {
        (
            error.span().map(|span| line_at(text, span.start)),
            format!("this is not TOML: {}", error.message()),
        )
    })?;
    let mut entries = Vec::new();
    collect(text, table.get_ref(), None, &mut entries)?;
    entries.sort_by_key(|entry| entry.line);
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);

    let mut board = match find("preset") {
        Some(entry) => Board::preset(&entry.words.concat())
            .ok_or_else(|| entry.expected(&format!("one of {}", preset_names())))?,
        None => match REQUIRED.iter().find(|key| find(key).is_none()) {
            Some(key) => {
                return Err((
                    None,
                    format!(
                        "`{key}` is missing. Give it, or start the file with `preset = \"NAME\"`"
                    ),
                ));
            }
            None => bare(find("controller").map_or(Ok(Controller::St7789), Entry::controller)?),
        },
    };
    entries
        .iter()
        .try_for_each(|entry| entry.apply(&mut board))?;
    check::check(&board).map_err(|(keys, problem)| {
        (
            keys.iter().filter_map(|key| Some(find(key)?.line)).max(),
            problem,
        )
    })?;
    Ok(board)
}

/// The defaults for a file that names no preset.
fn bare(controller: Controller) -> Board {
    let mut board = Board {
        controller,
        reset: None,
        backlight: None,
        ..presets::with([&[]; 8])
    };
    if controller == Controller::Ili9341 {
        (board.inverted, board.spi.clock_hz) = (false, 32_000_000);
    }
    board
}

fn collect(
    text: &str,
    table: &DeTable,
    section: Option<&str>,
    entries: &mut Vec<Entry>,
) -> Result<(), Problem> {
    for (written, value) in table {
        let line = line_at(text, written.span().start);
        let key = written
            .get_ref()
            .trim()
            .to_lowercase()
            .replace(['-', ' '], "_")
            .replace("colour", "color");
        if let (Some(inner), None, true) = (
            value.get_ref().as_table(),
            section,
            SECTIONS.iter().any(|(name, _)| *name == key),
        ) {
            collect(text, inner, Some(&key), entries)?;
        } else if key != "preset"
            && !SECTIONS
                .iter()
                .any(|(_, keys)| keys.contains(&key.as_str()))
        {
            let known = match SECTIONS.iter().find(|(name, _)| Some(*name) == section) {
                Some((name, keys)) => format!("[{name}] has {}", keys.join(", ")),
                None => {
                    "A board file has `preset`, [display], [spi], [pins] and [buttons]".to_owned()
                }
            };
            return Err((
                Some(line),
                format!("unknown key {}. {known}", quote(written.get_ref())),
            ));
        } else if let Some(other) = entries.iter().find(|entry| entry.key == key) {
            return Err((
                Some(line.max(other.line)),
                format!("`{key}` is given twice"),
            ));
        } else {
            let words = match value.get_ref().as_array() {
                Some(items) => items.iter().map(|item| word(item.get_ref())).collect(),
                None => vec![word(value.get_ref())],
            };
            entries.push(Entry { key, line, words });
        }
    }
    Ok(())
}

fn word(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.trim().to_lowercase(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(number.to_string(), |n| n.to_string()),
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(truth) => truth.to_string(),
        other => format!("a {}", other.type_str()),
    }
}

/// A whole number, however it is spelt: `24`, `24.0`, `62_500_000` or `62.5e6`.
fn whole<T: TryFrom<u32>>(word: &str, range: &RangeInclusive<u32>) -> Option<T> {
    let number: f64 = word.trim().replace('_', "").parse().ok()?;
    let whole = number as u32;
    T::try_from(whole)
        .ok()
        .filter(|_| f64::from(whole) == number && range.contains(&whole))
}

impl Entry {
    fn apply(&self, board: &mut Board) -> Result<(), Problem> {
        match self.key.as_str() {
            "controller" => board.controller = self.controller()?,
            "size" => {
                board.size = self
                    .pair()
                    .map(|(width, height)| Size::new(width.into(), height.into()))?
            }
            "offset" => board.offset = self.pair()?,
            "rotation" => {
                let degrees = self
                    .number(0..=270)
                    .ok()
                    .filter(|degrees| degrees % 90 == 0);
                board.rotation = degrees.ok_or_else(|| self.expected("0, 90, 180 or 270"))?;
            }
            "mirrored" => board.mirrored = self.truth()?,
            "inverted" => board.inverted = self.truth()?,
            "color_order" => {
                board.bgr = self.choice(&[("rgb", false), ("bgr", true)], "\"rgb\" or \"bgr\"")?
            }
            "bus" => board.spi.bus = self.number(0..=6)?,
            "chip_select" => board.spi.chip_select = self.number(0..=2)?,
            "mode" => board.spi.mode = self.number(0..=3)?,
            "clock_hz" => board.spi.clock_hz = self.number(100_000..=125_000_000)?,
            "dc" => {
                board.dc = self
                    .one_pin()?
                    .ok_or_else(|| self.expected("a GPIO number"))?
            }
            "reset" => board.reset = self.one_pin()?,
            "backlight" => board.backlight = self.one_pin()?,
            "stick" => board.stick = self.one_pin()?,
            key => {
                if let Some(role) = roles().position(|(name, _)| name == key) {
                    board.buttons[role] = self.pins()?;
                }
            }
        }
        Ok(())
    }

    fn expected(&self, wanted: &str) -> Problem {
        (
            Some(self.line),
            format!(
                "`{}` is {}, but must be {wanted}",
                self.key,
                quote(&self.words.join(", "))
            ),
        )
    }

    fn choice<T: Copy>(&self, choices: &[(&str, T)], wanted: &str) -> Result<T, Problem> {
        choices
            .iter()
            .find(|(name, _)| self.words == [*name])
            .map(|&(_, value)| value)
            .ok_or_else(|| self.expected(wanted))
    }

    fn controller(&self) -> Result<Controller, Problem> {
        self.choice(
            &[
                ("st7789", Controller::St7789),
                ("ili9341", Controller::Ili9341),
            ],
            "\"st7789\" or \"ili9341\"",
        )
    }

    fn truth(&self) -> Result<bool, Problem> {
        let spellings = [
            ("true", true),
            ("yes", true),
            ("1", true),
            ("false", false),
            ("no", false),
            ("0", false),
        ];
        self.choice(&spellings, "true or false")
    }

    fn number<T: TryFrom<u32>>(&self, range: RangeInclusive<u32>) -> Result<T, Problem> {
        whole(&self.words.join(","), &range).ok_or_else(|| {
            self.expected(&format!(
                "a whole number from {} to {}",
                range.start(),
                range.end()
            ))
        })
    }

    /// `[320, 240]` or `"320x240"`.
    fn pair(&self) -> Result<(u16, u16), Problem> {
        let (text, range) = (self.words.join(","), 0..=u16::MAX.into());
        let pair = text
            .split_once([',', 'x', '×'])
            .and_then(|(first, second)| whole(first, &range).zip(whole(second, &range)));
        pair.ok_or_else(|| self.expected("two whole numbers, as in [240, 240]"))
    }

    fn pins(&self) -> Result<Vec<u8>, Problem> {
        if self.words == ["none"] || self.words == ["false"] || self.words == [""] {
            return Ok(Vec::new());
        }
        let pin = |word: &String| {
            whole::<u8>(
                word.trim_start_matches("gpio").trim_start_matches("bcm"),
                &(0..=27),
            )
        };
        self.words
            .iter()
            .map(pin)
            .collect::<Option<_>>()
            .ok_or_else(|| self.expected("a GPIO (BCM) number from 0 to 27, or \"none\""))
    }

    fn one_pin(&self) -> Result<Option<u8>, Problem> {
        match self.pins()?[..] {
            [] => Ok(None),
            [pin] => Ok(Some(pin)),
            _ => Err(self.expected("a single pin")),
        }
    }
}
