//! How good a position is for a seat, as the log of its odds of winning.

use super::features::{self, BoardFeatures, Features, Incomes};
use super::net::Net;
use crate::games::island::rules::{Game, Land, Lanes, Luck, Move, Phase, Seat, Sites, pips};

/// The value of a game that is won. No unfinished one comes near it.
pub const WON: f32 = 30.0;
const NEARLY_WON: f32 = WON - 1.0;

/// A head start that the network need not learn, and that makes even an untrained one play to win.
const SCORE_PER_POINT: f32 = 0.5;

/// How well a bot knows how often each number is rolled.
#[derive(Clone, Copy, PartialEq)]
pub enum NumberSense {
    Exact,
    /// Hardly tells a good number from a poor one.
    Rough,
}

impl NumberSense {
    fn pips(self, number: u8) -> u8 {
        match self {
            Self::Exact => pips(number),
            Self::Rough => 2 + pips(number) / 2,
        }
    }
}

/// All that a seat's score is made from.
pub struct Description {
    pub features: Features,
    /// What its points add to the network's score.
    pub head_start: f32,
}

/// All that [`BoardFeatures`] depend on.
#[derive(Clone, Copy, PartialEq)]
struct Pieces {
    of_seats: [(Lanes, Sites, Sites); 4],
    robber: Land,
}

impl Pieces {
    fn of(game: &Game) -> Self {
        Self {
            of_seats: game
                .players
                .map(|player| (player.roads, player.settlements, player.cities)),
            robber: game.robber,
        }
    }
}

/// Neighbouring positions in a search differ little, so it remembers its latest work.
pub struct Judge<'a> {
    net: &'a Net,
    incomes: Incomes,
    last_board: Option<(Pieces, [BoardFeatures; 4])>,
    last_scores: [Option<(Features, f32)>; 4],
}

impl<'a> Judge<'a> {
    pub fn new(net: &'a Net, game: &Game, sense: NumberSense) -> Self {
        Self {
            net,
            incomes: Incomes::new(&game.island, |number| sense.pips(number)),
            last_board: None,
            last_scores: [None; 4],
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
        let rivals = log_sum_exp(game.rivals(seat).map(|rival| scores[rival.index()]));
        (scores[seat.index()] - rivals).clamp(-NEARLY_WON, NEARLY_WON)
    }

    /// For a game between turns.
    pub fn scores(&mut self, game: &Game) -> [f32; 4] {
        let mut scores = [0.0; 4];
        for seat in game.seats() {
            let description = self.describe(game, seat);
            scores[seat.index()] =
                description.head_start + self.network_score(seat, &description.features);
        }
        scores
    }

    pub fn describe(&mut self, game: &Game, seat: Seat) -> Description {
        let board = &self.board_features(game)[seat.index()];
        Description {
            features: features::of_seat(game, seat, board),
            head_start: SCORE_PER_POINT * f32::from(game.points(seat)),
        }
    }

    fn network_score(&mut self, seat: Seat, features: &Features) -> f32 {
        let last = &mut self.last_scores[seat.index()];
        if let Some((known, score)) = last
            && known == features
        {
            return *score;
        }
        let score = self.net.run(features).score;
        *last = Some((*features, score));
        score
    }

    fn board_features(&mut self, game: &Game) -> &[BoardFeatures; 4] {
        let pieces = Pieces::of(game);
        self.last_board.take_if(|(known, _)| *known != pieces);
        let work_out = || (pieces, BoardFeatures::of_seats(game, &self.incomes));
        let (_, features) = self.last_board.get_or_insert_with(work_out);
        features
    }
}

/// The one score that is as likely to win as all of these together.
fn log_sum_exp(scores: impl Iterator<Item = f32> + Clone) -> f32 {
    let best = scores.clone().fold(f32::MIN, f32::max);
    let sum = scores.map(|score| libm::expf(score - best)).sum();
    best + libm::logf(sum)
}

/// The value of a gamble among values, each with its weight. It is chances that average, not their logs.
pub fn average(outcomes: impl Iterator<Item = (f32, f32)>) -> f32 {
    let mut wins = 0.0;
    let mut losses = 0.0;
    for (weight, value) in outcomes {
        wins += weight / (1.0 + libm::expf(-value));
        losses += weight / (1.0 + libm::expf(value));
    }
    libm::logf(wins / losses)
}
