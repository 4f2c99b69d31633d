//! The pages of a week: one for each thing that the student can be doing.

mod bag;
mod bedtime;
mod choosing;
mod ending;
mod homework;
mod planner;
mod puzzles;
mod report;
mod speech;
mod walking;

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
    pub loaded: &'a Loaded,
    pub playing: &'a Playing,
    pub best_score: i32,
    pub endings_found: usize,
}

impl<'a> Sight<'a> {
    pub fn world(&self) -> &'a World {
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
        hud::top_bar(frame, self);
    }
}

/// Which page a week calls for.
#[derive(Clone, Copy, PartialEq)]
pub enum PageKind {
    Walking,
    Speech,
    Choosing,
    Planner,
    Bag,
    Bedtime,
    Desk,
    Barking,
    Report,
    Ending,
}

impl PageKind {
    pub fn of(playing: &Playing, story: &Story) -> Self {
        match &playing.phase {
            Phase::Walking => Self::Walking,
            Phase::Talking(_) => Self::Speech,
            Phase::Choosing { .. } => Self::Choosing,
            Phase::Planner if planner::is_in(story) => Self::Planner,
            Phase::Planner => Self::Bag,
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
            Self::Choosing => Box::new(choosing::Choosing::default()),
            Self::Bag => Box::new(bag::Bag::default()),
            Self::Planner => Box::new(planner::Planner),
            Self::Bedtime => Box::new(bedtime::Bedtime),
            Self::Desk => Box::new(homework::Desk),
            Self::Barking => Box::new(homework::Barking),
            Self::Report => Box::new(report::NightlyReport::default()),
            Self::Ending => Box::new(ending::Ending::default()),
        }
    }
}
