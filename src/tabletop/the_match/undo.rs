//! Taking moves back, with the consent of anyone at another screen who loses one by it.

use std::sync::Arc;

use super::Match;
use crate::tabletop::Opponents;

/// The computer players wait while there is one, and any move ends it.
pub struct UndoRequest<Seat> {
    pub asker: Seat,
    /// Those who have yet to agree.
    pub awaited: Vec<Seat>,
    /// How many moves would be kept.
    moves: usize,
}

impl<R: Opponents> Match<R> {
    /// The latest move of one of `seats` that can be taken back: how many came before it, and whose it was.
    fn undo_point(&self, seats: &[R::Seat]) -> Option<(usize, R::Seat)> {
        let mut earlier = self.record.undoable();
        let (mut moves, mut entry) = earlier.find(|(_, entry)| seats.contains(&entry.seat))?;
        let seat = entry.seat;
        for (before, first) in earlier {
            if !R::go_together(first, entry) {
                break;
            }
            (moves, entry) = (before, first);
        }
        Some((moves, seat))
    }

    pub(in crate::tabletop) fn can_undo(&self, seats: &[R::Seat]) -> bool {
        self.undo_point(seats).is_some()
    }

    /// The people at other screens who would lose a move if `seats` took back their latest.
    pub(in crate::tabletop) fn losers_by_undo(&self, seats: &[R::Seat]) -> Vec<R::Seat> {
        let Some((moves, _)) = self.undo_point(seats) else {
            return Vec::new();
        };
        let lost = &self.record.log()[moves..];
        let mut losers = self.people();
        losers.retain(|seat| !seats.contains(seat) && lost.iter().any(|entry| entry.seat == *seat));
        losers
    }

    /// Takes back the latest move of one of `seats`, and all since, as soon as everyone who loses one agrees.
    pub(in crate::tabletop) fn undo(&mut self, seats: &[R::Seat]) {
        if let Some((moves, asker)) = self.undo_point(seats) {
            let awaited = self.losers_by_undo(seats);
            self.undo_request = Some(UndoRequest {
                asker,
                awaited,
                moves,
            });
            self.agree_to_undo(seats);
        }
    }

    pub(in crate::tabletop) fn undo_request(&self) -> Option<&UndoRequest<R::Seat>> {
        self.undo_request.as_ref()
    }

    /// How many of their own moves the request would take from `seats`.
    pub(in crate::tabletop) fn moves_at_stake(&self, seats: &[R::Seat]) -> usize {
        let Some(request) = &self.undo_request else {
            return 0;
        };
        let lost = &self.record.log()[request.moves..];
        lost.iter()
            .filter(|entry| seats.contains(&entry.seat))
            .count()
    }

    pub(in crate::tabletop) fn agree_to_undo(&mut self, seats: &[R::Seat]) {
        let is_agreed = |request: &mut UndoRequest<R::Seat>| {
            request.awaited.retain(|seat| !seats.contains(seat));
            request.awaited.is_empty()
        };
        if let Some(request) = self.undo_request.take_if(is_agreed) {
            self.stop();
            Arc::make_mut(&mut self.record).rewind(request.moves);
            self.read.fill(self.record.log().len());
            self.revision += 1;
        }
    }

    pub(in crate::tabletop) fn refuse_undo(&mut self) {
        self.undo_request = None;
    }
}
