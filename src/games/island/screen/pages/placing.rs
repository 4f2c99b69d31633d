//! A place on the island that is being chosen, and what can be said of it.

use std::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::{Reply, Sight, Victim, play};
use crate::games::island::rules::{
    Game, Land, Lane, Move, Moves, Phase, Port, Purchase, Site, pips,
};
use crate::games::island::screen::advice::richest_free_site;
use crate::games::island::screen::chart::{Chart, Spot};
use crate::games::island::screen::phrase::icon;
use crate::games::island::screen::tiles::livery;
use crate::gfx::Label;
use crate::gfx::widgets::Menu;
use crate::grid::{Direction, jump};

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
    pub fn of(purchase: Purchase) -> Option<Self> {
        match purchase {
            Purchase::Road => Some(Self::Road),
            Purchase::Settlement => Some(Self::Settlement),
            Purchase::City => Some(Self::City),
            Purchase::Card => None,
        }
    }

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

    /// The other legal places.
    pub fn alternatives(self, game: &Game) -> impl Iterator<Item = Spot> + use<> {
        let others = self.piece().places(game).into_iter();
        others
            .filter(move |&play| play != self.0)
            .filter_map(Spot::of)
    }

    fn piece(self) -> Piece {
        match self.0 {
            Move::Settlement(_) => Piece::Settlement,
            Move::City(_) => Piece::City,
            Move::Robber { .. } => Piece::Robber,
            _ => Piece::Road,
        }
    }

    pub fn step(&mut self, direction: Direction, sight: &Sight) {
        let chart = Chart::for_width(sight.screen.width as i32);
        let point = |&play: &Move| Spot::of(play).map_or(chart.center, |spot| chart.point(spot));
        let places = self.piece().places(sight.view.game());
        if let Some(index) = jump(point(&self.0), direction, places.iter().map(point)) {
            self.0 = places[index];
        }
    }

    pub fn confirm(self, game: &Game) -> Reply {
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

    pub fn verb(self, game: &Game) -> &'static str {
        match self.piece() {
            // The first thing that anyone sees says which colour they are.
            Piece::Settlement if game.buildings().is_empty() => "Settle Red",
            Piece::Settlement => "Settle",
            Piece::Robber => "Robber",
            Piece::City => "City",
            Piece::Road => "Road",
        }
    }

    pub fn headline(self, game: &Game) -> Label {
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
    let cards = |seat| i32::from(game.cards_from(seat, land));
    let rivals_cards: i32 = game.rivals(game.turn).map(cards).sum();
    let odds = game.island.land(land).map_or(0, |(_, number)| pips(number));
    (rivals_cards - OWN_BUILDING_WEIGHT * cards(game.turn)) * i32::from(odds)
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
    if game.island.land(land).is_none() {
        return text.write_str("Blocks nothing");
    }
    let mut blocked = game
        .seats()
        .filter(|&seat| game.cards_from(seat, land) > 0)
        .peekable();
    text.write_str(if blocked.peek().is_some() {
        "Blocks"
    } else {
        "Blocks nobody"
    })?;
    blocked.try_for_each(|seat| write!(text, " {}", livery(seat).name))
}
