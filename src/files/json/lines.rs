//! JSON lines. Only one object at a time is parsed, so a long file needs little memory.

use std::error::Error;

use serde_json::de::StrRead;
use serde_json::value::RawValue;
use serde_json::{Deserializer, StreamDeserializer};

use super::{Field, JsonError, parse};

/// Any format's error, with the place in the file.
#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct LineError {
    pub file: String,
    pub line: usize,
    pub cause: Box<dyn Error + Send + Sync>,
}

impl LineError {
    pub fn new(file: &str, line: usize, cause: impl Error + Send + Sync + 'static) -> Self {
        Self {
            file: file.to_owned(),
            line,
            cause: Box::new(cause),
        }
    }
}

/// Finds each object of JSON lines. Objects may also span lines, or be in a list. Stop at the first error.
pub fn objects<'a>(
    file: &'a str,
    text: &'a str,
) -> impl Iterator<Item = Result<Object<'a>, LineError>> {
    let mut finder = Finder {
        text,
        values: Deserializer::from_str(text).into_iter(),
        rest_of_list: Vec::new().into_iter(),
        start: 0,
        line: 1,
    };
    std::iter::from_fn(move || {
        let found = finder.next_value().transpose()?;
        let line = finder.line;
        Some(match found {
            Ok(text) => Ok(Object { file, line, text }),
            Err(cause) => Err(LineError::new(file, line, cause)),
        })
    })
}

/// What should be an object. It has been found, but not yet parsed.
pub struct Object<'a> {
    file: &'a str,
    pub line: usize,
    text: &'a str,
}

impl Object<'_> {
    pub fn read<T, E: Error + Send + Sync + 'static>(
        &self,
        read: impl FnOnce(Field) -> Result<T, E>,
    ) -> Result<T, LineError> {
        let value = parse(self.text).map_err(|cause| self.error(cause))?;
        if !value.is_object() {
            return Err(self.error(JsonError::NotAnObject));
        }
        read(Field::root(&value)).map_err(|cause| self.error(cause))
    }

    /// Refuses anything but an object within the limit, before memory is spent on parsing it.
    pub fn no_larger_than(self, megabytes: usize) -> Result<Self, LineError> {
        if !self.text.starts_with('{') {
            return Err(self.error(JsonError::NotAnObject));
        }
        if self.text.len() > megabytes << 20 {
            return Err(self.error(JsonError::ObjectTooLarge { megabytes }));
        }
        Ok(self)
    }

    fn error(&self, cause: impl Error + Send + Sync + 'static) -> LineError {
        LineError::new(self.file, self.line, cause)
    }
}

struct Finder<'a> {
    text: &'a str,
    values: StreamDeserializer<'a, StrRead<'a>, &'a RawValue>,
    rest_of_list: std::vec::IntoIter<&'a RawValue>,
    /// The offset and the line at which the latest of `values` begins.
    start: usize,
    line: usize,
}

impl<'a> Finder<'a> {
    fn next_value(&mut self) -> Result<Option<&'a str>, JsonError> {
        loop {
            if let Some(item) = self.rest_of_list.next() {
                return Ok(Some(item.get()));
            }
            self.count_lines_to_next_value();
            let Some(value) = self.values.next().transpose()? else {
                return Ok(None);
            };
            if !value.get().starts_with('[') {
                return Ok(Some(value.get()));
            }
            let items: Vec<&RawValue> = serde_json::from_str(value.get())?;
            self.rest_of_list = items.into_iter();
        }
    }

    fn count_lines_to_next_value(&mut self) {
        let rest = self.text[self.values.byte_offset()..].trim_start();
        let start = self.text.len() - rest.len();
        self.line += self.text[self.start..start].matches('\n').count();
        self.start = start;
    }
}
