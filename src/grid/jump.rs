//! A cursor that jumps between scattered places.

use embedded_graphics::geometry::Point;

use super::Direction;

/// Which of `places` a cursor at `from` jumps to: the nearest within 45° of `direction`, or failing that the
/// nearest on that side at all. Such jumps can reach every place from every other.
///
/// ```
/// use tiledeck::{gfx::Point, grid::{Direction, jump}};
///
/// let places = [Point::new(5, 40), Point::new(30, 10), Point::new(90, 0)];
/// assert_eq!(jump(Point::zero(), Direction::Right, places), Some(1));
/// assert_eq!(jump(Point::zero(), Direction::Left, places), None);
/// ```
pub fn jump(
    from: Point,
    direction: Direction,
    places: impl IntoIterator<Item = Point>,
) -> Option<usize> {
    let (x, y) = direction.delta();
    let ahead = places.into_iter().enumerate().filter_map(|(index, place)| {
        let step = place - from;
        let along = i64::from(step.x * x + step.y * y);
        let aside = i64::from(step.x * y + step.y * x).abs();
        let is_off_course = aside > along;
        let distance_squared = along * along + aside * aside;
        (along > 0).then_some((is_off_course, distance_squared, index))
    });
    ahead.min().map(|(.., index)| index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Hex, HexPosition};

    /// A board's hexes, vertices or edges, at one of two sizes.
    fn all_places(round: usize) -> Vec<Point> {
        let (width, row) = [(36, 30), (42, 33)][round % 2];
        let mut places = Vec::new();
        for hex in Hex::within(2) {
            match round % 3 {
                0 => places.push(hex.to_pixels(width, row)),
                1 => places.extend(hex.vertices().map(|at| at.to_pixels(width, row))),
                _ => places.extend(hex.edges().map(|at| at.to_pixels(width, row))),
            }
        }
        places.sort();
        places.dedup();
        places
    }

    /// `jumps` has where each direction leads from each place.
    fn reaches_all(start: usize, jumps: &[[Option<usize>; 4]]) -> bool {
        let mut reached = vec![false; jumps.len()];
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if !reached[at] {
                reached[at] = true;
                waiting.extend(jumps[at].iter().flatten());
            }
        }
        !reached.contains(&false)
    }

    #[test]
    fn every_place_can_be_reached_among_any_vertices_or_edges() {
        let mut rng = crate::Rng::new(1);
        for round in 0..600 {
            let mut places = all_places(round);
            rng.shuffle(&mut places);
            places.truncate(2 + rng.below(if round < 400 { 12 } else { 70 }) as usize);
            let jumps_from = |&from| Direction::ALL.map(|way| jump(from, way, places.clone()));
            let jumps: Vec<_> = places.iter().map(jumps_from).collect();
            for start in 0..places.len() {
                assert!(reaches_all(start, &jumps), "from {start} among {places:?}");
            }
        }
    }
}
