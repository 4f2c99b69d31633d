mod guests;
mod records;
mod trading;
mod turns;
mod viewers;

use serde_json::json;

use super::*;
use crate::Rng;
use crate::console::testing::{Rig, WIDTHS};
use crate::games::island::bot::history_of_normals;
use crate::games::island::rules::{DevCard, Game as State, Hand, Luck, Move, Phase, Seat, Table};
use crate::tabletop::{Match, Occupant, Record, Rules};

const ME: Seat = Seat::ALL[0];

fn screen(rig: &mut Rig) -> &'static str {
    rig.state().screen
}

fn game(rig: &mut Rig) -> Value {
    rig.state().game
}

/// The middle of a game between bots, with seat 0 having rolled and holding `hand`.
fn middle_of_a_game(hand: [u8; 5]) -> State {
    static STATE: std::sync::LazyLock<State> = std::sync::LazyLock::new(|| {
        let ends_my_turn = |(game, action): &(State, crate::games::island::rules::Action)| {
            game.turn == ME && action.play == Move::End
        };
        history_of_normals(7)
            .into_iter()
            .skip(200)
            .find(ends_my_turn)
            .unwrap()
            .0
    });
    let mut state = *STATE;
    deal(&mut state, ME, hand);
    state.has_played_card = false;
    state.bought = Default::default();
    state
}

fn deal(state: &mut State, seat: Seat, hand: [u8; 5]) {
    state.bank += state[seat].hand;
    state[seat].hand = Hand::new(hand);
    state.bank -= state[seat].hand;
}

/// The first `people` seats are people's.
fn choices(people: usize) -> Choices {
    let mut choices = Choices::default();
    choices.seats[..people].fill(Some(Occupant::Person));
    choices
}

fn match_from(state: State, people: usize) -> Match<Table> {
    Match::new(
        Record::new(Table::new(state)),
        choices(people).occupants(),
        Rng::new(1),
        Rng::new(1),
    )
}

fn midgame(width: u32, people: usize, hand: [u8; 5], adjust: impl FnOnce(&mut State)) -> Rig {
    let mut state = middle_of_a_game(hand);
    adjust(&mut state);
    let sitting = Sitting::new(match_from(state, people), None);
    Rig::resume(
        &IslandGame {
            choices: choices(people),
            sitting,
            results: Results::default(),
            new_game: Stack::default(),
        },
        width,
    )
}

fn saved_record(rig: &mut Rig) -> Record<Table> {
    rig.wait(1000)
        .saved::<IslandGame>()
        .sitting
        .game()
        .record()
        .clone()
}

/// Presses a direction until A would choose what `headline` describes, and presses A.
fn pick(rig: &mut Rig, direction: &str, headline: &str) {
    for _ in 0..10 {
        if rig.shows(headline) {
            rig.press("a");
            return;
        }
        rig.press(direction);
    }
    panic!("{headline} never showed");
}

/// Plays the default game to its end, taking every suggestion.
fn play_on_advice(seed: u64, width: u32) -> Rig {
    let mut rig = Rig::new::<IslandGame>(seed, width);
    while screen(&mut rig) != "island-score" {
        match screen(&mut rig) {
            "island-waiting" => _ = rig.wait(3000).state(),
            "island-advice" => _ = rig.press(". a"),
            _ => assert_eq!(screen(rig.press("hint")), "island-advice"),
        }
    }
    rig
}

#[test]
fn a_whole_game_is_won_through_the_screens_on_hards_advice() {
    let is_won = |(_, rig): &mut (u64, Rig)| game(rig)["winner"] == 0;
    let mut games = (5..13).map(|seed| (seed, play_on_advice(seed, 240)));
    let (seed, narrow) = games
        .find_map(|mut played| is_won(&mut played).then_some(played))
        .unwrap();
    for (width, mut rig) in [(240, narrow), (320, play_on_advice(seed, 320))] {
        Rig::new::<IslandGame>(1, width)
            .assert_screen("island-opening")
            .press("hint")
            .assert_screen("island-advice");
        let your_turn = &crate::sound::stock::YOUR_TURN;
        assert!(rig.has_played(&[
            &sounds::DICE,
            &sounds::CITY,
            &sounds::ROBBER,
            your_turn,
            &sounds::WIN
        ]));
        assert!(
            rig.wait(3000)
                .assert_screen("island-score")
                .shows("You win!")
        );
        rig.press("a")
            .assert_screen("island-race")
            .press(". a")
            .assert_screen("island-luck");
        rig.press("b")
            .assert_screen("island-end")
            .press("b")
            .assert_screen("island-players");
        rig.press("a")
            .assert_screen("island-log")
            .press("a")
            .assert_screen("island-rolls")
            .press("left");
        for _ in 0..300 {
            rig.press("up").state();
        }
    }
}

#[test]
fn a_whole_game_is_played_by_two_people_who_only_ever_press_a() {
    let [mut rig, _] = WIDTHS.map(|width| {
        let mut rig = Rig::new::<IslandGame>(2, width);
        rig.choose("New game")
            .press("down left left down right right down down")
            .hold("left", 450)
            .assert_screen("island-setup");
        rig.press("a").assert_screen("island-preview").press("a");
        rig
    });
    for _ in 0..5000 {
        if screen(&mut rig) != "island-score" {
            rig.press(". a");
        }
    }
    assert_eq!(game(&mut rig)["phase"], "won");
}

#[test]
fn random_presses_never_clip_text_or_get_stuck_and_every_moment_survives_a_restart() {
    for (seed, width) in (0..4).zip(WIDTHS.repeat(2)) {
        let holding_the_deck = |game: &mut State| game[ME].dev_cards = game.deck;
        let mut rig = midgame(width, 1 + seed as usize, [3; 5], holding_the_deck);
        let mut rng = Rng::new(seed);
        for press in 0..800 {
            let state = rig
                .press(
                    rng.choose(&["a", "a", "a", "b", "up", "down", "left", "right"])
                        .unwrap(),
                )
                .state();
            assert_ne!(state.screen, "island-refusal", "{:?}", state.text);
            if press % 97 == 0 && seed == 0 && state.game["next"] == 0 {
                rig = rig.restart();
                assert_eq!(game(&mut rig), state.game);
            }
        }
    }
}

#[test]
fn a_turn_with_nothing_to_do_is_two_presses_and_a_roll_says_who_got_what() {
    for width in WIDTHS {
        let mut rig = midgame(width, 1, [0; 5], |game| {
            (game.phase, game.has_rolled) = (Phase::Roll, false)
        });
        assert!(
            rig.press("a")
                .wait(900)
                .assert_screen("island-roll")
                .shows("You roll")
        );
        let record = saved_record(&mut rig);
        let Luck::Dice(one, other) = record.log()[0].luck else {
            panic!()
        };
        let gains = record
            .position()
            .game
            .production(one + other)
            .map(advice_words);
        assert!(
            gains.iter().any(|gain| !gain.is_empty()) && gains.iter().all(|gain| rig.shows(gain)),
            "{gains:?}"
        );
        assert_eq!(game(rig.press("a"))["turn"], 1);
    }
}

fn advice_words(cards: Hand) -> String {
    phrase::in_words(cards).replace(" and", "")
}

#[test]
fn the_menu_shows_what_is_missing_and_a_build_or_a_bank_trade_can_be_undone() {
    for width in WIDTHS {
        let mut rig = midgame(width, 1, [5, 1, 0, 2, 1], |_| ());
        let before = game(&mut rig);
        assert!(
            rig.press("b down down down")
                .assert_screen("island-actions")
                .shows("Missing 2 ore")
        );
        rig.press("up up a")
            .assert_screen("island-road")
            .press("a b");
        pick(&mut rig, "down", "Trade at a fixed rate");
        rig.assert_screen("island-bank").press("a");
        assert_eq!(game(&mut rig)["actions"], 2);
        assert_eq!(game(rig.press("b a b a")), before);
    }
}

#[test]
fn b_backs_out_of_a_knight() {
    for width in WIDTHS {
        let mut rig = midgame(width, 1, [0; 5], |game| {
            game[ME].dev_cards = [DevCard::Knight, DevCard::Point].into_iter().collect()
        });
        let before = game(&mut rig);
        pick(rig.press("b"), "up", "See them, or play one");
        rig.assert_screen("island-cards")
            .press("a")
            .assert_screen("island-robber");
        assert_eq!(game(rig.press("b")), before);
    }
}

#[test]
fn people_trade_behind_a_cover_and_a_restart_resumes_in_the_middle() {
    for width in WIDTHS {
        let mut rig = midgame(width, 4, [0, 0, 2, 0, 0], |game| {
            deal(game, Seat::ALL[1], [0, 0, 0, 1, 1])
        });
        assert_eq!(
            (
                screen(rig.assert_screen("island-cover")),
                game(&mut rig)["hand"].take()
            ),
            ("island-cover", Value::Null)
        );
        pick(rig.press("a b"), "down", "Ask the other seats");
        rig.press("down right up")
            .assert_screen("island-offer")
            .wait(2000);
        let mut rig = rig.cut_power();
        assert!(
            rig.press("a").shows("You get 1 grain") && rig.press(". a").shows("to answer an offer")
        );
        rig.press(". a")
            .assert_screen("island-answer")
            .press("up a up a");
        assert!(rig.press(". a b a b").shows("to hear the answers"));
        let mut rig = rig.restart();
        assert!(
            rig.press("a")
                .assert_screen("island-deals")
                .shows("Your 2 wool for 1 grain")
        );
        assert_eq!(game(rig.press(". a"))["hand"], json!([0, 0, 0, 1, 0]));
    }
}

#[test]
fn a_discard_can_be_changed_and_survives_a_power_cut() {
    for width in WIDTHS {
        let mut rig = midgame(width, 1, [4, 1, 0, 2, 1], |game| {
            (game.phase, game[ME].owes) = (Phase::Discard, 4)
        });
        rig.press("right a b left left a a")
            .assert_screen("island-discard")
            .wait(2000);
        let mut rig = rig.cut_power();
        assert!(rig.shows("Discard 2 more"));
        assert_eq!(
            (
                screen(rig.press("a a . a")),
                game(&mut rig)["cards"][0].take()
            ),
            ("island-place", json!(4))
        );
    }
}

#[test]
fn computer_turns_keep_a_pace_that_can_be_changed_or_skipped() {
    let actions_after = |speed: &str, skip: &str| {
        let mut rig = Rig::new::<IslandGame>(1, 240);
        rig.choose("Computer players")
            .press(speed)
            .press("b a . a")
            .press(skip)
            .wait(3000);
        game(&mut rig)["actions"].as_u64().unwrap()
    };
    assert_eq!(
        [
            actions_after("left", ""),
            actions_after("", ""),
            actions_after("right", ""),
            actions_after("left", "a")
        ],
        [4, 6, 10, 14]
    );
}

#[test]
fn the_first_b_deals_another_board_and_the_help_fits() {
    for width in WIDTHS {
        let mut rig = Rig::new::<IslandGame>(1, width);
        let island = saved_record(rig.press("a b")).position().game.island;
        assert_ne!(
            saved_record(rig.press("b a")).position().game.island,
            island
        );
        assert!(
            rig.choose("How to play")
                .shows(&format!("1/{}", IslandGame::HELP.len() + 1)),
            "a topic spills on to a second screen"
        );
        for page in 0..IslandGame::HELP.len() {
            if page == 1 {
                rig.assert_screen("island-help");
            }
            rig.state();
            rig.press("a");
        }
    }
}

#[test]
fn a_lone_person_can_ask_for_a_card_that_they_lack() {
    let mut rig = midgame(240, 1, [0, 0, 2, 0, 0], |_| {});
    pick(rig.press("b"), "down", "Ask the other seats");
    assert_eq!(screen(rig.press("down right up")), "island-offer");
    assert_eq!(screen(rig.press("a").wait(5000)), "island-deals");
}

#[test]
fn tapping_on_after_ending_a_turn_never_shows_the_next_persons_cards() {
    let mut rig = midgame(240, 2, [0; 5], |_| {});
    assert_eq!(
        game(rig.press("a a"))["turn"],
        0,
        "the tap that showed the hand must not end the turn"
    );
    rig.press(".");
    for _ in 0..40 {
        let state = rig.press("a").state();
        assert_eq!(
            (state.screen, &state.game["hand"]),
            ("island-cover", &Value::Null)
        );
    }
    assert_eq!(game(rig.press(". a"))["viewer"], 1);
}

#[test]
fn a_double_tap_neither_ends_a_turn_with_the_roll_nor_comes_through_from_the_pause_menu() {
    let mut rig = midgame(240, 1, [0; 5], |game| {
        game.phase = Phase::Roll;
        game.has_rolled = false;
    });
    assert_eq!(game(rig.press("a a"))["actions"], 1);
    assert_eq!(game(rig.press(". menu a a"))["actions"], 1);
}
