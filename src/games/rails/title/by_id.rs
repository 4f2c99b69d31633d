//! For `#[serde(with)]`: a save names its title, and gets the title back from that name.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::Title;
use crate::files::quote;

pub fn serialize<S: Serializer>(title: &Title, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(&title.id)
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<&'static Title, D::Error> {
    let id = String::deserialize(input)?;
    let unknown = || {
        D::Error::custom(format!(
            "there are no rules here for the title {}",
            quote(&id)
        ))
    };
    Title::with_id(&id).ok_or_else(unknown)
}
