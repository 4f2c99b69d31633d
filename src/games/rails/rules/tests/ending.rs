use super::*;

/// In phase 3, `ME` sells a share for 100 to a bank that has this much.
fn after_sale_to_bank_with(cash: i32) -> Game {
    let mut game = stock_round();
    game.set_up("IR", 100, &[(ME, 50)]);
    game.enter_phase("3");
    game.bank = cash;
    game.act_sale(ME, "IR", 10);
    game
}

#[test]
fn the_bank_breaks_below_zero_and_goes_on_paying() {
    assert!(!after_sale_to_bank_with(100).bank_broken);

    let game = after_sale_to_bank_with(99);
    assert!(game.bank_broken);
    assert_eq!(game.cash(ME), 420 + 100);
}

#[test]
fn a_bank_that_breaks_in_a_stock_round_ends_the_game_after_the_next_set() {
    let mut game = after_sale_to_bank_with(99);
    game.act(start("AR", 100));
    assert!(game.bank > 0);
    let mut news = Vec::new();
    while game.waiting_for().is_some() {
        game.pass(1);
        news.extend_from_slice(&game.news);
    }
    news.retain(|event| matches!(event, Event::OperatingRound(..)));
    assert_eq!(
        news,
        [Event::OperatingRound(2, 1), Event::OperatingRound(2, 2)]
    );
    assert!(matches!(game.round, Round::Over(Ending::Bank)));
}

#[test]
fn a_game_is_stopped_at_turn_one_hundred() {
    let mut game = stock_round();
    game.turn = 99;
    game.pass(3);
    assert!(matches!(game.round, Round::Over(Ending::TurnLimit)));
}

#[test]
fn nothing_is_played_after_the_end() {
    let mut game = stock_round();
    game.act(Move::EndGame);
    game.assert_refuses_from(Actor::Player(ME), Move::Pass, "over");
}

#[test]
fn the_score_is_cash_shares_and_privates() {
    let mut game = stock_round();
    game.set_up("IR", 100, &[(ME, 50)]);
    game.set_up("AR", 65, &[(ME, 20)]);
    game.give_private("SIR", ME);
    game.give_train("IR", "2");
    assert_eq!(game.worth(ME), 420 + 5 * 100 + 2 * 65 + 80);
}
