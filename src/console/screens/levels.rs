//! The rows for volume and brightness.

use crate::console::settings::BRIGHTEST;
use crate::console::{Input, Settings};
use crate::gfx::widgets::Row;
use crate::grid::Direction;
use crate::sound::LOUDEST;

const PERCENT_A_STEP: u32 = 10;

pub fn volume_row(settings: &Settings) -> Row {
    if settings.muted {
        Row::new("Volume").adjustable("Muted")
    } else {
        level_row("Volume", settings.volume.min(LOUDEST))
    }
}

/// What A does on that row.
pub fn mute_label(settings: &Settings) -> &'static str {
    if settings.muted { "Unmute" } else { "Mute" }
}

/// A mutes and unmutes. Left and right change the volume, and going below the lowest mutes too.
pub fn with_volume(input: Input, old: &Settings) -> Settings {
    let (volume, muted) = match input {
        Input::Move(Direction::Left) if old.muted || old.volume <= 1 => (old.volume, true),
        Input::Move(direction) if !old.muted => (stepped(old.volume, direction, LOUDEST), false),
        _ => (old.volume, !old.muted),
    };
    Settings {
        volume,
        muted,
        ..old.clone()
    }
}

pub fn brightness_row(settings: &Settings) -> Row {
    level_row("Brightness", settings.brightness.min(BRIGHTEST))
}

/// A goes round, since it has no way back.
pub fn with_brightness(input: Input, old: &Settings) -> Settings {
    let brightness = match input {
        Input::Move(direction) => stepped(old.brightness, direction, BRIGHTEST),
        Input::A | Input::B => old.brightness % BRIGHTEST + 1,
    };
    Settings {
        brightness,
        ..old.clone()
    }
}

fn level_row(label: &str, level: u8) -> Row {
    Row::new(label).adjustable(format_args!("{}%", u32::from(level) * PERCENT_A_STEP))
}

fn stepped(level: u8, direction: Direction, highest: u8) -> u8 {
    let (across, _) = direction.delta();
    (i32::from(level.min(highest)) + across).clamp(1, highest.into()) as u8
}
