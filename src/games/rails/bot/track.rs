//! Choosing tiles and stations.

use super::{Bot, Scored, WORRY_ROUNDS, best, best_above, scored};
use crate::games::rails::rules::{Action, Board, Move, Operating, Step};
use crate::games::rails::title::{CorpId, HexId};

/// How many of the best tiles are also judged by what they do for others.
const SHORTLIST: usize = 6;
/// Money weighs this much more when spending it puts a needed train out of reach.
const WEIGHT_OF_TRAIN_MONEY: f32 = 3.0;
/// The worth of holding a city before somebody else shuts it, as a part of its value.
const HOLDING_A_LABELLED_CITY: f32 = 0.4;
const HOLDING_A_CITY: f32 = 0.15;
/// The gain in revenue that is worth the port tile.
const PORT_GAIN: f32 = 15.0;

impl Bot<'_> {
    pub(super) fn lay(&self, turn: &Operating) -> Option<Move> {
        let corp = turn.corp;
        let mut shortlist = self.scored_lays(turn);
        shortlist.sort_by(|one, other| other.score.total_cmp(&one.score));
        shortlist.truncate(SHORTLIST);
        shortlist.push(scored(self.prospects(&self.game.board, corp), Move::Pass));
        for choice in &mut shortlist {
            choice.score += self.side_effects(&self.board_after(&choice.item, corp), corp);
        }
        Some(best(shortlist)?.item)
    }

    pub(super) fn scored_lays(&self, turn: &Operating) -> Vec<Scored<Move>> {
        let game = self.game;
        let corp = turn.corp;
        let mut lays = Vec::new();
        for (hex, laid) in turn.legal_lays(game) {
            let repeats_a_rotation = laid.rotation >= game.title[laid.tile].face.rotations();
            if repeats_a_rotation {
                continue;
            }
            let play = Move::Lay { hex, laid };
            let whim = (1.0 + self.style.carelessness) * self.whim();
            let burden = self.burden(corp, game.lay_cost(corp, hex));
            lays.push(scored(
                self.prospects_after(&play, corp) - burden + whim,
                play,
            ));
        }
        lays
    }

    pub(super) fn station(&self, turn: &Operating) -> Option<Move> {
        let game = self.game;
        let corp = turn.corp;
        let worth = |board: &Board| self.prospects(board, corp) + self.side_effects(board, corp);
        let bar = worth(&game.board)
            + self.style.station_gain
            + self.burden(corp, game.title.station_price);
        let score = |hex| {
            let play = Move::Station(hex);
            let board = self.board_after(&play, corp);
            scored(worth(&board) + self.worth_of_holding(hex), play)
        };
        best_above(bar, turn.legal_stations(game).into_iter().map(score))
    }

    fn worth_of_holding(&self, city: HexId) -> f32 {
        let game = self.game;
        let part = if game.board.face(city).label.is_some() {
            HOLDING_A_LABELLED_CITY
        } else {
            HOLDING_A_CITY
        };
        game.board.value(city, game.phase, game.phase) as f32 * part
    }

    pub(super) fn best_free_tile(&self, turn: &Operating, uses: Vec<Action>) -> Option<Action> {
        let score = |action: Action| scored(self.prospects_after(&action.play, turn.corp), action);
        Some(best(uses.into_iter().map(score))?.item)
    }

    /// The port is laid after the corporation's own tile, once it adds to that corporation's revenue.
    pub(super) fn best_port(&self, uses: Vec<Action>) -> Option<Action> {
        let turn = self.game.operating()?;
        if turn.step != Step::Track || !turn.laid {
            return None;
        }
        let port = self.best_free_tile(turn, uses)?;
        let without = self.prospects(&self.game.board, turn.corp);
        let gain = self.prospects_after(&port.play, turn.corp) - without;
        (gain >= PORT_GAIN).then_some(port)
    }

    fn prospects_after(&self, play: &Move, corp: CorpId) -> f32 {
        self.prospects(&self.board_after(play, corp), corp)
    }

    fn board_after(&self, play: &Move, corp: CorpId) -> Board {
        let mut board = self.game.board;
        match *play {
            Move::Lay { hex, laid } => board.lay(hex, laid),
            Move::Station(hex) => board.place(hex, corp),
            _ => {}
        }
        board
    }

    /// What a cost weighs, in revenue.
    fn burden(&self, corp: CorpId, cost: i32) -> f32 {
        let burden = cost as f32 * self.style.track_cost;
        if self.is_needed_for_train(corp, cost) {
            burden * WEIGHT_OF_TRAIN_MONEY
        } else {
            burden
        }
    }

    fn is_needed_for_train(&self, corp: CorpId, cost: i32) -> bool {
        let cash = self.game[corp].cash;
        let price = self.game.cheapest_train_price();
        let loses_the_train = cash >= price && cash - cost < price;
        self.liability(corp, WORRY_ROUNDS) > 0.0
            || loses_the_train && !self.has_permanent_train(corp)
    }
}
