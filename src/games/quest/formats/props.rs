//! Reading the properties of a map, a tile or an object.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use tiled::{Properties, PropertyValue};
use unicode_normalization::UnicodeNormalization;

use super::fit;
use super::slip::{Slip, slips_in_text};
use crate::games::quest::rules::Condition;
use crate::games::quest::sounds;

const LARGEST_NUMBER: f64 = 1000.0;
/// A word may have one typing mistake, and another for each time that it has this many letters.
const LETTERS_A_MISTAKE: usize = 6;

/// Reads properties by name, and notes which names were asked for, so that the rest can be reported.
pub struct Props<'a> {
    own: &'a Properties,
    /// Those of an object's tile, which its own take the place of.
    inherited: Option<&'a Properties>,
    asked: Vec<&'static str>,
    pub slips: Vec<Slip>,
}

/// Which of the properties that nobody asked for to report. Inherited ones never are.
#[derive(Clone, Copy, PartialEq)]
pub enum Unknown {
    All,
    /// For tiles and maps, which may carry other programs' properties.
    NearMisses,
}

pub fn plain(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '-'], "_")
}

/// A name as conditions and effects write it.
pub fn id_of(name: &str) -> String {
    name.trim().to_lowercase()
}

/// The known word that `word` is probably a mistyping of.
pub fn word_meant_by(word: &str, known: &[&'static str]) -> Option<&'static str> {
    let mistakes = |known: &str| strsim::damerau_levenshtein(word, known);
    let nearest = known
        .iter()
        .min_by_key(|known| (mistakes(known), Reverse(known.len())))?;
    let most_mistakes = 1 + nearest.len() / LETTERS_A_MISTAKE;
    (1..=most_mistakes)
        .contains(&mistakes(nearest))
        .then_some(nearest)
}

fn find<'a>(properties: &'a Properties, name: &str) -> Option<&'a PropertyValue> {
    let spellings = properties.iter().filter(|(key, _)| plain(key) == name);
    let (_, value) = spellings.min_by_key(|(key, _)| *key)?;
    Some(value)
}

fn as_text(value: &PropertyValue) -> Option<&str> {
    match value {
        PropertyValue::StringValue(text) => Some(text),
        _ => None,
    }
}

impl<'a> Props<'a> {
    pub fn new(own: &'a Properties) -> Self {
        Self {
            own,
            inherited: None,
            asked: Vec::new(),
            slips: Vec::new(),
        }
    }

    pub fn inheriting(self, inherited: Option<&'a Properties>) -> Self {
        Self { inherited, ..self }
    }

    pub fn text(&mut self, name: &'static str) -> Option<&'a str> {
        self.asked.push(name);
        let value = find(self.own, name).or_else(|| find(self.inherited?, name))?;
        Some(as_text(value)?.trim()).filter(|text| !text.is_empty())
    }

    /// Every value, asked for or not.
    pub fn texts(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let both = self.inherited.into_iter().chain([self.own]);
        both.flat_map(Properties::values).filter_map(as_text)
    }

    /// `wanted` tells the maker what `parse` would have taken.
    pub fn parsed<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<T> {
        let text = self.text(name)?;
        let value = parse(&text.to_lowercase());
        if value.is_none() {
            self.slips.push(Slip::WrongValue {
                name,
                found: text.to_owned(),
                wanted: wanted.to_owned(),
            });
        }
        value
    }

    pub fn number(&mut self, name: &'static str) -> Option<i32> {
        self.parsed(name, "a number from -1000 to 1000", |text| {
            let number: f64 = text.parse().ok()?;
            (number.abs() <= LARGEST_NUMBER).then(|| number.round() as i32)
        })
    }

    pub fn choice<T: Copy>(&mut self, name: &'static str, choices: &[(&str, T)]) -> Option<T> {
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        self.parsed(name, &words.join(" or "), |text| {
            let &(_, value) = choices.iter().find(|&&(word, _)| word == text)?;
            Some(value)
        })
    }

    pub fn truth(&mut self, name: &'static str) -> Option<bool> {
        self.parsed(name, "true or false", |text| match text {
            "true" | "yes" | "1" => Some(true),
            "false" | "no" | "0" => Some(false),
            _ => None,
        })
    }

    /// A page for each line.
    pub fn pages(&mut self, name: &'static str) -> Vec<String> {
        // The font has accents only as parts of their letters.
        let text: String = self.text(name).unwrap_or("").nfc().collect();
        self.check_text(&format!("`{name}`"), &text, usize::MAX);
        let lines = text.lines().map(str::trim);
        lines
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect()
    }

    /// They are separated by commas.
    pub fn words(&mut self, name: &'static str) -> Vec<String> {
        let text = self.text(name).unwrap_or("");
        let words = text.split(',').map(|word| word.trim().to_lowercase());
        words.filter(|word| !word.is_empty()).collect()
    }

    /// Entries that are separated by commas. If `parse` refuses one, there are none.
    pub fn list<T>(
        &mut self,
        name: &'static str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Vec<T> {
        let parse_all = |text: &str| {
            let entries = text.split([',', '\n']).map(str::trim);
            entries
                .filter(|entry| !entry.is_empty())
                .map(&parse)
                .collect()
        };
        self.parsed(name, wanted, parse_all).unwrap_or_default()
    }

    /// A name or notation, if it can be played.
    pub fn sound(&mut self, name: &'static str) -> Option<String> {
        let text = self.text(name)?.to_owned();
        let Err(wanted) = sounds::written(&text) else {
            return Some(text);
        };
        self.slips.push(Slip::WrongValue {
            name,
            found: text,
            wanted: wanted.to_string(),
        });
        None
    }

    pub fn condition(&mut self, name: &'static str) -> Condition {
        Condition::parse(self.text(name).unwrap_or(""))
    }

    /// A sentence or two.
    pub fn remark(&mut self, name: &'static str) -> Option<String> {
        let text: String = self.text(name)?.replace('\n', " ").nfc().collect();
        self.check_text(&format!("`{name}`"), &text, fit::REMARK);
        Some(text.chars().take(fit::REMARK).collect())
    }

    /// `what` is how to call the text, and `room` how many letters of it can be shown.
    pub fn check_text(&mut self, what: &str, text: &str, room: usize) {
        self.slips.extend(slips_in_text(what, text, room));
    }

    pub fn finish(mut self, unknown: Unknown) -> Vec<Slip> {
        let is_unasked = |key: &&String| !self.asked.contains(&plain(key).as_str());
        let unasked: BTreeSet<&String> = self.own.keys().filter(is_unasked).collect();
        for key in unasked {
            let found = key.clone();
            if let Some(meant) = word_meant_by(&plain(key), &self.asked) {
                self.slips.push(Slip::MisspeltProperty { found, meant });
            } else if unknown == Unknown::All {
                let known = self.asked.clone();
                self.slips.push(Slip::UnknownProperty { found, known });
            }
        }
        self.slips
    }
}
