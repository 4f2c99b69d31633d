//! A week being played: the moves that can be made, and the passing of time.

use serde::{Deserialize, Serialize};

use super::action::{Action, Special};
use super::homework::{self, Homework, Outcome};
use super::needs::Need;
use super::puzzle::Answer;
use super::reach::InReach;
use super::room::Room;
use super::week::{Report, Week};
use super::world::World;
use crate::Rng;
use crate::gfx::wrap;
use crate::grid::Direction;

/// A day from 8:00 to midnight is a little over four minutes.
pub const TICKS_PER_MINUTE: u32 = 16;
const MINUTES_TO_CLEAN: i32 = 20;
const MINUTES_TO_PAT: i32 = 10;
const PLAY_FOR_A_PAT: i32 = 4;
/// A longer page of a speech is cut into several.
const LETTERS_A_PAGE: i32 = 120;

/// All that is saved of one world.
#[derive(Clone, Serialize, Deserialize)]
pub struct Playing {
    pub week: Week,
    #[serde(rename = "moment")]
    pub phase: Phase,
    /// How far into the minute it is.
    ticks: u32,
    /// The index of the week's room, which [`Playing::fit_into`] finds.
    #[serde(skip)]
    pub room: usize,
    /// The student did not walk at the last tick, and has made no move since.
    #[serde(skip)]
    is_standing: bool,
}

/// What the student is doing. The clock runs only while they are walking.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Walking,
    /// The pages still to be read, the next one last.
    Talking(Vec<String>),
    Planner,
    /// Thinking of a night's sleep that would come early.
    Bedtime,
    Homework(Homework),
    Report(Report),
    Ending,
}

impl Phase {
    fn saying(lines: &[String]) -> Self {
        let pages = lines.iter().flat_map(|line| wrap(line, LETTERS_A_PAGE));
        let mut pages: Vec<String> = pages.map(str::to_owned).collect();
        pages.reverse();
        if pages.is_empty() {
            Self::Walking
        } else {
            Self::Talking(pages)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// One pace.
    Walk(Direction),
    /// Use what is in reach.
    Use,
    OpenPlanner,
    Answer(Answer),
    /// Say yes to an early night.
    Sleep,
    /// Go on from a page of a speech, a report or the dog's barking.
    GoOn,
    /// Go back to walking from a speech, the planner, the bed or the desk.
    Leave,
}

impl Playing {
    /// `None` if the world has nowhere to stand.
    pub fn new(world: &World) -> Option<Self> {
        let mut week = Week::new(world)?;
        Some(Self {
            room: week.fit_into(world),
            week,
            phase: Phase::saying(&world.story.intro),
            ticks: 0,
            is_standing: false,
        })
    }

    /// Call this whenever the world has been loaded.
    pub fn fit_into(&mut self, world: &World) {
        self.room = self.week.fit_into(world);
    }

    pub fn room_in<'a>(&self, world: &'a World) -> &'a Room {
        &world.rooms[self.room]
    }

    pub fn in_reach<'a>(&self, world: &'a World) -> Option<InReach<'a>> {
        InReach::find(&self.week, self.room_in(world), &world.story)
    }

    /// A move that does not belong to the phase does nothing.
    pub fn play(&mut self, chosen: Move, world: &World, rng: &mut Rng) {
        self.is_standing = false;
        match (&mut self.phase, chosen) {
            (Phase::Walking, Move::Walk(way)) => self.walk(&[way], world),
            (Phase::Walking, Move::Use) => self.use_what_is_in_reach(world, rng),
            (Phase::Walking, Move::OpenPlanner) => self.phase = Phase::Planner,
            (Phase::Talking(pages), Move::GoOn) if pages.len() > 1 => drop(pages.pop()),
            (Phase::Talking(_), Move::GoOn) => self.phase = Phase::Walking,
            (Phase::Bedtime, Move::Sleep) => self.sleep(world),
            (Phase::Homework(_), Move::Answer(answer)) => self.study(answer, world),
            (Phase::Homework(homework), Move::GoOn) => homework.is_barking = false,
            (Phase::Report(_), Move::GoOn) => self.wake_up(world),
            (Phase::Report(_) | Phase::Ending, _) => {}
            (_, Move::Leave) => self.phase = Phase::Walking,
            _ => {}
        }
    }

    /// For how many ticks nothing needs to be seen. While nobody moves, that is until the next minute.
    pub fn ticks_to_next_change(&self, world: &World) -> u32 {
        let is_dog_still = !world.story.has_dog() || self.week.dog.is_still();
        if self.is_standing && is_dog_still {
            TICKS_PER_MINUTE - self.ticks % TICKS_PER_MINUTE
        } else {
            1
        }
    }

    /// One tick, in which the student takes a pace in each of `ways`.
    pub fn tick(&mut self, ways: &[Direction], world: &World) {
        if !matches!(self.phase, Phase::Walking) {
            return;
        }
        self.walk(ways, world);
        self.is_standing = ways.is_empty();
        if self.is_standing {
            self.week.student.stand();
        }
        if world.story.has_dog() {
            self.tick_dog(self.room_in(world));
        }
        self.ticks = (self.ticks + 1) % TICKS_PER_MINUTE;
        if self.ticks == 0 {
            self.spend(1, world);
        }
        if self.week.is_midnight() {
            self.sleep(world);
        }
    }

    fn tick_dog(&mut self, room: &Room) {
        let student = self.week.student.cell(room);
        let lowest_level = self.week.needs.dogs_lowest_level();
        self.week.dog.tick(room, student, lowest_level);
    }

    fn walk(&mut self, ways: &[Direction], world: &World) {
        // Someone who walks on a slant is already steering round what is in the way.
        let may_slide = ways.len() == 1;
        for &way in ways {
            let room = self.room_in(world);
            self.week.student.pace(room, way, may_slide);
            self.go_through_any_door(way, world);
        }
    }

    fn go_through_any_door(&mut self, way: Direction, world: &World) {
        let room = self.room_in(world);
        let door = room.door_at(self.week.student.cell(room));
        if let Some((index, cell)) = door.and_then(|door| world.arrival(self.room, door)) {
            self.room = index;
            self.week.enter(&world.rooms[index], cell);
            self.week.student.facing = way;
        }
    }

    fn spend(&mut self, minutes: i32, world: &World) {
        self.week.pass(minutes, self.room_in(world), &world.story);
    }

    fn use_what_is_in_reach(&mut self, world: &World, rng: &mut Rng) {
        match self.in_reach(world) {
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
        self.week.needs.change(Need::DogPlay, PLAY_FOR_A_PAT);
        let name = world.story.dog.as_deref().unwrap_or_default();
        self.phase = Phase::saying(&[format!("{name} wags all over.")]);
    }

    fn attempt(&mut self, action: &Action, world: &World, rng: &mut Rng) {
        if !self.week.can_do(action) {
            self.phase = Phase::saying(&action.otherwise);
            return;
        }
        match action.special {
            None => self.perform(action, world),
            Some(Special::Sleep) => self.go_to_bed(world),
            Some(Special::Homework) => self.sit_down(world, rng),
            Some(Special::Fetch) => {
                self.perform(action, world);
                self.week.dog.throw(self.room_in(world), self.week.student);
            }
            Some(Special::End) => {
                self.perform(action, world);
                self.phase = Phase::Ending;
            }
        }
    }

    fn perform(&mut self, action: &Action, world: &World) {
        self.week.perform(action, self.room_in(world), &world.story);
        self.phase = Phase::saying(&action.say);
    }

    fn go_to_bed(&mut self, world: &World) {
        if world.story.has_clock() && self.week.is_early_for_bed() {
            self.phase = Phase::Bedtime;
        } else {
            self.sleep(world);
        }
    }

    fn sleep(&mut self, world: &World) {
        self.phase = Phase::Report(self.week.sleep(world));
        self.fit_into(world);
    }

    fn wake_up(&mut self, world: &World) {
        self.phase = if world.story.is_over_by(self.week.day) {
            Phase::Ending
        } else {
            Phase::saying(&world.story.morning_news(self.week.day))
        };
    }

    fn sit_down(&mut self, world: &World, rng: &mut Rng) {
        self.phase = match Homework::begin(&self.week, &world.story, rng) {
            Ok(homework) => Phase::Homework(homework),
            Err(excuse) => Phase::saying(&[excuse.to_string()]),
        };
    }

    fn study(&mut self, answer: Answer, world: &World) {
        let Phase::Homework(homework) = &mut self.phase else {
            return;
        };
        if homework.is_barking {
            return;
        }
        match homework.answer(answer) {
            Outcome::Going => {}
            Outcome::LostMinutes(minutes) => self.spend(minutes, world),
            Outcome::Solved => {
                let assignment = std::mem::take(&mut homework.assignment);
                return self.finish_part(&assignment, world);
            }
        }
        if self.week.is_midnight() {
            self.sleep(world);
        }
    }

    /// The desk's own action says what a part costs.
    fn finish_part(&mut self, assignment: &str, world: &World) {
        self.week.finish_part(assignment);
        if let Some(InReach::Action(desk)) = self.in_reach(world) {
            self.week.perform(desk, self.room_in(world), &world.story);
        }
        let news = homework::news_of(assignment, &self.week, &world.story);
        self.phase = Phase::saying(&[news]);
    }
}
