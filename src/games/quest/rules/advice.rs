//! What is most urgent, and where to see to it. It reads the world's own actions, so it serves any world.

use super::action::{Action, ObjectNumber, Special, Trigger};
use super::facts::Facts;
use super::homework::Excuse;
use super::needs::Need;
use super::playing::Playing;
use super::story::{Assignment, Hint, Story};
use super::week::{MIDNIGHT, Week};
use super::world::World;
use crate::grid::Cell;

/// These are in percent. A dog that is seen to above [`super::WANTING`] will not bark during the next part.
const DOG_NEEDS_SEEING_TO: i32 = 45;
const STUDENT_NEEDS_SEEING_TO: i32 = 20;
/// A remedy in the same room is worth taking if this much of it would not be wasted.
const PERCENT_USED: i32 = 75;
/// A remedy must give this much for each ten minutes to be taken only because it is at hand.
const GOOD_VALUE: i32 = 8;
/// What a walk to another room is reckoned to take.
const MINUTES_TO_GET_THERE: i32 = 20;
const BEDTIME: i32 = 21 * 60 + 30;

#[derive(Clone, Copy)]
pub enum Worry<'a> {
    Hint(&'a Hint),
    Mess,
    Need(Need),
    Homework(&'a Assignment),
    Bed,
}

#[derive(Clone, Copy)]
pub struct Advice<'a> {
    pub worry: Worry<'a>,
    pub room: Option<usize>,
    /// What to do there.
    pub action: Option<&'a Action>,
}

/// Where a piece of advice sends the player.
#[derive(Clone, Copy)]
pub struct Goal {
    room: usize,
    cell: Cell,
    /// It may have walked away from that cell.
    action: Option<ObjectNumber>,
}

impl Goal {
    /// The cell to make for in the player's room: the goal itself, or the door that leads towards it.
    pub fn next_cell(self, playing: &Playing, world: &World) -> Option<Cell> {
        if self.room != playing.room {
            let door =
                world.first_door(playing.room, self.room, playing.week.facts(&world.story))?;
            return Some(door.action.spot.cell());
        }
        let action = self
            .action
            .and_then(|number| playing.room_in(world).action_numbered(number));
        let middle = action.map(|action| playing.area_of(action).center());
        Some(middle.map_or(self.cell, |middle| Cell::new(middle.x, middle.y)))
    }
}

impl<'a> Advice<'a> {
    pub fn goal(self, playing: &Playing, world: &World) -> Option<Goal> {
        let room = self.room?;
        let cell = match (self.action, self.worry) {
            (Some(action), _) => action.spot.cell(),
            (None, Worry::Hint(hint)) => world.landmark(hint.at.as_deref()?, room)?.1,
            (None, _) => playing.week.messes.first()?.1,
        };
        let action = self.action.map(|action| action.number);
        Some(Goal { room, cell, action })
    }

    pub fn on(playing: &'a Playing, world: &'a World) -> Option<Self> {
        let adviser = Adviser {
            world,
            story: &world.story,
            week: &playing.week,
            facts: playing.week.facts(&world.story),
            here: playing.room,
        };
        let hints = playing.week.open_hints(&world.story);
        let hint = |is_urgent| {
            let found = hints.iter().find(|hint| hint.is_urgent == is_urgent)?;
            Some(adviser.follow(found))
        };
        hint(true)
            .or_else(|| adviser.last_chance_for_homework())
            .or_else(|| adviser.mess())
            .or_else(|| adviser.remedy_at_hand())
            .or_else(|| adviser.pressing_need())
            .or_else(|| hint(false))
            .or_else(|| adviser.homework())
            .or_else(|| adviser.leisure())
            .or_else(|| adviser.bed())
    }
}

struct Adviser<'a> {
    world: &'a World,
    story: &'a Story,
    week: &'a Week,
    facts: Facts<'a>,
    here: usize,
}

impl<'a> Adviser<'a> {
    fn follow(&self, hint: &'a Hint) -> Advice<'a> {
        let target = hint.at.as_deref();
        let named = self
            .doable()
            .find(|(_, action)| Some(&*action.id) == target);
        let landmark = || self.world.landmark(target?, self.here);
        Advice {
            worry: Worry::Hint(hint),
            room: named.map(|(room, _)| room).or_else(|| Some(landmark()?.0)),
            action: named.map(|(_, action)| action),
        }
    }

    fn mess(&self) -> Option<Advice<'a>> {
        let (room, _) = self.week.messes.first()?;
        Some(Advice {
            worry: Worry::Mess,
            room: self.world.room_named(room),
            action: None,
        })
    }

    /// Today's work will only just fit into what is left of the day.
    fn last_chance_for_homework(&self) -> Option<Advice<'a>> {
        let due = self.week.work_due_today(self.story);
        let parts: i32 = due.iter().map(|work| self.week.parts_left(work)).sum();
        let advice = self.study(due.first()?)?;
        let minutes = advice.action?.minutes * parts;
        (self.week.minute + minutes >= MIDNIGHT).then_some(advice)
    }

    fn homework(&self) -> Option<Advice<'a>> {
        let work = *self.week.open_work(self.story).first()?;
        let can_wait = self.week.due_day(work) > self.week.day;
        if can_wait && self.week.minute >= BEDTIME {
            return None;
        }
        self.study(work)
    }

    fn study(&self, work: &'a Assignment) -> Option<Advice<'a>> {
        let advice = self.special(Special::Homework, Worry::Homework(work));
        advice.filter(|_| Excuse::of(self.week).is_none())
    }

    fn bed(&self) -> Option<Advice<'a>> {
        let advice = self.special(Special::Sleep, Worry::Bed);
        advice.filter(|_| self.story.has_clock())
    }

    fn special(&self, special: Special, worry: Worry<'a>) -> Option<Advice<'a>> {
        let (room, action) = self
            .doable()
            .find(|(_, action)| action.special == Some(special))?;
        Some(Advice {
            worry,
            room: Some(room),
            action: Some(action),
        })
    }

    /// It saves coming back.
    fn remedy_at_hand(&self) -> Option<Advice<'a>> {
        let is_worth_it = |advice: &Advice, need: Need, action: &Action| {
            let gain = self.gain(need, self.here, action);
            let headroom = 100 - self.week.needs.level(need);
            let is_good_value = 10 * gain >= GOOD_VALUE * action.minutes;
            advice.room == Some(self.here) && is_good_value && 100 * headroom >= PERCENT_USED * gain
        };
        self.needs_by_level().into_iter().find_map(|need| {
            let advice = self.remedy(need)?;
            is_worth_it(&advice, need, advice.action?).then_some(advice)
        })
    }

    fn pressing_need(&self) -> Option<Advice<'a>> {
        let is_day_done =
            self.week.minute >= BEDTIME && self.week.work_due_today(self.story).is_empty();
        let is_pressing = |&need: &Need| {
            let level = self.week.needs.level(need);
            if Need::OF_DOG.contains(&need) {
                level < DOG_NEEDS_SEEING_TO
            } else {
                level < STUDENT_NEEDS_SEEING_TO && !is_day_done
            }
        };
        let mut pressing = self.needs_by_level().into_iter().filter(is_pressing);
        pressing.find_map(|need| self.remedy(need))
    }

    fn leisure(&self) -> Option<Advice<'a>> {
        let lowest = *self.needs_by_level().first()?;
        self.remedy(lowest).filter(|_| self.week.minute < BEDTIME)
    }

    fn needs_by_level(&self) -> Vec<Need> {
        let mut needs = Vec::from_iter(Need::in_story(self.story));
        needs.sort_by_key(|&need| self.week.needs.level(need));
        needs
    }

    /// The action that does the most for its time.
    fn remedy(&self, need: Need) -> Option<Advice<'a>> {
        let headroom = 100 - self.week.needs.level(need);
        let worth = |&(room, action): &(usize, &Action)| {
            let walk = MINUTES_TO_GET_THERE * i32::from(room != self.here);
            let gain = self.gain(need, room, action).min(headroom);
            1000 * gain / (action.minutes + walk + 1)
        };
        let helpful = self.doable().filter(|remedy| worth(remedy) > 0);
        let (room, action) = helpful.max_by_key(worth)?;
        Some(Advice {
            worry: Worry::Need(need),
            room: Some(room),
            action: Some(action),
        })
    }

    fn gain(&self, need: Need, room: usize, action: &Action) -> i32 {
        let from_the_room = match need {
            Need::DogWalk => self.world.rooms[room].dog_walk * action.minutes / 60,
            _ => 0,
        };
        action.changes[need as usize] + from_the_room
    }

    fn doable(&self) -> impl Iterator<Item = (usize, &'a Action)> + use<'a> {
        let facts = self.facts;
        let actions = self.world.actions();
        actions
            .filter(move |(_, action)| action.trigger == Trigger::Use && facts.may_be_done(action))
    }
}
