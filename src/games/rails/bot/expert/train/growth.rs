//! Fits the growth of track: each turn, a company's runs go a part of the way to what is usual for the phase.

use super::evidence::Stride;
use crate::games::rails::bot::expert::sketch::Runs;
use crate::games::rails::bot::expert::weights::{Era, Growth};
use crate::games::rails::title::{CorpId, Title, TrainKind};

/// A phase with fewer strides than this is taken to be like the one before.
const FEWEST_STRIDES: usize = 300;

pub fn fit(title: &Title, strides: &[Stride]) -> Growth {
    let mut eras: Vec<Era> = Vec::new();
    for phase in title.train_kinds() {
        let own: Vec<_> = strides
            .iter()
            .filter(|stride| stride.phase == phase)
            .collect();
        eras.push(match eras.last() {
            Some(earlier) if own.len() < FEWEST_STRIDES => earlier.clone(),
            _ => fit_era(title, phase, &own),
        });
    }
    let richness = title.corp_ids().map(|corp| richness(corp, strides, &eras));
    Growth {
        richness: richness.collect(),
        eras,
    }
}

fn mean(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().sum::<f32>() / values.count().max(1) as f32
}

fn fit_era(title: &Title, phase: TrainKind, strides: &[&Stride]) -> Era {
    let pace = pace(phase, strides);
    let mut usual = Runs::default();
    for kind in title.train_kinds() {
        // A kind that has rusted meanwhile runs for nothing.
        let running = strides
            .iter()
            .filter(|stride| stride.after.of([kind]) > 0.0);
        for (slot, usual) in usual.0[kind.index()].iter_mut().enumerate() {
            let before = mean(
                running
                    .clone()
                    .map(|stride| stride.before.added_by(kind, slot)),
            );
            let after = mean(
                running
                    .clone()
                    .map(|stride| stride.after.added_by(kind, slot)),
            );
            *usual = (before + (after - before) / pace).round();
        }
    }
    let spending = mean(strides.iter().map(|stride| stride.spent as f32));
    Era {
        usual,
        pace,
        spending: spending.round() as i32,
    }
}

/// By least squares: how much less the run of the phase's own train grows, the more it earns already.
fn pace(phase: TrainKind, strides: &[&Stride]) -> f32 {
    let before = |stride: &Stride| stride.before.of([phase]);
    let usual = mean(strides.iter().map(|stride| before(stride)));
    let shortfall = |stride: &Stride| usual - before(stride);
    let gain = |stride: &Stride| stride.after.of([phase]) - before(stride);
    let together = mean(
        strides
            .iter()
            .map(|stride| shortfall(stride) * gain(stride)),
    );
    together
        / mean(
            strides
                .iter()
                .map(|stride| shortfall(stride) * shortfall(stride)),
        )
}

/// Where a company's runs tend to, against where everyone's do.
fn richness(corp: CorpId, strides: &[Stride], eras: &[Era]) -> f32 {
    let mut own = 0.0;
    let mut usual = 0.0;
    for stride in strides.iter().filter(|stride| stride.corp == corp) {
        let era = &eras[stride.phase.index()];
        let before = stride.before.of([stride.phase]);
        own += before + (stride.after.of([stride.phase]) - before) / era.pace;
        usual += era.usual.of([stride.phase]);
    }
    own / usual
}
