use super::*;

#[test]
fn a_view_has_its_own_cards_and_only_the_number_of_anyone_elses() {
    let dealt = |yours, theirs, your_card| {
        let mut game = *game()
            .given(ME, [1, 0, 0, 0, 0])
            .given(YOU, yours)
            .given(THEM, theirs);
        game.deck[your_card] -= 1;
        game[YOU].dev_cards[your_card] += 1;
        game
    };
    let one = dealt([0, 2, 0, 0, 0], [0, 0, 0, 0, 2], DevCard::Point);
    let other = dealt([0, 1, 0, 0, 1], [0, 1, 0, 0, 1], DevCard::Monopoly);
    assert_eq!(one.seen_by(Some(ME)), other.seen_by(Some(ME)));
    assert_eq!(one.seen_by(None), other.seen_by(None));
    assert_eq!(one.seen_by(Some(YOU)).game[YOU], one[YOU]);
}

#[test]
fn point_cards_are_turned_up_at_the_end() {
    let mut game = game();
    game[YOU].dev_cards = [DevCard::Point, DevCard::Monopoly].into_iter().collect();
    assert_eq!(game.seen_by(Some(ME)).game.points(YOU), 0);
    game.phase = Phase::Won;
    let seen = game.seen_by(Some(ME)).game;
    assert_eq!(seen.points(YOU), 1);
    assert_eq!(seen[YOU].dev_cards[DevCard::Monopoly], 0);
}
