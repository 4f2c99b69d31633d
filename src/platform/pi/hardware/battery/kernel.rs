//! A battery that the kernel has a driver for.

use std::fs;
use std::path::Path;

use super::{FINE_PERCENT, Reading};
use crate::console::battery::Flow;

const FOLDER: &str = "/sys/class/power_supply";

pub fn read() -> Option<Reading> {
    let supplies = fs::read_dir(FOLDER).ok()?.flatten();
    let mut supplies: Vec<_> = supplies.map(|entry| entry.path()).collect();
    supplies.sort();
    supplies.iter().find_map(|supply| read_supply(supply))
}

fn read_supply(supply: &Path) -> Option<Reading> {
    let field = |name| {
        let text = fs::read_to_string(supply.join(name)).unwrap_or_default();
        text.trim().to_owned()
    };
    let is_a_gamepads = field("scope") == "Device";
    if field("type") != "Battery" || is_a_gamepads || field("present") == "0" {
        return None;
    }
    let percent = field("capacity").parse::<u8>().ok()?.min(100);
    let flow = match field("status").as_str() {
        "Charging" | "Full" => Flow::Charging,
        "Discharging" => Flow::Draining,
        _ => Flow::Unknown,
    };
    Some(Reading {
        percent,
        flow,
        fine: i32::from(percent) * FINE_PERCENT,
    })
}
