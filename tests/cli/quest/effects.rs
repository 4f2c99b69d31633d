//! Conditions and effects, as a maker writes them and a player meets them.

use serde_json::{Value, json};

use super::sample::*;
use crate::Home;

/// One cell in size. `properties` are `name=value`, separated by `;`.
pub fn thing(class: &str, name: &str, (x, y): (u32, u32), properties: &str) -> String {
    let tag = |property: &str| {
        let (name, value) = property.split_once('=').unwrap();
        let value = value.replace('<', "&lt;");
        format!(r#"<property name="{}" value="{value}"/>"#, name.trim())
    };
    let tags: String = properties.split_terminator(';').map(tag).collect();
    let (x, bottom) = (x * 20, y * 20 + 20);
    let shape = match class {
        "character" | "item" | "meter" => format!(r#"gid="2" y="{bottom}""#),
        _ => format!(r#"y="{}""#, y * 20),
    };
    format!(
        r#"<object name="{name}" type="{class}" x="{x}" {shape} width="20" height="20"><properties>{tags}</properties></object>"#
    )
}

/// The player starts at 3,1, facing down.
pub fn world(things: &[String]) -> Home {
    with_layers(&objects((3, 1), &things.concat()))
}

fn after(home: &Home, script: &str) -> Value {
    home.play("m.tmx", &format!("{script}; state"))[0]["game"].take()
}

/// The colour in the middle of a cell.
fn colour_after(home: &Home, script: &str, (x, y): (u32, u32)) -> Rgba {
    home.play("m.tmx", &format!("{script}; shot shot.png"));
    home.picture("shot.png").at(60 + 20 * x, 80 + 20 * y)
}

const WALK_DOWN: &str = "hold down 1000";

#[test]
fn a_coin_is_picked_up_once_and_is_then_in_the_bag_and_not_on_the_floor() {
    let home = world(&[thing("item", "Coin", (3, 2), "about=It is round; count=3")]);
    assert_eq!(colour_after(&home, "", (3, 2)), RED);
    assert_ne!(colour_after(&home, "press a", (3, 2)), RED);
    assert_eq!(after(&home, "press a a a")["items"], json!({ "coin": 3 }));
    assert!(home.words("m.tmx", "press a b").contains("It is round"));
}

#[test]
fn a_character_blocks_the_way_only_while_it_is_there() {
    let row_after = |properties, script: &str| {
        let post = thing("", "Post", (0, 4), "");
        let home = world(&[thing("character", "Guard", (3, 2), properties), post]);
        after(&home, &format!("{script}; wait 3000; {WALK_DOWN}"))["cell"][1].take()
    };
    for properties in [
        "vanishes=true",
        "if=not paid; sets=paid",
        "moves=Guard to post",
    ] {
        assert_eq!(
            (row_after(properties, ""), row_after(properties, "press a")),
            (json!(1), json!(4)),
            "{properties}"
        );
    }
}

#[test]
fn an_object_that_is_hidden_in_tiled_is_absent() {
    let ghost = thing("character", "Ghost", (3, 2), "say=Boo")
        .replace("<object ", r#"<object visible="0" "#);
    let home = world(&[ghost]);
    assert!(!home.words("m.tmx", "press a").contains("Boo"));
    assert_eq!(after(&home, WALK_DOWN)["cell"][1], 4);
}

#[test]
fn a_layer_is_drawn_and_is_a_wall_only_under_its_condition_and_its_groups() {
    let wall = layer(
        "",
        std::array::from_fn(|at| if at / 7 == 3 { 3 } else { 0 }),
    );
    let home = Sample {
        tiles: &format!(r#"<tile id="2">{}</tile>"#, property("walk", "false")),
        layers: &format!(
            "<group>{}{wall}</group>{}",
            property("if", "not open"),
            objects((3, 1), &thing("action", "Lever", (3, 1), "sets=open"))
        ),
        ..Sample::default()
    }
    .home();
    assert_eq!(colour_after(&home, "", (0, 3)), BLUE);
    assert_ne!(colour_after(&home, "press a", (0, 3)), BLUE);
    assert_eq!(after(&home, WALK_DOWN)["cell"][1], 2);
    assert_eq!(after(&home, &format!("press a; {WALK_DOWN}"))["cell"][1], 4);
}

#[test]
fn a_locked_door_says_so_and_one_that_takes_its_key_stays_open() {
    let home = world(&[
        thing(
            "door",
            "",
            (3, 3),
            "to=vault.tmx; takes=key; once=true; otherwise=It wants a key",
        ),
        thing("item", "Key", (3, 1), "about=Brass"),
    ]);
    home.write(
        "vault.tmx",
        world(&[thing("door", "", (0, 0), "to=m.tmx").replace(r#"width="20""#, r#"width="140""#)])
            .read("m.tmx")
            .unwrap(),
    );
    assert!(
        home.words("m.tmx", &format!("{WALK_DOWN}; press a"))
            .contains("It wants a key")
    );
    let inside = after(&home, "press a; hold down 400");
    assert_eq!(
        (&inside["room"], &inside["items"]),
        (&json!("vault"), &json!({}))
    );
    assert_eq!(
        after(&home, "press a; hold down 400; hold up 400")["room"],
        "m"
    );
    assert_eq!(
        after(&home, "press a; hold down 400; hold up 400; hold down 1000")["room"],
        "vault"
    );
}

#[test]
fn choices_are_offered_under_conditions_and_lead_to_further_choices() {
    let home = world(&[
        thing(
            "action",
            "Shop",
            (3, 1),
            "say=What will it be?; choices=Secret, Dear, Tea",
        ),
        thing("choice", "Secret", (0, 0), "if=member"),
        thing("choice", "Dear", (0, 0), "takes=coin 2; otherwise=Too dear"),
        thing("choice", "Tea", (0, 0), "say=With milk?; choices=Milk"),
        thing("choice", "Milk", (0, 0), "sets=member; changes=Cheer +15"),
        thing("meter", "Cheer", (0, 0), "start=10"),
    ]);
    let offer = home.words("m.tmx", "press a");
    assert!(!offer.contains("Secret") && offer.contains("You have 0"));
    assert_eq!(
        home.play("m.tmx", "press a a a; state")[0]["screen"],
        "quest-choice",
        "tapping chooses nothing"
    );
    assert!(
        home.words("m.tmx", "press a; wait 500; press a")
            .contains("Too dear")
    );
    let tea = "press a down a; wait 500; press a; wait 500";
    assert_eq!(after(&home, tea)["meters"], json!({ "cheer": 25 }));
    assert!(
        home.words("m.tmx", &format!("{tea}; press a"))
            .contains("Secret")
    );
}

#[test]
fn events_run_on_entering_on_stepping_and_at_a_time() {
    let home = with_layers(&format!(
        "<objectgroup>{}</objectgroup>",
        [
            thing("start", "", (3, 1), "days=1"),
            thing("event", "", (0, 0), "on=enter; sets=came, calm"),
            thing("event", "", (3, 2), "clears=calm; moves=player to corner"),
            thing(
                "event",
                "",
                (0, 0),
                "at=8:20; if=hour < 9, time >= 8:20, day = 1; say=Bong"
            ),
            thing("meter", "Oil", (0, 0), "start=50; per_hour=-60"),
            thing("", "Corner", (6, 4), ""),
        ]
        .concat()
    ));
    assert_eq!(after(&home, "")["flags"], json!(["calm", "came"]));
    let fallen = after(&home, "hold down 100");
    assert_eq!(
        (&fallen["flags"], &fallen["cell"]),
        (&json!(["came"]), &json!([6, 4]))
    );
    assert!(home.words("m.tmx", "wait 9000").contains("Bong"));
    assert_eq!(after(&home, "wait 9000")["meters"]["oil"], 30);
}

#[test]
fn events_that_set_each_other_off_for_ever_do_not_hang_the_console() {
    let room = |here, there| {
        world(&[thing(
            "event",
            here,
            (0, 0),
            &format!("on=enter; moves=player to {there}"),
        )])
    };
    let home = room("Here", "There");
    home.write("other.tmx", room("There", "Here").read("m.tmx").unwrap());
    assert_eq!(home.play(".", "hold down 300; state")[0]["screen"], "quest");
}

#[test]
fn characters_walk_a_path_and_keep_a_timetable() {
    let line = r#"<object name="Beat" x="10" y="90"><polyline points="0,0 120,0"/></object>"#;
    let home = world(&[thing("character", "", (0, 4), "path=beat"), line.into()]);
    assert_eq!(colour_after(&home, "wait 2800", (6, 4)), RED);
    assert_eq!(colour_after(&home, "wait 5200", (0, 4)), RED);

    let home = with_layers(&format!(
        "<objectgroup>{}{}{}</objectgroup>",
        thing("start", "", (3, 1), "days=1"),
        thing("character", "", (0, 4), "timetable=8:05 stall, 8:30 away"),
        thing("", "Stall", (2, 4), "")
    ));
    assert_eq!(colour_after(&home, "", (0, 4)), RED);
    assert_eq!(colour_after(&home, "wait 5000", (2, 4)), RED);
    assert_ne!(colour_after(&home, "wait 9000", (2, 4)), RED);
}

#[test]
fn a_flag_may_have_a_name_that_reads_like_something_else() {
    for flag in ["day", "energy", "x=0", "a or b"] {
        let home = world(&[
            thing("action", "Second", (3, 1), &format!("needs={flag}")),
            thing("action", "First", (3, 1), &format!("sets={flag}")),
        ]);
        assert!(home.words("m.tmx", "").contains("A First"), "{flag}");
        assert!(
            home.words("m.tmx", "press a").contains("A Second"),
            "{flag}"
        );
    }
}

#[test]
fn an_end_that_is_faced_is_offered_and_has_its_say_first() {
    let home = world(&[
        thing("action", "Win", (3, 2), "do=end; say=Bye"),
        thing("ending", "Victory", (0, 0), "say=You win"),
    ]);
    assert!(home.words("m.tmx", "press a").contains("Bye"));
    let ending = home.words("m.tmx", "press a a");
    assert!(
        ending.contains("You win") && !ending.contains("Dog") && !ending.contains("Homework"),
        "{ending}"
    );
}

#[test]
fn tiles_are_animated_and_a_tall_hero_keeps_its_size() {
    let home = Sample {
        tiles: r#"<tile id="0"><animation><frame tileid="2" duration="500"/><frame tileid="3" duration="500"/></animation></tile>"#,
        layers: &objects((3, 1), ""),
        ..Sample::default()
    }
    .home();
    home.write("student_down_0.png", png(16, 32, |_, _| RED));
    let colours =
        ["wait 200", "wait 700", "wait 1200"].map(|wait| colour_after(&home, wait, (0, 4)));
    assert_eq!(colours, [BLUE, GREEN, BLUE]);
    home.play("m.tmx", "press left; shot shot.png");
    let shot = home.picture("shot.png");
    assert_eq!((20..220).filter(|&y| shot.at(118, y) == RED).count(), 32);
}

#[test]
fn a_guard_who_has_been_paid_does_not_ask_again() {
    let home = world(&[
        thing("item", "Coin", (3, 1), "about=Round"),
        thing(
            "character",
            "Guard",
            (3, 2),
            "takes=coin; once=true; otherwise=Pay up",
        ),
    ]);
    assert!(
        !home
            .words("m.tmx", "press a; wait 500; press a; wait 500; press a")
            .contains("Pay up")
    );
}

#[test]
fn a_world_names_its_sounds_or_writes_their_notes() {
    use crate::sound::{heard, peak};

    let loudest = |sound: &str| {
        let home = world(&[thing("action", "Gong", (3, 1), &format!("sound={sound}"))]);
        let samples = heard(&home, "--game quest --world m.tmx", "press a; wait 500");
        (
            peak(&samples[48 * 300..]),
            home.run("quest check m.tmx", "").stdout,
        )
    };
    let (only_music, _) = loudest("none");
    for sound in ["Low Bell", "hold 600ms a4"] {
        assert!(loudest(sound).0 > only_music + 1000, "{sound}");
    }
    assert!(loudest("gong").1.contains("`gong` is not a note"));
}
