//! The characters that walk about the player's room. They are not saved: on entering, each is where it is due.

use super::action::{Action, ObjectNumber, Roaming, Trigger};
use super::facts::Facts;
use super::floor::Floor;
use super::room::Room;
use super::walk::Walker;
use super::week::MORNING;
use crate::gfx::{Point, Rectangle};
use crate::grid::Cell;

const TICKS_A_CELL: i32 = 24;
/// Finding the way is dear in a large room, so any further characters stay at home.
const MOST_ACTORS: usize = 32;

#[derive(Clone, Default)]
pub struct Cast(Vec<Actor>);

#[derive(Clone)]
struct Actor {
    number: ObjectNumber,
    id: String,
    home: Cell,
    cell: Cell,
    /// The cell that it is stepping to, which is `cell` while it stands.
    next: Cell,
    ticks: i32,
    /// Which cell of its path it is making for.
    leg: usize,
    /// It has somewhere to go, even if it cannot just now.
    is_restless: bool,
}

impl Cast {
    pub fn found_in(room: &Room, facts: Facts) -> Self {
        let mut cast = Self::default();
        cast.recruit(room, facts);
        for actor in &mut cast.0 {
            if let Some(action) = room.action_numbered(actor.number) {
                actor.cell = actor.goal(action, room, facts);
                actor.next = actor.cell;
            }
        }
        cast
    }

    /// Adds whoever has reason to leave home, and rouses whoever is due elsewhere.
    pub fn recruit(&mut self, room: &Room, facts: Facts) {
        for action in room.triggered_by(Trigger::Use) {
            let is_sent = || room.post_of(action, facts.memory).is_some();
            let would_walk = !action.roaming.is_still() || is_sent();
            if would_walk && self.0.len() < MOST_ACTORS && self.actor_of(action).is_none() {
                self.0.push(Actor::at_home(action));
            }
        }
        for actor in &mut self.0 {
            let action = room.action_numbered(actor.number);
            actor.is_restless |= action.is_some_and(|action| actor.would_walk(action, room, facts));
        }
    }

    pub fn is_still(&self) -> bool {
        self.0.iter().all(|actor| !actor.is_restless)
    }

    /// A character that is between two cells covers both.
    pub fn area_of(&self, action: &Action) -> Rectangle {
        let area = action.spot.area;
        let Some(actor) = self.actor_of(action) else {
            return area;
        };
        let (from, to) = (actor.shift_to(actor.cell), actor.shift_to(actor.next));
        let far_corner = area.top_left + area.size - Point::new(1, 1);
        Rectangle::with_corners(
            area.top_left + from.component_min(to),
            far_corner + from.component_max(to),
        )
    }

    /// How many pixels it is from home, where a cell is `tile`.
    pub fn shift_of(&self, action: &Action, tile: Point) -> Point {
        let Some(actor) = self.actor_of(action) else {
            return Point::zero();
        };
        let from = actor.shift_to(actor.cell).component_mul(tile);
        let to = actor.shift_to(actor.next).component_mul(tile);
        from + (to - from) * actor.ticks / TICKS_A_CELL
    }

    /// Returns whether any of them now covers other cells.
    pub fn tick(&mut self, room: &Room, floor: &Floor, student: Walker, facts: Facts) -> bool {
        let mut has_changed = false;
        for actor in self.0.iter_mut().filter(|actor| actor.is_restless) {
            actor.ticks = (actor.ticks + 1) % TICKS_A_CELL;
            if actor.ticks == 0
                && let Some(action) = room.action_numbered(actor.number)
            {
                actor.set_off(action, room, floor, student, facts);
                has_changed = true;
            }
        }
        has_changed
    }

    /// An action that has a character's name goes along with it.
    fn actor_of(&self, action: &Action) -> Option<&Actor> {
        let follows = !action.id.is_empty() && action.roaming.is_still();
        let is_it =
            |actor: &&Actor| actor.number == action.number || follows && actor.id == action.id;
        self.0.iter().find(is_it)
    }
}

impl Actor {
    fn at_home(action: &Action) -> Self {
        let home = action.spot.foot();
        Self {
            number: action.number,
            id: action.id.clone(),
            home,
            cell: home,
            next: home,
            ticks: 0,
            leg: 0,
            is_restless: true,
        }
    }

    fn shift_to(&self, cell: Cell) -> Point {
        Point::new(cell.x - self.home.x, cell.y - self.home.y)
    }

    fn goal(&self, action: &Action, room: &Room, facts: Facts) -> Cell {
        let minute = facts.week.map_or(MORNING, |week| week.minute);
        let by_habit = match &action.roaming {
            Roaming::Path(cells) => cells.get(self.leg % cells.len().max(1)).copied(),
            roaming => roaming.appointment(minute).flatten(),
        };
        let post = room.post_of(action, facts.memory);
        post.or(by_habit).unwrap_or(self.home)
    }

    fn would_walk(&self, action: &Action, room: &Room, facts: Facts) -> bool {
        let has_path = matches!(action.roaming, Roaming::Path(_));
        let is_on_path = has_path && room.post_of(action, facts.memory).is_none();
        self.cell != self.goal(action, room, facts) || is_on_path && facts.may_be_there(action)
    }

    fn set_off(
        &mut self,
        action: &Action,
        room: &Room,
        floor: &Floor,
        student: Walker,
        facts: Facts,
    ) {
        let came_from = std::mem::replace(&mut self.cell, self.next);
        let is_sent = room.post_of(action, facts.memory).is_some();
        if self.cell == self.goal(action, room, facts) {
            self.leg = self.leg.wrapping_add(1);
        }
        let goal = self.goal(action, room, facts);
        if !facts.may_be_there(action) {
            (self.cell, self.next) = (goal, goal);
        }
        self.is_restless = self.would_walk(action, room, facts);
        // It stops for someone who may want a word.
        let is_hailed = !is_sent && student.cell(floor).steps_to(self.cell) <= 1;
        if self.cell == goal || is_hailed {
            return;
        }
        // The floor still has it on both cells of its last step.
        let own_areas = [came_from, self.cell].map(|cell| action.spot.area_from(cell));
        let is_open = |cell: Cell| {
            let point = Point::new(cell.x, cell.y);
            let is_own = own_areas.iter().any(|area| area.contains(point));
            (is_own || floor.is_clear(cell)) && !student.touches(cell, floor)
        };
        match floor.first_step_over(is_open, self.cell, |cell| cell == goal) {
            Some(way) => self.next = self.cell.step(way),
            // The story may hang on its getting there.
            None if is_sent => (self.cell, self.next) = (goal, goal),
            None => self.leg = self.leg.wrapping_add(1),
        }
    }
}
