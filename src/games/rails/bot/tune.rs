//! Finds Hard's [`Style`] by self-play. It plays the same game twice, with every number nudged one way and then
//! the other, and leans towards whichever did better.

use serde_json::Value;

use super::numbers::{Numbers, random_signs};
use super::{Player, Style, play_game};
use crate::Rng;
use crate::games::rails::rules::{Ending, Game, Round, Seat};
use crate::games::rails::title::Title;
use crate::tabletop::Level;

/// How far each number is nudged.
const NUDGES: [(&str, f64); 26] = [
    ("private_premium", 0.15),
    ("auction_budget", 30.0),
    ("private_price", 0.2),
    ("future_revenue", 0.25),
    ("reach", 0.1),
    ("promise", 0.25),
    ("track_cost", 0.06),
    ("rivalry", 0.3),
    ("station_gain", 8.0),
    ("train_payback", 0.25),
    ("rusting", 0.5),
    ("saving_runs", 0.6),
    ("growth_runs", 0.5),
    ("saving_horizon", 1.5),
    ("most_corporations", 0.5),
    ("first_par", 6.0),
    ("starting_horizon", 1.5),
    ("growth", 0.3),
    ("loyalty", 8.0),
    ("caution", 0.3),
    ("reserve", 0.25),
    ("swap_margin", 15.0),
    ("dump_above", 150.0),
    ("rush_runs", 0.7),
    ("pocket", 100.0),
    ("hurry", 150.0),
];

/// The pairs of games take these in turn.
const RIVAL_COUNTS: [usize; 5] = [3, 3, 3, 2, 4];
/// A lead of this much earns about three quarters of the most that a lead can.
const GOOD_LEAD: f64 = 600.0;
const REWARD_FOR_LATE_TRAINS: f64 = 2.0;
/// How many of the last kinds of train count as late.
const LATE_KINDS: usize = 2;
const PENALTY_FOR_BANKRUPTCY: f64 = 1.0;
const LEARNING_RATE: f64 = 0.03;
/// The steps shrink from this times the rate, by one whole rate over the run.
const FIRST_STEP: f64 = 1.1;

/// All that the two games of a pair have in common.
struct Trial {
    title: &'static Title,
    rivals: Vec<Style>,
    is_among_peers: bool,
    seat: Seat,
    luck: Rng,
}

impl Trial {
    /// Every other pair is played against the style itself, and the rest against Normal.
    fn new(title: &'static Title, pair: usize, own: Style, rng: &mut Rng) -> Self {
        let is_among_peers = pair.is_multiple_of(2);
        let rival = if is_among_peers {
            own
        } else {
            Style::of(Level::Normal).clone()
        };
        let count = RIVAL_COUNTS[pair % RIVAL_COUNTS.len()];
        let seat = Seat(rng.below(count as u32 + 1) as u8);
        Self {
            title,
            rivals: vec![rival; count],
            is_among_peers,
            seat,
            luck: rng.fork(),
        }
    }

    /// It wants a lead, in a game that gets to the late trains without a bankruptcy, as good players' games do.
    fn reward(&self, numbers: Numbers) -> Option<f64> {
        let game = self.play(numbers.read()?)?;
        let mut reward = (f64::from(self.lead(&game)?) / GOOD_LEAD).tanh();
        let has_late_trains = game.phase.index() + LATE_KINDS >= game.title.trains.len();
        // Only its peers can be counted on to help the trains along.
        if has_late_trains && self.is_among_peers {
            reward += REWARD_FOR_LATE_TRAINS;
        }
        if matches!(game.round, Round::Over(Ending::Bankrupt)) {
            reward -= PENALTY_FOR_BANKRUPTCY;
        }
        Some(reward)
    }

    fn play(&self, style: Style) -> Option<Game> {
        let mut styles = self.rivals.clone();
        styles.insert(self.seat.index(), style);
        let players = styles.into_iter().map(Player::Styled).map(Some);
        let end = play_game(self.title, players, &mut self.luck.clone(), |_, _| {})?;
        Some(end.game)
    }

    fn lead(&self, game: &Game) -> Option<i32> {
        let rivals = game.seats().filter(|&seat| seat != self.seat);
        let best_rival = rivals.map(|seat| game.worth(seat)).max()?;
        Some(game.worth(self.seat) - best_rival)
    }
}

/// Starts from the Hard that is built in, and returns a better one as JSON.
pub fn tune(title: &'static Title, pairs: usize, seed: u64) -> Option<Value> {
    let mut rng = Rng::new(seed);
    let mut numbers = Numbers::of(Style::of(Level::Hard), &NUDGES)?;
    for pair in 0..pairs {
        let signs = random_signs(NUDGES.len(), &mut rng);
        let trial = Trial::new(title, pair, numbers.read()?, &mut rng);
        let one_way = trial.reward(numbers.nudged(&signs, 1.0))?;
        let other_way = trial.reward(numbers.nudged(&signs, -1.0))?;
        let step = FIRST_STEP - pair as f64 / pairs as f64;
        numbers = numbers.nudged(&signs, (one_way - other_way) * LEARNING_RATE * step);
    }
    numbers.rounded().read()
}
