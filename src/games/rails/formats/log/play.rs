//! Playing a log's actions by the rules.

use super::{Entry, Log, LogError, MOST_ACTIONS};
use crate::files::json::Field;
use crate::games::rails::formats::actions::{self, ActionError};
use crate::games::rails::rules::{Action, Decision, Game, Illegal, Record};
use crate::tabletop;

#[derive(Clone, Copy)]
pub enum Strictness {
    Strict,
    /// An action that breaks a rule is played, if the game can go on from it.
    Lenient,
}

impl Log<'_> {
    pub fn play_all(mut self, strictness: Strictness) -> Result<Record, LogError> {
        for entry in &self.entries {
            entry.play(&mut self.record, strictness, |_, _| {})?;
        }
        Ok(self.record)
    }
}

impl Entry<'_> {
    /// Plays it and its automatic actions, and returns the first broken rule that was let pass.
    /// `before` sees each action just before it is played.
    pub fn play(
        &self,
        record: &mut Record,
        strictness: Strictness,
        mut before: impl FnMut(&Game, &Action),
    ) -> Result<Option<Illegal>, LogError> {
        let mut first_broken = None;
        self.for_each_action(|field| {
            if let Some(action) = actions::read(field, record.position())? {
                before(&record.position().game, &action);
                let broken = append(record, action, strictness)?;
                first_broken = first_broken.or(broken);
            }
            Ok(())
        })?;
        Ok(first_broken)
    }

    fn for_each_action(
        &self,
        mut visit: impl FnMut(Field) -> Result<(), ActionError>,
    ) -> Result<(), LogError> {
        let blame = |cause| LogError::Action {
            id: self.id,
            kind: self.kind.clone(),
            cause: Box::new(cause),
        };
        visit(self.field).map_err(blame)?;
        if let Some(automatic) = self.field.optional("auto_actions") {
            automatic.entries(MOST_ACTIONS, visit).map_err(blame)?;
        }
        Ok(())
    }
}

/// Returns the broken rule that was let pass.
fn append(
    record: &mut Record,
    action: Action,
    strictness: Strictness,
) -> Result<Option<Illegal>, Illegal> {
    let mut broken = None;
    record.append(|position| {
        // Who decides is known only before the action.
        let seat = position.game.seat_of(action.by).unwrap_or_default();
        match strictness {
            Strictness::Strict => position.game.play(&action)?,
            Strictness::Lenient => broken = position.game.play_leniently(&action)?,
        }
        Ok(tabletop::Entry {
            seat,
            play: Decision::Act(action),
            luck: (),
        })
    })?;
    Ok(broken)
}
