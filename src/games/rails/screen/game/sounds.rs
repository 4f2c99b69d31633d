//! What each move sounds like.

use crate::games::rails::rules::{Move, Report};
use crate::sound::Sound;

pub static BID: Sound = Sound::new("triangle 70% 60ms g4>d4 | noise 40% 25ms a5");
pub static START: Sound = Sound::new("50% 85ms g4 b4 d5 g5 - - | triangle 45% 255ms g3 d4");
pub static BUY: Sound = Sound::new("thin 45% 50ms d5 g5 - -");
pub static SELL: Sound = Sound::new("thin 45% 50ms g5 d5 b4 - -");
pub static TRACK: Sound =
    Sound::new("thin 40% 45ms d6 . . d6 - | noise 40% 25ms c7 110ms . 25ms c7");
pub static STATION: Sound = Sound::new("triangle 60% 120ms b5 g5 - -");
pub static RUN: Sound = Sound::new("noise 65% 70ms c6 35% g5 g5 g5 65% c6 35% g5 g5 g5 25% c6 g5");
pub static WHISTLE: Sound = Sound::new(
    "triangle hold 40% 110ms c#5>d5 40ms . 260ms d5 pluck 150ms d5>c#5 | triangle hold 35% 110ms e5>f5 40ms . 260ms f5 pluck 150ms f5>e5",
);
pub static DIVIDEND: Sound = Sound::new("40% 45ms b5 g6 - b5 g6 - d6 b6 - - - -");
pub static WITHHOLD: Sound = Sound::new("triangle 60% 90ms d5 g4 - | noise 30% 90ms . 40ms c5");
pub static SCRAP: Sound = Sound::new("noise 60% 350ms c6>c3 | thin 35% 350ms g4>g3");
pub static WIN: Sound = Sound::new(
    "55% 100ms g5 g5 g5 b5 - g5 b5 - d6 - c6 a5 g6 - - - - - | triangle 55% 300ms g3 d4 g4 d4 g4 - | noise 25% 100ms c6 g5 g5 c6 g5 g5 c6 g5 g5 c6 g5 g5",
);
pub static LOSS: Sound = Sound::new(
    "triangle 60% 150ms d5 bb4 200ms c5 a4 280ms bb4 g4 - | noise 30% 150ms g5 g5 200ms f5 f5 280ms d5 c5",
);

pub fn of(report: &Report) -> Option<&'static Sound> {
    Some(match &report.entry.play.action()?.play {
        Move::Bid { .. } | Move::BuyPrivate { .. } => &BID,
        Move::Start { .. } => &START,
        Move::Buy { .. } => &BUY,
        Move::Sell { .. } => &SELL,
        Move::Lay { .. } => &TRACK,
        Move::Station(_) => &STATION,
        Move::Run(routes) if !routes.is_empty() => &RUN,
        Move::PayOut => &DIVIDEND,
        Move::Withhold => &WITHHOLD,
        Move::BuyTrain { .. } => &WHISTLE,
        Move::Discard(_) | Move::Bankrupt => &SCRAP,
        Move::Run(_) | Move::Pass | Move::EndGame => return None,
    })
}
