//! Choosing a hex, and then what to put on it.

use crate::games::rails::rules::{Action, Actor, Game, Move};
use crate::games::rails::title::{HexId, Title};
use crate::grid::Direction;

pub struct Placing {
    actions: Vec<Action>,
    pub hex: HexId,
    /// Once a hex is chosen: what can go there with the change in revenue, the best first.
    options: Vec<(Action, i32)>,
    index: usize,
}

pub fn hex_of(action: &Action) -> Option<HexId> {
    match &action.play {
        Move::Lay { hex, .. } | Move::Station(hex) => Some(*hex),
        _ => None,
    }
}

/// The position with a tile or station added, and nothing paid.
pub fn with(game: &Game, action: &Action) -> Game {
    let mut game = game.clone();
    match (action.by, &action.play) {
        (_, &Move::Lay { hex, laid }) => game.board.lay(hex, laid),
        (Actor::Corp(corp), &Move::Station(hex)) => game.board.place(hex, corp),
        _ => {}
    }
    game
}

/// For the corporation on turn. With no train, it counts the next in the bank.
fn revenue(game: &Game) -> i32 {
    let Some(turn) = game.operating() else {
        return 0;
    };
    let trains = &game[turn.corp].trains;
    let kinds = trains
        .iter()
        .copied()
        .chain(game.bank_trains().take(trains.is_empty().into()))
        .map(|train| train.kind);
    game.board.best_revenue(turn.corp, kinds, game.phase)
}

impl Placing {
    /// `None` if there is nothing to place.
    pub fn new(mut actions: Vec<Action>, game: &Game) -> Option<Self> {
        actions.retain(|action| !matches!(action.play, Move::Lay { laid, .. } if laid.rotation >= game.title[laid.tile].face.rotations()));
        let is_base = |hex: &HexId| {
            game.operating()
                .is_some_and(|turn| game.board.stations(*hex).has(turn.corp))
        };
        let hex = actions
            .iter()
            .filter_map(hex_of)
            .find(is_base)
            .or(hex_of(actions.first()?))?;
        let mut placing = Self {
            actions,
            hex,
            options: Vec::new(),
            index: 0,
        };
        if placing.hexes().count() == 1 {
            placing.open(game);
        }
        Some(placing)
    }

    pub fn hexes(&self) -> impl Iterator<Item = HexId> + Clone {
        self.actions
            .chunk_by(|a, b| hex_of(a) == hex_of(b))
            .filter_map(|same| hex_of(&same[0]))
    }

    /// A private's tile costs nothing.
    pub fn is_free(&self) -> bool {
        matches!(self.actions[0].by, Actor::Private(_))
    }

    pub fn open(&mut self, game: &Game) {
        let (now, here) = (
            revenue(game),
            self.actions
                .iter()
                .filter(|action| hex_of(action) == Some(self.hex)),
        );
        self.options = here
            .map(|action| (action.clone(), revenue(&with(game, action)) - now))
            .collect();
        self.options.sort_by_key(|&(_, gain)| -gain);
        self.index = 0;
    }

    /// Returns whether there is a choice of hex to go back to.
    pub fn close(&mut self) -> bool {
        !std::mem::take(&mut self.options).is_empty() && self.hexes().count() > 1
    }

    /// The option on show, its change in revenue, and which it is of how many.
    pub fn shown(&self) -> Option<(&Action, i32, usize, usize)> {
        self.options
            .get(self.index)
            .map(|(action, gain)| (action, *gain, self.index + 1, self.options.len()))
    }

    pub fn step(&mut self, direction: Direction, title: &Title) {
        let (x, y) = direction.delta();
        if !self.options.is_empty() {
            self.index = (self.index as i32 + x + y).rem_euclid(self.options.len() as i32) as usize;
            return;
        }
        // Left and right go column by column, so that every hex can be reached. Up and down go to the nearest.
        let mut hexes: Vec<_> = self.hexes().collect();
        hexes.sort_by_key(|&hex| title[hex].place);
        let (place, (column, row)) = (
            hexes.iter().position(|&hex| hex == self.hex).unwrap_or(0),
            title[self.hex].place,
        );
        let ahead = hexes
            .iter()
            .copied()
            .filter(|&hex| (title[hex].place.1 - row) * y > 0);
        let nearest = ahead.min_by_key(|&hex| {
            (title[hex].place.1 - row).abs() + 3 * (title[hex].place.0 - column).abs()
        });
        self.hex =
            nearest.unwrap_or(hexes[(place as i32 + x).rem_euclid(hexes.len() as i32) as usize]);
    }
}
