use super::*;

#[test]
fn the_deck_has_25_cards_that_never_return() {
    let mut game = *game()
        .dealt(DevCard::Knight, 14)
        .dealt(DevCard::Point, 5)
        .given(ME, [0, 0, 7, 7, 7]);
    game.make(Move::Knight).make(rob(middle(), None));
    assert_eq!(
        game.act(Move::Buy, Luck::Drawn(DevCard::Knight)),
        Err(Illegal::ImpossibleLuck)
    );
    for card in [DevCard::RoadBuilding, DevCard::Plenty, DevCard::Monopoly].repeat(2) {
        game.act(Move::Buy, Luck::Drawn(card)).unwrap();
    }
    assert_eq!(
        game.act(Move::Buy, Luck::Drawn(DevCard::Plenty)),
        Err(Illegal::DeckEmpty)
    );
}

#[test]
fn one_card_a_turn_and_after_an_early_one_you_still_roll() {
    let mut game = Game {
        phase: Phase::Roll,
        has_rolled: false,
        ..*game().dealt(DevCard::Monopoly, 1).dealt(DevCard::Knight, 1)
    };
    assert_eq!(game.make(Move::Monopoly(Ore)).legal_moves(), [Move::Roll]);
    assert_eq!(
        game.rolled(8).try_to(Move::Knight),
        Err(Illegal::SecondCard)
    );
}

#[test]
fn a_new_card_waits_but_an_older_copy_does_not() {
    for (older, outcome) in [(0, Err(Illegal::NewCard)), (1, Ok(()))] {
        let mut game = *game()
            .dealt(DevCard::Knight, older)
            .given(ME, [0, 0, 1, 1, 1]);
        game.act(Move::Buy, Luck::Drawn(DevCard::Knight)).unwrap();
        assert_eq!(game.try_to(Move::Knight), outcome);
    }
}

#[test]
fn a_knight_causes_no_discards() {
    let mut game = *game().dealt(DevCard::Knight, 1).given(YOU, [3; 5]);
    assert_eq!(game.make(Move::Knight).phase, Phase::Robber);
}

#[test]
fn road_building_needs_no_cards_and_its_second_road_may_extend_the_first() {
    let game = *game()
        .settled(ME, coast(0))
        .dealt(DevCard::RoadBuilding, 1)
        .make(Move::RoadBuilding)
        .make(coast_road(0))
        .make(coast_road(1));
    assert_eq!(game[ME].route, 2);
    assert_eq!(game.bank, Hand::BANK);
    assert_eq!(game.phase, Phase::Main);
}

#[test]
fn road_building_respects_the_piece_limit_and_free_edges() {
    let mut limited = *game().with_roads(ME, 0..14).dealt(DevCard::RoadBuilding, 2);
    assert_eq!(
        limited.make(Move::RoadBuilding).make(coast_road(14)).phase,
        Phase::Main
    );
    limited.has_played_card = false;
    assert_eq!(
        limited.try_to(Move::RoadBuilding),
        Err(Illegal::NoPlaceForRoad)
    );

    let mut hemmed_in = *game().settled(ME, coast(0)).dealt(DevCard::RoadBuilding, 1);
    hemmed_in[YOU].roads = (coast(0).lanes() | coast(1).lanes()) - lane(coast(0), coast(1));
    assert_eq!(
        hemmed_in.make(Move::RoadBuilding).make(coast_road(0)).phase,
        Phase::Main
    );
}

#[test]
fn trading_goes_on_after_road_building() {
    let mut game = *game()
        .settled(ME, coast(0))
        .dealt(DevCard::RoadBuilding, 1)
        .given(ME, [4, 0, 0, 0, 0])
        .make(Move::RoadBuilding);
    let trade = bank(Brick, Ore, 4);
    assert!(matches!(
        game.make(coast_road(0)).try_to(trade),
        Err(Illegal::NotNow(_))
    ));
    game.make(coast_road(1)).make(trade);
}

#[test]
fn year_of_plenty_takes_two_alike_but_only_what_the_bank_has() {
    let mut game = *game()
        .dealt(DevCard::Plenty, 1)
        .given(YOU, [0, 0, 0, 0, 18]);
    assert_eq!(
        game.try_to(Move::Plenty(Hand::of(Ore, 2))),
        Err(Illegal::BankShort)
    );
    assert_eq!(
        game.try_to(Move::Plenty(Hand::of(Ore, 1))),
        Err(Illegal::NotTwoCards)
    );
    let mut with_wool = game;
    with_wool.make(Move::Plenty(Hand::of(Wool, 2)));
    assert_eq!(with_wool[ME].hand, Hand::of(Wool, 2));
    assert_eq!(
        game.given(YOU, [19, 19, 19, 19, 0]).legal_moves(),
        [Move::End, Move::Plenty(Hand::of(Ore, 1))]
    );
}

#[test]
fn monopoly_takes_from_every_rival_never_from_the_bank_and_may_yield_nothing() {
    let start = *game()
        .dealt(DevCard::Monopoly, 1)
        .given(YOU, [0, 0, 2, 1, 0])
        .given(THEM, [0, 0, 3, 0, 0]);
    for (card, taken) in [(Wool, 5), (Ore, 0)] {
        let mut game = start;
        game.make(Move::Monopoly(card));
        assert_eq!(game[ME].hand, Hand::of(card, taken));
        assert_eq!(game.bank, start.bank);
        assert_eq!(game[YOU].hand[Grain], 1);
    }
}
