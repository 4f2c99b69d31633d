use super::*;

/// IR has earned 70. `ME` holds 50%, `YOU` 10%, the pool 20% and the IPO 20%.
fn dividend_at(row: u8, column: u8) -> Game {
    let mut game = stock_round();
    game.set_up("IR", 100, &[(ME, 50), (YOU, 10)]);
    game.put_in_pool("IR", 20);
    game.put_marker(corp("IR"), Square { row, column });
    game.operate();
    game[corp("IR")].revenue = 70;
    game.jump_to(Step::Dividend);
    game
}

fn price_after(play: Move, mut game: Game) -> i32 {
    game.act(play);
    game.price(corp("IR"))
}

#[test]
fn a_payout_goes_to_players_and_for_the_pool_to_the_corporation() {
    let mut game = dividend_at(0, 3);
    let bank = game.bank;
    game.act(Move::PayOut);
    assert_eq!([game.cash(ME), game.cash(YOU)], [420 + 35, 420 + 7]);
    assert_eq!(game.treasury("IR"), 1000 + 14);
    assert_eq!(game.bank, bank - 56);
}

#[test]
fn withheld_revenue_all_goes_to_the_corporation() {
    let mut game = dividend_at(0, 3);
    game.act(Move::Withhold);
    assert_eq!(game.cash(ME), 420);
    assert_eq!(game.treasury("IR"), 1000 + 70);
}

#[test]
fn a_payout_moves_the_price_right_or_else_up() {
    assert_eq!(price_after(Move::PayOut, dividend_at(0, 3)), 110);
    assert_eq!(price_after(Move::PayOut, dividend_at(2, 11)), 225);
    assert_eq!(price_after(Move::PayOut, dividend_at(0, 14)), 350);
}

#[test]
fn withholding_moves_the_price_left_or_else_down() {
    assert_eq!(price_after(Move::Withhold, dividend_at(0, 3)), 90);
    assert_eq!(price_after(Move::Withhold, dividend_at(0, 0)), 70);
    assert_eq!(price_after(Move::Withhold, dividend_at(10, 0)), 10);
}

#[test]
fn the_choice_cannot_be_passed() {
    dividend_at(0, 3).assert_refuses(Move::Pass, "at this step");
}

#[test]
fn no_revenue_counts_as_withheld() {
    let mut game = turn_of("IR");
    game.pass(1);
    game.assert_skipped("IR", Step::Dividend);
    assert_eq!(game.price(corp("IR")), 90);
}
