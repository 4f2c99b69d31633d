//! What kind of thing an object is.

use tiled::Object;

use super::props::{Props, plain, word_meant_by};
use super::slip::Slip;

/// An object with one of these was probably meant to do something.
const TELLING_PROPERTIES: [&str; 4] = ["say", "to", "minutes", "do"];

#[derive(Clone, Copy)]
pub enum Class {
    Start,
    Dog,
    Door,
    Action,
    Character,
    Assignment,
    Ending,
    Note,
}

impl Class {
    const ALL: [Self; 8] = [
        Self::Start,
        Self::Dog,
        Self::Door,
        Self::Action,
        Self::Character,
        Self::Assignment,
        Self::Ending,
        Self::Note,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Dog => "dog",
            Self::Door => "door",
            Self::Action => "action",
            Self::Character => "character",
            Self::Assignment => "assignment",
            Self::Ending => "ending",
            Self::Note => "note",
        }
    }

    /// `None` for an object that is only decoration.
    pub fn of(object: Object) -> Option<Self> {
        let written = written_class(object);
        Self::ALL.into_iter().find(|class| class.name() == written)
    }
}

/// Its own class, or else its tile's, or else its name.
fn written_class(object: Object) -> String {
    let name = plain(&object.name);
    if name == "player_start" {
        return Class::Start.name().to_owned();
    }
    let own = plain(&object.user_type);
    let tile = object.get_tile().and_then(|tile| tile.get_tile());
    let inherited = tile.map(|tile| plain(&tile.user_type)).unwrap_or_default();
    let class = [own, inherited].into_iter().find(|class| !class.is_empty());
    class.unwrap_or(name)
}

/// Why an object that is only decoration looks as if it was meant to be more.
pub fn doubt_about(object: Object) -> Option<Slip> {
    let found = written_class(object);
    let known = Class::ALL.map(Class::name);
    if let Some(meant) = word_meant_by(&found, &known) {
        return Some(Slip::MisspeltClass { found, meant });
    }
    let has_no_class = found == plain(&object.name);
    let mut props = Props::new(&object.properties);
    let does_something = TELLING_PROPERTIES
        .iter()
        .any(|name| props.text(name).is_some());
    (has_no_class && does_something).then(|| Slip::NoClass {
        known: known.to_vec(),
    })
}
