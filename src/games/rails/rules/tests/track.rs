use super::*;

/// IR's home, E2, has track to the mountain E4 below it and to D3.
fn from_matsuyama() -> Game {
    let mut game = turn_of("IR");
    game.put_tile("E2", "5", 0);
    game
}

#[test]
fn one_tile_ends_the_track_step() {
    let mut game = turn_of("IR");
    game.act(lay("E2", "5", 0));
    assert_eq!(game.treasury("IR"), 1000);
    game.assert_refuses(lay("E4", "9", 0), "at this step");
}

#[test]
fn a_city_takes_a_city_tile() {
    turn_of("IR").assert_refuses(lay("E2", "7", 0), "not an upgrade");
}

#[test]
fn track_may_not_run_off_the_map() {
    turn_of("IR").assert_refuses(lay("E2", "5", 1), "off the map");
}

#[test]
fn the_corporation_must_reach_the_tile() {
    let game = from_matsuyama();
    game.assert_refuses(lay("C8", "9", 0), "must reach");
    game.assert_refuses(lay("E4", "9", 1), "must reach");
}

#[test]
fn a_mountain_costs_eighty_of_the_corporations_own_cash() {
    let mut game = from_matsuyama();
    game[corp("IR")].cash = 79;
    game.assert_refuses(lay("E4", "9", 0), "cannot pay");
    game[corp("IR")].cash = 80;
    game.act(lay("E4", "9", 0));
    assert_eq!(game.treasury("IR"), 0);
}

#[test]
fn green_waits_for_phase_three_and_brown_for_phase_five() {
    let mut game = from_matsuyama();
    game.assert_refuses(lay("E2", "12", 5), "that colour");
    game.put_tile("E2", "12", 5);
    game.enter_phase("4");
    game.assert_refuses(lay("E2", "448", 4), "that colour");
    game.enter_phase("5");
    game.act(lay("E2", "448", 4));
}

#[test]
fn an_upgrade_keeps_the_track_and_returns_the_old_tile() {
    let mut game = from_matsuyama();
    game.enter_phase("3");
    game.assert_refuses(lay("E2", "12", 4), "keep all the track");
    game.act(lay("E2", "12", 5));
    assert!(!game.board.is_laid(tile("5", 0).tile, 0));
    assert!(game.board.stations(hex("E2")).has(corp("IR")));
}

#[test]
fn an_upgrade_of_plain_track_must_add_track_that_the_corporation_reaches() {
    let mut game = from_matsuyama();
    game.enter_phase("3");
    game.put_tile("E4", "9", 0);
    game.assert_refuses(lay("E4", "23", 0), "new track");
    game.act(lay("E4", "23", 3));
    assert_eq!(game.treasury("IR"), 1000);
}

#[test]
fn kotohira_costs_eighty_to_upgrade_too() {
    let mut game = turn_on_the_ring();
    game.enter_phase("3");
    game.act(lay("I4", "439", 1));
    assert_eq!(game.treasury("KO"), 1000 - 80);
}

#[test]
fn a_tile_must_be_in_the_supply() {
    let mut game = from_matsuyama();
    game.enter_phase("3");
    game.put_tile("H7", "12", 0);
    game.assert_refuses(lay("E2", "12", 5), "not in the supply");
}

#[test]
fn a_train_cannot_turn_back_at_a_junction() {
    let mut game = turn_of("KO");
    // On J3, edge 3 leads to J1 and branches to edges 1 and 5, which lead to I4 and K4.
    game.put_tile("J3", "25", 3);
    game.put_tile("I4", "438", 4);
    let trains = [kind("4"), kind("2")];
    assert_eq!(
        game.board.best_revenue(corp("KO"), trains, game.phase),
        30 + 20
    );
    assert!(
        !game
            .board
            .reaches(corp("KO"), |arrival| arrival.hex == hex("I4"))
    );
}
