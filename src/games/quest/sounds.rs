//! The sounds and the music that a world can name.

use crate::sound::{NotationError, Sound, stock};

pub static BARK: Sound = Sound::new(
    "thin hold 55% 25ms a4>e5 pluck 90ms e5>f4 70ms . hold 25ms a4>f5 pluck 110ms f5>f4 | noise 30% 90ms c5 95ms . 90ms c5",
);
pub static YIP: Sound = Sound::new("thin 40% 70ms e5>c6 30ms . 70ms g5>e6");
pub static PICKUP: Sound = Sound::new("45% 55ms g5 c6 e6 - -");
pub static DOOR: Sound = Sound::new("triangle 55% 70ms e4>c4 | noise 20% 40ms c5");
pub static SOLVED: Sound =
    Sound::new("thin 50% 75ms c5 e5 g5 e5 c6 - - - | triangle 45% 300ms c4 g4");
pub static NIGHT: Sound =
    Sound::new("triangle 50% 240ms g5 e5 d5 c5 - - | triangle 30% 720ms f4 e4");
pub static END: Sound =
    Sound::new("triangle 55% 180ms c5 d5 e5 g5 e5 c6 - - - | triangle 40% 540ms c4 g4 c4");
static WIN: Sound = Sound::new(
    "thin 55% 120ms c5 e5 g5 a5 - g5 a5 c6 d6 - g5 - e6 - - - - - | triangle 55% 360ms c4 f4 g4 g3 c4 -",
);
static LOSE: Sound =
    Sound::new("triangle 60% 220ms e5 d5 c5 b4 a4 - - | triangle 40% 440ms a3 e4 a3 -");
static SPLASH: Sound = Sound::new("noise 60% 380ms c7>c5 | triangle 45% 60ms c5>c6 . e5>e6");
static HIGH_BELL: Sound = Sound::new("triangle 60% 700ms e6 | triangle 20% 350ms b7");
static BELL: Sound = Sound::new("triangle 60% 800ms b5 | triangle 20% 400ms f#7");
static LOW_BELL: Sound = Sound::new("triangle 65% 1000ms e5 | triangle 20% 500ms b6");

pub static HOME: Sound = Sound::new(
    "triangle 22% 330ms e5 - g5 - c6 - b5 g5 a5 - - f5 g5 - - . e5 - g5 - a5 g5 e5 c5 d5 - - e5 d5 - - .
                        f5 - a5 - c6 - a5 f5 g5 - e5 - c5 - - . d5 e5 f5 - e5 - d5 - c5 - - - . . . .
   | triangle 15% 660ms c4 g4 e4 g4 f4 c4 e4 g4 c4 g4 a3 e4 g3 d4 b3 d4 f4 c4 a3 c4 e4 c4 a3 e4 d4 a3 g3 b3 c4 g4 c4 .",
);
static OUTDOORS: Sound = Sound::new(
    "thin 12% 220ms g5 - b5 d6 - b5 c6 - a5 e5 - . f#5 - a5 d6 - c6 b5 - - g5 - .
                    e5 - g5 c6 - e6 d6 - b5 g5 - . a5 b5 c6 b5 - a5 g5 - - . . .
   | triangle 18% 660ms g3 d4 a3 e4 d4 a3 g3 d4 c4 g4 b3 e4 a3 d4 g3 .",
);
static SEA: Sound = Sound::new(
    "triangle 22% 420ms a4 - d5 e5 - f5 e5 - c5 a4 - . g4 - c5 d5 - e5 d5 - - . . .
                        f5 - g5 a5 - f5 g5 - e5 c5 - . d5 - f5 e5 - c5 d5 - - . . .
   | triangle 15% 1260ms d4 a3 c4 a3 c4 g3 d4 a3 f4 d4 c4 g3 bb3 a3 d4 -
   | noise 3% 1680ms swell c6 pluck c6 - swell a5 pluck a5 - swell c6 pluck c6 - swell a5 pluck a5 -",
);
static CAVE: Sound = Sound::new(
    "triangle 18% 500ms e5 - . f5 e5 - . . b4 - . c5 b4 - . . e5 - . g5 f5 - . . a#4 - b4 - - . . .
   | triangle 13% 2000ms swell e3 pluck e3 swell f3 pluck e3 swell e3 pluck g3 swell f3 pluck e3",
);

static NAMED: [(&str, &Sound); 19] = [
    ("none", &stock::SILENCE),
    ("refusal", &stock::REFUSAL),
    ("bark", &BARK),
    ("yip", &YIP),
    ("pickup", &PICKUP),
    ("door", &DOOR),
    ("solved", &SOLVED),
    ("night", &NIGHT),
    ("end", &END),
    ("win", &WIN),
    ("lose", &LOSE),
    ("splash", &SPLASH),
    ("high bell", &HIGH_BELL),
    ("bell", &BELL),
    ("low bell", &LOW_BELL),
    ("home", &HOME),
    ("outdoors", &OUTDOORS),
    ("sea", &SEA),
    ("cave", &CAVE),
];

#[derive(Debug, thiserror::Error)]
#[error("notes or a name. As notes, {0}. The names are {names}", names = NAMED.map(|(name, _)| name).join(", "))]
pub struct Unknown(#[from] NotationError);

/// A built-in sound by its name, or else a world's own, in notation.
pub fn written(text: &str) -> Result<Sound, Unknown> {
    let named = NAMED
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    match named {
        Some((_, sound)) => Ok(Sound::clone(sound)),
        None => Ok(text.parse::<Sound>()?),
    }
}
