use super::*;

fn auction() -> Game {
    Game::new(title(), 3, None).unwrap()
}

fn bid(name: &str, price: i32) -> Move {
    Move::Bid {
        private: private(name),
        price,
    }
}

#[test]
fn the_number_of_players_sets_cash_certificates_and_privates() {
    let table = [
        (2, 420, 25, 5),
        (3, 420, 19, 6),
        (4, 420, 14, 7),
        (5, 390, 12, 7),
        (6, 390, 11, 7),
    ];
    for (players, cash, limit, privates) in table {
        let game = Game::new(title(), players, None).unwrap();
        assert_eq!(game.cash(ME), cash);
        assert_eq!(game.bank, 7000 - cash * players as i32);
        assert_eq!(game.certificate_limit(), limit);
        assert_eq!(game.privates_of(Owner::Bank).count(), privates);
    }
    assert!(Game::new(title(), 1, None).is_none());
    assert!(Game::new(title(), 7, None).is_none());
}

#[test]
fn the_cheapest_private_is_bought_at_its_price() {
    let mut game = auction();
    game.assert_refuses(bid("TR", 25), "bought at its price");
    game.act(bid("TR", 20));
    assert_eq!(game.owner(private("TR")), Owner::Player(ME));
    assert_eq!(game.cash(ME), 400);
    assert_eq!(game.actor(), Actor::Player(YOU));
}

#[test]
fn a_bid_is_five_above_the_value_and_every_other_bid() {
    let mut game = auction();
    game.assert_refuses(bid("ER", 44), "5 above");
    game.act(bid("ER", 46));
    game.assert_refuses(bid("ER", 50), "5 above");
    game.act(bid("ER", 51));
}

#[test]
fn a_standing_bid_ties_up_cash_even_when_it_is_outbid() {
    let mut game = auction();
    game.act(bid("SIR", 405));
    game.act(bid("SIR", 410));
    game.pass(1);
    game.assert_refuses(bid("TR", 20), "leave free");
    game.act(bid("SIR", 420));
}

#[test]
fn a_lone_bidder_gets_the_private_when_it_becomes_the_cheapest() {
    let mut game = auction();
    game.act(bid("MF", 35));
    game.act(bid("TR", 20));
    assert_eq!(game.owner(private("MF")), Owner::Player(ME));
    assert_eq!(game.cash(ME), 385);
    assert_eq!(game.actor(), Actor::Player(THEM));
}

#[test]
fn in_a_contest_the_lowest_bidder_acts_and_the_normal_turn_waits() {
    let mut game = auction();
    game.act(bid("MF", 35));
    game.act(bid("MF", 40));
    game.act(bid("TR", 20));
    assert_eq!(game.actor(), Actor::Player(ME));
    game.assert_refuses(bid("ER", 45), "only the contested");
    game.act(bid("MF", 45));
    assert_eq!(game.actor(), Actor::Player(YOU));
    game.pass(1);
    assert_eq!(game.owner(private("MF")), Owner::Player(ME));
    assert_eq!([game.cash(ME), game.cash(YOU)], [375, 420]);
    assert_eq!(game.actor(), Actor::Player(ME));
}

#[test]
fn the_first_private_falls_by_five_when_everyone_passes() {
    let mut game = auction();
    game.pass(3);
    game.act(bid("TR", 15));
    assert_eq!(game.cash(ME), 405);
    game.act(bid("MF", 30));
}

#[test]
fn at_no_price_it_is_forced_on_the_next_player() {
    let mut game = auction();
    game.pass(4 * 3);
    assert_eq!(game.owner(private("TR")), Owner::Player(ME));
    assert_eq!(game.cash(ME), 420);
    assert_eq!(game.actor(), Actor::Player(YOU));
}

#[test]
fn once_it_is_sold_a_round_of_passes_pays_the_privates_instead() {
    let mut game = auction();
    game.act(bid("TR", 20));
    game.pass(3);
    assert_eq!(game.cash(ME), 405);
    game.act(bid("MF", 30));
}

#[test]
fn priority_goes_to_the_player_whose_turn_would_be_next() {
    let mut game = Game::new(title(), 2, None).unwrap();
    for (name, value) in [("TR", 20), ("MF", 30), ("ER", 40), ("SMR", 50), ("DR", 60)] {
        game.act(bid(name, value));
    }
    assert_eq!(game.waiting_for(), Some((Actor::Player(YOU), Step::Shares)));
}
