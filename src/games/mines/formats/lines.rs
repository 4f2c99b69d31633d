//! Positions and boards as JSON lines. `docs/mines-commands.md` defines them.

use serde_json::{Value, json};

use super::{Puzzle, tatham};
use crate::files::json::Field;
use crate::games::mines::rules::{Layout, Shape};
use crate::games::mines::solver::{Odds, Position, Seen};
use crate::grid::Cell;

const TILINGS: [(&str, bool); 2] = [("square", false), ("hex", true)];

pub fn read_position(object: Field) -> Result<Position, String> {
    let is_hex = object.get("shape")?.choice(&TILINGS)?;
    let (shape, marks) = read_rows(object, is_hex, "#Ff012345678", "`#` or a digit from 0 to 8")?;
    let seen = |mark: char| match mark.to_digit(9) {
        Some(number) => Seen::Number(number as u8),
        None if mark == ' ' => Seen::Outside,
        None => Seen::Covered,
    };
    Ok(Position::new(
        shape,
        object.get("mines")?.whole()?,
        marks.into_iter().map(seen).collect(),
    ))
}

pub fn odds_line(position: &Position, odds: &Odds) -> Value {
    let cells = position
        .seen
        .iter()
        .zip(&odds.chances)
        .map(|(&seen, &chance)| (seen == Seen::Covered).then_some(chance));
    json!({ "odds": cells.collect::<Vec<_>>().chunks(position.shape.grid().width() as usize).collect::<Vec<_>>() })
}

/// Reads what [`board_line`] writes. An `id` alone will do.
pub fn read_board(object: Field) -> Result<Puzzle, String> {
    if let (None, Some(id)) = (object.optional("rows"), object.optional("id")) {
        return tatham::read(id.text()?).map_err(|error| error.to_string());
    }
    let is_hex = object
        .optional("shape")
        .map_or(Ok(false), |shape| shape.choice(&TILINGS))?;
    let (mut shape, marks) = read_rows(object, is_hex, "*.", "`*` or `.`")?;
    if marks.contains(&' ') {
        let hexagon = Shape::Hexagon {
            radius: (shape.grid().height() / 2) as u8,
        };
        if hexagon.grid() != shape.grid()
            || !hexagon
                .outside()
                .eq((0..marks.len()).filter(|&spot| marks[spot] == ' '))
        {
            return Err("the spaces in `rows` do not outline a hexagon".into());
        }
        shape = hexagon;
    }
    let first = object.optional("first").map(|first| {
        let [x, y] = first.wholes()?;
        shape
            .spot(Cell::new(x, y))
            .ok_or_else(|| first.expected("a cell on the board"))
    });
    Ok(Puzzle {
        layout: Layout::new(shape, shape.spots().filter(|&spot| marks[spot] == '*')),
        first: first.transpose()?,
    })
}

pub fn board_line(puzzle: &Puzzle) -> Value {
    let (layout, shape) = (&puzzle.layout, puzzle.layout.shape());
    json!({
        "id": tatham::write(puzzle),
        "shape": if shape.is_hex() { "hex" } else { "square" },
        "first": puzzle.first.map(|spot| shape.cell(spot)),
        "rows": layout.rows(),
        "bbbv": layout.bbbv(),
    })
}

/// The rectangle and its marks. On hexes a space is outside the board, and those that end a row may be left off.
fn read_rows(
    object: Field,
    is_hex: bool,
    allowed: &str,
    wanted: &str,
) -> Result<(Shape, Vec<char>), String> {
    let rows = object
        .get("rows")?
        .list(|row| row.text().map(|row| if is_hex { row } else { row.trim() }))?;
    let width = rows
        .iter()
        .map(|row| row.chars().count())
        .max()
        .unwrap_or(0);
    let (Ok(columns @ 1..), Ok(height)) = (u8::try_from(width), u8::try_from(rows.len())) else {
        return Err(format!(
            "`rows` is {width}×{}, and a board's sides are from 1 to 255",
            rows.len()
        ));
    };
    let has_outside = rows.iter().any(|row| row.contains(' '));
    let mut marks = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        if let Some((x, mark)) = row
            .chars()
            .enumerate()
            .find(|&(_, mark)| !(allowed.contains(mark) || is_hex && mark == ' '))
        {
            return Err(format!(
                "`rows` has {mark:?} at {x},{y}, where it needs {wanted}"
            ));
        }
        if row.len() < width && !has_outside {
            return Err(format!(
                "row {y} of `rows` has {} cells, and the longest has {width}",
                row.len()
            ));
        }
        marks.extend(row.chars().chain(std::iter::repeat(' ')).take(width));
    }
    Ok((
        if is_hex {
            Shape::Hex {
                width: columns,
                height,
            }
        } else {
            Shape::square(columns, height)
        },
        marks,
    ))
}
