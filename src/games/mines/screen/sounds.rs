//! What a change to the board sounds like.

use crate::games::mines::rules::{Board, Cover};
use crate::sound::Sound;

pub static OPEN: Sound = Sound::new("thin 45% 30ms e5 b5 - | noise 20% 30ms c7");
pub static OPEN_AREA: Sound = Sound::new("thin 45% 30ms e5 g#5 b5 e6 g#6 b6 - -");
pub static FLAG: Sound = Sound::new("45% 70ms g4>g5 | noise 25% 60ms . 20ms c6");
pub static UNFLAG: Sound = Sound::new("40% 70ms g5>g4");
pub static BLAST: Sound = Sound::new(
    "noise 100% 650ms c6>c2 | triangle 70% 350ms c4>c2 300ms . 55% 170ms g4 f#4 f4 e4 - -",
);
pub static WIN: Sound =
    Sound::new("55% 90ms e5 g#5 b5 e6 - b5 e6 g#6 - - - - | triangle 50% 270ms e4 a4 b4 e4");

/// Opening more cells than this is an area.
const A_FEW: usize = 3;

pub fn of_change(before: &Board, after: &Board) -> &'static Sound {
    let opened = after
        .count(Cover::Open)
        .saturating_sub(before.count(Cover::Open));
    if after.explosions().next().is_some() {
        &BLAST
    } else if after.is_over() {
        &WIN
    } else if opened > A_FEW {
        &OPEN_AREA
    } else if opened > 0 {
        &OPEN
    } else if after.count(Cover::Flagged) > before.count(Cover::Flagged) {
        &FLAG
    } else {
        &UNFLAG
    }
}
