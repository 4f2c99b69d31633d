//! What a private can do by itself: lay its tile, or be exchanged for a share. These cut across the rounds.

use super::illegal::{Verdict, require};
use super::{Action, Actor, Event, Game, Holder, Illegal, Laid, Move, Owner, Round, Seat};
use crate::games::rails::title::{CorpId, HexId, Power, PrivateId, TileId};

impl Game {
    /// The ways in which a private's power can be used now.
    pub fn uses_of(&self, private: PrivateId) -> Vec<Action> {
        if matches!(self.round, Round::Auction(_)) {
            return Vec::new();
        }
        let moves = match self.power(private) {
            Some(Power::Port { tile }) => port_lays(self, tile),
            Some(Power::UpgradeWhenSold) => free_upgrades(self, private),
            Some(Power::Exchange { corporation }) => Vec::from_iter(exchange(self, corporation)),
            _ => Vec::new(),
        };
        let actions = moves
            .into_iter()
            .map(|play| Actor::Private(private).does(play));
        actions.filter(|action| self.allows(action)).collect()
    }

    /// An exchange that can be made now, by a player whose turn in the stock round `action` would skip.
    pub(super) fn swap_skipped_by(&self, action: &Action) -> Option<Action> {
        let mut privates = self.title.private_ids();
        let private = privates
            .find(|&private| matches!(self.power(private), Some(Power::Exchange { .. })))?;
        let Owner::Player(seat) = self.owner(private) else {
            return None;
        };
        let swap = self.uses_of(private).pop()?;
        let is_skipped = self.after(action)?.news.contains(&Event::CannotTrade(seat));
        is_skipped.then_some(swap)
    }
}

fn lays(game: &Game, hex: HexId, tile: TileId) -> impl Iterator<Item = Move> {
    game.rotations(tile)
        .map(move |laid| Move::Lay { hex, laid })
}

fn port_lays(game: &Game, tile_name: &str) -> Vec<Move> {
    let title = game.title;
    let Some(tile) = title.tile_named(tile_name) else {
        return Vec::new();
    };
    let ports = title.hex_ids().filter(|&hex| title[hex].port);
    ports.flat_map(|hex| lays(game, hex, tile)).collect()
}

fn free_upgrades(game: &Game, private: PrivateId) -> Vec<Move> {
    let Some(hex) = game.title[private].blocks else {
        return Vec::new();
    };
    let upgrades = game.board.face(hex).upgrades.iter();
    upgrades.flat_map(|&tile| lays(game, hex, tile)).collect()
}

fn exchange(game: &Game, corp_name: &str) -> Option<Move> {
    game.purchase(game.title.corp_named(corp_name)?, Holder::Ipo)
}

pub fn check(game: &Game, private: PrivateId, play: &Move) -> Verdict {
    match (game.power(private), game.owner(private), play) {
        (_, _, Move::Pass | Move::EndGame) => Ok(()),
        (Some(Power::UpgradeWhenSold), _, &Move::Lay { hex, laid }) => {
            let is_own_hex = game.title[private].blocks == Some(hex);
            require(is_own_hex, "the free tile goes on the private's own hex")?;
            game.check_fit(hex, laid)
        }
        (Some(Power::Port { tile }), Owner::Player(seat), &Move::Lay { hex, laid }) => {
            check_port(game, seat, tile, hex, laid)
        }
        (
            Some(Power::Exchange { corporation }),
            Owner::Player(seat),
            &Move::Buy { corp, certificate },
        ) => {
            check_exchanged_share(game, corporation, corp, certificate)?;
            game.check_room_for_share(seat, corp)
        }
        _ => Err(Illegal::rule("the private has no such power now")),
    }
}

fn check_port(game: &Game, owner: Seat, tile_name: &str, hex: HexId, laid: Laid) -> Verdict {
    let is_own_tile = game.title[laid.tile].id == tile_name;
    require(
        game.holds_port(owner) && is_own_tile,
        "the private lays its own tile, once",
    )?;
    let is_empty_port = game.title[hex].port && game.board.tile(hex).is_none();
    require(is_empty_port, "the port tile goes on a port with no tile")?;
    require(
        game.operating()
            .is_none_or(|turn| turn.lets_in_port(game, owner)),
        "the port tile waits for the start of a turn, or its owner's track step",
    )?;
    game.board.check_shape(hex, laid)
}

fn check_exchanged_share(game: &Game, corp_name: &str, corp: CorpId, certificate: u8) -> Verdict {
    let is_own_corp = game.title[corp].id == corp_name;
    require(
        is_own_corp && game[corp].holder(certificate) == Some(Holder::Ipo),
        "the exchange is for a share in the IPO of the private's own corporation",
    )
}

pub fn play(game: &mut Game, private: PrivateId, play: &Move) {
    match (game.owner(private), play) {
        (Owner::Player(seat), &Move::Buy { corp, certificate }) => {
            game.set_owner(private, Owner::Nobody);
            game.take_share(seat, corp, certificate);
        }
        (_, &Move::Lay { hex, laid }) => game.board.lay(hex, laid),
        _ => {}
    }
    use_up(game, private);
}

fn use_up(game: &mut Game, private: PrivateId) {
    match (game.power(private), &mut game.round) {
        (Some(Power::UpgradeWhenSold), Round::Operating(turn)) => turn.free_tile = None,
        (Some(Power::Port { .. }), _) => game.port_laid = true,
        _ => {}
    }
}
