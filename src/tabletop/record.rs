//! A position together with how it came about.

use serde::{Deserialize, Serialize};

use super::{Entry, Rules, SavedList};
use crate::Rng;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal<Illegal> {
    #[error("it is not that seat's move")]
    OutOfTurn,
    #[error("{0}")]
    Illegal(Illegal),
}

/// The position is saved beside the log, so a save still opens after a rule is corrected.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<R: Rules> {
    opening: R,
    log: SavedList<Entry<R>>,
    position: R,
    /// `None` while the latest move cannot be undone.
    floor: Option<Floor<R>>,
    /// The position before the latest move, which spares replaying the game to tell of it.
    #[serde(skip)]
    previous: Option<R>,
}

/// The earliest point that undo can reach.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Floor<R: Rules> {
    /// How many moves led to it.
    pub moves: usize,
    pub position: R,
}

impl<R: Rules> Record<R> {
    pub fn new(opening: R) -> Self {
        Self::resumed(opening.clone(), Vec::new(), opening, None)
    }

    /// From the parts of an older save.
    pub fn resumed(opening: R, log: Vec<Entry<R>>, position: R, floor: Option<Floor<R>>) -> Self {
        Self {
            opening,
            log: log.into(),
            position,
            floor,
            previous: None,
        }
    }

    pub fn opening(&self) -> &R {
        &self.opening
    }

    pub fn log(&self) -> &[Entry<R>] {
        &self.log
    }

    pub fn position(&self) -> &R {
        &self.position
    }

    /// A move that is refused changes nothing.
    pub fn play(
        &mut self,
        seat: R::Seat,
        play: R::Move,
        chance: &mut Rng,
    ) -> Result<(), Refusal<R::Illegal>> {
        let may_act = self.position.may_act().any(|other| other == seat);
        if !may_act && !self.position.can_interrupt(&play) {
            return Err(Refusal::OutOfTurn);
        }
        self.position.check(seat, &play).map_err(Refusal::Illegal)?;

        let before = self.position.clone();
        self.append(|position| {
            let luck = position.draw_luck(&play, chance);
            let entry = Entry { seat, play, luck };
            position.apply(&entry);
            Ok(entry)
        })?;
        self.previous = Some(before);
        Ok(())
    }

    /// Logs a move that `make` makes, by rules of its own. If it fails, it must have changed nothing.
    pub fn append<E>(&mut self, make: impl FnOnce(&mut R) -> Result<Entry<R>, E>) -> Result<(), E> {
        let new_floor = self.floor.is_none().then(|| Floor {
            moves: self.log.len(),
            position: self.position.clone(),
        });
        let entry = make(&mut self.position)?;
        if !self.position.can_take_back(&entry) {
            self.floor = None;
        } else if new_floor.is_some() {
            self.floor = new_floor;
        }
        self.log.push(entry);
        self.previous = None;
        Ok(())
    }

    /// The moves that can be undone, the latest first, each with the number of moves before it.
    pub fn undoable(&self) -> impl Iterator<Item = (usize, &Entry<R>)> {
        let first = self
            .floor
            .as_ref()
            .map_or(self.log.len(), |floor| floor.moves);
        self.log.iter().enumerate().skip(first).rev()
    }

    /// Keeps only the first `moves` moves. The rest must be [undoable](Self::undoable).
    pub fn rewind(&mut self, moves: usize) {
        let Some(floor) = self.floor.as_ref().filter(|floor| floor.moves <= moves) else {
            return;
        };
        self.log.truncate(moves);
        self.position = floor.position.clone();
        self.previous = None;
        for index in floor.moves..self.log.len() {
            if self.position.reapply(&self.log[index]).is_err() {
                // The log must never say more than the position shows.
                return self.log.truncate(index);
            }
        }
    }

    /// Shows each move after the first `skipped`, with the positions before and after it. Returns whether it
    /// got to the end, which it does not in a log that breaks a rule that has since been corrected.
    pub fn review(&self, skipped: usize, mut see: impl FnMut(&R, &Entry<R>, &R)) -> bool {
        match (self.log.get(skipped..).unwrap_or_default(), &self.previous) {
            ([], _) => return true,
            ([latest], Some(previous)) => {
                see(previous, latest, &self.position);
                return true;
            }
            _ => {}
        }
        let mut position = self.opening.clone();
        for (index, entry) in self.log.iter().enumerate() {
            let before = (index >= skipped).then(|| position.clone());
            if position.reapply(entry).is_err() {
                return false;
            }
            if let Some(before) = before {
                see(&before, entry, &position);
            }
        }
        true
    }
}
