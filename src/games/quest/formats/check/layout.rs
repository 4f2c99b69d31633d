//! What can be seen to be wrong with each map by itself.

use super::{Checker, Flaw};
use crate::games::quest::formats::fit;
use crate::games::quest::formats::slip::slips_in_text;
use crate::games::quest::rules::{Door, Facts, Floor, Memory, Mover, Room, Special, World};
use crate::grid::Cell;

const MOST_IDLE_CELLS_NAMED: usize = 10;

impl Checker<'_> {
    pub(super) fn check_layout(&mut self) {
        let world = &self.loaded.world;
        let at_first = Memory::default();
        for (index, room) in world.rooms.iter().enumerate() {
            // A clock takes the title's place.
            if !world.story.has_clock() {
                for slip in slips_in_text("the map's title", &room.title, fit::TITLE) {
                    self.report_room(index, slip);
                }
            }
            let floor = Floor::of(room, Facts::untimed(&world.story, &at_first));
            self.check_start(index, &floor);
            self.check_action_flags(index, room, &floor);
            self.check_stops(index, room);
            for door in &room.doors {
                if let Some(flaw) = dead_end(door, world) {
                    self.report(index, &door.action.spot.place, flaw);
                }
            }
        }
        let mut specials = world.actions().map(|(_, action)| action.special);
        if world.story.has_homework() && !specials.any(|special| special == Some(Special::Homework))
        {
            self.report_room(self.home(), Flaw::NoDesk);
        }
    }

    fn check_start(&mut self, index: usize, floor: &Floor) {
        if let Some((room, spot)) = &self.loaded.world.start
            && *room == index
            && !floor.can_walk(spot.cell())
        {
            self.report(index, &spot.place, Flaw::StartInWall);
        }
    }

    /// Only walls that are always there count.
    fn check_stops(&mut self, index: usize, room: &Room) {
        let world = &self.loaded.world;
        let terrain = &room.terrain;
        let is_wall = |cell: &Cell| {
            let marks = room.grid.index(*cell).and_then(|at| terrain.cells[at]);
            terrain.overlays.is_empty() && marks.is_none_or(|marks| marks.walk == Some(false))
        };
        let moves: Vec<_> = world
            .deeds()
            .flat_map(|(_, deed)| &deed.effects.moves)
            .collect();
        for action in room.actions.iter().filter(|action| action.is_solid) {
            let is_of_it =
                |mover: &Mover| matches!(mover, Mover::Character(name) if *name == action.id);
            let own_moves = moves.iter().filter(|(mover, _)| is_of_it(mover));
            let posts = own_moves.filter_map(|(_, place)| room.landmark(place));
            if let Some(cell) = action
                .roaming
                .stops()
                .into_iter()
                .chain(posts)
                .find(is_wall)
            {
                self.report(index, &action.spot.place, Flaw::StopInWall(cell));
            }
        }
    }

    fn check_action_flags(&mut self, index: usize, room: &Room, floor: &Floor) {
        let has_action = |cell| room.actions.iter().any(|action| action.spot.covers(cell));
        let is_idle = |&cell: &Cell| {
            let flags = floor.flags_at(cell);
            flags.action && !flags.door && !has_action(cell)
        };
        let idle = room.grid.cells().filter(is_idle);
        for Cell { x, y } in idle.take(MOST_IDLE_CELLS_NAMED) {
            self.report(index, &format!("cell {x},{y}"), Flaw::IdleCell);
        }
    }
}

fn dead_end<'a>(door: &'a Door, world: &World) -> Option<Flaw<'a>> {
    let map = door.to.as_str();
    let room = match world.room_named(map) {
        Some(index) => &world.rooms[index],
        None if map.is_empty() => return Some(Flaw::DoorWithoutTarget),
        None => return Some(Flaw::NoSuchMap { map }),
    };
    let door = door.arrive.as_deref()?;
    room.door_named(door)
        .is_none()
        .then_some(Flaw::NoSuchDoor { map, door })
}
