//! Starting, opening and switching between tables and games.

use super::desk::Desk;
use super::loading::{Loading, NewTable};
use super::lobby::{Entry, Lobby};
use super::play::Choices;
use super::play::Play;
use super::{Kept, MOST_KEPT, Rails, Sheet};
use crate::console::{Importer, saves};
use crate::games::rails::art::{self, Zoom};
use crate::games::rails::boxes::{Library, OWN_ID, Pictures, zooms};
use crate::games::rails::formats::{self, log, session};
use crate::games::rails::table::Table;
use crate::games::seats::Occupant;
use crate::{Context, files};
use std::path::Path;

impl Rails {
    pub(super) fn show_list(&mut self, cx: &Context) {
        self.sheet = Some(Sheet::Lobby(Lobby::new(self.all(), cx.data_dir())));
    }

    /// Makes it the current one, under a name that no other has.
    pub(super) fn keep(&mut self, kept: Kept, cx: &mut Context) {
        let mut old = std::mem::replace(&mut self.current, kept);
        if let Kept::Game(play) = &mut old {
            play.put_down();
        }
        // A game in which nothing has happened is not worth a place in the list.
        if !matches!(&old, Kept::Game(play) if play.record.actions().is_empty()) {
            self.others.push_front(old);
        }
        let kept = &self.current;
        let names = (1..).map(|copy| {
            if copy == 1 {
                kept.name().to_owned()
            } else {
                format!("{} {copy}", kept.name())
            }
        });
        let name = names
            .into_iter()
            .find(|name| self.others.iter().all(|other| other.name() != name));
        self.current.rename(name.unwrap_or_default());

        cx.save_soon();
    }

    pub(super) fn take_up(&mut self, cx: &mut Context) {
        let box_id = self.current.box_id().to_owned();
        self.open_box(&box_id, None, cx);
    }

    pub(super) fn open_box(&mut self, id: &str, new_table: Option<NewTable>, cx: &mut Context) {
        match id {
            OWN_ID => self.opened(Pictures::own(), new_table, cx),
            _ => self.sheet = Some(Sheet::Loading(Loading::start(id, new_table, cx))),
        }
    }

    pub(super) fn opened(
        &mut self,
        pictures: Pictures,
        new_table: Option<NewTable>,
        cx: &mut Context,
    ) {
        let kit = pictures.kit();
        if pictures.is_own() && self.art.is_none() {
            let mut zooms = zooms(&kit.map, cx.screen().width);
            zooms.sort_by_key(|&zoom| zoom != Zoom::PLAYING);
            self.art = Some(cx.spawn(move |cancel| art::prepare(&zooms, cancel)));
        }
        let session = match new_table {
            Some(NewTable::Empty) => Some(session::blank(&format!("{} table", kit.name), kit)),
            Some(NewTable::With(session)) => Some(session),
            None => None,
        };
        if let Some(session) = session {
            self.keep(
                Kept::Table(Box::new(Desk::new(Table::of(session, kit), kit))),
                cx,
            );
        }
        self.sheet = None;
        match &mut self.current {
            Kept::Game(play) => play.take_up(kit, cx),
            Kept::Table(desk) => {
                if let Err(problem) = desk.table.session().check_pieces(kit) {
                    self.sheet = Some(Sheet::Notice(format!("Its box has changed. {problem}")));
                    return;
                }
            }
        }
        self.pictures = pictures;
    }

    pub(super) fn choose(&mut self, entry: Entry, cx: &mut Context) {
        if let Err(problem) = self.open_entry(entry, cx) {
            self.sheet = Some(Sheet::Notice(problem));
        }
    }

    pub(super) fn open_entry(&mut self, entry: Entry, cx: &mut Context) -> Result<(), String> {
        match entry {
            Entry::Kept(index) => {
                if let Some(other) = index.checked_sub(1) {
                    let kept = self.others.remove(other);
                    self.keep(kept, cx);
                }
                self.take_up(cx);
            }
            Entry::Fault(problem) => return Err(problem),
            _ if self.is_full()
                && !matches!((&entry, &self.current), (Entry::NewGame, Kept::Game(_))) =>
            {
                return Err(format!(
                    "{MOST_KEPT} tables and games can be kept. Delete some, each in its pause menu."
                ));
            }
            Entry::Table { box_id, session } => self.open_box(
                &box_id,
                Some(session.map_or(NewTable::Empty, NewTable::With)),
                cx,
            ),
            Entry::NewGame => {
                let latest = self.all().find_map(|kept| {
                    if let Kept::Game(play) = kept {
                        Some(Choices::like(play))
                    } else {
                        None
                    }
                });
                self.sheet = Some(Sheet::Setup(latest.unwrap_or_default()));
            }
            Entry::File(path) => self.open_file(&path, cx)?,
        }
        Ok(())
    }

    fn check_room(&self, added: &impl serde::Serialize) -> Result<(), String> {
        if saves::has_room_for(&(self, added)) {
            Ok(())
        } else {
            Err("The save has no room for it. Delete a table or a game, in its pause menu.".into())
        }
    }

    pub(super) fn open_file(&mut self, path: &Path, cx: &mut Context) -> Result<(), String> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let json = files::json::read_document(path, formats::MEGABYTES);
        let json = json.map_err(|error| error.to_string().replace(&files::name_of(path), &name))?;
        if log::is_log(&json) {
            let play = log::read(&json)
                .and_then(log::Log::play_all)
                .map_err(|problem| format!("{name}: {problem}"))?;
            let people = vec![Occupant::Person; play.setup.players.len()];
            self.check_room(&play)?;
            self.receive(
                Kept::Game(Box::new(Play::new(play, people, cx.rng().fork()))),
                cx,
            );
            return Ok(());
        }
        let session = session::read(&json).map_err(|problem| format!("{name}: {problem}"))?;
        // A table holds its first position too.
        self.check_room(&[&session, &session])?;
        let library = Library::scan(cx.data_dir());
        match &library.fitting(&session)[..] {
            several @ [_, _, ..] => {
                self.sheet = Some(Sheet::Lobby(Lobby::of_boxes(
                    several.iter().map(|kit| kit.id.clone()).collect(),
                    &session,
                )));
            }
            _ => self.open_box(
                &library.only_fit(&session)?.id,
                Some(NewTable::With(session)),
                cx,
            ),
        }
        Ok(())
    }
}
