//! The list of what can be opened: what is kept, the boxes, and the files in the data folder.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Kept, Order, Rails, shortened, title_to_play};
use crate::console::Watch;
use crate::console::pages::{Page, Press, Reply};
use crate::games::rails::boxes::{self, BoxError, Library, OWN_ID};
use crate::games::rails::table::{GameBox, Session};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label};
use crate::{Context, Input};

/// How much of a name fits beside what A would do with it, and by itself.
const NAME_BESIDE_VERB: usize = 15;
const NAME_ALONE: usize = 24;

#[derive(Clone)]
pub enum Entry {
    NewGame,
    Kept(usize),
    /// A table on a box: a new one, or one that has been read from a file.
    Table {
        box_id: String,
        session: Option<Session>,
    },
    File(PathBuf),
    Fault(Arc<BoxError>),
}

struct Line {
    name: Label,
    verb: &'static str,
    entry: Entry,
}

pub struct Lobby {
    title: &'static str,
    lines: Vec<Line>,
    menu: Menu,
    /// On the data folder, so that a file which is copied in shows at once.
    watch: Option<Watch>,
}

impl Lobby {
    pub fn new<'a>(kept: impl Iterator<Item = &'a Kept>, row: usize, cx: &Context) -> Self {
        let data_dir = cx.data_dir().to_owned();
        let watch = cx.watch(move || boxes::candidates(&data_dir));
        let lines = lines_for(kept, Library::scan(cx.data_dir(), title_to_play()));
        let menu = Menu::at(row.min(lines.len() - 1));
        Self {
            title: "Tables and games",
            lines,
            menu,
            watch: Some(watch),
        }
    }

    /// Asks which of several boxes a session is for.
    pub fn of_boxes(boxes: &[&GameBox], session: &Session) -> Self {
        let line = |game_box: &&GameBox| Line {
            name: shortened(&game_box.id, NAME_ALONE),
            verb: "",
            entry: Entry::Table {
                box_id: game_box.id.clone(),
                session: Some(session.clone()),
            },
        };
        Self {
            title: "Which box is it for?",
            lines: boxes.iter().map(line).collect(),
            menu: Menu::default(),
            watch: None,
        }
    }
}

fn lines_for<'a>(kept: impl Iterator<Item = &'a Kept>, library: Library) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut add = |name: &str, verb, entry| {
        lines.push(Line {
            name: shortened(name, NAME_BESIDE_VERB),
            verb,
            entry,
        })
    };
    add(&title_to_play().id, "New game", Entry::NewGame);
    for (index, kept) in kept.enumerate() {
        add(kept.name(), "Resume", Entry::Kept(index));
    }
    for game_box in library.boxes() {
        // A name with no Latin letters leaves an id of dashes.
        let is_id_telling = game_box.id != OWN_ID && !game_box.id.starts_with('-');
        let name = if is_id_telling {
            &game_box.id
        } else {
            &game_box.name
        };
        add(
            name,
            "New table",
            Entry::Table {
                box_id: game_box.id.clone(),
                session: None,
            },
        );
    }
    for path in &library.files {
        add(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            "Open file",
            Entry::File(path.clone()),
        );
    }
    for fault in library.faults {
        add(&fault.brief(), "Bad box", Entry::Fault(Arc::new(fault)));
    }
    lines
}

impl Page<Rails> for Lobby {
    fn name(&self, (): &()) -> &'static str {
        "rails-list"
    }

    fn press(&mut self, press: Press, (): &()) -> Reply<Rails> {
        match press.input {
            Input::Move(direction) => {
                self.menu.step(direction, self.lines.len());
                Reply::Stay
            }
            Input::A => Reply::Wish(Order::Open(self.lines[self.menu.selected()].entry.clone())),
            Input::B => Reply::Close,
        }
    }

    fn job_done(&mut self, (): &()) -> Reply<Rails> {
        if self.watch.as_ref().is_some_and(Watch::take_change) {
            Reply::Wish(Order::ShowList(self.menu.selected()))
        } else {
            Reply::Stay
        }
    }

    fn draw(&self, frame: &mut Frame, (): &()) {
        let area = widgets::page(frame, self.title, "");
        self.menu.draw(
            frame,
            area,
            self.lines
                .iter()
                .map(|line| Row::new(&line.name).value(line.verb)),
        );
        widgets::hint_bar(frame, "Open", "Back");
    }
}
