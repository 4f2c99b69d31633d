//! Gives each train an offer, so that no two share a hex side and together they earn the most.

use super::{Offer, Plan, Runner};

pub fn best(runners: &[Runner]) -> Plan {
    let mut search = Search {
        chosen: Vec::new(),
        best: Plan::default(),
    };
    search.extend(runners, 0, 0, 0);
    search.best
}

struct Search {
    /// For the trains that have been decided.
    chosen: Vec<Option<Offer>>,
    best: Plan,
}

impl Search {
    /// Tries the next runner's offers from `first` on, and then leaving it idle.
    fn extend(&mut self, runners: &[Runner], first: usize, used: u128, revenue: i32) {
        let Some((runner, later)) = runners.split_first() else {
            return self.keep_if_best(revenue);
        };
        // Trains of one kind take their offers in order, so that no set is tried twice.
        let twins = later
            .iter()
            .take_while(|other| other.kind == runner.kind)
            .count();
        let resume_at = |index| if twins > 0 { index } else { 0 };
        let hope = revenue + most_they_could_add(&later[twins..], used);
        for (index, &offer) in runner.offers.iter().enumerate().skip(first) {
            if hope + offer.revenue * (1 + twins as i32) <= self.best.revenue {
                break;
            }
            if offer.sides & used == 0 {
                self.chosen.push(Some(offer));
                self.extend(
                    later,
                    resume_at(index + 1),
                    used | offer.sides,
                    revenue + offer.revenue,
                );
                self.chosen.pop();
            }
        }
        if hope > self.best.revenue {
            self.chosen.push(None);
            self.extend(later, resume_at(runner.offers.len()), used, revenue);
            self.chosen.pop();
        }
    }

    fn keep_if_best(&mut self, revenue: i32) {
        if revenue > self.best.revenue {
            self.best.revenue = revenue;
            self.best.offers.clone_from(&self.chosen);
        }
    }
}

/// As if they never got in each other's way.
fn most_they_could_add(runners: &[Runner], used: u128) -> i32 {
    let richest = |runner: &Runner| {
        let free = runner.offers.iter().find(|offer| offer.sides & used == 0);
        free.map_or(0, |offer| offer.revenue)
    };
    runners.iter().map(richest).sum()
}
