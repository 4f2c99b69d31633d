use super::*;

fn hands(game: &Game) -> [[u8; 5]; 3] {
    [ME, YOU, THEM].map(|seat| game[seat].hand.0)
}

/// `ME` has a city on the wool and the ore, and `YOU` a settlement on the wool.
fn two_claimants() -> Game {
    let mut game = *game().settled(YOU, corner(4));
    game[ME].cities |= corner(1);
    game
}

#[test]
fn a_settlement_collects_one_and_a_city_two_from_a_bank_of_19() {
    let game = *two_claimants().rolled(8);
    assert_eq!(hands(&game), [[0, 0, 2, 0, 2], [0, 0, 1, 0, 0], [0; 5]]);
    assert_eq!(game.bank.0, [19, 19, 16, 19, 17]);
}

#[test]
fn a_short_bank_pays_none_of_that_resource_to_several_claimants() {
    assert_eq!(
        hands(two_claimants().given(THEM, [0, 0, 17, 0, 0]).rolled(8))[..2],
        [[0, 0, 0, 0, 2], [0; 5]]
    );
}

#[test]
fn a_short_bank_pays_what_it_has_to_a_single_claimant() {
    assert_eq!(
        hands(two_claimants().given(THEM, [0, 0, 0, 0, 18]).rolled(8))[0],
        [0, 0, 2, 0, 1]
    );
}

#[test]
fn the_robber_stops_one_tile_and_no_port() {
    let mut game = Game {
        robber: middle(),
        ..two_claimants()
    };
    assert_eq!(hands(game.rolled(8))[..2], [[0, 0, 0, 0, 2], [0; 5]]);
    let mut ports = game.island.ports.into_iter();
    let general_port = ports.find(|port| port.resource.is_none()).unwrap();
    let harbour = general_port.lane.ends().iter().next().unwrap();
    game.robber = harbour.lands().iter().next().unwrap();
    assert_eq!(game.settled(ME, harbour).rates(ME).0, [3; 5]);
}

#[test]
fn on_a_7_hands_of_8_or_more_lose_half_once_by_choice_before_the_robber() {
    let mut game = *game()
        .given(ME, [7, 0, 0, 0, 0])
        .given(YOU, [0, 9, 9, 0, 1])
        .given(THEM, [0, 0, 0, 8, 0])
        .rolled(7);
    assert!(matches!(
        game.try_to(rob(middle(), None)),
        Err(Illegal::NotNow(_))
    ));
    assert_eq!(
        game.try_as(THEM, Move::Discard(Grain)),
        Err(Illegal::OutOfTurn)
    );
    assert_eq!(game.try_to(Move::Discard(Brick)), Err(Illegal::NoCard));
    for card in Hand::new([0, 0, 8, 0, 1]).cards().chain([Grain; 4]) {
        game.make(Move::Discard(card));
    }
    assert_eq!(
        hands(&game),
        [[7, 0, 0, 0, 0], [0, 9, 1, 0, 0], [0, 0, 0, 4, 0]]
    );
    assert_eq!(game.phase, Phase::Robber);
    assert_eq!(game.bank.0, [12, 10, 18, 15, 19]);
}

#[test]
fn development_cards_are_no_part_of_a_hand() {
    let mut game = *game().settled(ME, corner(0)).dealt(DevCard::Knight, 9);
    game.turn = YOU;
    assert_eq!(game.rolled(7).phase, Phase::Robber);
    assert_eq!(
        game.act(rob(middle(), Some(ME)), Luck::Stolen(Ore)),
        Err(Illegal::WrongVictim)
    );
}

#[test]
fn the_robber_must_move_and_steals_in_the_desert_too() {
    let desert = Land::at([-6, 6, 0]).unwrap();
    let mut game = *game()
        .settled(YOU, corner(4))
        .given(YOU, [1, 0, 0, 0, 0])
        .rolled(7);
    assert_eq!(
        game.try_to(rob(game.robber, None)),
        Err(Illegal::RobberStays)
    );
    assert_eq!(game.try_to(rob(desert, None)), Err(Illegal::WrongVictim));
    assert_eq!(
        game.act(rob(desert, Some(YOU)), Luck::Stolen(Ore)),
        Err(Illegal::ImpossibleLuck)
    );
    game.act(rob(desert, Some(YOU)), Luck::Stolen(Brick))
        .unwrap();
    assert_eq!(hands(&game)[..2], [[1, 0, 0, 0, 0], [0; 5]]);
}

#[test]
fn the_stolen_card_is_random_over_cards_and_never_your_own() {
    let mut game = *two_claimants()
        .given(ME, [1; 5])
        .given(YOU, [6, 0, 0, 0, 1])
        .rolled(7);
    assert_eq!(
        game.act(rob(middle(), Some(ME)), Luck::Stolen(Ore)),
        Err(Illegal::WrongVictim)
    );
    let steal = |seed| Sitting::at(Table::new(game), Rng::new(seed)).play(rob(middle(), Some(YOU)));
    let ore_thefts = (0..1400).filter(|&seed| steal(seed) == Luck::Stolen(Ore));
    assert!((160..240).contains(&ore_thefts.count()));
}

#[test]
fn the_friendly_robber_spares_a_seat_on_2_points() {
    let mut game = *game()
        .settled(YOU, corner(4))
        .settled(YOU, coast(0))
        .given(YOU, [1; 5])
        .rolled(7);
    game.options.friendly_robber = true;
    assert_eq!(
        game.act(rob(middle(), Some(YOU)), Luck::Stolen(Ore)),
        Err(Illegal::Spared)
    );
    game.settled(YOU, coast(5))
        .act(rob(middle(), Some(YOU)), Luck::Stolen(Ore))
        .unwrap();
}

#[test]
fn the_deck_of_rolls_has_each_of_the_36_once() {
    let start = Game {
        phase: Phase::Roll,
        ..game()
    };
    let mut table = Sitting::at(Table::new(start).with_deck_of_rolls(), Rng::new(3));
    let mut rolls = Vec::new();
    while rolls.len() < 72 {
        if let Luck::Dice(one, other) = table.play(table.game().legal_moves()[0]) {
            rolls.push((one, other));
        }
    }
    assert_ne!(rolls[..36], rolls[36..]);
    for deck in rolls.chunks(36) {
        assert_eq!(std::collections::BTreeSet::from_iter(deck).len(), 36);
    }
}
