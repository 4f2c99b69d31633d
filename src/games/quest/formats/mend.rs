//! Makes a file that Tiled would open into one that the stricter `tiled` crate reads the same way.

use super::cells::LARGEST_MAP_SIDE;
use super::element::Element;
use super::fault::Fault;
use super::images::LARGEST_IMAGE_SIDE;

const LARGEST_TILE_SIDE: i64 = 512;

const NUMBERS: &str = "columns duration firstgid gid height id margin offsetx offsety opacity parallaxx parallaxy \
    rotation spacing tileheight tileid tilewidth width x y";
const SWITCHES: &str = "infinite repeatx repeaty visible";
const KEYWORDS: &str = "compression draworder encoding fillmode mode objectalignment orientation renderorder tilerendersize";
/// These matter only in the editor.
const UNUSED_TAGS: [&str; 4] = [
    "wangsets",
    "terraintypes",
    "editorsettings",
    "transformations",
];

pub fn mend(root: &mut Element) -> Result<(), Fault> {
    let is_template = root.name == "template";
    root.walk(&mut |element| {
        let is_used = |child: &Element| !UNUSED_TAGS.contains(&child.name.as_str());
        element.children.retain(is_used);
        for (key, value) in &mut element.attributes {
            respell(key, value);
        }
        match element.name.as_str() {
            "map" => mend_map(element)?,
            "tileset" if element.get("source").is_none() => mend_tileset(element)?,
            "tile" => mend_tile(element),
            "imagelayer" => mend_image_layer(element),
            "object" => mend_object(element, is_template),
            "property" => mend_property(element),
            _ => {}
        }
        Ok(())
    })
}

fn respell(key: &str, value: &mut String) {
    let is_in = |keys: &str| keys.split(' ').any(|known| known == key);
    if is_in(NUMBERS) {
        if let Ok(number) = value.trim().parse::<f64>() {
            *value = number.to_string();
        }
    } else if is_in(SWITCHES) {
        match value.trim().to_lowercase().as_str() {
            "true" | "1" | "1.0" => *value = "1".into(),
            "false" | "0" | "0.0" => *value = "0".into(),
            _ => {}
        }
    } else if is_in(KEYWORDS) {
        *value = value.trim().to_lowercase();
    }
}

fn mend_map(map: &mut Element) -> Result<(), Fault> {
    match map.get("orientation") {
        Some("staggered") => return Err(Fault::NotOrthogonal("staggered isometric".into())),
        Some(kind) if kind != "orthogonal" => {
            return Err(Fault::NotOrthogonal(format!("{kind:.40}")));
        }
        _ => {}
    }
    // Nothing depends on it, but `tiled` insists on one.
    map.set("version", "1");
    map.limit(&["width", "height"], 0..=LARGEST_MAP_SIDE)?;
    map.limit(&["tilewidth", "tileheight"], 1..=LARGEST_TILE_SIDE)
}

fn mend_tileset(tileset: &mut Element) -> Result<(), Fault> {
    // As in Tiled, the image decides these. `tiled` would also keep a large record for each tile counted.
    tileset.set("tilecount", 0);
    tileset.set("columns", 0);
    tileset.limit(&["tilewidth", "tileheight"], 1..=LARGEST_IMAGE_SIDE.into())?;
    tileset.limit(&["margin", "spacing"], 0..=LARGEST_TILE_SIDE)
}

/// All that matters of its collision shapes is that there are some.
fn mend_tile(tile: &mut Element) {
    for child in &mut tile.children {
        if child.name == "objectgroup" {
            child.children.clear();
        }
    }
}

fn mend_image_layer(layer: &mut Element) {
    // A layer that has no picture yet may still have the tag.
    let is_blank = |child: &Element| child.name == "image" && child.get("source") == Some("");
    layer.children.retain(|child| !is_blank(child));
    // Older versions placed it by `x` and `y`.
    if layer.get("offsetx").is_none() && layer.get("offsety").is_none() {
        for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
            if let Some(pixels) = layer.remove(old) {
                layer.set(new, pixels);
            }
        }
    }
}

fn mend_object(object: &mut Element, is_template: bool) {
    // These say nothing, so they must not take the place of what its template says.
    object.attributes.retain(|(key, value)| match key.as_str() {
        "name" | "type" | "class" => !value.is_empty(),
        "width" | "height" => value != "0",
        _ => true,
    });
    // Version 1.9 called it `class`, which `tiled` ranks below a template's `type`.
    if let Some(class) = object.remove("class")
        && object.get("type").is_none()
    {
        object.set("type", class);
    }
    // A template that named itself would be read for ever.
    if is_template {
        object.remove("template");
    }
}

/// Every value is read from its text, whatever its type.
fn mend_property(property: &mut Element) {
    if !matches!(property.get("type"), Some("class" | "list")) {
        let text = std::mem::take(&mut property.text);
        let value = property.remove("value").unwrap_or(text);
        property.remove("type");
        property.set("value", value);
    }
}
