//! Plays the end of a game perfectly, by trying every way to go on against every layout that fits.
//!
//! The layouts are equally likely, so the best play is the one that wins in the most of them. A cell *tells*
//! if it can show more than one number. Opening one that does not can always wait.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::budget::{Budget, NoOdds};
use super::guess::Guess;
use super::hint::Merit;
use super::layouts::{Cells, Layouts};
use super::notes::Notes;
use super::odds::Odds;

/// With more, the search seldom ends within its budget.
const MOST_LAYOUTS: f64 = 2500.0;
/// What a position costs from the budget, besides a unit each time that a cell is looked up in a layout.
const WORK_PER_POSITION: usize = 24;

/// The guess that wins most often, if the search can be finished.
pub fn best_finish(notes: &Notes, odds: &Odds, budget: &mut Budget) -> Option<Guess> {
    if odds.log_layouts.exp().round() > MOST_LAYOUTS {
        return None;
    }
    let layouts = Layouts::of(notes, budget).ok()?;
    let mut search = Search {
        neighbours: &layouts.neighbours,
        known: HashMap::new(),
        budget,
    };
    let best = search.best_move(&layouts.all).ok()?;
    let wins = best.wins as f64 / layouts.all.len() as f64;
    Some(Guess {
        cell: *layouts.cells.get(best.place)?,
        merit: Merit::BestFinish { wins },
    })
}

/// Opening the cell at `place` wins in so many layouts, or at most so many if it has not been searched yet.
#[derive(Clone, Copy)]
struct Try {
    place: usize,
    wins: usize,
}

/// Names a position in which no safe cell tells. Its layouts are all those that keep their mines within
/// `risky`, and show the same numbers outside it as the first does.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    risky: Cells,
    first: Cells,
}

struct Search<'a> {
    neighbours: &'a [Cells],
    known: HashMap<Key, usize>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// In how many of `layouts` the best play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Result<usize, NoOdds> {
        if layouts.len() == 1 {
            return Ok(1);
        }
        self.budget.spend(WORK_PER_POSITION + layouts.len())?;
        let risky = layouts.iter().fold(0, |risky, mines| risky | mines);
        let uncertain = uncertain(layouts);
        for place in places(!risky).take_while(|&place| place < self.neighbours.len()) {
            if self.neighbours[place] & uncertain != 0 && self.tells(place, layouts)? {
                return self.wins_after(place, layouts, 0);
            }
        }
        let first = layouts[0];
        let key = Key { risky, first };
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        let wins = self.best_move(layouts)?.wins;
        self.known.insert(key, wins);
        Ok(wins)
    }

    /// Of equally good guesses, the safest. If no cell tells, any play wins in just one layout.
    fn best_move(&mut self, layouts: &[Cells]) -> Result<Try, NoOdds> {
        let tries = self.safest_first(layouts)?;
        let safest = tries.first().ok_or(NoOdds::Impossible)?;
        let mut best = Try { wins: 1, ..*safest };
        for Try { place, wins: most } in tries {
            if most <= best.wins {
                break;
            }
            if self.tells(place, layouts)? {
                let wins = self.wins_after(place, layouts, best.wins)?;
                if wins > best.wins {
                    best = Try { place, wins };
                }
            }
        }
        Ok(best)
    }

    fn safest_first(&mut self, layouts: &[Cells]) -> Result<Vec<Try>, NoOdds> {
        let mut tries = Vec::new();
        for place in places(uncertain(layouts)) {
            self.budget.spend(layouts.len())?;
            let wins = surviving(place, layouts).count();
            tries.push(Try { place, wins });
        }
        tries.sort_by_key(|attempt| Reverse(attempt.wins));
        Ok(tries)
    }

    fn tells(&mut self, place: usize, layouts: &[Cells]) -> Result<bool, NoOdds> {
        let mut numbers = surviving(place, layouts).map(|mines| self.number(place, mines));
        let first = numbers.next();
        let differs_at = numbers.position(|number| Some(number) != first);
        self.budget.spend(2 + differs_at.unwrap_or(layouts.len()))?;
        Ok(differs_at.is_some())
    }

    /// The wins after opening a cell. It stops short once they cannot come to more than `to_beat`.
    fn wins_after(
        &mut self,
        place: usize,
        layouts: &[Cells],
        to_beat: usize,
    ) -> Result<usize, NoOdds> {
        self.budget.spend(WORK_PER_POSITION + 2 * layouts.len())?;
        let mut left: Vec<Cells> = surviving(place, layouts).collect();
        let neighbours = self.neighbours[place];
        let number = |mines: &Cells| (mines & neighbours).count_ones();
        left.sort_by_key(number);
        let mut most = left.len();
        for alike in left.chunk_by(|one, other| number(one) == number(other)) {
            most -= alike.len() - self.wins(alike)?;
            if most <= to_beat {
                break;
            }
        }
        Ok(most)
    }

    fn number(&self, place: usize, mines: Cells) -> u32 {
        (mines & self.neighbours[place]).count_ones()
    }
}

/// The cells that have a mine in some of `layouts` but not in all.
fn uncertain(layouts: &[Cells]) -> Cells {
    let differences = layouts.iter().map(|mines| mines ^ layouts[0]);
    differences.fold(0, |all, difference| all | difference)
}

fn surviving(place: usize, layouts: &[Cells]) -> impl Iterator<Item = Cells> {
    let layouts = layouts.iter().copied();
    layouts.filter(move |mines| mines & 1 << place == 0)
}

fn places(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = cells.trailing_zeros() as usize;
        cells &= cells.checked_sub(1)?;
        Some(lowest)
    })
}
