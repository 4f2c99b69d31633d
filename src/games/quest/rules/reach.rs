//! What the student can use from where they stand.

use super::action::{Action, Special, Trigger};
use super::facts::Facts;
use super::playing::Playing;
use super::room::Room;
use super::world::World;
use crate::gfx::Point;
use crate::grid::{Cell, Direction};

pub enum InReach<'a> {
    /// It may be a locked door's.
    Action(&'a Action),
    /// Its index in the week's messes.
    Mess(usize),
    Dog,
}

impl<'a> InReach<'a> {
    /// A mess comes before an action, and an action before the dog.
    pub fn find(playing: &Playing, world: &'a World) -> Option<Self> {
        if let Some(index) = nearest_mess(playing) {
            return Some(Self::Mess(index));
        }
        let facts = playing.week.facts(&world.story);
        if let Some(action) = nearest_action(playing, playing.room_in(world), facts) {
            return Some(Self::Action(action));
        }
        (world.story.has_dog() && can_pat(playing)).then_some(Self::Dog)
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Action(action) => &action.label,
            Self::Mess(_) => "Clean up",
            Self::Dog => "Pat",
        }
    }

    /// Whether using it by accident could leave the player worse off.
    pub fn has_a_cost(&self, facts: Facts) -> bool {
        match self {
            Self::Action(action) => facts.may_be_done(action) && action.has_a_cost(),
            Self::Mess(_) | Self::Dog => true,
        }
    }
}

/// Underfoot, or straight ahead.
fn nearest_mess(Playing { week, floor, .. }: &Playing) -> Option<usize> {
    let here = week.student.cell(floor);
    let ahead = here.step(week.student.facing);
    week.mess_at(here).or_else(|| week.mess_at(ahead))
}

/// Underfoot, or on furniture beside the student, with what they face first, or else on the floor ahead.
fn nearest_action<'a>(playing: &Playing, room: &'a Room, facts: Facts) -> Option<&'a Action> {
    let student = playing.week.student;
    let here = student.cell(&playing.floor);
    let ways = [student.facing].into_iter().chain(Direction::ALL);
    let beside = ways.map(|way| here.step(way));
    let furniture = beside.filter(|&cell| !playing.floor.can_walk(cell));
    let ahead = here.step(student.facing);
    let mut cells = [here].into_iter().chain(furniture).chain([ahead]);
    cells.find_map(|cell| action_at(cell, playing, room, facts))
}

/// Of several actions on a cell, the first that can be done wins.
fn action_at<'a>(
    cell: Cell,
    playing: &Playing,
    room: &'a Room,
    facts: Facts,
) -> Option<&'a Action> {
    if !playing.floor.flags_at(cell).action {
        return None;
    }
    let is_on_offer = |action: &&Action| {
        let lacks_the_dog = action.special == Some(Special::Fetch) && playing.week.dog.is_busy();
        let is_here = playing.area_of(action).contains(Point::new(cell.x, cell.y));
        // Its `otherwise` asks for what has already been given.
        let has_a_lock = !action.needs.is_empty() || !action.effects.takes.is_empty();
        let is_settled = has_a_lock && facts.memory.has_done(action);
        is_here && !lacks_the_dog && !is_settled && facts.may_be_there(action)
    };
    let locked = room.doors.iter().filter(|door| !facts.may_pass(door));
    let actions = room.triggered_by(Trigger::Use);
    let on_offer = actions
        .chain(locked.map(|door| &door.action))
        .filter(is_on_offer);
    on_offer.min_by_key(|action| !facts.may_be_done(action))
}

fn can_pat(Playing { week, floor, .. }: &Playing) -> bool {
    let distance = week.dog.body.cell(floor).steps_to(week.student.cell(floor));
    !week.dog.is_busy() && distance <= 1
}
