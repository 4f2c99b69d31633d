//! Setting switches so that a chain of logic gates lights a lamp.

use serde::{Deserialize, Serialize};

use super::{Progress, moved};
use crate::Rng;
use crate::grid::Direction;

const MOST_GATES: usize = 3;
/// The easiest puzzles have only the first three.
const KINDS: [Gate; 5] = [Gate::And, Gate::Or, Gate::Xor, Gate::Nand, Gate::Nor];
const EASY_KINDS: usize = 3;
/// A guess lights the lamp at most this often, in percent.
const MOST_LUCK: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gate {
    And,
    Or,
    Xor,
    Nand,
    Nor,
}

impl Gate {
    fn output(self, one: bool, other: bool) -> bool {
        match self {
            Self::And => one && other,
            Self::Or => one || other,
            Self::Xor => one != other,
            Self::Nand => !(one && other),
            Self::Nor => !(one || other),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::And => "AND",
            Self::Or => "OR",
            Self::Xor => "XOR",
            Self::Nand => "NAND",
            Self::Nor => "NOR",
        }
    }

    /// What its inputs must be for it to give 1.
    pub fn rule(self) -> &'static str {
        match self {
            Self::And => "both on",
            Self::Or => "either on",
            Self::Xor => "just one on",
            Self::Nand => "either off",
            Self::Nor => "both off",
        }
    }
}

/// The first gate takes the first two switches. Each later one takes the gate before it and the next switch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gates {
    pub gates: Vec<Gate>,
    pub switches: Vec<bool>,
    pub cursor: usize,
    /// The switches have not moved since a test, so the wires show what they carry.
    pub is_live: bool,
}

impl Gates {
    pub(super) fn new(hardness: u8, rng: &mut Rng) -> Self {
        let count = (1 + usize::from(hardness).div_ceil(2)).min(MOST_GATES);
        let kinds = (EASY_KINDS + usize::from(hardness) / 2).min(KINDS.len());
        loop {
            let any_gate = |_| KINDS[rng.below(kinds as u32) as usize];
            let puzzle = Self {
                gates: (0..count).map(any_gate).collect(),
                switches: vec![false; count + 1],
                cursor: 0,
                is_live: false,
            };
            let is_varied = puzzle.gates.windows(2).all(|pair| pair[0] != pair[1]);
            let is_too_easy = count == MOST_GATES && puzzle.is_lit_by_one_switch();
            if is_varied && !is_too_easy && !puzzle.is_lit() && puzzle.luck() <= MOST_LUCK {
                return puzzle;
            }
        }
    }

    /// What the first switch gives, and then each gate.
    pub fn signals(&self) -> Vec<bool> {
        let mut signals = vec![self.switches[0]];
        for (index, gate) in self.gates.iter().enumerate() {
            signals.push(gate.output(signals[index], self.switches[index + 1]));
        }
        signals
    }

    fn is_lit(&self) -> bool {
        self.signals()[self.gates.len()]
    }

    fn is_lit_by_one_switch(&self) -> bool {
        (0..self.switches.len()).any(|switch| {
            let mut trial = self.clone();
            trial.switches[switch] = true;
            trial.is_lit()
        })
    }

    fn luck(&self) -> usize {
        let settings = 1 << self.switches.len();
        let lights = |&setting: &usize| {
            let is_on = |switch| setting >> switch & 1 == 1;
            let switches = (0..self.switches.len()).map(is_on).collect();
            let trial = Self {
                switches,
                ..self.clone()
            };
            trial.is_lit()
        };
        100 * (0..settings).filter(lights).count() / settings
    }

    /// Up and down choose a switch, and left or right flips it.
    pub(super) fn steer(&mut self, way: Direction) -> Progress {
        let (across, down) = way.delta();
        self.cursor = moved(self.cursor, down, self.switches.len());
        if across != 0 {
            self.switches[self.cursor] ^= true;
            self.is_live = false;
        }
        Progress::Going
    }

    pub(super) fn test(&mut self) -> Progress {
        if self.is_lit() {
            return Progress::Solved;
        }
        self.is_live = true;
        let last = self.gates.len() - 1;
        let name = self.gates[last].name();
        let rule = self.gates[last].rule();
        let [one, other] = [self.signals()[last], self.switches[last + 1]].map(u8::from);
        Progress::Mistake(format!(
            "{name} got {one} and {other}. To light the lamp it needs {rule}."
        ))
    }
}
