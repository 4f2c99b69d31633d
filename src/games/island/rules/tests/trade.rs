use super::*;

fn offer(give: [u8; 5], get: [u8; 5]) -> Offer {
    Offer {
        give: Hand::new(give),
        get: Hand::new(get),
    }
}

fn brick_for_ore() -> Offer {
    offer([1, 0, 0, 0, 0], [0, 0, 0, 0, 1])
}

fn stocked() -> Game {
    *game().given(ME, [4, 4, 4, 1, 0]).given(YOU, [1; 5])
}

fn port_site(game: &Game, resource: Option<Resource>) -> usize {
    let has_the_port = |&nth: &usize| {
        let port = game.island.port_at(coast(nth));
        port.is_some_and(|port| port.resource == resource)
    };
    (0..30).find(has_the_port).unwrap()
}

#[test]
fn nothing_is_traded_or_built_before_the_roll() {
    let mut game = Game {
        phase: Phase::Roll,
        ..*stocked().settled(ME, coast(0))
    };
    for play in [
        coast_road(0),
        bank(Brick, Ore, 4),
        Move::Trade {
            with: YOU,
            offer: brick_for_ore(),
        },
        Move::End,
    ] {
        assert!(matches!(game.try_to(play), Err(Illegal::NotNow(_))));
    }
}

#[test]
fn every_trade_involves_the_seat_on_turn_and_one_other() {
    let trade = |with| Move::Trade {
        with,
        offer: brick_for_ore(),
    };
    assert_eq!(stocked().try_as(THEM, trade(YOU)), Err(Illegal::OutOfTurn));
    let refusal = |with| stocked().try_to(trade(with)).unwrap_err();
    assert_eq!(refusal(ME), Illegal::WrongPartner);
    assert_eq!(refusal(Seat::ALL[3]), Illegal::WrongPartner);
    assert_eq!(refusal(THEM), Illegal::PartnerCannotPay);
    assert_eq!(stocked().make(trade(YOU))[YOU].hand.0, [2, 1, 1, 1, 0]);
}

#[test]
fn there_are_no_gifts_and_no_resource_on_both_sides() {
    let refusal = |give, get| {
        let offer = offer(give, get);
        let trade = Move::Trade { with: YOU, offer };
        stocked().try_to(trade).unwrap_err()
    };
    assert_eq!(refusal([1, 0, 0, 0, 0], [0; 5]), Illegal::Gift);
    assert_eq!(refusal([0; 5], [1, 0, 0, 0, 0]), Illegal::Gift);
    assert_eq!(
        refusal([2, 0, 0, 0, 0], [1, 0, 0, 0, 1]),
        Illegal::SameResource
    );
    assert_eq!(
        stocked().try_to(bank(Brick, Brick, 4)),
        Err(Illegal::SameResource)
    );
}

#[test]
fn a_port_needs_your_building_and_works_at_once() {
    let mut game = stocked();
    let trade = bank(Brick, Ore, 3);
    let nth = port_site(&game, None);
    assert_eq!(
        game.with_roads(ME, nth..nth + 1).try_to(trade),
        Err(Illegal::WrongRate)
    );
    game.make(Move::Settlement(coast(nth))).make(trade);
}

#[test]
fn a_two_for_one_port_takes_only_its_own_resource_and_cards_given_are_alike() {
    let mut game = stocked();
    game.settled(ME, coast(port_site(&game, Some(Wool))));
    assert_eq!(game.rates(ME).0, [4, 4, 2, 4, 4]);
    assert_eq!(
        [2, 3].map(|rate| game.try_to(bank(Brick, Ore, rate))),
        [Err(Illegal::WrongRate); 2]
    );
    assert_eq!(game.try_to(bank(Grain, Ore, 4)), Err(Illegal::CannotPay));
}

#[test]
fn talks_hear_each_rival_once_in_any_order_and_always_end() {
    let terms = |offer| Decision::Reply(Reply::Terms(offer));
    let cannot_pay = Err(Refusal::Illegal(Illegal::CannotPay));
    let mut table = Sitting::at(
        Table::new(*stocked().given(THEM, [0, 0, 0, 0, 1])),
        Rng::new(1),
    );
    table.decide(ME, Decision::Offer(brick_for_ore())).unwrap();
    assert!(table.record.position().may_act().eq([YOU, THEM]));
    assert!(table.decide(YOU, Decision::Play(Move::End)).is_err());
    assert!(table.decide(YOU, Decision::Close(None)).is_err());

    table.decide(THEM, terms(brick_for_ore())).unwrap();
    assert_eq!(
        table.decide(THEM, Decision::Reply(Reply::Decline)),
        Err(Refusal::OutOfTurn)
    );
    assert_eq!(
        table.decide(YOU, terms(offer([1, 0, 0, 0, 0], [0, 0, 0, 0, 2]))),
        cannot_pay
    );
    table
        .decide(YOU, terms(offer([9, 0, 0, 0, 0], [0, 0, 0, 0, 1])))
        .unwrap();

    assert!(table.decide(ME, Decision::Offer(brick_for_ore())).is_err());
    assert_eq!(table.decide(ME, Decision::Close(Some(YOU))), cannot_pay);
    for (partner, ore) in [(None, 0), (Some(THEM), 1)] {
        let mut table = table.clone();
        table.decide(ME, Decision::Close(partner)).unwrap();
        assert_eq!(table.game()[ME].hand[Ore], ore);
        table.play(Move::End);
    }
}

#[test]
fn only_its_maker_can_close_an_offer_early_and_only_with_a_seat_that_has_named_terms() {
    let mut table = Sitting::at(Table::new(stocked()), Rng::new(1));
    table.decide(ME, Decision::Offer(brick_for_ore())).unwrap();
    let acceptance = Decision::Reply(Reply::Terms(brick_for_ore()));
    table.decide(YOU, acceptance).unwrap();
    assert!(table.decide(YOU, Decision::Close(Some(YOU))).is_err());
    assert_eq!(
        table.decide(ME, Decision::Close(Some(THEM))),
        Err(Refusal::Illegal(Illegal::WrongPartner))
    );

    table.decide(ME, Decision::Close(Some(YOU))).unwrap();
    assert_eq!(table.game()[ME].hand[Ore], 1);
    assert!(table.record.position().may_act().eq([ME]));
}
