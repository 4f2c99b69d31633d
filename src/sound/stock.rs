//! The sounds that the console and all its games share.

use super::Sound;

pub static SILENCE: Sound = Sound::new("");
pub static CURSOR: Sound = Sound::new("triangle 35% 25ms a5");
pub static CONFIRM: Sound = Sound::new("triangle 50% 35ms e5 a5 -");
pub static BACK: Sound = Sound::new("triangle 50% 35ms a5 e5 -");
pub static REFUSAL: Sound = Sound::new("thin hold 40% 55ms d#4 20ms . 90ms c4");
pub static HINT: Sound = Sound::new("triangle 45% 55ms d5 a5 d6 - -");
pub static YOUR_TURN: Sound = Sound::new("triangle 55% 80ms . g5 c6 - - -");
pub static LOW_BATTERY: Sound = Sound::new("hold 45% 110ms a5 . f5 . pluck d5 - -");
