//! Reads one map with the `tiled` crate. Each file is first translated, held to the limits and mended.

use std::collections::HashMap;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::budget::Tally;
use super::cells::Cells;
use super::element::Element;
use super::fault::Fault;
use super::images::Images;
use super::map::Map;
use super::mend::mend;
use super::source::Source;
use super::{Problem, json, xml};
use crate::files::{self, archive::tidy, has_extension};
use crate::gfx::Size;

pub fn read_map(file: &Path, source: &mut Source, images: &mut Images) -> Result<Map, Problem> {
    let mut reader = Reader {
        source,
        images,
        tally: Tally::default(),
        cells: None,
        templates: HashMap::new(),
    };
    let not_a_map = || Problem::new(file, Fault::NotAMap);
    let load = || tiled::Loader::with_reader(&mut reader).load_tmx_map(file);
    // `tiled` panics on a few malformed files.
    let parsed = catch_unwind(AssertUnwindSafe(load)).map_err(|_| not_a_map())?;
    Ok(Map {
        tiled: parsed.map_err(|error| problem_behind(error, file))?,
        cells: reader.cells.ok_or_else(not_a_map)?,
    })
}

/// `tiled` hands the [`Reader`]'s own problems back inside its errors.
fn problem_behind(error: tiled::Error, map: &Path) -> Problem {
    let tiled::Error::ResourceLoadingError { path, err } = error else {
        return Problem::new(map, error);
    };
    match err.downcast() {
        Ok(problem) => *problem,
        Err(other) => Problem::new(&path, other),
    }
}

struct Reader<'a> {
    source: &'a mut Source,
    images: &'a mut Images,
    tally: Tally,
    cells: Option<Cells>,
    templates: HashMap<PathBuf, Weight>,
}

/// How much an element holds, with all that is inside it.
#[derive(Clone, Copy, Default)]
struct Weight {
    attributes: usize,
    text: usize,
}

impl tiled::ResourceReader for &mut Reader<'_> {
    type Resource = Cursor<String>;
    type Error = Problem;

    fn read_from(&mut self, path: &Path) -> Result<Self::Resource, Problem> {
        let path = tidy(path);
        let root = self
            .prepare(&path)
            .map_err(|fault| Problem::new(&path, fault))?;
        Ok(Cursor::new(root.to_string()))
    }
}

impl Reader<'_> {
    fn prepare(&mut self, file: &Path) -> Result<Element, Fault> {
        let mut root = self.parse(file)?;
        mend(&mut root)?;
        if root.name == "map" && self.cells.is_none() {
            self.cells = Some(Cells::take_from(&mut root)?);
        }
        self.tally.add_text(Weight::of(&root).text)?;
        root.walk(&mut |element| match element.name.as_str() {
            "image" => {
                self.measure(element, file);
                Ok(())
            }
            "object" => self.count_template(element, file),
            _ => Ok(()),
        })?;
        Ok(root)
    }

    fn parse(&mut self, file: &Path) -> Result<Element, Fault> {
        let text = text_of(self.source.read(file)?)?;
        let is_json = match text.trim_start().chars().next() {
            Some('{') => true,
            Some('<') => false,
            _ => has_extension(file, &["tmj", "tsj", "tj", "json"]),
        };
        if is_json {
            json::translate(&text, &mut self.tally)
        } else {
            xml::parse(&text, &mut self.tally)
        }
    }

    /// As in Tiled, an image's size is its file's, whatever the tag says.
    fn measure(&mut self, image: &mut Element, file: &Path) {
        let path = beside(file, image.get("source").unwrap_or_default());
        let sheet = self.images.add(self.source, &path, file);
        let size = sheet.map_or(Size::new(1, 1), |sheet| sheet.size);
        image.set("width", size.width);
        image.set("height", size.height);
    }

    /// `tiled` gives each object its own copy of its template.
    fn count_template(&mut self, object: &Element, file: &Path) -> Result<(), Fault> {
        let Some(path) = object.get("template").map(|name| beside(file, name)) else {
            return Ok(());
        };
        let weight = self.weigh_template(path);
        self.tally.add_attributes(weight.attributes)?;
        self.tally.add_text(weight.text)
    }

    fn weigh_template(&mut self, path: PathBuf) -> Weight {
        if let Some(&known) = self.templates.get(&path) {
            return known;
        }
        // What is wrong with it is told when `tiled` asks for it.
        let template = self.parse(&path).unwrap_or_default();
        let object = template.children_named("object").last();
        let weight = object.map(Weight::of).unwrap_or_default();
        self.templates.insert(path, weight);
        weight
    }
}

impl Weight {
    fn of(element: &Element) -> Self {
        let length = |(key, value): &(String, String)| key.len() + value.len();
        let in_attributes: usize = element.attributes.iter().map(length).sum();
        let text = element.name.len() + element.text.len() + in_attributes;
        let mut weight = Self {
            attributes: element.attributes.len(),
            text,
        };
        for inner in element.children.iter().map(Self::of) {
            weight.attributes += inner.attributes;
            weight.text += inner.text;
        }
        weight
    }
}

fn text_of(bytes: Vec<u8>) -> Result<String, Fault> {
    let bytes = xml::transcoded(&bytes).map_or(bytes, String::into_bytes);
    files::decode(&bytes).map_err(Fault::NotText)
}

fn beside(file: &Path, name: &str) -> PathBuf {
    file.with_file_name(name.replace('\\', "/"))
}
