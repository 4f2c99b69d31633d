//! Tiled's project file. It keeps the default values of classes, which Tiled then leaves out of the maps.

use std::path::Path;

use serde_json::Value;

use super::props::plain;
use super::source::Source;
use crate::files;
use crate::gfx::pack;

/// Its defaults are what Quest assumes.
const OUR_PROJECT: &str = "quest/starter/starter.tiled-project";
/// A larger file is not looked into.
const LARGEST_PROJECT: usize = 1 << 20;

/// Whether a class in it has a default that means something, and that Quest does not assume.
pub fn has_defaults_of_its_own(file: &Path, source: &mut Source) -> bool {
    let ours = defaults_in(&pack::file(Path::new(OUR_PROJECT)).unwrap_or_default());
    let theirs = defaults_in(&source.peek(file).unwrap_or_default());
    theirs.iter().any(|default| !ours.contains(default))
}

/// Each member's name and value, unless that is empty, 0 or false.
fn defaults_in(bytes: &[u8]) -> Vec<(String, Value)> {
    let text = files::decode(bytes)
        .ok()
        .filter(|_| bytes.len() <= LARGEST_PROJECT);
    let project: Value = text
        .and_then(|text| serde_json::from_str(&text).ok())
        .unwrap_or_default();
    let types = project["propertyTypes"].as_array().into_iter().flatten();
    let members = types
        .filter_map(|class| class["members"].as_array())
        .flatten();
    let blanks = [Value::from(""), Value::from(0), Value::from(false)];
    let name_of = |member: &Value| plain(member["name"].as_str().unwrap_or_default());
    members
        .filter(|member| !blanks.contains(&member["value"]))
        .map(|member| (name_of(member), member["value"].clone()))
        .collect()
}
