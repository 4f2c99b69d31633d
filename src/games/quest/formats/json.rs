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
        self.0
            .get(key)
            .copied()
            .filter(|value| value.get() != "null")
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
        let mut this = Element {
            attributes: attributes(name, fields),
            ..Element::named(name)
        };
        // A tileset must come before whatever uses it.
        this.children
            .extend(self.each("tileset", fields.get("tilesets"))?);
        for key in ["tileset", "object", "tileoffset"] {
            if let Some(value) = fields.get(key) {
                this.children.push(self.element(key, &Fields::of(value)?)?);
            }
        }
        for layer in self.list(fields.get("layers"))? {
            let layer = Fields::of(layer)?;
            this.children
                .push(self.element(layer_kind(&layer), &layer)?);
        }
        this.children
            .extend(self.each("object", fields.get("objects"))?);
        this.children
            .extend(self.properties(fields.get("properties"))?);
        this.children.extend(image(fields));
        match name {
            "layer" => this.children.push(self.data(fields)?),
            "chunk" => this.text = cells(fields),
            "tileset" => this.children.extend(self.tiles(fields)?),
            "tile" => this.children.extend(self.tile_parts(fields)?),
            "object" => this.children.extend(self.shape(fields)?),
            _ => {}
        }
        this.children.shrink_to_fit();
        self.depth -= 1;
        Ok(this)
    }

    fn each(&mut self, name: &str, list: Option<&RawValue>) -> Result<Vec<Element>, Fault> {
        self.list(list)?
            .into_iter()
            .map(|item| self.element(name, &Fields::of(item)?))
            .collect()
    }

    fn list<'j>(&mut self, value: Option<&'j RawValue>) -> Result<Vec<&'j RawValue>, Fault> {
        let Some(list) = value.filter(|value| is_list(value)) else {
            return Ok(Vec::new());
        };
        // Counting takes no memory.
        self.tally
            .add_tags(serde_json::from_str::<Vec<IgnoredAny>>(list.get())?.len())?;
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
        Ok((!children.is_empty()).then(|| Element {
            children,
            ..Element::named("properties")
        }))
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
        let mut parts = Vec::from_iter(
            tile.get("objectgroup")
                .map(|_| Element::named("objectgroup")),
        );
        let frames = self.each("frame", tile.get("animation"))?;
        if !frames.is_empty() {
            parts.push(Element {
                children: frames,
                ..Element::named("animation")
            });
        }
        Ok(parts)
    }

    /// A point, an ellipse or a capsule needs none, as its size says which cells it covers.
    fn shape(&mut self, object: &Fields) -> Result<Option<Element>, Fault> {
        for name in ["polygon", "polyline"] {
            let corners = self.each("point", object.get(name))?;
            let along = |corner: &Element, axis| corner.get(axis).unwrap_or("0").to_owned();
            let points: Vec<String> = corners
                .iter()
                .map(|corner| format!("{},{}", along(corner, "x"), along(corner, "y")))
                .collect();
            if !points.is_empty() {
                let attributes = vec![("points".into(), points.join(" "))];
                return Ok(Some(Element {
                    attributes,
                    ..Element::named(name)
                }));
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
    let kinds = ["objectgroup", "imagelayer", "group"];
    kinds
        .into_iter()
        .find(|kind| found.trim().eq_ignore_ascii_case(kind))
        .unwrap_or("layer")
}

fn image(fields: &Fields) -> Option<Element> {
    let mut image = Element::named("image");
    image.set(
        "source",
        fields.scalar("image").filter(|path| !path.is_empty())?,
    );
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
