//! The menus of the table.

use super::Desk;
use super::tray::draw_piece;
use crate::games::rails::boxes::Pictures;
use crate::games::rails::table::{Kind, Kit, MOST_SNAPSHOTS, Move, Restack, Surface};
use crate::gfx::widgets::{self, Menu, Row};
use crate::gfx::{Frame, Label, Rectangle, palette, parts, rect};

#[derive(Clone)]
pub enum Command {
    OpenTrays(Kind),
    /// Opens the menu of a token.
    Token(usize),
    Play(Move),
    Preview {
        play: Move,
        strides: bool,
    },
    SwitchSurface,
    Undo,
    Redo,
    Hide,
    Snapshots,
    TakeSnapshot,
    Snapshot(usize),
    Forget(usize),
}

pub struct Commands {
    rows: Vec<(Label, Command)>,
    pub menu: Menu,
}

impl Commands {
    fn of<'a>(rows: impl IntoIterator<Item = Option<(&'a str, Command)>>) -> Self {
        Self {
            rows: rows
                .into_iter()
                .flatten()
                .map(|(label, command)| (Label::of(label), command))
                .collect(),
            menu: Menu::default(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn chosen(&self) -> Option<&Command> {
        self.rows
            .get(self.menu.selected())
            .map(|(_, command)| command)
    }

    /// Puts the selection on a row, so that it can be pressed again and again.
    pub fn at(mut self, label: &str) -> Option<Self> {
        self.menu = Menu::at(self.rows.iter().position(|(known, _)| **known == *label)?);
        Some(self)
    }

    /// On the side of the screen where the cursor is not.
    pub fn draw(&self, frame: &mut Frame, desk: &Desk, pictures: &Pictures, cursor_x: i32) {
        let longest = self
            .rows
            .iter()
            .map(|(label, _)| label.chars().count())
            .max()
            .unwrap_or(0) as i32;
        let (width, height) = (
            10 * longest.clamp(9, 20) + 26,
            24 * self.len().min(8) as i32 + 8,
        );
        let left = if cursor_x > frame.width() / 2 {
            0
        } else {
            frame.width() - width
        };
        let area = rect(left, 120 - height / 2, width, height);
        widgets::panel(frame, area, palette::STEEL);
        self.menu.draw_with(
            frame,
            area,
            24,
            self.rows.iter(),
            |frame, (label, command), area: Rectangle, selected| {
                Row::new(label).draw(frame, area, selected);
                if let Command::Token(entry) = *command {
                    let (on, (x, y, width, _)) = (desk.view().surface, parts(area));
                    let token = &desk.table.session().tokens(on)[entry];
                    draw_piece(
                        frame,
                        pictures,
                        Kind::token_on(on),
                        token.piece,
                        token.flipped.into(),
                        rect(x + width - 34, y, 30, 24),
                        false,
                    );
                }
            },
        );
    }
}

impl Desk {
    /// What can be done where the cursor is, the likeliest first.
    pub(super) fn commands(&self, kit: &Kit) -> Commands {
        let (session, on, cell) = (
            self.table.session(),
            self.view().surface,
            self.view().cursor,
        );
        let is_map = on == Surface::Map;
        // BOARD18 can leave a tile between two hexes, where the cursor never stops.
        let astray = || {
            session
                .tiles
                .iter()
                .rfind(|tile| (tile.hex.x - cell.x).abs() + (tile.hex.y - cell.y).abs() == 1)
        };
        let tile = session.tile_on(cell).or_else(astray).filter(|_| is_map);
        let lay = (
            if session.tile_on(cell).is_some() {
                "Upgrade"
            } else {
                "Lay tile"
            },
            Command::OpenTrays(Kind::Tile),
        );
        let tokens = session
            .tokens_in(on, kit.lattice(on), cell)
            .map(|entry| Some(("Token", Command::Token(entry))));
        let rest = [
            Some(("New token", Command::OpenTrays(Kind::token_on(on)))),
            tile.map(|tile| {
                (
                    "Turn tile",
                    Command::Preview {
                        play: Move::Turn {
                            hex: tile.hex,
                            rotation: tile.rotation,
                        },
                        strides: false,
                    },
                )
            }),
            tile.map(|tile| {
                (
                    "Lift tile",
                    Command::Play(Move::DeleteTile { hex: tile.hex }),
                )
            }),
            self.table.can_undo().then_some(("Undo", Command::Undo)),
            self.table.can_redo().then_some(("Redo", Command::Redo)),
            Some(("Snapshots", Command::Snapshots)),
            Some(("Hide all", Command::Hide)),
            // The last row is one press up from the first.
            Some((
                if is_map { "Market" } else { "Map" },
                Command::SwitchSurface,
            )),
        ];
        Commands::of(
            [is_map.then_some(lay)]
                .into_iter()
                .chain(tokens)
                .chain(rest),
        )
    }

    pub(super) fn token_commands(&self, entry: usize, kit: &Kit) -> Commands {
        let (session, on) = (self.table.session(), self.view().surface);
        let token = &session.tokens(on)[entry];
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
        let has_back = kit
            .supply(Kind::token_on(on), token.piece)
            .is_some_and(|supply| supply.faces > 1);
        let is_stacked = on == Surface::Market
            && session
                .tokens_in(on, &kit.market, self.view().cursor)
                .count()
                > 1;
        let restack =
            |label, to| is_stacked.then_some((label, Command::Play(Move::Restack { entry, to })));
        Commands::of([
            Some((
                "Move",
                Command::Preview {
                    play: carry,
                    strides: true,
                },
            )),
            Some((
                "Nudge",
                Command::Preview {
                    play: adjust,
                    strides: false,
                },
            )),
            has_back.then_some(("Flip", Command::Play(Move::Flip { on, entry }))),
            restack("To top", Restack::Top),
            restack("Raise", Restack::Raise),
            restack("Lower", Restack::Lower),
            restack("To bottom", Restack::Bottom),
            Some(("Delete", Command::Play(Move::Delete { on, entry }))),
        ])
    }

    pub(super) fn snapshot_list(&self) -> Commands {
        let take = (self.table.snapshots.len() < MOST_SNAPSHOTS)
            .then_some(("New snapshot", Command::TakeSnapshot));
        let kept = self.table.snapshots.iter().enumerate().rev();
        Commands::of(
            [take].into_iter().chain(
                kept.map(|(index, (name, _))| Some((name.as_str(), Command::Snapshot(index)))),
            ),
        )
    }

    pub(super) fn snapshot_commands(&self, index: usize) -> Commands {
        let restore = Move::Restore(Box::new(self.table.snapshots[index].1.clone()));
        Commands::of([
            Some(("Restore", Command::Play(restore))),
            Some(("Delete", Command::Forget(index))),
        ])
    }
}
