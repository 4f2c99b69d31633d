//! Sound, the battery and gamepads.

use super::*;
use crate::console::battery::{Charge, Flow};
use crate::console::input::gamepads::{Control, Gamepad};
use crate::sound::{Cue, stock};

const SOUTH: Control = Control::Key(0x130);
const START: Control = Control::Key(0x13B);
const HAT_RIGHT: Control = Control::High(0x10);

fn pad(name: &str) -> Gamepad {
    let name = name.into();
    Gamepad { number: 1, name }
}

fn switch<'a>(rig: &'a mut Rig, name: &str, control: Control, closed: bool) -> &'a mut Rig {
    let pad = pad(name);
    rig.handle(Event::Gamepad {
        pad,
        control,
        closed,
    })
}

fn tap<'a>(rig: &'a mut Rig, name: &str, control: Control) -> &'a mut Rig {
    switch(rig, name, control, true).wait(60);
    switch(rig, name, control, false).wait(100)
}

fn battery(percent: u8, flow: Flow) -> Event {
    Event::Battery(Some(Charge { percent, flow }))
}

#[test]
fn a_game_with_no_sounds_of_its_own_gets_the_consoles_clicks() {
    let mut rig = rig();
    assert!(
        rig.press("down a")
            .has_played(&[&stock::CURSOR, &stock::CONFIRM])
    );
    assert_eq!(rig.wait(5000).cues(), []);
}

#[test]
fn the_volume_is_in_the_pause_menu_and_is_kept_and_muting_sends_no_sound_at_all() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        assert!(
            rig.press("menu down down right")
                .cues()
                .contains(&Cue::Volume(9))
        );
        assert_eq!(rig.press("a down up").cues(), [Cue::Volume(0)]);
        rig.assert_screen("pause-muted");
        let mut rig = rig.restart();
        assert!(rig.press("menu down down").shows("Muted") && rig.press("right").shows("90%"));
        assert!(rig.hold("left", 1500).shows("Muted") && rig.press("a").shows("10%"));
    }
}

#[test]
fn the_battery_shows_in_the_launcher_and_the_pause_menu_and_warns_when_low() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Probe>(0, width);
        rig.handle(battery(12, Flow::Draining));
        assert!(rig.shows("Battery low: 12%") && rig.has_played(&[&stock::LOW_BATTERY]));
        rig.wait(6000).press("menu").assert_screen("pause-battery");
        rig.handle(battery(100, Flow::Charging)).press("up up a");
        rig.assert_screen("launcher-battery");
        assert!(!rig.handle(Event::Battery(None)).shows("%"));
    }
}

#[test]
fn an_empty_battery_saves_and_stops() {
    let mut rig = rig();
    rig.press("down");
    for _ in 0..4 {
        assert!(!rig.handle(battery(2, Flow::Draining)).has_quit());
    }
    assert!(rig.shows("Plug in now") && rig.handle(battery(2, Flow::Draining)).has_quit());
    assert_eq!(rig.restart().state().game["steps"], 1);
}

#[test]
fn a_gamepad_plays_and_unplugging_it_lets_go_without_a_tap() {
    let mut rig = rig();
    tap(&mut rig, "Pad", SOUTH);
    switch(&mut rig, "Pad", HAT_RIGHT, true).wait(350);
    switch(&mut rig, "Pad", START, true);
    let state = rig.handle(Event::Unplugged(pad("Pad"))).wait(2000).state();
    assert_eq!(
        (state.screen, &state.game["moves"], &state.game["steps"]),
        ("probe", &json!(1), &json!(2))
    );
}

#[test]
fn a_remapping_is_kept_for_that_product_alone_until_it_is_undone() {
    let mut rig = rig();
    rig.choose("Launcher").press("down a up up up a");
    for code in 700..707 {
        tap(&mut rig, "Odd pad", Control::Key(code));
    }
    assert_eq!(rig.state().screen, "settings");
    rig.press("b up a");
    let mut rig = rig.restart();
    tap(&mut rig, "Other pad", Control::Key(704));
    assert_eq!(
        tap(&mut rig, "Odd pad", Control::Key(704))
            .press("a")
            .state()
            .game["moves"],
        2
    );
    rig.choose("Launcher").press("down a up up a b up a");
    assert_eq!(
        tap(&mut rig, "Odd pad", Control::Key(704)).state().game["moves"],
        2
    );
}
