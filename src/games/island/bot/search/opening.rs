//! Where to put the first two settlements.

use std::cmp::Reverse;

use super::Search;
use super::plan::{Node, keep_best_of_each_first_move};
use crate::games::island::rules::{Game, Move, Site};

/// Only this many of the richest sites are considered.
const SITES_CONSIDERED: usize = 20;

impl Search<'_> {
    pub(super) fn plan_opening(&mut self, root: &Node) {
        for site in richest_free_sites(&root.game) {
            self.try_move(root, Move::Settlement(site));
        }
        if self.effort.opening_lines > 0 {
            self.follow_best_lines();
        }
    }

    /// Keeps the best few placements, and values each again at the end of the opening.
    fn follow_best_lines(&mut self) {
        let mut lines = std::mem::take(&mut self.nodes);
        keep_best_of_each_first_move(&mut lines);
        lines.truncate(self.effort.opening_lines);
        for line in &mut lines {
            let end = self.finish_opening(line.game);
            // The others may not place as expected, so the first impression still counts.
            line.plan.value = (line.plan.value + self.judge.value(&end, self.seat)) / 2.0;
        }
        self.nodes = lines;
    }

    /// Every seat places where it looks best at first sight.
    fn finish_opening(&mut self, mut game: Game) -> Game {
        let usual_lines = std::mem::take(&mut self.effort.opening_lines);
        while game.is_opening() {
            game = self.best_outcome(&game).game;
        }
        self.effort.opening_lines = usual_lines;
        game
    }
}

fn richest_free_sites(game: &Game) -> Vec<Site> {
    let mut sites: Vec<Site> = game.free_sites().iter().collect();
    sites.sort_by_cached_key(|&site| Reverse(game.island.income(site).total()));
    sites.truncate(SITES_CONSIDERED);
    sites
}
