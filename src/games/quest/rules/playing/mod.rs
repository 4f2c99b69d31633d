//! A week being played: the moves that can be made, and the passing of time.

mod desk;
mod events;
mod moving;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use self::events::Due;
pub use self::events::{Gauge, Noise};
use super::action::Action;
use super::advice::Goal;
use super::cast::Cast;
use super::floor::Floor;
use super::homework::Homework;
use super::needs::Need;
use super::puzzle::Answer;
use super::reach::InReach;
use super::room::Room;
use super::week::{Difficulty, Report, Week};
use super::world::World;
use crate::Rng;
use crate::gfx::{Point, Rectangle, wrap};
use crate::grid::Direction;

/// A day from 8:00 to midnight is a little over four minutes.
pub const TICKS_PER_MINUTE: u32 = 16;
/// After ten seconds without a press, time stands still.
pub const TICKS_TO_BE_LEFT_ALONE: u32 = 600;
const TICKS_TO_SHOW_GAINS: u32 = 100;
const MINUTES_TO_CLEAN: i32 = 20;
const MINUTES_TO_PAT: i32 = 10;
const PLAY_FOR_A_PAT: i32 = 4;
/// A longer page of a speech is cut into several.
const LETTERS_A_PAGE: i32 = 120;

/// All that is saved of one world. [`Playing::fit_into`] works out the rest.
#[derive(Clone, Serialize, Deserialize)]
pub struct Playing {
    pub week: Week,
    #[serde(rename = "moment")]
    pub phase: Phase,
    /// How far into the minute it is.
    ticks: u32,
    /// What happens once the student is walking again.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    agenda: VecDeque<Due>,
    /// The index of the week's room.
    #[serde(skip)]
    pub room: usize,
    #[serde(skip)]
    pub floor: Floor,
    #[serde(skip)]
    cast: Cast,
    /// Ticks of walking and standing, for animations.
    #[serde(skip)]
    pub age: u32,
    /// How many actions have been done since it was loaded.
    #[serde(skip)]
    pub actions_done: u32,
    /// Ticks since the latest move or pace.
    #[serde(skip)]
    idle: u32,
    /// What the latest action changed, and the age at which it did.
    #[serde(skip)]
    gains: (Vec<(Gauge, i32)>, u32),
    /// Where the latest hint points, until something is done.
    #[serde(skip)]
    pub goal: Option<Goal>,
    /// The latest thing to be heard, until the screen takes it.
    #[serde(skip)]
    pub noise: Option<Noise>,
}

/// What the student is doing. The clock runs only while they are walking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Walking,
    /// The pages still to be read, the next one last.
    Talking(Vec<String>),
    /// Picking one of the choices of the action with the key `asker`.
    Choosing {
        asker: String,
        question: String,
    },
    Planner,
    /// Thinking of a night's sleep that would come early.
    Bedtime,
    Homework(Homework),
    Report(Report),
    Ending,
}

impl Phase {
    fn saying(lines: &[String]) -> Self {
        Self::reading(pages_of(lines))
    }

    fn reading(mut pages: Vec<String>) -> Self {
        pages.reverse();
        if pages.is_empty() {
            Self::Walking
        } else {
            Self::Talking(pages)
        }
    }
}

fn pages_of(lines: &[String]) -> Vec<String> {
    let pages = lines.iter().flat_map(|line| wrap(line, LETTERS_A_PAGE));
    pages.map(str::to_owned).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// One pace.
    Walk(Direction),
    /// Use what is in reach.
    Use,
    /// One of [`Playing::choices`].
    Choose(usize),
    OpenPlanner,
    Answer(Answer),
    /// Say yes to an early night.
    Sleep,
    /// Go on from a page of a speech, a report or the dog's barking.
    GoOn,
    /// Go back to walking from a speech, a question, the planner, the bed or the desk.
    Leave,
}

impl Playing {
    /// `None` if the world has nowhere to stand.
    pub fn new(world: &World, seed: u32, difficulty: Difficulty) -> Option<Self> {
        let mut playing = Self {
            week: Week::new(world, seed, difficulty)?,
            phase: Phase::saying(&world.story.intro),
            ticks: 0,
            agenda: VecDeque::new(),
            room: 0,
            floor: Floor::default(),
            cast: Cast::default(),
            age: 0,
            actions_done: 0,
            idle: 0,
            gains: Default::default(),
            goal: None,
            noise: None,
        };
        playing.fit_into(world);
        playing.announce_arrival(world);
        playing.catch_up(world, &mut Rng::new(seed.into()));
        Some(playing)
    }

    pub fn room_in<'a>(&self, world: &'a World) -> &'a Room {
        &world.rooms[self.room]
    }

    pub fn in_reach<'a>(&self, world: &'a World) -> Option<InReach<'a>> {
        InReach::find(self, world)
    }

    /// The cells that one of this room's actions covers just now.
    pub fn area_of(&self, action: &Action) -> Rectangle {
        self.cast.area_of(action)
    }

    /// How many pixels it has walked from where the map has it.
    pub fn shift_of(&self, action: &Action) -> Point {
        self.cast.shift_of(action, self.floor.tile)
    }

    /// What the student has just gained or lost.
    pub fn gains(&self) -> &[(Gauge, i32)] {
        let (gains, since) = &self.gains;
        let is_fresh = self.age.wrapping_sub(*since) < TICKS_TO_SHOW_GAINS;
        if is_fresh { gains } else { &[] }
    }

    pub fn is_left_alone(&self) -> bool {
        self.idle >= TICKS_TO_BE_LEFT_ALONE
    }

    /// A move that does not belong to the phase does nothing.
    pub fn play(&mut self, chosen: Move, world: &World, rng: &mut Rng) {
        self.idle = 0;
        match (&mut self.phase, chosen) {
            (Phase::Walking, Move::Walk(way)) => self.walk(&[way], world),
            (Phase::Walking, Move::Use) => self.use_what_is_in_reach(world, rng),
            (Phase::Walking, Move::OpenPlanner) => self.phase = Phase::Planner,
            (Phase::Talking(pages), Move::GoOn) if pages.len() > 1 => drop(pages.pop()),
            (Phase::Talking(_), Move::GoOn) => self.phase = Phase::Walking,
            (Phase::Choosing { .. }, Move::Choose(index)) => self.choose(index, world, rng),
            (Phase::Bedtime, Move::Sleep) => self.sleep(world),
            (Phase::Homework(_), Move::Answer(answer)) => self.study(answer, world),
            (Phase::Homework(homework), Move::GoOn) => homework.is_barking = false,
            (Phase::Report(_), Move::GoOn) => self.wake_up(world),
            (Phase::Report(_) | Phase::Ending, _) => {}
            (Phase::Homework(_), Move::Leave) => self.give_up(world),
            (_, Move::Leave) => self.phase = Phase::Walking,
            _ => {}
        }
        self.catch_up(world, rng);
    }

    /// For how many ticks nothing needs to be seen. While nobody moves, that is until the next minute.
    pub fn ticks_to_next_change(&self, world: &World) -> Option<u32> {
        let is_dog_still = !world.story.has_dog() || self.week.dog.is_still();
        if self.is_left_alone() {
            None
        } else if self.idle > 0 && is_dog_still && self.cast.is_still() {
            Some(TICKS_PER_MINUTE - self.ticks % TICKS_PER_MINUTE)
        } else {
            Some(1)
        }
    }

    /// One tick, in which the student takes a pace in each of `ways`.
    pub fn tick(&mut self, ways: &[Direction], world: &World, rng: &mut Rng) {
        if self.phase != Phase::Walking || ways.is_empty() && self.is_left_alone() {
            return;
        }
        self.age = self.age.wrapping_add(1);
        self.idle = if ways.is_empty() { self.idle + 1 } else { 0 };
        if ways.is_empty() {
            self.week.student.stand();
        }
        self.walk(ways, world);
        self.move_others(world);
        self.ticks = (self.ticks + 1) % TICKS_PER_MINUTE;
        if self.ticks == 0 {
            self.spend(1, world);
        }
        if self.ticks == 0 || !self.agenda.is_empty() {
            self.catch_up(world, rng);
        }
        if self.phase == Phase::Walking && self.week.is_midnight() {
            self.sleep(world);
        }
    }

    fn spend(&mut self, minutes: i32, world: &World) {
        let room = self.room_in(world);
        self.week.pass(minutes, room, &self.floor, &world.story);
    }

    fn use_what_is_in_reach(&mut self, world: &World, rng: &mut Rng) {
        let thing = self.in_reach(world);
        self.goal = self.goal.filter(|_| thing.is_none());
        match thing {
            Some(InReach::Action(action)) => self.attempt(action, world, rng),
            Some(InReach::Mess(index)) => self.clean_up(index, world),
            Some(InReach::Dog) => self.pat_dog(world),
            None => {}
        }
    }

    fn clean_up(&mut self, mess: usize, world: &World) {
        self.week.messes.remove(mess);
        self.spend(MINUTES_TO_CLEAN, world);
    }

    fn pat_dog(&mut self, world: &World) {
        self.spend(MINUTES_TO_PAT, world);
        self.noise = Some(Noise::HappyDog);
        self.week.needs.change(Need::DogPlay, PLAY_FOR_A_PAT);
        self.gains = (vec![(Gauge::Need(Need::DogPlay), PLAY_FOR_A_PAT)], self.age);
        let name = world.story.dog.as_deref().unwrap_or_default();
        self.phase = Phase::saying(&[format!("{name} wags all over.")]);
    }

    fn go_to_bed(&mut self, world: &World) {
        if world.story.has_clock() && self.week.is_early_for_bed() {
            self.phase = Phase::Bedtime;
        } else {
            self.sleep(world);
        }
    }

    fn sleep(&mut self, world: &World) {
        let report = self.week.sleep(self.room, &self.floor, world);
        self.phase = Phase::Report(report);
        self.noise = Some(Noise::Night);
        self.agenda.clear();
        self.gains = Default::default();
        self.fit_into(world);
    }

    fn wake_up(&mut self, world: &World) {
        if world.story.is_over_by(self.week.day) {
            self.phase = Phase::Ending;
        } else {
            self.phase = Phase::saying(&self.week.morning_news(&world.story));
            self.announce_arrival(world);
        }
    }
}
