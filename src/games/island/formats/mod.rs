//! Traces: a game as JSON lines. `docs/island-commands.md` defines them.

mod actions;
mod setup;
mod words;
mod write;

pub use actions::{read_action, read_move};
pub use setup::{SetupError, read_setup};
pub use write::state_line;
