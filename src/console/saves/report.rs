//! What the player is told about a file that could not be used.

use std::fmt;
use std::path::PathBuf;

use super::envelope::Fault;

#[derive(Debug)]
pub struct Report {
    pub(super) what: &'static str,
    pub(super) path: PathBuf,
    pub(super) fault: Fault,
    /// Where the file is now, if it could be moved.
    pub(super) kept_as: Option<PathBuf>,
    pub(super) in_use: InUse,
}

/// Which copy the player gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InUse {
    /// Only the backup was bad.
    Newest,
    Backup,
    Nothing,
}

impl Report {
    pub fn title(&self) -> &'static str {
        match self.fault {
            Fault::Newer(_) => "Newer save",
            Fault::Missing => "Missing save",
            Fault::Unreadable(_) | Fault::Damaged(_) => "Damaged save",
        }
    }

    /// The report for the screen, where a full path would not fit.
    pub fn brief(&self) -> String {
        let fault = match self.fault {
            Fault::Newer(_) => "is from a newer version",
            Fault::Missing => "is missing",
            Fault::Unreadable(_) => "cannot be read",
            Fault::Damaged(_) => "is damaged",
        };
        let kept_as = self.kept_as.as_deref().and_then(|path| path.file_name());
        let copy = if self.in_use == InUse::Newest {
            "backup"
        } else {
            "file"
        };
        format!(
            "The {copy} for {} {fault}. {}",
            self.what,
            self.outcome(kept_as.map(|name| name.display()))
        )
    }

    fn outcome(&self, kept_as: Option<impl fmt::Display>) -> String {
        let replacement = match self.in_use {
            InUse::Newest => "Nothing is lost.",
            InUse::Backup => "The last good copy is in use.",
            InUse::Nothing => "There is no good copy.",
        };
        match (kept_as, &self.fault) {
            (_, Fault::Missing) => replacement.to_owned(),
            (Some(name), _) => format!("{replacement} The file is kept as {name}"),
            (None, _) => {
                format!(
                    "{replacement} The file cannot be moved aside, so nothing is saved over it."
                )
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let outcome = self.outcome(self.kept_as.as_deref().map(|path| path.display()));
        write!(out, "{} {}. {outcome}", self.path.display(), self.fault)
    }
}
