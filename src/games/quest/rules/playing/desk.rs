//! Doing homework.

use super::{Noise, Phase, Playing};
use crate::Rng;
use crate::games::quest::rules::homework::{self, Outcome, Setback};
use crate::games::quest::rules::{Answer, Homework, InReach, World};

impl Playing {
    pub(super) fn sit_down(&mut self, world: &World, rng: &mut Rng) {
        self.phase = match Homework::begin(&self.week, &world.story, rng) {
            Ok(homework) => Phase::Homework(homework),
            Err(excuse) => Phase::saying(&[excuse.to_string()]),
        };
    }

    pub(super) fn study(&mut self, answer: Answer, world: &World) {
        let Phase::Homework(homework) = &mut self.phase else {
            return;
        };
        if homework.is_barking {
            return;
        }
        match homework.answer(answer) {
            Outcome::Going => {}
            Outcome::Setback(setback) => {
                self.noise = Some(match setback {
                    Setback::Mistake => Noise::Refusal,
                    Setback::Barking => Noise::Barking,
                });
                self.week.today.suffer(setback);
                self.spend(setback.minutes(), world);
            }
            Outcome::Solved => {
                let assignment = std::mem::take(&mut homework.assignment);
                return self.finish_part(&assignment, world);
            }
        }
        if self.week.is_midnight() {
            self.sleep(world);
        }
    }

    /// It costs as a mistake does, since sitting down again brings another puzzle.
    pub(super) fn give_up(&mut self, world: &World) {
        self.phase = Phase::Walking;
        self.spend(Setback::Mistake.minutes(), world);
    }

    /// The desk's own action says what a part costs.
    fn finish_part(&mut self, assignment: &str, world: &World) {
        self.week.finish_part(assignment, &world.story);
        self.noise = Some(Noise::Solved);
        if let Some(InReach::Action(desk)) = self.in_reach(world) {
            self.apply(desk, world);
        }
        let news = homework::news_of(assignment, &self.week, &world.story);
        self.phase = Phase::saying(&[news]);
    }
}
