//! The statistics, on the console's page of records.

use super::setup::Setup;
use super::{MinesScreens, Reply};
use crate::console::records::{RecordsPage, Sheet};
use crate::games::mines::records::{Level, Statistics};
use crate::games::mines::screen::table::Table;

pub fn records_page(table: &Table) -> RecordsPage<MinesScreens> {
    let current = table.round.level();
    let levels = table.records.levels(current);
    let sheet_of = |&level: &Level| sheet(level, table.records.at(level));
    RecordsPage::new("mines-statistics", &levels, &current, sheet_of)
        .with_play(move |shown| Reply::replace(Setup::new(levels[shown])))
}

fn sheet(level: Level, statistics: Statistics) -> Sheet {
    let kind = if level.classic { ", classic" } else { "" };
    let description = format!("{}/{}{kind}", level.shape, level.mines);
    let best_time = statistics.best_time.map(|time| format!("{time:#}"));
    Sheet::new(level.name(), description)
        .tally(statistics.tally)
        .best("Best time", best_time)
        .best("Best 3BV/s", statistics.best_pace)
}
