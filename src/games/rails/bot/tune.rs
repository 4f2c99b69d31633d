//! Finds Hard's [`Style`] by self-play. It plays the same game twice, with every number nudged one way and then
//! the other, and leans towards whichever did better.

use serde_json::{Map, Value};

use super::{Style, play_game};
use crate::Rng;
use crate::games::rails::rules::{Ending, Round, Seat};
use crate::games::rails::title::Title;
use crate::tabletop::Level;

/// How far each number is nudged. The others are left alone.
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

/// It wants a lead, in a game that gets to the late trains without a bankruptcy, as good players' games do.
fn reward(
    style: Style,
    rivals: &[Style],
    is_among_peers: bool,
    seat: Seat,
    mut rng: Rng,
) -> Option<f64> {
    let mut styles: Vec<_> = rivals.iter().cloned().map(Some).collect();
    styles.insert(seat.index(), Some(style));
    let game = play_game(Title::built_in(), &styles, &mut rng, || {})?.game;
    let lead = game.worth(seat)
        - game
            .seats()
            .filter(|&other| other != seat)
            .map(|other| game.worth(other))
            .max()?;
    // Only its peers can be counted on to help the trains along.
    let is_late = is_among_peers && game.phase.index() + 2 >= game.title.trains.len();
    let is_bankrupt = matches!(game.round, Round::Over(Ending::Bankrupt));
    Some(
        (f64::from(lead) / 600.0).tanh() + if is_late { 2.0 } else { 0.0 }
            - if is_bankrupt { 1.0 } else { 0.0 },
    )
}

/// Starts from the Hard that is built in, and returns a better one as JSON.
pub fn tune(pairs: usize, seed: u64) -> Option<Value> {
    let (mut rng, normal) = (Rng::new(seed), Style::of(Level::Normal));
    let mut numbers: Map<String, Value> = serde_json::to_value(Style::of(Level::Hard))
        .ok()?
        .as_object()?
        .clone();
    for pair in 0..pairs {
        let signs = NUDGES.map(|_| if rng.below(2) == 0 { 1.0 } else { -1.0 });
        let moved = |numbers: &Map<String, Value>, amount: f64| {
            let mut numbers = numbers.clone();
            for ((name, nudge), sign) in NUDGES.iter().zip(signs) {
                numbers[*name] = (numbers[*name].as_f64().unwrap_or(0.0) + amount * sign * nudge)
                    .max(0.0)
                    .into();
            }
            numbers
        };
        let style = |amount| serde_json::from_value::<Style>(moved(&numbers, amount).into()).ok();
        let is_among_peers = pair % 2 == 0;
        let rivals = vec![
            if is_among_peers {
                style(0.0)?
            } else {
                normal.clone()
            };
            [3, 3, 3, 2, 4][pair % 5]
        ];
        let (seat, luck) = (Seat(rng.below(rivals.len() as u32 + 1) as u8), rng.fork());
        let gain = reward(style(1.0)?, &rivals, is_among_peers, seat, luck.clone())?
            - reward(style(-1.0)?, &rivals, is_among_peers, seat, luck)?;
        numbers = moved(&numbers, gain * 0.03 * (1.1 - pair as f64 / pairs as f64));
    }
    numbers.values_mut().for_each(|number| {
        *number = ((100.0 * number.as_f64().unwrap_or(0.0)).round() / 100.0).into()
    });
    Some(numbers.into())
}
