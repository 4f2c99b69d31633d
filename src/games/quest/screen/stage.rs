//! Drawing a room and who is in it.

use super::hud;
use super::playing::Playing;
use crate::games::quest::formats::Loaded;
use crate::games::quest::rules::{Mood, Walker};
use crate::gfx::widgets::{BAR, Camera, content_area};
use crate::gfx::{Frame, Point, Rectangle, Size, palette, rect};
use crate::grid::Direction;

/// A loaded world, to be drawn.
pub struct Stage {
    pub loaded: Loaded,
}

impl Stage {
    pub fn new(loaded: Loaded) -> Self {
        Self { loaded }
    }

    /// Where on the screen the room's corner is. The view follows the student and stops at the room's edges.
    pub fn origin(&self, playing: &Playing, view: Rectangle) -> Point {
        let (room, size) = (
            &self.loaded.world.rooms[playing.room],
            self.loaded.scenes[playing.room].size,
        );
        // A room whose top and bottom are only wall may lie under the bars, and so need not scroll.
        let is_wall = |y: i32| {
            (0..room.grid.width())
                .all(|x| !room.can_walk(room.cell_at(Point::new(x * room.tile.x, y))))
        };
        let fits_under = size.height as i32 <= 240
            && [0, BAR - 1, size.height as i32 - BAR, size.height as i32 - 1]
                .into_iter()
                .all(is_wall);
        let view = if fits_under && view.size.height as i32 == 240 - 2 * BAR {
            rect(0, 0, view.size.width as i32, 240)
        } else {
            view
        };
        let mut camera = Camera::default();
        camera.follow(
            Rectangle::with_center(playing.week.student.at(), view.size),
            0,
            view,
            size,
        );
        camera.origin(view, size)
    }

    pub fn draw(&self, frame: &mut Frame, playing: &Playing) {
        let (view, world, week) = (content_area(frame), &self.loaded.world, &playing.week);
        let room = &world.rooms[playing.room];
        let scene = &self.loaded.scenes[playing.room];
        let pictures = &self.loaded.pictures;
        let origin = self.origin(playing, view);
        let sprite = |frame: &mut Frame, name: &str, feet: Point, facing: Direction| {
            if let Some(sprite) = scene.sprites.iter().find(|sprite| sprite.name == name) {
                let picture = if facing == Direction::Left {
                    sprite.mirrored
                } else {
                    sprite.picture
                };
                let corner = origin + feet - Point::new(room.tile.x / 2, room.tile.y * 3 / 4);
                frame.picture(&pictures[picture], corner);
            }
        };
        frame.clipped_to(view, |frame| {
            if let Some(background) = scene.background {
                frame.fill(Rectangle::new(origin, scene.size), background);
            }
            let seen = Rectangle::new(view.top_left - origin, view.size);
            scene.draw(seen, |picture, at| {
                frame.picture(&pictures[picture], origin + at)
            });
            week.messes
                .iter()
                .filter(|(name, _)| *name == room.name)
                .for_each(|&(_, cell)| {
                    sprite(frame, "mess", room.center_of(cell), Direction::Right)
                });

            let (dog, student) = (week.dog, week.student);
            let dog_pose = dog_pose(dog.mood, dog.body).filter(|_| world.story.dog.is_some());
            let mut cast = [(dog.body, dog_pose), (student, Some(student_pose(student)))];
            cast.sort_by_key(|(body, _)| body.at().y);
            cast.into_iter().for_each(|(body, pose)| {
                pose.into_iter()
                    .for_each(|pose| sprite(frame, pose, body.at(), body.facing))
            });

            if let Some(ball) = dog.ball {
                let flown = dog.age.min(16) as i32;
                let at = student.at() + (room.center_of(ball) - student.at()) * flown / 16
                    - Point::new(0, flown * (16 - flown) / 4);
                sprite(frame, "ball", at, Direction::Right);
            } else if dog.mood == Mood::Returning {
                let mouth = room.tile.x
                    * if dog.body.facing == Direction::Left {
                        -2
                    } else {
                        2
                    }
                    / 5;
                sprite(
                    frame,
                    "ball",
                    dog.body.at() + Point::new(mouth, room.tile.y / 8),
                    Direction::Right,
                );
            }
            if dog_pose.is_some() && matches!(dog.mood, Mood::Begging | Mood::Barking) {
                let bubble = Rectangle::with_center(
                    origin + dog.body.at() - Point::new(0, room.tile.y * 3 / 4 + 4),
                    Size::new(18, 16),
                );
                frame.fill_rounded(bubble.offset(1), palette::BLACK);
                frame.fill_rounded(bubble, palette::WHITE);
                frame.tile(
                    hud::icon(week.dogs_worst_need()),
                    bubble.top_left - Point::new(1, 2),
                );
            }
        });
    }
}

fn student_pose(student: Walker) -> &'static str {
    const POSES: [[&str; 3]; 3] = [
        ["student_up_0", "student_up_1", "student_up_2"],
        ["student_down_0", "student_down_1", "student_down_2"],
        ["student_side_0", "student_side_1", "student_side_2"],
    ];
    POSES[(student.facing as usize).min(2)][[0, 1, 0, 2][student.stride.div_ceil(5) as usize % 4]]
}

fn dog_pose(mood: Mood, body: Walker) -> Option<&'static str> {
    Some(match mood {
        Mood::Coming => return None,
        Mood::Following | Mood::Fetching | Mood::Returning => {
            ["dog_stand", "dog_run"][body.stride as usize / 4 % 2]
        }
        Mood::Sitting => "dog_sit",
        Mood::Begging => "dog_beg",
        Mood::Barking => "dog_bark",
        Mood::Sleeping => "dog_sleep",
    })
}
