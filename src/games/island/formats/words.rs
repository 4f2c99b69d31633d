//! How a trace names places and resources.

use crate::files::json::{Field, FieldError};
use crate::games::island::rules::{Land, Lane, Resource, Site};

pub fn read_land(field: Field) -> Result<Land, FieldError> {
    Land::at(field.wholes()?).ok_or_else(|| field.expected("a tile of the island"))
}

pub fn read_site(field: Field) -> Result<Site, FieldError> {
    Site::at(field.wholes()?).ok_or_else(|| field.expected("a vertex of the island"))
}

pub fn read_lane(field: Field) -> Result<Lane, FieldError> {
    Lane::at(field.wholes()?).ok_or_else(|| field.expected("an edge of the island"))
}

pub fn read_resource(field: Field) -> Result<Resource, FieldError> {
    field.choice(&Resource::ALL.map(|resource| (resource.name(), resource)))
}

/// A resource, or the word that stands for none.
pub fn read_resource_or(field: Field, none: &str) -> Result<Option<Resource>, FieldError> {
    let resources = Resource::ALL.map(|resource| (resource.name(), Some(resource)));
    let mut choices = resources.to_vec();
    choices.push((none, None));
    field.choice(&choices)
}
