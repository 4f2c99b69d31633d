use super::*;

const TO_THE_TOWN: &str = "K4 J5";
const TO_THE_OFF_BOARD: &str = "K4 J3 J1";
const TO_KOTOHIRA: &str = "K4 J5, J5 I4";
const TO_MARUGAME: &str = "K4 J5, J5 I4, I4 I2";

/// KO is about to run these trains on the ring.
fn running(trains: &[&str]) -> Game {
    let mut game = turn_on_the_ring();
    for name in trains {
        game.give_train("KO", name);
    }
    game.jump_to(Step::Run);
    game
}

/// A route for each of KO's trains, with commas between its legs.
fn run(game: &Game, routes: &[&str]) -> Move {
    let leg = |names: &str| names.split_whitespace().map(hex).collect();
    let route = |(&train, legs): (&Train, &&str)| Route {
        train,
        legs: legs.split(',').map(leg).collect(),
        revenue: None,
    };
    let trains = game[corp("KO")].trains.iter();
    Move::Run(trains.zip(routes).map(route).collect())
}

fn revenue(mut game: Game, routes: &[&str]) -> i32 {
    game.act(run(&game, routes));
    game[corp("KO")].revenue
}

fn best_revenue(mut game: Game) -> i32 {
    game.act(Move::Run(game.best_routes(corp("KO"))));
    game[corp("KO")].revenue
}

#[track_caller]
fn assert_illegal(game: Game, routes: &[&str], reason: &str) {
    game.assert_refuses(run(&game, routes), reason);
}

#[test]
fn a_route_earns_the_sum_of_its_stops_whichever_way_its_legs_are_written() {
    assert_eq!(revenue(running(&["3"]), &[TO_KOTOHIRA]), 30 + 10 + 40);
    assert_eq!(revenue(running(&["3"]), &["J5 K4, I4 J5"]), 30 + 10 + 40);
}

#[test]
fn a_town_counts_against_the_trains_number_and_cannot_be_skipped() {
    assert_illegal(running(&["2"]), &[TO_KOTOHIRA], "more stops");
    assert_illegal(running(&["2"]), &["K4 J5 I4"], "skipping a stop");
}

#[test]
fn a_route_includes_a_station_of_the_corporation() {
    assert_illegal(running(&["2"]), &["I4 I2"], "include a station");
}

#[test]
fn a_route_visits_no_stop_twice() {
    let ring = "K4 J5, J5 I4, I4 I2, I2 J1, J1 J3 K4";
    assert_illegal(running(&["D"]), &[ring], "a stop twice");
}

#[test]
fn an_off_board_can_only_end_a_route() {
    assert_illegal(running(&["3"]), &["K4 J3 J1, J1 I2"], "pass through");
}

#[test]
fn a_city_full_of_other_stations_can_only_end_a_route() {
    let mut game = running(&["4"]);
    assert_eq!(revenue(game.clone(), &[TO_MARUGAME]), 100);
    game.board.place(hex("I4"), corp("TR"));
    assert_eq!(revenue(game.clone(), &[TO_KOTOHIRA]), 80);
    assert_illegal(game, &[TO_MARUGAME], "blocked city");
}

#[test]
fn two_trains_may_share_a_stop_but_no_track() {
    let game = running(&["2", "2"]);
    assert_eq!(
        revenue(game.clone(), &[TO_THE_TOWN, TO_THE_OFF_BOARD]),
        40 + 50
    );
    assert_illegal(game, &[TO_THE_TOWN, TO_THE_TOWN], "same hex side");
}

#[test]
fn an_off_board_pays_more_from_phase_five_and_most_only_to_a_diesel() {
    for (phase, train, value) in [
        ("4", "4", 20),
        ("5", "4", 40),
        ("D", "6", 40),
        ("D", "D", 80),
    ] {
        let mut game = running(&[train]);
        game.enter_phase(phase);
        assert_eq!(revenue(game, &[TO_THE_OFF_BOARD]), 30 + value);
    }
}

#[test]
fn the_best_routes_are_found_for_the_trains_together() {
    assert_eq!(best_revenue(running(&["2"])), 50);
    assert_eq!(best_revenue(running(&["2", "2", "2"])), 50 + 40);
    assert_eq!(best_revenue(running(&["2", "3"])), 50 + 80);
    assert_eq!(best_revenue(running(&["5"])), 120);
    assert_eq!(best_revenue(running(&["5", "2"])), 120 + 50);
}
