//! What one seat knows: the board, its own cards, and a count of everyone else's from public events.

use crate::Rng;
use crate::games::island::rules::*;

/// More possibilities than this are thinned to the likeliest.
const MOST_WORLDS: usize = 512;
const FIRST_DEALS: usize = 16;
const REDEALS: usize = 2000;

/// Each turn that a card goes unplayed makes it this much more likely to be a point.
const POINT_SUSPICION: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    seat: Seat,
    /// Every way that the resource cards could lie, with its chance, likeliest first. In these games the deck
    /// and the rivals' development cards are all knights, standing for cards that are face down.
    worlds: Vec<(Game, f32)>,
    /// The development cards that really are in the deck or in rivals' hands.
    unseen: Devs,
    /// For how many of its own turns each seat has held cards and played none.
    idle_turns: [u32; 4],
}

impl Knowledge {
    /// That of a seat that has just sat down, and sees only how many cards each rival holds.
    pub fn new(masked: &Masked, seat: Seat) -> Self {
        let mut knowledge = Self {
            seat,
            worlds: Vec::new(),
            unseen: masked.unseen,
            idle_turns: [0; 4],
        };
        let mut rng = Rng::new(0);
        knowledge.keep(
            (0..FIRST_DEALS)
                .map(|_| (redeal(&masked.game, seat, &mut rng), 1.0))
                .collect(),
        );
        knowledge
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// A game that is right in everything public and in this seat's own cards.
    pub fn public(&self) -> &Game {
        &self.worlds[0].0
    }

    /// Takes in an action as this seat saw it at a table, where the size of each hand `after` it is plain to see.
    pub fn watch(&mut self, action: Action, after: &Masked) -> bool {
        let sizes = |game: &Game| game.players.map(|player| player.hand.total());
        let followed = self.see(action).is_ok();
        let fitting: Vec<_> = self
            .worlds
            .iter()
            .filter(|(world, _)| followed && sizes(world) == sizes(&after.game))
            .copied()
            .collect();
        if fitting.is_empty() {
            *self = Self::new(after, self.seat);
        } else {
            self.keep(fitting);
        }
        followed
    }

    /// Takes in an action as this seat saw it.
    pub fn see(&mut self, action: Action) -> Result<(), Illegal> {
        let is_own = action.seat == self.seat;
        let shown = match action.luck {
            Luck::Drawn(card) if is_own => Some(card),
            _ => action.play.card().filter(|_| !is_own),
        };
        if shown.is_some_and(|card| self.unseen[card] == 0) {
            return Err(Illegal::NoCard);
        }
        let mut next = Vec::new();
        let mut outcome = self
            .worlds
            .iter()
            .map(|&(world, chance)| follow(world, chance, action, is_own, &mut next))
            .reduce(Result::or);
        // The truth may have been thinned out. Then any deal that allows the action is better than none.
        let mut rng = Rng::new(0);
        for _ in 0..REDEALS {
            if next.is_empty() {
                let (world, _) = self.worlds[rng.below(self.worlds.len() as u32) as usize];
                outcome = outcome.map(|first| {
                    first.or(follow(
                        redeal(&world, self.seat, &mut rng),
                        1.0,
                        action,
                        is_own,
                        &mut next,
                    ))
                });
            }
        }
        outcome.unwrap_or(Err(Illegal::GameOver))?;

        let (before, idle) = (&self.worlds[0].0, &mut self.idle_turns[action.seat.index()]);
        if action.play == Move::End {
            *idle = if before.has_played_card || before[action.seat].devs == before.bought {
                0
            } else {
                *idle + 1
            };
        }
        shown.into_iter().for_each(|card| self.unseen[card] -= 1);
        self.keep(next);
        Ok(())
    }

    /// Drops the worlds in which it is not this seat's move, when it is asked for one. Returns whether any is left.
    pub fn take_turn(&mut self) -> bool {
        let fitting: Vec<_> = self
            .worlds
            .iter()
            .filter(|(world, _)| world.actor() == Some(self.seat))
            .copied()
            .collect();
        let is_possible = !fitting.is_empty();
        if is_possible {
            self.keep(fitting);
        }
        is_possible
    }

    fn keep(&mut self, mut worlds: Vec<(Game, f32)>) {
        let cards = |world: &Game| world.players.map(|player| (player.hand, player.owes));
        worlds.sort_by_key(|(world, _)| cards(world));
        worlds.dedup_by(|(one, chance), (other, sum)| {
            let is_same = cards(one) == cards(other);
            *sum += if is_same { *chance } else { 0.0 };
            is_same
        });
        worlds.sort_by(|one, other| other.1.total_cmp(&one.1));
        worlds.truncate(MOST_WORLDS);
        let sum: f32 = worlds.iter().map(|&(_, chance)| chance).sum();
        worlds.iter_mut().for_each(|(_, chance)| *chance /= sum);
        self.worlds = worlds;
    }

    /// How likely it is that a seat holds these cards.
    pub fn chance_of_holding(&self, seat: Seat, cards: Hand) -> f32 {
        self.worlds
            .iter()
            .filter(|(world, _)| world[seat].hand.covers(cards))
            .map(|&(_, chance)| chance)
            .sum()
    }

    /// A whole game that agrees with all that this seat knows.
    pub fn guess(&self, rng: &mut Rng) -> Game {
        let mut dart = rng.below(1 << 24) as f32 / (1 << 24) as f32;
        let hit = self.worlds.iter().find(|&&(_, chance)| {
            dart -= chance;
            dart < 0.0
        });
        let mut game = hit.unwrap_or(&self.worlds[0]).0;
        game.deck = self.unseen;
        for rival in game.rivals(self.seat) {
            let held = std::mem::take(&mut game[rival].devs).total();
            for nth in 0..held {
                let mut odds = game.deck;
                let suspicion = if nth == 0 {
                    1 + POINT_SUSPICION * self.idle_turns[rival.index()].min(4)
                } else {
                    1
                };
                // With one more point it would have won already.
                let may_be_point = game.points(rival) + 1 < game.options.points_to_win;
                odds[Dev::Point] *= if may_be_point { suspicion as u8 } else { 0 };
                // If earlier guesses have left nothing that fits, a knight stands in.
                let card = odds.draw(rng);
                game.deck -= Devs::of(card.unwrap_or(Dev::Point), 1);
                game[rival].devs[card.unwrap_or(Dev::Knight)] += 1;
            }
        }
        if game.turn != self.seat {
            game.bought = Devs::EMPTY;
        }
        game
    }
}

/// Adds the worlds that `action` leads to from one world.
fn follow(
    mut world: Game,
    chance: f32,
    mut action: Action,
    is_own: bool,
    next: &mut Vec<(Game, f32)>,
) -> Result<(), Illegal> {
    let turn_up = |cards: &mut Devs, card| {
        if cards[Dev::Knight] > 0 {
            cards[Dev::Knight] -= 1;
            cards[card] += 1;
        }
    };
    match (action.play, action.luck) {
        (Move::Buy, Luck::Drawn(card)) if is_own => turn_up(&mut world.deck, card),
        (Move::Buy, _) if !is_own => action.luck = Luck::Drawn(Dev::Knight),
        (
            Move::Robber {
                victim: Some(victim),
                ..
            },
            Luck::Hidden,
        ) => {
            world.check_move(action.play)?;
            let hand = world[victim].hand;
            let steal = |card| {
                follow(
                    world,
                    chance * f32::from(hand[card]) / hand.total() as f32,
                    Action {
                        luck: Luck::Stolen(card),
                        ..action
                    },
                    is_own,
                    next,
                )
            };
            return hand.kinds().try_for_each(steal);
        }
        (play, _) if !is_own => play
            .card()
            .into_iter()
            .for_each(|card| turn_up(&mut world[action.seat].devs, card)),
        _ => {}
    }
    world.apply(action)?;
    next.push((world, chance));
    Ok(())
}

/// Deals the rivals' cards out again, keeping the size of each hand. The bank shows what they hold between them.
fn redeal(game: &Game, seat: Seat, rng: &mut Rng) -> Game {
    let mut world = *game;
    let mut pool: Vec<Resource> = (Hand::BANK - game.bank - game[seat].hand).cards().collect();
    rng.shuffle(&mut pool);
    let mut pool = pool.into_iter();
    for rival in game.rivals(seat) {
        world[rival].hand = pool
            .by_ref()
            .take(game[rival].hand.total() as usize)
            .collect();
    }
    world
}
