//! The menus of the table.

use std::mem::discriminant;

use super::trays::{Shade, draw_piece};
use super::{Handling, KeptTable, Reply, View, Wish, browsing};
use crate::Input;
use crate::console::pages::{Page, Press};
use crate::games::rails::table::{
    Kind, MOST_SNAPSHOTS, Move, Restack, Session, Surface, Table, Tile,
};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Font, Frame, Label, Rectangle, palette, parts, rect};
use crate::grid::Cell;

const ROW_HEIGHT: i32 = 24;
const MOST_ROWS_SHOWN: usize = 8;
/// The menu is as wide as its longest label, within these numbers of letters.
const FEWEST_LETTERS: usize = 9;
const MOST_LETTERS: usize = 20;
const TOKEN_WIDTH: i32 = 30;

#[derive(Clone)]
pub enum Command {
    OpenTrays(Kind),
    /// Opens the menu of a token.
    Token(usize),
    Play(Move),
    Preview(Move, Handling),
    SwitchSurface,
    Undo,
    Redo,
    Hide,
    Snapshots,
    TakeSnapshot,
    Snapshot(usize),
    Forget(usize),
}

#[derive(Default)]
pub struct Commands {
    rows: Vec<(Label, Command)>,
    menu: Menu,
}

impl Commands {
    fn add(&mut self, label: &str, command: Command) {
        self.rows.push((Label::of(label), command));
    }

    /// What can be done where the cursor is, the likeliest first.
    pub fn at_cursor(view: View) -> Self {
        let session = view.session();
        let surface = view.viewport.surface;
        let cell = view.viewport.cursor;
        let is_map = surface == Surface::Map;
        let mut commands = Self::default();
        if is_map {
            let label = if session.tile_on(cell).is_some() {
                "Upgrade"
            } else {
                "Lay tile"
            };
            commands.add(label, Command::OpenTrays(Kind::Tile));
        }
        for entry in session.tokens_in(surface, view.game_box().lattice(surface), cell) {
            commands.add("Token", Command::Token(entry));
        }
        commands.add("New token", Command::OpenTrays(Kind::token_on(surface)));
        if let Some(&Tile { hex, rotation, .. }) = tile_near(session, cell).filter(|_| is_map) {
            commands.add(
                "Turn tile",
                Command::Preview(Move::Turn { hex, rotation }, Handling::Fine),
            );
            commands.add("Lift tile", Command::Play(Move::DeleteTile { hex }));
        }
        if view.table.can_undo() {
            commands.add("Undo", Command::Undo);
        }
        if view.table.can_redo() {
            commands.add("Redo", Command::Redo);
        }
        commands.add("Snapshots", Command::Snapshots);
        commands.add("Hide all", Command::Hide);
        // The last row is one press up from the first.
        commands.add(
            if is_map { "Market" } else { "Map" },
            Command::SwitchSurface,
        );
        commands
    }

    pub fn of_token(entry: usize, view: View) -> Self {
        let on = view.viewport.surface;
        let token = &view.session().tokens(on)[entry];
        let adjust = Move::Adjust {
            on,
            entry,
            to: token.at,
        };
        let carry = if on == Surface::Map {
            adjust.clone()
        } else {
            Move::Slide {
                entry,
                path: Vec::new(),
            }
        };
        let has_back = view
            .game_box()
            .supply(Kind::token_on(on), token.piece)
            .is_some_and(|supply| supply.faces > 1);
        let in_cell =
            view.session()
                .tokens_in(on, view.game_box().lattice(on), view.viewport.cursor);

        let mut commands = Self::default();
        commands.add("Move", Command::Preview(carry, Handling::ByCells));
        commands.add("Nudge", Command::Preview(adjust, Handling::Fine));
        if has_back {
            commands.add("Flip", Command::Play(Move::Flip { on, entry }));
        }
        if on == Surface::Market && in_cell.count() > 1 {
            let restack = |to| Command::Play(Move::Restack { entry, to });
            commands.add("To top", restack(Restack::Top));
            commands.add("Raise", restack(Restack::Raise));
            commands.add("Lower", restack(Restack::Lower));
            commands.add("To bottom", restack(Restack::Bottom));
        }
        commands.add("Delete", Command::Play(Move::Delete { on, entry }));
        commands
    }

    pub fn of_snapshots(table: &Table) -> Self {
        let mut commands = Self::default();
        if table.snapshots.len() < MOST_SNAPSHOTS {
            commands.add("New snapshot", Command::TakeSnapshot);
        }
        for (index, (name, _)) in table.snapshots.iter().enumerate().rev() {
            commands.add(name, Command::Snapshot(index));
        }
        commands
    }

    pub fn of_snapshot(index: usize, table: &Table) -> Self {
        let (_, snapshot) = &table.snapshots[index];
        let mut commands = Self::default();
        commands.add(
            "Restore",
            Command::Play(Move::Restore(Box::new(snapshot.clone()))),
        );
        commands.add("Delete", Command::Forget(index));
        commands
    }

    /// With the cursor on a command of this kind, if there is one.
    pub fn selecting(self, wanted: &Command) -> Option<Self> {
        let row = self
            .rows
            .iter()
            .position(|(_, command)| discriminant(command) == discriminant(wanted))?;
        Some(Self {
            menu: Menu::at(row),
            ..self
        })
    }

    fn selected(&self) -> &Command {
        &self.rows[self.menu.selected()].1
    }

    /// A snapshot is shown while the cursor is on it.
    fn session_on_show<'a>(&'a self, view: View<'a>) -> &'a Session {
        match self.selected() {
            Command::Snapshot(index) => &view.table.snapshots[*index].1,
            Command::Play(Move::Restore(snapshot)) => snapshot,
            _ => view.session(),
        }
    }

    /// On the side of the screen where the cursor is not.
    fn area(&self, frame: &Frame, cursor_x: i32) -> Rectangle {
        let longest = self
            .rows
            .iter()
            .map(|(label, _)| label.chars().count())
            .max()
            .unwrap_or(0);
        let width = Font::Body.width() * longest.clamp(FEWEST_LETTERS, MOST_LETTERS) as i32 + 26;
        let height = ROW_HEIGHT * self.rows.len().min(MOST_ROWS_SHOWN) as i32 + 8;
        let left = if cursor_x > frame.width() / 2 {
            0
        } else {
            frame.width() - width
        };
        rect(left, (frame.height() - height) / 2, width, height)
    }
}

/// BOARD18 can leave a tile between two hexes, where the cursor never stops.
fn tile_near(session: &Session, cell: Cell) -> Option<&Tile> {
    let is_beside = |tile: &&Tile| (tile.hex.x - cell.x).abs() + (tile.hex.y - cell.y).abs() == 1;
    session
        .tile_on(cell)
        .or_else(|| session.tiles.iter().rfind(is_beside))
}

impl Page<KeptTable> for Commands {
    fn name(&self, _: &View) -> &'static str {
        "rails-table-menu"
    }

    fn press(&mut self, press: Press, _: &View) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.menu.step(direction, self.rows.len());
                Reply::Stay
            }
            Input::A => Reply::Wish(Wish::Command(self.selected().clone())),
            Input::B => Reply::Close,
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let projection = browsing::draw_named(frame, *view, self.session_on_show(*view));
        let cursor = view
            .game_box()
            .lattice(view.viewport.surface)
            .center(view.viewport.cursor);
        let area = self.area(frame, projection.of(cursor).x);
        widgets::panel(frame, area, palette::STEEL);
        self.menu.draw_with(
            frame,
            area,
            ROW_HEIGHT,
            self.rows.iter(),
            |frame, (label, command), row, is_selected| {
                Row::new(label).draw(frame, row, is_selected);
                if let Command::Token(entry) = *command {
                    draw_token(frame, row, entry, *view);
                }
            },
        );
        widgets::hint_bar(frame, "Choose", "Back");
    }
}

/// At the right of its row.
fn draw_token(frame: &mut Frame, row: Rectangle, entry: usize, view: View) {
    let surface = view.viewport.surface;
    let token = &view.session().tokens(surface)[entry];
    let (left, top, width, height) = parts(row);
    let area = rect(left + width - TOKEN_WIDTH - 4, top, TOKEN_WIDTH, height);
    draw_piece(
        frame,
        view.pictures,
        Kind::token_on(surface),
        token.piece,
        token.flipped.into(),
        area,
        Shade::Full,
    );
}
