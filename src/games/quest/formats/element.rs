//! A Tiled file as a tree, whichever form it was saved in.

use std::fmt;
use std::ops::RangeInclusive;

use super::fault::Fault;

pub const DEEPEST: usize = 64;

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub fn holding(name: &str, children: Vec<Self>) -> Self {
        Self {
            children,
            ..Self::named(name)
        }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == name)?;
        Some(value)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.get(name)?.trim().parse().ok()
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.remove(name);
        self.attributes.push((name.to_owned(), value.to_string()));
    }

    pub fn remove(&mut self, name: &str) -> Option<String> {
        let index = self.attributes.iter().position(|(key, _)| key == name)?;
        let (_, value) = self.attributes.remove(index);
        Some(value)
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Calls `visit` with this element, and then with all that is left inside it.
    pub fn walk(
        &mut self,
        visit: &mut impl FnMut(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        visit(self)?;
        for child in &mut self.children {
            child.walk(visit)?;
        }
        Ok(())
    }

    /// Refuses any of these attributes that is a number outside the range.
    pub fn limit(
        &self,
        attributes: &[&'static str],
        range: RangeInclusive<i64>,
    ) -> Result<(), Fault> {
        for &attribute in attributes {
            if let Some(number) = self.number(attribute)
                && !range.contains(&number)
            {
                return Err(Fault::OutOfRange {
                    tag: self.name.clone(),
                    attribute,
                    number,
                    least: *range.start(),
                    most: *range.end(),
                });
            }
        }
        Ok(())
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

/// Prints it as XML.
impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<{}", self.name)?;
        for (key, value) in &self.attributes {
            write!(out, " {key}=\"{}\"", escaped(value))?;
        }
        // `tiled` takes the end tag of a reference to a tileset for the end of the map.
        if self.text.is_empty() && self.children.is_empty() {
            return write!(out, "/>");
        }
        write!(out, ">{}", escaped(&self.text))?;
        for child in &self.children {
            child.fmt(out)?;
        }
        write!(out, "</{}>", self.name)
    }
}
