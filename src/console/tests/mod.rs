//! The console's behaviour, seen through a small game that records what happens to it.

mod fittings;

use std::fs;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::testing::{Rig, WIDTHS};
use super::*;
use crate::gfx::{Frame, widgets};
use crate::grid::Direction;

const FATAL_MOVES: u32 = 5;

#[derive(Default, Serialize, Deserialize)]
struct Probe {
    moves: u32,
    steps: u32,
    ticks: u32,
    answer: u32,
    #[serde(skip)]
    job: Option<Job<u32>>,
}

impl Game for Probe {
    const NAME: &str = "probe";
    const TITLE: &str = "Probe";
    const TAGLINE: &str = "Counts things";
    const ICON: &[u8] = include_bytes!("../../../examples/life.png");
    const HELP: &[HelpPage] = &[HelpPage::new("Long", "1\n2\n3\n4\n5\n6\n7\n8\n9\n\nten")];
    const SAVE_VERSION: u32 = 2;

    fn new(_: &mut Context) -> Self {
        Self::default()
    }

    fn press(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::A => {
                self.moves += 1;
                cx.save_soon();
            }
            Input::B => self.job = Some(cx.spawn(|_| 42)),
            Input::Move(Direction::Up) => drop(cx.spawn(|cancel| while !cancel.is_cancelled() {})),
            Input::Move(Direction::Left) if self.moves == FATAL_MOVES => {
                self.moves += 100;
                panic!("on a press")
            }
            Input::Move(_) => self.steps += 1,
        }
    }

    fn job_done(&mut self, _: &mut Context) {
        self.answer += self.job.as_mut().and_then(Job::take).unwrap_or(0);
    }

    fn next_tick(&self) -> Option<u32> {
        Some(7)
    }

    fn tick(&mut self, elapsed: u32, _: &mut Context) {
        assert!((1..=7).contains(&elapsed));
        self.ticks += elapsed;
    }

    fn draw(&self, frame: &mut Frame) {
        widgets::page(frame, "Probe", self.moves);
        frame.clipped_to(crate::gfx::rect(0, 0, 1, 1), |_| {
            assert!(self.answer != 13, "on drawing")
        });
    }

    fn migrate(version: u32, save: Value) -> Value {
        json!({ "moves": save["presses"], "steps": version, "ticks": 0, "answer": 0 })
    }

    fn standing(&self) -> Option<String> {
        (self.moves > 0).then(|| format!("{} moves, and a great many more to come", self.moves))
    }

    fn summary(&self) -> Value {
        json!(self)
    }
}

fn rig() -> Rig {
    Rig::new::<Probe>(0, 240)
}

#[test]
fn a_game_gets_sixty_ticks_a_second_and_none_while_paused() {
    let mut rig = rig();
    assert_eq!(
        rig.wait(9940).press("menu").wait(5000).state().game["ticks"],
        600
    );
    assert_eq!(rig.press("b").wait(840).state().game["ticks"], 660);
}

#[test]
fn a_job_delivers_its_result_once_and_a_dropped_one_is_cancelled() {
    assert_eq!(rig().press("b up").wait(1000).state().game["answer"], 42);
}

#[test]
fn a_move_is_on_disk_within_two_seconds_and_other_presses_within_thirty() {
    let mut rig = rig();
    rig.press("a").wait(1500);
    rig.press("down").wait(20_000);
    assert_eq!(
        (rig.saved::<Probe>().moves, rig.saved::<Probe>().steps),
        (1, 0)
    );
    let ticks = rig.wait(9000).saved::<Probe>().ticks;
    assert_eq!(
        rig.wait(600_000).saved::<Probe>().ticks,
        ticks,
        "nothing is written while idle"
    );
    let state = rig.cut_power().state();
    assert_eq!((state.screen, &state.game["steps"]), ("probe", &json!(1)));
}

#[test]
fn a_restart_returns_to_the_launcher_with_the_settings_kept() {
    let mut rig = rig();
    rig.choose("Launcher").press("down a down down a b");
    let mut rig = rig.restart();
    assert_eq!(
        (rig.state().screen, rig.state().game),
        ("launcher", Value::Null)
    );
    assert!(
        !rig.press("menu")
            .state()
            .text
            .windows(2)
            .any(|row| row == ["Reduced motion", "Off"])
    );
}

#[test]
fn an_old_save_is_migrated() {
    let probe: Probe = cartridge::restore(1, r#"{"presses": 5}"#).unwrap();
    assert_eq!((probe.moves, probe.steps), (5, 1));
}

#[test]
fn a_damaged_save_is_reported_on_the_screen_and_the_last_good_one_is_played() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        for _ in 0..2 {
            rig.press("a").wait(2000).frame();
        }
        fs::write(rig.data_dir.path().join("saves/probe.json"), "{").unwrap();
        let mut rig = rig.cut_power();
        assert!(rig.assert_screen("notice").shows("probe.json.damaged-1"));
        assert_eq!(rig.press("a").state().game["moves"], 1);
    }
}

#[test]
fn a_save_that_fails_is_reported_while_play_goes_on_and_is_tried_again() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        let obstacle = rig.data_dir.path().join("saves/probe.json.tmp");
        fs::create_dir_all(&obstacle).unwrap();
        assert!(
            rig.press("a")
                .wait(1000)
                .assert_screen("cannot-save")
                .shows("Cannot save")
        );
        assert_eq!(rig.press("a").state().game["moves"], 2);
        assert!(!rig.wait(5000).shows("Cannot save"));
        assert!(rig.press("menu").shows("Cannot save"));

        fs::remove_dir(obstacle).unwrap();
        assert_eq!(rig.press("b a").wait(1000).saved::<Probe>().moves, 3);
        assert!(!rig.press("menu").shows("Cannot save"));
    }
}

#[test]
fn the_pause_menu_starts_afresh_and_quits() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        assert_eq!(
            rig.choose("New game").state().screen,
            "probe",
            "nothing to lose"
        );
        rig.press("a a")
            .choose("New game")
            .press("a")
            .assert_screen("new-game");
        assert_eq!(rig.press("b").state().game["moves"], 2);
        assert_eq!(rig.choose("New game").press(". a").state().game["moves"], 0);
        assert_eq!(rig.choose("New game").state().screen, "probe");
        assert!(!rig.choose("Quit").has_quit());
        assert_eq!(rig.press("b").state().screen, "pause");
        assert!(!rig.press("a a").has_quit(), "a double tap is no answer");
        assert!(rig.press(". a").has_quit());
    }
}

#[test]
fn the_launcher_asks_before_quitting() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        rig.choose("Launcher").press("up a").assert_screen("quit");
        assert!(rig.wait(1000).press("a").has_quit());
    }
}

#[test]
fn holding_menu_opens_the_help_which_goes_on_to_further_screens() {
    let mut rig = rig();
    assert_eq!(
        rig.press("hint a").state().text[..3],
        ["Long", "2/3", "ten"]
    );
    assert_eq!(rig.press("b").state().screen, "probe");
}

#[test]
fn the_consoles_own_screens() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        rig.press("menu")
            .assert_screen("pause")
            .press("up up a")
            .assert_screen("launcher");
        rig.press("down a").assert_screen("settings");
        rig.press("down down down a a a b")
            .hold("up", 900)
            .press("menu hint")
            .assert_screen("button-test");
        rig.press("b b down a").assert_screen("test-card");
        assert!(rig.press("b b down a").wait(1000).press("a").has_quit());
    }
}

#[test]
fn the_screen_sleeps_with_the_game_paused_and_the_waking_press_does_nothing_else() {
    for (button, ms) in [("a", 60), ("menu", 60), ("menu", 900), ("down", 900)] {
        let mut rig = rig();
        assert_eq!(rig.wait(299_000).state().screen, "probe");
        let asleep = rig.wait(600_000).state();
        assert_eq!(
            (asleep.screen, &asleep.game["ticks"]),
            ("asleep", &json!(300 * 60))
        );
        let awake = rig.hold(button, ms).state();
        assert_eq!(
            (awake.screen, &awake.game["moves"], &awake.game["steps"]),
            ("probe", &json!(0), &json!(0))
        );
        assert_eq!(rig.press("a").state().game["moves"], 1);
    }
}

#[test]
fn the_picture_and_the_pad_turn_together_and_buttons_can_be_remapped() {
    let mut rig = rig();
    rig.choose("Launcher").press("down a up up up up");
    let upright = rig.frame().pixel(crate::gfx::Point::new(7, 7));
    assert_eq!(
        rig.press("a")
            .frame()
            .pixel(crate::gfx::Point::new(232, 232)),
        upright
    );
    // Up is now down, and leads to Remap. A and B change places.
    assert_eq!(rig.press("up a").state().screen, "remap");
    rig.press("down up right left b a menu").press("a down b");
    let mut rig = rig.restart();
    assert_eq!(rig.press("b b b").state().game["moves"], 3);
}

#[test]
fn pressing_a_button_twice_cancels_remapping() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        rig.choose("Launcher")
            .press("down a up up up a b")
            .assert_screen("remap");
        assert_eq!(rig.press("b").state().screen, "settings");
        assert_eq!(rig.press("b").state().screen, "launcher");
    }
}

#[test]
fn a_panic_returns_to_the_launcher_and_the_last_save_is_still_good() {
    let mut rig = rig();
    rig.press("a a a a a").wait(2000).press("left");
    assert!(rig.shows("fault"));
    assert_eq!(rig.press("a").state().screen, "launcher");
    assert_eq!(rig.restart().press("a").state().game["moves"], FATAL_MOVES);
}

#[test]
fn a_save_that_crashes_its_game_is_kept_aside() {
    let mut rig = Rig::resume(
        &Probe {
            answer: 13,
            ..Probe::default()
        },
        240,
    );
    assert!(
        rig.shows("fault")
            && rig
                .data_dir
                .path()
                .join("saves/probe.json.crashed-1")
                .exists()
    );
    assert_eq!(rig.press("a a").state().game["answer"], 0);
}

#[test]
fn the_launcher_says_where_a_game_stands_without_reading_its_save() {
    let mut rig = rig();
    assert!(rig.choose("Launcher").shows("Counts things"));
    assert!(
        rig.press("a a a")
            .choose("Launcher")
            .shows("2 moves, and a great..")
    );
    let rig = rig.restart();
    let save = rig.data_dir.path().join("saves/probe.json");
    fs::write(&save, "unreadable").unwrap();
    let mut rig = rig.restart();
    assert!(rig.shows("2 moves"));
    fs::remove_file(save).unwrap();
    assert!(rig.restart().shows("Counts things"));
}
