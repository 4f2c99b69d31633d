//! The built-in games. None of them imports another.

pub mod island;
#[cfg(feature = "lua")]
pub mod lua;
pub mod mines;
pub mod quest;
pub mod rails;

use crate::Cartridge;

pub fn built_in() -> Vec<Cartridge> {
    vec![
        Cartridge::importing::<mines::Mines>(),
        Cartridge::of::<island::IslandGame>().hosting::<island::IslandGame>(),
        Cartridge::importing::<quest::Quest>(),
        Cartridge::importing::<rails::Rails>().hosting::<rails::Rails>(),
    ]
}
