//! Lua's values as JSON, for saves.
//!
//! A table with the keys 1 to n is a list, and any other is an object. There, a key that is not text is written after a
//! `#`, and text that begins with one gets another. What JSON has no word for is an object whose only key is `#`: with
//! text, a number that is not finite; with a list, bytes; and with a number, a table that came earlier, counting from 0.

use std::collections::HashMap;
use std::ffi::c_void;

use mlua::{Error, Lua, Result, Table, Value as LuaValue};
use serde_json::{Map, Value, json};

use crate::files::quote;

const MOST_KILOBYTES: usize = 512;
const DEEPEST: u32 = 32;
const MARK: &str = "#";
/// Roughly what any value takes in a file, beside its text.
const BYTES_A_VALUE: usize = 4;

/// A table that is in two places is still one when it is read back. `what` is the value's name in a message.
pub fn to_json(value: &LuaValue, what: &str) -> Result<Value> {
    let seen = Some(HashMap::new());
    Writer {
        what,
        bytes: 0,
        seen,
    }
    .value(value, "", 0)
}

/// Each table is written out wherever it is, so that parts can be taken out and compared, as moves are.
pub fn to_plain_json(value: &LuaValue, what: &str) -> Result<Value> {
    Writer {
        what,
        bytes: 0,
        seen: None,
    }
    .value(value, "", 0)
}

struct Writer<'a> {
    what: &'a str,
    bytes: usize,
    /// The number of each table so far.
    seen: Option<HashMap<*const c_void, usize>>,
}

impl Writer<'_> {
    fn refuse<T>(&self, why: impl std::fmt::Display) -> Result<T> {
        Err(Error::runtime(format!("{} {why}", self.what)))
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes > MOST_KILOBYTES << 10 {
            return self.refuse(format_args!(
                "is too large: the limit is {MOST_KILOBYTES} kB"
            ));
        }
        Ok(())
    }

    /// `key` is the nearest name above it.
    fn value(&mut self, value: &LuaValue, key: &str, depth: u32) -> Result<Value> {
        Ok(match value {
            LuaValue::Nil => Value::Null,
            LuaValue::Boolean(truth) => json!(truth),
            LuaValue::Integer(number) => json!(number),
            LuaValue::Number(number) if number.is_finite() => json!(number),
            LuaValue::Number(number) => json!({ MARK: number.to_string() }),
            LuaValue::String(text) => {
                let bytes = text.as_bytes();
                self.count(bytes.len())?;
                str::from_utf8(&bytes).map_or_else(|_| json!({ MARK: *bytes }), Value::from)
            }
            LuaValue::Table(table) => match self.number_if_seen(table) {
                Some(number) => json!({ MARK: number }),
                None if depth >= DEEPEST => {
                    return self.refuse(format_args!("has tables over {DEEPEST} deep"));
                }
                None => self.table(table, key, depth + 1)?,
            },
            other if key.is_empty() => {
                return self.refuse(format_args!("cannot hold a {}", other.type_name()));
            }
            other => {
                return self.refuse(format_args!(
                    "cannot hold a {}, as {} does",
                    other.type_name(),
                    quote(key)
                ));
            }
        })
    }

    fn number_if_seen(&mut self, table: &Table) -> Option<usize> {
        let seen = self.seen.as_mut()?;
        let next = seen.len();
        let number = *seen.entry(table.to_pointer()).or_insert(next);
        (number < next).then_some(number)
    }

    /// Tables are numbered in the order in which they are written, so the keys are sorted first.
    fn table(&mut self, table: &Table, own_key: &str, depth: u32) -> Result<Value> {
        let mut numbered = Vec::new();
        let mut others = Vec::new();
        table.for_each(|key: LuaValue, value: LuaValue| {
            match key {
                LuaValue::Integer(number) => numbered.push((number, value)),
                key => others.push((self.key(&key)?, value)),
            }
            self.count(BYTES_A_VALUE)
        })?;
        numbered.sort_unstable_by_key(|&(number, _)| number);
        let is_list = others.is_empty()
            && numbered
                .iter()
                .zip(1..)
                .all(|((number, _), place)| *number == place);
        if is_list {
            return numbered
                .iter()
                .map(|(_, value)| self.value(value, own_key, depth))
                .collect();
        }
        others.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        let numbered = numbered
            .into_iter()
            .map(|(number, value)| (format!("{MARK}{number}"), value));
        let mut fields = Map::new();
        for (key, value) in numbered.chain(others) {
            let value = self.value(&value, &key, depth)?;
            fields.insert(key, value);
        }
        Ok(fields.into())
    }

    fn key(&mut self, key: &LuaValue) -> Result<String> {
        let written = if key.is_table() {
            Value::Null
        } else {
            self.value(key, "", 0)?
        };
        match written {
            Value::String(text) if text.starts_with(MARK) => Ok(format!("{MARK}{text}")),
            Value::String(text) => Ok(text),
            plain @ (Value::Bool(_) | Value::Number(_)) => Ok(format!("{MARK}{plain}")),
            _ => self.refuse(format_args!(
                "cannot have this {} as a key",
                key.type_name()
            )),
        }
    }
}

pub fn to_lua(value: &Value, lua: &Lua) -> Result<LuaValue> {
    Reader {
        lua,
        tables: Vec::new(),
    }
    .value(value)
}

struct Reader<'a> {
    lua: &'a Lua,
    /// In the order in which they were met.
    tables: Vec<Table>,
}

impl Reader<'_> {
    fn value(&mut self, value: &Value) -> Result<LuaValue> {
        Ok(match value {
            Value::Null => LuaValue::Nil,
            Value::Bool(truth) => LuaValue::Boolean(*truth),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => LuaValue::Integer(whole),
                None => LuaValue::Number(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => LuaValue::String(self.lua.create_string(text)?),
            Value::Array(items) => LuaValue::Table(self.list(items)?),
            Value::Object(fields) => match fields.get(MARK) {
                Some(marked) => self.marked(marked)?,
                None => LuaValue::Table(self.table(fields)?),
            },
        })
    }

    fn marked(&self, marked: &Value) -> Result<LuaValue> {
        match marked {
            Value::String(number) => number
                .parse()
                .map(LuaValue::Number)
                .map_err(Error::external),
            Value::Number(number) => {
                let table = number
                    .as_u64()
                    .and_then(|number| self.tables.get(number as usize));
                Ok(table.cloned().map_or(LuaValue::Nil, LuaValue::Table))
            }
            bytes => {
                let bytes: Vec<u8> =
                    serde::Deserialize::deserialize(bytes).map_err(Error::external)?;
                self.lua.create_string(bytes).map(LuaValue::String)
            }
        }
    }

    fn list(&mut self, items: &[Value]) -> Result<Table> {
        let list = self.lua.create_table_with_capacity(items.len(), 0)?;
        self.tables.push(list.clone());
        for (index, item) in items.iter().enumerate() {
            list.raw_seti(index + 1, self.value(item)?)?;
        }
        Ok(list)
    }

    fn table(&mut self, fields: &Map<String, Value>) -> Result<Table> {
        let table = self.lua.create_table_with_capacity(0, fields.len())?;
        self.tables.push(table.clone());
        for (key, value) in fields {
            let value = self.value(value)?;
            match key.strip_prefix(MARK) {
                None => table.raw_set(key.as_str(), value)?,
                Some(text) if text.starts_with(MARK) => table.raw_set(text, value)?,
                Some(plain) => {
                    table.raw_set(self.value(&plain.parse().map_err(Error::external)?)?, value)?
                }
            }
        }
        Ok(table)
    }
}
