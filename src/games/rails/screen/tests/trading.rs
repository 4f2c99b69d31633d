//! The stock round: passing on, undoing a turn, and the swap before a skip.

use super::*;
use crate::games::rails::formats::log::{self, Strictness};

/// Two seats. The first has spent its last yen on 40% of IR, and holds the Dougo Railway.
fn penniless_with_dougo() -> Record {
    let bid = |seat, company, price| json!({"type": "bid", "entity": seat, "company": company, "price": price});
    let buy = |share| json!({"type": "buy_shares", "entity": 0, "shares": [share], "percent": 10});
    let pass = || json!({"type": "pass", "entity": 1});
    let mut actions = [
        bid(0, "TR", 20),
        bid(1, "MF", 30),
        bid(0, "ER", 40),
        bid(1, "SMR", 50),
        bid(0, "DR", 60),
        pass(),
        json!({"type": "par", "entity": 0, "corporation": "IR", "share_price": "75,3,3"}),
        pass(),
        buy("IR_1"),
        pass(),
        buy("IR_2"),
    ];
    for (id, action) in (1..).zip(&mut actions) {
        action["id"] = json!(id);
        action["entity_type"] = json!("player");
    }
    let players = json!([{"id": 0, "name": "Ann"}, {"id": 1, "name": "Bo"}]);
    let json = json!({"title": "1889", "players": players, "actions": actions});
    let log = log::read(&json, &[title_to_play()]).unwrap();
    log.play_all(Strictness::Strict).unwrap()
}

#[test]
fn a_seat_with_no_cash_is_offered_the_swap_before_it_is_skipped() {
    for width in WIDTHS {
        for (answer, round) in [(". a", "OR 1.1"), (". b", "SR 2")] {
            let mut rig = resume(penniless_with_dougo(), &[Seat(0), Seat(1)], width);
            rig.press("up a").wait(3000).assert_screen("rails-swap");
            let mut rig = rig.restart();
            rig.wait(3000).press(answer).wait(5000);
            if rig.state().game["round"] == "SR 1" {
                // The swap was a trade, so the other seat has one more turn.
                rig.press("a").wait(5000);
            }
            assert_eq!(rig.state().game["round"], round);
        }
    }
}

#[test]
fn a_log_keeps_the_skip() {
    let mut record = penniless_with_dougo();
    let (actor, _) = record.position().game.waiting_for().unwrap();
    let pass = Decision::Act(actor.does(Move::Pass));
    record.play(Seat(1), pass, &mut Rng::new(0)).unwrap();
    assert_eq!(record.position().game.turn, 2);
}

/// The first stock round, once its third and last company has been started.
fn after_three_starts() -> Record {
    let has_three = |record: &Record| {
        let game = &record.position().game;
        let started = game
            .title
            .corp_ids()
            .filter(|&corp| game[corp].is_started());
        started.count() == 3 && game.turn == 1
    };
    record_before(has_three).1
}

#[test]
fn keep_passing_lasts_while_others_only_buy_and_ends_with_the_round() {
    let record = after_three_starts();
    let seat = record.position().on_turn().unwrap();
    let mut rig = resume(record.clone(), &[seat], 240);
    rig.wait(3000)
        .point_at("Pass until")
        .press("a")
        .wait(90_000);
    assert_eq!(rig.state().screen, "rails-choice");
    assert_ne!(rig.state().game["round"], "SR 1");

    let saved = rig.saved::<Rails>();
    let since = &saved.current.game().unwrap().record().log()[record.log().len()..];
    let own: Vec<_> = since.iter().filter(|entry| entry.seat == seat).collect();
    assert!(own.len() > 1);
    assert!(
        own.iter()
            .all(|entry| entry.play.action().unwrap().play == Move::Pass)
    );
}

#[test]
fn keep_passing_stops_when_a_company_is_started_and_says_so() {
    let (_, record) = record_before(|record| record.position().game.stock_round().is_some());
    let seat = record.position().on_turn().unwrap();
    for width in WIDTHS {
        let mut rig = resume(record.clone(), &[seat], width);
        assert!(!rig.wait(3000).shows("Since you"));
        rig.point_at("Pass until").press("a").wait(90_000);
        assert_eq!(rig.state().game["round"], "SR 1");
        rig.assert_screen("rails-stopped-passing");
        assert!(rig.shows("Since you passed") && rig.shows("started"));
        assert!(!rig.press("down").shows("Since you"));
    }
}

#[test]
fn one_press_buys_and_ends_the_turn_and_one_undo_takes_both_back() {
    let could_buy_and_sell = |record: &Record| {
        let game = &record.position().game;
        let can =
            |is_it: fn(&Move) -> bool| game.choices().iter().any(|action| is_it(&action.play));
        game.stock_round().is_some_and(|stock| !stock.has_traded())
            && can(|play| matches!(play, Move::Buy { .. }))
            && can(|play| matches!(play, Move::Sell { .. }))
    };
    let (_, record) = record_before(could_buy_and_sell);
    let moves = record.log().len();
    let everyone = [0, 1, 2, 3].map(Seat);
    let mut rig = resume(record, &everyone, 240);
    rig.wait(3000).point_at("A Buy").press("a").wait(3000);
    assert_eq!(rig.state().game["actions"], moves + 2);
    assert_eq!(rig.choose("Undo").state().game["actions"], moves);
}

impl Rig {
    /// Moves the cursor down until the screen shows `text`.
    fn point_at(&mut self, text: &str) -> &mut Self {
        let is_found = (0..20).any(|_| self.shows(text) || self.press("down").shows(text));
        assert!(is_found, "no row shows {text:?}");
        self.press(".")
    }
}
