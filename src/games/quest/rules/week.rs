//! The clock, the needs and the homework. It refers to the world only by names, so that it survives edits.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Action, Assignment, Dog, Ending, Room, Story, Walker, World};
use crate::grid::Cell;

/// A day from 8:00 to midnight is a little over four minutes.
pub const TICKS_PER_MINUTE: u32 = 16;
const MORNING: i32 = 8 * 60;
const MIDNIGHT: i32 = 24 * 60;
/// Below this percentage a need is pressing.
pub const WANTING: i32 = 35;
const NEGLECTED: i32 = 12;
const MINUTES_TO_MESS: i32 = 100;
const MOST_MESSES: usize = 12;
const ENERGY_FOR_AN_HOURS_SLEEP: i32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    Energy,
    Food,
    DogFood,
    DogWalk,
    DogPlay,
}

impl Need {
    pub const ALL: [Self; 5] = [
        Self::Energy,
        Self::Food,
        Self::DogFood,
        Self::DogWalk,
        Self::DogPlay,
    ];
    pub const OF_DOG: [Self; 3] = [Self::DogFood, Self::DogWalk, Self::DogPlay];

    /// Its property in a map.
    pub const fn name(self) -> &'static str {
        ["energy", "food", "dog_food", "dog_walk", "dog_play"][self as usize]
    }

    const fn loss_an_hour(self) -> i32 {
        [3, 7, 7, 5, 6][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Week {
    pub day: i32,
    pub minute: i32,
    pub room: String,
    pub student: Walker,
    pub dog: Dog,
    pub messes: Vec<(String, Cell)>,
    /// How many parts of each assignment are done.
    pub done: BTreeMap<String, i32>,
    flags: BTreeSet<String>,
    done_today: BTreeSet<String>,
    /// In sixtieths of a percent, so that a rate for an hour can be applied each minute.
    needs: [i32; 5],
    neglected_for: i32,
    /// The dog's happiness summed over the minutes, and their number: for today, and for the week.
    happiness: [(i32, i32); 2],
    parts_today: i32,
    bonus: i32,
}

/// How a day went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub day: i32,
    pub parts: i32,
    pub missed: i32,
    pub dog: i32,
    pub messes: usize,
    pub stayed_up: bool,
    pub was_woken: bool,
}

impl Week {
    pub fn new(world: &World) -> Option<Self> {
        let (room, cell) = world
            .entrance()
            .map(|(room, cell)| (&world.rooms[room], cell))?;
        Some(Self {
            day: 1,
            minute: MORNING,
            room: room.name.clone(),
            student: Walker::new(room, cell),
            dog: Dog::arriving(room, cell),
            messes: Vec::new(),
            done: BTreeMap::new(),
            flags: BTreeSet::new(),
            done_today: BTreeSet::new(),
            needs: [85, 60, 45, 60, 60].map(|percent| percent * 60),
            neglected_for: 0,
            happiness: [(0, 0); 2],
            parts_today: 0,
            bonus: 0,
        })
    }

    pub fn enter(&mut self, room: &Room, cell: Cell) {
        self.room.clone_from(&room.name);
        (self.student, self.dog) = (Walker::new(room, cell), Dog::arriving(room, cell));
    }

    /// After an edit, moves whoever is now in a wall or in a room that is gone. Returns the room.
    pub fn fit_into(&mut self, world: &World) -> usize {
        let known = world.room_named(&self.room);
        let here = known.and_then(|room| {
            Some((
                room,
                world.rooms[room].floor_nearest(self.student.cell(&world.rooms[room]))?,
            ))
        });
        let (index, cell) = here.or(world.entrance()).unwrap_or_default();
        let room = &world.rooms[index];
        if known != Some(index) || !self.student.fits(room) {
            self.enter(room, cell);
        } else if !self.dog.fits(room) {
            self.dog = Dog::arriving(room, cell);
        }
        self.messes.retain(|(name, cell)| {
            world
                .room_named(name)
                .is_some_and(|room| world.rooms[room].can_walk(*cell))
        });
        index
    }

    /// In percent. 100 is fully met.
    pub fn level(&self, need: Need) -> i32 {
        self.needs[need as usize] / 60
    }

    pub fn change(&mut self, need: Need, percent: i32) {
        self.needs[need as usize] = (self.needs[need as usize] + percent * 60).clamp(0, 6000);
    }

    pub fn dogs_worst_need(&self) -> Need {
        Need::OF_DOG
            .into_iter()
            .min_by_key(|&need| self.level(need))
            .unwrap_or(Need::DogFood)
    }

    pub fn dog_is_wanting(&self, story: &Story) -> bool {
        story.dog.is_some() && self.level(self.dogs_worst_need()) < WANTING
    }

    pub fn is_midnight(&self) -> bool {
        self.minute >= MIDNIGHT
    }

    pub fn pass(&mut self, minutes: i32, room: &Room, story: &Story) {
        for _ in (0..minutes.min(MIDNIGHT - self.minute)).filter(|_| story.last_day().is_some()) {
            self.minute += 1;
            let is_starving = self.level(Need::Food) == 0;
            for (need, level) in Need::ALL.into_iter().zip(&mut self.needs) {
                let extra = match need {
                    Need::DogWalk => room.dog_walk,
                    Need::Energy if is_starving => -6,
                    _ => 0,
                };
                *level = (*level + extra - need.loss_an_hour()).clamp(0, 6000);
            }
            // Its worst need counts twice.
            let worst = self.level(self.dogs_worst_need());
            let happiness = (Need::OF_DOG
                .map(|need| self.level(need))
                .iter()
                .sum::<i32>()
                + worst)
                / 4
                - 4 * self.messes.len() as i32;
            self.happiness
                .iter_mut()
                .for_each(|(sum, count)| (*sum, *count) = (*sum + happiness.max(0), *count + 1));

            self.neglected_for = if worst < NEGLECTED && story.dog.is_some() {
                self.neglected_for + 1
            } else {
                0
            };
            if self.neglected_for >= MINUTES_TO_MESS && self.messes.len() < MOST_MESSES {
                self.neglected_for = 0;
                let under_dog = self.dog.body.cell(room);
                let mut places = under_dog
                    .neighbours()
                    .into_iter()
                    .chain([under_dog])
                    .filter(|&cell| room.is_floor(cell))
                    .map(|cell| (room.name.clone(), cell));
                self.messes
                    .extend(places.find(|mess| !self.messes.contains(mess)));
            }
        }
    }

    pub fn meets(&self, needs: &[String]) -> bool {
        needs.iter().all(|need| {
            need.strip_prefix("not ").map_or_else(
                || self.flags.contains(need),
                |flag| !self.flags.contains(flag.trim()),
            )
        })
    }

    pub fn can_do(&self, action: &Action) -> bool {
        self.meets(&action.needs) && !(action.daily && self.done_today.contains(&action.name))
    }

    pub fn perform(&mut self, action: &Action, room: &Room, story: &Story) {
        self.pass(action.minutes, room, story);
        Need::ALL
            .into_iter()
            .zip(action.changes)
            .for_each(|(need, percent)| self.change(need, percent));
        self.flags.extend(action.sets.iter().cloned());
        self.done_today.insert(action.name.clone());
        self.bonus = self.bonus.saturating_add(action.score);
    }

    pub fn parts_done(&self, assignment: &Assignment) -> i32 {
        self.done
            .get(&assignment.name)
            .map_or(0, |&done| done.min(assignment.parts))
    }

    /// The homework that has been set and can still be handed in, the most urgent first.
    pub fn open_work<'a>(&self, story: &'a Story) -> Vec<&'a Assignment> {
        let mut open: Vec<_> = story
            .assignments
            .iter()
            .filter(|work| {
                (work.day..=work.due).contains(&self.day) && self.parts_done(work) < work.parts
            })
            .collect();
        open.sort_by_key(|work| work.due);
        open
    }

    pub fn finish_part(&mut self, assignment: &str) {
        *self.done.entry(assignment.to_owned()).or_default() += 1;
        self.parts_today += 1;
    }

    /// Ends the day. The earlier the night, the more energy it brings.
    pub fn sleep(&mut self, world: &World) -> Report {
        let story = &world.story;
        let missed = self
            .open_work(story)
            .iter()
            .filter(|work| work.due == self.day)
            .map(|work| work.parts - self.parts_done(work))
            .sum();
        let (stayed_up, was_woken) = (self.is_midnight(), self.dog_is_wanting(story));
        // Going to bed early does not excuse the rest of the dog's day.
        if let Some(room) = world.room_named(&self.room).map(|room| &world.rooms[room]) {
            self.pass((22 * 60 - self.minute).max(0), room, story);
        }
        let (sum, minutes) = std::mem::take(&mut self.happiness[0]);
        let report = Report {
            day: self.day,
            parts: std::mem::take(&mut self.parts_today),
            missed,
            dog: sum / minutes.max(1),
            messes: self.messes.len(),
            stayed_up,
            was_woken,
        };

        let hours = (MIDNIGHT + MORNING - self.minute) / 60
            - 2 * (i32::from(stayed_up) + i32::from(was_woken));
        self.change(Need::Energy, hours * ENERGY_FOR_AN_HOURS_SLEEP);
        Need::ALL[1..]
            .iter()
            .for_each(|&need| self.change(need, -10));
        (self.day, self.minute) = (self.day + 1, MORNING);
        self.done_today.clear();
        world
            .entrance()
            .into_iter()
            .for_each(|(room, cell)| self.enter(&world.rooms[room], cell));
        report
    }

    /// The share of all the homework that is done, and the dog's mean happiness, in percent.
    pub fn marks(&self, story: &Story) -> (i32, i32) {
        let (done, parts) = story
            .assignments
            .iter()
            .fold((0, 0), |(done, parts), work| {
                (done + self.parts_done(work), parts + work.parts)
            });
        (
            100 * done / parts.max(1),
            self.happiness[1].0 / self.happiness[1].1.max(1),
        )
    }

    pub fn score(&self, story: &Story) -> i32 {
        let (homework, dog) = self.marks(story);
        self.bonus.saturating_add(6 * homework + 4 * dog)
    }

    pub fn ending<'a>(&self, story: &'a Story) -> Option<&'a Ending> {
        let (homework, dog) = self.marks(story);
        story.endings.iter().find(|ending| {
            homework >= ending.homework && dog >= ending.dog && self.meets(&ending.needs)
        })
    }
}
