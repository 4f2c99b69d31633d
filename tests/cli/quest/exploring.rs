//! What `check` finds by exploring, and the starter.

use serde_json::Value;

use super::effects::{thing, world};
use crate::Home;

fn action(name: &str, properties: &str) -> String {
    thing(
        "action",
        name,
        (u32::from(name.as_bytes()[0]) % 7, 3),
        properties,
    )
}

fn ending(properties: &str) -> String {
    thing("ending", "Victory", (0, 0), properties)
}

#[test]
fn check_names_what_cannot_be_reached_and_what_does_nothing() {
    let coin = || thing("item", "Coin", (0, 4), "about=Round");
    let cases = [
        (
            vec![
                action("A", "needs=b; sets=a"),
                action("B", "needs=a; sets=b"),
                action("C", "do=end"),
                ending("needs=b"),
            ],
            "`Victory` at 0,0: the ending `Victory` is unreachable: it needs `b`, and nothing that brings that can be done first",
        ),
        (
            vec![
                coin(),
                action("A", "takes=coin; sets=a"),
                action("B", "takes=coin; sets=b"),
                action("C", "needs=a, b; do=end"),
            ],
            "`C` at 4,3: this action is unreachable: what it needs never holds",
        ),
        (
            vec![action("A", "say=Hello"), action("H", "do=end")],
            "`H` at 2,3: this action is unreachable",
        ),
        (
            vec![
                action("A", "do=end"),
                thing("ending", "First", (0, 0), ""),
                ending(""),
            ],
            "an earlier ending is reached",
        ),
        (vec![ending("")], "no action with `do` = end can be done"),
        (
            vec![action("A", "needs=hour > 12")],
            "`A` at 2,3: this action is unreachable",
        ),
        (
            vec![thing("choice", "Yes", (0, 0), "")],
            "no action that can be done offers this choice",
        ),
        (
            vec![action("A", "sets=lonely")],
            "no condition asks about `lonely`",
        ),
        (vec![action("A", "sets=not on")], "Use `clears`"),
        (
            vec![action("A", "clears=on")],
            "`clears` does nothing: nothing sets `on`",
        ),
        (
            vec![action("A", "gives=sword")],
            "`gives` does nothing: there is no item `sword`",
        ),
        (
            vec![action("A", "changes=luck +1")],
            "there is no meter `luck`",
        ),
        (
            vec![action("A", "moves=player to moon")],
            "there is no object `moon`",
        ),
        (
            vec![action("A", "moves=player")],
            "`moves` is `player`, but must be who and where",
        ),
        (
            vec![action("A", "choices=maybe")],
            "there is no choice in this map named `maybe`",
        ),
        (
            vec![action("A", "needs=not cions > 2")],
            "`cions > 2` compares something that is no item",
        ),
        (
            vec![thing("", "Tree", (0, 0), "if=spring")],
            "its `if` never holds: nothing sets `spring`",
        ),
        (
            vec![action("A", "label=Pull the rusty old lever")],
            "its label will not fit: it has 24 letters",
        ),
    ];
    for (things, expected) in cases {
        let output = world(&things).run("quest check m.tmx", "");
        assert!(
            output.code == 1 && output.stdout.contains(expected),
            "{expected}\n{}",
            output.stdout
        );
    }
}

#[test]
fn a_key_behind_its_own_guard_is_out_of_reach_until_the_guard_can_be_moved() {
    let check = |guards_properties: &str| {
        let guard = thing("character", "Guard", (0, 2), guards_properties)
            .replace(r#"width="20""#, r#"width="140""#);
        let key = thing("item", "Key", (0, 4), "about=Brass");
        world(&[guard, key]).run("quest check m.tmx", "")
    };
    assert!(
        check("needs=key; vanishes=true")
            .stdout
            .contains("`Key` at 0,4: this action is unreachable")
    );
    assert_eq!(check("vanishes=true").code, 0);
}

#[test]
fn many_things_that_close_no_way_are_quick_and_too_many_that_do_are_owned_up_to() {
    let never = action("A", "needs=f0, not f0; do=end");
    let switches = |more: &str| -> Vec<String> {
        let switch = |n: u32| {
            let asker = thing("event", "", (0, 0), &format!("on=enter; needs={more} f{n}"));
            thing("event", "", (0, 0), &format!("on=enter; sets=f{n}")) + &asker
        };
        (0..40).map(switch).chain([never.clone()]).collect()
    };
    let output = world(&switches("")).run("quest check m.tmx", "");
    assert!(
        output.code == 1 && output.stdout.contains("`A` at 2,3"),
        "{}",
        output.stdout
    );
    let output = world(&switches("not")).run("quest check m.tmx", "");
    assert!(
        output.stdout.contains("note: it stopped at its budget"),
        "{}",
        output.stdout
    );
    assert!(output.code == 0 && !output.stdout.contains("all is well"));
}

#[test]
fn flags_that_need_each_other_are_found_however_many_states_the_rest_has() {
    let home = Home::with_world();
    let knot = [
        thing("action", "Hen", (5, 5), "needs=egg; sets=hen"),
        thing("action", "Egg", (6, 5), "needs=hen; sets=egg"),
    ];
    home.edit(
        "w/kitchen.tmx",
        "</objectgroup>",
        &(knot.concat() + "</objectgroup>"),
    );
    home.edit("w/bedroom.tmx", r#"value="not promise""#, r#"value="hen""#);
    let output = home.run("quest check w", "");
    assert_eq!(output.code, 1);
    for missed in [
        "`Hen` at 5,5",
        "`Egg` at 6,5",
        "the ending `Top dog` is unreachable",
    ] {
        assert!(output.stdout.contains(missed), "{}", output.stdout);
    }
}

#[test]
fn another_games_items_and_clocks_stay_decoration() {
    let things = [
        thing("item", "Gem", (3, 2), ""),
        thing("", "meter", (0, 0), ""),
    ];
    let home = world(&things);
    assert!(!home.words("m.tmx", "").contains("A Take"));
    let output = home.run("quest check m.tmx", "");
    assert!(
        output.code == 0 && output.stdout.contains("it needs `about`"),
        "{}",
        output.stdout
    );
}

#[test]
fn the_starter_is_small_and_sound_and_its_project_has_every_property() {
    let home = Home::new();
    home.run("quest new --starter s", "").lines();
    assert!(std::fs::read_dir(home.0.path().join("s")).unwrap().count() <= 12);
    assert_eq!(
        home.run("quest check s", "").stdout,
        "s: all is well. Rooms: 2\n"
    );

    let project: Value =
        serde_json::from_slice(&home.read("s/starter.tiled-project").unwrap()).unwrap();
    let types = project["propertyTypes"].as_array().unwrap();
    let classes: Vec<&Value> = types
        .iter()
        .filter(|class| class["useAs"][0] == "object")
        .collect();
    assert_eq!(classes.len(), 14);
    for class in classes {
        let name = class["name"].as_str().unwrap();
        let mark = match name {
            "item" => "about=x",
            "meter" => "start=1",
            "dice" => "sides=2",
            "hint" => "say=x",
            _ => "",
        };
        let output = world(&[thing(name, "X", (0, 0), &format!("qqqqqq=1;{mark}"))])
            .run("quest check m.tmx", "");
        let (_, known) = output.stdout.split_once("It can have: ").unwrap();
        let members = class["members"].to_string();
        for property in known
            .lines()
            .next()
            .unwrap()
            .split(", ")
            .filter(|&property| property != "if")
        {
            assert!(
                members.contains(&format!("\"{property}\"")),
                "{name} lacks {property}"
            );
        }
    }

    home.edit(
        "s/starter.tiled-project",
        r#""value": """#,
        r#""value": "Hello""#,
    );
    assert!(
        home.run("quest check s", "")
            .stdout
            .contains("default values of its classes are ignored")
    );
}

#[test]
fn the_adventure_can_be_copied_and_played_from_its_folder() {
    let home = Home::new();
    home.run("quest new --adventure a", "").lines();
    assert_eq!(
        home.play("a", "press b; state")[0]["game"]["items"]["letter"],
        1
    );
}

#[test]
fn check_explains_a_makers_usual_slips() {
    let coin = thing("item", "Coin", (3, 2), "about=Round");
    for (properties, explanation) in [
        (
            "takes=coin 3",
            "it takes 3 of `coin`, and the player never has that many",
        ),
        ("needs=coin 3", "Put `>=` before the number"),
        ("if=not asked and not coin", "Put a comma between tests"),
        ("needs=coin or key", "There is no `or`"),
        ("needs=hour > 12", "there is no clock"),
        ("path=far", "it is sent to 20,4, where nobody can stand"),
    ] {
        let things = [
            thing("character", "Guard", (0, 4), properties),
            thing("", "Far", (20, 4), ""),
            coin.clone(),
        ];
        let output = world(&things).run("quest check m.tmx", "");
        assert!(
            output.code == 1 && output.stdout.contains(explanation),
            "{}",
            output.stdout
        );
    }
}
