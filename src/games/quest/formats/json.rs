//! Tiled's JSON, translated into the tree that its XML would give.

use serde_json::Value;

use super::element::Element;

pub fn translate(text: &str) -> Result<Element, String> {
    let root: Value =
        serde_json::from_str(text).map_err(|cause| format!("this is not whole JSON: {cause}"))?;
    let kind = if root.get("layers").is_some() {
        "map"
    } else if root.get("object").is_some() {
        "template"
    } else {
        "tileset"
    };
    Ok(element(kind, &root))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // `40.0` becomes `40`.
        Value::Number(number) => number.as_f64().map(|number| number.to_string()),
        Value::Bool(truth) => Some(u8::from(*truth).to_string()),
        _ => None,
    }
}

/// Plain values become attributes of the same name, and the rest become children.
fn element(name: &str, value: &Value) -> Element {
    let mut this = Element::named(name);
    let list = |key: &str| value[key].as_array().into_iter().flatten();
    for (key, field) in value
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(key, _)| key.bytes().all(|byte| byte.is_ascii_lowercase()))
    {
        match key.as_str() {
            "layers" => this.children.extend(list(key).map(|layer| element(layer_kind(layer), layer))),
            "tiles" | "objects" => {
                this.children.extend(list(key).map(|child| element(&key[..key.len() - 1], child)))
            }
            "object" | "tileoffset" => this.children.push(element(key, field)),
            "properties" => this
                .children
                .push(Element { children: list(key).filter_map(property).collect(), ..Element::named(key) }),
            "type" if !matches!(name, "object" | "tile") => {}
            "data" if name == "chunk" => this.text = cells(field),
            "data" | "image" | "encoding" | "compression" => {}
            _ => scalar(field).into_iter().for_each(|text| this.set(key, text)),
        }
    }
    // A tileset must come before whatever uses it.
    this.children.splice(
        0..0,
        list("tilesets").chain(value.get("tileset")).map(|tileset| element("tileset", tileset)),
    );
    if value["image"].as_str().is_some_and(|path| !path.is_empty()) {
        let keys = [
            ("image", "source"),
            ("imagewidth", "width"),
            ("imageheight", "height"),
            ("transparentcolor", "trans"),
        ];
        let attributes =
            keys.into_iter().filter_map(|(from, to)| Some((to.to_owned(), scalar(&value[from])?))).collect();
        this.children.push(Element { attributes, ..Element::named("image") });
    }
    if name == "layer" {
        let mut data = Element {
            text: cells(&value["data"]),
            children: list("chunks").map(|chunk| element("chunk", chunk)).collect(),
            ..Element::named("data")
        };
        data.set("encoding", value["encoding"].as_str().unwrap_or("csv"));
        data.set("compression", value["compression"].as_str().unwrap_or(""));
        this.children.push(data);
    }
    this
}

fn layer_kind(layer: &Value) -> &'static str {
    let kinds = ["objectgroup", "imagelayer", "group"];
    kinds
        .into_iter()
        .find(|kind| layer["type"].as_str().is_some_and(|found| found.eq_ignore_ascii_case(kind)))
        .unwrap_or("layer")
}

fn cells(data: &Value) -> String {
    scalar(data).unwrap_or_else(|| {
        data.as_array().into_iter().flatten().filter_map(scalar).collect::<Vec<_>>().join(",")
    })
}

/// Its type is left out, because the loader reads every value from its text.
fn property(value: &Value) -> Option<Element> {
    let text = value["value"].as_bool().map(|truth| truth.to_string()).or(scalar(&value["value"]))?;
    Some(Element {
        attributes: vec![("name".into(), scalar(&value["name"])?), ("value".into(), text)],
        ..Element::named("property")
    })
}
