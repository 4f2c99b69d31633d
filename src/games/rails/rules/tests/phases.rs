use super::*;

impl Game {
    /// The corporation on turn is given the money, and buys the first train of a kind.
    fn buy_first(&mut self, name: &str, price: i32) {
        let buyer = self.operating().unwrap().corp;
        self[buyer].cash += price;
        self.come_to_first(name);
        self.jump_to(Step::Trains);
        self.act(buy_train(self.next_train(name), price));
    }
}

#[test]
fn the_first_train_of_a_kind_starts_its_phase() {
    let table = [
        ("3", 180, 4, 2),
        ("4", 300, 3, 2),
        ("5", 450, 2, 3),
        ("6", 630, 2, 3),
        ("D", 1100, 2, 3),
    ];
    for (name, price, limit, rounds) in table {
        let mut game = turn_of("IR");
        game.buy_first(name, price);
        assert_eq!(game.phase, kind(name));
        assert_eq!(game.era().limit, limit);
        assert_eq!(game.era().rounds, rounds);
    }
}

#[test]
fn old_trains_rust_in_corporations_and_in_the_pool() {
    for (new, price, old) in [("4", 300, "2"), ("6", 630, "3"), ("D", 1100, "4")] {
        let mut game = turn_of("IR");
        game.give_train("AR", old);
        let pooled = game.give_train("AR", old);
        game.discard(corp("AR"), pooled);
        game.buy_first(new, price);
        assert_eq!(game[corp("AR")].trains, []);
        assert_eq!(game.pool_trains, []);
    }
}

#[test]
fn a_corporation_over_the_new_limit_discards_at_once_unpaid() {
    let mut game = turn_of("IR");
    let trains = ["3", "3", "4"].map(|name| game.give_train("AR", name));
    game.buy_first("5", 450);
    assert_eq!(game.actor(), Actor::Corp(corp("AR")));
    game.assert_refuses(Move::Pass, "at this step");
    game.act(Move::Discard(trains[0]));
    assert_eq!(game.pool_trains, [trains[0]]);
    assert_eq!(game.treasury("AR"), 0);
    assert_eq!(game.actor(), Actor::Corp(corp("IR")));
}

#[test]
fn phase_five_closes_the_privates_but_for_a_players_uno_ferry() {
    let mut game = turn_of("IR");
    game.give_private("SIR", ME);
    game.give_private("UTF", YOU);
    assert_eq!(game.income(private("UTF")), 30);
    game.buy_first("5", 450);
    assert_eq!(game.owner(private("SIR")), Owner::Nobody);
    assert_eq!(game.owner(private("UTF")), Owner::Player(YOU));
    assert_eq!(game.income(private("UTF")), 50);
}

#[test]
fn a_corporations_uno_ferry_closes_with_the_rest() {
    let mut game = turn_of("IR");
    game.set_owner(private("UTF"), Owner::Corp(corp("IR")));
    game.buy_first("5", 450);
    assert_eq!(game.owner(private("UTF")), Owner::Nobody);
}

#[test]
fn a_new_phase_lengthens_only_the_next_set_of_operating_rounds() {
    let mut game = turn_of("IR");
    game.buy_first("3", 180);
    game.pass(1);
    assert_eq!(game.step(), Step::Shares);
    game.pass(3);
    assert_eq!(game.operating().unwrap().rounds, 2);
}
