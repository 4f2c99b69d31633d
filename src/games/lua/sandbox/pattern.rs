//! Lua's string patterns, with every step counted. Lua's own matcher can backtrack for years without a hook running.

use std::ops::Range;
use std::rc::Rc;

use mlua::{Error, Function, Lua, LuaString, MultiValue, Result, Value};

use super::Meter;

const DEEPEST: u32 = 200;
const MOST_CAPTURES: usize = 32;
const ESCAPE: u8 = b'%';

type Arguments = (LuaString, LuaString, Option<i64>, bool, Option<usize>);

/// `scan(text, pattern, start, is_plain, last_end)`, for the prelude. A match that ends at `last_end` is passed over.
pub fn scan_function(lua: &Lua, meter: &Rc<Meter>) -> Result<Function> {
    let meter = Rc::clone(meter);
    lua.create_function(
        move |lua, (text, pattern, start, is_plain, last_end): Arguments| {
            let text = text.as_bytes();
            let pattern = pattern.as_bytes();
            let start = match start.unwrap_or(1) {
                from_end @ ..0 => (text.len() as i64).saturating_add(from_end).max(0),
                place => (place - 1).max(0),
            };
            let mut matcher = Matcher {
                text: &text,
                captures: Vec::new(),
                meter: &meter,
            };
            let start = usize::try_from(start).unwrap_or(usize::MAX);
            match matcher.search(&pattern, start, is_plain, last_end)? {
                Some(found) => matcher.values(lua, found),
                None => Ok(MultiValue::from_iter([Value::Nil])),
            }
        },
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Capture {
    Open(usize),
    Closed(usize, usize),
    Position(usize),
}

struct Matcher<'a> {
    text: &'a [u8],
    captures: Vec<Capture>,
    meter: &'a Meter,
}

fn malformed(why: &str) -> Error {
    Error::runtime(format!("malformed pattern ({why})"))
}

impl Matcher<'_> {
    fn search(
        &mut self,
        pattern: &[u8],
        start: usize,
        is_plain: bool,
        last_end: Option<usize>,
    ) -> Result<Option<Range<usize>>> {
        let anchored = pattern.strip_prefix(b"^").filter(|_| !is_plain);
        for from in start..=self.text.len() {
            self.captures.clear();
            let end = if is_plain {
                self.literally(from, pattern)?
            } else {
                self.rest(from, anchored.unwrap_or(pattern), 0)?
            };
            match end {
                Some(end) if Some(end) != last_end => return Ok(Some(from..end)),
                _ if anchored.is_some() => break,
                _ => {}
            }
        }
        Ok(None)
    }

    fn values(&self, lua: &Lua, found: Range<usize>) -> Result<MultiValue> {
        let number = |place: usize| Ok(Value::Integer(place as i64));
        let captured = self.captures.iter().map(|&capture| match capture {
            Capture::Closed(from, to) => lua.create_string(&self.text[from..to]).map(Value::String),
            Capture::Position(at) => number(at + 1),
            Capture::Open(_) => Err(Error::runtime("unfinished capture")),
        });
        [number(found.start + 1), number(found.end)]
            .into_iter()
            .chain(captured)
            .collect()
    }

    fn literally(&self, at: usize, wanted: &[u8]) -> Result<Option<usize>> {
        let alike = self.text[at..]
            .iter()
            .zip(wanted)
            .take_while(|(one, other)| one == other)
            .count();
        self.meter.spend(1 + alike as u64)?;
        Ok((alike == wanted.len()).then_some(at + alike))
    }

    /// Where a match of `pattern` that begins at `at` ends.
    fn rest(&mut self, mut at: usize, mut pattern: &[u8], depth: u32) -> Result<Option<usize>> {
        if depth > DEEPEST {
            return Err(Error::runtime("pattern too complex"));
        }
        loop {
            self.meter.spend(1)?;
            let step = match pattern {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', rest @ ..] => {
                    return self.open(Capture::Position(at), at, rest, depth);
                }
                [b'(', rest @ ..] => return self.open(Capture::Open(at), at, rest, depth),
                [b')', rest @ ..] => return self.close(at, rest, depth),
                [ESCAPE, b'b', open, close, rest @ ..] => {
                    self.balanced(at, *open, *close)?.zip(Some(rest))
                }
                [ESCAPE, b'b', ..] => return Err(malformed("missing arguments to '%b'")),
                [ESCAPE, b'f', rest @ ..] => self.frontier(at, rest)?,
                [ESCAPE, digit @ b'0'..=b'9', rest @ ..] => {
                    self.again(at, digit - b'0')?.zip(Some(rest))
                }
                _ => {
                    let (class, rest) = split_class(pattern)?;
                    if let [repeat @ (b'?' | b'*' | b'+' | b'-'), rest @ ..] = rest {
                        return self.repeated(at, class, *repeat, rest, depth);
                    }
                    self.is_in(at, class)?.then_some((at + 1, rest))
                }
            };
            let Some(next) = step else {
                return Ok(None);
            };
            (at, pattern) = next;
        }
    }

    fn is_in(&self, at: usize, class: &[u8]) -> Result<bool> {
        self.meter.spend(class.len() as u64)?;
        Ok(self
            .text
            .get(at)
            .is_some_and(|&byte| class_has(class, byte)))
    }

    fn repeated(
        &mut self,
        at: usize,
        class: &[u8],
        repeat: u8,
        rest: &[u8],
        depth: u32,
    ) -> Result<Option<usize>> {
        if repeat == b'-' {
            return self.fewest(at, class, rest, depth);
        }
        let most = if repeat == b'?' { 1 } else { usize::MAX };
        let mut count = 0;
        while count < most && self.is_in(at + count, class)? {
            count += 1;
        }
        for taken in (usize::from(repeat == b'+')..=count).rev() {
            if let Some(end) = self.rest(at + taken, rest, depth + 1)? {
                return Ok(Some(end));
            }
        }
        Ok(None)
    }

    fn fewest(
        &mut self,
        mut at: usize,
        class: &[u8],
        rest: &[u8],
        depth: u32,
    ) -> Result<Option<usize>> {
        loop {
            let end = self.rest(at, rest, depth + 1)?;
            if end.is_some() || !self.is_in(at, class)? {
                return Ok(end);
            }
            at += 1;
        }
    }

    fn open(
        &mut self,
        capture: Capture,
        at: usize,
        rest: &[u8],
        depth: u32,
    ) -> Result<Option<usize>> {
        if self.captures.len() >= MOST_CAPTURES {
            return Err(Error::runtime("too many captures"));
        }
        self.captures.push(capture);
        let end = self.rest(at, rest, depth + 1)?;
        if end.is_none() {
            self.captures.pop();
        }
        Ok(end)
    }

    fn close(&mut self, at: usize, rest: &[u8], depth: u32) -> Result<Option<usize>> {
        let start_if_open = |(place, capture): (usize, &Capture)| match *capture {
            Capture::Open(from) => Some((place, from)),
            _ => None,
        };
        let innermost = self
            .captures
            .iter()
            .enumerate()
            .rev()
            .find_map(start_if_open);
        let (place, from) = innermost.ok_or_else(|| Error::runtime("invalid pattern capture"))?;
        self.captures[place] = Capture::Closed(from, at);
        let end = self.rest(at, rest, depth + 1)?;
        if end.is_none() {
            self.captures[place] = Capture::Open(from);
        }
        Ok(end)
    }

    /// `%1`: the text of an earlier capture, once more.
    fn again(&self, at: usize, number: u8) -> Result<Option<usize>> {
        let capture = usize::from(number)
            .checked_sub(1)
            .and_then(|place| self.captures.get(place));
        match capture {
            Some(&Capture::Closed(from, to)) => self.literally(at, &self.text[from..to]),
            Some(Capture::Position(_)) => Ok(None),
            Some(Capture::Open(_)) | None => Err(Error::runtime(format!(
                "invalid capture index %{number} in pattern"
            ))),
        }
    }

    fn balanced(&self, at: usize, open: u8, close: u8) -> Result<Option<usize>> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut unclosed = 1;
        for (place, &byte) in self.text.iter().enumerate().skip(at + 1) {
            self.meter.spend(1)?;
            if byte == close {
                unclosed -= 1;
            } else if byte == open {
                unclosed += 1;
            }
            if unclosed == 0 {
                return Ok(Some(place + 1));
            }
        }
        Ok(None)
    }

    /// `%f[set]`: where the set begins. Beyond both ends, the text counts as NUL.
    fn frontier<'p>(&self, at: usize, pattern: &'p [u8]) -> Result<Option<(usize, &'p [u8])>> {
        if !pattern.starts_with(b"[") {
            return Err(Error::runtime("missing '[' after '%f' in pattern"));
        }
        let (set, rest) = split_class(pattern)?;
        self.meter.spend(set.len() as u64)?;
        let before = at.checked_sub(1).map_or(0, |place| self.text[place]);
        let here = self.text.get(at).copied().unwrap_or(0);
        Ok((!class_has(set, before) && class_has(set, here)).then_some((at, rest)))
    }
}

/// Splits off the front of a pattern what stands for one byte.
fn split_class(pattern: &[u8]) -> Result<(&[u8], &[u8])> {
    let length = match pattern {
        [ESCAPE] => return Err(malformed("ends with '%'")),
        [ESCAPE, ..] => 2,
        [b'[', rest @ ..] => {
            // A `]` that comes first is one of the set.
            let mut at = 1 + usize::from(rest.starts_with(b"^"));
            loop {
                let byte = pattern.get(at).ok_or_else(|| malformed("missing ']'"))?;
                at += if *byte == ESCAPE { 2 } else { 1 };
                if pattern.get(at) == Some(&b']') {
                    break at + 1;
                }
            }
        }
        _ => 1,
    };
    Ok(pattern.split_at(length))
}

fn class_has(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [ESCAPE, kind] => is_of_kind(*kind, byte),
        [b'[', b'^', set @ .., b']'] => !set_has(set, byte),
        [b'[', set @ .., b']'] => set_has(set, byte),
        _ => class == [byte],
    }
}

fn set_has(mut set: &[u8], byte: u8) -> bool {
    loop {
        let (is_there, rest) = match set {
            [] => return false,
            [ESCAPE, kind, rest @ ..] => (is_of_kind(*kind, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [one, rest @ ..] => (*one == byte, rest),
        };
        if is_there {
            return true;
        }
        set = rest;
    }
}

/// A capital letter stands for all that the small one does not.
fn is_of_kind(kind: u8, byte: u8) -> bool {
    let is_it = match kind.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte == b' ' || (b'\t'..=b'\r').contains(&byte),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        _ => return kind == byte,
    };
    is_it != kind.is_ascii_uppercase()
}
