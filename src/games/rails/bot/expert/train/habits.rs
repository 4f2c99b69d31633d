//! Finds the best answer to the rivals' habits. One seat plays the same sketches twice, with every number nudged one way and then
//! the other, and the habits lean towards whichever did better.

use crate::Rng;
use crate::games::rails::bot::expert::chance::Chance;
use crate::games::rails::bot::expert::forecast::Outcome;
use crate::games::rails::bot::expert::sketch::{Cast, Ladder, Sketch, Survey};
use crate::games::rails::bot::expert::weights::{Growth, Habits};
use crate::games::rails::bot::numbers::{Numbers, random_signs};
use crate::games::rails::rules::{Game, MOST_SEATS, Seat};

/// How far each number is nudged.
const NUDGES: [(&str, f64); 20] = [
    ("growth", 0.25),
    ("patience", 0.5),
    ("loyalty", 8.0),
    ("caution", 0.03),
    ("reserve", 0.2),
    ("swap_margin", 10.0),
    ("dump_above", 120.0),
    ("most_companies", 0.5),
    ("starting_horizon", 1.5),
    ("love_of_home", 60.0),
    ("saving_runs", 0.5),
    ("growth_runs", 0.4),
    ("rush_runs", 0.6),
    ("nerve", 0.15),
    ("saving_horizon", 1.2),
    ("pooling_horizon", 1.2),
    ("train_payback", 0.15),
    ("rusting", 0.4),
    ("hurry", 120.0),
    ("fire_sale", 1.0),
];
const SKETCHES_A_STEP: usize = 100;
/// A step is one whole nudge for this much more lead, at first.
const LEAD_FOR_A_NUDGE: f64 = 500.0;
/// The steps shrink from this times their size, by one whole size over the run.
const FIRST_STEP: f64 = 1.1;

/// A sketch, and how many seats it has.
type Opening<'a> = (Sketch<'a>, usize);

pub fn learn(
    rivals: &Habits,
    growth: &Growth,
    games: &[Game],
    steps: usize,
    rng: &mut Rng,
) -> Option<Habits> {
    let ladder = Ladder::of(games.first()?.title);
    let opening = |game: &Game| {
        let sketch = Sketch::of(game, &mut Survey::of(game), &ladder, growth);
        (sketch, game.seat_count())
    };
    let openings: Vec<_> = games.iter().map(opening).collect();
    let mut numbers = Numbers::of(rivals, &NUDGES)?;
    for step in 0..steps {
        let signs = random_signs(NUDGES.len(), rng);
        let luck = rng.fork();
        let lead = |way| {
            let own = numbers.nudged(&signs, way).read()?;
            mean_lead(&own, rivals, &openings, luck.clone())
        };
        let difference = lead(1.0)? - lead(-1.0)?;
        let size = FIRST_STEP - step as f64 / steps as f64;
        numbers = numbers.nudged(&signs, size * difference / LEAD_FOR_A_NUDGE);
    }
    numbers.rounded().read()
}

fn mean_lead(own: &Habits, rivals: &Habits, openings: &[Opening], mut rng: Rng) -> Option<f64> {
    let mut total = 0.0;
    for _ in 0..SKETCHES_A_STEP {
        let (sketch, seats) = rng.choose(openings)?;
        let seat = Seat(rng.below(*seats as u32) as u8);
        let mut habits = [rivals; MOST_SEATS];
        habits[seat.index()] = own;
        let chance = &Chance::draw(&mut rng);
        let ending = sketch.clone().play_out(&Cast { habits, chance });
        total += f64::from(Outcome::of(seat, &ending.worths).score);
    }
    Some(total / SKETCHES_A_STEP as f64)
}
