//! A week being played: walking, using things, and the moments that interrupt.

use serde::{Deserialize, Serialize};

use crate::games::quest::rules::*;
use crate::grid::{Cell, Direction};
use crate::{Button, Context, Input};

const MINUTES_FOR_A_MISTAKE: i32 = 10;
const MINUTES_FOR_BARKING: i32 = 25;
const MINUTES_TO_CLEAN: i32 = 20;
const LEAST_ENERGY_TO_STUDY: i32 = 15;
const QUIET_TICKS: u32 = 20;
/// A longer page of dialogue is cut into several, at about this many characters.
const PAGE: i32 = 120;

/// All that is saved of one world.
#[derive(Clone, Serialize, Deserialize)]
pub struct Playing {
    pub week: Week,
    pub moment: Moment,
    ticks: u32,
    #[serde(skip)]
    pub room: usize,
    /// The page of the ending that is being read.
    #[serde(skip)]
    pub ending_page: usize,
    /// No direction was held at the last tick, and nothing has been pressed since.
    #[serde(skip)]
    is_standing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    Walking,
    /// The pages still to be read, the next one last.
    Talking(Vec<String>),
    Planner,
    /// Asking before a night's sleep that would come early.
    Bedtime,
    Homework(Homework),
    Report(Report),
    Ending,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Homework {
    pub assignment: String,
    pub puzzle: Puzzle,
    /// The dog is about to bark, is barking, or neither.
    pub bark_due: bool,
    pub is_barking: bool,
    pub was_wrong: bool,
}

/// What A would do.
pub enum InReach<'a> {
    Action(&'a Action),
    Mess(usize),
    Dog,
}

impl InReach<'_> {
    pub fn label(&self) -> &str {
        match self {
            Self::Action(action) => &action.label,
            Self::Mess(_) => "Clean up",
            Self::Dog => "Pat",
        }
    }
}

fn talk(pages: &[String]) -> Moment {
    let mut pages: Vec<String> = pages
        .iter()
        .flat_map(|page| crate::gfx::wrap(page, PAGE))
        .map(str::to_owned)
        .collect();
    pages.reverse();
    if pages.is_empty() {
        Moment::Walking
    } else {
        Moment::Talking(pages)
    }
}

impl Playing {
    pub fn new(world: &World) -> Option<Self> {
        let mut week = Week::new(world)?;
        Some(Self {
            room: week.fit_into(world),
            week,
            moment: talk(&world.story.intro),
            ticks: 0,
            ending_page: 0,
            is_standing: false,
        })
    }

    pub fn in_reach<'a>(&self, world: &'a World) -> Option<InReach<'a>> {
        let (week, room) = (&self.week, &world.rooms[self.room]);
        let here = week.student.cell(room);
        let beside = [week.student.facing]
            .into_iter()
            .chain(Direction::ALL)
            .map(|way| here.step(way));
        // Of several actions on a cell, the first that can be done wins.
        let action_at = |cell: Cell| {
            room.actions
                .iter()
                .filter(|action| {
                    action.spot.covers(cell)
                        && !(action.special == Some(Special::Fetch) && week.dog.is_busy())
                })
                .min_by_key(|action| !week.can_do(action))
        };
        let mess_at = |cell: Cell| {
            week.messes
                .iter()
                .position(|(name, mess)| *name == room.name && *mess == cell)
        };
        let action = || {
            [here]
                .into_iter()
                .chain(beside.clone().filter(|&cell| !room.can_walk(cell)))
                .find_map(action_at)
        };
        let can_pat = world.story.dog.is_some()
            && !week.dog.is_busy()
            && week.dog.body.cell(room).steps_to(here) <= 1;
        let mess = [here, here.step(week.student.facing)]
            .into_iter()
            .find_map(mess_at);
        mess.map(InReach::Mess)
            .or_else(|| action().map(InReach::Action))
            .or(can_pat.then_some(InReach::Dog))
    }

    pub fn press(&mut self, input: Input, world: &World, cx: &mut Context) {
        self.is_standing = false;
        match (&mut self.moment, input) {
            // A tap that is over before the next tick still takes a step.
            (Moment::Walking, Input::Move(way)) if cx.repeats() == 0 => {
                return self.walk(way, true, world, cx);
            }
            (Moment::Walking, Input::A) => self.act(world, cx),
            (Moment::Walking, Input::B) if world.story.last_day().is_some() => {
                self.moment = Moment::Planner
            }
            (Moment::Homework(_), _) => self.study(input, world),
            (_, Input::Move(_)) | (Moment::Ending, _) => return,
            (Moment::Talking(pages), Input::A) if pages.len() > 1 => drop(pages.pop()),
            (Moment::Bedtime, Input::A) => self.sleep(world),
            (Moment::Report(_), _)
                if world
                    .story
                    .last_day()
                    .is_some_and(|last| self.week.day > last) =>
            {
                self.moment = Moment::Ending
            }
            (Moment::Report(_), _) => {
                let notes = world
                    .story
                    .notes
                    .iter()
                    .filter(|(day, _)| *day == self.week.day)
                    .flat_map(|(_, pages)| pages.clone());
                let set = world
                    .story
                    .assignments
                    .iter()
                    .filter(|work| work.day == self.week.day)
                    .count();
                let post = (set > 0)
                    .then(|| format!("New assignments today: {set}. B shows your planner."));
                self.moment = talk(&notes.chain(post).collect::<Vec<_>>());
            }
            _ => self.moment = Moment::Walking,
        }
        cx.save_soon();
    }

    /// While nobody moves, only the clock and the dog's moods need a look now and then.
    pub fn next_tick(&self, world: &World) -> u32 {
        let is_quiet = self.is_standing && (world.story.dog.is_none() || self.week.dog.is_still());
        if is_quiet {
            QUIET_TICKS.min(TICKS_PER_MINUTE - self.ticks % TICKS_PER_MINUTE)
        } else {
            1
        }
    }

    pub fn tick(&mut self, world: &World, cx: &mut Context) {
        let held: heapless::Vec<Direction, 4> = Direction::ALL
            .into_iter()
            .filter(|&way| cx.is_held(Button::Pad(way)))
            .collect();
        self.is_standing = held.is_empty();
        held.iter()
            .for_each(|&way| self.walk(way, held.len() == 1, world, cx));
        let (week, room) = (&mut self.week, &world.rooms[self.room]);
        week.student.stride *= u32::from(!held.is_empty());
        if world.story.dog.is_some() {
            week.dog.tick(
                room,
                week.student.cell(room),
                week.level(week.dogs_worst_need()),
            );
        }
        self.ticks = (self.ticks + 1) % TICKS_PER_MINUTE;
        week.pass(i32::from(self.ticks == 0), room, &world.story);
        if week.is_midnight() {
            self.sleep(world);
            cx.save_soon();
        }
    }

    fn walk(&mut self, way: Direction, slide: bool, world: &World, cx: &mut Context) {
        let room = &world.rooms[self.room];
        self.week.student.step(room, way, slide);
        if let Some((index, cell)) = room
            .door_at(self.week.student.cell(room))
            .and_then(|door| world.arrival(self.room, door))
        {
            self.room = index;
            self.week.enter(&world.rooms[index], cell);
            self.week.student.facing = way;
            cx.save_soon();
        }
    }

    fn act(&mut self, world: &World, cx: &mut Context) {
        let (story, room, in_reach) = (&world.story, &world.rooms[self.room], self.in_reach(world));
        let week = &mut self.week;
        match in_reach {
            None => {}
            Some(InReach::Mess(index)) => {
                week.messes.remove(index);
                week.pass(MINUTES_TO_CLEAN, room, story);
            }
            Some(InReach::Dog) => {
                week.pass(10, room, story);
                week.change(Need::DogPlay, 4);
                self.moment = talk(&[format!(
                    "{} wags all over.",
                    story.dog.as_deref().unwrap_or_default()
                )]);
            }
            Some(InReach::Action(action)) if !week.can_do(action) => {
                self.moment = talk(&action.otherwise)
            }
            Some(InReach::Action(action)) => match action.special {
                Some(Special::Sleep) if week.minute < 21 * 60 && story.last_day().is_some() => {
                    self.moment = Moment::Bedtime
                }
                Some(Special::Sleep) => self.sleep(world),
                Some(Special::Homework) => self.begin_homework(story, cx),

                special => {
                    week.perform(action, room, story);
                    if special == Some(Special::Fetch) {
                        week.dog.throw(room, week.student);
                    }
                    self.moment = if special == Some(Special::End) {
                        Moment::Ending
                    } else {
                        talk(&action.say)
                    };
                }
            },
        }
    }

    fn sleep(&mut self, world: &World) {
        self.moment = Moment::Report(self.week.sleep(world));
        self.room = self.week.fit_into(world);
    }

    fn begin_homework(&mut self, story: &Story, cx: &mut Context) {
        let week = &self.week;
        self.moment = match week.open_work(story).first() {
            None => talk(&["Nothing is due. Enjoy it while it lasts.".into()]),
            Some(_) if week.level(Need::Energy) < LEAST_ENERGY_TO_STUDY => {
                talk(&["The letters swim. You need rest, or coffee.".into()])
            }
            Some(_) if week.level(Need::Food) < 10 => {
                talk(&["All that you can think about is food.".into()])
            }
            Some(work) => {
                let is_weary = week.level(Need::Energy).min(week.level(Need::Food)) < 30;
                let puzzle = Puzzle::new(
                    work.puzzle,
                    ((work.day - 1) * 3 / 4 + i32::from(is_weary)).clamp(0, 4) as u8,
                    cx.rng(),
                );
                Moment::Homework(Homework {
                    assignment: work.name.clone(),
                    puzzle,
                    bark_due: week.dog_is_wanting(story),
                    is_barking: false,
                    was_wrong: false,
                })
            }
        };
    }

    fn study(&mut self, input: Input, world: &World) {
        let (story, room, desk) = (&world.story, &world.rooms[self.room], self.in_reach(world));
        let Moment::Homework(homework) = &mut self.moment else {
            return;
        };
        if input == Input::B {
            self.moment = Moment::Walking;
            return;
        }
        if homework.is_barking {
            homework.is_barking = input != Input::A;
            return;
        }
        let progress = homework.puzzle.press(input);
        homework.was_wrong = matches!(progress, Progress::Mistake);
        match progress {
            Progress::Mistake => self.week.pass(MINUTES_FOR_A_MISTAKE, room, story),
            Progress::Going if homework.bark_due && homework.puzzle.is_half_done() => {
                (homework.bark_due, homework.is_barking) = (false, true);
                homework.puzzle.start_again();
                self.week.pass(MINUTES_FOR_BARKING, room, story);
            }
            Progress::Going => {}
            Progress::Solved => {
                let name = std::mem::take(&mut homework.assignment);
                self.week.finish_part(&name);
                if let Some(InReach::Action(desk)) = desk {
                    self.week.perform(desk, room, story);
                }
                let left = self
                    .week
                    .open_work(story)
                    .iter()
                    .find(|work| work.name == name)
                    .map(|work| work.parts - self.week.parts_done(work));
                self.moment = talk(&[left.map_or(format!("{name} is handed in!"), |left| {
                    format!("It runs! {name} has {left} to go.")
                })]);
            }
        }
        if self.week.is_midnight() && matches!(self.moment, Moment::Homework(_)) {
            self.sleep(world);
        }
    }
}
