//! Walking, going from room to room, and keeping the floor up to date.

use super::{Due, Noise, Playing};
use crate::games::quest::rules::cast::Cast;
use crate::games::quest::rules::{Door, Floor, Plan, Trigger, World};
use crate::grid::{Cell, Direction};

impl Playing {
    /// Call this whenever the world has been loaded. It moves whoever is now in a wall, or in a room that is gone.
    pub fn fit_into(&mut self, world: &World) {
        self.goal = None;
        let facts = self.week.facts(&world.story);
        let has_floor = |&index: &usize| {
            let room = &world.rooms[index];
            world.clear_nearest(index, room.middle(), facts).is_some()
        };
        match world.room_named(&self.week.room).filter(has_floor) {
            Some(index) => self.take_up_room(index, world),
            None => self.enter(world.entrance(facts).unwrap_or_default(), world),
        }
        self.week.make_room(&self.floor);
        self.week.forget_messes_out_of_reach(world);
    }

    pub(super) fn enter(&mut self, (room, cell): (usize, Cell), world: &World) {
        self.take_up_room(room, world);
        self.week.enter(&world.rooms[room], &self.floor, cell);
        self.week.make_room(&self.floor);
    }

    fn take_up_room(&mut self, index: usize, world: &World) {
        let room = &world.rooms[index];
        self.room = index;
        self.cast = Cast::found_in(room, self.week.facts(&world.story));
        self.floor = Floor::new(room, self.plan(world));
    }

    fn plan(&self, world: &World) -> Plan {
        let facts = self.week.facts(&world.story);
        Plan::of(self.room_in(world), facts, |action| self.area_of(action))
    }

    /// Lays the floor again if anything has come, gone or moved.
    pub(super) fn refresh_floor(&mut self, world: &World) {
        let plan = self.plan(world);
        if plan != self.floor.plan {
            self.floor = Floor::new(self.room_in(world), plan);
            self.week.make_room(&self.floor);
        }
    }

    pub(super) fn move_others(&mut self, world: &World) {
        let room = self.room_in(world);
        let student = self.week.student;
        let facts = self.week.facts(&world.story);
        if self.cast.tick(room, &self.floor, student, facts) {
            self.refresh_floor(world);
        }
        if world.story.has_dog() {
            let lowest_level = self.week.needs.dogs_lowest_level();
            let cell = self.week.student.cell(&self.floor);
            self.week.dog.tick(&self.floor, cell, lowest_level);
        }
    }

    pub(super) fn walk(&mut self, ways: &[Direction], world: &World) {
        // Someone who walks on a slant is already steering round what is in the way.
        let may_slide = ways.len() == 1;
        for &way in ways {
            let from = self.week.student.cell(&self.floor);
            self.week.student.pace(&self.floor, way, may_slide);
            let to = self.week.student.cell(&self.floor);
            self.announce_step(from, to, world);
            if let Some(door) = self.open_door_at(to, world) {
                self.go_through(door, world);
                self.week.student.facing = way;
            }
        }
    }

    fn open_door_at<'a>(&self, cell: Cell, world: &'a World) -> Option<&'a Door> {
        let facts = self.week.facts(&world.story);
        let mut doors = self.room_in(world).doors.iter();
        doors.find(|door| door.action.spot.covers(cell) && facts.may_pass(door))
    }

    fn go_through(&mut self, door: &Door, world: &World) {
        let facts = self.week.facts(&world.story);
        let Some(arrival) = world.arrival(self.room, door, facts) else {
            return;
        };
        self.enter(arrival, world);
        self.noise = Some(Noise::Door);
        self.announce_arrival(world);
        if !self.week.memory.has_done(&door.action) {
            self.perform(&door.action, world);
        }
    }

    fn announce_step(&mut self, from: Cell, to: Cell, world: &World) {
        let events = self.room_in(world).triggered_by(Trigger::Step);
        let entered = events.filter(|event| event.spot.covers(to) && !event.spot.covers(from));
        self.agenda.extend(entered.map(Due::event));
    }

    pub(super) fn announce_arrival(&mut self, world: &World) {
        let events = self.room_in(world).triggered_by(Trigger::Enter);
        self.agenda.extend(events.map(Due::event));
    }
}
