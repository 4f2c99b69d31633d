//! Choosing a place on the island, with a cursor that jumps between the legal ones.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Bookmark, Errand, IslandScreens, Reply, Sight, Victim, board, play, show_players};
use crate::Input;
use crate::console::pages::{Page, Press, Stake};
use crate::games::island::rules::{
    Game, Land, Lane, Move, Moves, Phase, Port, Purchase, Seat, Site, pips,
};
use crate::games::island::screen::advice::richest_free_site;
use crate::games::island::screen::chart::{Chart, Spot};
use crate::games::island::screen::panels;
use crate::games::island::screen::phrase::icon;
use crate::games::island::screen::tiles::livery;
use crate::gfx::widgets::{self, Menu, content_area};
use crate::gfx::{Frame, Label};
use crate::grid::{Direction, jump};
use crate::tabletop::Wish;

/// For where the cursor starts, a building of one's own under the robber counts as this many of the rivals'.
const OWN_BUILDING_WEIGHT: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Road,
    Settlement,
    City,
    Robber,
}

impl Piece {
    /// Every legal place. The robber's moves have no victim yet.
    fn places(self, game: &Game) -> Moves {
        let mut moves = Moves::new();
        match self {
            Self::Road => game.list_purchases(Purchase::Road, &mut moves),
            Self::Settlement => game.list_purchases(Purchase::Settlement, &mut moves),
            Self::City => game.list_purchases(Purchase::City, &mut moves),
            Self::Robber => moves.extend(
                game.robber_lands()
                    .iter()
                    .map(|to| Move::Robber { to, victim: None }),
            ),
        }
        moves
    }
}

/// The move under the cursor.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placing(Move);

/// What B does.
enum WayBack {
    ToBoard,
    Undo,
    AnotherBoard,
    /// There is none, so it shows the players.
    Players,
}

impl Placing {
    /// Starts on the place that looks richest, which is often the one that is wanted.
    pub fn best(game: &Game, piece: Piece) -> Option<Self> {
        piece
            .places(game)
            .into_iter()
            .max_by_key(|&play| appeal(game, play))
            .map(Self)
    }

    pub fn robber_at(land: Land) -> Self {
        Self(Move::Robber {
            to: land,
            victim: None,
        })
    }

    pub fn play(self) -> Move {
        self.0
    }

    fn piece(self) -> Piece {
        match self.0 {
            Move::Settlement(_) => Piece::Settlement,
            Move::City(_) => Piece::City,
            Move::Robber { .. } => Piece::Robber,
            _ => Piece::Road,
        }
    }

    fn step(&mut self, direction: Direction, sight: &Sight) {
        let chart = Chart::for_width(sight.screen.width as i32);
        let point = |&play: &Move| Spot::of(play).map_or(chart.center, |spot| chart.point(spot));
        let places = self.piece().places(sight.view.game());
        if let Some(index) = jump(point(&self.0), direction, places.iter().map(point)) {
            self.0 = places[index];
        }
    }

    fn confirm(self, game: &Game) -> Reply {
        match self.0 {
            Move::Robber { to, .. } if game.victims(to).count() > 1 => Reply::open(Victim {
                land: to,
                menu: Menu::default(),
            }),
            Move::Robber { to, .. } => play(Move::Robber {
                to,
                victim: game.victims(to).next(),
            }),
            building => play(building),
        }
    }

    fn verb(self, game: &Game) -> &'static str {
        match self.piece() {
            // The first thing that anyone sees says which colour they are.
            Piece::Settlement if game.buildings().is_empty() => "Settle Red",
            Piece::Settlement => "Settle",
            Piece::Robber => "Robber",
            Piece::City => "City",
            Piece::Road => "Road",
        }
    }

    fn headline(self, game: &Game) -> Label {
        let mut text = Label::default();
        // A label that runs out of room is merely cut short.
        let _ = match self.0 {
            Move::Settlement(site) | Move::City(site) => write_yields(&mut text, game, site),
            Move::Robber { to, .. } => write_blocked(&mut text, game, to),
            _ if game.phase == Phase::FreeRoads(2) => text.write_str("Two free roads"),
            _ if game.phase == Phase::Main => text.write_str("Place a road"),
            _ => text.write_str("Place a free road"),
        };
        text
    }
}

fn appeal(game: &Game, play: Move) -> i32 {
    match play {
        Move::Settlement(site) | Move::City(site) => game.island.income(site).total() as i32,
        Move::Road(lane) => road_appeal(game, lane),
        Move::Robber { to, .. } => robber_appeal(game, to),
        _ => 0,
    }
}

/// A site that the road reaches counts double one that it only leads toward.
fn road_appeal(game: &Game, lane: Lane) -> i32 {
    let far_end = lane.ends() - game.reach(game.turn);
    let reached = richest_free_site(game, far_end).unwrap_or(0);
    let approached = richest_free_site(game, far_end.neighbours()).unwrap_or(0);
    approached.max(2 * reached) as i32
}

fn robber_appeal(game: &Game, land: Land) -> i32 {
    let rivals_cards: i32 = game
        .rivals(game.turn)
        .map(|rival| cards_from(game, rival, land))
        .sum();
    let odds = game.island.land(land).map_or(0, |(_, number)| pips(number));
    (rivals_cards - OWN_BUILDING_WEIGHT * cards_from(game, game.turn, land)) * i32::from(odds)
}

/// How many cards a seat gets when a land pays.
fn cards_from(game: &Game, seat: Seat, land: Land) -> i32 {
    let settlements = (game[seat].settlements & land.sites()).len();
    let cities = (game[seat].cities & land.sites()).len();
    i32::from(settlements + 2 * cities)
}

fn write_yields(text: &mut Label, game: &Game, site: Site) -> fmt::Result {
    for (resource, number) in game.island.yields(site) {
        write!(text, "{number}{} ", icon(resource))?;
    }
    write!(text, "{}/36", game.island.income(site).total())?;
    match game.island.port_at(site) {
        Some(Port {
            resource: Some(resource),
            ..
        }) => write!(text, " 2:1{}", icon(resource)),
        Some(_) => write!(text, " 3:1"),
        None => Ok(()),
    }
}

fn write_blocked(text: &mut Label, game: &Game, land: Land) -> fmt::Result {
    let mut blocked = game
        .seats()
        .filter(|&seat| cards_from(game, seat, land) > 0)
        .peekable();
    text.write_str(if blocked.peek().is_some() {
        "Blocks"
    } else {
        "Blocks nobody"
    })?;
    blocked.try_for_each(|seat| write!(text, " {}", livery(seat).name))
}

impl WayBack {
    fn of(sight: &Sight) -> Self {
        if sight.view.game().phase == Phase::Main {
            Self::ToBoard
        } else if sight.can_undo {
            Self::Undo
        } else if sight.story.events.is_empty() {
            Self::AnotherBoard
        } else {
            Self::Players
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::ToBoard => "Back",
            Self::Undo => "Undo",
            Self::AnotherBoard => "New board",
            Self::Players => "Players",
        }
    }

    fn take(self, sight: &Sight) -> Reply {
        match self {
            Self::ToBoard => Reply::Close,
            Self::Undo => Reply::Wish(Wish::Undo),
            Self::AnotherBoard => Reply::Wish(Wish::Errand(Errand::AnotherBoard)),
            Self::Players => show_players(sight),
        }
    }
}

impl Page<IslandScreens> for Placing {
    fn name(&self, _: &Sight) -> &'static str {
        "island-place"
    }

    /// A piece that is bought was asked for, and can be undone. Any other page comes unasked.
    fn stake(&self, input: Input, sight: &Sight) -> Stake {
        Stake::move_if(input == Input::A && sight.view.game().phase != Phase::Main)
    }

    fn press(&mut self, press: Press, sight: &Sight) -> Reply {
        match press.input {
            Input::Move(direction) => {
                self.step(direction, sight);
                Reply::Stay
            }
            Input::A => self.confirm(sight.view.game()),
            Input::B => WayBack::of(sight).take(sight),
        }
    }

    fn draft(&self) -> Option<Bookmark> {
        Some(Bookmark::Place(*self))
    }

    fn draw(&self, frame: &mut Frame, sight: &Sight) {
        let game = sight.view.game();
        let chart = Chart::for_width(frame.width());
        board::draw_quietly(frame, sight);
        frame.clipped_to(content_area(frame), |frame| {
            let others = self
                .piece()
                .places(game)
                .into_iter()
                .filter(|&play| play != self.0);
            for spot in others.filter_map(Spot::of) {
                chart.draw_dot(frame, spot);
            }
            chart.draw_preview(frame, self.0, game.turn);
        });
        let seven = sight
            .story
            .news
            .dice
            .filter(|_| game.phase == Phase::Robber);
        panels::headline_with_dice(frame, self.headline(game), seven);
        widgets::hint_bar(frame, self.verb(game), WayBack::of(sight).label());
    }
}
