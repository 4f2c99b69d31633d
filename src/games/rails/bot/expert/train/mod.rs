//! Makes Expert's [`Weights`]: it measures how track grows in whole games among Hards, and then finds its own
//! habits by playing sketches against Hard-like ones. No other opponent takes part.

mod evidence;
mod growth;
mod habits;

use self::evidence::Evidence;
use super::weights::Weights;
use crate::Rng;
use crate::games::rails::title::Title;

/// Its own habits start from the rivals', which are kept as they are built in.
pub fn train(title: &'static Title, games: usize, steps: usize, seed: u64) -> Option<Weights> {
    let mut rng = Rng::new(seed);
    let evidence = Evidence::gather(title, games, &mut rng)?;
    let growth = growth::fit(title, &evidence.strides);
    let rivals = Weights::built_in().rivals.clone();
    let own = habits::learn(&rivals, &growth, &evidence.openings, steps, &mut rng)?;
    Some(Weights {
        growth,
        rivals,
        own,
    })
}
