use super::*;

fn itself(name: &str) -> Actor {
    Actor::Private(private(name))
}

/// A corporation's track step in phase 3, when `YOU` own the private.
fn for_sale(name: &str, buyer: &str) -> Game {
    let mut game = turn_of(buyer);
    game.enter_phase("3");
    game.give_private(name, YOU);
    game
}

#[test]
fn privates_pay_their_owners_as_an_operating_round_starts() {
    let mut game = for_sale("SMR", "IR");
    game.give_private("SIR", ME);
    game.act(buy_private("SMR", 50));
    game.operate();
    assert_eq!(game.cash(ME), 420 + 20);
    assert_eq!(game.treasury("IR"), 1000 - 50 + 15);
}

#[test]
fn a_corporation_pays_from_half_to_twice_the_value() {
    let mut game = for_sale("SIR", "IR");
    game.assert_refuses(buy_private("SIR", 39), "half to twice");
    game.assert_refuses(buy_private("SIR", 161), "half to twice");
    assert!(game.allows(&game.actor().does(buy_private("SIR", 40))));
    game.act(buy_private("SIR", 160));
    assert_eq!(game.cash(YOU), 420 + 160);
    assert_eq!(game.step(), Step::Track);
}

#[test]
fn corporations_buy_none_in_phase_two() {
    let mut game = turn_of("IR");
    game.give_private("SIR", YOU);
    game.assert_refuses(buy_private("SIR", 80), "in this phase");
}

#[test]
fn takamatsu_is_blocked_while_a_player_owns_its_private() {
    let mut game = for_sale("TR", "KO");
    game.assert_refuses(lay("K4", "440", 0), "blocked");
    game.act(buy_private("TR", 20));
    game.act(lay("K4", "440", 0));
}

#[test]
fn the_mines_railway_makes_mountains_free_but_not_rivers() {
    let mut game = for_sale("SMR", "IR");
    game.act(buy_private("SMR", 50));
    let cost = |name| game.lay_cost(corp("IR"), hex(name));
    assert_eq!(cost("E4"), 0);
    assert_eq!(["H5", "I6", "K6", "I4", "F9"].map(cost), [80; 5]);
}

#[test]
fn the_ferry_lays_its_port_once_even_out_of_turn() {
    let mut game = stock_round();
    game.give_private("MF", YOU);
    game.assert_refuses_from(itself("MF"), lay("J5", "437", 2), "on a port");
    game.act_as(itself("MF"), lay("G10", "437", 0));
    assert_eq!(game.board.tile(hex("G10")), Some(tile("437", 0)));
    assert_eq!(game.actor(), Actor::Player(ME));
    assert_eq!(game.uses_of(private("MF")), []);
}

#[test]
fn the_port_waits_once_another_players_corporation_has_acted() {
    let mut game = for_sale("MF", "IR");
    assert!(game.allows(&itself("MF").does(lay("G10", "437", 0))));
    game.act(lay("E2", "5", 0));
    game.assert_refuses_from(itself("MF"), lay("G10", "437", 0), "start of a turn");
}

#[test]
fn the_track_step_stays_open_for_a_president_with_the_ferry() {
    let mut game = turn_of("IR");
    game.give_private("MF", ME);
    game.act(lay("E2", "5", 0));
    game.assert_refuses(lay("E4", "9", 0), "one tile a turn");
    game.act_as(itself("MF"), lay("G10", "437", 0));
    assert_eq!(game.step(), Step::Trains);
}

#[test]
fn the_seller_of_the_ehime_railway_may_upgrade_ohzu_for_nothing() {
    let mut game = for_sale("ER", "IR");
    game.act(buy_private("ER", 40));
    assert_eq!(game.seat_of(game.actor()), Some(YOU));
    game.act(lay("C4", "12", 0));
    assert_eq!(game.treasury("IR"), 1000 - 40);
    game.act(lay("E2", "5", 0));
}

#[test]
fn a_pass_loses_that_upgrade() {
    let mut game = for_sale("ER", "IR");
    game.act(buy_private("ER", 40));
    game.pass(1);
    assert_eq!(game.step(), Step::Track);
    game.assert_refuses_from(itself("ER"), lay("C4", "12", 0), "no such power");
}

#[test]
fn the_dougo_railway_closes_for_a_free_share_of_iyo() {
    let mut game = stock_round();
    game.give_private("DR", YOU);
    game.assert_refuses_from(itself("DR"), game.new_share("AR"), "own corporation");
    game.act_as(itself("DR"), game.new_share("IR"));
    assert_eq!(game[corp("IR")].held(YOU), 10);
    assert_eq!(game.cash(YOU), 420);
    assert_eq!(game.owner(private("DR")), Owner::Nobody);
    assert_eq!(game.actor(), Actor::Player(ME));
}
