//! Sitting at a free table.

mod browsing;
mod commands;
mod preview;
mod trays;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::browsing::Browsing;
use self::commands::{Command, Commands};
use self::preview::{Handling, Preview, landing};
use self::trays::Trays;
use super::viewport::{Viewport, between_bars};
use super::{Kept, NAMING_SCREEN, NOTICE_SCREEN};
use crate::console::pages::{self, Host, Naming, Page, Question, Stack};
use crate::console::saves;
use crate::games::rails::boxes::Pictures;
use crate::games::rails::table::{GameBox, Kind, Move, Piece, Refusal, Session, Surface, Table};
use crate::gfx::Frame;
use crate::grid::{Cell, Direction};
use crate::{Context, Input};

type Reply = pages::Reply<KeptTable>;

#[derive(Serialize, Deserialize)]
pub struct KeptTable {
    pub table: Table,
    /// The one on show, and then the other.
    views: [Viewport; 2],
    /// Of each kind, where its trays open.
    last_taken: [Piece; 3],
    #[serde(skip, default = "first_page")]
    pages: Stack<Self>,
}

impl Host for KeptTable {
    type View<'a> = View<'a>;
    type Wish = Wish;
    type Draft = ();
}

/// What the table's pages read.
#[derive(Clone, Copy)]
pub struct View<'a> {
    table: &'a Table,
    viewport: Viewport,
    pictures: &'a Pictures,
}

impl<'a> View<'a> {
    fn session(self) -> &'a Session {
        self.table.session()
    }

    fn game_box(self) -> &'a GameBox {
        self.pictures.game_box()
    }
}

/// What they can ask for.
pub enum Wish {
    Step(Direction),
    MoveCursor(Cell),
    ZoomOut,
    Take(Kind, Piece),
    KeepSnapshot(String),
    Command(Command),
}

fn first_page() -> Stack<KeptTable> {
    Stack::with(Browsing::WithPieces)
}

impl KeptTable {
    /// `game_box` must know the sizes of its pictures.
    pub fn new(table: Table, game_box: &GameBox) -> Self {
        let views = [Surface::Map, Surface::Market].map(|surface| Viewport::new(surface, game_box));
        Self {
            table,
            views,
            last_taken: Default::default(),
            pages: first_page(),
        }
    }

    pub fn put_down(&mut self) {
        self.pages = first_page();
    }

    fn view<'a>(&'a self, pictures: &'a Pictures) -> View<'a> {
        View {
            table: &self.table,
            viewport: self.views[0],
            pictures,
        }
    }

    /// `others` share the save with this table.
    pub fn press(&mut self, input: Input, pictures: &Pictures, others: &[Kept], cx: &mut Context) {
        let window = between_bars(cx.screen());
        // A new view has no camera yet, and its first step would scroll it.
        self.views[0].follow(pictures.game_box(), window);
        let view = View {
            table: &self.table,
            viewport: self.views[0],
            pictures,
        };
        match self.pages.press(input, &view, cx.guard()) {
            Some(Wish::Command(command)) if !self.has_room_for(&command, others) => {
                self.refuse(Refusal::NoRoom, cx)
            }
            Some(wish) => self.grant(wish, pictures, cx),
            None => {}
        }
        self.views[0].follow(pictures.game_box(), window);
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

    fn grant(&mut self, wish: Wish, pictures: &Pictures, cx: &mut Context) {
        match wish {
            Wish::Step(direction) => self.views[0].step(direction, pictures.game_box()),
            Wish::MoveCursor(cell) => self.views[0].cursor = cell,
            Wish::ZoomOut => self.views[0].zoom_out(pictures.game_box(), cx.screen().width),
            Wish::Take(kind, piece) => self.take(kind, piece, pictures, cx),
            Wish::KeepSnapshot(name) => {
                self.table
                    .snapshots
                    .push((name, self.table.session().clone()));
                cx.save_soon();
                self.show(Commands::of_snapshots(&self.table), cx);
            }
            Wish::Command(command) => self.obey(command, pictures, cx),
        }
    }

    fn take(&mut self, kind: Kind, piece: Piece, pictures: &Pictures, cx: &Context) {
        self.last_taken[kind as usize] = piece;
        let view = self.view(pictures);
        let Viewport {
            surface: on,
            cursor,
            ..
        } = view.viewport;
        if kind == Kind::Tile {
            // The trays stay open below, to go back to for another tile.
            let preview = Preview::new(
                Move::Lay {
                    piece,
                    hex: cursor,
                    rotation: 0,
                },
                Handling::Fine,
                view,
            );
            self.pages.open(preview, cx.guard());
        } else {
            let place = Move::Place {
                on,
                piece,
                at: landing(view, on, cursor),
                flipped: false,
            };
            self.show(Preview::new(place, Handling::Fine, view), cx);
        }
    }

    fn obey(&mut self, command: Command, pictures: &Pictures, cx: &mut Context) {
        let game_box = pictures.game_box();
        let view = self.view(pictures);
        match command {
            Command::OpenTrays(kind) => {
                match Trays::new(
                    kind,
                    game_box,
                    self.first_to_offer(kind, game_box),
                    cx.screen().width,
                ) {
                    Some(trays) => self.show(trays, cx),
                    None => self.refuse(Refusal::NoneLeft, cx),
                }
            }
            Command::Token(entry) => self.show(Commands::of_token(entry, view), cx),
            Command::Preview(play, handling) => self.show(Preview::new(play, handling, view), cx),
            Command::Play(play) => self.play(play, game_box, cx),
            Command::SwitchSurface => {
                self.views.reverse();
                self.close_pages(cx);
            }
            Command::Undo => {
                self.table.undo(game_box);
                self.offer_again(&command, pictures, cx);
            }
            Command::Redo => {
                self.table.redo(game_box);
                self.offer_again(&command, pictures, cx);
            }
            Command::Hide => self.show(Browsing::Bare, cx),
            Command::Snapshots => self.show(Commands::of_snapshots(&self.table), cx),
            Command::TakeSnapshot => {
                let name = format!("Snapshot {}", self.table.snapshots.len() + 1);
                self.pages.open(
                    Naming::new(
                        NAMING_SCREEN,
                        "Name the snapshot",
                        &name,
                        Wish::KeepSnapshot,
                    ),
                    cx.guard(),
                );
            }
            Command::Snapshot(index) => self.show(Commands::of_snapshot(index, &self.table), cx),
            Command::Forget(index) => {
                self.table.snapshots.remove(index);
                cx.save_soon();
                self.show(Commands::of_snapshots(&self.table), cx);
            }
        }
    }

    fn play(&mut self, play: Move, game_box: &GameBox, cx: &mut Context) {
        match self.table.play(play, game_box) {
            Ok(()) => self.close_pages(cx),
            Err(refusal) => self.refuse(refusal, cx),
        }
        cx.save_soon();
    }

    /// Where the trays open: on the piece that was taken last, but for an upgrade on the next tray.
    fn first_to_offer(&self, kind: Kind, game_box: &GameBox) -> Piece {
        let last = self.last_taken[kind as usize];
        let laid = self
            .table
            .session()
            .tile_on(self.views[0].cursor)
            .filter(|_| kind == Kind::Tile);
        let upgrade = laid.map(|tile| Piece {
            sheet: tile.piece.sheet + 1,
            number: 0,
        });
        upgrade
            .filter(|&next| next.sheet > last.sheet && game_box.supply(kind, next).is_some())
            .unwrap_or(last)
    }

    /// Keeps the menu open on undo or redo for as long as there is more of it, so that it can be pressed again.
    fn offer_again(&mut self, command: &Command, pictures: &Pictures, cx: &mut Context) {
        cx.save_soon();
        match Commands::at_cursor(self.view(pictures)).selecting(command) {
            Some(commands) => self.show(commands, cx),
            None => self.close_pages(cx),
        }
    }

    fn refuse(&mut self, refusal: Refusal, cx: &Context) {
        self.show(
            Question::notice(NOTICE_SCREEN, "Not now", refusal.to_string()),
            cx,
        );
    }

    /// Puts a page straight over the table, so that B leads back there.
    fn show(&mut self, page: impl Page<Self> + 'static, cx: &Context) {
        self.close_pages(cx);
        self.pages.open(page, cx.guard());
    }

    fn close_pages(&mut self, cx: &Context) {
        self.pages.close_down_to(1, cx.guard());
    }

    pub fn draw(&self, frame: &mut Frame, pictures: &Pictures) {
        self.pages.draw(frame, &self.view(pictures));
    }

    pub fn screen_name(&self, pictures: &Pictures) -> &'static str {
        self.pages.name(&self.view(pictures)).unwrap_or_default()
    }

    pub fn summary(&self) -> Value {
        let session = self.table.session();
        let Viewport {
            surface, cursor, ..
        } = self.views[0];
        json!({
            "table": self.table.name,
            "box": self.table.box_id,
            "surface": surface,
            "cursor": [cursor.x, cursor.y],
            "tiles": session.tiles.len(),
            "tokens": session.map_tokens.len(),
            "market_tokens": session.market_tokens.len(),
        })
    }
}
