//! Worlds of the player's own, and edits to them.

use super::*;

#[test]
fn an_edit_shows_within_a_second_and_a_broken_file_leaves_the_last_good_world() {
    for width in WIDTHS {
        let mut rig = Rig::new::<Quest>(1, width);
        let path = install_copy_of_world(&rig);
        let map = std::fs::read_to_string(&path).unwrap();
        rig.choose("Worlds").assert_screen("quest-worlds");
        rig.press("down a b").hold("up", 400);
        let stood = field(&mut rig, "position");

        std::fs::write(&path, map.replace("name=\"Study\"", "name=\"Hack\"")).unwrap();
        assert!(rig.wait(500).shows("A Hack"));
        assert_eq!(field(&mut rig, "position"), stood);

        std::fs::write(&path, &map[..map.len() / 2]).unwrap();
        rig.wait(500).assert_screen("quest-broken");
        assert!(rig.shows("bedroom.tmx: this is not whole XML") && rig.shows("A Hack"));
        assert_ne!(field(rig.press("down"), "position"), stood);

        // With the room gone, the week goes on from the start of what is left.
        std::fs::remove_file(&path).unwrap();
        assert_eq!(field(rig.wait(500), "room"), "bathroom");
        assert_eq!(field(&mut rig, "error"), Value::Null);

        rig.choose("Worlds").press("up a");
        assert_eq!(
            rig.state().screen,
            "quest-dialogue",
            "the built-in world has its own week"
        );
    }
}

#[test]
fn a_world_that_cannot_be_opened_is_taken_up_once_it_is_mended() {
    let mut rig = Rig::new::<Quest>(1, 240);
    let path = install_copy_of_world(&rig);
    let map = std::fs::read(&path).unwrap();
    std::fs::write(&path, "<map").unwrap();
    assert_eq!(
        rig.choose("Worlds").press("down a").state().screen,
        "quest-error"
    );
    std::fs::write(&path, map).unwrap();
    assert_eq!(rig.wait(500).state().screen, "quest-dialogue");
}

#[test]
fn an_edit_is_taken_up_under_the_planner_and_leaves_it_open() {
    let mut rig = Rig::new::<Quest>(1, 240);
    let path = install_copy_of_world(&rig);
    let map = std::fs::read_to_string(&path).unwrap();
    rig.choose("Worlds").press("down a b b");
    std::fs::write(
        &path,
        map.replace("name=\"Hello, world\"", "name=\"Knitting\""),
    )
    .unwrap();
    assert!(rig.wait(500).shows("Knitting"));
    assert_eq!(rig.state().screen, "quest-planner");
}

#[test]
fn a_long_ending_is_read_page_by_page() {
    let say = long_ending();
    for width in WIDTHS {
        let mut rig = with_ending_in_reach(width, &say);
        rig.press("a .").assert_screen("quest-long-ending");
        let mut pages = vec![rig.state().text[2].clone()];
        while rig.shows("A Next") {
            pages.push(rig.press("a").state().text[2].clone());
        }
        assert_eq!(pages.join(" "), say);
        assert_eq!(
            rig.press(". a").state().screen,
            "quest-dialogue",
            "a new week begins"
        );
    }
}

#[test]
fn a_save_that_spells_its_room_with_a_separate_accent_still_finds_it() {
    let mut week = Week::new(
        &formats::load_built_in(BuiltIn::Week).world,
        1,
        Difficulty::Normal,
    )
    .unwrap();
    week.room = "cafe\u{301}".into();
    week.messes.push(("up/cafe\u{301}".into(), Cell::new(1, 1)));
    respell_rooms(&mut week);
    assert_eq!(week.room, "café");
    assert_eq!(week.messes, [("up/café".into(), Cell::new(1, 1))]);
}
