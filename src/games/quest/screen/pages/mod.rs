//! The pages of a week: one for each thing that the student can be doing.

mod bedtime;
mod ending;
mod homework;
mod planner;
mod puzzles;
mod report;
mod speech;
mod walking;

use std::collections::BTreeMap;

use super::live_world::LiveWorld;
use super::{hud, stage};
use crate::console::pages::{self, AnyPage, Host};
use crate::games::quest::formats::Loaded;
use crate::games::quest::rules::{Homework, Move, Phase, Playing, Room, Story, Week, World};
use crate::gfx::Frame;

pub struct WeekScreens;

impl Host for WeekScreens {
    type View<'a> = Sight<'a>;
    type Wish = Wish;
    /// The week's own phase says which page to come back to.
    type Draft = ();
}

type Reply = pages::Reply<WeekScreens>;

pub enum Wish {
    Play(Move),
    NewWeek,
    ListWorlds,
}

fn play(chosen: Move) -> Reply {
    Reply::Wish(Wish::Play(chosen))
}

/// All that a page may read.
pub struct Sight<'a> {
    loaded: &'a Loaded,
    pub playing: &'a Playing,
    best_score: i32,
}

impl<'a> Sight<'a> {
    /// The week in the world at `path`, if that world has been loaded.
    pub fn of(
        world: &'a LiveWorld,
        path: &str,
        weeks: &'a BTreeMap<String, Playing>,
        best_scores: &BTreeMap<String, i32>,
    ) -> Option<Self> {
        Some(Self {
            loaded: world.loaded()?,
            playing: weeks.get(path)?,
            best_score: best_scores.get(path).copied().unwrap_or(0),
        })
    }

    fn world(&self) -> &'a World {
        &self.loaded.world
    }

    pub fn story(&self) -> &'a Story {
        &self.world().story
    }

    pub fn week(&self) -> &'a Week {
        &self.playing.week
    }

    pub fn room(&self) -> &'a Room {
        self.playing.room_in(self.world())
    }

    pub fn homework(&self) -> Option<&'a Homework> {
        match &self.playing.phase {
            Phase::Homework(homework) => Some(homework),
            _ => None,
        }
    }

    fn draw_room(&self, frame: &mut Frame) {
        stage::draw(frame, self.loaded, self.playing);
    }

    fn draw_top_bar(&self, frame: &mut Frame) {
        hud::top_bar(frame, self.week(), self.story(), self.room());
    }
}

/// Which page a week calls for.
#[derive(Clone, Copy, PartialEq)]
pub enum PageKind {
    Walking,
    Speech,
    Planner,
    Bedtime,
    Desk,
    Barking,
    Report,
    Ending,
}

impl PageKind {
    pub fn of(playing: &Playing) -> Self {
        match &playing.phase {
            Phase::Walking => Self::Walking,
            Phase::Talking(_) => Self::Speech,
            Phase::Planner => Self::Planner,
            Phase::Bedtime => Self::Bedtime,
            Phase::Homework(homework) if homework.is_barking => Self::Barking,
            Phase::Homework(_) => Self::Desk,
            Phase::Report(_) => Self::Report,
            Phase::Ending => Self::Ending,
        }
    }

    pub fn page(self) -> AnyPage<WeekScreens> {
        match self {
            Self::Walking => Box::new(walking::Walking),
            Self::Speech => Box::new(speech::Speech),
            Self::Planner => Box::new(planner::Planner),
            Self::Bedtime => Box::new(bedtime::Bedtime),
            Self::Desk => Box::new(homework::Desk),
            Self::Barking => Box::new(homework::Barking),
            Self::Report => Box::new(report::NightlyReport),
            Self::Ending => Box::new(ending::Ending::default()),
        }
    }
}
