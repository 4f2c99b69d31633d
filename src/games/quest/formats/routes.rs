//! The named places of a map, and the paths and timetables that characters keep among them.

use std::collections::HashMap;

use super::props::{Props, id_of};
use crate::games::quest::rules::{Roaming, minute_of};
use crate::grid::Cell;

/// In a timetable, this is somewhere out of the room.
const AWAY: &str = "away";
const MOST_STOPS: usize = 64;

/// The cells of each object that has a name: one, or one for each point of a line.
#[derive(Default)]
pub struct Routes(HashMap<String, Vec<Cell>>);

impl Routes {
    /// Of two with one name, the first counts.
    pub fn add(&mut self, id: &str, cells: impl Iterator<Item = Cell>) {
        let entry = self.0.entry(id.to_owned());
        entry.or_insert_with(|| cells.take(MOST_STOPS).collect());
    }

    pub fn roaming(&self, props: &mut Props) -> Roaming {
        let wanted = "the names of objects in this map";
        let legs = props.list("path", wanted, |name| self.0.get(name));
        let wanted = "times and objects in this map: `9:00 bench, 17:00 away`";
        let mut timetable = props.list("timetable", wanted, |entry| self.appointment(entry));
        timetable.sort_by_key(|&(minute, _)| minute);
        if !timetable.is_empty() {
            Roaming::Timetable(timetable)
        } else if !legs.is_empty() {
            Roaming::Path(
                legs.into_iter()
                    .flatten()
                    .copied()
                    .take(MOST_STOPS)
                    .collect(),
            )
        } else {
            Roaming::Still
        }
    }

    fn appointment(&self, entry: &str) -> Option<(i32, Option<Cell>)> {
        let (time, place) = entry.split_once(' ')?;
        let cell = match id_of(place).as_str() {
            AWAY => None,
            name => Some(*self.0.get(name)?.first()?),
        };
        Some((minute_of(time)?, cell))
    }
}
