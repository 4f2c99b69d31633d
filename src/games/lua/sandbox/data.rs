//! Lua's values as JSON, for saves.
//!
//! A table with the keys 1 to n is a list, and any other is an object. There, a key that is not text is written after a
//! `#`, and text that begins with one gets another. What JSON has no word for is an object whose only key is `#`.

use mlua::{Error, Lua, Result, Table, Value as LuaValue};
use serde_json::{Map, Value, json};

const MOST_KILOBYTES: usize = 512;
const DEEPEST: u32 = 32;
const MARK: &str = "#";
/// Roughly what any value takes in a file, beside its text.
const BYTES_A_VALUE: usize = 4;

/// `what` is the value's name in a message.
pub fn to_json(value: &LuaValue, what: &str) -> Result<Value> {
    let mut writer = Writer { what, bytes: 0 };
    writer.value(value, 0)
}

struct Writer<'a> {
    what: &'a str,
    bytes: usize,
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

    fn value(&mut self, value: &LuaValue, depth: u32) -> Result<Value> {
        self.count(BYTES_A_VALUE)?;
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
            LuaValue::Table(_) if depth >= DEEPEST => {
                return self.refuse(format_args!(
                    "has a table that holds itself, or tables over {DEEPEST} deep"
                ));
            }
            LuaValue::Table(table) => self.table(table, depth + 1)?,
            other => return self.refuse(format_args!("cannot hold a {}", other.type_name())),
        })
    }

    fn table(&mut self, table: &Table, depth: u32) -> Result<Value> {
        let (mut numbered, mut others) = (Vec::new(), Vec::new());
        table.for_each(|key: LuaValue, value: LuaValue| {
            let value = self.value(&value, depth)?;
            match key {
                LuaValue::Integer(number) => numbered.push((number, value)),
                key => others.push((self.key(&key)?, value)),
            }
            Ok(())
        })?;
        numbered.sort_unstable_by_key(|&(number, _)| number);
        let is_list = others.is_empty()
            && numbered
                .iter()
                .zip(1..)
                .all(|((number, _), place)| *number == place);
        if is_list {
            return Ok(numbered.into_iter().map(|(_, value)| value).collect());
        }
        others.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        let numbered = numbered
            .into_iter()
            .map(|(number, value)| (format!("{MARK}{number}"), value));
        Ok(Map::from_iter(numbered.chain(others)).into())
    }

    fn key(&mut self, key: &LuaValue) -> Result<String> {
        match self.value(key, DEEPEST - 1)? {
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
    Ok(match value {
        Value::Null => LuaValue::Nil,
        Value::Bool(truth) => LuaValue::Boolean(*truth),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => LuaValue::Integer(whole),
            None => LuaValue::Number(number.as_f64().unwrap_or_default()),
        },
        Value::String(text) => LuaValue::String(lua.create_string(text)?),
        Value::Array(items) => {
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                list.raw_seti(index + 1, to_lua(item, lua)?)?;
            }
            LuaValue::Table(list)
        }
        Value::Object(fields) => match fields.get(MARK) {
            Some(Value::String(number)) => {
                LuaValue::Number(number.parse().map_err(Error::external)?)
            }
            Some(bytes) => {
                let bytes: Vec<u8> =
                    serde::Deserialize::deserialize(bytes).map_err(Error::external)?;
                LuaValue::String(lua.create_string(bytes)?)
            }
            None => LuaValue::Table(table_of(fields, lua)?),
        },
    })
}

fn table_of(fields: &Map<String, Value>, lua: &Lua) -> Result<Table> {
    let table = lua.create_table_with_capacity(0, fields.len())?;
    for (key, value) in fields {
        let value = to_lua(value, lua)?;
        match key.strip_prefix(MARK) {
            None => table.raw_set(key.as_str(), value)?,
            Some(text) if text.starts_with(MARK) => table.raw_set(text, value)?,
            Some(plain) => table.raw_set(
                to_lua(&plain.parse().map_err(Error::external)?, lua)?,
                value,
            )?,
        }
    }
    Ok(table)
}
