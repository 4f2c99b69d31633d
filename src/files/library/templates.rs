//! The games that a new one can start as.

use include_dir::{Dir, include_dir};

use super::{Contents, MAIN, last_part, tagline_in};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The first is the usual one.
pub const NAMES: [&str; 3] = ["minesweeper", "sokoban", "hex"];

pub fn contents(template: &str) -> Option<Contents> {
    let name = NAMES
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(template))?;
    let files = TEMPLATES.get_dir(name)?.files();
    files
        .map(|file| Some((last_part(file.path())?, file.contents().to_vec())))
        .collect()
}

pub fn file(template: &str, name: &str) -> Option<&'static [u8]> {
    Some(TEMPLATES.get_file(format!("{template}/{name}"))?.contents())
}

pub fn tagline(template: &str) -> String {
    tagline_in(file(template, MAIN).unwrap_or_default())
}
