//! How many letters the screen has room for. It cuts longer text short, and `check` says so.

/// What A does, in the bottom line.
pub const LABEL: usize = 15;
pub const CHOICE: usize = 26;
/// Of a room, an ending or an assignment.
pub const TITLE: usize = 26;
/// Of an item or a meter.
pub const NAME: usize = 16;
/// An item's description, a hint, or a line of the night's report.
pub const REMARK: usize = 100;
