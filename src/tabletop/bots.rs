//! Computer players. Like pages, they get only what their seat may see.

use super::rules::Data;
use super::{Level, Options, Record, Rules};
use crate::Rng;

/// Rules that computer players can play.
pub trait Opponents: Rules {
    type Bot: Bot<Self>;
    /// How people may tell the computer players to behave.
    type Manners: Options + Data;

    /// It also gives the hints.
    const STRONGEST: Level;

    /// Takes the random numbers for one decision from the bots' stream, and moves the stream on.
    fn draw_stream(stream: &mut Rng) -> Rng {
        stream.fork()
    }
}

pub trait Bot<R: Opponents> {
    /// One that sits down at a position, knowing nothing of what came before.
    fn new(level: Level, manners: R::Manners, view: &R::View) -> Self;

    /// Takes in a move. Where there are no secrets the view says it all, and this is never called.
    fn hear(&mut self, _report: &R::Report) {}

    /// Its seat may act. `None` means that it sees no legal move.
    fn decide(&mut self, view: &R::View, rng: &mut Rng) -> Option<R::Move>;
}

/// A bot that has watched a whole game from one seat.
pub fn watching<R: Opponents>(
    record: &Record<R>,
    seat: R::Seat,
    level: Level,
    manners: R::Manners,
) -> R::Bot {
    let seat = Some(seat);
    if record.position().has_secrets() {
        let mut bot = R::Bot::new(level, manners, &record.opening().view(seat));
        if record.review(0, |before, entry, after| {
            bot.hear(&R::report(before, entry, after, seat))
        }) {
            return bot;
        }
    }
    R::Bot::new(level, manners, &record.position().view(seat))
}
