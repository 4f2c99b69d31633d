//! A condition, as a maker writes it: `key, not alarm, coin >= 3, hour < 18:30`.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const NOT: &str = "not ";

/// Each sign, with how a value may compare to the number after it. The longer signs come first.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Equal, Greater]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

/// It holds when all its tests pass. Those of a layer are shared by all that is in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(pub Vec<Arc<Test>>);

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub is_negated: bool,
    /// All that follows any `not`. A flag may have any name, even one that reads as a comparison.
    pub text: String,
    pub comparison: Option<Comparison>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub name: String,
    accepted: &'static [Ordering],
    number: i32,
}

impl Condition {
    pub fn parse(text: &str) -> Self {
        let tests = text.split(',').map(|test| test.trim().to_lowercase());
        let tests = tests.filter(|test| !test.is_empty());
        Self(tests.map(|test| Arc::new(Test::parse(&test))).collect())
    }

    pub fn and(&self, other: &Self) -> Self {
        Self([&self.0[..], &other.0].concat())
    }

    /// The flags that must be set, and the items that must be held.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        let plain = self
            .0
            .iter()
            .filter(|test| !test.is_negated && test.comparison.is_none());
        plain.map(|test| test.text.as_str())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Test {
    fn parse(written: &str) -> Self {
        let after_not = written.strip_prefix(NOT);
        let text = after_not.unwrap_or(written).trim();
        Self {
            is_negated: after_not.is_some(),
            text: text.to_owned(),
            comparison: Comparison::parse(text),
        }
    }

    /// The flag or the quantity that it asks about.
    pub fn subject(&self) -> &str {
        match &self.comparison {
            Some(comparison) => &comparison.name,
            None => &self.text,
        }
    }

    /// Whether setting its flag, or having more of its quantity, could make it fail.
    pub fn wants_less(&self) -> bool {
        let Some(comparison) = &self.comparison else {
            return self.is_negated;
        };
        let passes = [Less, Equal, Greater]
            .map(|ordering| comparison.accepted.contains(&ordering) != self.is_negated);
        !passes.is_sorted()
    }
}

impl Comparison {
    fn parse(text: &str) -> Option<Self> {
        let mut signs = SIGNS.into_iter();
        let ((name, number), accepted) =
            signs.find_map(|(sign, accepted)| Some((text.split_once(sign)?, accepted)))?;
        let name = name.trim();
        let number = number.trim();
        let (name, number) = match minute_of(number) {
            Some(minute) if number.contains(':') && name == "hour" => ("time", minute),
            Some(minute) if name == "time" => (name, minute),
            _ => (name, number.parse().ok()?),
        };
        Some(Self {
            name: name.to_owned(),
            accepted,
            number,
        })
    }

    /// `None` if it passes for some of the values, and fails for others.
    pub fn truth_over(&self, values: RangeInclusive<i32>) -> Option<bool> {
        let (least, most) = values.into_inner();
        let samples = [least, self.number.max(least).min(most), most];
        let [first, others @ ..] =
            samples.map(|value| self.accepted.contains(&value.cmp(&self.number)));
        others.iter().all(|&other| other == first).then_some(first)
    }
}

/// The minute of the day that `18` or `18:30` names.
pub fn minute_of(time: &str) -> Option<i32> {
    let (hour, minute) = time.split_once(':').unwrap_or((time, "0"));
    let (hour, minute): (u8, u8) = (hour.trim().parse().ok()?, minute.trim().parse().ok()?);
    (hour <= 24 && minute < 60).then(|| i32::from(hour) * 60 + i32::from(minute))
}
