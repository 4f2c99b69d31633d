//! Link play: the console's [`Door`](crate::console::guests::Door) to the network, and the way to another's table.
//!
//! The host draws each guest's screen and sends what changed. A guest sends presses. `docs/link.md` has the protocol.

mod client;
mod discovery;
mod hotspot;
pub mod invitation;
mod join;
mod lobby;
pub mod picture;
mod reach;
pub mod script;
pub mod secret;
pub mod server;
mod session;
pub mod site;
pub mod socket;
mod table;
pub mod wire;

pub use client::Address;
pub use join::Join;
pub use reach::{Reach, machine_name};
pub use table::TableDoor;

/// A lock that a panic elsewhere does not spoil. What it guards is only ever shown.
pub fn lock<T>(shared: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    shared
        .lock()
        .unwrap_or_else(std::sync::PoisonError::into_inner)
}
