//! Arithmetic on counts that are kept as their logarithms, because on a large board they outgrow a float.

/// The logarithm of 0.
pub const NEVER: f64 = f64::NEG_INFINITY;

/// Small enough to change no sum, and large enough to be multiplied and stay above 0.
const SMALLEST_WEIGHT: f64 = 1e-290;

/// Leaves logarithms behind, without letting what is merely rare become impossible.
pub fn weight(log: f64) -> f64 {
    if log == NEVER {
        0.0
    } else {
        log.exp().max(SMALLEST_WEIGHT)
    }
}

fn sum(logs: impl Iterator<Item = f64> + Clone) -> f64 {
    let largest = logs.clone().fold(NEVER, f64::max);
    if largest == NEVER {
        return NEVER;
    }
    let scaled_sum: f64 = logs.map(|log| (log - largest).exp()).sum();
    largest + scaled_sum.ln()
}

/// The sum of the products of counts at the same index.
pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    sum(one.iter().zip(other).map(|(one, other)| one + other))
}

/// From the ways in which each of two parts uses 0, 1, 2… mines, the ways in which both together do.
pub fn convolve(long: &[f64], short: &[f64]) -> Vec<f64> {
    let ways_to_use = |total: usize| {
        let splits = short.iter().enumerate().filter_map(move |(used, ways)| {
            let rest = total.checked_sub(used)?;
            Some(ways + long.get(rest)?)
        });
        sum(splits)
    };
    (0..long.len() + short.len() - 1).map(ways_to_use).collect()
}

/// The ways to choose 0, 1, 2… up to `most` of `cells` cells.
pub fn choices(cells: usize, most: usize) -> Vec<f64> {
    let mut ways = vec![0.0];
    for taken in 0..most.min(cells) {
        let growth = (cells - taken) as f64 / (taken + 1) as f64;
        ways.push(ways[taken] + growth.ln());
    }
    ways
}
