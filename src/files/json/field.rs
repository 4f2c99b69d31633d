//! Taking typed values out of JSON, with errors that name the key.

use std::ops::RangeBounds;

use serde_json::Value;

use crate::files::quote;

/// Below this, a float holds every whole number exactly.
const LARGEST_WHOLE: f64 = 1e15;

#[derive(Debug, thiserror::Error)]
pub enum FieldError {
    #[error("`{key}` is missing")]
    Missing { key: String },
    #[error("`{key}` has {found}, where it needs {wanted}")]
    Unexpected {
        key: String,
        found: String,
        wanted: String,
    },
    #[error("`{key}` has {count} entries, and the limit is {most}")]
    TooManyEntries {
        key: String,
        count: usize,
        most: usize,
    },
    #[error(transparent)]
    InEntry(#[from] InEntry<FieldError>),
}

/// An error, with the entry of a list that it is in.
#[derive(Debug, thiserror::Error)]
#[error("{key}[{index}]: {cause}")]
pub struct InEntry<E> {
    key: String,
    index: usize,
    cause: Box<E>,
}

/// A value, with the key to blame if it is wrong.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    key: &'a str,
    value: &'a Value,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { key: "", value }
    }

    pub fn value(self) -> &'a Value {
        self.value
    }

    /// A key of this object, unless it is absent or null.
    pub fn optional(self, key: &'a str) -> Option<Self> {
        let object = self.value.as_object()?;
        let spelt_otherwise = || {
            let mut entries = object.iter();
            let (_, value) = entries.find(|(found, _)| found.trim().eq_ignore_ascii_case(key))?;
            Some(value)
        };
        let value = object.get(key).or_else(spelt_otherwise)?;
        (!value.is_null()).then_some(Self { key, value })
    }

    pub fn has(self, key: &str) -> bool {
        self.optional(key).is_some()
    }

    pub fn get(self, key: &'a str) -> Result<Self, FieldError> {
        self.optional(key)
            .ok_or_else(|| FieldError::Missing { key: key.into() })
    }

    /// Reads a key that may be left out.
    pub fn read_optional<T>(
        self,
        key: &'a str,
        read: impl FnOnce(Self) -> Result<T, FieldError>,
    ) -> Result<Option<T>, FieldError> {
        self.optional(key).map(read).transpose()
    }

    pub fn expected(self, wanted: &str) -> FieldError {
        FieldError::Unexpected {
            key: self.key.into(),
            found: quote(&self.words()),
            wanted: wanted.into(),
        }
    }

    /// A string, or anything else as it is written: a name may well be 1830.
    pub fn words(self) -> String {
        match self.value {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        }
    }

    pub fn text(self) -> Result<&'a str, FieldError> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn flag(self) -> Result<bool, FieldError> {
        match self.words().trim().to_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }

    pub fn is_word(self, word: &str) -> bool {
        let text = self.value.as_str();
        text.is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    /// What this word stands for.
    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, FieldError> {
        if let Some(&(_, chosen)) = choices.iter().find(|(word, _)| self.is_word(word)) {
            return Ok(chosen);
        }
        let words: Vec<&str> = choices.iter().map(|&(word, _)| word).collect();
        Err(self.expected(&format!("one of {}", words.join(", "))))
    }

    fn as_number(self) -> Option<f64> {
        let number = match self.value {
            Value::String(text) => text.trim().parse().ok()?,
            other => other.as_f64()?,
        };
        number.is_finite().then_some(number)
    }

    pub fn number(self) -> Result<f64, FieldError> {
        self.as_number().ok_or_else(|| self.expected("a number"))
    }

    pub fn as_whole<T: TryFrom<i64>>(self) -> Option<T> {
        let number = self.as_number()?;
        if number.fract() != 0.0 || number.abs() >= LARGEST_WHOLE {
            return None;
        }
        T::try_from(number as i64).ok()
    }

    pub fn whole<T: TryFrom<i64>>(self) -> Result<T, FieldError> {
        self.as_whole()
            .ok_or_else(|| self.expected("a whole number in range"))
    }

    /// `wanted` is the range in words.
    pub fn whole_in<T: TryFrom<i64> + PartialOrd>(
        self,
        range: impl RangeBounds<T>,
        wanted: &str,
    ) -> Result<T, FieldError> {
        let within = self.as_whole().filter(|number| range.contains(number));
        within.ok_or_else(|| self.expected(wanted))
    }

    /// A list of exactly `N` whole numbers.
    pub fn wholes<T: TryFrom<i64>, const N: usize>(self) -> Result<[T; N], FieldError> {
        let numbers = self.list(Self::whole)?;
        numbers
            .try_into()
            .map_err(|_| self.expected(&format!("{N} numbers")))
    }

    fn items(self) -> Result<impl ExactSizeIterator<Item = Self>, FieldError> {
        let values = self.value.as_array();
        let values = values.ok_or_else(|| self.expected("a list"))?;
        Ok(values.iter().map(move |value| Self { value, ..self }))
    }

    pub fn list<T>(
        self,
        read: impl FnMut(Self) -> Result<T, FieldError>,
    ) -> Result<Vec<T>, FieldError> {
        self.items()?.map(read).collect()
    }

    /// A list of at most `most` items. An error says which of them it is in.
    pub fn entries<T, E>(
        self,
        most: usize,
        mut read: impl FnMut(Self) -> Result<T, E>,
    ) -> Result<Vec<T>, E>
    where
        E: From<FieldError> + From<InEntry<E>>,
    {
        let items = self.items()?;
        let count = items.len();
        if count > most {
            let key = self.key.into();
            return Err(FieldError::TooManyEntries { key, count, most }.into());
        }
        let mut entries = Vec::with_capacity(count);
        for (index, item) in items.enumerate() {
            let entry = read(item).map_err(|cause| InEntry {
                key: self.key.into(),
                index,
                cause: Box::new(cause),
            })?;
            entries.push(entry);
        }
        Ok(entries)
    }
}
