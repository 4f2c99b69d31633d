//! Gradient descent: which way each weight should move to fit a lesson, and moving it.

use super::lessons::{Lesson, softmax};
use crate::games::island::bot::features::Features;
use crate::games::island::bot::net::{Activity, Net};

/// How many lessons are studied for each step.
pub const BATCH: usize = 128;

/// Adds one lesson's gradient of the cross-entropy.
pub fn add_gradient(net: &Net, lesson: &Lesson, gradient: &mut Net) {
    let seats = &lesson.seats;
    let runs: heapless::Vec<Activity, 4> =
        seats.iter().map(|seat| net.run(&seat.features)).collect();
    let score = |seat: usize| runs[seat].score + seats[seat].head_start;
    let scores: heapless::Vec<f32, 4> = (0..seats.len()).map(score).collect();
    let chances = softmax(&scores);
    for (seat, run) in runs.iter().enumerate() {
        let error = (chances[seat] - lesson.target[seat]) / BATCH as f32;
        backpropagate(net, &seats[seat].features, run, error, gradient);
    }
}

fn backpropagate(net: &Net, features: &Features, run: &Activity, error: f32, gradient: &mut Net) {
    let at_score = [error];
    let at_narrow = errors_of_inputs(&run.narrow, &net.last, &at_score);
    let at_wide = errors_of_inputs(&run.wide, &net.second, &at_narrow);
    add_layer_gradient(&run.narrow, &at_score, &mut gradient.last);
    add_layer_gradient(&run.wide, &at_narrow, &mut gradient.second);
    add_layer_gradient(features, &at_wide, &mut gradient.first);
}

/// Passes a layer's errors back to those of its inputs that were active.
fn errors_of_inputs<const INPUTS: usize, const OUTPUTS: usize>(
    inputs: &[f32; INPUTS],
    rows: &[[f32; OUTPUTS]],
    errors: &[f32; OUTPUTS],
) -> [f32; INPUTS] {
    std::array::from_fn(|index| {
        if inputs[index] > 0.0 {
            dot(&rows[index], errors)
        } else {
            0.0
        }
    })
}

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn add_layer_gradient<const OUTPUTS: usize>(
    inputs: &[f32],
    errors: &[f32; OUTPUTS],
    rows: &mut [[f32; OUTPUTS]],
) {
    let inputs_and_bias = inputs.iter().chain(&[1.0]);
    for (&input, row) in inputs_and_bias.zip(rows) {
        if input == 0.0 {
            continue;
        }
        for (sum, error) in row.iter_mut().zip(errors) {
            *sum += input * error;
        }
    }
}

/// How a running average takes in a new value.
struct Blend {
    old: f32,
    new: f32,
    /// Keeps an idle weight's average out of the subnormal range, which is very slow.
    floor: f32,
}

const MEAN: Blend = Blend {
    old: 0.9,
    new: 0.1,
    floor: 1e-20,
};
const SQUARE: Blend = Blend {
    old: 0.99,
    new: 0.01,
    floor: 1e-14,
};

/// Running averages of each weight's gradient and of its square.
pub struct Adam {
    mean: Net,
    square: Net,
}

impl Adam {
    pub const AT_REST: Self = Self {
        mean: Net::ZERO,
        square: Net::ZERO,
    };

    pub fn step(&mut self, net: &mut Net, gradient: &mut Net, rate: f32) {
        let slopes = net.weights().zip(gradient.weights());
        let averages = self.mean.weights().zip(self.square.weights());
        for ((weight, &mut slope), (mean, square)) in slopes.zip(averages) {
            *mean = MEAN.old * *mean + MEAN.new * slope + MEAN.floor;
            *square = SQUARE.old * *square + SQUARE.new * slope * slope + SQUARE.floor;
            *weight -= rate * *mean / square.sqrt();
        }
    }
}
