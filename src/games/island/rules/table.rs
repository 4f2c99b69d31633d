//! A game being played for real: it rolls its own dice, and keeps its history.

use serde::{Deserialize, Serialize};

use super::{Action, Game, Illegal, Luck, Move, Offer, Phase, Reply, Seat, Talks};
use crate::Rng;
use crate::games::saved_list::SavedList;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    game: Game,
    history: SavedList<Action>,
    /// The game before each of the latest actions that can be taken back.
    undo: Vec<Game>,
    talks: Option<Talks>,
    /// The offers made this turn.
    offered: Vec<Offer>,
    rng: Rng,
    /// What is left of the deck of 36 rolls, when that takes the place of dice.
    rolls: Option<Vec<(u8, u8)>>,
}

impl Table {
    pub fn new(game: Game, deck_of_rolls: bool, rng: Rng) -> Self {
        Self {
            game,
            history: SavedList::default(),
            undo: Vec::new(),
            talks: None,
            offered: Vec::new(),
            rng,
            rolls: deck_of_rolls.then(Vec::new),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &[Action] {
        &self.history
    }

    pub fn talks(&self) -> Option<&Talks> {
        self.talks.as_ref()
    }

    pub fn offered(&self) -> &[Offer] {
        &self.offered
    }

    /// Who the table is waiting for.
    pub fn waiting_for(&self) -> Option<Seat> {
        self.talks
            .and_then(|talks| talks.awaited(&self.game))
            .or(self.game.actor())
    }

    /// Each action with the game as it was before it. It stops early in a save whose history breaks a rule
    /// that has since been corrected.
    pub fn replay(&self) -> impl Iterator<Item = (Game, Action)> {
        let mut game = Game::new(self.game.island, self.game.options);
        self.history.iter().map_while(move |&action| {
            let before = game;
            game.apply(action).ok().map(|()| (before, action))
        })
    }

    /// Makes a move for the seat that must act. A trade needs [`Table::close_talks`] instead.
    pub fn play(&mut self, play: Move) -> Result<Action, Illegal> {
        if self.talks.is_some() || matches!(play, Move::Trade { .. }) {
            return Err(Illegal::NotNow(
                "a trade needs an offer, and an offer needs an answer",
            ));
        }
        self.game.check_move(play)?;
        if matches!(
            play,
            Move::Road(_)
                | Move::Settlement(_)
                | Move::City(_)
                | Move::Bank { .. }
                | Move::Knight
                | Move::RoadBuilding
                | Move::Plenty(_)
        ) {
            if !self.can_undo() {
                self.undo.clear();
            }
            self.undo.push(self.game);
        } else {
            self.undo.clear();
        }
        Ok(self.play_unchecked(play))
    }

    /// For a move that is known to be legal and will never be undone.
    pub fn play_unchecked(&mut self, play: Move) -> Action {
        let luck = match play {
            Move::Roll => Some(self.roll()),
            Move::Buy => self.game.deck.draw(&mut self.rng).map(Luck::Drawn),
            Move::Robber {
                victim: Some(victim),
                ..
            } => self.game[victim].hand.draw(&mut self.rng).map(Luck::Stolen),
            _ => None,
        };
        let action = Action {
            seat: self.game.actor().unwrap_or_default(),
            play,
            luck: luck.unwrap_or(Luck::None),
        };
        self.game.play(play, action.luck);
        self.history.push(action);
        if play == Move::End {
            self.offered.clear();
        }
        action
    }

    fn roll(&mut self) -> Luck {
        let dice = |index: u32| (1 + (index / 6) as u8, 1 + (index % 6) as u8);
        if let Some(rolls) = self.rolls.as_mut().filter(|rolls| rolls.is_empty()) {
            rolls.extend((0..36).map(dice));
            self.rng.shuffle(rolls);
        }
        let (one, other) = self
            .rolls
            .as_mut()
            .and_then(Vec::pop)
            .unwrap_or_else(|| dice(self.rng.below(36)));
        Luck::Dice(one, other)
    }

    /// Whether the last action can be taken back: neither chance nor another seat has acted since.
    pub fn can_undo(&self) -> bool {
        self.undo
            .last()
            .is_some_and(|before| before.actor() == self.game.actor())
    }

    pub fn undo(&mut self) -> Option<Action> {
        self.game = self.can_undo().then(|| self.undo.pop())??;
        self.history.pop()
    }

    /// The seat on turn makes an offer to all the others.
    pub fn offer(&mut self, offer: Offer) -> Result<(), Illegal> {
        if self.game.phase != Phase::Main || self.talks.is_some() {
            return Err(Illegal::NotNow(
                "an offer comes after the roll, and one at a time",
            ));
        }
        offer.check(self.game[self.game.turn].hand)?;
        self.talks = Some(Talks {
            offer,
            replies: [None; 4],
        });
        self.offered.push(offer);
        self.undo.clear();
        Ok(())
    }

    /// The answer of the seat that is awaited. It is held only to its own cards: to check a counter-offer
    /// against the maker's would give those away.
    pub fn reply(&mut self, reply: Reply) -> Result<(), Illegal> {
        let talks = self
            .talks
            .as_mut()
            .ok_or(Illegal::NotNow("there is no offer to answer"))?;
        let seat = talks.awaited(&self.game).ok_or(Illegal::OutOfTurn)?;
        if let Reply::Terms(terms) = reply {
            terms.reversed().check(self.game[seat].hand)?;
        }
        talks.replies[seat.index()] = Some(reply);
        Ok(())
    }

    /// Ends the talks, by trading with one who was willing or with nobody.
    pub fn close_talks(&mut self, partner: Option<Seat>) -> Result<Option<Action>, Illegal> {
        let talks = self
            .talks
            .ok_or(Illegal::NotNow("there is no offer to close"))?;
        let deal = partner
            .map(|partner| {
                talks
                    .deals()
                    .find(|&(seat, _)| seat == partner)
                    .ok_or(Illegal::WrongPartner)
            })
            .transpose()?;
        let trade = deal.map(|(with, offer)| Move::Trade { with, offer });
        trade.map_or(Ok(()), |trade| self.game.check_move(trade))?;
        self.talks = None;
        Ok(trade.map(|trade| self.play_unchecked(trade)))
    }
}
