//! A game together with how it came about.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Action, Game, Illegal};
use crate::games::rails::title::{PrivateId, Title};
use crate::games::saved_list::SavedList;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    /// As its log has it: most often a number.
    pub id: Value,
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub title: String,
    pub players: Vec<Player>,
    /// Under the beginner option, each seat's private.
    pub deal: Option<Vec<PrivateId>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub setup: Setup,
    opening: Game,
    game: Game,
    actions: SavedList<Action>,
}

impl Record {
    pub fn new(setup: Setup) -> Option<Self> {
        let title = Some(Title::built_in()).filter(|title| title.id == setup.title)?;
        let opening = Game::new(title, setup.players.len(), setup.deal.as_deref())?;
        Some(Self {
            setup,
            game: opening.clone(),
            opening,
            actions: SavedList::default(),
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its news is not kept in a save.
    pub fn opening(&self) -> &Game {
        &self.opening
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// With `lenient`, an action that breaks a rule is played, and the rule returned.
    pub fn play(&mut self, action: Action, lenient: bool) -> Result<Option<Illegal>, Illegal> {
        let broken = if lenient {
            self.game.play_leniently(&action)?
        } else {
            self.game.play(&action).map(|()| None)?
        };
        self.actions.push(action);
        Ok(broken)
    }

    /// Plays the game through again. `see` gets each action with the positions before and after it.
    pub fn review(&self, mut see: impl FnMut(&Game, &Action, &Game)) {
        let mut game = self.opening.clone();
        for action in self.actions.iter() {
            let before = game.clone();
            // It was played once already.
            let _ = game.play_leniently(action);
            see(&before, action, &game);
        }
    }

    /// Keeps only the first `count` actions.
    pub fn rewind(&mut self, count: usize) {
        self.actions.truncate(count);
        self.game = self.opening.clone();
        self.actions
            .iter()
            .for_each(|action| _ = self.game.play_leniently(action));
    }
}
