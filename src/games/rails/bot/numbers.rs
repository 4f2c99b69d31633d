//! A style or a set of habits as numbers with names, for the tuners to nudge.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::Rng;

/// How far each number is nudged. Any others are left alone.
type Nudges = &'static [(&'static str, f64)];

#[derive(Clone)]
pub struct Numbers {
    values: Map<String, Value>,
    nudges: Nudges,
}

/// 1 or -1 for each nudge.
pub fn random_signs(count: usize, rng: &mut Rng) -> Vec<f64> {
    let sign = |_| if rng.below(2) == 0 { 1.0 } else { -1.0 };
    (0..count).map(sign).collect()
}

impl Numbers {
    pub fn of(named: &impl Serialize, nudges: Nudges) -> Option<Self> {
        let values = serde_json::to_value(named).ok()?.as_object()?.clone();
        Some(Self { values, nudges })
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_value(self.values.clone().into()).ok()
    }

    /// None goes below 0.
    pub fn nudged(&self, signs: &[f64], amount: f64) -> Self {
        let mut nudged = self.clone();
        for (&(name, nudge), sign) in self.nudges.iter().zip(signs) {
            let number = self.values[name].as_f64().unwrap_or(0.0) + amount * sign * nudge;
            nudged.values[name] = number.max(0.0).into();
        }
        nudged
    }

    /// To hundredths.
    pub fn rounded(mut self) -> Self {
        for number in self.values.values_mut() {
            let hundredths = (100.0 * number.as_f64().unwrap_or(0.0)).round();
            *number = (hundredths / 100.0).into();
        }
        self
    }
}
