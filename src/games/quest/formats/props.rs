//! Reading the properties of a map, a tile or an object.

use std::collections::BTreeSet;

use tiled::{Properties, PropertyValue};
use unicode_normalization::UnicodeNormalization;

use super::letters::undrawable;
use crate::files::quote;

/// Reads properties by name, and notes which names were asked for, so that the rest can be reported.
pub struct Props<'a> {
    all: &'a Properties,
    /// Those of an object's tile, which its own take the place of.
    inherited: Option<&'a Properties>,
    asked: Vec<&'static str>,
    pub faults: Vec<String>,
}

pub fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// The known word that `word` is probably a slip for.
pub fn slip_for(word: &str, known: &[&'static str]) -> Option<&'static str> {
    let distance = |known: &&str| strsim::damerau_levenshtein(word, known);
    known
        .iter()
        .copied()
        .min_by_key(|known| (distance(known), usize::MAX - known.len()))
        .filter(|known| (1..=1 + known.len() / 6).contains(&distance(known)))
}

fn find<'a>(properties: &'a Properties, name: &str) -> Option<&'a PropertyValue> {
    let spellings = properties.iter().filter(|(key, _)| plain(key) == name);
    spellings
        .min_by_key(|(key, _)| *key)
        .map(|(_, value)| value)
}

fn as_text(value: &PropertyValue) -> Option<&str> {
    match value {
        PropertyValue::StringValue(text) => Some(text),
        _ => None,
    }
}

impl<'a> Props<'a> {
    pub fn new(all: &'a Properties) -> Self {
        Self {
            all,
            inherited: None,
            asked: Vec::new(),
            faults: Vec::new(),
        }
    }

    pub fn inheriting(self, inherited: Option<&'a Properties>) -> Self {
        Self { inherited, ..self }
    }

    pub fn text(&mut self, name: &'static str) -> Option<&'a str> {
        self.asked.push(name);
        let value = find(self.all, name).or_else(|| find(self.inherited?, name))?;
        Some(as_text(value)?.trim()).filter(|text| !text.is_empty())
    }

    /// Every value, asked for or not.
    pub fn texts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.inherited
            .into_iter()
            .chain([self.all])
            .flat_map(Properties::values)
            .filter_map(as_text)
    }

    fn parsed<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.text(name)?;
        parse(&text.to_lowercase()).or_else(|| {
            self.faults
                .push(format!("`{name}` is {}, but must be {wanted}", quote(text)));
            None
        })
    }

    pub fn number(&mut self, name: &'static str) -> Option<i32> {
        self.parsed(name, "a number from -1000 to 1000", |text| {
            text.parse::<f64>()
                .ok()
                .filter(|number| number.abs() <= 1000.0)
                .map(|number| number.round() as i32)
        })
    }

    pub fn choice<T: Copy>(&mut self, name: &'static str, choices: &[(&str, T)]) -> Option<T> {
        let wanted = choices
            .iter()
            .map(|(word, _)| *word)
            .collect::<Vec<_>>()
            .join(" or ");
        self.parsed(name, &wanted, |text| {
            choices
                .iter()
                .find(|(word, _)| *word == text)
                .map(|&(_, value)| value)
        })
    }

    pub fn truth(&mut self, name: &'static str) -> Option<bool> {
        self.parsed(name, "true or false", |text| {
            ["true", "yes", "1", "false", "no", "0"]
                .iter()
                .position(|word| *word == text)
                .map(|index| index < 3)
        })
    }

    /// A page for each line.
    pub fn pages(&mut self, name: &'static str) -> Vec<String> {
        // The font has accents only as parts of their letters.
        let text: String = self.text(name).unwrap_or("").nfc().collect();
        self.faults.extend(undrawable(&format!("`{name}`"), &text));
        text.lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect()
    }

    pub fn words(&mut self, name: &'static str) -> Vec<String> {
        self.text(name)
            .unwrap_or("")
            .split(',')
            .map(|word| word.trim().to_lowercase())
            .filter(|word| !word.is_empty())
            .collect()
    }

    /// Tiles and maps may carry other programs' properties, so unless `strict` only near misses are reported.
    /// Inherited ones never are.
    pub fn finish(mut self, strict: bool) -> Vec<String> {
        let unknown = BTreeSet::from_iter(
            self.all
                .keys()
                .filter(|key| !self.asked.contains(&plain(key).as_str())),
        );
        for key in unknown {
            match slip_for(&plain(key), &self.asked) {
                Some(known) => self.faults.push(format!(
                    "the property {} is unknown. Is it `{known}`?",
                    quote(key)
                )),
                None if strict => self.faults.push(format!(
                    "the property {} is unknown. It can have: {}",
                    quote(key),
                    self.asked.join(", ")
                )),
                None => {}
            }
        }
        self.faults
    }
}
