//! Drawing a room and who is in it.

use super::gauges;
use crate::TICKS_PER_SECOND;
use crate::games::quest::formats::{Loaded, Moment, Scene};
use crate::games::quest::rules::{
    Condition, Dog, Facts, Floor, Mood, ObjectNumber, Playing, Room, Walker, Week,
};
use crate::gfx::picture::Picture;
use crate::gfx::widgets::{self, BAR, Camera, content_area};
use crate::gfx::{Frame, Point, Rectangle, Size, palette, rect};
use crate::grid::{Cell, Direction};

const SCREEN_HEIGHT: i32 = 240;

/// Standing, one foot forward, standing, and the other.
type WalkCycle = [&'static str; 4];
const WALKING_UP: WalkCycle = [
    "student_up_0",
    "student_up_1",
    "student_up_0",
    "student_up_2",
];
const WALKING_DOWN: WalkCycle = [
    "student_down_0",
    "student_down_1",
    "student_down_0",
    "student_down_2",
];
const WALKING_ACROSS: WalkCycle = [
    "student_side_0",
    "student_side_1",
    "student_side_0",
    "student_side_2",
];
const PACES_A_POSE: u32 = 5;
const TROTTING: [&str; 2] = ["dog_stand", "dog_run"];
const DOGS_PACES_A_POSE: usize = 4;

const TICKS_OF_FLIGHT: i32 = 16;
/// The larger this is, the lower the ball flies.
const FLATNESS_OF_FLIGHT: i32 = 4;

const BUBBLE_SIZE: Size = Size::new(18, 16);
const BUBBLE_ABOVE_HEAD: i32 = 4;
/// An icon is a little larger than the bubble that it is in.
const ICON_OVERHANG: Point = Point::new(1, 2);

const POINTER_SIZE: Size = Size::new(15, 15);

struct Stage<'a> {
    room: &'a Room,
    floor: &'a Floor,
    playing: &'a Playing,
    facts: Facts<'a>,
    scene: &'a Scene,
    pictures: &'a [Picture],
    week: &'a Week,
    /// Where on the screen the room's corner is.
    origin: Point,
}

pub fn draw(frame: &mut Frame, loaded: &Loaded, playing: &Playing) {
    let view = content_area(frame);
    let room = playing.room_in(&loaded.world);
    let scene = &loaded.scenes[playing.room];
    let week = &playing.week;
    let stage = Stage {
        room,
        floor: &playing.floor,
        playing,
        facts: week.facts(&loaded.world.story),
        scene,
        pictures: &loaded.pictures,
        week,
        origin: origin(&playing.floor, scene.size, week.student, view),
    };
    let dog = loaded.world.story.has_dog().then_some(&week.dog);
    frame.clipped_to(view, |frame| {
        stage.draw_scenery(frame, view);
        stage.draw_messes(frame);
        stage.draw_student_and(dog, frame);
        stage.draw_ball(frame);
        if dog.is_some_and(|dog| matches!(dog.mood, Mood::Begging | Mood::Barking)) {
            stage.draw_what_the_dog_wants(frame);
        }
        if let Some(cell) = playing
            .goal
            .and_then(|goal| goal.next_cell(playing, &loaded.world))
        {
            stage.draw_pointer(frame, cell, view);
        }
    });
}

/// The view follows the student, and stops at the room's edges.
fn origin(floor: &Floor, size: Size, student: Walker, content: Rectangle) -> Point {
    let view = if can_lie_under_bars(floor, size) {
        rect(0, 0, content.size.width as i32, SCREEN_HEIGHT)
    } else {
        content
    };
    let mut camera = Camera::default();
    camera.follow(
        Rectangle::with_center(student.at(), view.size),
        0,
        view,
        size,
    );
    camera.origin(view, size)
}

/// A room whose top and bottom are only wall may lie under the bars, and so need not scroll.
fn can_lie_under_bars(floor: &Floor, size: Size) -> bool {
    let height = size.height as i32;
    let is_all_wall = |y: i32| {
        let is_wall = |column| !floor.can_walk(floor.cell_at(Point::new(column * floor.tile.x, y)));
        (0..floor.grid.width()).all(is_wall)
    };
    let edges_of_bars = [0, BAR - 1, height - BAR, height - 1];
    height <= SCREEN_HEIGHT && edges_of_bars.into_iter().all(is_all_wall)
}

/// How long the animations have run.
pub fn milliseconds(playing: &Playing) -> u32 {
    (u64::from(playing.age) * 1000 / u64::from(TICKS_PER_SECOND)) as u32
}

impl Moment for Stage<'_> {
    fn holds(&self, condition: &Condition) -> bool {
        self.facts.may_hold(condition)
    }

    fn shift_of(&self, object: ObjectNumber) -> Option<Point> {
        let Some(action) = self.room.action_numbered(object) else {
            return Some(Point::zero());
        };
        let is_there = self.facts.may_be_there(action);
        is_there.then(|| self.playing.shift_of(action))
    }

    fn milliseconds(&self) -> u32 {
        milliseconds(self.playing)
    }
}

impl Stage<'_> {
    fn draw_scenery(&self, frame: &mut Frame, view: Rectangle) {
        if let Some(background) = self.scene.background {
            frame.fill(Rectangle::new(self.origin, self.scene.size), background);
        }
        let seen = Rectangle::new(view.top_left - self.origin, view.size);
        self.scene.draw(seen, self, |picture, at| {
            frame.picture(&self.pictures[picture], self.origin + at)
        });
    }

    fn draw_messes(&self, frame: &mut Frame) {
        for (room, cell) in &self.week.messes {
            if *room == self.room.name {
                self.draw_thing(frame, "mess", self.floor.center_of(*cell));
            }
        }
    }

    /// Whoever is lower on the screen is in front.
    fn draw_student_and(&self, dog: Option<&Dog>, frame: &mut Frame) {
        let student = self.week.student;
        let is_dog_in_front = self.week.dog.body.at().y > student.at().y;
        if !is_dog_in_front {
            self.draw_dog(frame, dog);
        }
        self.draw_sprite(frame, student_pose(student), student.at(), student.facing);
        if is_dog_in_front {
            self.draw_dog(frame, dog);
        }
    }

    fn draw_dog(&self, frame: &mut Frame, dog: Option<&Dog>) {
        if let Some(dog) = dog
            && let Some(pose) = dog_pose(dog)
        {
            self.draw_sprite(frame, pose, dog.body.at(), dog.body.facing);
        }
    }

    fn draw_ball(&self, frame: &mut Frame) {
        let dog = &self.week.dog;
        if let Some(landing) = dog.ball {
            let at = self.ball_on_its_way_to(self.floor.center_of(landing));
            self.draw_thing(frame, "ball", at);
        } else if dog.mood == Mood::Returning {
            self.draw_thing(frame, "ball", self.dogs_mouth());
        }
    }

    fn ball_on_its_way_to(&self, landing: Point) -> Point {
        let thrower = self.week.student.at();
        let flown = self.week.dog.age.min(TICKS_OF_FLIGHT as u32) as i32;
        let along = (landing - thrower) * flown / TICKS_OF_FLIGHT;
        let height = flown * (TICKS_OF_FLIGHT - flown) / FLATNESS_OF_FLIGHT;
        thrower + along - Point::new(0, height)
    }

    fn dogs_mouth(&self) -> Point {
        let body = self.week.dog.body;
        let snout = self.room.tile.x * 2 / 5;
        let droop = self.room.tile.y / 8;
        match body.facing {
            Direction::Left => body.at() + Point::new(-snout, droop),
            _ => body.at() + Point::new(snout, droop),
        }
    }

    fn draw_what_the_dog_wants(&self, frame: &mut Frame) {
        let feet = self.origin + self.week.dog.body.at();
        let middle = feet
            - Point::new(
                0,
                self.feet_in(self.size_of("dog_beg")).y + BUBBLE_ABOVE_HEAD,
            );
        let bubble = Rectangle::with_center(middle, BUBBLE_SIZE);
        frame.fill_rounded(bubble.offset(1), palette::BLACK);
        frame.fill_rounded(bubble, palette::WHITE);
        let icon = gauges::icon(self.week.needs.dogs_worst_need());
        frame.tile(icon, bubble.top_left - ICON_OVERHANG);
    }

    /// Above the cell, or else as near to it as the view allows.
    fn draw_pointer(&self, frame: &mut Frame, cell: Cell, view: Rectangle) {
        let target = self.origin + self.floor.center_of(cell);
        let above = target - Point::new(0, (self.floor.tile.y + POINTER_SIZE.height as i32) / 2);
        let room = view.offset(-(POINTER_SIZE.width as i32) / 2 - 2);
        let far_corner = room.top_left + room.size;
        let mut middle = above.component_max(room.top_left).component_min(far_corner);
        if middle.y > above.y && view.contains(target) {
            middle.y = 2 * target.y - above.y;
        }
        let way = match target - middle {
            gap if gap.x.abs() > gap.y.abs() && gap.x < 0 => Direction::Left,
            gap if gap.x.abs() > gap.y.abs() => Direction::Right,
            gap if gap.y < 0 => Direction::Up,
            _ => Direction::Down,
        };
        let badge = Rectangle::with_center(middle, POINTER_SIZE);
        frame.fill_rounded(badge.offset(1), palette::BLACK);
        frame.fill_rounded(badge, palette::GOLD);
        widgets::arrow(frame, middle, way, palette::NIGHT);
    }

    fn draw_thing(&self, frame: &mut Frame, name: &str, at: Point) {
        self.draw_sprite(frame, name, at, Direction::Right);
    }

    fn draw_sprite(&self, frame: &mut Frame, name: &str, feet: Point, facing: Direction) {
        let Some(sprite) = self.scene.sprites.iter().find(|sprite| sprite.name == name) else {
            return;
        };
        let picture = match facing {
            Direction::Left => sprite.mirrored,
            _ => sprite.picture,
        };
        frame.picture(
            &self.pictures[picture],
            self.origin + feet - self.feet_in(sprite.size),
        );
    }

    fn size_of(&self, name: &str) -> Size {
        let sprite = self.scene.sprites.iter().find(|sprite| sprite.name == name);
        sprite.map_or(Size::zero(), |sprite| sprite.size)
    }

    /// However tall a sprite is, its lowest part lies where that of one of a cell's size would.
    fn feet_in(&self, sprite: Size) -> Point {
        let cell = self.room.tile.y;
        Point::new(
            sprite.width as i32 / 2,
            sprite.height as i32 - cell + cell * 3 / 4,
        )
    }
}

fn student_pose(student: Walker) -> &'static str {
    let cycle = match student.facing {
        Direction::Up => WALKING_UP,
        Direction::Down => WALKING_DOWN,
        Direction::Left | Direction::Right => WALKING_ACROSS,
    };
    let poses_so_far = student.stride.div_ceil(PACES_A_POSE) as usize;
    cycle[poses_so_far % cycle.len()]
}

fn dog_pose(dog: &Dog) -> Option<&'static str> {
    let poses_so_far = dog.body.stride as usize / DOGS_PACES_A_POSE;
    Some(match dog.mood {
        Mood::Coming => return None,
        Mood::Following | Mood::Fetching | Mood::Returning => {
            TROTTING[poses_so_far % TROTTING.len()]
        }
        Mood::Sitting => "dog_sit",
        Mood::Begging => "dog_beg",
        Mood::Barking => "dog_bark",
        Mood::Sleeping => "dog_sleep",
    })
}
