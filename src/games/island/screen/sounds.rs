//! What each move sounds like.

use crate::games::island::rules::{Decision, Move};
use crate::sound::Sound;

pub static DICE: Sound = Sound::new(
    "noise 70% 22ms c7 . a6 . . d7 . g6 . . . 55% b6 . . . . 40% f6 | triangle 30% 22ms e5 . c5 . . f5 . d5",
);
pub static ROAD: Sound =
    Sound::new("triangle 70% 55ms d5>a4 . d5>a4 | noise 35% 20ms c6 90ms . 20ms c6");
pub static SETTLEMENT: Sound = Sound::new(
    "triangle 70% 55ms d5>a4 . d5>a4 . thin 45% 80ms d5 a5 - - | noise 35% 20ms c6 90ms . 20ms c6",
);
pub static CITY: Sound = Sound::new("thin 50% 80ms d5 f#5 a5 d6 - - - | triangle 50% 240ms d4 a4");
pub static ROBBER: Sound =
    Sound::new("thin 55% 110ms d4 . f4 . g#4 - a4>d4 - | triangle 45% 220ms d3 d3 g#3 -");
pub static CARD: Sound = Sound::new("noise swell 35% 70ms c6>c8 | triangle 45% 70ms . a5 -");
pub static KNIGHT: Sound = Sound::new("hold 40% 70ms a4 a4 pluck 55% d5 - - - -");
pub static TRADE: Sound = Sound::new("triangle 55% 60ms f#5 a5 . a5 d6 - -");
pub static OFFER: Sound = Sound::new("triangle 55% 90ms d5 e5>a5 -");
pub static DISCARD: Sound = Sound::new("thin 40% 80ms a4>e4");
pub static WIN: Sound = Sound::new(
    "thin 55% 110ms d5 - d5 f#5 a5 - f#5 a5 b5 - c#6 - d6 - - - - - | triangle 55% 220ms d4 a4 d4 a4 g4 a4 d4 - -",
);
pub static LOSS: Sound =
    Sound::new("triangle 60% 190ms a5 f5 g5 e5 f5 e5 d5 - - | triangle 40% 380ms d4 bb3 a3 d4");

pub fn of(decision: Decision) -> Option<&'static Sound> {
    Some(match decision {
        Decision::Play(Move::Roll) => &DICE,
        Decision::Play(Move::Road(_)) => &ROAD,
        Decision::Play(Move::Settlement(_)) => &SETTLEMENT,
        Decision::Play(Move::City(_)) => &CITY,
        Decision::Play(Move::Robber { .. }) => &ROBBER,
        Decision::Play(Move::Knight) => &KNIGHT,
        Decision::Play(Move::Buy | Move::RoadBuilding | Move::Plenty(_) | Move::Monopoly(_)) => {
            &CARD
        }
        Decision::Play(Move::Bank { .. } | Move::Trade { .. }) | Decision::Close(Some(_)) => &TRADE,
        Decision::Play(Move::Discard(_)) => &DISCARD,
        Decision::Offer(_) => &OFFER,
        Decision::Play(Move::End) | Decision::Reply(_) | Decision::Close(None) => return None,
    })
}
