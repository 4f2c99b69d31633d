//! Games of different types, made to fit one list.

use std::any::Any;
use std::borrow::Cow;

use serde_json::Value;

use super::guests::Hosting;
use super::saves::SaveFile;
use super::{Context, Game, HelpPage, Importer, Input};
use crate::gfx::Frame;

/// A game, ready to be given to [`run`](crate::run).
#[derive(Clone, Copy)]
pub struct Cartridge {
    pub(crate) name: &'static str,
    pub(super) title: &'static str,
    pub(super) tagline: &'static str,
    pub(super) icon: &'static [u8],
    pub(super) help: &'static [HelpPage],
    pub(super) file: SaveFile,
    pub(super) start: fn(&mut Context) -> Box<dyn Running>,
    pub(super) restore: fn(u32, &str) -> serde_json::Result<Box<dyn Running>>,
    /// Reads a parcel from the inbox, for a game that takes them.
    pub(super) unwrap: Option<fn(u32, &str) -> serde_json::Result<Parcel>>,
    /// For a game that can have guests.
    pub(super) hosting: Option<AsHosting>,
    /// It was found in the data folder, and may go again.
    pub(crate) is_found: bool,
}

/// Finds what a running game has for guests.
#[derive(Clone, Copy)]
pub(super) struct AsHosting {
    pub shared: fn(&dyn Any) -> Option<&dyn Hosting>,
    pub unique: fn(&mut dyn Any) -> Option<&mut dyn Hosting>,
}

/// Gives its contents to the game that it was made for.
pub type Parcel = Box<dyn FnOnce(&mut dyn Any, &mut Context)>;

impl Cartridge {
    /// The cartridge that holds the game `G`.
    pub fn of<G: Game>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            tagline: G::TAGLINE,
            icon: G::ICON,
            help: G::HELP,
            file: SaveFile::game::<G>(),
            start: |cx| Box::new(G::new(cx)),
            restore: |version, save| Ok(Box::new(restore::<G>(version, save)?)),
            unwrap: None,
            hosting: None,
            is_found: false,
        }
    }

    /// The same game, under the name of one that was found in the data folder.
    #[cfg(feature = "lua")]
    pub(crate) fn found(self, name: &str, title: &str, tagline: &str, icon: Option<&[u8]>) -> Self {
        use super::own_games::{lasting, lasting_bytes};

        let name = lasting(name);
        let title = lasting(title);
        Self {
            name,
            title,
            tagline: lasting(tagline),
            icon: icon.map_or(self.icon, lasting_bytes),
            file: self.file.renamed(name, title),
            is_found: true,
            ..self
        }
    }

    /// `G` is the game that is in it.
    pub(crate) fn hosting<G: Game + Hosting>(self) -> Self {
        let hosting = AsHosting {
            shared: |game| Some(game.downcast_ref::<G>()?),
            unique: |game| Some(game.downcast_mut::<G>()?),
        };
        Self {
            hosting: Some(hosting),
            ..self
        }
    }

    pub(crate) fn importing<G: Importer>() -> Self {
        let unwrap = |version: u32, data: &str| -> serde_json::Result<Parcel> {
            let parcel = restore_parcel::<G>(version, data)?;
            Ok(Box::new(|game, cx| {
                if let Some(game) = game.downcast_mut::<G>() {
                    game.receive(parcel, cx);
                }
            }))
        };
        Self {
            unwrap: Some(unwrap),
            ..Self::of::<G>()
        }
    }
}

/// Reads a game from the data of a save of any version up to the current one.
pub(super) fn restore<G: Game>(version: u32, save: &str) -> serde_json::Result<G> {
    serde_json::from_str(&up_to_date::<G>(version, save, G::migrate)?)
}

pub(super) fn restore_parcel<G: Importer>(
    version: u32,
    parcel: &str,
) -> serde_json::Result<G::Parcel> {
    serde_json::from_str(&up_to_date::<G>(version, parcel, G::migrate_parcel)?)
}

/// It is text again, because reading from a `Value` would put a second reader for every game in the binary.
fn up_to_date<G: Game>(
    version: u32,
    data: &str,
    migrate: fn(u32, Value) -> Value,
) -> serde_json::Result<Cow<'_, str>> {
    if version == G::SAVE_VERSION {
        Ok(data.into())
    } else {
        Ok(migrate(version, serde_json::from_str(data)?)
            .to_string()
            .into())
    }
}

/// Something that the console tells a game.
pub enum Call<'a> {
    Press(Input),
    Tick(u32),
    Hint,
    NewGame,
    /// The same, after the player has said yes to the question.
    NewGameAgreed,
    PauseItem(&'a str),
    JobDone,
    Loaded,
    Import(Parcel),
}

/// [`Game`] without its constants and constructors, so that it can be used through `dyn`.
pub(super) trait Running: Any {
    fn call(&mut self, call: Call, cx: &mut Context);
    fn draw(&self, frame: &mut Frame);
    fn next_tick(&self) -> Option<u32>;
    fn help(&self) -> Vec<HelpPage>;
    fn pause_items(&self) -> Vec<&'static str>;
    fn screen_name(&self) -> &'static str;
    fn standing(&self) -> Option<String>;
    fn summary(&self) -> Value;
    fn save(&self) -> serde_json::Result<String>;
}

impl<G: Game> Running for G {
    fn call(&mut self, call: Call, cx: &mut Context) {
        match call {
            Call::Press(input) => self.press(input, cx),
            Call::Tick(elapsed) => self.tick(elapsed, cx),
            Call::Hint => self.hint(cx),
            Call::NewGame | Call::NewGameAgreed => self.new_game(cx),
            Call::PauseItem(item) => self.pause_item(item, cx),
            Call::JobDone => self.job_done(cx),
            Call::Loaded => self.loaded(cx),
            Call::Import(parcel) => parcel(self, cx),
        }
    }

    fn draw(&self, frame: &mut Frame) {
        Game::draw(self, frame);
    }

    fn next_tick(&self) -> Option<u32> {
        Game::next_tick(self)
    }

    fn help(&self) -> Vec<HelpPage> {
        Game::help(self)
    }

    fn pause_items(&self) -> Vec<&'static str> {
        Game::pause_items(self)
    }

    fn screen_name(&self) -> &'static str {
        Game::screen_name(self)
    }

    fn standing(&self) -> Option<String> {
        Game::standing(self)
    }

    fn summary(&self) -> Value {
        Game::summary(self)
    }

    fn save(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }
}
