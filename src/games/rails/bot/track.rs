//! Choosing tiles and stations.

use super::{Bot, best};
use crate::games::rails::rules::{Action, Board, Move, Step};
use crate::games::rails::title::{Colour, CorpId, HexId, Stop};

/// How many of the best tiles are also judged by what they do for others.
const SHORTLIST: usize = 6;

fn distance(from: (i32, i32), to: (i32, i32)) -> i32 {
    let (columns, half_rows) = ((from.0 - to.0).abs(), (from.1 - to.1).abs());
    columns + (half_rows - columns).max(0) / 2
}

impl Bot<'_> {
    /// How good a map is for a corporation, in revenue.
    fn prospects(&self, board: &Board, corp: CorpId) -> f32 {
        let (game, title, style) = (self.game, self.game.title, self.style);
        let (mut reached, mut open_ends) = ([false; 64], [false; 64]);
        board
            .bases(corp)
            .for_each(|hex| reached[hex.index()] = true);
        board.explore(corp, &mut |hex, edge, _| {
            reached[hex.index()] |= board.arrives(hex, edge);
            open_ends[hex.index()] |= !board.track(hex).exits.has(edge)
                && board.face(hex).colour < game.era().tiles.max(Colour::Green);
            false
        });
        let value = |hex: HexId| match (board.value(hex, game.phase, game.phase), board.face(hex)) {
            (0, face) if face.stop == Some(Stop::City) => {
                if face.label.is_some() {
                    50.0
                } else {
                    25.0
                }
            }
            (value, _) => value.max(10) as f32,
        };
        let stops = title
            .hex_ids()
            .filter(|&hex| board.face(hex).stop.is_some());
        let reach: f32 = stops
            .clone()
            .filter(|hex| reached[hex.index()])
            .map(value)
            .sum();
        let pull = |end: HexId| {
            let pulls = stops
                .clone()
                .filter(|hex| !reached[hex.index()])
                .map(|hex| value(hex) / (1 + distance(title[end].place, title[hex].place)) as f32);
            pulls.fold(0.0, f32::max)
                * if game.lay_cost(corp, end) > 0 {
                    0.6
                } else {
                    1.0
                }
        };
        let promise = title
            .hex_ids()
            .filter(|hex| open_ends[hex.index()])
            .map(pull)
            .fold(0.0, f32::max);

        let (next, has_trains) = (self.next_kind(), !game[corp].trains.is_empty());
        let coming = title
            .train_kinds()
            .filter(|&kind| title[kind].stops.is_some() && kind.0 <= next.0 + 1)
            .max();
        let now = board.best_revenue(
            corp,
            self.kinds(corp).chain((!has_trains).then_some(next)),
            game.phase,
        );
        let later = board.best_revenue(corp, coming, game.phase);
        now as f32
            + style.future_revenue * later as f32
            + style.reach * reach
            + style.promise * promise
    }

    /// What the other corporations' revenues on a map are worth to this seat.
    fn side_effects(&self, board: &Board, corp: CorpId) -> f32 {
        let others = self.game.title.corp_ids().filter(|&other| {
            other != corp && self.style.rivalry > 0.0 && !self.game[other].trains.is_empty()
        });
        let worth = others.map(|other| {
            self.interest(other)
                * board.best_revenue(other, self.kinds(other), self.game.phase) as f32
        });
        self.style.rivalry * worth.sum::<f32>() / self.interest(corp).max(0.2)
    }

    fn after(&self, play: &Move, corp: CorpId) -> Board {
        let mut board = self.game.board;
        match *play {
            Move::Lay { hex, laid } => board.lay(hex, laid),
            Move::Station(hex) => board.place(hex, corp),
            _ => {}
        }
        board
    }

    /// Money weighs more when spending it puts a needed train out of reach.
    fn burden(&self, corp: CorpId, cost: i32) -> f32 {
        let (cash, price) = (self.game[corp].cash, self.game.cheapest_train_price());
        let is_needed = self.liability(corp, 3.0) > 0.0
            || self.kinds(corp).all(|kind| !self.is_permanent(kind))
                && (price..price + cost).contains(&cash);
        cost as f32 * self.style.track_cost * if is_needed { 3.0 } else { 1.0 }
    }

    pub(super) fn lay(&self, corp: CorpId) -> Option<Move> {
        let (game, mut scored) = (self.game, Vec::new());
        for (hex, laid) in game
            .legal_lays(corp)
            .into_iter()
            .filter(|(_, laid)| laid.rotation < game.title[laid.tile].face.rotations())
        {
            let (play, whim) = (
                Move::Lay { hex, laid },
                (1.0 + self.style.carelessness) * self.whim(),
            );
            scored.push((
                self.prospects(&self.after(&play, corp), corp)
                    - self.burden(corp, game.lay_cost(corp, hex))
                    + whim,
                play,
            ));
        }
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.truncate(SHORTLIST);
        scored.push((self.prospects(&game.board, corp), Move::Pass));
        best(scored.into_iter().map(|(score, play)| {
            (
                score + self.side_effects(&self.after(&play, corp), corp),
                play,
            )
        }))
        .map(|(_, play)| play)
    }

    pub(super) fn station(&self, corp: CorpId) -> Option<Move> {
        let game = self.game;
        let worth = |board: &Board| self.prospects(board, corp) + self.side_effects(board, corp);
        let bar = worth(&game.board)
            + self.style.station_gain
            + self.burden(corp, game.title.station_price);
        // A rich city is worth holding before somebody else shuts it.
        let score = |hex| {
            let keeps_open = game.board.value(hex, game.phase, game.phase) as f32
                * if game.board.face(hex).label.is_some() {
                    0.4
                } else {
                    0.15
                };
            (
                worth(&self.after(&Move::Station(hex), corp)) + keeps_open,
                Move::Station(hex),
            )
        };
        best(game.legal_stations(corp).into_iter().map(score))
            .filter(|(score, _)| *score > bar)
            .map(|(_, play)| play)
    }

    pub(super) fn best_free_tile(&self, uses: Vec<Action>) -> Option<Action> {
        let corp = self.game.operating()?.corp;
        best(uses.into_iter().map(|action| {
            (
                self.prospects(&self.after(&action.play, corp), corp),
                action,
            )
        }))
        .map(|(_, action)| action)
    }

    /// The port is laid once it adds to the revenue of the corporation on turn.
    pub(super) fn best_port(&self, uses: Vec<Action>) -> Option<Action> {
        let turn = self
            .game
            .operating()
            .filter(|turn| turn.step == Step::Track && turn.laid)?;
        let gain = |action: &Action| {
            self.prospects(&self.after(&action.play, turn.corp), turn.corp)
                - self.prospects(&self.game.board, turn.corp)
        };
        self.best_free_tile(uses)
            .filter(|action| gain(action) >= 15.0)
    }
}
