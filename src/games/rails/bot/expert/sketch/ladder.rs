//! The stock market as a table, so that a marker moves in one step.

use crate::games::rails::title::{Square, Title, Zone};
use crate::grid::Direction;

/// A place on the [`Ladder`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marker(u8);

pub struct Rung {
    square: Square,
    pub price: i32,
    pub zone: Zone,
    pub up: Marker,
    pub down: Marker,
    pub left: Marker,
    pub right: Marker,
}

pub struct Ladder {
    rungs: Vec<Rung>,
    /// Where companies may start, the lowest first.
    pub pars: Vec<Marker>,
}

fn marker_among(mut squares: impl Iterator<Item = Square>, wanted: Square) -> Marker {
    Marker(squares.position(|square| square == wanted).unwrap_or(0) as u8)
}

impl Ladder {
    pub fn of(title: &Title) -> Self {
        let market = &title.market;
        let squares: Vec<_> = market.squares().collect();
        let marker = |square| marker_among(squares.iter().copied(), square);
        let rung = |&square: &Square| Rung {
            square,
            price: market.price(square),
            zone: market.zone(square),
            up: marker(market.moved(square, Direction::Up)),
            down: marker(market.moved(square, Direction::Down)),
            left: marker(market.moved(square, Direction::Left)),
            right: marker(market.moved(square, Direction::Right)),
        };
        Self {
            rungs: squares.iter().map(rung).collect(),
            pars: title.pars.iter().copied().map(marker).collect(),
        }
    }

    pub fn marker_on(&self, square: Square) -> Marker {
        marker_among(self.rungs.iter().map(|rung| rung.square), square)
    }

    pub fn at(&self, marker: Marker) -> &Rung {
        &self.rungs[usize::from(marker.0)]
    }
}
