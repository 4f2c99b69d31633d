//! Hard use, for the project's own tests and benchmarks.

#[cfg(feature = "internals")]
pub mod fuzz;
mod monkey;
pub mod soak;
#[cfg(feature = "internals")]
pub mod ticks;

use crate::console::saves::Locked;

/// Why a trial stopped.
#[derive(Debug, thiserror::Error)]
pub enum TrialError {
    #[error("there is no game `{0}`")]
    NoSuchGame(String),
    #[error("there is no folder to play in: {0}")]
    NoFolder(#[from] std::io::Error),
    #[error(transparent)]
    Locked(#[from] Locked),
    #[error("press {press}: {fault}, on {screen} {text:?}")]
    Found {
        press: u32,
        fault: soak::Fault,
        screen: &'static str,
        text: Vec<String>,
    },
}
