//! Examples of the rules, in worlds of a few cells.

mod adventure;
mod balance;
mod day;
mod homework;
mod player;
pub mod puzzles;
mod walking;

use super::playing::TICKS_PER_MINUTE;
use super::*;
use crate::Rng;
use crate::gfx::{Point, rect};
use crate::grid::{Cell, Direction, Grid};

const HOUR: i32 = 60;

/// `#` is a wall.
fn room(name: &str, rows: &[&str], tile: i32) -> Room {
    let grid = Grid::new(rows[0].len() as u16, rows.len() as u16);
    let mut room = Room::new(name.into(), name.into(), grid, Point::new(tile, tile));
    let marks = |mark| TileMarks {
        walk: Some(mark != '#'),
        action: None,
    };
    room.terrain.cells = rows.concat().chars().map(marks).map(Some).collect();
    room
}

fn floor(rows: &[&str], tile: i32) -> Floor {
    Floor::new(&room("", rows, tile), Plan::default())
}

fn spot(x: i32, y: i32) -> Spot {
    Spot {
        area: rect(x, y, 1, 1),
        place: String::new(),
    }
}

/// One that does nothing, on the cell where the student starts.
fn action(name: &str) -> Action {
    Action {
        name: name.into(),
        label: name.into(),
        spot: spot(1, 1),
        ..Action::default()
    }
}

fn special(special: Special) -> Action {
    Action {
        special: Some(special),
        ..action("Special")
    }
}

/// One room, a dog, and an essay in two parts that is due on the second day.
fn world_with(actions: impl IntoIterator<Item = Action>) -> World {
    let mut home = room("home", &["....."; 3], 20);
    home.actions.extend(actions);
    let essay = Assignment {
        name: "Essay".into(),
        day: 1,
        due: 2,
        parts: 2,
        ..Assignment::default()
    };
    World {
        rooms: vec![home],
        start: Some((0, spot(1, 1))),
        story: Story {
            dog: Some("Rex".into()),
            assignments: vec![essay],
            ..Story::default()
        },
    }
}

struct Example {
    world: World,
    playing: Playing,
    rng: Rng,
}

impl Example {
    fn new(world: World) -> Self {
        Self {
            playing: Playing::new(&world, 1, Difficulty::Normal).unwrap(),
            world,
            rng: Rng::new(1),
        }
    }

    fn with(action: Action) -> Self {
        Self::new(world_with([action]))
    }

    fn play(&mut self, chosen: Move) -> &mut Self {
        self.playing.play(chosen, &self.world, &mut self.rng);
        self
    }

    fn wait(&mut self, minutes: u32) -> &mut Self {
        for _ in 0..minutes * TICKS_PER_MINUTE {
            // Nothing comes of this move, but that the handheld is not left alone.
            self.playing
                .play(Move::Choose(0), &self.world, &mut self.rng);
            self.playing.tick(&[], &self.world, &mut self.rng);
        }
        self
    }

    fn minutes_spent(&self) -> i32 {
        self.playing.week.minute - 8 * HOUR
    }

    fn level(&self, need: Need) -> i32 {
        self.playing.week.needs.level(need)
    }

    fn set_level(&mut self, need: Need, percent: i32) -> &mut Self {
        let change = percent - self.level(need);
        self.playing.week.needs.change(need, change);
        self
    }

    fn said(&self) -> &str {
        match &self.playing.phase {
            Phase::Talking(pages) => pages.last().unwrap(),
            other => panic!("nothing is said in {other:?}"),
        }
    }

    fn report(&self) -> &Report {
        match &self.playing.phase {
            Phase::Report(report) => report,
            other => panic!("there is no report in {other:?}"),
        }
    }
}
