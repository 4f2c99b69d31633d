//! A player for whole days in the built-in world.

use super::*;
use crate::games::quest::rules::Answer;
use crate::games::quest::rules::tests::puzzles::solution;

/// Plays by buttons alone. It knows the map, as a player soon does, and reads the rest from the screen.
/// Its week is like that of a version 1 save, with no dice.
pub struct Player {
    pub rig: Rig,
    world: World,
}

fn button(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

pub fn button_for(answer: Answer) -> &'static str {
    match answer {
        Answer::Go(way) => button(way),
        Answer::Confirm => ". a",
    }
}

fn next_room<'a>(here: &str, goal: &'a str) -> &'a str {
    match (here, goal) {
        ("living-room", "park") | ("park", _) => "garden",
        ("living-room", _) | ("garden", "park") => goal,
        _ => "living-room",
    }
}

fn has_action(room: &Room, cell: Cell, name: &str) -> bool {
    room.actions
        .iter()
        .any(|action| action.name == name && action.spot.covers(cell))
}

fn can_use_from(room: &Room, floor: &Floor, cell: Cell, action: &str) -> bool {
    let is_furniture = |cell| has_action(room, cell, action) && !floor.can_walk(cell);
    has_action(room, cell, action)
        || Direction::ALL
            .iter()
            .any(|&way| is_furniture(cell.step(way)))
}

/// The first straight stretch of the way to a goal, and where it ends.
fn first_stretch(
    floor: &Floor,
    from: Cell,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<(Direction, Point)> {
    let way = floor.first_step(from, &is_goal)?;
    let mut end = from.step(way);
    while floor.first_step(end, &is_goal) == Some(way) {
        end = end.step(way);
    }
    Some((way, floor.center_of(end)))
}

impl Player {
    pub fn new(width: u32) -> Self {
        let world = formats::load_built_in(BuiltIn::Week).world;
        let mut quest = Quest::default();
        quest.weeks.insert(
            String::new(),
            Playing::new(&world, 0, Difficulty::Normal).unwrap(),
        );
        let mut rig = Rig::resume(&quest, width);
        rig.assert_screen("quest-intro").press("b");
        Self { rig, world }
    }

    /// Does nothing but keep the clock going.
    pub fn fidget(&mut self, seconds: u32) -> &mut Self {
        for turn in 0..seconds / 5 {
            self.rig
                .press(["left", "right"][turn as usize % 2])
                .wait(5000);
        }
        self
    }

    pub fn screen(&mut self) -> &'static str {
        self.rig.state().screen
    }

    pub fn get<T: serde::de::DeserializeOwned>(&mut self, pointer: &str) -> T {
        let game = self.rig.state().game;
        serde_json::from_value(game.pointer(pointer).unwrap().clone()).unwrap()
    }

    fn need(&mut self, need: &str) -> i32 {
        self.get(&format!("/needs/{need}"))
    }

    pub fn press(&mut self, buttons: &str) -> &mut Self {
        self.rig.press(buttons);
        self
    }

    /// Walks to an action, unless the day ends first.
    pub fn go(&mut self, goal: &str, action: &str) -> &mut Self {
        for _ in 0..400 {
            if self.screen() != "quest" {
                return self;
            }
            let here: String = self.get("/room");
            let cell: Cell = self.get("/cell");
            let room = &self.world.rooms[self.world.room_named(&here).unwrap()];
            let week = Week::new(&self.world, 0, Difficulty::Normal).unwrap();
            let floor = Floor::of(room, week.facts(&self.world.story));
            let leads_on = |door: &Door, cell| {
                door.to == next_room(&here, goal) && door.action.spot.covers(cell)
            };
            let stretch = if here == goal {
                first_stretch(&floor, cell, |cell| {
                    can_use_from(room, &floor, cell, action)
                })
            } else {
                first_stretch(&floor, cell, |cell| {
                    room.doors.iter().any(|door| leads_on(door, cell))
                })
            };
            if let Some((way, end)) = stretch {
                self.walk(way, end);
                continue;
            }
            let faces_it = |&way: &Direction| has_action(room, cell.step(way), action);
            if !has_action(room, cell, action)
                && let Some(way) = Direction::ALL.into_iter().find(faces_it)
            {
                self.rig.hold(button(way), 0);
            }
            return self;
        }
        panic!("lost on the way to {action}");
    }

    fn walk(&mut self, way: Direction, end: Point) {
        let gap = end - Point::from(self.get::<[i32; 2]>("/position"));
        let pixels = match way {
            Direction::Up | Direction::Down => gap.y.unsigned_abs(),
            Direction::Left | Direction::Right => gap.x.unsigned_abs(),
        };
        // The press itself is a pace, and holding goes 120 pixels a second.
        let ms = u64::from(pixels.saturating_sub(2)) * 1000 / 120;
        self.rig.hold(button(way), ms);
    }

    pub fn act(&mut self, room: &str, action: &str) -> &mut Self {
        if self.go(room, action).screen() == "quest" {
            self.press("a");
        }
        self.carry_on()
    }

    /// Reads, agrees and solves until there is no more of that to do.
    pub fn carry_on(&mut self) -> &mut Self {
        while let Some(buttons) = self.obvious_buttons() {
            self.press(&buttons);
        }
        self
    }

    /// It pauses for thought only while the clock is stopped. Closing a speech with B leaves A free at once.
    fn obvious_buttons(&mut self) -> Option<String> {
        if self.screen() == "quest-dialogue" {
            return Some(if self.rig.shows("A OK") { "b" } else { ". a" }.into());
        }
        let puzzle = self.get::<Option<Puzzle>>("/puzzle")?;
        if self.rig.shows("WOOF!") {
            return Some("a".into());
        }
        for answer in solution(&puzzle) {
            if !self.rig.shows("WOOF!") && self.screen() == "quest-homework" {
                self.press(button_for(answer));
            }
        }
        Some(String::new())
    }

    pub fn kitchen(&mut self) -> &mut Self {
        for (need, below, action) in [
            ("dog_food", 60, "Fill bowl"),
            ("food", 55, "Cook"),
            ("energy", 60, "Coffee"),
        ] {
            if self.need(need) < below {
                self.act("kitchen", action);
            }
        }
        self
    }

    fn can_study_before(&mut self, hour: i32) -> bool {
        self.get::<i32>("/parts_due") > 0
            && self.get::<i32>("/minute") < hour * 60
            && self.need("energy") >= 16
            && self.screen() == "quest"
    }

    fn study_until(&mut self, hour: i32) {
        while self.can_study_before(hour) {
            let is_dog_bored = self.need("dog_play") < 45;
            self.act("bedroom", if is_dog_bored { "Play tug" } else { "Study" });
        }
    }

    pub fn walk_the_dog(&mut self) {
        self.kitchen();
        while self.need("dog_walk").min(self.need("dog_play")) < 85 && self.screen() == "quest" {
            self.act("park", "Throw ball").rig.wait(2000);
        }
    }

    pub fn planned_day(&mut self) {
        self.walk_the_dog();
        self.act("bathroom", "Shower").study_until(16);
        self.walk_the_dog();
        self.study_until(21);
        self.act("kitchen", "Fill bowl").act("bedroom", "Sleep");
    }
}
