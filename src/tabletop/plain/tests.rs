use serde::{Deserialize, Serialize};
use serde_json::json;

use super::bot::Sampler;
use super::position::Position;
use crate::console::guests::Notice;
use crate::console::testing::{Rig, Visitor, WIDTHS};
use crate::gfx::{Frame, widgets};
use crate::table::{self, Page, Reply, Rules};
use crate::tabletop::{Bot, Level};
use crate::{Input, Rng};

/// Take one stick or two, and take the last. With `SECRET`, each seat also has a number that only it may see.
#[derive(Clone, Serialize, Deserialize)]
struct Nim<const SECRET: bool> {
    sticks: u8,
    next: usize,
    numbers: [u32; 2],
}

impl<const SECRET: bool> Rules for Nim<SECRET> {
    type Move = u8;
    type Page = Heap;
    const NAME: &str = "nim";
    const TITLE: &str = "Nim";
    const ICON: &[u8] = include_bytes!("../../../examples/boxes.png");
    const HELP: &[crate::Page] = &[];
    const SEATS: &[&str] = &["North", "South"];
    const HAS_SECRETS: bool = SECRET;

    fn new(_: usize, _: &mut Rng) -> Self {
        Self {
            sticks: 10,
            next: 0,
            numbers: [1111, 2222],
        }
    }

    fn turn(&self) -> Option<usize> {
        (self.sticks > 0).then_some(self.next)
    }

    fn moves(&self) -> Vec<u8> {
        (1..=self.sticks.min(2)).collect()
    }

    fn apply(&mut self, taken: &u8, _: &mut Rng) {
        self.sticks -= taken;
        self.next = 1 - self.next;
    }

    fn winner(&self) -> Option<usize> {
        Some(1 - self.next)
    }

    fn disguise(&mut self, seat: Option<usize>, luck: &mut Rng) {
        for other in (0..2).filter(|&other| Some(other) != seat) {
            self.numbers[other] = luck.below(10);
        }
    }
}

#[derive(Default)]
struct Heap;

impl<const SECRET: bool> Page<Nim<SECRET>> for Heap {
    fn press(&mut self, input: Input, _: &Nim<SECRET>) -> Reply<Nim<SECRET>> {
        match input {
            Input::A => Reply::Play(1),
            Input::B => Reply::Play(2),
            Input::Move(_) => Reply::Play(3),
        }
    }

    fn draw(&self, frame: &mut Frame, nim: &Nim<SECRET>, _: Option<usize>) {
        widgets::dialog(
            frame,
            &format!("{} sticks", nim.sticks),
            &format!("{:?}", nim.numbers),
        );
        widgets::hint_bar(frame, "One", "Two");
    }
}

fn nim<const SECRET: bool>(width: u32) -> Rig {
    Rig::of(table::cartridge::<Nim<SECRET>>(), 0, width)
}

#[test]
fn a_game_has_a_bot_hints_undo_and_a_save() {
    let mut rig = nim::<false>(240);
    assert!(rig.press("up").shows("10 sticks"));
    assert!(rig.press("b").wait(1000).shows("6 sticks"));
    let mut rig = rig.restart();
    assert!(rig.choose("Undo").shows("10 sticks"));
    for _ in 0..4 {
        rig.press("hint a").wait(1000);
    }
    assert!(rig.shows("You win!"));
    assert_eq!(rig.press("a").state().screen, "table-setup");
}

#[test]
fn the_bot_finds_the_winning_move() {
    for sticks in [1, 2, 4, 5, 7, 8] {
        let state = Nim::<false> {
            sticks,
            next: 1,
            numbers: [0; 2],
        };
        let play = Sampler::new(Level::Hard, (), &Position::new(state.clone(), 2))
            .decide(&Position::new(state, 2), &mut Rng::new(0));
        assert_eq!(play, Some(sticks % 3));
    }
}

#[test]
fn a_shared_screen_is_covered_and_shows_only_ones_own_secret() {
    for width in WIDTHS {
        let mut rig = nim::<true>(width);
        rig.choose("New game").press("down left left a");
        rig.assert_screen("table-cover");
        for (own, other) in [("1111", "2222"), ("2222", "1111")] {
            assert_eq!(rig.state().screen, "table-cover");
            assert!(rig.press(". a").shows(own) && !rig.shows(other));
            assert_eq!(rig.state().game["state"], json!(null));
            rig.press(". a");
        }
    }
}

/// The host is North and the guest South, and each has taken one stick.
#[cfg(feature = "link")]
fn host_and_guest(width: u32) -> (Rig, Visitor) {
    let mut rig = nim::<false>(width);
    rig.choose("New game").press("down left left left a");
    let guest = Visitor::join(&mut rig, "Ann");
    rig.press("b . a");
    guest.press(&mut rig, "a");
    assert!(rig.shows("8 sticks"));
    (rig, guest)
}

#[cfg(feature = "link")]
#[test]
fn an_undo_that_takes_back_anothers_move_needs_their_consent() {
    for width in WIDTHS {
        let (mut rig, guest) = host_and_guest(width);
        rig.choose("Undo")
            .assert_screen("link-undo-ask")
            .press(". a");
        assert!(guest.was_told(|notice| *notice == Notice::Turn { is_yours: true }));
        assert_eq!(guest.state(&mut rig)["screen"], "undo-consent");
        assert!(rig.shows("Waiting for South"));
        guest.press(&mut rig, "b");
        assert!(rig.shows("The answer is no") && rig.press("a").shows("8 sticks"));

        rig.choose("Undo").press(". a");
        guest.press(&mut rig, "a");
        assert!(rig.shows("10 sticks") && !rig.shows("Not undone"));
    }
}

#[cfg(feature = "link")]
#[test]
fn ones_own_latest_move_needs_no_consent_and_a_request_can_be_withdrawn() {
    let (mut rig, guest) = host_and_guest(240);
    rig.choose("Undo").press(". a b");
    assert_eq!(guest.state(&mut rig)["screen"], "nim");
    guest.press(&mut rig, "menu down a");
    assert!(rig.shows("9 sticks"));
}

#[cfg(feature = "link")]
#[test]
fn the_host_is_told_whom_it_waits_for_and_is_asked_before_it_loses_a_move() {
    for width in WIDTHS {
        let (mut rig, guest) = host_and_guest(width);
        rig.press(". a").assert_screen("link-waiting");
        guest.press(&mut rig, "menu down down a a");
        assert!(rig.assert_screen("link-undo-consent").shows("South asks"));
        assert!(rig.press(". a").shows("9 sticks"));
    }
}

#[cfg(feature = "link")]
#[test]
fn whoever_asks_to_undo_is_told_if_nobody_is_there_to_answer() {
    let (mut rig, guest) = host_and_guest(240);
    assert!(!rig.choose("Undo").press(". a").shows("away"));
    guest.drop_out(&mut rig);
    assert!(rig.shows("away"));
}

#[cfg(feature = "link")]
#[test]
fn a_guest_is_not_offered_a_new_game() {
    let (mut rig, guest) = host_and_guest(240);
    for _ in 0..4 {
        guest.press(rig.press(". a"), "a");
    }
    assert!(rig.shows("New game") && guest.shows(&mut rig, "You win"));
    assert!(!guest.shows(&mut rig, "New game"));
}
