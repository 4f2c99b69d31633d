//! Each template is played to its end with the buttons.

use super::*;
use crate::files::library::templates;

fn template(name: &str, width: u32) -> Rig {
    rig_with(&templates::contents(name).unwrap(), width)
}

#[test]
fn minesweeper_is_won_by_opening_every_safe_cell() {
    for width in WIDTHS {
        let mut rig = template("minesweeper", width);
        rig.press("a left left left left left b")
            .assert_screen("lua-minesweeper")
            .press("b up up up up");
        let cells = save(&mut rig)["cells"].take();
        for row in cells.as_array().unwrap() {
            for cell in row.as_array().unwrap() {
                let is_left = cell["mine"] != true && cell["open"] != true;
                rig.press(if is_left { "a right" } else { "right" });
            }
            rig.press(&"left ".repeat(11)).press("down");
        }
        assert!(rig.shows("You win!"));
        assert_eq!(save(rig.press("b"))["opened"], 0);
    }
}

#[test]
fn every_sokoban_level_can_be_solved_and_undone_across_a_restart() {
    const SOLUTIONS: [&str; 8] = [
        "dllurr",
        "rdllddrrrruull",
        "ddrrruuuldrddllluurr",
        "ldlluuluurrdrlullddrddrrurruuuld",
        "druluurrrddllulurdddluruulllddrruddrurruul",
        "ddddrruuuurrdddlruuullddlluullddrrddrruulrdrrullrruulld",
        "dduurrrddllrrrddluruluullldllddrrdrrdruruuluullldduurrrddllrrrddlurull",
        "ddrdrrrrdruruuulldlrurrdldrdldlluuururdrddllrruuldrdldllullluluurrdrrrurdrddlllrrruuldrdll",
    ];
    let walk = |rig: &mut Rig, steps: &str| {
        for step in steps.chars() {
            rig.press(
                ["up", "down", "left", "right"]
                    .into_iter()
                    .find(|name| name.starts_with(step))
                    .unwrap(),
            );
        }
    };
    for width in WIDTHS {
        let mut rig = template("sokoban", width);
        for (level, solution) in SOLUTIONS.into_iter().enumerate() {
            if level == 6 {
                let before = rig.assert_screen("lua-sokoban").frame().clone();
                walk(&mut rig, &solution[..30]);
                rig = rig.restart();
                assert!(rig.press(&"b ".repeat(31)).frame().pixels() == before.pixels());
            }
            walk(&mut rig, solution);
            assert!(rig.shows("Solved!"), "level {level}");
            rig.press("a");
        }
        assert!(
            rig.press("a")
                .shows(&format!("Level 1: {} steps", SOLUTIONS[0].len()))
        );
    }
}

#[test]
fn the_hex_game_has_a_bot_hints_and_undo_and_outlasts_a_reload() {
    for width in WIDTHS {
        let mut rig = template("hex", width);
        rig.press("a")
            .wait(1000)
            .press("up a")
            .wait(1000)
            .assert_screen("lua-hex");
        let moves = rig.state().game["actions"].as_u64().unwrap();
        assert_eq!(rig.choose("Undo").state().game["actions"], moves - 2);
    }
    let mut rig = template("hex", 240);
    rig.press("a").wait(1000);
    let code = String::from_utf8(templates::file("hex", MAIN).unwrap().to_vec()).unwrap();
    rewrite(&mut rig, &code.replace("Sun", "Star"));
    assert!(rig.shows("Your turn, Star") && rig.state().game["actions"] == 2);
    while rig.state().game["next"] == 0 {
        rig.press("hint a").wait(1000);
    }
    assert!(rig.shows("New game"));
}

#[test]
fn a_fault_in_the_rules_keeps_the_match_even_when_a_bot_meets_it() {
    let code = String::from_utf8(templates::file("hex", MAIN).unwrap().to_vec()).unwrap();
    let mut rig = template("hex", 240);
    rig.press("a").wait(3000);
    rewrite(
        &mut rig,
        &code.replace(
            "state.latest = seat, move",
            "state.latest = seat, seat == 2 and boom() or move",
        ),
    );
    rig.press("left left a").wait(1000);
    assert!(error(&mut rig).contains("'boom'"));
    rewrite(&mut rig, &code);
    assert!(rig.state().game["actions"].as_u64().unwrap() >= 2);
}

#[test]
fn rules_cannot_keep_a_bot_thinking() {
    let code = String::from_utf8(templates::file("hex", MAIN).unwrap().to_vec()).unwrap();
    let slow = code.replace(
        "function rules.apply(state, move)",
        "function rules.apply(state, move) string.rep('', 2e7)",
    );
    assert!(error(running(slow).press("a").wait(1000)).contains("too long for a computer player"));
}

#[cfg(feature = "link")]
#[test]
fn a_guest_plays_the_hex_game() {
    let mut rig = template("hex", 320);
    rig.choose("New game").press("down left left left a");
    let guest = crate::console::testing::Visitor::join(&mut rig, "Ann");
    rig.press("b . a");
    let state = guest.press(&mut rig, "right a").state(&mut rig);
    assert_eq!(
        (&state["screen"], &state["game"]["actions"]),
        (&json!("own"), &json!(2))
    );
}
