//! One way that the resource cards could lie.

use crate::Rng;
use crate::games::island::rules::{
    Action, DevCard, DevCards, Game, Hand, Illegal, Luck, Move, Resource, Seat,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Possibility {
    /// Its deck and the rivals' development cards are all knights, standing for cards that are face down.
    pub game: Game,
    pub chance: f32,
}

impl Possibility {
    /// Deals the rivals' cards out again, keeping the size of each hand. The bank shows what they hold between them.
    pub fn redealt(game: &Game, watcher: Seat, rng: &mut Rng) -> Self {
        let with_rivals = Hand::BANK - game.bank - game[watcher].hand;
        let mut pool: Vec<Resource> = with_rivals.cards().collect();
        rng.shuffle(&mut pool);

        let mut pool = pool.into_iter();
        let mut game = *game;
        for rival in game.rivals(watcher) {
            let size = game[rival].hand.total() as usize;
            game[rival].hand = pool.by_ref().take(size).collect();
        }
        Self { game, chance: 1.0 }
    }

    /// All that sets it apart from another possibility.
    pub fn cards(&self) -> [(Hand, u8); 4] {
        self.game.players.map(|player| (player.hand, player.owes))
    }

    /// Adds the possibilities that an action leads to, as `watcher` saw it.
    pub fn follow(
        mut self,
        mut action: Action,
        watcher: Seat,
        next: &mut Vec<Self>,
    ) -> Result<(), Illegal> {
        if let Some(victim) = action.play.victim()
            && action.luck == Luck::Hidden
        {
            return self.follow_unseen_theft(action, victim, watcher, next);
        }
        if action.seat == watcher {
            if let Luck::Drawn(card) = action.luck {
                turn_up(&mut self.game.deck, card);
            }
        } else if action.play == Move::Buy {
            action.luck = Luck::Drawn(DevCard::Knight);
        } else if let Some(card) = action.play.card() {
            turn_up(&mut self.game[action.seat].dev_cards, card);
        }
        self.game.apply(action)?;
        next.push(self);
        Ok(())
    }

    /// It could have been any of the victim's cards.
    fn follow_unseen_theft(
        self,
        action: Action,
        victim: Seat,
        watcher: Seat,
        next: &mut Vec<Self>,
    ) -> Result<(), Illegal> {
        self.game.check_move(action.play)?;
        let hand = self.game[victim].hand;
        for card in hand.kinds() {
            let chance = self.chance * f32::from(hand[card]) / hand.total() as f32;
            let luck = Luck::Stolen(card);
            Self { chance, ..self }.follow(Action { luck, ..action }, watcher, next)?;
        }
        Ok(())
    }
}

/// Shows one of some face-down cards to be `card`.
fn turn_up(face_down: &mut DevCards, card: DevCard) {
    if face_down[DevCard::Knight] > 0 {
        face_down[DevCard::Knight] -= 1;
        face_down[card] += 1;
    }
}
