//! The list of what can be opened: what is kept, the boxes, and the files in the data folder.

use std::path::{Path, PathBuf};

use super::{Kept, shortened};
use crate::games::rails::boxes::{Library, OWN_ID, Stamp};
use crate::games::rails::table::Session;
use crate::games::rails::title::Title;
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label};
use crate::grid::Direction;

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
    Fault(String),
}

pub struct Lobby {
    title: &'static str,
    rows: Vec<(Label, &'static str, Entry)>,
    menu: Menu,
    /// Of the data folder, while it is being watched.
    stamp: Option<Stamp>,
}

impl Lobby {
    pub fn new<'a>(kept: impl Iterator<Item = &'a Kept>, data_dir: &Path) -> Self {
        let (stamp, library) = (Stamp::of_library(data_dir), Library::scan(data_dir));
        let mut rows = Vec::new();
        let mut add = |name: &str, kind, entry| rows.push((shortened(name, 15), kind, entry));
        add(&Title::built_in().id, "New game", Entry::NewGame);
        kept.enumerate()
            .for_each(|(index, kept)| add(kept.name(), "Resume", Entry::Kept(index)));
        for (kit, _) in &library.boxes {
            let name = if kit.id == OWN_ID { &kit.name } else { &kit.id };
            add(
                name,
                "New table",
                Entry::Table {
                    box_id: kit.id.clone(),
                    session: None,
                },
            );
        }
        for path in library.files {
            add(
                &path.file_stem().unwrap_or_default().to_string_lossy(),
                "Open file",
                Entry::File(path.clone()),
            );
        }
        library
            .faults
            .iter()
            .for_each(|fault| add(&fault.brief(), "Bad box", Entry::Fault(fault.brief())));
        Self {
            title: "Tables and games",
            rows,
            menu: Menu::default(),
            stamp: Some(stamp),
        }
    }

    /// Asks which of several boxes a session is for.
    pub fn of_boxes(ids: Vec<String>, session: &Session) -> Self {
        let row = |box_id: String| {
            (
                shortened(&box_id, 24),
                "",
                Entry::Table {
                    box_id,
                    session: Some(session.clone()),
                },
            )
        };
        Self {
            title: "Which box is it for?",
            rows: ids.into_iter().map(row).collect(),
            menu: Menu::default(),
            stamp: None,
        }
    }

    pub fn refresh<'a>(&mut self, kept: impl Iterator<Item = &'a Kept>, data_dir: &Path) {
        if self
            .stamp
            .as_ref()
            .is_some_and(|stamp| *stamp != Stamp::of_library(data_dir))
        {
            let fresh = Self::new(kept, data_dir);
            *self = Self {
                menu: Menu::at(self.menu.selected().min(fresh.rows.len() - 1)),
                ..fresh
            };
        }
    }

    pub fn step(&mut self, direction: Direction) {
        self.menu.step(direction, self.rows.len());
    }

    pub fn chosen(&self) -> Entry {
        self.rows[self.menu.selected()].2.clone()
    }

    pub fn draw(&self, frame: &mut Frame) {
        let area = widgets::page(frame, self.title, "");
        self.menu.draw(
            frame,
            area,
            self.rows
                .iter()
                .map(|(name, kind, _)| Row::new(name).value(kind)),
        );
        widgets::hint_bar(frame, "Open", "Back");
    }
}
