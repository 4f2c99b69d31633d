//! Screens other than the console's own, at the game that it is playing.
//!
//! | | is |
//! |---|---|
//! | [`Table`] | a match with seats for guests, which a game lends to the console |
//! | [`Door`] | how the platform lets guests reach it, each on a [`Line`] |
//! | [`Hall`] | who is connected, and in which seat |
//! | [`Outlet`] | a guest's screen and speaker, as the game sees them |

mod door;
mod hall;
mod menu;
mod outlet;
mod table;

pub use door::{Arrival, Deed, Door, Line, Notice, VisitorId};
pub use hall::{Hall, Visitor};
pub use menu::{GuestMenu, GuestWish};
pub use outlet::{Outlet, Outlets};
pub use table::{BadSeats, Chair, Glance, GuestBook, GuestCall, Holder, Hosting, Table, TableCall};
