//! Two screens at one match.

use super::*;
use crate::games::rails::screen::game::RailsScreens;
use crate::tabletop::testing::Party;
use crate::tabletop::{Match, Refusal};

fn among_people(record: Record, people: usize) -> Match<Position> {
    let mut occupants = vec![Occupant::Bot(Level::Normal); 4];
    occupants[..people].fill(Occupant::Person);
    Match::new(record, occupants, Rng::new(0), Rng::new(0))
}

#[test]
fn a_whole_game_is_played_with_the_seats_split_between_two_screens() {
    let game = among_people(
        Record::new(Position::nameless(title_to_play(), 4).unwrap()),
        3,
    );
    let mut party =
        Party::<RailsScreens>::new(game, &[(&[Seat(0), Seat(2)], 240), (&[Seat(1)], 320)]);
    let mut decisions = [0, 0];
    while party.game.record().position().winner().is_none() {
        let guest = usize::from(party.can_advise(1));
        assert_eq!(party.screen(1 - guest), "rails-waiting");
        party.hint(guest);
        party.press(guest, Input::A);
        decisions[guest] += 1;
    }
    assert_eq!([party.screen(0), party.screen(1)], ["rails-score"; 2]);
    assert!(decisions.iter().all(|&count| count > 30), "{decisions:?}");
}

/// A position in which the player on turn could buy from another, and that purchase.
fn with_something_to_buy() -> (Record, Action) {
    let from_another = |position: &Position| {
        let is_trains = matches!(position.game.waiting_for(), Some((_, Step::Trains)));
        position
            .game
            .choices()
            .into_iter()
            .find(|action| is_trains && position.game.seller(action).is_some())
    };
    let (_, record) = record_before(|record| from_another(record.position()).is_some());
    let purchase = from_another(record.position()).unwrap();
    (record, purchase)
}

#[test]
fn a_sale_is_put_to_the_sellers_own_screen() {
    let (record, purchase) = with_something_to_buy();
    let buyer = record.position().on_turn().unwrap();
    let seller = record.position().game.seller(&purchase).unwrap();
    for (answer, actions_made) in [(Input::A, 1), (Input::B, 0)] {
        let mut game = among_people(record.clone(), 4);
        assert!(
            game.play(buyer, Decision::Act(purchase.clone())).is_err(),
            "it needs consent"
        );
        assert_eq!(
            game.play(seller, Decision::Act(purchase.clone())),
            Err(Refusal::OutOfTurn)
        );
        game.play(buyer, Decision::Propose(purchase.clone()))
            .unwrap();

        let mut party = Party::<RailsScreens>::new(game, &[(&[buyer], 240), (&[seller], 240)]);
        assert_eq!(
            [party.screen(0), party.screen(1)],
            ["rails-waiting", "rails-question"]
        );
        party.press(1, answer);

        let since = &party.game.record().log()[record.log().len()..];
        assert_eq!(
            since.iter().filter_map(|entry| entry.play.action()).count(),
            actions_made
        );
        assert!(party.game.record().position().proposal.is_none());
        let own = &party.sight(0).seating.own;
        assert!(
            party.needs_consent_to_undo(own),
            "one screen cannot take back another's move by itself"
        );
    }
}

#[test]
fn while_the_next_player_thinks_the_caption_is_ones_own_move() {
    let (_, record) = record_before(|record| record.position().game.stock_round().is_some());
    let seat = record.position().on_turn().unwrap();
    let mut party = Party::<RailsScreens>::new(among_people(record, 4), &[(&[seat], 240)]);
    party.hint(0);
    party.press(0, Input::A);
    assert_eq!(party.screen(0), "rails-waiting");
    let story = &party.sight(0).story;
    let deed = format!("{} started", story.name(seat));
    assert!(story.news.text.starts_with(&deed), "{}", story.news.text);
}
