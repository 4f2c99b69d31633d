//! What kind of thing an object is.

use tiled::Object;

use super::props::{Props, plain, word_meant_by};
use super::slip::Slip;

/// An object with one of these was probably meant to do something.
const TELLING_PROPERTIES: [&str; 7] = ["say", "to", "minutes", "do", "about", "sets", "gives"];

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Start,
    Dog,
    Door,
    Action,
    Character,
    Assignment,
    Ending,
    Note,
    Item,
    Meter,
    Dice,
    Event,
    Choice,
    Hint,
}

/// An object with no class may have one of these as its name.
const BY_CLASS_OR_NAME: [(&str, Class); 8] = [
    ("start", Class::Start),
    ("dog", Class::Dog),
    ("door", Class::Door),
    ("action", Class::Action),
    ("character", Class::Character),
    ("assignment", Class::Assignment),
    ("ending", Class::Ending),
    ("note", Class::Note),
];

/// Maps that were made for other games use these words too, so some take a property as well.
const BY_CLASS: [(&str, Class, Option<&str>); 6] = [
    ("item", Class::Item, Some("about")),
    ("meter", Class::Meter, Some("start")),
    ("dice", Class::Dice, Some("sides")),
    ("event", Class::Event, None),
    ("choice", Class::Choice, None),
    ("hint", Class::Hint, Some("say")),
];

impl Class {
    /// `None` for an object that is only decoration.
    pub fn of(object: Object) -> Option<Self> {
        let written = written_class(object);
        let word = written.clone().unwrap_or_else(|| plain(&object.name));
        if let Some(&(_, class)) = BY_CLASS_OR_NAME.iter().find(|(name, _)| *name == word) {
            return Some(class);
        }
        let (class, mark) = class_and_mark(&written?)?;
        mark.is_none_or(|mark| has(object, mark)).then_some(class)
    }
}

fn class_and_mark(written: &str) -> Option<(Class, Option<&'static str>)> {
    let &(_, class, mark) = BY_CLASS.iter().find(|(name, ..)| *name == written)?;
    Some((class, mark))
}

/// Reads an object's properties, and those that it takes from its tile.
pub fn with_props<T>(object: Object, read: impl FnOnce(Props) -> T) -> T {
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let inherited = tile.as_ref().map(|tile| &tile.properties);
    read(Props::new(&object.properties).inheriting(inherited))
}

fn has(object: Object, property: &'static str) -> bool {
    with_props(object, |mut props| props.text(property).is_some())
}

/// Its tile is only its picture in the bag or beside a meter.
pub fn is_off_stage(object: Object) -> bool {
    match Class::of(object) {
        Some(Class::Meter) => true,
        Some(Class::Item) => with_props(object, |mut props| props.truth("given") == Some(true)),
        _ => false,
    }
}

/// Its own class, or else its tile's.
fn written_class(object: Object) -> Option<String> {
    if plain(&object.name) == "player_start" {
        return Some("start".to_owned());
    }
    let own = plain(&object.user_type);
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let inherited = tile.map(|tile| plain(&tile.user_type)).unwrap_or_default();
    [own, inherited].into_iter().find(|class| !class.is_empty())
}

/// The property that keeps a decoration from being what its class says.
pub fn missing_mark(object: Object) -> Option<&'static str> {
    let (_, mark) = class_and_mark(&written_class(object)?)?;
    mark.filter(|&mark| !has(object, mark))
}

/// Why an object that is only decoration looks as if it was meant to be more.
pub fn doubt_about(object: Object) -> Option<Slip> {
    let written = written_class(object);
    let mut props = Props::new(&object.properties);
    let is_telling = |name: &&'static str| props.text(name).is_some();
    let does_something = TELLING_PROPERTIES.iter().any(is_telling);

    let mut known = BY_CLASS_OR_NAME.map(|(name, _)| name).to_vec();
    if does_something {
        known.extend(BY_CLASS.map(|(name, ..)| name));
    }
    let found = written.clone().unwrap_or_else(|| plain(&object.name));
    if let Some(meant) = word_meant_by(&found, &known) {
        return Some(Slip::MisspeltClass { found, meant });
    }
    (written.is_none() && does_something).then_some(Slip::NoClass { known })
}
