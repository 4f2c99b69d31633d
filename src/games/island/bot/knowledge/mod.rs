//! What one seat knows: the board, its own cards, and a count of everyone else's from public events.

mod possibility;

use self::possibility::Possibility;
use crate::Rng;
use crate::games::island::rules::{
    Action, DevCard, DevCards, Game, Hand, Illegal, Luck, Masked, Move, Seat,
};

/// More possibilities than this are thinned to the likeliest.
const MOST_POSSIBILITIES: usize = 512;
const FIRST_DEALS: usize = 16;
const REDEALS: usize = 2000;
/// A random fraction takes one of this many values, which an `f32` holds exactly.
const FRACTION_STEPS: u32 = 1 << 24;

/// Each turn that a card goes unplayed makes it this much more likely to be a point, for so many turns.
const POINT_SUSPICION: u32 = 2;
const MOST_SUSPICIOUS_TURNS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    seat: Seat,
    /// Every way that the resource cards could lie, likeliest first. There is always one.
    possibilities: Vec<Possibility>,
    /// The development cards that really are in the deck or in rivals' hands.
    unseen: DevCards,
    /// For how many of its own turns each seat has held cards and played none.
    idle_turns: [u32; 4],
}

impl Knowledge {
    /// That of a seat that has just sat down, and sees only how many cards each rival holds.
    pub fn new(masked: &Masked, seat: Seat) -> Self {
        let mut rng = Rng::new(0);
        let deals = (0..FIRST_DEALS).map(|_| Possibility::redealt(&masked.game, seat, &mut rng));
        Self {
            seat,
            possibilities: merged_and_thinned(deals.collect()),
            unseen: masked.unseen,
            idle_turns: [0; 4],
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// A game that is right in everything public and in this seat's own cards.
    pub fn public(&self) -> &Game {
        &self.possibilities[0].game
    }

    /// Takes in an action as this seat saw it at a table, where the size of each hand `after` it is plain to see.
    /// Returns whether it could follow the action.
    pub fn watch(&mut self, action: Action, after: &Masked) -> bool {
        let sizes = |game: &Game| game.players.map(|player| player.hand.total());
        let followed = self.see(action).is_ok();
        let still_fits = followed && self.narrow_to(|game| sizes(game) == sizes(&after.game));
        if !still_fits {
            *self = Self::new(after, self.seat);
        }
        followed
    }

    /// Takes in an action as this seat saw it.
    pub fn see(&mut self, action: Action) -> Result<(), Illegal> {
        let revealed = self.card_revealed_by(action);
        if revealed.is_some_and(|card| self.unseen[card] == 0) {
            return Err(Illegal::NoCard);
        }
        let next = self.possibilities_after(action)?;
        if action.play == Move::End {
            self.count_idle_turn(action.seat);
        }
        if let Some(card) = revealed {
            self.unseen[card] -= 1;
        }
        self.possibilities = merged_and_thinned(next);
        Ok(())
    }

    /// A development card that this seat sees for the first time.
    fn card_revealed_by(&self, action: Action) -> Option<DevCard> {
        if action.seat != self.seat {
            return action.play.card();
        }
        match action.luck {
            Luck::Drawn(card) => Some(card),
            _ => None,
        }
    }

    fn possibilities_after(&self, action: Action) -> Result<Vec<Possibility>, Illegal> {
        let mut next = Vec::new();
        for possibility in &self.possibilities {
            // One that does not allow the action was not the truth, and drops out.
            let _ = possibility.follow(action, self.seat, &mut next);
        }
        if next.is_empty() {
            self.follow_from_any_deal(action, &mut next)?;
        }
        Ok(next)
    }

    /// The truth may have been thinned out. Then any deal that allows the action is better than none.
    fn follow_from_any_deal(
        &self,
        action: Action,
        next: &mut Vec<Possibility>,
    ) -> Result<(), Illegal> {
        let mut rng = Rng::new(0);
        let mut try_a_deal = || {
            let index = rng.below(self.possibilities.len() as u32) as usize;
            let deal = Possibility::redealt(&self.possibilities[index].game, self.seat, &mut rng);
            deal.follow(action, self.seat, next)
        };
        for _ in 1..REDEALS {
            if try_a_deal().is_ok() {
                return Ok(());
            }
        }
        try_a_deal()
    }

    /// For a seat that is about to end its turn.
    fn count_idle_turn(&mut self, seat: Seat) {
        let game = self.public();
        let held_older_cards = game[seat].dev_cards != game.bought;
        if held_older_cards && !game.has_played_card {
            self.idle_turns[seat.index()] += 1;
        } else {
            self.idle_turns[seat.index()] = 0;
        }
    }

    /// Learns that it is this seat's move, when it is asked for one. Returns whether that is possible.
    pub fn take_turn(&mut self) -> bool {
        let seat = self.seat;
        self.narrow_to(|game| game.actor() == Some(seat))
    }

    /// Keeps the possibilities that fit. If none does, it changes nothing and returns false.
    fn narrow_to(&mut self, fits: impl Fn(&Game) -> bool) -> bool {
        let mut fitting = self.possibilities.clone();
        fitting.retain(|possibility| fits(&possibility.game));
        if fitting.is_empty() {
            return false;
        }
        self.possibilities = merged_and_thinned(fitting);
        true
    }

    /// How likely it is that a seat holds these cards.
    pub fn chance_of_holding(&self, seat: Seat, cards: Hand) -> f32 {
        let holds = |possibility: &&Possibility| possibility.game[seat].hand.covers(cards);
        let holding = self.possibilities.iter().filter(holds);
        holding.map(|possibility| possibility.chance).sum()
    }

    /// A whole game that agrees with all that this seat knows.
    pub fn guess(&self, rng: &mut Rng) -> Game {
        let mut game = *self.guess_resources(rng);
        game.deck = self.unseen;
        for rival in game.rivals(self.seat) {
            self.guess_dev_cards(&mut game, rival, rng);
        }
        if game.turn != self.seat {
            game.bought = DevCards::EMPTY;
        }
        game
    }

    /// One of the possibilities, each as often as its chance says.
    fn guess_resources(&self, rng: &mut Rng) -> &Game {
        let mut left = rng.below(FRACTION_STEPS) as f32 / FRACTION_STEPS as f32;
        for possibility in &self.possibilities {
            left -= possibility.chance;
            if left < 0.0 {
                return &possibility.game;
            }
        }
        self.public()
    }

    /// Swaps a rival's face-down cards for cards from the deck.
    fn guess_dev_cards(&self, game: &mut Game, rival: Seat, rng: &mut Rng) {
        let face_down = std::mem::take(&mut game[rival].dev_cards).total();
        for nth in 0..face_down {
            let mut odds = game.deck;
            odds[DevCard::Point] *= self.weight_of_point(game, rival, nth);
            let card = odds.draw(rng);
            // If earlier guesses have left only points that it cannot hold, one of them stands in as a knight.
            game.deck -= DevCards::of(card.unwrap_or(DevCard::Point), 1);
            game[rival].dev_cards[card.unwrap_or(DevCard::Knight)] += 1;
        }
    }

    /// How many times likelier a rival's `nth` card is to be a point than the deck alone would make it.
    fn weight_of_point(&self, game: &Game, rival: Seat, nth: u32) -> u8 {
        let would_have_won = game.points(rival) + 1 >= game.options.points_to_win;
        let idle_turns = self.idle_turns[rival.index()].min(MOST_SUSPICIOUS_TURNS);
        if would_have_won {
            0
        } else if nth == 0 {
            (1 + POINT_SUSPICION * idle_turns) as u8
        } else {
            1
        }
    }
}

/// The likeliest different possibilities, in order, with chances that add up to 1.
fn merged_and_thinned(mut all: Vec<Possibility>) -> Vec<Possibility> {
    all.sort_by_key(Possibility::cards);
    all.dedup_by(|later, kept| {
        let is_same = later.cards() == kept.cards();
        if is_same {
            kept.chance += later.chance;
        }
        is_same
    });
    all.sort_by(|one, other| other.chance.total_cmp(&one.chance));
    all.truncate(MOST_POSSIBILITIES);

    let sum: f32 = all.iter().map(|possibility| possibility.chance).sum();
    for possibility in &mut all {
        possibility.chance /= sum;
    }
    all
}
