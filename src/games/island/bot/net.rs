//! A small network that scores one seat. The seats' chances of winning are the softmax of their scores.
//!
//! It uses only `+`, `*` and `max` in a fixed order, so every machine gets the same answer.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

pub const WIDE: usize = 48;
pub const NARROW: usize = 16;

/// Each layer has a row for each input, and then one of biases.
#[derive(Clone)]
pub struct Net {
    pub first: [[f32; WIDE]; FEATURES + 1],
    pub second: [[f32; NARROW]; WIDE + 1],
    pub last: [[f32; 1]; NARROW + 1],
}

/// What each layer put out.
pub struct Activity {
    #[cfg(feature = "internals")]
    pub wide: [f32; WIDE],
    #[cfg(feature = "internals")]
    pub narrow: [f32; NARROW],
    pub score: f32,
}

impl Net {
    pub const ZERO: Self = Self {
        first: [[0.0; WIDE]; FEATURES + 1],
        second: [[0.0; NARROW]; WIDE + 1],
        last: [[0.0]; NARROW + 1],
    };

    /// The weights that `examples/tune_island.rs` made.
    pub fn built_in() -> &'static Self {
        static NET: LazyLock<Net> = LazyLock::new(|| {
            Net::from_bytes(include_bytes!("../../../../assets/island/weights.bin"))
        });
        &NET
    }

    /// Little-endian floats, in the order of [`Net::weights`].
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut net = Self::ZERO;
        let (floats, _) = bytes.as_chunks();
        for (weight, &float) in net.weights().zip(floats) {
            *weight = f32::from_le_bytes(float);
        }
        net
    }

    #[cfg(feature = "internals")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut net = self.clone();
        net.weights()
            .flat_map(|weight| weight.to_le_bytes())
            .collect()
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let first = self.first.as_flattened_mut();
        let second = self.second.as_flattened_mut();
        let last = self.last.as_flattened_mut();
        first.iter_mut().chain(second).chain(last)
    }

    pub fn run(&self, features: &Features) -> Activity {
        let wide = layer(features, &self.first).map(|sum| sum.max(0.0));
        let narrow = layer(&wide, &self.second).map(|sum| sum.max(0.0));
        let [score] = layer(&narrow, &self.last);
        Activity {
            #[cfg(feature = "internals")]
            wide,
            #[cfg(feature = "internals")]
            narrow,
            score,
        }
    }
}

fn layer<const OUTPUTS: usize>(inputs: &[f32], rows: &[[f32; OUTPUTS]]) -> [f32; OUTPUTS] {
    let mut sums = rows[inputs.len()];
    for (&input, row) in inputs.iter().zip(rows) {
        if input == 0.0 {
            continue;
        }
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += input * weight;
        }
    }
    sums
}
