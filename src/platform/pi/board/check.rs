//! The rules that tie a board's keys together.

use std::collections::HashMap;

use super::problem::Clash;
use super::{Board, Gauge, roles};
use crate::console::input::Role;
use crate::gfx::Size;

const SIZES: [Size; 2] = [Size::new(240, 240), Size::new(320, 240)];
/// The controller's memory, upright.
const MEMORY_COLUMNS: u16 = 240;
const MEMORY_ROWS: u16 = 320;

pub fn check(board: &Board) -> Result<(), Clash> {
    check_glass(board)?;
    check_every_button_has_a_pin(board)?;
    check_pins_are_free(board)?;
    check_gauge(board)
}

pub fn check_gauge(board: &Board) -> Result<(), Clash> {
    let mut users = Gauge::PINS
        .into_iter()
        .filter_map(|pin| Some((pin, board.use_of(pin)?)));
    match users.next().filter(|_| board.gauge.is_some()) {
        Some((pin, first)) => Err(Clash::UsedTwice {
            pin,
            first,
            second: "gauge",
        }),
        None => Ok(()),
    }
}

fn check_glass(board: &Board) -> Result<(), Clash> {
    if !SIZES.contains(&board.size) {
        let Size { width, height } = board.size;
        return Err(Clash::Size { width, height });
    }
    let (columns, rows) = board.unrotated_size();
    if columns > MEMORY_COLUMNS {
        return Err(Clash::Rotation(board.rotation));
    }
    let (x, y) = board.offset;
    let spare_columns = MEMORY_COLUMNS - columns;
    let spare_rows = MEMORY_ROWS - rows;
    if x > spare_columns || y > spare_rows {
        return Err(Clash::Offset {
            offset: [x, y],
            most: [spare_columns, spare_rows],
        });
    }
    Ok(())
}

fn check_every_button_has_a_pin(board: &Board) -> Result<(), Clash> {
    for ((key, role), pins) in roles().zip(&board.buttons) {
        if pins.is_empty() && role != Role::Hint && !board.needs_gamepad {
            return Err(Clash::NoPin(key));
        }
    }
    Ok(())
}

fn check_pins_are_free(board: &Board) -> Result<(), Clash> {
    let mut users = HashMap::new();
    for (pin, key) in board.named_pins() {
        if let Some(first) = users.insert(pin, key) {
            return Err(Clash::UsedTwice {
                pin,
                first,
                second: key,
            });
        }
        if spi_pins(board).contains(&pin) {
            let bus = board.spi.bus;
            return Err(Clash::SpiPin { pin, bus, key });
        }
    }
    Ok(())
}

/// The pins that the kernel drives. On bus 0 that is both chip selects, whichever the screen uses.
fn spi_pins(board: &Board) -> Vec<u8> {
    if board.spi.bus == 0 {
        vec![7, 8, 10, 11]
    } else {
        board.spi.pins()
    }
}
