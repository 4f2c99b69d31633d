//! The supply of tiles and stations, and where a tile fits, whoever lays it.

use super::illegal::{Verdict, require};
use super::{Game, Laid, Owner};
use crate::games::rails::title::{CorpId, EDGES, HexId, Power, TileId};

impl Game {
    pub fn copies(&self, tile: TileId) -> u8 {
        let tile = &self.title[tile];
        if self.beginner {
            tile.count + tile.beginner_extra
        } else {
            tile.count
        }
    }

    /// Every rotation of a copy that is in the supply.
    pub fn rotations(&self, tile: TileId) -> impl Iterator<Item = Laid> + use<> {
        let spare = (0..self.copies(tile)).find(|&copy| !self.board.is_laid(tile, copy));
        let turned = move |copy| {
            (0..EDGES).map(move |rotation| Laid {
                tile,
                copy,
                rotation,
            })
        };
        spare.into_iter().flat_map(turned)
    }

    pub fn lay_cost(&self, corp: CorpId, hex: HexId) -> i32 {
        let waives_cost = |private| match self.power(private) {
            Some(&Power::FreeTerrain(terrain)) => self.title[hex].terrain == Some(terrain),
            _ => false,
        };
        if self.privates_of(Owner::Corp(corp)).any(waives_cost) {
            0
        } else {
            self.board.face(hex).cost
        }
    }

    pub(super) fn is_blocked(&self, hex: HexId) -> bool {
        let blocks =
            |private| self.owner(private).is_player() && self.title[private].blocks == Some(hex);
        !self.beginner && self.title.private_ids().any(blocks)
    }

    /// All but reach and cost.
    pub(super) fn check_fit(&self, hex: HexId, laid: Laid) -> Verdict {
        require(
            self.title[laid.tile].face.colour <= self.era().tiles,
            "this phase does not allow tiles of that colour",
        )?;
        require(
            self.board.face(hex).upgrades.contains(&laid.tile),
            "that tile is not an upgrade of what is on the hex",
        )?;
        self.board.check_shape(hex, laid)?;
        require(
            !self.is_blocked(hex),
            "the hex is blocked while a player owns its private",
        )
    }

    pub fn stations_left(&self, corp: CorpId) -> usize {
        let placed = self.board.bases(corp).count();
        self.title[corp].stations.saturating_sub(placed)
    }
}
