//! Guests at the console's table.

use super::viewers::with_hidden_cards;
use super::*;
use crate::console::guests::Notice;
use crate::console::testing::{Sent, Visitor};
use crate::games::island::rules::Phase;
use crate::tabletop::Level;

const GUEST: Occupant = Occupant::Guest;
const HOST: Occupant = Occupant::Person;
const BOT: Occupant = Occupant::Bot(Level::Easy);

/// With the host's page about the seats still open.
fn table_of(state: State, occupants: [Occupant; 4], width: u32) -> Rig {
    let record = Record::new(Table::new(state));
    let game = Match::new(record, occupants.to_vec(), Rng::new(1), Rng::new(1));
    let island = IslandGame {
        choices: Choices::of(&occupants, Default::default()),
        sitting: Sitting::new(game, None),
        results: Results::default(),
        new_game: Stack::default(),
    };
    Rig::hosting(&island, width)
}

fn table(occupants: [Occupant; 4]) -> Rig {
    table_of(middle_of_a_game([0, 0, 1, 0, 0]), occupants, 240)
}

fn is_farewell(notice: &Notice) -> bool {
    matches!(notice, Notice::Farewell { .. })
}

#[test]
fn guests_take_the_free_seats_in_order_and_find_them_again_after_a_power_cut() {
    let mut rig = table([GUEST, HOST, GUEST, BOT]);
    let [ann, _, late] = ["Ann", "Bob", "Cy"].map(|name| Visitor::join(&mut rig, name));
    assert!(late.was_told(is_farewell));
    ann.press(&mut rig, "a");
    rig.wait(1);
    let before = ann.state(&mut rig)["game"].clone();
    assert_eq!((&before["viewer"], &before["turn"]), (&json!(0), &json!(1)));

    let mut rig = rig.cut_power();
    let [bob, ann] = ["Bob", "Ann"].map(|name| Visitor::join(&mut rig, name));
    assert_eq!(bob.state(&mut rig)["game"]["viewer"], 2);
    assert_eq!(ann.state(&mut rig)["game"], before);
}

#[test]
fn a_guest_that_comes_back_finds_its_page_and_only_one_screen_has_a_seat() {
    let mut rig = table([GUEST, BOT, BOT, BOT]);
    let first = Visitor::join(&mut rig, "Ann");
    let before = first.press(&mut rig, "b down").state(&mut rig);
    first.drop_out(&mut rig);
    let second = Visitor::join(&mut rig, "Ann");
    assert_eq!(second.state(&mut rig), before);

    let third = Visitor::join(&mut rig, "Ann");
    assert!(second.was_told(is_farewell));
    second.press(&mut rig, "b");
    assert_eq!(third.state(&mut rig), before);
}

#[test]
fn the_game_goes_on_while_the_host_pauses_and_while_a_guest_reads() {
    let mut rig = table([GUEST, BOT, GUEST, HOST]);
    let [ann, bob] = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
    rig.press("b menu");
    bob.press(&mut rig, "b");
    let reading = bob.state(&mut rig)["screen"].clone();
    ann.press(&mut rig, "a");
    rig.wait(3000);
    assert_eq!(screen(&mut rig), "pause");
    let state = bob.state(&mut rig);
    assert_eq!(state["screen"], reading);
    assert!(state["game"]["actions"].as_u64().unwrap() > 1, "{state}");
}

#[test]
fn an_offer_reaches_every_guest_at_once() {
    let mut rig = table([GUEST, GUEST, GUEST, BOT]);
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| Visitor::join(&mut rig, name));
    ann.press(&mut rig, "b down a down right up a");
    assert!(ann.shows(rig.wait(3000), "Black is thinking"));
    for guest in [bob, cy] {
        assert!(guest.was_told(|notice| *notice == Notice::Turn { is_yours: true }));
        assert_eq!(guest.state(&mut rig)["screen"], "island-answer");
    }
}

/// The host has offered wool for grain to two guests and a bot.
fn table_with_an_offer(width: u32) -> (Rig, [Visitor; 2]) {
    let mut state = middle_of_a_game([0, 0, 1, 0, 0]);
    deal(&mut state, Seat::ALL[1], [0, 0, 0, 1, 0]);
    let mut rig = table_of(state, [HOST, GUEST, GUEST, BOT], width);
    let guests = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
    rig.press("b . b down a down right up a").wait(3000);
    (rig, guests)
}

#[test]
fn an_offer_can_be_closed_with_the_first_to_accept_while_a_guest_is_away() {
    for width in WIDTHS {
        let (mut rig, [ann, bob]) = table_with_an_offer(width);
        bob.drop_out(&mut rig);
        ann.press(&mut rig, "down a");
        rig.assert_screen("island-replies").press("a");
        assert_eq!(
            screen(&mut rig),
            "island-replies",
            "it had only just changed"
        );
        rig.press(". a");
        assert_eq!(screen(&mut rig), "island");
        assert_eq!(ann.state(&mut rig)["game"]["hand"], json!([0, 0, 1, 0, 0]));
    }
}

#[test]
fn a_late_reply_leaves_the_cursor_on_the_partner_that_it_was_on() {
    for (presses, partner) in [("", "Pink"), ("down", "Blue")] {
        let mut state = middle_of_a_game([0, 0, 1, 0, 0]);
        for seat in &Seat::ALL[1..] {
            deal(&mut state, *seat, [0, 0, 0, 1, 0]);
        }
        let mut rig = table_of(state, [HOST, GUEST, GUEST, GUEST], 240);
        let [black, blue, pink] = ["Ann", "Bob", "Cy"].map(|name| Visitor::join(&mut rig, name));
        rig.press("b . b down a down right up a");
        pink.press(&mut rig, "down a");
        assert!(pink.shows(&mut rig, "You accept"));
        blue.press(&mut rig, "down a");
        rig.press(presses);
        black.press(&mut rig, "down a");
        assert!(rig.press(". a").shows(&format!("You trade with {partner}")));
    }
}

#[test]
fn the_others_are_told_when_the_seat_that_they_wait_for_is_away() {
    let mut rig = table([GUEST, GUEST, BOT, BOT]);
    let [ann, bob] = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
    assert!(bob.shows(&mut rig, "Up to Red"));
    ann.drop_out(&mut rig);
    assert!(bob.shows(&mut rig, "Red away"));
    let ann = Visitor::join(&mut rig, "Ann");
    assert!(bob.shows(&mut rig, "Up to Red"));
    ann.press(&mut rig, "menu up a");
    assert!(bob.shows(&mut rig, "Red away"));
}

#[test]
fn the_others_are_told_who_must_discard_and_then_how_many_went() {
    for width in WIDTHS {
        let mut state = middle_of_a_game([0; 5]);
        let black = Seat::ALL[1];
        deal(&mut state, black, [2, 2, 2, 2, 0]);
        state.phase = Phase::Discard;
        state[black].owes = 4;
        let mut rig = table_of(state, [GUEST, GUEST, HOST, BOT], width);
        let [_, bob] = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
        rig.press("b").assert_screen("island-awaiting-discard");
        bob.press(&mut rig, "hint a");
        assert!(rig.shows("Black discards 4"));

        let blue = Seat::ALL[2];
        deal(&mut state, blue, [2, 2, 2, 2, 0]);
        state[blue].owes = 4;
        let mut rig = table_of(state, [GUEST, GUEST, HOST, BOT], width);
        assert!(rig.press("b").shows("You discard after Black"));
    }
}

#[test]
fn an_offer_can_be_withdrawn_while_a_guest_writes_a_counter_offer() {
    let (mut rig, [ann, bob]) = table_with_an_offer(240);
    ann.press(&mut rig, "up a");
    assert_eq!(ann.state(&mut rig)["screen"], "island-offer");
    rig.press(". b");
    assert_eq!(screen(&mut rig), "island");
    for guest in [ann, bob] {
        assert_eq!(guest.state(&mut rig)["screen"], "island-waiting");
    }
}

#[test]
fn a_guests_menu_has_nothing_of_the_hosts() {
    let mut rig = table([GUEST, HOST, BOT, BOT]);
    let ann = Visitor::join(&mut rig, "Ann");
    let lines = [
        "Island",
        "Red",
        "Resume",
        "Suggest a move",
        "Close view",
        "Log and rolls",
        "How to play",
        "Leave the table",
    ];
    let text = ann.press(&mut rig, "menu").state(&mut rig)["text"].clone();
    assert_eq!(
        text,
        json!([&lines[..], &["A Choose", "B Resume"]].concat())
    );
    assert!(ann.press(&mut rig, "up a").was_told(is_farewell));
    assert!(rig.shows("Ann, away"));
}

#[test]
fn the_host_lets_a_knocker_in_with_a_press_but_not_by_tapping() {
    for width in WIDTHS {
        let mut rig = table_of(middle_of_a_game([0; 5]), [HOST, GUEST, GUEST, BOT], width);
        rig.press("b");
        let ann = Visitor::knock(&mut rig, "Ann");
        rig.press(&"a ".repeat(20)).assert_screen("link-knock");
        assert!(
            ann.take_sent()
                .iter()
                .all(|sent| matches!(sent, Sent::Notice(Notice::Knocking)))
        );
        rig.press(". a");
        assert_eq!(ann.state(&mut rig)["game"]["viewer"], 1);

        let bob = Visitor::knock(&mut rig, "Bob");
        rig.press(". b");
        assert!(bob.was_told(is_farewell));
        Visitor::knock(&mut rig, "Cy").drop_out(&mut rig);
        assert_eq!(screen(&mut rig), "island");
    }
}

#[test]
fn an_absent_guests_seat_goes_to_someone_else_or_to_a_bot() {
    for width in WIDTHS {
        let mut rig = table_of(middle_of_a_game([0; 5]), [GUEST, HOST, BOT, BOT], width);
        Visitor::join(&mut rig, "Ann").drop_out(&mut rig);
        rig.assert_screen("link-seats")
            .press("a")
            .assert_screen("link-give")
            .press(". a");
        let bob = Visitor::join(&mut rig, "Bob");
        assert_eq!(bob.state(&mut rig)["game"]["viewer"], 0);
        assert!(Visitor::join(&mut rig, "Ann").was_told(is_farewell));

        rig.press(". a down a").wait(5000);
        assert!(bob.was_told(is_farewell));
        assert_ne!(game(&mut rig)["turn"], 0);
    }
}

#[test]
fn those_who_are_there_keep_their_places_for_the_next_game() {
    let mut rig = table([HOST, GUEST, GUEST, BOT]);
    let [ann, bob] = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
    ann.drop_out(&mut rig);
    rig.press("b").choose("New game").press(". a . a");
    let state = bob.state(&mut rig)["game"].clone();
    assert_eq!(
        (&state["viewer"], &state["actions"]),
        (&json!(1), &json!(0))
    );
    assert_eq!(
        Visitor::join(&mut rig, "Cy").state(&mut rig)["game"]["viewer"],
        2
    );
}

#[test]
fn one_guests_cursor_sends_nothing_to_another_and_an_idle_table_sends_nothing() {
    let mut rig = table([GUEST, GUEST, BOT, BOT]);
    let [ann, bob] = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
    bob.take_sent();
    ann.press(&mut rig, "b down down").take_sent();
    rig.wait(20_000);
    assert!(ann.take_sent().is_empty() && bob.take_sent().is_empty());
}

/// What goes into the socket.
#[cfg(feature = "link")]
fn bytes_of(sent: Vec<Sent>, last: &mut Option<Frame>) -> Vec<Vec<u8>> {
    let encode = |sent| match sent {
        Sent::Notice(notice) => serde_json::to_vec(&notice).ok(),
        Sent::Picture(frame) => {
            let changes = crate::gfx::delta::changes(last.as_ref(), &frame);
            *last = Some(frame);
            changes
        }
    };
    sent.into_iter().filter_map(encode).collect()
}

#[cfg(feature = "link")]
#[test]
fn changing_other_seats_hidden_cards_changes_no_byte_that_a_guest_is_sent() {
    let one = with_hidden_cards([3, 0, 0, 0, 0], [0, 0, 0, 0, 3], DevCard::Point);
    let other = with_hidden_cards([0, 0, 0, 0, 3], [3, 0, 0, 0, 0], DevCard::Monopoly);
    let mut screens = std::collections::BTreeSet::new();
    for seed in 0..8 {
        let [ours, theirs] = [one, other].map(|state| {
            let mut rig = table_of(state, [GUEST, GUEST, HOST, HOST], 240);
            let [ann, bob] = ["Ann", "Bob"].map(|name| Visitor::join(&mut rig, name));
            let mut rng = Rng::new(seed);
            let mut last = None;
            let mut bytes = Vec::new();
            for _ in 0..25 {
                let state = ann.state(&mut rig);
                // A move may bring a hidden card to light.
                if state["game"]["actions"] != 0 {
                    break;
                }
                screens.insert(state["screen"].to_string());
                bytes.extend(bytes_of(ann.take_sent(), &mut last));
                bytes.push(state.to_string().into_bytes());
                let buttons = ["a", "b", "b", "up", "down", "right", "menu", "hint"];
                ann.press(&mut rig, rng.choose(&buttons).unwrap());
            }
            (bytes, bytes_of(bob.take_sent(), &mut None))
        });
        assert!(ours.0 == theirs.0, "with seed {seed}");
        assert!(
            ours.1 != theirs.1,
            "the second guest must see its own cards"
        );
    }
    assert!(screens.len() >= 6, "{screens:?}");
}

#[cfg(feature = "link")]
#[test]
fn a_cursor_step_takes_under_a_kilobyte() {
    let opening = setup::Deal::new(choices(1), &mut Rng::new(3)).start(Rng::new(3));
    let mut rig = table_of(
        opening.record().position().game,
        [GUEST, BOT, BOT, BOT],
        240,
    );
    let ann = Visitor::join(&mut rig, "Ann");
    let mut rng = Rng::new(0);
    let mut last = None;
    bytes_of(ann.take_sent(), &mut last);
    for _ in 0..100 {
        ann.press(
            &mut rig,
            rng.choose(&["up", "down", "left", "right"]).unwrap(),
        );
        let bytes = bytes_of(ann.take_sent(), &mut last).concat().len();
        assert!(bytes < 1000, "{bytes}");
    }
}
