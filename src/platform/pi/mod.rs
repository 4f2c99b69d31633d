//! The Raspberry Pi: what is wired to it, and on Linux the code that drives that.

pub mod board;
#[cfg(target_os = "linux")]
mod hardware;
pub mod system;

#[cfg(target_os = "linux")]
pub use hardware::{is_pi, run};

#[cfg(not(target_os = "linux"))]
pub fn is_pi() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn run(_: &board::Board, _: crate::console::Setup) -> std::io::Result<()> {
    Err(std::io::Error::other(
        "this is not a Raspberry Pi. Leave out `--backend pi` to play in a window",
    ))
}
