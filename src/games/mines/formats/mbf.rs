//! MBF board files: the width, the height, a two-byte count of mines, then x and y for each.

use super::Puzzle;
use crate::games::mines::rules::{Layout, Shape};
use crate::grid::Cell;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum MbfError {
    #[error(
        "an MBF file begins with a width, a height and a count of mines, and this one does not"
    )]
    Header,
    #[error("an MBF file with {mines} mines has {} bytes, and this one has {found}", 4 + 2 * mines)]
    Length { mines: usize, found: usize },
    #[error("at byte {byte}, the mine at {},{} is off the board", cell.x, cell.y)]
    Outside { byte: usize, cell: Cell },
    #[error("at byte {byte}, the mine at {},{} is listed again", cell.x, cell.y)]
    Twice { byte: usize, cell: Cell },
}

pub fn read(bytes: &[u8]) -> Result<Puzzle, MbfError> {
    let &[
        width @ 1..=255,
        height @ 1..=255,
        high,
        low,
        ref places @ ..,
    ] = bytes
    else {
        return Err(MbfError::Header);
    };
    let (shape, mines) = (
        Shape::square(width, height),
        usize::from(u16::from_be_bytes([high, low])),
    );
    if places.len() != 2 * mines {
        return Err(MbfError::Length {
            mines,
            found: bytes.len(),
        });
    }
    let mut mined = vec![false; shape.grid().area()];
    for (byte, place) in (4..).step_by(2).zip(places.chunks(2)) {
        let cell = Cell::new(place[0].into(), place[1].into());
        if std::mem::replace(
            &mut mined[shape.spot(cell).ok_or(MbfError::Outside { byte, cell })?],
            true,
        ) {
            return Err(MbfError::Twice { byte, cell });
        }
    }
    Ok(Puzzle {
        layout: Layout::new(shape, shape.spots().filter(|&spot| mined[spot])),
        first: None,
    })
}

#[test]
fn reads_mines_in_any_order_and_names_each_fault() {
    assert_eq!(
        read(&[5, 3, 0, 3, 2, 2, 0, 0, 4, 1]).unwrap().layout.rows(),
        ["*....", "....*", "..*.."]
    );
    assert_eq!(read(&[5, 0, 0, 0]), Err(MbfError::Header));
    assert_eq!(
        read(&[5, 3, 1, 0, 2, 2]),
        Err(MbfError::Length {
            mines: 256,
            found: 6
        })
    );
    assert_eq!(
        read(&[5, 3, 0, 1, 2, 3]),
        Err(MbfError::Outside {
            byte: 4,
            cell: Cell::new(2, 3)
        })
    );
    assert_eq!(
        read(&[5, 3, 0, 2, 1, 1, 1, 1]),
        Err(MbfError::Twice {
            byte: 6,
            cell: Cell::new(1, 1)
        })
    );
}
