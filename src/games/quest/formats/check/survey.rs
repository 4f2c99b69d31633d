//! Everywhere that a player can walk in one state of the world, and all that they can do there.

use std::collections::{BTreeMap, HashSet, VecDeque};

use crate::games::quest::rules::{Action, Facts, Floor, Room, Special, Trigger, World};
use crate::gfx::Rectangle;
use crate::grid::{Cell, Direction};

/// A room, and a cell in it.
pub type Place = (usize, Cell);

/// Something that can be done.
#[derive(Clone, Copy)]
pub struct Deed<'a> {
    pub action: &'a Action,
    /// The room that it belongs to.
    pub room: usize,
    /// Where the player is as it is done. After a door, that is the other side.
    pub place: Place,
}

#[derive(Default)]
pub struct Survey<'a> {
    /// For each room that can be entered, which cells can be walked to.
    pub reached: BTreeMap<usize, Vec<bool>>,
    /// What the player can get to, whether or not it is there or allowed.
    pub touched: Vec<&'a Action>,
    pub deeds: Vec<Deed<'a>>,
    /// How many cells and objects were looked at.
    pub work: usize,
}

impl<'a> Survey<'a> {
    /// It does not go through a door that changes anything, as that leads to another state.
    pub fn from(starts: impl IntoIterator<Item = Place>, world: &'a World, facts: Facts) -> Self {
        let mut survey = Self::default();
        let mut entrances = Vec::from_iter(starts);
        let Some(&start) = entrances.first() else {
            return survey;
        };
        while let Some((index, cell)) = entrances.pop() {
            let room = &world.rooms[index];
            if survey.has_reached(index, room, cell) {
                continue;
            }
            let floor = Floor::of(room, facts);
            let region = Region::around(cell, &floor);
            survey.work += room.grid.area() + room.actions.len();
            survey.add_cells(index, &region);
            survey.add_actions((index, cell), room, &region, facts);
            entrances.extend(survey.add_doors(index, world, &region, facts));
        }
        for (room, action) in world.actions() {
            if matches!(action.trigger, Trigger::Time(_)) {
                survey.offer(action, room, start, facts);
            }
        }
        survey
    }

    fn has_reached(&self, index: usize, room: &Room, cell: Cell) -> bool {
        let cells = self.reached.get(&index);
        cells
            .zip(room.grid.index(cell))
            .is_some_and(|(cells, at)| cells[at])
    }

    fn add_cells(&mut self, index: usize, region: &Region) {
        let cells = self.reached.entry(index).or_default();
        unite(cells, &region.cells);
    }

    fn offer(&mut self, action: &'a Action, room: usize, place: Place, facts: Facts) {
        self.touched.push(action);
        if facts.may_be_done(action) {
            self.deeds.push(Deed {
                action,
                room,
                place,
            });
        }
    }

    fn add_actions(&mut self, entrance: Place, room: &'a Room, region: &Region, facts: Facts) {
        let (index, _) = entrance;
        // The areas of actions that are sure to be used before any later one on the same cells.
        let mut taken = HashSet::new();
        for action in &room.actions {
            let mut cells = areas_of(action, room, facts).flat_map(|area| room.cells_of(area));
            let stand = match action.trigger {
                Trigger::Use => cells.find_map(|cell| region.stand_for(cell)),
                Trigger::Step => cells.find(|&cell| region.has(cell)),
                Trigger::Enter => Some(entrance.1),
                Trigger::Time(_) | Trigger::Choice => None,
            };
            let Some(stand) = stand else {
                continue;
            };
            let is_stacked = action.trigger == Trigger::Use && action.roaming.is_still();
            if is_stacked && taken.contains(&action.spot.area) {
                self.touched.push(action);
                continue;
            }
            self.offer(action, index, (index, stand), facts);
            if is_stacked && is_sure(action, facts) && !facts.memory.moved.contains_key(&action.id)
            {
                taken.insert(action.spot.area);
            }
        }
    }

    /// Returns where those lead that change nothing.
    fn add_doors(
        &mut self,
        index: usize,
        world: &'a World,
        region: &Region,
        facts: Facts,
    ) -> Vec<Place> {
        let room = &world.rooms[index];
        let mut entrances = Vec::new();
        for door in &room.doors {
            let action = &door.action;
            let cells = || room.cells_of(action.spot.area);
            let is_open = facts.may_pass(door);
            let is_at_hand =
                |cell| region.has(cell) || !is_open && region.stand_for(cell).is_some();
            if !cells().any(is_at_hand) {
                continue;
            }
            self.touched.push(action);
            if !is_open {
                continue;
            }
            let arrival = world.arrival(index, door, facts);
            self.work += arrival.map_or(0, |(beyond, _)| world.rooms[beyond].grid.area());
            let place = arrival.unwrap_or((index, action.spot.cell()));
            if !facts.memory.has_done(action) {
                self.deeds.push(Deed {
                    action,
                    room: index,
                    place,
                });
            }
            let would_change = !facts.memory.has_done(action)
                && facts.memory.after(action, facts.story) != *facts.memory;
            if !would_change && action.destination().is_none() {
                entrances.extend(arrival);
            }
        }
        entrances
    }
}

fn is_sure(action: &Action, facts: Facts) -> bool {
    let needs_no_dog = action.special != Some(Special::Fetch);
    needs_no_dog && facts.presence(action) == Some(true) && facts.permission(action) == Some(true)
}

/// Everywhere that it may be found.
fn areas_of(action: &Action, room: &Room, facts: Facts) -> impl Iterator<Item = Rectangle> {
    let feet = match room.post_of(action, facts.memory) {
        Some(post) => vec![post],
        None => [vec![action.spot.foot()], action.roaming.stops()].concat(),
    };
    feet.into_iter().map(|foot| action.spot.area_from(foot))
}

/// Marks in `cells` all that is marked in `more`.
pub fn unite(cells: &mut Vec<bool>, more: &[bool]) {
    cells.resize(more.len(), false);
    for (cell, is_marked) in cells.iter_mut().zip(more) {
        *cell |= is_marked;
    }
}

/// The cells of a floor that can be walked to from one of them.
struct Region<'a> {
    floor: &'a Floor,
    cells: Vec<bool>,
}

impl<'a> Region<'a> {
    fn around(start: Cell, floor: &'a Floor) -> Self {
        let mut cells = vec![false; floor.grid.area()];
        let mut waiting = VecDeque::from([start]);
        while let Some(cell) = waiting.pop_front() {
            if let Some(index) = floor.grid.index(cell)
                && floor.flags[index].walk
                && !cells[index]
            {
                cells[index] = true;
                waiting.extend(Direction::ALL.map(|way| cell.step(way)));
            }
        }
        Self { floor, cells }
    }

    fn has(&self, cell: Cell) -> bool {
        let index = self.floor.grid.index(cell);
        index.is_some_and(|index| self.cells[index])
    }

    /// Floor is used by standing on it, and furniture from beside it.
    fn stand_for(&self, cell: Cell) -> Option<Cell> {
        let beside = Direction::ALL.map(|way| cell.step(way));
        [cell]
            .into_iter()
            .chain(beside)
            .find(|&cell| self.has(cell))
    }
}
