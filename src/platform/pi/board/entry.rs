//! One key of a board file, and what its value means.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::fittings::{names_in, value_in};
use super::problem::{Mistake, Problem};
use super::{Board, Controller, Gauge, Speaker, preset_names, roles};
use crate::gfx::Size;

const GPIO_NUMBERS: RangeInclusive<u32> = 0..=27;
const LONGEST_CARD_NAME: usize = 31;

pub struct Entry {
    pub key: String,
    pub line: usize,
    /// The value as lower-case words: one for a plain value, and one for each item of a list.
    words: Vec<String>,
    /// A string, in its own letter case.
    text: Option<String>,
}

impl Entry {
    pub fn new(key: String, line: usize, value: &DeValue) -> Self {
        let words = match value.as_array() {
            Some(items) => items.iter().map(|item| word(item.get_ref())).collect(),
            None => vec![word(value)],
        };
        let text = value.as_str().map(|text| text.trim().to_owned());
        Self {
            key,
            line,
            words,
            text,
        }
    }

    pub fn apply(&self, board: &mut Board) -> Result<(), Problem> {
        match self.key.as_str() {
            "controller" => board.controller = self.controller()?,
            "size" => board.size = self.size()?,
            "offset" => board.offset = self.pair()?,
            "rotation" => board.rotation = self.rotation()?,
            "mirrored" => board.mirrored = self.truth()?,
            "inverted" => board.inverted = self.truth()?,
            "color_order" => board.bgr = self.is_bgr()?,
            "bus" => board.spi.bus = self.number(0..=6)?,
            "chip_select" => board.spi.chip_select = self.number(0..=2)?,
            "mode" => board.spi.mode = self.number(0..=3)?,
            "clock_hz" => board.spi.clock_hz = self.number(100_000..=125_000_000)?,
            "dc" => board.dc = self.pin()?,
            "reset" => board.reset = self.optional_pin()?,
            "backlight" => board.backlight = self.optional_pin()?,
            "stick" => board.stick = self.optional_pin()?,
            "gamepad" => board.needs_gamepad = self.truth()?,
            "speaker" => board.speaker = self.one_of(&Speaker::NAMED)?,
            "card" => board.card = self.card()?,
            "gauge" => board.gauge = self.one_of(&Gauge::NAMED)?,
            key => {
                if let Some(role) = roles().position(|(name, _)| name == key) {
                    board.buttons[role] = self.pins()?;
                }
            }
        }
        Ok(())
    }

    fn expected(&self, wanted: &str) -> Problem {
        let mistake = Mistake::WrongValue {
            key: self.key.clone(),
            value: self.words.join(", "),
            wanted: wanted.to_owned(),
        };
        mistake.at(Some(self.line))
    }

    /// `None` for a list of several, or of nothing.
    fn only_word(&self) -> Option<&str> {
        match &self.words[..] {
            [word] => Some(word),
            _ => None,
        }
    }

    pub fn preset(&self) -> Result<Board, Problem> {
        let preset = Board::preset(&self.words.concat());
        preset.ok_or_else(|| self.expected(&format!("one of {}", preset_names())))
    }

    pub fn controller(&self) -> Result<Controller, Problem> {
        match self.only_word() {
            Some("st7789") => Ok(Controller::St7789),
            Some("ili9341") => Ok(Controller::Ili9341),
            _ => Err(self.expected(r#""st7789" or "ili9341""#)),
        }
    }

    fn one_of<T: Copy>(&self, table: &[(&str, T)]) -> Result<T, Problem> {
        let value = self.only_word().and_then(|word| value_in(table, word));
        value.ok_or_else(|| self.expected(&format!("one of {}", names_in(table))))
    }

    /// A card has a number too, and that will do.
    fn card(&self) -> Result<Option<String>, Problem> {
        let is_plain = |letter: u8| letter.is_ascii_alphanumeric() || b"-_".contains(&letter);
        let is_name = |word: &str| word.len() <= LONGEST_CARD_NAME && word.bytes().all(is_plain);
        match self.only_word() {
            Some("none" | "false" | "") => Ok(None),
            Some(word) if is_name(word) => Ok(self.text.clone().or(Some(word.to_owned()))),
            _ => Err(self.expected(
                r#"the one word after `card N:` in `aplay -l`, such as "Headphones", or "none""#,
            )),
        }
    }

    fn is_bgr(&self) -> Result<bool, Problem> {
        match self.only_word() {
            Some("rgb") => Ok(false),
            Some("bgr") => Ok(true),
            _ => Err(self.expected(r#""rgb" or "bgr""#)),
        }
    }

    fn truth(&self) -> Result<bool, Problem> {
        match self.only_word() {
            Some("true" | "yes" | "1") => Ok(true),
            Some("false" | "no" | "0") => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }

    fn number<T: TryFrom<u32>>(&self, range: RangeInclusive<u32>) -> Result<T, Problem> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        whole(&self.words.join(","), range).ok_or_else(|| self.expected(&wanted))
    }

    fn rotation(&self) -> Result<u16, Problem> {
        match self.number(0..=270) {
            Ok(degrees @ (0 | 90 | 180 | 270)) => Ok(degrees),
            _ => Err(self.expected("0, 90, 180 or 270")),
        }
    }

    fn size(&self) -> Result<Size, Problem> {
        let (width, height) = self.pair()?;
        Ok(Size::new(width.into(), height.into()))
    }

    /// `[320, 240]` or `"320x240"`.
    fn pair(&self) -> Result<(u16, u16), Problem> {
        let number = |word| whole(word, 0..=u16::MAX.into());
        let text = self.words.join(",");
        let halves = text.split_once([',', 'x', '×']);
        let pair = halves.and_then(|(first, second)| number(first).zip(number(second)));
        pair.ok_or_else(|| self.expected("two whole numbers, as in [240, 240]"))
    }

    fn pins(&self) -> Result<Vec<u8>, Problem> {
        if matches!(self.only_word(), Some("none" | "false" | "")) {
            return Ok(Vec::new());
        }
        let pin = |word: &String| {
            let number = word.trim_start_matches("gpio").trim_start_matches("bcm");
            whole::<u8>(number, GPIO_NUMBERS)
        };
        let pins: Option<Vec<u8>> = self.words.iter().map(pin).collect();
        pins.ok_or_else(|| self.expected(r#"a GPIO (BCM) number from 0 to 27, or "none""#))
    }

    fn optional_pin(&self) -> Result<Option<u8>, Problem> {
        match self.pins()?[..] {
            [] => Ok(None),
            [pin] => Ok(Some(pin)),
            _ => Err(self.expected("a single pin")),
        }
    }

    fn pin(&self) -> Result<u8, Problem> {
        let pin = self.optional_pin()?;
        pin.ok_or_else(|| self.expected("a GPIO number"))
    }
}

fn word(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.trim().to_lowercase(),
        DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
            Ok(decimal) => decimal.to_string(),
            Err(_) => number.to_string(),
        },
        DeValue::Float(number) => number.as_str().to_owned(),
        DeValue::Boolean(truth) => truth.to_string(),
        other => format!("a {}", other.type_str()),
    }
}

/// A whole number, however it is spelt: `24`, `24.0`, `62_500_000` or `62.5e6`.
fn whole<T: TryFrom<u32>>(word: &str, range: RangeInclusive<u32>) -> Option<T> {
    let number: f64 = word.trim().replace('_', "").parse().ok()?;
    let whole = number as u32;
    if f64::from(whole) != number || !range.contains(&whole) {
        return None;
    }
    T::try_from(whole).ok()
}
