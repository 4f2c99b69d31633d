//! The faults of design that `check` can find.

use crate::files::quote;
use crate::grid::Cell;

#[derive(Debug, thiserror::Error)]
pub enum Flaw<'a> {
    #[error("the start is inside a wall")]
    StartInWall,
    #[error("this door leads nowhere. Give it a `to`")]
    DoorWithoutTarget,
    #[error("this door leads nowhere: there is no map {}", quote(map))]
    NoSuchMap { map: &'a str },
    #[error("this door leads nowhere: {} has no door {}", quote(map), quote(door))]
    NoSuchDoor { map: &'a str, door: &'a str },
    #[error("it has the action flag, but no action object covers it")]
    IdleCell,
    #[error("there are assignments, but no action has `do` = homework")]
    NoDesk,

    #[error("`{property}` does nothing: there is no {kind} {}", quote(name))]
    NoSuchThing {
        property: &'static str,
        kind: &'static str,
        name: &'a str,
    },
    #[error("`sets` does nothing: {} is no flag. Use `clears`", quote(flag))]
    SetsNot { flag: &'a str },
    #[error("`sets` does nothing: no condition asks about {}", quote(flag))]
    NeverAsked { flag: &'a str },
    #[error("`clears` does nothing: nothing sets {}", quote(flag))]
    NeverSet { flag: &'a str },
    #[error("its `at` never comes, as there is no clock. Give the start `days`")]
    NoClock,
    #[error("its effects do nothing: `do` = sleep only ends the day")]
    LostInSleep,
    #[error(
        "{} compares something that is no item, meter, dice or assignment",
        quote(test)
    )]
    UnknownQuantity { test: &'a str },
    #[error("{} is read as one flag. {advice}", quote(test))]
    Misworded { test: &'a str, advice: &'static str },
    #[error("it is sent to {},{}, where nobody can stand", .0.x, .0.y)]
    StopInWall(Cell),
    #[error("its `choices` are never offered: `do` = end comes first")]
    EndsBeforeChoices,
    #[error("its `if` never holds: nothing sets {}", quote(flag))]
    NeverThere { flag: &'a str },

    #[error("this room is unreachable: no door that the player can reach leads here")]
    UnreachableRoom,
    #[error("this door is unreachable{}", because(why))]
    UnreachableDoor { why: Option<Why<'a>> },
    #[error("this action is unreachable{}", because(why))]
    UnreachableAction { why: Option<Why<'a>> },
    #[error("the ending {} is unreachable: {why}", quote(ending))]
    UnreachableEnding { ending: &'a str, why: Why<'a> },
    #[error(
        "it stopped at its budget after {states} states, and has not reached {left} of the rooms, doors, \
        actions and endings, such as {example}. They may still be reachable"
    )]
    OutOfBudget {
        states: usize,
        left: usize,
        example: String,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum Why<'a> {
    #[error("nothing sets {}", quote(.0))]
    NothingSets(&'a str),
    #[error("it needs {}, and nothing that brings that can be done first", quote(.0))]
    NeverInTime(&'a str),
    #[error(
        "what it needs never holds while the player is there, or an earlier action on its cells is always used"
    )]
    NeverAllowed,
    #[error("it takes {} of {}, and the player never has that many here", .1, quote(.0))]
    NeverEnough(&'a str, i32),
    #[error("it asks about the time, and there is no clock. Give the start `days`")]
    NoClock,
    #[error("no action that can be done offers this choice")]
    NeverOffered,
    #[error("no action with `do` = end can be done, and there is no last day")]
    NoEnd,
    #[error("whenever the story ends, what it needs does not hold or an earlier ending is reached")]
    NeverFirst,
}

fn because(why: &Option<Why>) -> String {
    why.as_ref().map_or(String::new(), |why| format!(": {why}"))
}
