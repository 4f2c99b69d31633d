//! Why an action is refused.

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{rule}")]
pub struct Illegal {
    pub rule: &'static str,
    /// It breaks a rule, but the game could go on from it.
    pub can_be_played: bool,
}

impl Illegal {
    pub(super) fn rule(rule: &'static str) -> Self {
        Self {
            rule,
            can_be_played: true,
        }
    }

    pub(super) fn unplayable(self) -> Self {
        Self {
            can_be_played: false,
            ..self
        }
    }
}

pub type Verdict = Result<(), Illegal>;

pub fn require(holds: bool, rule: &'static str) -> Verdict {
    if holds {
        Ok(())
    } else {
        Err(Illegal::rule(rule))
    }
}
