//! The meters of the student and the dog.

use serde::{Deserialize, Serialize};

use super::story::Story;
use super::week::Difficulty;

/// Below this percentage a need is pressing.
pub const WANTING: i32 = 35;

/// A meter counts in sixtieths of a percent, so that a rate for an hour can be applied each minute.
const PERCENT: i32 = 60;
const FULL: i32 = 100 * PERCENT;
/// The further percent of energy that an hour without food takes.
const STARVING_LOSS: i32 = 6;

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
    pub const OF_STUDENT: [Self; 2] = [Self::Energy, Self::Food];
    pub const OF_DOG: [Self; 3] = [Self::DogFood, Self::DogWalk, Self::DogPlay];

    /// Its property in a map.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Energy => "energy",
            Self::Food => "food",
            Self::DogFood => "dog_food",
            Self::DogWalk => "dog_walk",
            Self::DogPlay => "dog_play",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|need| need.name() == name)
    }

    /// Those that matter in a story. The student's come with homework.
    pub fn in_story(story: &Story) -> impl Iterator<Item = Self> {
        let students = Self::OF_STUDENT
            .into_iter()
            .filter(|_| story.has_homework());
        let dogs = Self::OF_DOG.into_iter().filter(|_| story.has_dog_to_keep());
        students.chain(dogs)
    }

    /// What would meet it.
    pub const fn want(self) -> &'static str {
        match self {
            Self::Energy => "rest",
            Self::Food | Self::DogFood => "food",
            Self::DogWalk => "a walk",
            Self::DogPlay => "a game",
        }
    }

    const fn percent_at_start(self) -> i32 {
        match self {
            Self::Energy => 85,
            Self::DogFood => 45,
            Self::Food | Self::DogWalk | Self::DogPlay => 60,
        }
    }

    const fn loss_an_hour(self) -> i32 {
        match self {
            Self::Energy => 3,
            Self::Food | Self::DogFood => 7,
            Self::DogWalk => 5,
            Self::DogPlay => 6,
        }
    }
}

/// How well each need is met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meters([i32; Need::ALL.len()]);

impl Meters {
    pub fn at_start() -> Self {
        Self(Need::ALL.map(|need| need.percent_at_start() * PERCENT))
    }

    /// In percent. 100 is fully met.
    pub fn level(&self, need: Need) -> i32 {
        self.0[need as usize] / PERCENT
    }

    pub fn change(&mut self, need: Need, percent: i32) {
        self.add(need, percent * PERCENT);
    }

    /// `dog_walk` is the percent that an hour in this room adds to the dog's walk.
    pub fn pass_a_minute(&mut self, minute: i32, dog_walk: i32, difficulty: Difficulty) {
        let is_starving = self.level(Need::Food) == 0;
        for need in Need::ALL {
            let gain_an_hour = match need {
                Need::DogWalk => dog_walk,
                Need::Energy if is_starving => -STARVING_LOSS,
                _ => 0,
            };
            // A rate that is not whole comes out right over many minutes.
            let lost_by = |minute| minute * need.loss_an_hour() * difficulty.percent() / 100;
            let loss = lost_by(minute) - lost_by(minute - 1);
            self.add(need, gain_an_hour - loss);
        }
    }

    pub fn dogs_worst_need(&self) -> Need {
        let worst = Need::OF_DOG
            .into_iter()
            .min_by_key(|&need| self.level(need));
        worst.unwrap_or(Need::DogFood)
    }

    pub fn dogs_lowest_level(&self) -> i32 {
        self.level(self.dogs_worst_need())
    }

    /// The mean of the dog's levels, with the lowest counted twice.
    pub fn dogs_contentment(&self) -> i32 {
        let total: i32 = Need::OF_DOG.iter().map(|&need| self.level(need)).sum();
        (total + self.dogs_lowest_level()) / (Need::OF_DOG.len() as i32 + 1)
    }

    fn add(&mut self, need: Need, sixtieths: i32) {
        let meter = &mut self.0[need as usize];
        *meter = (*meter + sixtieths).clamp(0, FULL);
    }
}
