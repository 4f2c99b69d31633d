//! What the student can use from where they stand.

use super::action::{Action, Special};
use super::room::Room;
use super::story::Story;
use super::week::Week;
use crate::grid::{Cell, Direction};

pub enum InReach<'a> {
    Action(&'a Action),
    /// Its index in the week's messes.
    Mess(usize),
    Dog,
}

impl<'a> InReach<'a> {
    /// A mess comes before an action, and an action before the dog.
    pub fn find(week: &Week, room: &'a Room, story: &Story) -> Option<Self> {
        if let Some(index) = nearest_mess(week, room) {
            return Some(Self::Mess(index));
        }
        if let Some(action) = nearest_action(week, room) {
            return Some(Self::Action(action));
        }
        (story.has_dog() && can_pat(week, room)).then_some(Self::Dog)
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Action(action) => &action.label,
            Self::Mess(_) => "Clean up",
            Self::Dog => "Pat",
        }
    }

    /// Whether using it by accident could leave the player worse off.
    pub fn has_a_cost(&self, week: &Week) -> bool {
        match self {
            Self::Action(action) => week.can_do(action) && action.has_a_cost(),
            Self::Mess(_) | Self::Dog => true,
        }
    }
}

/// Underfoot, or straight ahead.
fn nearest_mess(week: &Week, room: &Room) -> Option<usize> {
    let here = week.student.cell(room);
    let ahead = here.step(week.student.facing);
    week.mess_at(room, here)
        .or_else(|| week.mess_at(room, ahead))
}

/// Underfoot, or else on furniture beside the student, with what they face first.
fn nearest_action<'a>(week: &Week, room: &'a Room) -> Option<&'a Action> {
    let here = week.student.cell(room);
    let ways = [week.student.facing].into_iter().chain(Direction::ALL);
    let beside = ways.map(|way| here.step(way));
    let furniture = beside.filter(|&cell| !room.can_walk(cell));
    let mut cells = [here].into_iter().chain(furniture);
    cells.find_map(|cell| action_at(cell, week, room))
}

/// Of several actions on a cell, the first that can be done wins.
fn action_at<'a>(cell: Cell, week: &Week, room: &'a Room) -> Option<&'a Action> {
    let is_on_offer = |action: &&Action| {
        let lacks_the_dog = action.special == Some(Special::Fetch) && week.dog.is_busy();
        action.spot.covers(cell) && !lacks_the_dog
    };
    let on_offer = room.actions.iter().filter(is_on_offer);
    on_offer.min_by_key(|action| !week.can_do(action))
}

fn can_pat(week: &Week, room: &Room) -> bool {
    let distance = week.dog.body.cell(room).steps_to(week.student.cell(room));
    !week.dog.is_busy() && distance <= 1
}
