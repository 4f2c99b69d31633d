use super::*;

fn shopping() -> Game {
    let mut game = turn_of("IR");
    game.jump_to(Step::Trains);
    game
}

#[test]
fn the_bank_sells_its_trains_in_order_at_the_list_price() {
    let mut game = shopping();
    let train = game.next_train("2");
    game.assert_refuses(buy_train(game.next_train("3"), 180), "not for sale");
    game.assert_refuses(buy_train(train, 79), "list price");
    game.act(buy_train(train, 80));
    assert_eq!(game[corp("IR")].trains, [train]);
    assert_eq!(game.treasury("IR"), 1000 - 80);
    assert_eq!(game.trains_left(kind("2")), Some(5));
}

#[test]
fn the_step_ends_by_itself_at_the_train_limit() {
    let mut game = shopping();
    for _ in 0..4 {
        game.act(buy_train(game.next_train("2"), 80));
    }
    assert_eq!(game.step(), Step::Shares);
}

#[test]
fn the_pool_sells_at_the_list_price() {
    let mut game = shopping();
    let train = game.give_train("AR", "3");
    game.discard(corp("AR"), train);
    game.enter_phase("4");
    game.act(buy_train(train, 180));
    assert_eq!(game.pool_trains, []);
    assert_eq!(game.treasury("AR"), 0);
}

#[test]
fn another_corporations_train_costs_from_one_to_all_the_buyers_cash() {
    let mut game = shopping();
    let train = game.give_train("AR", "2");
    game.assert_refuses(buy_train(train, 0), "from 1");
    game.assert_refuses(buy_train(train, 1001), "own cash");
    game.act(buy_train(train, 1000));
    assert_eq!(game.treasury("AR"), 1000);
    assert_eq!(game.train_owner(train), Some(corp("IR")));
}

#[test]
fn the_diesel_is_on_sale_from_phase_six() {
    let mut game = shopping();
    game[corp("IR")].cash = 630 + 1100;
    game.come_to_first("6");
    game.assert_refuses(buy_train(game.next_train("D"), 1100), "not for sale");
    game.act(buy_train(game.next_train("6"), 630));
    game.act(buy_train(game.next_train("D"), 1100));
}

#[test]
fn a_trade_in_buys_a_diesel_for_eight_hundred_even_at_the_limit() {
    let mut game = shopping();
    let old = game.give_train("IR", "5");
    game.give_train("IR", "6");
    game.enter_phase("6");
    let diesel = game.next_train("D");
    game.assert_refuses(buy_train(game.next_train("6"), 630), "train limit");
    game.act(TrainDeal::exchange(diesel, 800, old).into());
    assert_eq!(game.treasury("IR"), 200);
    assert_eq!(game.pool_trains, [old]);
}
