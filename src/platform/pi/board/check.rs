//! The rules that tie a board's keys together.

use super::{Board, roles};

/// The keys that clash, and how.
type Clash = (Vec<&'static str>, String);

pub fn check(board: &Board) -> Result<(), Clash> {
    check_glass(board)?;
    check_pins(board)
}

fn check_glass(board: &Board) -> Result<(), Clash> {
    let (width, height) = (board.size.width, board.size.height);
    if ![(240, 240), (320, 240)].contains(&(width, height)) {
        return Err((
            vec!["size"],
            format!("the size {width}x{height} is not supported. Use [240, 240] or [320, 240]"),
        ));
    }
    let ((columns, rows), (x, y)) = (board.unrotated_size(), board.offset);
    if columns > 240 {
        let problem = format!(
            "a size of 320x240 needs a `rotation` of 90 or 270, not {}",
            board.rotation
        );
        return Err((vec!["size", "rotation"], problem));
    }
    if x > 240 - columns || y > 320 - rows {
        let most = format!("[{}, {}]", 240 - columns, 320 - rows);
        return Err((
            vec!["offset"],
            format!("`offset` [{x}, {y}] is outside the controller's memory. The most is {most}"),
        ));
    }
    Ok(())
}

fn check_pins(board: &Board) -> Result<(), Clash> {
    if let Some(((name, _), _)) = roles()
        .zip(&board.buttons)
        .find(|((name, _), pins)| pins.is_empty() && *name != "hint")
    {
        return Err((
            vec![name],
            format!("`{name}` needs a pin: the console uses all seven buttons"),
        ));
    }
    let mut taken: Vec<(u8, &str)> = Vec::new();
    for (pin, name) in board.named_pins() {
        if let Some(&(_, first)) = taken.iter().find(|&&(other, _)| other == pin) {
            return Err((
                vec![first, name],
                format!("GPIO {pin} is used twice: by `{first}` and by `{name}`"),
            ));
        }
        if spi_pins(board).contains(&pin) {
            let problem = format!(
                "GPIO {pin} belongs to SPI bus {}, so `{name}` cannot use it",
                board.spi.bus
            );
            return Err((vec![name, "bus"], problem));
        }
        taken.push((pin, name));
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
