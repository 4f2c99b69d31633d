//! One reading of a game's folder. Every Lua that runs it shares this, on whichever thread.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use super::fault::Fault;
use crate::Context;
use crate::console::own_games::{Journal, Remark};
use crate::files::library::{Contents, Library, LibraryError};
use crate::files::{self, quote};
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;
use crate::gfx::{LARGEST_SHEET, Size};

/// Of all the pictures that have been drawn.
const MOST_MEGAPIXELS: u32 = 4;
/// A `print` in `tick` must not fill a log.
const MOST_PRINTS: u32 = 1000;
const LONGEST_PRINT: usize = 300;

pub struct Program {
    pub name: &'static str,
    pub code: String,
    /// For random numbers that are drawn while the code is first run, which must be the same in every Lua.
    pub seed: u64,
    /// By name, in lower case.
    pictures: BTreeMap<String, LazyPicture>,
    pixels: AtomicU32,
    prints: AtomicU32,
    /// It went on from a save, so `start` has not run.
    is_resumed: AtomicBool,
    journal: Option<Journal>,
    fault: OnceLock<Fault>,
}

struct LazyPicture {
    png: Vec<u8>,
    decoded: OnceLock<Result<(Picture, Size), String>>,
}

pub fn text_of(code: &[u8]) -> Result<String, Fault> {
    files::decode(code)
        .map_err(|line| Fault::new(Some(line), "this is not text. Compiled Lua cannot be run"))
}

impl Program {
    /// A folder that cannot be read gives a program that has a fault from the start.
    pub fn read(cx: &mut Context) -> Self {
        let mut program = Self {
            name: cx.game(),
            code: String::new(),
            seed: cx.rng().below(u32::MAX).into(),
            pictures: BTreeMap::new(),
            pixels: AtomicU32::new(0),
            prints: AtomicU32::new(0),
            is_resumed: AtomicBool::new(false),
            journal: cx.journal(),
            fault: OnceLock::new(),
        };
        if let Some(journal) = &program.journal {
            journal(Remark::Loaded);
        }
        let library = Library::new(cx.data_dir(), Vec::new());
        let contents = program
            .name
            .parse()
            .and_then(|name| library.read_all(&name));
        let unreadable = |error: LibraryError| Fault::new(None, error);
        if let Err(fault) = contents
            .map_err(unreadable)
            .and_then(|contents| program.take_in(contents))
        {
            program.fail(fault);
        }
        program
    }

    fn take_in(&mut self, contents: Contents) -> Result<(), Fault> {
        for (file, bytes) in contents {
            if file.is_main() {
                self.code = text_of(&bytes)?;
            } else if let Some(name) = file.picture_name() {
                let decoded = OnceLock::new();
                self.pictures.insert(
                    name,
                    LazyPicture {
                        png: bytes,
                        decoded,
                    },
                );
            }
        }
        Ok(())
    }

    pub fn picture(&self, name: &str) -> Result<&(Picture, Size), String> {
        let name = name.to_lowercase();
        let name = name.strip_suffix(".png").unwrap_or(&name);
        let Some(picture) = self.pictures.get(name) else {
            return Err(format!("this game has no picture {}", quote(name)));
        };
        let decoded = picture.decoded.get_or_init(|| self.decode(&picture.png));
        decoded
            .as_ref()
            .map_err(|cause| format!("{name}.png: {cause}"))
    }

    fn decode(&self, png: &[u8]) -> Result<(Picture, Size), String> {
        let image = Image::from_png(png, LARGEST_SHEET).map_err(|cause| cause.to_string())?;
        let pixels = image.width * image.height;
        if self.pixels.fetch_add(pixels, Ordering::Relaxed) + pixels > MOST_MEGAPIXELS << 20 {
            return Err(format!(
                "a game's pictures may have {MOST_MEGAPIXELS} million pixels in all"
            ));
        }
        Ok((Picture::from(&image), image.size()))
    }

    pub fn print(&self, text: &str) {
        let text: String = match self.prints.fetch_add(1, Ordering::Relaxed) {
            ..MOST_PRINTS => {
                let printable = text
                    .chars()
                    .map(|letter| if letter.is_control() { ' ' } else { letter });
                printable.take(LONGEST_PRINT).collect()
            }
            MOST_PRINTS => format!("(only the first {MOST_PRINTS} lines are shown)"),
            _ => return,
        };
        match &self.journal {
            Some(journal) => journal(Remark::Print { text }),
            None => eprintln!("{}: {text}", self.name),
        }
    }

    /// For the maker in the workshop. A player is not troubled with it.
    pub fn advise(&self, text: String) {
        if self.journal.is_some() {
            self.print(&format!("Note: {text}"));
        }
    }

    pub fn note_resumed(&self) {
        self.is_resumed.store(true, Ordering::Relaxed);
    }

    /// The likely cure, for the slips that beginners make most.
    pub fn advice_on(&self, fault: &Fault) -> &'static str {
        let line = fault.line_in(&self.code);
        let is_syntax = fault.cause.contains(" near ");
        if is_syntax && line.contains("!=") {
            "Lua writes ~= for !=."
        } else if is_syntax && ["+=", "-=", "++"].iter().any(|sign| line.contains(sign)) {
            "Lua has no += or ++. Write x = x + 1."
        } else if fault.cause.contains("nil") && self.is_resumed.load(Ordering::Relaxed) {
            "This game went on from its save, without start(). New game runs that."
        } else {
            ""
        }
    }

    /// The first fault stops the game, and any others only follow from it.
    pub fn fail(&self, fault: Fault) {
        if self.fault.set(fault.clone()).is_err() {
            return;
        }
        match &self.journal {
            Some(journal) => {
                let message = format!("{fault}\n{}", self.advice_on(&fault))
                    .trim_end()
                    .to_owned();
                journal(Remark::Fault {
                    line: fault.line,
                    message,
                });
            }
            None => eprintln!("warning: games/{}/{fault}", self.name),
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.get()
    }
}
