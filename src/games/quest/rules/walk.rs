//! Walking by the pixel.

use serde::{Deserialize, Serialize};

use super::Room;
use crate::gfx::Point;
use crate::grid::{Cell, Direction};

const STEP: i32 = 2;

/// Someone's feet, in pixels from the room's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    x: i32,
    y: i32,
    pub facing: Direction,
    /// Steps since it last stood still, for the animation.
    pub stride: u32,
}

fn unit(direction: Direction) -> Point {
    direction.delta().into()
}

impl Walker {
    pub fn new(room: &Room, cell: Cell) -> Self {
        let Point { x, y } = room.center_of(cell);
        Self {
            x,
            y,
            facing: Direction::Down,
            stride: 0,
        }
    }

    pub fn at(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn cell(self, room: &Room) -> Cell {
        room.cell_at(self.at())
    }

    pub fn fits(self, room: &Room) -> bool {
        fits(room, self.at())
    }

    /// Takes a step. If the way is blocked and it may `slide`, it edges toward a gap nearby.
    pub fn step(&mut self, room: &Room, direction: Direction, slide: bool) {
        (self.facing, self.stride) = (direction, self.stride.wrapping_add(1));
        // One pixel along one axis at a time can never cross a corner.
        for _ in 0..STEP {
            let ahead = Some(unit(direction)).filter(|&ahead| fits(room, self.at() + ahead));
            Point {
                x: self.x,
                y: self.y,
            } = self.at()
                + ahead
                    .or_else(|| self.toward_gap(room, direction).filter(|_| slide))
                    .unwrap_or_default();
        }
    }

    /// Steps straight toward a point in the same or the next cell.
    pub fn approach(&mut self, target: Point) {
        let step = (target - self.at())
            .component_min(Point::new(STEP, STEP))
            .component_max(Point::new(-STEP, -STEP));
        Point {
            x: self.x,
            y: self.y,
        } = self.at() + step;
        self.stride = self.stride.wrapping_add(1);
        if step.x != 0 {
            self.facing = if step.x < 0 {
                Direction::Left
            } else {
                Direction::Right
            };
        }
    }

    fn toward_gap(self, room: &Room, direction: Direction) -> Option<Point> {
        let ahead = unit(direction);
        // Someone who faces a bed or a stove squarely means to use it.
        if room.flags_at(self.cell(room).step(direction)).action
            && !room.can_walk(self.cell(room).step(direction))
        {
            return None;
        }
        let reach = if ahead.x == 0 {
            room.tile.x
        } else {
            room.tile.y
        } * 7
            / 10;
        let gap = |side: Point| {
            let mut open = (1..=reach).take_while(|&pixels| fits(room, self.at() + side * pixels));
            Some((
                open.find(|&pixels| fits(room, self.at() + side * pixels + ahead))?,
                side,
            ))
        };
        [Point::new(ahead.y, ahead.x), Point::new(-ahead.y, -ahead.x)]
            .into_iter()
            .filter_map(gap)
            .min_by_key(|&(pixels, _)| pixels)
            .map(|(_, side)| side)
    }
}

/// The feet are a box a little over half a cell wide.
fn fits(room: &Room, at: Point) -> bool {
    let reach = Point::new(room.tile.x * 3 / 10, room.tile.y / 4);
    [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        .into_iter()
        .all(|corner| room.can_walk(room.cell_at(at + reach.component_mul(corner.into()))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::grid::Grid;

    fn room(rows: &[&str], tile: i32) -> Room {
        let mut room = Room::new(
            String::new(),
            String::new(),
            Grid::new(rows[0].len() as u16, rows.len() as u16),
            Point::new(tile, tile),
        );
        room.flags
            .iter_mut()
            .zip(rows.concat().chars())
            .for_each(|(flags, mark)| flags.walk = mark != '#');
        room
    }

    #[test]
    fn a_step_is_two_pixels_and_slides_into_a_doorway_from_either_side() {
        let room = room(&["...", "#.#", "#.#"], 20);
        for x in (14..=46).step_by(2) {
            let mut walker = Walker {
                x: x - 2,
                ..Walker::new(&room, Cell::new(0, 0))
            };
            walker.step(&room, Direction::Right, true);
            assert_eq!(walker.at(), Point::new(x, 10));
            (0..40).for_each(|_| walker.step(&room, Direction::Down, true));
            assert_eq!(walker.cell(&room), Cell::new(1, 2), "from {x}");
        }
    }

    #[test]
    fn nobody_leaves_the_map_gets_stuck_or_passes_a_wall_diagonally() {
        let mut rng = Rng::new(1);
        for tile in [3, 8, 20, 31] {
            let room = room(&["..#xx", "...#x", "#.#xx", "x#xxx"], tile);
            let mut walker = Walker::new(&room, Cell::new(0, 0));
            for _ in 0..2000 {
                let ways = [0; 2].map(|_| *rng.choose(&Direction::ALL).unwrap());
                (0..rng.below(12)).for_each(|_| {
                    ways.iter()
                        .for_each(|&way| walker.step(&room, way, ways[0] == ways[1]))
                });
                assert!(
                    walker.fits(&room)
                        && room
                            .first_step(Cell::new(0, 0), |cell| cell == walker.cell(&room))
                            .is_some()
                            == (walker.cell(&room) != Cell::new(0, 0))
                );
            }
        }
    }
}
