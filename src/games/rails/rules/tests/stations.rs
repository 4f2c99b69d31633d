use super::*;

fn station(at: &str) -> Move {
    Move::Station(hex(at))
}

fn station_step() -> Game {
    let mut game = turn_on_the_ring();
    game.pass(1);
    game
}

#[test]
fn every_floated_corporation_gets_its_home_free_before_any_operates() {
    let mut game = stock_round();
    game.set_up("IR", 100, &[(ME, 50)]);
    game.set_up("AR", 65, &[(YOU, 50)]);
    game.set_up("UR", 65, &[(THEM, 40)]);
    game.operate();
    assert!(game.board.stations(hex("K8")).has(corp("AR")));
    assert_eq!(game.treasury("AR"), 650);
    assert!(game.board.stations(hex("B7")).is_empty());
}

#[test]
fn a_station_costs_forty_and_ends_the_step() {
    let mut game = station_step();
    game.act(station("I4"));
    assert!(game.board.stations(hex("I4")).has(corp("KO")));
    assert_eq!(game.treasury("KO"), 1000 - 40);
    assert_eq!(game.step(), Step::Trains);
}

#[test]
fn a_station_goes_in_a_city_that_the_corporation_reaches() {
    let game = station_step();
    game.assert_refuses(station("J5"), "no city");
    game.assert_refuses(station("F9"), "must reach");
}

#[test]
fn a_home_slot_is_reserved_even_if_its_corporation_is_not_started() {
    station_step().assert_refuses(station("I2"), "not reserved");
}

#[test]
fn a_corporation_has_one_station_in_a_city() {
    let mut game = station_step();
    game.put_tile("K4", "440", 0);
    game.assert_refuses(station("K4"), "new to the corporation");
}

#[test]
fn the_step_is_skipped_with_less_than_forty() {
    let mut game = turn_on_the_ring();
    game[corp("KO")].cash = 39;
    game.pass(1);
    game.assert_skipped("KO", Step::Token);
}

#[test]
fn the_step_is_skipped_with_no_station_left() {
    let mut game = turn_on_the_ring();
    game.board.place(hex("F9"), corp("KO"));
    game.pass(1);
    game.assert_skipped("KO", Step::Token);
}

#[test]
fn the_step_is_skipped_when_every_city_is_full() {
    let mut game = turn_on_the_ring();
    game.board.place(hex("I4"), corp("TR"));
    game.pass(1);
    game.assert_skipped("KO", Step::Token);
}
