//! Which lines of `config.txt` take the screen or its buttons, and which cannot be checked.

mod known;
mod taken;
#[cfg(test)]
mod tests;

use self::taken::Taken;
use super::boot_config::{BootConfig, Entry, Kind, Parameter};
use crate::platform::pi::board::{Board, Spi};

/// On the backlight's pin it is not in the way: the console dims through it.
pub const BACKLIGHT_OVERLAY: &str = "pwm-gpio";

/// The pins on the header.
const PINS: std::ops::RangeInclusive<u8> = 0..=27;

/// A line that is not known to be harmless.
pub struct Remark<'a> {
    pub entry: &'a Entry,
    pub standing: Standing,
}

#[derive(Debug, PartialEq)]
pub enum Standing {
    /// It takes these, which the console needs.
    InTheWay(Vec<String>),
    /// We do not know all that it takes.
    Unknown,
    /// It takes something, and there is no board to compare that with.
    NeedsBoard,
}

/// `model` is the Pi's name for itself. Without it, the lines for every model count.
pub fn review<'a>(
    config: &'a BootConfig,
    board: Option<&Board>,
    model: Option<&str>,
) -> Vec<Remark<'a>> {
    let mut remarks = Vec::new();
    for (entry, mut taken) in takings(config, model) {
        if entry.overlay() == BACKLIGHT_OVERLAY {
            let backlight = board.and_then(|board| board.backlight);
            taken.pins.retain(|&pin| Some(pin) != backlight);
        }
        remarks.extend(judge(&taken, board).map(|standing| Remark { entry, standing }));
    }
    remarks
}

/// Whether an overlay with one of these names has the pin.
pub fn any_takes(config: &BootConfig, model: Option<&str>, names: &[&str], pin: u8) -> bool {
    let mut takings = takings(config, model).into_iter();
    takings.any(|(entry, taken)| names.contains(&entry.overlay()) && taken.pins.contains(&pin))
}

fn takings<'a>(config: &'a BootConfig, model: Option<&str>) -> Vec<(&'a Entry, Taken)> {
    let all = config.entries.iter();
    let entries: Vec<&Entry> = all.filter(|entry| entry.may_apply_to(model)).collect();
    let with_taken = |(index, &entry)| (entry, taken_by(entry, &entries[index + 1..]));
    entries.iter().enumerate().map(with_taken).collect()
}

fn taken_by(entry: &Entry, following: &[&Entry]) -> Taken {
    let mut parameters: Vec<Parameter> = entry.parameters().collect();
    if entry.overlay().is_empty() {
        return Taken::by(known::BUILT_IN, &parameters);
    }
    // The `dtparam` lines below an overlay set its parameters too.
    let continued = following
        .iter()
        .take_while(|next| next.kind == Kind::Parameters);
    parameters.extend(continued.flat_map(|next| next.parameters()));
    match known::overlay(entry.overlay()) {
        Some(claims) => Taken::by(claims, &parameters),
        None => Taken::by_unknown(&parameters),
    }
}

/// `None` if it is harmless.
fn judge(taken: &Taken, board: Option<&Board>) -> Option<Standing> {
    let spi = board.map_or(Spi::USUAL, |board| board.spi);
    let mut needed = Vec::new();
    if taken.spidevs.contains(&(spi.bus, spi.chip_select)) {
        needed.push(spi.device());
    }
    if taken.every_button {
        needed.push("the buttons".to_owned());
    }
    if let Some(board) = board {
        needed.extend(needed_pins(taken, board));
    }

    if !needed.is_empty() {
        Some(Standing::InTheWay(needed))
    } else if taken.is_unsure {
        Some(Standing::Unknown)
    } else if board.is_none() && !taken.is_nothing() {
        Some(Standing::NeedsBoard)
    } else {
        None
    }
}

/// Each pin that both want, with what the board has there.
fn needed_pins(taken: &Taken, board: &Board) -> Vec<String> {
    let mut wanted = taken.pins.clone();
    let mut screens_bus = board.spi.pins();
    match taken.bus {
        Some((bus, _)) if bus == board.spi.bus => screens_bus.clear(),
        Some((_, pins)) => wanted.extend(pins),
        None => {}
    }
    let describe = |pin| {
        let purpose = board
            .use_of(pin)
            .or(screens_bus.contains(&pin).then_some("SPI"))?;
        Some(format!("GPIO {pin} ({purpose})"))
    };
    PINS.filter(|pin| wanted.contains(pin))
        .filter_map(describe)
        .collect()
}
