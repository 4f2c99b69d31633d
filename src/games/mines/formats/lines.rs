//! Positions and boards as JSON lines. `docs/mines-commands.md` defines them.

use serde_json::{Value, json};

use super::Puzzle;
use super::tatham::{self, IdError};
use crate::files::json::{Field, FieldError};
use crate::games::mines::rules::{Layout, Shape, Spot};
use crate::games::mines::solver::{Odds, Position, Seen};
use crate::grid::Cell;

const MINE: char = '*';
/// On hexes, a place that is not on the board. Those that end a row may be left off.
const OUTSIDE: char = ' ';

#[derive(Debug, thiserror::Error)]
pub enum ObjectError {
    #[error(transparent)]
    Field(#[from] FieldError),
    #[error(transparent)]
    Id(#[from] IdError),
    #[error("`rows` is {width}×{height}, and a board's sides are from 1 to 255")]
    Size { width: usize, height: usize },
    #[error("`rows` has {mark:?} at {x},{y}, where it needs {wanted}")]
    Mark {
        mark: char,
        x: usize,
        y: usize,
        wanted: &'static str,
    },
    #[error("row {y} of `rows` has {length} cells, and the longest has {width}")]
    ShortRow {
        y: usize,
        length: usize,
        width: usize,
    },
    #[error("the spaces in `rows` do not outline a hexagon")]
    NotAHexagon,
}

#[derive(Clone, Copy, PartialEq)]
enum Tiling {
    Square,
    Hex,
}

/// The marks that rows may have.
struct Alphabet {
    marks: &'static str,
    in_words: &'static str,
}

const POSITION_MARKS: Alphabet = Alphabet {
    marks: "#Ff012345678",
    in_words: "`#` or a digit from 0 to 8",
};
const BOARD_MARKS: Alphabet = Alphabet {
    marks: "*.",
    in_words: "`*` or `.`",
};

pub fn read_position(object: Field) -> Result<Position, ObjectError> {
    let tiling = read_tiling(object.get("shape")?)?;
    let (shape, marks) = read_rows(object, tiling, &POSITION_MARKS)?;
    let mines = object.get("mines")?.whole()?;
    let seen = marks.into_iter().map(seen_at).collect();
    Ok(Position::new(shape, mines, seen))
}

fn seen_at(mark: char) -> Seen {
    match mark {
        '0'..='8' => Seen::Number(mark as u8 - b'0'),
        OUTSIDE => Seen::Outside,
        _ => Seen::Covered,
    }
}

pub fn odds_line(position: &Position, odds: &Odds) -> Value {
    let cells = position.seen.iter().zip(&odds.chances);
    let chances: Vec<_> = cells
        .map(|(&seen, &chance)| (seen == Seen::Covered).then_some(chance))
        .collect();
    let width = position.shape.grid().width() as usize;
    let rows: Vec<_> = chances.chunks(width).collect();
    json!({ "odds": rows })
}

/// Reads what [`board_line`] writes. An `id` alone will do.
pub fn read_board(object: Field) -> Result<Puzzle, ObjectError> {
    if !object.has("rows")
        && let Some(id) = object.optional("id")
    {
        return Ok(tatham::read(id.text()?)?);
    }
    let tiling = object.read_optional("shape", read_tiling)?;
    let (rectangle, marks) = read_rows(object, tiling.unwrap_or(Tiling::Square), &BOARD_MARKS)?;
    let shape = if marks.contains(&OUTSIDE) {
        hexagon_in(rectangle, &marks)?
    } else {
        rectangle
    };
    let mines = shape.spots().filter(|&spot| marks[spot] == MINE);
    Ok(Puzzle {
        layout: Layout::new(shape, mines),
        first: object.read_optional("first", |first| read_spot(first, shape))?,
    })
}

pub fn board_line(puzzle: &Puzzle) -> Value {
    let layout = &puzzle.layout;
    let shape = layout.shape();
    json!({
        "id": tatham::write(puzzle),
        "shape": if shape.is_hex() { "hex" } else { "square" },
        "first": puzzle.first.map(|spot| shape.cell(spot)),
        "rows": layout.rows(),
        "bbbv": layout.bbbv(),
    })
}

fn read_tiling(field: Field) -> Result<Tiling, FieldError> {
    field.choice(&[("square", Tiling::Square), ("hex", Tiling::Hex)])
}

fn read_spot(field: Field, shape: Shape) -> Result<Spot, FieldError> {
    let [x, y] = field.wholes()?;
    let spot = shape.spot(Cell::new(x, y));
    spot.ok_or_else(|| field.expected("a cell on the board"))
}

fn hexagon_in(rectangle: Shape, marks: &[char]) -> Result<Shape, ObjectError> {
    let radius = (rectangle.grid().height() / 2) as u8;
    let hexagon = Shape::Hexagon { radius };
    let spaces = (0..marks.len()).filter(|&spot| marks[spot] == OUTSIDE);
    if hexagon.grid() == rectangle.grid() && hexagon.outside().eq(spaces) {
        Ok(hexagon)
    } else {
        Err(ObjectError::NotAHexagon)
    }
}

/// The rectangle that `rows` fills, and a mark for each place in it.
fn read_rows(
    object: Field,
    tiling: Tiling,
    alphabet: &Alphabet,
) -> Result<(Shape, Vec<char>), ObjectError> {
    let rows = object.get("rows")?.list(|row| match tiling {
        Tiling::Square => row.text().map(str::trim),
        Tiling::Hex => row.text(),
    })?;
    let lengths = rows.iter().map(|row| row.chars().count());
    let width = lengths.max().unwrap_or(0);
    let shape = rectangle(tiling, width, rows.len())?;

    let has_outside = rows.iter().any(|row| row.contains(OUTSIDE));
    let mut marks = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        check_marks(row, y, tiling, alphabet)?;
        let length = row.len();
        if length < width && !has_outside {
            return Err(ObjectError::ShortRow { y, length, width });
        }
        marks.extend(row.chars());
        marks.resize((y + 1) * width, OUTSIDE);
    }
    Ok((shape, marks))
}

fn rectangle(tiling: Tiling, width: usize, height: usize) -> Result<Shape, ObjectError> {
    let side = |length: usize| {
        let side = u8::try_from(length).ok().filter(|&side| side > 0);
        side.ok_or(ObjectError::Size { width, height })
    };
    let width = side(width)?;
    let height = side(height)?;
    Ok(match tiling {
        Tiling::Square => Shape::square(width, height),
        Tiling::Hex => Shape::Hex { width, height },
    })
}

fn check_marks(
    row: &str,
    y: usize,
    tiling: Tiling,
    alphabet: &Alphabet,
) -> Result<(), ObjectError> {
    for (x, mark) in row.chars().enumerate() {
        let is_outside = tiling == Tiling::Hex && mark == OUTSIDE;
        if !is_outside && !alphabet.marks.contains(mark) {
            let wanted = alphabet.in_words;
            return Err(ObjectError::Mark { mark, x, y, wanted });
        }
    }
    Ok(())
}
