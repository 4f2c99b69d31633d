//! *How to play*.

use crate::Page;

pub const PAGES: &[Page] = &[
    Page::new(
        "The free table",
        "It has a map, a market and pieces, and no rules. The pad moves the cursor, B zooms, and A lists what you can do there.",
    ),
    Page::new(
        "Laying a tile",
        "Press A and choose Lay tile. Take one from the trays, turn it with left and right, and press A.",
    ),
    Page::new(
        "Other titles",
        "Copy BOARD18 boxes and sessions into the data folder. They show under Tables and games in the pause menu.",
    ),
];
