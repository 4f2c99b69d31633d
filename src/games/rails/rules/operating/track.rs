//! A corporation lays a tile.

use super::Operating;
use crate::games::rails::rules::illegal::{Verdict, require};
use crate::games::rails::rules::reach::Arrival;
use crate::games::rails::rules::{Game, Laid, Owner};
use crate::games::rails::title::{CorpId, EDGES, Edges, HexId, MOST_HEXES};

/// For each edge of a hex that a train can come in by, the edges that it may not have used yet.
type WaysIn = [Option<Edges>; EDGES as usize];

pub struct TrackStep<'a> {
    game: &'a Game,
    corp: CorpId,
    has_laid: bool,
}

impl<'a> TrackStep<'a> {
    pub fn of(game: &'a Game, turn: &Operating) -> Self {
        Self {
            game,
            corp: turn.corp,
            has_laid: turn.laid,
        }
    }

    pub fn check(&self, hex: HexId, laid: Laid) -> Verdict {
        require(!self.has_laid, "a corporation lays one tile a turn")?;
        self.game.check_fit(hex, laid)?;
        require(
            self.can_afford(hex),
            "the corporation cannot pay the cost of the hex",
        )?;
        let gains = |arrival: &Arrival| {
            arrival.hex == hex && self.serves(hex, laid, arrival.edge, self.unused_edges(arrival))
        };
        require(
            self.has_station(hex) || self.game.board.reaches(self.corp, gains),
            "the corporation must reach the tile's city, or some of its new track",
        )
    }

    pub fn legal_lays(&self) -> Vec<(HexId, Laid)> {
        let mut lays = Vec::new();
        if self.has_laid {
            return lays;
        }
        let ways_in = self.ways_in();
        for hex in self.game.title.hex_ids() {
            let ways = &ways_in[hex.index()];
            let is_reached = self.has_station(hex) || ways.iter().any(Option::is_some);
            if is_reached && self.can_afford(hex) {
                let useful = self
                    .tiles_that_fit(hex)
                    .filter(|&laid| self.is_of_use(hex, laid, ways));
                lays.extend(useful.map(|laid| (hex, laid)));
            }
        }
        lays
    }

    fn can_afford(&self, hex: HexId) -> bool {
        self.game.lay_cost(self.corp, hex) <= self.game[self.corp].cash
    }

    fn has_station(&self, hex: HexId) -> bool {
        self.game.board.stations(hex).has(self.corp)
    }

    fn tiles_that_fit(&self, hex: HexId) -> impl Iterator<Item = Laid> {
        let game = self.game;
        let upgrades = game.board.face(hex).upgrades.iter();
        upgrades
            .flat_map(|&tile| game.rotations(tile))
            .filter(move |&laid| game.check_fit(hex, laid).is_ok())
    }

    fn ways_in(&self) -> [WaysIn; MOST_HEXES] {
        let mut ways_in = [WaysIn::default(); MOST_HEXES];
        self.game.board.explore(self.corp, |arrival| {
            let way = &mut ways_in[arrival.hex.index()][usize::from(arrival.edge)];
            *way = Some(way.unwrap_or_default().with(self.unused_edges(arrival)));
        });
        ways_in
    }

    /// The edges of the hex that the train has not been over.
    fn unused_edges(&self, arrival: &Arrival) -> Edges {
        let mut unused = Edges::default();
        for edge in 0..EDGES {
            if self
                .game
                .board
                .cross(arrival.hex, edge, arrival.trail)
                .is_some()
            {
                unused.add(edge);
            }
        }
        unused
    }

    fn is_of_use(&self, hex: HexId, laid: Laid, ways: &WaysIn) -> bool {
        let serves_way_in = |edge| {
            ways[usize::from(edge)].is_some_and(|onward| self.serves(hex, laid, edge, onward))
        };
        self.has_station(hex) || (0..EDGES).any(serves_way_in)
    }

    /// Whether a train that comes in by `edge`, and may still leave by `onward`, gains from the tile.
    fn serves(&self, hex: HexId, laid: Laid, edge: u8, onward: Edges) -> bool {
        let title = self.game.title;
        let old = self.game.board.track(hex);
        let new = laid.track(title);
        if title[laid.tile].face.stop.is_some() || old.exits.is_empty() {
            return new.exits.has(edge);
        }
        let new_ways_out = new.joined_to(edge).without(old.joined_to(edge));
        new_ways_out.meets(onward)
    }
}

pub fn lay(game: &mut Game, turn: &mut Operating, hex: HexId, laid: Laid) {
    let cost = game.lay_cost(turn.corp, hex);
    game.pay(Owner::Corp(turn.corp), Owner::Bank, cost);
    game.board.lay(hex, laid);
    turn.laid = true;
}
