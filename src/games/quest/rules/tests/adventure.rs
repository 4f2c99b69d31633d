//! The built-in adventure and the starter, walked from beginning to end.

use super::player::Player;
use super::*;
use crate::games::quest::formats::{BuiltIn, check, load_built_in};

/// Names of actions, and after `>` of choices.
const TO_THE_DEN: &str = "Landlady, Landlady, >Soup, Cat, Turnips, Mound, Goat, shells, Chandler, >Buy rope, Well, \
    Fisherman, Deep water, Gull, Logbook, Sheet, Middle bell, Tall bell, Small bell, Chandler, >Buy lantern, \
    Chandler, >Buy matches, Oil";
const CRANK: &str = "Lamp, Lamp, Pim, >Tam, >Cat shell, >Two goats, Treasure";
const FRIGHT: &str = "Crake, >Accuse, Crake, >Haunt, Lens";

fn ending_after(world: &World, steps: &[&str]) -> String {
    let mut player = Player::new(world, 1, Difficulty::Normal);
    for step in steps.join(", ").split(", ").map(str::trim) {
        match step.strip_prefix('>') {
            Some(choice) => player.choose(choice),
            None if step == "shells" => (0..6).for_each(|_| player.act("Shell")),
            None => player.act(step),
        }
    }
    player.ending().to_owned()
}

#[test]
fn each_of_the_five_endings_can_be_walked_to() {
    let world = load_built_in(BuiltIn::Adventure).world;
    for (steps, ending) in [
        (vec!["Boat, >Row"], "The last post"),
        (vec![TO_THE_DEN, "Crake, >Gold, >Keep"], "Wrecker's gold"),
        (
            vec![TO_THE_DEN, "Driftwood, Beacon, >Burn"],
            "The old beacon",
        ),
        (
            vec![TO_THE_DEN, FRIGHT, CRANK, "Lamp, Lamp"],
            "A lonely light",
        ),
        (
            vec![TO_THE_DEN, FRIGHT, "Pit", CRANK, "Lamp, Lamp"],
            "The Last Light",
        ),
    ] {
        assert_eq!(ending_after(&world, &steps), ending);
    }
}

#[test]
fn the_starter_is_won_by_asking_taking_the_key_and_opening_the_chest() {
    let world = load_built_in(BuiltIn::Starter).world;
    assert_eq!(
        ending_after(&world, &["Neighbour, Key, Chest"]),
        "Treasure!"
    );
}

#[test]
fn check_explores_every_built_in_world_to_its_end_and_has_nothing_to_say() {
    for world in [BuiltIn::Week, BuiltIn::Adventure, BuiltIn::Starter] {
        let verdict = check(&load_built_in(world));
        assert_eq!((verdict.problems, verdict.notes), (vec![], vec![]));
    }
}
