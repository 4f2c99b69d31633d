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
        let (along, aside) = (
            i64::from(step.x * x + step.y * y),
            i64::from(step.x * y + step.y * x).abs(),
        );
        (along > 0).then_some((aside > along, along * along + aside * aside, index))
    });
    ahead.min().map(|(.., index)| index)
}

#[test]
fn every_place_can_be_reached_among_any_vertices_or_edges() {
    use super::{Hex, HexPosition};

    let mut rng = crate::Rng::new(1);
    for round in 0..600 {
        let (width, row) = [(36, 30), (42, 33)][round % 2];
        let mut places: Vec<Point> = match round % 3 {
            0 => Hex::within(2).map(|at| at.to_pixels(width, row)).collect(),
            1 => Hex::within(2)
                .flat_map(Hex::vertices)
                .map(|at| at.to_pixels(width, row))
                .collect(),
            _ => Hex::within(2)
                .flat_map(Hex::edges)
                .map(|at| at.to_pixels(width, row))
                .collect(),
        };
        places.sort();
        places.dedup();
        rng.shuffle(&mut places);
        places.truncate(2 + rng.below(if round < 400 { 12 } else { 70 }) as usize);
        let jumps: Vec<_> = places
            .iter()
            .map(|&from| Direction::ALL.map(|direction| jump(from, direction, places.clone())))
            .collect();
        for start in 0..places.len() {
            let (mut reached, mut waiting) = (vec![false; places.len()], vec![start]);
            while let Some(at) = waiting.pop() {
                if !std::mem::replace(&mut reached[at], true) {
                    waiting.extend(jumps[at].iter().flatten());
                }
            }
            assert!(!reached.contains(&false), "from {start} among {places:?}");
        }
    }
}
