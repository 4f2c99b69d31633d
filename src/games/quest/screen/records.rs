//! The weeks that have been finished in each world, and where the current one stands.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Quest;
use super::menus::{self, Menus};
use crate::console::records::{RecordsPage, Sheet};
use crate::games::quest::rules::Phase;

/// The finished weeks of one world.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Finished {
    weeks: u32,
    /// By name.
    pub endings: BTreeSet<String>,
}

impl Quest {
    pub(super) fn is_week_over(&self) -> bool {
        let playing = self.weeks.get(&self.current);
        playing.is_some_and(|playing| playing.phase == Phase::Ending)
    }

    /// A save from before weeks were counted has a best score for each world in which one was finished.
    fn finished_in(&self, world: &str) -> Finished {
        let uncounted = || Finished {
            weeks: self.best_scores.contains_key(world).into(),
            endings: BTreeSet::new(),
        };
        self.finished.get(world).cloned().unwrap_or_else(uncounted)
    }

    pub(super) fn count_finished_week(&mut self) {
        let Some(sight) = self.sight() else {
            return;
        };
        let score = sight.week().score(sight.story());
        let ending = sight.week().ending(sight.story());
        let mut finished = self.finished_in(&self.current);
        finished.weeks += 1;
        finished.endings.extend(ending.map(|end| end.name.clone()));
        self.finished.insert(self.current.clone(), finished);
        let best = self.best_scores.entry(self.current.clone());
        let best = best.or_insert(score);
        *best = score.max(*best);
    }

    pub(super) fn records_page(&self) -> RecordsPage<Menus> {
        let worlds: BTreeSet<&String> = self.best_scores.keys().chain([&self.current]).collect();
        let worlds = Vec::from_iter(worlds);
        RecordsPage::new("quest-records", &worlds, &&self.current, |world| {
            let finished = self.finished_in(world);
            Sheet::new(&menus::title_of(world), "")
                .figure("Times played", finished.weeks)
                .figure("Endings found", finished.endings.len())
                .best("Best score", self.best_scores.get(*world))
        })
    }

    pub(super) fn week_so_far(&self) -> Option<String> {
        let sight = self.sight()?;
        let week = sight.week();
        let story = sight.story();
        Some(match (story.has_homework(), self.is_week_over()) {
            (true, true) => format!("Week over, score {}", week.score(story)),
            (true, false) => format!("Day {}, homework {}%", week.day, week.marks(story).homework),
            (false, true) => "The end".to_owned(),
            (false, false) => menus::title_of(&self.current).into_owned(),
        })
    }
}
