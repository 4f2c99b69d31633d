//! JSON objects from a user's file. Letter case in keys and words, and quotes round numbers, do not matter.

use serde_json::value::RawValue;
use serde_json::{Deserializer, Value};

use super::{FileError, name_of, quote, read_text};

/// A save must be able to hold whatever was read, inside its own brackets.
const DEEPEST: usize = 64;
/// A value in memory takes some hundred bytes, however short it is in the file. See [`marks_in`].
const MOST_MARKS: usize = 1_500_000;

/// Counts commas, colons and brackets: a quick measure of how much memory JSON takes once it is parsed.
pub fn marks_in(text: &[u8]) -> usize {
    text.iter().filter(|byte| b",:[]{}".contains(byte)).count()
}

/// Reads a file that is one JSON value.
pub fn read_document(path: &std::path::Path, megabytes: u64) -> Result<Value, FileError> {
    parse(&read_text(path, megabytes)?).map_err(|problem| FileError::Wrong {
        name: name_of(path),
        problem,
    })
}

pub fn parse(text: &str) -> Result<Value, String> {
    fn depth(value: &Value) -> usize {
        let inside = value.as_array().into_iter().flatten().chain(
            value
                .as_object()
                .into_iter()
                .flat_map(|object| object.values()),
        );
        1 + inside.map(depth).max().unwrap_or(0)
    }
    if marks_in(text.as_bytes()) > MOST_MARKS {
        return Err(format!(
            "it has too many values: the limit is {MOST_MARKS} commas, colons and brackets"
        ));
    }
    let value =
        serde_json::from_str(text).map_err(|cause| format!("this is not JSON ({cause})"))?;
    if depth(&value) > DEEPEST {
        Err(format!("it is nested more than {DEEPEST} deep"))
    } else {
        Ok(value)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: {problem}")]
pub struct LineError {
    pub file: String,
    pub line: usize,
    pub problem: String,
}

/// Reads each object of JSON lines with `read`. Objects may also span lines, or be in one list.
pub fn read_objects<T>(
    file: &str,
    text: &str,
    mut read: impl FnMut(Field) -> Result<T, String>,
) -> Result<Vec<(usize, T)>, LineError> {
    let error = |line, problem| LineError {
        file: file.to_owned(),
        line,
        problem,
    };
    let (mut values, mut objects) = (
        Deserializer::from_str(text).into_iter::<&RawValue>(),
        Vec::new(),
    );
    let (mut line, mut counted) = (1, 0);
    loop {
        let start = text.len() - text[values.byte_offset()..].trim_start().len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let not_json = |cause| error(line, format!("this is not JSON ({cause})"));
        // Only one object at a time is parsed, so a long file needs little memory.
        let items: Vec<&RawValue> = match values.next().transpose().map_err(not_json)? {
            None => return Ok(objects),
            Some(list) if list.get().starts_with('[') => {
                serde_json::from_str(list.get()).map_err(not_json)?
            }
            Some(item) => vec![item],
        };
        for item in items {
            let value = parse(item.get()).map_err(|problem| error(line, problem))?;
            if !value.is_object() {
                return Err(error(line, "this is not a JSON object".into()));
            }
            objects.push((
                line,
                read(Field::root(&value)).map_err(|problem| error(line, problem))?,
            ));
        }
    }
}

/// A value, with the key to blame if it is wrong.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    name: &'a str,
    value: &'a Value,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { name: "", value }
    }

    pub fn value(self) -> &'a Value {
        self.value
    }

    /// A key of this object, unless it is absent or null.
    pub fn optional(self, name: &'a str) -> Option<Self> {
        let object = self.value.as_object()?;
        let loosely = || {
            object
                .iter()
                .find(|(key, _)| key.trim().eq_ignore_ascii_case(name))
                .map(|(_, value)| value)
        };
        object
            .get(name)
            .or_else(loosely)
            .filter(|value| !value.is_null())
            .map(|value| Self { name, value })
    }

    pub fn get(self, name: &'a str) -> Result<Self, String> {
        self.optional(name)
            .ok_or_else(|| format!("`{name}` is missing"))
    }

    pub fn expected(self, wanted: &str) -> String {
        format!(
            "`{}` has {}, where it needs {wanted}",
            self.name,
            quote(&self.words())
        )
    }

    /// A string, or anything else as it is written: a name may well be 1830.
    pub fn words(self) -> String {
        self.value
            .as_str()
            .map_or_else(|| self.value.to_string(), str::to_owned)
    }

    pub fn number(self) -> Result<f64, String> {
        let number = self
            .value
            .as_f64()
            .or_else(|| self.value.as_str()?.trim().parse().ok());
        number
            .filter(|number| number.is_finite())
            .ok_or_else(|| self.expected("a number"))
    }

    pub fn flag(self) -> Result<bool, String> {
        match self.words().trim().to_lowercase().as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.expected("true or false")),
        }
    }

    /// A list of at most `most` items. An error says which of them it is in.
    pub fn entries<T>(
        self,
        most: usize,
        mut read: impl FnMut(Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let items = self
            .value
            .as_array()
            .ok_or_else(|| self.expected("a list"))?;
        if items.len() > most {
            return Err(format!(
                "`{}` has {} entries, and the limit is {most}",
                self.name,
                items.len()
            ));
        }
        let entry = |(index, value)| {
            read(Self { value, ..self })
                .map_err(|problem| format!("{}[{index}]: {problem}", self.name))
        };
        items.iter().enumerate().map(entry).collect()
    }

    pub fn text(self) -> Result<&'a str, String> {
        self.value.as_str().ok_or_else(|| self.expected("a string"))
    }

    pub fn whole<T: TryFrom<i64>>(self) -> Result<T, String> {
        let whole = self
            .number()
            .ok()
            .filter(|number| number.fract() == 0.0 && number.abs() < 1e15);
        whole
            .and_then(|whole| T::try_from(whole as i64).ok())
            .ok_or_else(|| self.expected("a whole number in range"))
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T, String> {
        let chosen = choices.iter().find(|(name, _)| {
            self.value
                .as_str()
                .is_some_and(|word| word.trim().eq_ignore_ascii_case(name))
        });
        let names = || {
            choices
                .iter()
                .map(|(name, _)| *name)
                .collect::<Vec<_>>()
                .join(", ")
        };
        chosen
            .map(|&(_, value)| value)
            .ok_or_else(|| self.expected(&format!("one of {}", names())))
    }

    pub fn list<T>(self, read: impl FnMut(Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let items = self
            .value
            .as_array()
            .ok_or_else(|| self.expected("a list"))?;
        items
            .iter()
            .map(|value| Self { value, ..self })
            .map(read)
            .collect()
    }

    /// A list of exactly `N` whole numbers.
    pub fn wholes<T: TryFrom<i64>, const N: usize>(self) -> Result<[T; N], String> {
        self.list(Self::whole)?
            .try_into()
            .map_err(|_| self.expected(&format!("{N} numbers")))
    }
}
