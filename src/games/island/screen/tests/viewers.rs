//! Two screens at one match.

use super::*;
use crate::games::island::rules::{DevCards, Resource};
use crate::grid::Direction;
use crate::tabletop::testing::Party;

const YOU: Seat = Seat::ALL[1];
const THIRD: Seat = Seat::ALL[2];
const UP: Input = Input::Move(Direction::Up);
const DOWN: Input = Input::Move(Direction::Down);
const RIGHT: Input = Input::Move(Direction::Right);

fn two_screens(game: Match<Table>) -> Party<IslandScreens> {
    Party::new(game, &[(&[ME], 240), (&[YOU], 320)])
}

#[test]
fn a_whole_game_is_played_with_the_seats_split_between_two_screens() {
    let game = setup::Deal::new(choices(3), &mut Rng::new(4)).start(Rng::new(4));
    let mut party = Party::<IslandScreens>::new(game, &[(&[ME, THIRD], 240), (&[YOU], 320)]);
    let mut decisions = [0, 0];
    while party.game.record().position().winner().is_none() {
        for (guest, decided) in decisions.iter_mut().enumerate() {
            if party.screen(guest) == "island-cover" {
                party.press(guest, Input::A);
            }
            if party.can_advise(guest) {
                party.hint(guest);
                party.press(guest, Input::A);
                *decided += 1;
            }
            assert_ne!(party.screen(guest), "island-refusal");
        }
        assert_ne!(party.sight(0).view.seat, Some(YOU));
        assert_eq!(party.sight(1).view.seat, Some(YOU));
    }
    assert_eq!([party.screen(0), party.screen(1)], ["island-score"; 2]);
    assert!(decisions.iter().all(|&count| count > 30), "{decisions:?}");
}

#[test]
fn an_offer_reaches_both_screens_at_once_and_either_may_answer_first() {
    let mut state = middle_of_a_game([0, 0, 1, 0, 0]);
    deal(&mut state, YOU, [0, 0, 0, 1, 0]);
    let seats: [&[Seat]; 3] = [&[ME], &[YOU], &[THIRD]];
    let mut party =
        Party::<IslandScreens>::new(match_from(state, 3), &seats.map(|seats| (seats, 240)));
    for input in [Input::B, DOWN, Input::A, DOWN, RIGHT, UP, Input::A] {
        party.press(0, input);
    }
    assert_eq!(
        [0, 1, 2].map(|guest| party.screen(guest)),
        ["island-replies", "island-answer", "island-answer"]
    );

    party.press(1, DOWN);
    party.press(2, Input::B);
    party.press(1, Input::A);
    assert_eq!(
        party.screen(0),
        "island-deals",
        "the other's answer must not have moved the cursor"
    );
    party.press(0, Input::A);
    assert_eq!(party.sight(0).view.hand(), Hand::new([0, 0, 0, 1, 0]));
}

/// The same game, but for which of the hidden cards the second and third seats hold.
pub(super) fn with_hidden_cards(yours: [u8; 5], thirds: [u8; 5], your_card: DevCard) -> State {
    let mut state = middle_of_a_game([1, 1, 1, 1, 1]);
    deal(&mut state, YOU, yours);
    deal(&mut state, THIRD, thirds);
    state.deck = [DevCard::Point, DevCard::Monopoly, DevCard::Knight]
        .into_iter()
        .collect();
    state.deck[your_card] -= 1;
    state[YOU].dev_cards = DevCards::of(your_card, 1);
    state
}

#[test]
fn changing_one_seats_hidden_cards_changes_no_pixel_of_the_other_screen() {
    let one = with_hidden_cards([3, 0, 0, 0, 0], [0, 0, 0, 0, 3], DevCard::Point);
    let other = with_hidden_cards([0, 0, 0, 0, 3], [3, 0, 0, 0, 0], DevCard::Monopoly);
    assert_eq!(one.bank[Resource::Ore], other.bank[Resource::Ore]);
    let mut screens = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut twins = [one, other].map(|state| two_screens(match_from(state, 4)));
        assert!(
            twins[0].pixels(1) != twins[1].pixels(1),
            "the second seat must see its own cards"
        );
        let mut rng = Rng::new(seed);
        // Until chance brings a hidden card to light, the first screen must be the same whatever is pressed.
        while twins[0]
            .game
            .record()
            .log()
            .iter()
            .all(|entry| entry.luck == Luck::None)
            && rng.below(60) != 0
        {
            assert!(
                twins[0].pixels(0) == twins[1].pixels(0),
                "on {}",
                twins[0].screen(0)
            );
            screens.insert(twins[0].screen(0));
            match rng
                .choose(&[
                    Some(Input::A),
                    Some(Input::B),
                    Some(UP),
                    Some(DOWN),
                    Some(RIGHT),
                    None,
                ])
                .unwrap()
            {
                Some(input) => twins.iter_mut().for_each(|party| party.press(0, *input)),
                None => twins.iter_mut().for_each(|party| party.hint(0)),
            }
        }
    }
    assert!(screens.len() >= 8, "{screens:?}");
}
