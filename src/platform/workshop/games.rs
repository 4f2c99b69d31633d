//! The gallery, and each game's code, versions and pictures.

use hyper::{Method, StatusCode};
use serde_json::{Value, json};
use sha1::{Digest, Sha1};

use super::refusal::{Outcome, Refusal, done, json};
use super::site::Query;
use crate::console::saves;
use crate::files::library::{self, FileName, Library, LibraryError, Name, templates, trash};
use crate::files::{self, quote};
use crate::gfx::LARGEST_SHEET;
use crate::gfx::image::Image;
use crate::platform::link::server::reply;

const NO_ICON: &[u8] = include_bytes!("../../../assets/console/own_game.png");

pub fn answer(
    library: &Library,
    method: &Method,
    path: &[&str],
    query: &Query,
    body: &[u8],
) -> Outcome {
    match (method, path) {
        (&Method::GET, ["games"]) => gallery(library),
        (&Method::POST, ["games"]) => {
            let contents = match &query.template {
                Some(template) => templates::contents(template).ok_or_else(Refusal::not_found)?,
                None => [(library::MAIN.parse()?, body.to_vec())].into(),
            };
            create(library, &query.name, &contents)
        }
        (&Method::GET, ["templates", name, "icon"]) => Ok(reply::content(
            "image/png",
            templates::file(name, "icon.png").unwrap_or(NO_ICON),
        )),
        (&Method::POST, ["trash", lot]) => {
            trash::bring_back(library.data_dir(), number(lot)?)?;
            done()
        }
        (_, ["games", name, rest @ ..]) => {
            let name = library.find(name)?;
            Game { library, name }.answer(method, rest, query, body)
        }
        _ => Err(Refusal::not_found()),
    }
}

fn number(text: &str) -> Outcome<u64> {
    text.parse().map_err(|_| Refusal::not_found())
}

fn gallery(library: &Library) -> Outcome {
    let card = |name: &Name| json!({ "name": name, "tagline": library.tagline(name) });
    json(library.games().iter().map(card).collect())
}

fn create(library: &Library, name: &str, contents: &library::Contents) -> Outcome {
    let name = Name::like(name.trim())?;
    library.create(&name, contents)?;
    json(json!({ "name": name }))
}

/// It changes whenever the bytes do.
fn version_of(bytes: &[u8]) -> String {
    Sha1::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

fn text_of(code: &[u8]) -> Outcome<String> {
    files::decode(code)
        .map_err(|line| Refusal::because(format!("main.lua, line {line}: this is not text")))
}

struct Game<'a> {
    library: &'a Library,
    name: Name,
}

impl Game<'_> {
    fn answer(&self, method: &Method, path: &[&str], query: &Query, body: &[u8]) -> Outcome {
        let Self { library, name } = self;
        match (method, path) {
            (&Method::GET, []) => self.outline(),
            (&Method::DELETE, []) => json(json!({ "lot": library.discard(name)? })),
            (&Method::POST, ["copy"]) => create(library, &query.name, &library.read_all(name)?),
            (&Method::POST, ["rename"]) => {
                let new_name = Name::like(query.name.trim())?;
                library.rename(name, &new_name)?;
                json(json!({ "name": new_name }))
            }
            (&Method::POST, ["play"]) => {
                saves::post_opening(library.data_dir(), name.as_str()).map_err(Refusal::because)?;
                done()
            }
            (&Method::GET, ["zip"]) => Ok(reply::content(
                "application/zip",
                library::pack(name, &library.read_all(name)?)?,
            )),
            (&Method::GET, ["icon"]) => Ok(self
                .picture("icon.png")
                .unwrap_or_else(|_| reply::content("image/png", NO_ICON))),
            (&Method::GET, ["code"]) => {
                let code = library.read(name, &self.main()?)?;
                json(json!({ "text": text_of(&code)?, "version": version_of(&code) }))
            }
            (&Method::PUT, ["code"]) => self.save_code(body, query),
            (&Method::GET, ["versions"]) => json(json!(library.versions(name)?)),
            (&Method::GET, ["versions", time]) => {
                json(json!({ "text": text_of(&library.version(name, number(time)?)?)? }))
            }
            (&Method::GET, ["pictures", file]) => self.picture(file),
            (&Method::PUT, ["pictures", file]) => self.save_picture(file, body),
            (&Method::DELETE, ["pictures", file]) => {
                library.remove(name, &self.picture_file(file)?)?;
                done()
            }
            _ => Err(Refusal::not_found()),
        }
    }

    fn main(&self) -> Result<FileName, LibraryError> {
        self.library.main_of(&self.name).ok_or(LibraryError::NoMain)
    }

    /// The page asks for this all the time, to notice changes that it did not make.
    fn outline(&self) -> Outcome {
        let Self { library, name } = self;
        let described = |file: FileName| {
            let changed = files::version_of(&library.file_path(name, &file))?;
            let version = version_of(format!("{changed:?}").as_bytes());
            Some(json!({ "name": file.picture_name()?, "file": file, "version": version }))
        };
        let pictures: Value = library
            .files(name)
            .into_iter()
            .filter_map(described)
            .collect();
        json(
            json!({ "version": version_of(&library.read(name, &self.main()?)?), "pictures": pictures }),
        )
    }

    /// Where two edits clash, the one that loses is kept as a version.
    fn save_code(&self, code: &[u8], query: &Query) -> Outcome {
        let Self { library, name } = self;
        let main = self.main()?;
        let old = library.read(name, &main)?;
        let is_clash = query.base != version_of(&old);
        if old != code {
            match (is_clash, query.replace) {
                (true, false) => {
                    library.keep_version(name, code)?;
                    return Err(Refusal(
                        StatusCode::CONFLICT,
                        "The code has been changed somewhere else.".into(),
                    ));
                }
                (_, true) => library.keep_version(name, &old)?,
                (false, false) => library.keep_version_if_due(name, &old, code)?,
            }
            library.write(name, &main, code)?;
        }
        json(json!({ "version": version_of(code) }))
    }

    /// The file that has this name in any letter case, or else a new one.
    fn picture_file(&self, file: &str) -> Outcome<FileName> {
        let file: FileName = file.parse()?;
        let not_png = || {
            Refusal::because(format!(
                "{} is not the name of a PNG file",
                quote(file.as_str())
            ))
        };
        let name = file.picture_name().ok_or_else(not_png)?;
        let mut present = self.library.files(&self.name).into_iter();
        Ok(present
            .find(|other| other.picture_name().as_ref() == Some(&name))
            .unwrap_or(file))
    }

    fn picture(&self, file: &str) -> Outcome {
        Ok(reply::content(
            "image/png",
            self.library.read(&self.name, &self.picture_file(file)?)?,
        ))
    }

    fn save_picture(&self, file: &str, png: &[u8]) -> Outcome {
        Image::from_png(png, LARGEST_SHEET)
            .map_err(|cause| Refusal::because(format!("{}: {cause}", quote(file))))?;
        self.library
            .write(&self.name, &self.picture_file(file)?, png)?;
        done()
    }
}
