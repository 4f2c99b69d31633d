//! How a game has gone for each seat: its points round by round, and its luck. All of it is public.

use crate::games::island::rules::{Event, Game, Luck, Move, Seat, pips};

const THROWS: i32 = 36;

#[derive(Default)]
pub struct Fortunes {
    /// The points that each seat showed at the end of each round.
    pub race: Vec<[u8; 4]>,
    pub seats: [Fortune; 4],
}

/// Each is a number of resource cards.
#[derive(Clone, Copy, Default)]
pub struct Fortune {
    /// What its numbers brought, with what the robber and a short bank kept back.
    pub rolled: i32,
    /// What they would have brought on average, in 36ths.
    due: i32,
    pub blocked: i32,
    pub lost_to_thieves: i32,
    pub stolen: i32,
    pub discarded: i32,
}

impl Fortune {
    pub fn expected(self) -> i32 {
        (self.due + THROWS / 2) / THROWS
    }

    fn add_roll(&mut self, game: &Game, seat: Seat, rolled: u8) {
        let player = &game[seat];
        // A city is in both lists, and so counts twice.
        for site in player.buildings().iter().chain(player.cities.iter()) {
            for (_, number) in game.island.yields(site) {
                self.due += i32::from(pips(number));
                self.rolled += i32::from(number == rolled);
            }
        }
        self.blocked += game.blocked(seat, rolled).total() as i32;
    }
}

impl Fortunes {
    pub fn add(&mut self, event: &Event, game: &Game) {
        let Some(action) = event.action else { return };
        match (action.play, action.luck) {
            (Move::Roll, Luck::Dice(one, other)) => {
                for seat in game.seats() {
                    self.seats[seat.index()].add_roll(game, seat, one + other);
                }
                if action.seat == Seat::ALL[0] {
                    self.race
                        .push(Seat::ALL.map(|seat| game.shown_points(seat)));
                }
            }
            (
                Move::Robber {
                    victim: Some(victim),
                    ..
                },
                Luck::Stolen(_) | Luck::Hidden,
            ) => {
                self.seats[action.seat.index()].stolen += 1;
                self.seats[victim.index()].lost_to_thieves += 1;
            }
            (Move::Discard(_), _) => self.seats[action.seat.index()].discarded += 1,
            _ => {}
        }
        if event.is_last {
            self.race.push(Seat::ALL.map(|seat| game.points(seat)));
        }
    }
}
