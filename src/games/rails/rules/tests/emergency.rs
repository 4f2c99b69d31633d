use super::*;

/// KO has a route, no train and no cash, and the cheapest train is the first of this kind.
fn needing(train: &str, presidents_cash: i32) -> Game {
    let mut game = turn_on_the_ring();
    game.come_to_first(train);
    game[corp("KO")].cash = 0;
    game.cash[ME.index()] = presidents_cash;
    game.jump_to(Step::Trains);
    game
}

#[test]
fn only_a_corporation_with_a_route_must_buy_a_train() {
    needing("3", 420).assert_refuses(Move::Pass, "must buy one");

    let mut without_route = turn_of("IR");
    without_route.jump_to(Step::Trains);
    without_route.pass(1);
}

#[test]
fn the_corporation_spends_all_it_has_and_the_president_pays_the_rest() {
    let mut game = needing("3", 420);
    game[corp("KO")].cash = 30;
    game.act(buy_train(game.next_train("3"), 180));
    assert_eq!(game.treasury("KO"), 0);
    assert_eq!(game.cash(ME), 420 - 150);
}

#[test]
fn the_president_helps_only_with_the_cheapest_train() {
    let mut game = needing("4", 420);
    let pooled = game.give_train("AR", "3");
    game.discard(corp("AR"), pooled);
    game.assert_refuses(buy_train(game.next_train("4"), 300), "cheapest train");
    game.act(buy_train(pooled, 180));
}

#[test]
fn a_president_with_enough_cash_may_not_sell() {
    assert!(needing("4", 300).sales("KO").is_empty());
}

#[test]
fn a_sale_may_be_no_larger_than_needed_and_the_surplus_is_kept() {
    let mut game = needing("4", 150);
    game.assert_refuses(buy_train(game.next_train("4"), 300), "cannot afford");
    assert_eq!(game.sales("KO"), [10, 20]);
    game.act_sale(ME, "KO", 20);
    game.act(buy_train(game.next_train("4"), 300));
    assert_eq!(game.cash(ME), 50);
}

#[test]
fn a_sale_may_end_level_with_a_rival_but_not_change_a_president() {
    let mut game = needing("4", 0);
    game.set_up("AR", 65, &[(ME, 40), (YOU, 30)]);
    assert_eq!(game.sales("AR"), [10]);
}

#[test]
fn after_a_sale_other_corporations_trains_are_off_the_table() {
    let mut game = needing("4", 0);
    game[corp("KO")].cash = 1;
    let used = game.give_train("AR", "3");
    assert!(game.allows(&game.actor().does(buy_train(used, 1))));
    game.act_sale(ME, "KO", 10);
    game.assert_refuses(buy_train(used, 1), "after a share sale");
    assert!(game.sales("KO").is_empty());
}

#[test]
fn bankruptcy_is_refused_while_the_money_can_be_raised() {
    needing("6", 330).assert_refuses(Move::Bankrupt, "cannot be raised");
}

#[test]
fn a_bankrupt_sells_what_they_can_loses_their_cash_and_ends_the_game() {
    let mut game = needing("6", 329);
    game.act(Move::Bankrupt);
    assert!(matches!(game.round, Round::Over(Ending::Bankrupt)));
    assert_eq!(game.cash(ME), 0);
    assert_eq!(game.worth(ME), 2 * 75);
}
