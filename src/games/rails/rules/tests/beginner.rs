use super::*;

fn beginners() -> Game {
    let deal = ["DR", "SIR", "ER"].map(private);
    Game::new(title(), 3, Some(&deal)).unwrap()
}

#[test]
fn each_player_pays_for_a_dealt_private_and_there_is_no_auction() {
    let game = beginners();
    assert_eq!(game.waiting_for(), Some((Actor::Player(ME), Step::Shares)));
    let cash = [ME, YOU, THEM].map(|seat| game.cash(seat));
    assert_eq!(cash, [420 - 60, 420 - 90, 420 - 40]);
}

#[test]
fn only_the_first_privates_of_the_list_are_dealt() {
    let deal = ["DR", "SIR", "MF"].map(private);
    assert!(Game::new(title(), 3, Some(&deal)).is_none());
}

#[test]
fn the_privates_pay_more_and_have_no_powers() {
    let mut game = beginners();
    assert_eq!(game.uses_of(private("DR")), []);
    assert!(!game.is_blocked(hex("C4")));
    game.set_up("IR", 100, &[(ME, 50)]);
    game.operate();
    assert_eq!([game.cash(ME), game.cash(YOU)], [360 + 20, 330 + 25]);
    game.enter_phase("3");
    game.assert_refuses(buy_private("DR", 60), "beginner option");
}

#[test]
fn there_are_more_of_some_tiles() {
    let game = beginners();
    let copies = |name| game.copies(tile(name, 0).tile);
    assert_eq!(["6", "7", "57"].map(copies), [4, 3, 2]);
}
