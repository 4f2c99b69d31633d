//! Whole games between computer players, with no pace and no log.

use super::{Bot, Entry, Level, Opponents, Place};
use crate::Rng;

/// Players who never build could go on for ever.
const MOST_MOVES: usize = 100_000;

pub enum Player<R: Opponents> {
    /// Any legal move, and no bargaining.
    Random,
    Bot(R::Bot),
}

/// A player for each seat of an opening. No level means random.
pub fn seat_players<R: Opponents>(opening: &R, levels: &[Option<Level>]) -> Vec<Player<R>> {
    let player = |(seat, level): (R::Seat, &Option<Level>)| match *level {
        Some(level) => Player::Bot(R::Bot::new(
            level,
            R::Manners::default(),
            &opening.view(Some(seat)),
        )),
        None => Player::Random,
    };
    opening.seats().zip(levels).map(player).collect()
}

/// Plays on to the end. The players share `rng`, and `see` gets each move with the position that it led to.
pub fn play_out<R: Opponents>(
    position: &mut R,
    players: &mut [Player<R>],
    chance: &mut Rng,
    rng: &mut Rng,
    mut see: impl FnMut(&Entry<R>, &R),
) {
    let has_listeners = position.has_secrets()
        && players
            .iter()
            .any(|player| matches!(player, Player::Bot(_)));
    for _ in 0..MOST_MOVES {
        let Some((seat, play)) = next_move(position, players, rng) else {
            return;
        };
        let before = has_listeners.then(|| position.clone());
        let luck = position.draw_luck(&play, chance);
        let entry = Entry { seat, play, luck };
        position.apply(&entry);
        if let Some(before) = &before {
            tell_bots(players, before, &entry, position);
        }
        see(&entry, position);
    }
}

fn next_move<R: Opponents>(
    position: &R,
    players: &mut [Player<R>],
    rng: &mut Rng,
) -> Option<(R::Seat, R::Move)> {
    let seat = position.may_act().next()?;
    let play = match &mut players[seat.index()] {
        Player::Random => position.random_move(seat, rng)?,
        Player::Bot(bot) => {
            let play = bot.decide(&position.view(Some(seat)), rng)?;
            position
                .check(seat, &play)
                .expect("a bot decides only what is legal");
            play
        }
    };
    Some((seat, play))
}

fn tell_bots<R: Opponents>(players: &mut [Player<R>], before: &R, entry: &Entry<R>, after: &R) {
    for (seat, player) in after.seats().zip(players) {
        if let Player::Bot(bot) = player {
            bot.hear(&R::report(before, entry, after, Some(seat)));
        }
    }
}

/// A series of games in which the entrants move up one seat each time.
pub struct Series<T> {
    seated: Vec<T>,
    /// Which entrant is in the first seat.
    first: usize,
    /// For each entrant.
    pub wins: Vec<u64>,
}

impl<T> Series<T> {
    pub fn new(entrants: Vec<T>) -> Self {
        Self {
            wins: vec![0; entrants.len()],
            seated: entrants,
            first: 0,
        }
    }

    /// The entrants in seat order, for the next game.
    pub fn seated(&self) -> &[T] {
        &self.seated
    }

    /// Who is in a seat, by their place among the entrants.
    pub fn entrant_in(&self, seat: impl Place) -> usize {
        (self.first + seat.index()) % self.seated.len()
    }

    pub fn end_game(&mut self, winner: Option<impl Place>) {
        if let Some(entrant) = winner.map(|seat| self.entrant_in(seat)) {
            self.wins[entrant] += 1;
        }
        self.seated.rotate_left(1);
        self.first = (self.first + 1) % self.seated.len();
    }
}
