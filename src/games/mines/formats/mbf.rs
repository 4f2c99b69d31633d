//! MBF board files: the width, the height, a two-byte count of mines, then x and y for each.

use super::Puzzle;
use crate::games::mines::rules::{Layout, Shape};
use crate::grid::Cell;

const HEADER_BYTES: usize = 4;
const BYTES_PER_MINE: usize = 2;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MbfError {
    #[error(
        "an MBF file begins with a width, a height and a count of mines, and this one does not"
    )]
    Header,
    #[error("an MBF file with {mines} mines has {} bytes, and this one has {found}", file_length(*mines))]
    Length { mines: usize, found: usize },
    #[error("at byte {byte}, the mine at {},{} is off the board", cell.x, cell.y)]
    Outside { byte: usize, cell: Cell },
    #[error("at byte {byte}, the mine at {},{} is listed again", cell.x, cell.y)]
    Twice { byte: usize, cell: Cell },
}

pub fn read(bytes: &[u8]) -> Result<Puzzle, MbfError> {
    let Some(&[width @ 1..=255, height @ 1..=255, high, low]) = bytes.first_chunk() else {
        return Err(MbfError::Header);
    };
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let found = bytes.len();
    if found != file_length(mines) {
        return Err(MbfError::Length { mines, found });
    }
    let layout = read_mines(bytes, Shape::square(width, height))?;
    Ok(Puzzle {
        layout,
        first: None,
    })
}

fn file_length(mines: usize) -> usize {
    HEADER_BYTES + BYTES_PER_MINE * mines
}

fn read_mines(bytes: &[u8], shape: Shape) -> Result<Layout, MbfError> {
    let mut mined = vec![false; shape.grid().area()];
    for byte in (HEADER_BYTES..bytes.len()).step_by(BYTES_PER_MINE) {
        let cell = Cell::new(bytes[byte].into(), bytes[byte + 1].into());
        let spot = shape.spot(cell).ok_or(MbfError::Outside { byte, cell })?;
        if mined[spot] {
            return Err(MbfError::Twice { byte, cell });
        }
        mined[spot] = true;
    }
    Ok(Layout::from_fn(shape, |spot| mined[spot]))
}

#[test]
fn mines_are_read_in_any_order() {
    let puzzle = read(&[5, 3, 0, 3, 2, 2, 0, 0, 4, 1]).unwrap();
    assert_eq!(puzzle.layout.rows(), ["*....", "....*", "..*.."]);
}

#[test]
fn each_fault_is_named() {
    let fault = |bytes: &[u8]| read(bytes).unwrap_err();
    assert_eq!(fault(&[5, 0, 0, 0]), MbfError::Header);

    let too_short = MbfError::Length {
        mines: 256,
        found: 6,
    };
    assert_eq!(fault(&[5, 3, 1, 0, 2, 2]), too_short);

    let cell = Cell::new(2, 3);
    let outside = MbfError::Outside { byte: 4, cell };
    assert_eq!(fault(&[5, 3, 0, 1, 2, 3]), outside);

    let cell = Cell::new(1, 1);
    let twice = MbfError::Twice { byte: 6, cell };
    assert_eq!(fault(&[5, 3, 0, 2, 1, 1, 1, 1]), twice);
}
