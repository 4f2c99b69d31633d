//! What a company's track would earn with any trains, and how that grows.

use serde::{Deserialize, Serialize};

use crate::games::rails::rules::{Board, Game, MOST_KINDS};
use crate::games::rails::title::{CorpId, TrainKind};

/// The most trains that a company may keep.
pub const MOST_TRAINS: usize = 4;

/// A company's trains, the newest first. It can be one over the limit for a moment.
pub type Fleet = heapless::Vec<TrainKind, { MOST_TRAINS + 1 }>;

/// For each kind of train, what the first of them earns, what a second adds, and so on.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Runs(pub [[f32; MOST_TRAINS]; MOST_KINDS]);

impl Runs {
    /// On the map as it is. Kinds that have rusted are left out.
    pub fn measure(game: &Game, corp: CorpId) -> Self {
        let title = game.title;
        let board = with_home(game, corp);
        let has_rusted = |kind| {
            let mut begun = title.train_kinds().filter(|&phase| phase <= game.phase);
            begun.any(|phase| game.rusted_by(phase) == Some(kind))
        };
        let mut runs = Self::default();
        for kind in title.train_kinds().filter(|&kind| !has_rusted(kind)) {
            let phase = game.phase.max(kind);
            let mut so_far = 0;
            let mut slots = title[kind].limit.min(MOST_TRAINS);
            if title[kind].stops.is_none() {
                // Two of these take too long to route, so a second counts as one of the kind before.
                runs.0[kind.index()] = runs.0[kind.index().saturating_sub(1)];
                slots = 1;
            }
            for slot in 0..slots {
                let trains = std::iter::repeat_n(kind, slot + 1);
                let revenue = board.best_revenue(corp, trains, phase);
                runs.0[kind.index()][slot] = (revenue - so_far) as f32;
                if revenue == so_far {
                    break;
                }
                so_far = revenue;
            }
        }
        runs
    }

    /// Each train counts as if the ones before it were of its own kind.
    pub fn of(&self, fleet: impl IntoIterator<Item = TrainKind>) -> f32 {
        let slots = fleet.into_iter().enumerate();
        slots.map(|(slot, kind)| self.added_by(kind, slot)).sum()
    }

    /// What a train adds to `slot` better ones.
    pub fn added_by(&self, kind: TrainKind, slot: usize) -> f32 {
        self.0[kind.index()].get(slot).copied().unwrap_or(0.0)
    }

    /// Goes a part of the way up to `usual` times `richness`.
    pub fn grow(&mut self, usual: &Self, richness: f32, part: f32) {
        let usual = usual.0.as_flattened();
        for (run, usual) in self.0.as_flattened_mut().iter_mut().zip(usual) {
            let gap = usual * richness - *run;
            *run += if gap > 0.0 { part * gap } else { 0.0 };
        }
    }
}

/// A company that has yet to operate has no station on the map.
fn with_home(game: &Game, corp: CorpId) -> Board {
    let mut board = game.board;
    board.place(game.title[corp].home, corp);
    board
}

/// All that sketches need to know of one map.
pub struct Survey {
    runs: Vec<Runs>,
    /// The exact revenues that have been asked for.
    known: Vec<((CorpId, Fleet, TrainKind), i32)>,
}

impl Survey {
    pub fn of(game: &Game) -> Self {
        let corps = game.title.corp_ids();
        Self {
            runs: corps.map(|corp| Runs::measure(game, corp)).collect(),
            known: Vec::new(),
        }
    }

    pub fn runs(&self, corp: CorpId) -> Runs {
        self.runs[corp.index()]
    }

    pub fn exact_revenue(&mut self, game: &Game, corp: CorpId, fleet: &Fleet) -> i32 {
        let question = (corp, fleet.clone(), game.phase);
        if let Some(&(_, revenue)) = self.known.iter().find(|(asked, _)| *asked == question) {
            return revenue;
        }
        let trains = fleet.iter().copied();
        let revenue = game.board.best_revenue(corp, trains, game.phase);
        self.known.push((question, revenue));
        revenue
    }
}
