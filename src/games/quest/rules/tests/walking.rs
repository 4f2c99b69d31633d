use super::*;

#[test]
fn a_pace_is_two_pixels_and_slides_into_a_doorway_from_either_side() {
    let floor = floor(&["...", "#.#", "#.#"], 20);
    for x in (14..=46).step_by(2) {
        let mut walker = Walker::standing_at(Point::new(x - 2, 10));
        walker.pace(&floor, Direction::Right, true);
        assert_eq!(walker.at(), Point::new(x, 10));
        for _ in 0..40 {
            walker.pace(&floor, Direction::Down, true);
        }
        assert_eq!(walker.cell(&floor), Cell::new(1, 2), "from {x}");
    }
}

#[test]
fn nobody_leaves_the_map_gets_stuck_or_passes_a_wall_diagonally() {
    let mut rng = Rng::new(1);
    let start = Cell::new(0, 0);
    for tile in [3, 8, 20, 31] {
        let floor = floor(&["..#xx", "...#x", "#.#xx", "x#xxx"], tile);
        let mut walker = Walker::new(&floor, start);
        for _ in 0..2000 {
            let one = *rng.choose(&Direction::ALL).unwrap();
            let other = *rng.choose(&Direction::ALL).unwrap();
            for _ in 0..rng.below(12) {
                walker.pace(&floor, one, one == other);
                walker.pace(&floor, other, one == other);
            }
            let here = walker.cell(&floor);
            assert!(walker.fits(&floor));
            assert!(here == start || floor.first_step(start, |cell| cell == here).is_some());
        }
    }
}

#[test]
fn a_door_comes_out_beside_the_one_that_leads_back() {
    let door = |spot, to: &str| Door {
        action: Action {
            spot,
            ..Action::default()
        },
        to: to.into(),
        arrive: None,
    };
    let mut world = world_with([]);
    world.rooms.push(room("yard", &["....."], 20));
    world.rooms[0].doors.push(door(spot(0, 1), "yard"));
    world.rooms[1].doors.push(door(spot(4, 0), "home"));
    let mut playing = Playing::new(&world, 1, Difficulty::Normal).unwrap();
    for _ in 0..6 {
        playing.tick(&[Direction::Left], &world, &mut Rng::new(0));
    }
    assert_eq!(playing.week.room, "yard");
    assert_eq!(playing.week.student.cell(&playing.floor), Cell::new(3, 0));
    assert_eq!(playing.week.student.facing, Direction::Left);
}
