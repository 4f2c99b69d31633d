//! Traces: a game as JSON lines. `docs/island-commands.md` defines them.

mod read;
mod write;

pub use read::{read_action, read_move, read_setup};
pub use write::state_line;
