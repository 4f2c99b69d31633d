//! Games that their owners write in Lua. `docs/lua.md` has the API.
//!
//! | | is |
//! |---|---|
//! | [`LuaGame`](game::LuaGame) | the [`Game`](crate::Game): it reloads, keeps the last good save, and shows errors |
//! | [`Program`](program::Program) | one reading of a game's folder |
//! | [`Solo`](solo::Solo), [`LuaRules`](rules::LuaRules) | the two kinds of game: one with `press` and `draw`, and one with `rules` |
//! | [`Sandbox`](sandbox::Sandbox) | a Lua that can reach nothing, and that cannot run for long |

mod api;
mod fault;
mod game;
mod judge;
mod program;
mod rules;
mod sandbox;
mod solo;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use self::game::LuaGame;
use crate::Cartridge;
use crate::console::own_games::Finder;
use crate::files::library::{FileName, Library, Name};
use crate::gfx::font::shortened;
use crate::gfx::image::Image;

const ICON: &str = "icon";
const LARGEST_ICON: u32 = 64;
const LONGEST_TAGLINE: usize = 40;

fn is_icon(file: &FileName) -> bool {
    file.picture_name().as_deref() == Some(ICON)
}

impl Finder for Library {
    fn files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for name in self.folders() {
            let files = self.files(&name).into_iter();
            let on_the_card = files.filter(|file| file.is_main() || is_icon(file));
            paths.extend(on_the_card.map(|file| self.file_path(&name, &file)));
        }
        paths
    }

    fn cartridges(&self) -> Vec<Cartridge> {
        for misnamed in self.misnamed() {
            eprintln!("warning: a game is left out of the launcher: {misnamed}");
        }
        self.games()
            .iter()
            .map(|name| cartridge(self, name))
            .collect()
    }
}

/// No code of the game's runs for this.
fn cartridge(library: &Library, name: &Name) -> Cartridge {
    let tagline = shortened(&library.tagline(name), LONGEST_TAGLINE);
    let icon = icon_of(library, name);
    let any_game = Cartridge::importing::<LuaGame>().hosting::<LuaGame>();
    any_game.found(name.as_str(), &title_of(name), &tagline, icon.as_deref())
}

/// Encoding it afresh drops the metadata, which can be far larger than the pixels.
fn icon_of(library: &Library, name: &Name) -> Option<Vec<u8>> {
    let file = library.files(name).into_iter().find(is_icon)?;
    let image = Image::from_png(&library.read(name, &file).ok()?, LARGEST_ICON).ok()?;
    image.to_png().ok()
}

/// `space-cats` is "Space cats".
fn title_of(name: &Name) -> String {
    let mut title = name.as_str().replace(['-', '_'], " ");
    title[..1].make_ascii_uppercase();
    title
}

/// Why some code cannot even begin. None of it is run.
pub fn syntax_fault(code: &[u8]) -> Option<impl std::fmt::Display + use<>> {
    let code = match program::text_of(code) {
        Ok(code) => code,
        Err(fault) => return Some(fault),
    };
    let error = sandbox::compile(&mlua::Lua::new(), &code).err()?;
    Some(fault::Fault::of(&error, None))
}
