//! Taps that were meant for the page before.

use super::*;

const BURST: &str = "a a a a a";

/// In a bedroom that is all one action with these properties.
fn with_action(properties: &[(&str, &str)]) -> Rig {
    with_objects(240, &whole_room_action(properties))
}

fn minute(rig: &mut Rig) -> i64 {
    field(rig, "minute").as_i64().unwrap()
}

#[test]
fn tapping_through_a_speech_does_not_spend_its_time_again() {
    let mut rig = with_action(&[("minutes", "100"), ("say", "One&#10;Two&#10;Three")]);
    assert!(rig.press("a a a").shows("Three"), "no page is held up");
    assert_eq!(rig.press(BURST).state().screen, "quest");
    assert!(minute(&mut rig) < 8 * 60 + 200);
    assert!(rig.press(". a").shows("One"));
}

#[test]
fn walking_and_mere_words_are_never_held_up() {
    let mut rig = with_action(&[("say", "Hello")]);
    assert!(rig.press("a a a").shows("Hello"));

    let mut rig = with_action(&[("minutes", "5"), ("say", "Hello")]);
    let stood = field(rig.press("a a"), "position");
    assert_ne!(field(rig.press("left"), "position"), stood);
    assert!(rig.press("a").shows("Hello"));
}

#[test]
fn tapping_neither_says_yes_to_bed_nor_goes_back_to_it_from_the_report() {
    let mut rig = with_action(&[("do", "sleep")]);
    assert!(rig.press(BURST).shows("Bed already?"));
    assert_eq!(rig.press(". a").state().screen, "quest-summary");
    assert_eq!(rig.press(BURST).press(BURST).state().screen, "quest");
    assert_eq!(field(&mut rig, "day"), 2);
}

#[test]
fn tapping_answers_no_puzzle_on_sitting_down_or_after_a_bark() {
    let bits = r#"<object name="Bits" type="assignment"><properties><property name="puzzle" value="bits"/></properties></object>"#;
    let mut rig = with_objects(240, &(whole_room_action(&[("do", "homework")]) + bits));
    let value = |rig: &mut Rig| field(rig, "puzzle")["bits"]["value"].take();
    // By then the dog is hungry.
    for _ in 0..6 {
        rig.wait(5000).press("up");
    }
    rig.press(". a a");
    assert_eq!(value(&mut rig), 0);
    assert!(!rig.shows("WOOF!"));
    assert!(rig.press(". a").shows("WOOF!"));
    assert_eq!(value(rig.press("a a")), 0);
    assert_eq!(value(rig.press(". a")), 8);
}

#[test]
fn tapping_through_the_last_report_stops_at_the_ending() {
    let mut rig = resumed_in(json!({ "report": report() }), 6, 240);
    assert_eq!(rig.press(BURST).state().screen, "quest-ending");
    assert_eq!(field(&mut rig, "day"), 6);

    let mut rig = resumed_in(json!({ "report": report() }), 6, 240);
    assert_eq!(rig.press("b b").state().screen, "quest-ending");
}

#[test]
fn tapping_neither_skips_a_long_ending_nor_throws_its_week_away() {
    let mut rig = with_ending_in_reach(240, &long_ending());
    let first_page = rig.press("a").state().text;
    assert_eq!(rig.press(BURST).state().text, first_page);
    assert!(rig.press(".").press(BURST).press(BURST).shows("THE END"));
}

#[test]
fn a_new_game_is_asked_about_first_and_a_double_tap_does_not_answer() {
    let mut rig = Rig::new::<Quest>(0, 240);
    let start = minute(&mut rig);
    rig.press("b").wait(9000).choose("New game");
    assert_eq!(rig.press("a").state().screen, "quest-setup");
    assert!(minute(rig.press("b")) > start);
    assert_eq!(minute(rig.choose("New game").press(". a")), start);
}

#[test]
fn the_first_press_after_switching_on_is_not_held_up_by_loading() {
    let mut rig = with_action(&[("minutes", "5"), ("say", "Hello")]).restart();
    assert!(rig.press("a").shows("Hello"));
}
