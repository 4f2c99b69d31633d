//! Link play: the console's [`Door`](crate::console::guests::Door) to the network, and the way to another's table.
//!
//! The host draws each guest's screen and sends what changed. A guest sends presses. `docs/link.md` has the protocol.

mod client;
mod discovery;
mod hotspot;
pub mod invitation;
mod join;
mod lobby;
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

pub use crate::console::lock;
