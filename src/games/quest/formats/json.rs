//! Tiled's JSON, of any version, translated into the tree that its XML would give.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use super::budget::Tally;
use super::element::{DEEPEST, Element};
use super::fault::Fault;

/// An object whose values are still text. Parsed, a layer's cells would take thirty times the memory.
#[derive(Default)]
struct Fields<'a>(BTreeMap<String, &'a RawValue>);

pub fn translate(text: &str, tally: &mut Tally) -> Result<Element, Fault> {
    // Every key has a colon, so this bounds them before any is stored.
    tally.add_attributes(text.matches(':').count())?;
    let root = Fields::of(serde_json::from_str(text)?)?;
    let kind = if root.get("layers").is_some() {
        "map"
    } else if root.get("object").is_some() {
        "template"
    } else {
        "tileset"
    };
    Translator { tally, depth: 0 }.element(kind, &root)
}

impl<'a> Fields<'a> {
    /// Anything but an object has none.
    fn of(value: &'a RawValue) -> Result<Self, Fault> {
        Ok(if is_object(value) {
            Self(serde_json::from_str(value.get())?)
        } else {
            Self::default()
        })
    }

    fn get(&self, key: &str) -> Option<&'a RawValue> {
        let value = *self.0.get(key)?;
        (value.get() != "null").then_some(value)
    }

    fn scalar(&self, key: &str) -> Option<String> {
        scalar(self.get(key)?)
    }
}

fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

fn is_list(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

fn scalar(value: &RawValue) -> Option<String> {
    if is_object(value) || is_list(value) {
        return None;
    }
    match serde_json::from_str(value.get()).ok()? {
        Value::String(text) => Some(text),
        // `40.0` becomes `40`.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        _ => None,
    }
}

struct Translator<'a> {
    tally: &'a mut Tally,
    depth: usize,
}

impl Translator<'_> {
    fn element(&mut self, name: &str, fields: &Fields) -> Result<Element, Fault> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err(Fault::TooDeep(DEEPEST));
        }
        let mut children = self.members(fields)?;
        children.extend(self.properties(fields.get("properties"))?);
        children.extend(image(fields));
        children.extend(self.parts_peculiar_to(name, fields)?);
        children.shrink_to_fit();
        self.depth -= 1;
        let text = if name == "chunk" {
            cells(fields)
        } else {
            String::new()
        };
        Ok(Element {
            name: name.to_owned(),
            attributes: attributes(name, fields),
            text,
            children,
        })
    }

    /// The tilesets, layers and objects inside it. A tileset must come before whatever uses it.
    fn members(&mut self, fields: &Fields) -> Result<Vec<Element>, Fault> {
        let mut members = self.each("tileset", fields.get("tilesets"))?;
        for key in ["tileset", "object", "tileoffset"] {
            if let Some(value) = fields.get(key) {
                members.push(self.element(key, &Fields::of(value)?)?);
            }
        }
        for layer in self.list(fields.get("layers"))? {
            let layer = Fields::of(layer)?;
            members.push(self.element(layer_kind(&layer), &layer)?);
        }
        members.extend(self.each("object", fields.get("objects"))?);
        Ok(members)
    }

    fn parts_peculiar_to(&mut self, name: &str, fields: &Fields) -> Result<Vec<Element>, Fault> {
        Ok(match name {
            "layer" => vec![self.data(fields)?],
            "tileset" => self.tiles(fields)?,
            "tile" => self.tile_parts(fields)?,
            "object" => Vec::from_iter(self.shape(fields)?),
            _ => Vec::new(),
        })
    }

    fn each(&mut self, name: &str, list: Option<&RawValue>) -> Result<Vec<Element>, Fault> {
        let items = self.list(list)?;
        let translate = |item| self.element(name, &Fields::of(item)?);
        items.into_iter().map(translate).collect()
    }

    fn list<'j>(&mut self, value: Option<&'j RawValue>) -> Result<Vec<&'j RawValue>, Fault> {
        let Some(list) = value.filter(|value| is_list(value)) else {
            return Ok(Vec::new());
        };
        // Counting takes no memory.
        let counted: Vec<IgnoredAny> = serde_json::from_str(list.get())?;
        self.tally.add_tags(counted.len())?;
        Ok(serde_json::from_str(list.get())?)
    }

    /// Before version 1.2, Tiled wrote some lists as objects, with each item's name or number for its key.
    fn keyed<'j>(
        &mut self,
        value: Option<&'j RawValue>,
    ) -> Result<BTreeMap<String, &'j RawValue>, Fault> {
        let Fields(items) = value.map(Fields::of).transpose()?.unwrap_or_default();
        self.tally.add_tags(items.len())?;
        Ok(items)
    }

    /// Their types are left out, because every value is read from its text.
    fn properties(&mut self, value: Option<&RawValue>) -> Result<Option<Element>, Fault> {
        let mut children = Vec::new();
        for (name, value) in self.keyed(value)? {
            children.extend(property(Some(name), scalar(value)));
        }
        for item in self.list(value)? {
            let item = Fields::of(item)?;
            children.extend(property(item.scalar("name"), item.scalar("value")));
        }
        Ok((!children.is_empty()).then(|| Element::holding("properties", children)))
    }

    fn tiles(&mut self, tileset: &Fields) -> Result<Vec<Element>, Fault> {
        let mut old_tiles = BTreeMap::new();
        for (id, tile) in self.keyed(tileset.get("tiles"))? {
            old_tiles.insert(id, self.element("tile", &Fields::of(tile)?)?);
        }
        for (id, properties) in self.keyed(tileset.get("tileproperties"))? {
            let tile = old_tiles
                .entry(id)
                .or_insert_with(|| Element::named("tile"));
            tile.children.extend(self.properties(Some(properties))?);
        }
        let mut tiles = self.each("tile", tileset.get("tiles"))?;
        for (id, mut tile) in old_tiles {
            tile.set("id", id);
            tiles.push(tile);
        }
        Ok(tiles)
    }

    fn tile_parts(&mut self, tile: &Fields) -> Result<Vec<Element>, Fault> {
        let mut parts = Vec::new();
        if tile.get("objectgroup").is_some() {
            parts.push(Element::named("objectgroup"));
        }
        let frames = self.each("frame", tile.get("animation"))?;
        if !frames.is_empty() {
            parts.push(Element::holding("animation", frames));
        }
        Ok(parts)
    }

    /// A point, an ellipse or a capsule needs none, as its size says which cells it covers.
    fn shape(&mut self, object: &Fields) -> Result<Option<Element>, Fault> {
        for name in ["polygon", "polyline"] {
            let corners = self.each("point", object.get(name))?;
            if !corners.is_empty() {
                return Ok(Some(outline(name, &corners)));
            }
        }
        Ok(object.get("text").map(|_| Element::named("text")))
    }

    fn data(&mut self, layer: &Fields) -> Result<Element, Fault> {
        let chunks = self.each("chunk", layer.get("chunks"))?;
        let mut data = Element {
            text: cells(layer),
            children: chunks,
            ..Element::named("data")
        };
        for key in ["encoding", "compression"] {
            data.set(key, layer.scalar(key).unwrap_or_default());
        }
        Ok(data)
    }
}

fn outline(name: &str, corners: &[Element]) -> Element {
    let point = |corner: &Element| {
        let x = corner.get("x").unwrap_or("0");
        let y = corner.get("y").unwrap_or("0");
        format!("{x},{y}")
    };
    let points: Vec<String> = corners.iter().map(point).collect();
    let mut outline = Element::named(name);
    outline.set("points", points.join(" "));
    outline
}

/// Plain values become attributes of the same name.
fn attributes(name: &str, fields: &Fields) -> Vec<(String, String)> {
    let is_attribute = |key: &str| match key {
        "data" | "image" | "encoding" | "compression" | "" => false,
        // Elsewhere it is the kind of element, and not a class.
        "type" => matches!(name, "object" | "tile"),
        _ => key.bytes().all(|byte| byte.is_ascii_lowercase()),
    };
    let wanted = fields.0.iter().filter(|(key, _)| is_attribute(key));
    wanted
        .filter_map(|(key, value)| Some((key.clone(), scalar(value)?)))
        .collect()
}

fn layer_kind(layer: &Fields) -> &'static str {
    let found = layer.scalar("type").unwrap_or_default();
    let is_found = |kind: &&str| found.trim().eq_ignore_ascii_case(kind);
    let kinds = ["objectgroup", "imagelayer", "group"];
    kinds.into_iter().find(is_found).unwrap_or("layer")
}

fn image(fields: &Fields) -> Option<Element> {
    let path = fields.scalar("image").filter(|path| !path.is_empty())?;
    let mut image = Element::named("image");
    image.set("source", path);
    if let Some(color) = fields.scalar("transparentcolor") {
        image.set("trans", color);
    }
    Some(image)
}

/// A list of numbers is CSV, but for its brackets.
fn cells(fields: &Fields) -> String {
    match fields.get("data") {
        Some(list) if is_list(list) => list.get().trim_matches(['[', ']']).trim().to_owned(),
        _ => fields.scalar("data").unwrap_or_default(),
    }
}

fn property(name: Option<String>, value: Option<String>) -> Option<Element> {
    let attributes = vec![("name".into(), name?), ("value".into(), value?)];
    Some(Element {
        attributes,
        ..Element::named("property")
    })
}
