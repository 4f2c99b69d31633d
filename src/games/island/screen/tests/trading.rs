use super::*;
use crate::games::island::rules::{Decision, Offer, Resource};

fn latest(rig: &mut Rig) -> Decision {
    let record = saved_record(rig);
    record
        .log()
        .iter()
        .rfind(|entry| entry.seat == ME)
        .unwrap()
        .play
}

/// No more than two presses on each strip.
fn ways_to_choose(one: &str, other: &str) -> [String; 5] {
    let twice = |press| format!("{press} {press}");
    [
        String::new(),
        one.into(),
        other.into(),
        twice(one),
        twice(other),
    ]
}

#[test]
fn every_one_for_one_offer_takes_at_most_six_presses() {
    let mut offers = Vec::new();
    for give in ways_to_choose("up", "down") {
        for get in ways_to_choose("left", "right") {
            let mut rig = midgame(240, 1, [1; 5], |game| deal(game, Seat::ALL[1], [1; 5]));
            if screen(rig.press("right").press(&give).press(&get).press("a")) != "island-swap" {
                let offer = latest(&mut rig);
                assert!(matches!(offer, Decision::Offer(_)) && !offers.contains(&offer));
                offers.push(offer);
            }
        }
    }
    assert_eq!(offers.len(), 5 * 4);
}

#[test]
fn the_most_plentiful_card_is_banked_for_any_other_in_at_most_four_presses() {
    let mut gains = Hand::EMPTY;
    for get in ways_to_choose("left", "right") {
        let mut rig = midgame(240, 1, [0, 0, 5, 0, 4], |_| {});
        if screen(rig.press("left").press(&get).press("a")) == "island" {
            let Decision::Play(Move::Bank { give, get, .. }) = latest(&mut rig) else {
                panic!()
            };
            assert_eq!(give, Resource::Wool);
            gains[get] += 1;
        }
    }
    assert_eq!(gains, Hand::new([1, 1, 0, 1, 1]));
}

#[test]
fn a_leads_through_the_bank_to_a_city() {
    for width in WIDTHS {
        let mut rig = midgame(width, 1, [4, 0, 0, 2, 2], |game| {
            game[ME].dev_cards = Default::default()
        });
        let points = game(&mut rig)["points"][0].as_u64().unwrap();
        assert!(
            rig.press("a")
                .assert_screen("island-afford")
                .shows("To pay for a city")
        );
        assert_eq!(game(rig.press("a a"))["points"][0], points + 1);
    }
}

#[test]
fn a_leads_to_a_monopoly_that_pays_for_something() {
    let mut rig = midgame(240, 1, [0, 0, 0, 2, 1], |game| {
        game[ME].dev_cards = [DevCard::Monopoly].into_iter().collect();
        for (rival, ore) in game.rivals(ME).zip([1, 0, 2]) {
            deal(game, rival, [0, 0, 0, 0, ore]);
        }
    });
    assert!(rig.press("a").shows("Take 3 ore"));
    assert_eq!(game(rig.press(". a a"))["hand"], json!([0, 0, 0, 0, 1]));
}

#[test]
fn choosing_what_cannot_be_afforded_proposes_an_offer() {
    let mut rig = midgame(240, 1, [1, 0, 0, 2, 2], |game| {
        game[ME].dev_cards = Default::default();
        deal(game, Seat::ALL[1], [0, 0, 0, 0, 1]);
    });
    pick(rig.press("b"), "up", "Missing 1 ore");
    let give = Hand::of(Resource::Brick, 1);
    let get = Hand::of(Resource::Ore, 1);
    assert_eq!(
        latest(rig.press(". a")),
        Decision::Offer(Offer { give, get })
    );
}

#[test]
fn a_refusal_reads_the_same_whether_or_not_the_bot_has_the_card() {
    let replies = |width, rivals_hand| {
        let mut rig = midgame(width, 1, [0, 0, 1, 0, 0], |game| {
            game.rivals(ME)
                .for_each(|rival| deal(game, rival, rivals_hand));
        });
        pick(rig.press("b"), "down", "Ask the other seats");
        rig.press("right up up up up up up up up up")
            .press("a")
            .wait(5000);
        rig.assert_screen("island-refusals").state().text
    };
    for width in WIDTHS {
        assert_eq!(
            replies(width, [0, 0, 0, 2, 0]),
            replies(width, [2, 0, 0, 0, 0])
        );
    }
}

#[test]
fn a_person_who_is_asked_names_a_price() {
    for width in WIDTHS {
        let mut rig = midgame(width, 4, [0, 0, 2, 0, 0], |game| {
            deal(game, Seat::ALL[1], [0, 0, 0, 1, 0])
        });
        rig.press("a right").assert_screen("island-swap");
        pick(rig.press("b . b"), "down", "Ask the other seats");
        assert!(rig.press("down").shows("What would they give?"));
        rig.press("a . a")
            .assert_screen("island-asked")
            .press("up a right down a");
        rig.press(". a b a b a");
        assert!(rig.shows("Black offers"));
        assert_eq!(game(rig.press(". a"))["hand"], json!([0, 0, 1, 1, 0]));
    }
}

#[test]
fn there_is_no_hint_on_an_offer_that_is_declined_for_you() {
    let mut rig = midgame(240, 1, [1, 0, 0, 0, 0], |game| {
        game.turn = Seat::ALL[1];
        deal(game, Seat::ALL[1], [0, 0, 2, 2, 2]);
        deal(game, Seat::ALL[2], [0, 0, 0, 0, 3]);
    });
    assert!((0..100).any(|_| rig.wait(20).shows("Black offers a trade")));
    assert_eq!(game(&mut rig)["next"], 0);
    assert_ne!(screen(rig.press("hint")), "island-advice");
}
