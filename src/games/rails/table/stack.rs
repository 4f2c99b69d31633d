//! The order of the tokens in a cell of the market. The lowest `stack` is on top, and is painted last.

use serde::{Deserialize, Serialize};

use super::{Lattice, Pixel, Session, Surface, Token};
use crate::grid::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Restack {
    Top,
    Raise,
    Lower,
    Bottom,
}

impl Lattice {
    /// One whole step, unless that leaves the picture.
    pub fn slide(&self, from: Pixel, direction: Direction) -> Pixel {
        let (x, y) = direction.delta();
        let to = (
            from.0 + f64::from(x * self.step.0),
            from.1 + f64::from(y * self.step.1),
        );
        let within = |at: f64, start: i32, end: u32| f64::from(start) < at && at < f64::from(end);
        if within(to.0, self.start.0, self.size.0) && within(to.1, self.start.1, self.size.1) {
            to
        } else {
            from
        }
    }
}

impl Session {
    /// The market's tokens in the cell that `at` is in.
    fn pile(&mut self, at: Pixel, market: &Lattice) -> Vec<&mut Token> {
        let tokens = self.edit_tokens(Surface::Market).iter_mut();
        tokens
            .filter(|token| market.lookup(token.at) == market.lookup(at))
            .collect()
    }

    /// Numbers a cell's tokens from 1 at the top. Of equals, the one painted last is on top.
    pub(super) fn renumber(&mut self, at: Pixel, market: &Lattice) {
        let mut pile = self.pile(at, market);
        pile.reverse();
        pile.sort_by_key(|token| token.stack);
        for (stack, token) in (1..).zip(pile) {
            token.stack = stack;
        }
    }

    pub(super) fn put_underneath(&mut self, token: Token, market: &Lattice) {
        let pile = self.pile(token.at, market);
        let bottom = pile.iter().map(|other| other.stack).max();
        let stack = bottom.map_or(0, |bottom| bottom.saturating_add(1));
        self.market_tokens.push(Token { stack, ..token });
        self.sort_market(market);
    }

    /// Puts back a token that was lifted from a renumbered cell.
    pub(super) fn restack(&mut self, token: Token, to: Restack, market: &Lattice) {
        let others = self.pile(token.at, market);
        let stack = match to {
            Restack::Top => 0,
            Restack::Raise => token.stack - 1,
            Restack::Lower => token.stack + 2,
            Restack::Bottom => others.len() as i32 + 2,
        };
        if matches!(to, Restack::Raise | Restack::Lower) {
            for other in others.into_iter().filter(|other| other.stack >= stack) {
                other.stack += 1;
            }
        }
        self.market_tokens.push(Token { stack, ..token });
        self.sort_market(market);
    }

    pub(super) fn sort_market(&mut self, market: &Lattice) {
        self.market_tokens
            .sort_by_key(|token| (market.lookup(token.at), std::cmp::Reverse(token.stack)));
    }
}
