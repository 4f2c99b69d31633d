//! What *About* says of this console.

use std::fmt;
use std::path::PathBuf;

#[derive(Default)]
pub struct About {
    /// The preset or board file in use.
    pub board: Option<String>,
    /// `None` if it is a temporary one, whose name would differ on every run of a script.
    pub data_folder: Option<PathBuf>,
}

impl fmt::Display for About {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "tiledeck {}\n", env!("CARGO_PKG_VERSION"))?;
        writeln!(out, "Board:\n{}\n", self.board.as_deref().unwrap_or("none"))?;
        match &self.data_folder {
            Some(folder) => write!(out, "Data folder:\n{}", folder.display()),
            None => write!(out, "Data folder:\na temporary one"),
        }
    }
}
