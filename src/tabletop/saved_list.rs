//! A list that is quick to save again and again.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::ser::{Error, SerializeSeq};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// It is saved as a plain list. Each item is put into JSON only once, or a long game's save would hold up a tick.
#[derive(Clone, Debug)]
pub struct SavedList<T> {
    items: Vec<T>,
    written: Vec<OnceLock<Option<Arc<RawValue>>>>,
}

impl<T> Default for SavedList<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            written: Vec::new(),
        }
    }
}

impl<T> SavedList<T> {
    pub fn push(&mut self, item: T) {
        self.items.push(item);
        self.written.push(OnceLock::new());
    }

    pub fn push_front(&mut self, item: T) {
        self.items.insert(0, item);
        self.written.insert(0, OnceLock::new());
    }

    pub fn remove(&mut self, index: usize) -> T {
        self.written.remove(index);
        self.items.remove(index)
    }

    pub fn truncate(&mut self, count: usize) {
        self.items.truncate(count);
        self.written.truncate(count);
    }
}

impl<T> Deref for SavedList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T: Serialize> Serialize for SavedList<T> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut list = out.serialize_seq(Some(self.items.len()))?;
        for (item, written) in self.items.iter().zip(&self.written) {
            let json = written.get_or_init(|| to_raw_value(item).ok().map(Arc::from));
            let json = json
                .as_deref()
                .ok_or_else(|| S::Error::custom("an item cannot be written"))?;
            list.serialize_element(json)?;
        }
        list.end()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for SavedList<T> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Vec::deserialize(input).map(Self::from)
    }
}

impl<T> From<Vec<T>> for SavedList<T> {
    fn from(items: Vec<T>) -> Self {
        Self {
            written: vec![OnceLock::new(); items.len()],
            items,
        }
    }
}
