use super::*;

const YELLOW: Square = Square { row: 5, column: 0 };
const ORANGE: Square = Square { row: 8, column: 0 };

/// IR is started at 100.
fn holding(holdings: &[(Seat, i32)]) -> Game {
    let mut game = stock_round();
    game.set_up("IR", 100, holdings);
    game
}

/// `ME` has 19 certificates, and could buy more of TR.
fn at_the_certificate_limit() -> Game {
    let mut game = holding(&[(ME, 60)]);
    game.set_up("AR", 100, &[(ME, 60)]);
    game.set_up("SR", 100, &[(ME, 60)]);
    game.set_up("TR", 100, &[(ME, 40)]);
    game.give_private("SIR", ME);
    game
}

#[test]
fn a_corporation_is_started_for_twice_a_par_price() {
    let mut game = stock_round();
    game.assert_refuses(
        Move::Start {
            corp: corp("IR"),
            square: YELLOW,
        },
        "not a par price",
    );
    game.act(start("IR", 75));
    assert_eq!(game.cash(ME), 420 - 150);
    assert_eq!(game[corp("IR")].president(), Some(ME));
    assert_eq!(game[corp("IR")].held(ME), 20);
}

#[test]
fn the_ipo_sells_at_par_and_the_pool_at_the_market_price() {
    let mut game = holding(&[(THEM, 20)]);
    game.put_in_pool("IR", 10);
    game.put_marker(corp("IR"), YELLOW);
    game.act(game.new_share("IR"));
    game.pass(1);
    game.act(game.purchase(corp("IR"), Holder::Pool).unwrap());
    assert_eq!([game.cash(ME), game.cash(YOU)], [420 - 100, 420 - 50]);
}

#[test]
fn a_corporation_floats_with_ten_times_par_when_half_is_sold() {
    let mut game = holding(&[(YOU, 40)]);
    assert!(!game[corp("IR")].floated);
    game.act(game.new_share("IR"));
    assert!(game[corp("IR")].floated);
    assert_eq!(game.treasury("IR"), 1000);
}

#[test]
fn a_turn_has_one_purchase() {
    let mut game = holding(&[(ME, 20)]);
    game.act(game.new_share("IR"));
    game.assert_refuses(game.new_share("IR"), "one purchase");
}

#[test]
fn nothing_is_sold_in_the_first_stock_round() {
    let mut game = holding(&[(ME, 30)]);
    game.turn = 1;
    game.assert_refuses(game.sale(ME, corp("IR"), 10), "first stock round");
}

#[test]
fn a_sale_pays_the_old_price_and_drops_a_row_for_each_share() {
    let mut game = holding(&[(ME, 50)]);
    game.act_sale(ME, "IR", 20);
    assert_eq!(game.cash(ME), 420 + 200);
    assert_eq!(game.price(corp("IR")), 80);
    game.assert_refuses(game.sale(ME, corp("IR"), 10), "one sale of each");
    game.assert_refuses(game.new_share("IR"), "sold in this round");
}

#[test]
fn a_turn_may_not_be_sell_buy_sell() {
    let mut game = holding(&[(ME, 30)]);
    game.set_up("AR", 100, &[(ME, 30)]);
    game.act_sale(ME, "IR", 10);
    game.act(game.new_share("AR"));
    assert_eq!(game.actor(), Actor::Player(YOU));
}

#[test]
fn the_pool_holds_at_most_half() {
    let mut game = holding(&[(ME, 60)]);
    game.put_in_pool("IR", 30);
    assert_eq!(game.sales("IR"), [10, 20]);
}

#[test]
fn a_player_holds_at_most_sixty_percent_unless_it_is_orange() {
    let mut game = holding(&[(ME, 60)]);
    game.assert_refuses(game.new_share("IR"), "at most 60%");
    game.put_marker(corp("IR"), ORANGE);
    game.act(game.new_share("IR"));
}

#[test]
fn the_certificate_limit_stops_purchases_but_yellow_ones_do_not_count() {
    let mut game = at_the_certificate_limit();
    game.assert_refuses(game.new_share("TR"), "certificate limit");
    game.put_marker(corp("TR"), YELLOW);
    assert_eq!(game.certificates(ME), 16);
    game.act(game.new_share("TR"));
}

#[test]
fn a_player_over_the_limit_must_sell() {
    let mut game = at_the_certificate_limit();
    game.give_private("TR", ME);
    game.assert_refuses(Move::Pass, "must sell");
    game.act_sale(ME, "IR", 10);
    game.pass(1);
}

#[test]
fn the_presidency_goes_to_whoever_holds_strictly_more() {
    let mut level = holding(&[(YOU, 30), (ME, 20)]);
    level.act(level.new_share("IR"));
    assert_eq!(level[corp("IR")].president(), Some(YOU));

    let mut ahead = holding(&[(YOU, 30), (ME, 30)]);
    ahead.act(ahead.new_share("IR"));
    assert_eq!(ahead[corp("IR")].president(), Some(ME));
    assert_eq!(ahead[corp("IR")].held(YOU), 30);
}

#[test]
fn a_tie_for_it_goes_to_the_next_seat_after_the_old_president() {
    let mut game = holding(&[(YOU, 30), (ME, 30), (THEM, 30)]);
    game.pass(1);
    game.act_sale(YOU, "IR", 10);
    assert_eq!(game[corp("IR")].president(), Some(THEM));
}

#[test]
fn a_president_goes_below_twenty_percent_only_if_another_holds_twenty() {
    assert_eq!(holding(&[(ME, 30), (YOU, 10)]).sales("IR"), [10]);

    let mut game = holding(&[(ME, 30), (YOU, 20)]);
    game.act_sale(ME, "IR", 20);
    assert_eq!(game[corp("IR")].president(), Some(YOU));
    assert_eq!(game[corp("IR")].held(ME), 10);
    assert_eq!(game[corp("IR")].percent(Holder::Pool), 20);
}

#[test]
fn a_player_with_no_legal_move_is_skipped() {
    let mut game = stock_round();
    game.cash[YOU.index()] = 129;
    game.pass(1);
    assert_eq!(game.actor(), Actor::Player(THEM));
}

#[test]
fn the_round_ends_when_all_pass_and_priority_follows_the_last_trader() {
    let mut game = holding(&[(ME, 50)]);
    game.pass(1);
    game.act(game.new_share("IR"));
    game.pass(1 + 2);
    assert_eq!(game.step(), Step::Shares);
    game.pass(1);
    assert_eq!(game.step(), Step::Track);
    assert_eq!(game.priority, THEM);
}

#[test]
fn only_a_corporation_that_is_sold_out_rises_at_the_end() {
    let mut game = stock_round();
    game.set_up("IR", 80, &[(ME, 60), (YOU, 40)]);
    game.set_up("AR", 80, &[(ME, 60), (YOU, 30)]);
    game.pass(3);
    assert_eq!([game.price(corp("IR")), game.price(corp("AR"))], [90, 80]);
}

#[test]
fn market_order_is_by_price_then_the_column_then_arrival() {
    let mut game = stock_round();
    for (name, price) in [("UR", 90), ("AR", 90), ("IR", 90), ("TR", 100)] {
        game.set_up(name, price, &[(ME, 20)]);
    }
    game.put_marker(corp("IR"), Square { row: 2, column: 4 });
    assert_eq!(game.market_order(), ["TR", "IR", "UR", "AR"].map(corp));
}
