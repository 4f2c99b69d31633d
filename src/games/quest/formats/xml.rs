//! Tiled's XML, read into a tree.

use std::fmt::Display;

use encoding_rs::Encoding;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape};

use super::budget::Tally;
use super::element::{DEEPEST, Element};
use super::fault::Fault;
use crate::files::{line_at, quote};

/// Far more than any tag of Tiled's has.
const MOST_ATTRIBUTES_A_TAG: usize = 100;
/// A parser's message may quote much of the file.
const LONGEST_CAUSE: usize = 100;

/// The file in UTF-8, if it declares an older encoding.
pub fn transcoded(bytes: &[u8]) -> Option<String> {
    // Editors convert a file to UTF-8 and leave its declaration as it was.
    if std::str::from_utf8(bytes).is_ok() {
        return None;
    }
    let Ok(Event::Decl(declaration)) = Reader::from_reader(bytes).read_event() else {
        return None;
    };
    let label = declaration.encoding()?.ok()?;
    let encoding = Encoding::for_label(&label)?.output_encoding();
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(text.into_owned())
}

pub fn parse(text: &str, tally: &mut Tally) -> Result<Element, Fault> {
    let mut parser = Parser {
        text,
        reader: Reader::from_str(text),
        tally,
    };
    let mut document = Element::default();
    parser.fill(&mut document, 0)?;
    match <[Element; 1]>::try_from(document.children) {
        Ok([root]) => Ok(root),
        Err(_) => Err(parser.fault("it must be one tag, with all else inside that")),
    }
}

struct Parser<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    tally: &'a mut Tally,
}

impl Parser<'_> {
    /// Reads what is inside `parent`, up to its end tag.
    fn fill(&mut self, parent: &mut Element, depth: usize) -> Result<(), Fault> {
        if depth > DEEPEST {
            return Err(Fault::TooDeep(DEEPEST));
        }
        loop {
            let event = self.reader.read_event();
            match event.map_err(|cause| self.fault(cause))? {
                Event::Start(tag) => {
                    let mut child = self.element(&tag)?;
                    self.fill(&mut child, depth + 1)?;
                    self.adopt(parent, child)?;
                }
                Event::Empty(tag) => self.adopt(parent, self.element(&tag)?)?,
                Event::Text(text) => {
                    let text = text.unescape().map_err(|cause| self.fault(cause))?;
                    append(parent, &text);
                }
                Event::CData(text) => append(parent, &String::from_utf8_lossy(&text)),
                Event::Eof if depth > 0 => {
                    return Err(self.fault(format_args!("{} is never closed", quote(&parent.name))));
                }
                Event::End(_) | Event::Eof => break,
                _ => {}
            }
        }
        parent.text.truncate(parent.text.trim_end().len());
        parent.children.shrink_to_fit();
        Ok(())
    }

    fn element(&self, tag: &BytesStart) -> Result<Element, Fault> {
        let mut element = Element::named(&String::from_utf8_lossy(tag.local_name().into_inner()));
        for attribute in tag.attributes().take(MOST_ATTRIBUTES_A_TAG) {
            let attribute = attribute.map_err(|cause| self.fault(cause))?;
            let key = String::from_utf8_lossy(attribute.key.into_inner()).into_owned();
            // In an attribute, only an escaped line break is one.
            let spaced = String::from_utf8_lossy(&attribute.value).replace(['\n', '\t'], " ");
            let value = escape::unescape(&spaced).map_err(|cause| self.fault(cause))?;
            element.attributes.push((key, value.into_owned()));
        }
        Ok(element)
    }

    fn adopt(&mut self, parent: &mut Element, child: Element) -> Result<(), Fault> {
        // The oldest encoding has a tag for each cell. As CSV they take a hundredth of the memory.
        if child.name == "tile" && matches!(parent.name.as_str(), "data" | "chunk") {
            parent.text.push_str(child.get("gid").unwrap_or("0"));
            parent.text.push(',');
            return Ok(());
        }
        self.tally.add_tags(1)?;
        self.tally.add_attributes(child.attributes.len())?;
        parent.children.push(child);
        Ok(())
    }

    fn fault(&self, cause: impl Display) -> Fault {
        let line = line_at(self.text, self.reader.buffer_position());
        Fault::NotXml {
            line,
            cause: format!("{:.LONGEST_CAUSE$}", cause.to_string()),
        }
    }
}

fn append(element: &mut Element, text: &str) {
    let is_first = element.text.is_empty();
    let kept = if is_first { text.trim_start() } else { text };
    element.text.push_str(kept);
}
