//! Sitting at a free table.

mod commands;
mod draft;
mod tray;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::commands::{Command, Commands};
use self::draft::{Draft, landing};
use self::tray::Trays;
use super::viewport::{Viewport, describe_cursor};
use super::{Kept, shortened};
use crate::console::{Keyboard, saves};
use crate::games::rails::boxes::Pictures;
use crate::games::rails::table::{Kind, Kit, Move, Piece, Refusal, Surface, Table};
use crate::gfx::widgets;
use crate::gfx::{Frame, palette, rect};
use crate::{Context, Input};

#[derive(Serialize, Deserialize)]
pub struct Desk {
    pub table: Table,
    /// The one on show, and then the other.
    views: [Viewport; 2],
    /// Of each kind, where its trays open.
    last_taken: [Piece; 3],
    #[serde(skip)]
    mode: Mode,
}

#[derive(Default)]
enum Mode {
    #[default]
    Looking,
    Hidden,
    Menu(Commands),
    Trays(Trays),
    Draft(Box<Draft>),
    Naming(Keyboard),
    Refused(Refusal),
}

impl Desk {
    /// `kit` must know the sizes of its pictures.
    pub fn new(table: Table, kit: &Kit) -> Self {
        let views = [Surface::Map, Surface::Market].map(|surface| Viewport::new(surface, kit));
        Self {
            table,
            views,
            last_taken: Default::default(),
            mode: Mode::Looking,
        }
    }

    fn view(&self) -> Viewport {
        self.views[0]
    }

    /// `others` share the save with this table.
    pub fn press(&mut self, input: Input, pictures: &Pictures, others: &[Kept], cx: &mut Context) {
        let (kit, width) = (pictures.kit(), cx.screen().width);
        let mut mode = std::mem::take(&mut self.mode);
        let next = match (&mut mode, input) {
            (Mode::Looking | Mode::Hidden, Input::Move(direction)) => {
                self.views[0].step(direction, kit);
                None
            }
            (Mode::Looking | Mode::Hidden, Input::B) => {
                self.views[0].zoom_out(kit, width);
                None
            }
            (Mode::Looking, Input::A) => Some(Mode::Menu(self.commands(kit))),
            (Mode::Menu(commands), Input::Move(direction)) => {
                let rows = commands.len();
                commands.menu.step(direction, rows);
                None
            }
            (Mode::Menu(commands), Input::A) => commands.chosen().map(|command| {
                if self.has_room_for(command, others) {
                    self.obey(command.clone(), kit, cx)
                } else {
                    Mode::Refused(Refusal::NoRoom)
                }
            }),
            (Mode::Trays(trays), Input::Move(direction)) => {
                trays.step(direction);
                None
            }
            (Mode::Trays(trays), Input::A) => self.take(trays.kind, trays.piece(), pictures),
            (Mode::Draft(draft), Input::Move(direction)) => {
                draft.step(
                    direction,
                    &mut self.views[0].cursor,
                    self.table.session(),
                    pictures,
                );
                None
            }
            (Mode::Draft(draft), Input::A) => {
                Some(self.obey(Command::Play(draft.play.clone()), kit, cx))
            }
            (Mode::Draft(draft), Input::B) => Some(match draft.play {
                Move::Lay { piece, .. } => {
                    Trays::new(Kind::Tile, kit, piece, width).map_or(Mode::Looking, Mode::Trays)
                }
                _ => Mode::Looking,
            }),
            (Mode::Naming(keyboard), _) => keyboard.press(input).map(|name| {
                self.table
                    .snapshots
                    .extend(name.map(|name| (name, self.table.session().clone())));
                cx.save_soon();
                Mode::Menu(self.snapshot_list())
            }),
            (Mode::Refused(_), Input::Move(_)) => None,
            (_, Input::A | Input::B) => Some(Mode::Looking),
        };
        self.mode = next.unwrap_or(mode);
        self.views[0].follow(kit, rect(0, widgets::BAR, width as i32, 200));
    }

    /// Taking or restoring a snapshot adds a whole session to the save.
    fn has_room_for(&self, command: &Command, others: &[Kept]) -> bool {
        let added = match command {
            Command::TakeSnapshot => self.table.session(),
            Command::Play(Move::Restore(snapshot)) => snapshot,
            _ => return true,
        };
        saves::has_room_for(&(others, &self.table, added))
    }

    fn take(&mut self, kind: Kind, piece: Piece, pictures: &Pictures) -> Option<Mode> {
        let (
            session,
            Viewport {
                surface: on,
                cursor,
                ..
            },
        ) = (self.table.session(), self.view());
        if session.count(kind, piece, pictures.kit()).is_spent() {
            return None;
        }
        self.last_taken[kind as usize] = piece;
        let play = match kind {
            Kind::Tile => Move::Lay {
                piece,
                hex: cursor,
                rotation: 0,
            },
            _ => Move::Place {
                on,
                piece,
                at: landing(pictures, session, on, cursor),
                flipped: false,
            },
        };
        Some(Mode::Draft(Box::new(Draft::new(
            play,
            false,
            session,
            pictures.kit(),
        ))))
    }

    fn obey(&mut self, command: Command, kit: &Kit, cx: &mut Context) -> Mode {
        if matches!(
            command,
            Command::Play(_) | Command::Undo | Command::Redo | Command::Forget(_)
        ) {
            cx.save_soon();
        }
        match command {
            Command::OpenTrays(kind) => {
                let last = self.last_taken[kind as usize];
                // An upgrade most often comes from the next tray.
                let laid = self
                    .table
                    .session()
                    .tile_on(self.view().cursor)
                    .filter(|_| kind == Kind::Tile);
                let next = laid.map(|tile| Piece {
                    sheet: tile.piece.sheet + 1,
                    number: 0,
                });
                let start = next
                    .filter(|&next| next.sheet > last.sheet && kit.supply(kind, next).is_some())
                    .unwrap_or(last);
                Trays::new(kind, kit, start, cx.screen().width)
                    .map_or(Mode::Refused(Refusal::NoneLeft), Mode::Trays)
            }
            Command::Token(entry) => Mode::Menu(self.token_commands(entry, kit)),
            Command::Play(play) => self
                .table
                .play(play, kit)
                .map_or_else(Mode::Refused, |()| Mode::Looking),
            Command::Preview { play, strides } => Mode::Draft(Box::new(Draft::new(
                play,
                strides,
                self.table.session(),
                kit,
            ))),
            Command::SwitchSurface => {
                self.views.reverse();
                Mode::Looking
            }
            Command::Undo => {
                self.table.undo(kit);
                self.commands(kit)
                    .at("Undo")
                    .map_or(Mode::Looking, Mode::Menu)
            }
            Command::Redo => {
                self.table.redo(kit);
                self.commands(kit)
                    .at("Redo")
                    .map_or(Mode::Looking, Mode::Menu)
            }
            Command::Hide => Mode::Hidden,
            Command::Snapshots => Mode::Menu(self.snapshot_list()),
            Command::TakeSnapshot => Mode::Naming(Keyboard::new(&format!(
                "Snapshot {}",
                self.table.snapshots.len() + 1
            ))),
            Command::Snapshot(index) => Mode::Menu(self.snapshot_commands(index)),
            Command::Forget(index) => {
                self.table.snapshots.remove(index);
                Mode::Menu(self.snapshot_list())
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, pictures: &Pictures) {
        let (view, now) = (self.view(), self.table.session());
        let session = match &self.mode {
            Mode::Trays(trays) => return trays.draw(frame, pictures, now),
            Mode::Naming(keyboard) => return keyboard.draw(frame, "Name the snapshot"),
            Mode::Hidden => None,
            Mode::Draft(draft) => Some(&draft.result),
            Mode::Menu(commands) => Some(match commands.chosen() {
                Some(&Command::Snapshot(index)) => &self.table.snapshots[index].1,
                Some(Command::Play(Move::Restore(snapshot))) => snapshot,
                _ => now,
            }),
            _ => Some(now),
        };
        let place = describe_cursor(view)
            .filter(|_| pictures.is_own())
            .unwrap_or_default();
        let area = match &self.mode {
            Mode::Draft(draft) => widgets::page(frame, draft.words().0, ""),
            Mode::Hidden => widgets::page(frame, "Pieces hidden", ""),
            _ => widgets::page(
                frame,
                shortened(&self.table.name, 23),
                place.split(' ').next().unwrap_or(""),
            ),
        };
        let projection = view.draw(frame, area, pictures, session, |_, _| {});
        let lattice = pictures.kit().lattice(view.surface);
        let colour = if matches!(self.mode, Mode::Draft(_)) {
            palette::WHITE
        } else {
            palette::RED
        };
        frame.clipped_to(area, |frame| {
            projection.outline(frame, lattice, view.cursor, colour)
        });
        match &self.mode {
            Mode::Menu(commands) => {
                commands.draw(
                    frame,
                    self,
                    pictures,
                    projection.of(lattice.center(view.cursor)).x,
                );
                widgets::hint_bar(frame, "Choose", "Back");
            }
            Mode::Draft(draft) => widgets::hint_bar(frame, draft.words().1, "Back"),
            Mode::Refused(refusal) => {
                widgets::dialog(frame, "Not now", &refusal.to_string());
                widgets::hint_bar(frame, "OK", "");
            }
            Mode::Hidden => widgets::hint_bar(frame, "Show", "Zoom"),
            _ => widgets::hint_bar(frame, "Actions", "Zoom"),
        }
    }

    pub fn screen_name(&self) -> &'static str {
        match self.mode {
            Mode::Looking | Mode::Hidden => "rails-table",
            Mode::Menu(_) => "rails-table-menu",
            Mode::Trays(_) => "rails-trays",
            Mode::Draft(_) => "rails-preview",
            Mode::Naming(_) => "rails-name",
            Mode::Refused(_) => "rails-notice",
        }
    }

    pub fn summary(&self) -> Value {
        let (session, view) = (self.table.session(), self.view());
        json!({
            "table": self.table.name,
            "box": self.table.box_id,
            "surface": view.surface,
            "cursor": [view.cursor.x, view.cursor.y],
            "tiles": session.tiles.len(),
            "tokens": session.map_tokens.len(),
            "market_tokens": session.market_tokens.len(),
        })
    }
}
