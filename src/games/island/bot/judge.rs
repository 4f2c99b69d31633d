//! How good a position is for a seat, as the log of its odds of winning.

use super::features::{self, Features, Incomes, Survey};
use super::net::Net;
use crate::games::island::rules::*;

/// The value of a game that is won. No unfinished one comes near it.
pub const WON: f32 = 30.0;

/// A head start that the network need not learn, and that makes even an untrained one play to win.
const SCORE_PER_POINT: f32 = 0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    True,
    /// Hardly tells a good number from a poor one.
    Beginner,
}

type Pieces = ([(Lanes, Sites, Sites); 4], Land);

/// Neighbouring positions in a search differ little, so it remembers its latest work.
pub struct Judge<'a> {
    net: &'a Net,
    incomes: Incomes,
    surveyed: Option<(Pieces, [Survey; 4])>,
    scored: [Option<(Features, f32)>; 4],
}

impl<'a> Judge<'a> {
    pub fn new(net: &'a Net, game: &Game, outlook: Outlook) -> Self {
        let mut incomes = Incomes([Hand::EMPTY; Site::COUNT]);
        for site in Site::all().iter() {
            let seen = |number| {
                if outlook == Outlook::Beginner {
                    2 + pips(number) / 2
                } else {
                    pips(number)
                }
            };
            incomes.0[site.index()] = game
                .island
                .yields(site)
                .fold(Hand::EMPTY, |sum, (resource, number)| {
                    sum + Hand::of(resource, seen(number))
                });
        }
        Self {
            net,
            incomes,
            surveyed: None,
            scored: [None; 4],
        }
    }

    /// The value of stopping here, which in the middle of a turn means ending it.
    pub fn value(&mut self, game: &Game, seat: Seat) -> f32 {
        let mut game = *game;
        if game.phase == Phase::Main {
            game.play(Move::End, Luck::None);
        }
        if let Some(winner) = game.winner() {
            return if winner == seat { WON } else { -WON };
        }
        let scores = self.scores(&game);
        let best = game
            .rivals(seat)
            .map(|rival| scores[rival.index()])
            .fold(f32::MIN, f32::max);
        let rivals = best
            + libm::logf(
                game.rivals(seat)
                    .map(|rival| libm::expf(scores[rival.index()] - best))
                    .sum(),
            );
        (scores[seat.index()] - rivals).clamp(1.0 - WON, WON - 1.0)
    }

    /// For a game between turns.
    pub fn scores(&mut self, game: &Game) -> [f32; 4] {
        let mut scores = [0.0; 4];
        for seat in game.seats() {
            let (features, head_start) = self.describe(game, seat);
            let known = &mut self.scored[seat.index()];
            known.take_if(|(old, _)| *old != features);
            scores[seat.index()] = head_start
                + known
                    .get_or_insert_with(|| (features, self.net.run(&features).score))
                    .1;
        }
        scores
    }

    pub fn describe(&mut self, game: &Game, seat: Seat) -> (Features, f32) {
        let pieces = (
            game.players
                .map(|player| (player.roads, player.settlements, player.cities)),
            game.robber,
        );
        self.surveyed.take_if(|(old, _)| *old != pieces);
        let (_, surveys) = self
            .surveyed
            .get_or_insert_with(|| (pieces, features::survey(game, &self.incomes)));
        (
            features::features(game, seat, &surveys[seat.index()]),
            SCORE_PER_POINT * f32::from(game.points(seat)),
        )
    }
}

/// The value of a gamble among values, each with its weight. It is chances that average, not their logs.
pub fn average(outcomes: impl Iterator<Item = (f32, f32)>) -> f32 {
    let (mut wins, mut losses) = (0.0, 0.0);
    for (weight, value) in outcomes {
        wins += weight / (1.0 + libm::expf(-value));
        losses += weight / (1.0 + libm::expf(value));
    }
    libm::logf(wins / losses)
}
