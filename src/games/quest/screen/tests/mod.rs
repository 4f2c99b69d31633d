mod desk;
mod impatience;
mod player;
mod week;
mod worlds;

use std::path::PathBuf;

use serde_json::json;

use self::player::Player;
use super::*;
use crate::console::testing::{Rig, WIDTHS};
use crate::games::quest::formats::BuiltIn;
use crate::games::quest::rules::{Door, Floor, Mood, Puzzle, Room};
use crate::gfx::Point;
use crate::grid::Cell;

fn field(rig: &mut Rig, name: &str) -> Value {
    rig.state().game[name].take()
}

/// Writes the built-in world to the data folder, and returns the path of its bedroom.
fn install_copy_of_world(rig: &Rig) -> PathBuf {
    let folder = rig.data_dir.path().join("worlds/mine");
    std::fs::create_dir_all(&folder).unwrap();
    for (path, bytes) in crate::gfx::pack::built_in("quest") {
        std::fs::write(folder.join(path.file_name().unwrap()), bytes).unwrap();
    }
    folder.join("bedroom.tmx")
}

/// Walking in a copy of the built-in world, with no dice, and with these objects first in its bedroom.
fn with_objects(width: u32, objects: &str) -> Rig {
    let mut rig = Rig::new::<Quest>(1, width);
    let path = install_copy_of_world(&rig);
    let map = std::fs::read_to_string(&path).unwrap();
    let map = map.replace(r#" type="dice""#, "");
    std::fs::write(
        &path,
        map.replacen("<object ", &format!("{objects}<object "), 1),
    )
    .unwrap();
    rig.choose("Worlds").press("down a b");
    rig
}

fn whole_room_action(properties: &[(&str, &str)]) -> String {
    let tag =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let tags: String = properties.iter().map(tag).collect();
    format!(
        r#"<object type="action" width="240" height="240"><properties>{tags}</properties></object>"#
    )
}

fn long_ending() -> String {
    "You walk home as the sun goes down, with the dog at your heels. ".repeat(4) + "THE END"
}

fn with_ending_in_reach(width: u32, say: &str) -> Rig {
    let ending = format!(
        r#"<object name="Home" type="ending"><properties><property name="say" value="{say}"/></properties></object>"#
    );
    with_objects(width, &(ending + &whole_room_action(&[("do", "end")])))
}

fn report() -> Value {
    json!({ "day": 5, "parts": 3, "missed": 1, "dog": 64, "messes": 0, "stayed_up": true, "was_woken": false })
}

/// The released save, but at another moment.
fn save_in(moment: Value, day: i32) -> Value {
    let released = include_str!("../../../../../tests/saves/1/saves/quest.json");
    let mut save = serde_json::from_str::<Value>(released).unwrap()["data"].take();
    save["weeks"][""]["moment"] = moment;
    save["weeks"][""]["week"]["day"] = day.into();
    save
}

fn resumed_in(moment: Value, day: i32, width: u32) -> Rig {
    let quest: Quest = serde_json::from_value(save_in(moment, day)).unwrap();
    Rig::resume(&quest, width)
}

#[test]
fn every_moment_of_a_version_1_save_opens_on_its_page_and_is_saved_as_it_was() {
    let at_desk = |puzzle: &Value, is_barking| {
        json!({ "homework": {
            "assignment": "Loops", "puzzle": puzzle, "bark_due": false, "is_barking": is_barking, "was_wrong": true,
        } })
    };
    let trace = json!({ "trace": { "lines": [[3, ["up", "left"]]], "done": 2 } });
    let bits = json!({ "bits": { "width": 4, "target": 11, "value": 9, "cursor": 1 } });
    for (moment, screen, words) in [
        (json!("walking"), "quest", "B Planner"),
        (
            json!({ "talking": ["Later", "Sooner"] }),
            "quest-dialogue",
            "Sooner",
        ),
        (json!("planner"), "quest-planner", "Hello, world"),
        (json!("bedtime"), "quest-dialogue", "Bed already?"),
        (at_desk(&trace, false), "quest-homework", "repeat 3:"),
        (at_desk(&bits, false), "quest-homework", "= 9"),
        (at_desk(&bits, true), "quest-homework", "WOOF!"),
        (json!({ "report": report() }), "quest-summary", "64%"),
        (json!("ending"), "quest-ending", "A New week"),
    ] {
        let save = save_in(moment, 1);
        let quest: Quest = serde_json::from_value(save.clone()).unwrap();
        assert_eq!(serde_json::to_string(&quest).unwrap(), save.to_string());
        let mut rig = Rig::resume(&quest, 240);
        assert_eq!(rig.state().screen, screen);
        assert!(rig.shows(words), "{words}");
    }
}

#[test]
fn the_bedroom_has_its_exact_layout() {
    let world = formats::load_built_in(BuiltIn::Week).world;
    assert_eq!(world.rooms.len(), 6);
    let floor = Playing::new(&world, 1, Difficulty::Normal).unwrap().floor;
    let marks = floor
        .flags
        .iter()
        .map(|flags| match (flags.walk, flags.action) {
            (false, false) => '#',
            (false, true) => 'A',
            (true, false) => '.',
            (true, true) => 'a',
        });
    let marks: String = marks.collect();
    let wall = "############";
    let inside = "##AA#aa#aa####aa....aa####........####..........###.........###.......##";
    assert_eq!(marks, wall.repeat(4) + inside + &wall.repeat(2));
}

#[test]
fn random_presses_clip_no_text_and_every_page_survives_a_restart() {
    let buttons = ["a", "a", "b", "up", "down", "left", "right"];
    let mut rig = Rig::new::<Quest>(2, 240);
    let mut rng = crate::Rng::new(2);
    for press in 0..3000 {
        let button = rng.choose(&buttons).unwrap();
        let before = rig.hold(button, rng.below(500).into()).state();
        if press % 150 == 0 && before.screen != "quest-bag" {
            rig = rig.restart();
            let after = rig.state();
            assert_eq!(after.screen, before.screen);
            assert_eq!(after.game, before.game);
        }
    }
}

#[test]
fn the_help_fits() {
    let mut rig = Rig::new::<Quest>(1, 240);
    rig.choose("How to play").press("a");
    assert!(rig.shows(&format!("2/{}", Quest::HELP.len() + 1)));
}

#[test]
fn a_finished_week_is_counted_once() {
    for width in WIDTHS {
        let records = |rig: &mut Rig| rig.choose("Records").state().text.join("|");
        let mut rig = resumed_in(json!({ "report": report() }), 9, width);
        assert_eq!(rig.press(". a").state().screen, "quest-ending");
        let mut rig = rig.restart();
        let shown = records(&mut rig);
        assert!(shown.contains("Times played|1|Endings found|1"), "{shown}");
        rig.assert_screen("quest-records");
        assert!(rig.choose("Launcher").shows("Week over"));
        rig.press("a").choose("New game");
        assert!(!rig.shows("will be lost"));
        rig.press(". a");
        assert_eq!(rig.state().screen, "quest-dialogue");
        assert_eq!(records(&mut rig), shown);
    }
}
