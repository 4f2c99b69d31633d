//! The limits that keep a world within the memory of a small Pi.

use super::Problem;
use super::fault::Fault;
use crate::games::quest::rules::Condition;

/// What a loaded world may hold. Beside it there must be room to parse one map, or to decode one image.
const WORLD_MEGABYTES: usize = 100;
/// Up to this, the old version of a world can stay while the new one loads.
const TWICE_OVER_MEGABYTES: usize = 16;

const BYTES_AN_OBJECT: usize = 1024;
const BYTES_A_LANDMARK: usize = 256;
/// Each page and each flag is a string of its own.
const BYTES_A_STRING: usize = 128;
/// Words are copied to be shown, and to be saved while they show.
const COPIES_OF_TEXT: usize = 16;
/// Messages are copied to be sorted out and printed.
const COPIES_OF_A_MESSAGE: usize = 3;

const MOST_TAGS: usize = 100_000;
const MOST_ATTRIBUTES: usize = 500_000;
const MOST_TEXT: usize = 8 << 20;

/// The bytes that a world holds so far.
#[derive(Default)]
pub struct Budget(usize);

impl Budget {
    pub fn spend(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.saturating_add(bytes);
        if self.is_overspent() {
            Err(Fault::WorldTooLarge(WORLD_MEGABYTES))
        } else {
            Ok(())
        }
    }

    pub fn spend_on_object<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str>,
    ) -> Result<(), Fault> {
        self.spend(BYTES_AN_OBJECT)?;
        for text in texts {
            let strings = text.matches(['\n', ',']).count();
            self.spend(text.len() * COPIES_OF_TEXT + strings * BYTES_A_STRING)?;
        }
        Ok(())
    }

    pub fn spend_on_condition(&mut self, condition: &Condition) -> Result<(), Fault> {
        let tests = condition.0.iter();
        self.spend(
            tests
                .map(|test| 2 * (BYTES_A_STRING + test.text.len()))
                .sum(),
        )
    }

    pub fn spend_on_landmark(&mut self, name: &str) -> Result<(), Fault> {
        self.spend(BYTES_A_LANDMARK + 2 * name.len())
    }

    pub fn spend_on_message(&mut self, message: &Problem) -> Result<(), Fault> {
        let bytes = message.file.len() + message.detail.len() + BYTES_A_STRING;
        self.spend(bytes * COPIES_OF_A_MESSAGE)
    }

    pub fn is_overspent(&self) -> bool {
        self.0 > WORLD_MEGABYTES << 20
    }

    pub fn would_fit_twice(&self) -> bool {
        self.0 <= TWICE_OVER_MEGABYTES << 20
    }
}

/// What has been parsed for one map, over all its files. The cells of its layers are no part of this.
#[derive(Default)]
pub struct Tally {
    tags: usize,
    attributes: usize,
    text: usize,
}

impl Tally {
    pub fn add_tags(&mut self, count: usize) -> Result<(), Fault> {
        add(
            &mut self.tags,
            count,
            MOST_TAGS,
            "objects, properties and other entries",
        )
    }

    pub fn add_attributes(&mut self, count: usize) -> Result<(), Fault> {
        add(&mut self.attributes, count, MOST_ATTRIBUTES, "attributes")
    }

    pub fn add_text(&mut self, bytes: usize) -> Result<(), Fault> {
        add(&mut self.text, bytes, MOST_TEXT, "bytes of text")
    }
}

fn add(total: &mut usize, count: usize, most: usize, what: &'static str) -> Result<(), Fault> {
    *total = total.saturating_add(count);
    if *total > most {
        Err(Fault::TooMany { most, what })
    } else {
        Ok(())
    }
}
