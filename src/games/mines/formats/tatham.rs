//! Game IDs of Simon Tatham's Mines: `WIDTHxHEIGHT:X,Y,` then `m` (masked) or `u` (plain), then one bit for
//! each cell in hex. A link to his game on the web has the ID after its `#`.

use percent_encoding::percent_decode_str;

use super::Puzzle;
use super::bitmap::{self, Bitmap};
use crate::files::quote;
use crate::games::mines::rules::{Layout, Shape, Spot};
use crate::grid::Cell;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum IdError {
    #[error("a game ID looks like `9x9:4,4,m00b7…`")]
    Form,
    #[error(
        "this ID has no mines in it yet. In Tatham's game, click a cell and copy the ID from Game > Specific"
    )]
    NoLayout,
    #[error(
        "this link has no game ID after a `#`. On the game's page, copy the link called \"by game ID\""
    )]
    BareLink,
    #[error("the size {} is not WIDTHxHEIGHT with sides from 1 to 255", quote(.0))]
    Size(String),
    #[error("the first click {} is not on the board", quote(.0))]
    First(String),
    #[error("{0:?} is not a hex digit")]
    Digit(char),
    #[error("this size needs {wanted} hex digits, and the ID has {found}")]
    Length { wanted: usize, found: usize },
}

/// The masked ID, which gives nothing away at a glance. His game has no hexes.
pub fn write(puzzle: &Puzzle) -> Option<String> {
    let shape @ Shape::Square { width, height } = puzzle.layout.shape() else {
        return None;
    };
    let first = match puzzle.first.map(|spot| shape.cell(spot)) {
        Some(cell) => format!("{},{},", cell.x, cell.y),
        None => String::new(),
    };
    let mut bitmap = Bitmap::of(&puzzle.layout);
    bitmap.mask();
    Some(format!("{width}x{height}:{first}m{}", bitmap.to_hex()))
}

/// Whether a command's argument is meant as an ID or a link, however faulty, and not as a file's name.
pub fn is_meant_as_id(text: &str) -> bool {
    let text = tidy(text);
    let begins_with_size = text.starts_with(|c: char| c.is_ascii_digit());
    is_link(&text) || begins_with_size && text.contains([':', '#'])
}

/// Whether a line is empty, or a spreadsheet's row of empty cells.
pub fn is_blank(line: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    line.chars().all(is_filler)
}

/// Reads an ID, or a link that ends in one.
pub fn read(text: &str) -> Result<Puzzle, IdError> {
    let text = tidy(text);
    if !is_link(&text) {
        return read_id(&text);
    }
    match text.split_once('#') {
        None | Some((_, "")) => Err(IdError::BareLink),
        Some((_, id)) => read_id(id),
    }
}

/// Undoes what browsers, mail and spreadsheets do to an ID.
fn tidy(text: &str) -> String {
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let is_wrapping = |c: char| c.is_whitespace() || matches!(c, '"' | '<' | '>');
    let bare = decoded.to_lowercase().replace(is_wrapping, "");
    bare.trim_matches([',', ';', '.']).to_owned()
}

/// Browsers often leave off the `https://`.
fn is_link(text: &str) -> bool {
    text.contains("://") || text.contains(".html#")
}

fn read_id(id: &str) -> Result<Puzzle, IdError> {
    let (size, description) = split_off_size(id)?;
    let shape = read_size(size).ok_or_else(|| IdError::Size(size.to_owned()))?;
    let Some((click, mines)) = description.rsplit_once(',') else {
        return Ok(Puzzle {
            layout: read_layout(description, shape)?,
            first: None,
        });
    };
    let first = read_click(click, shape).ok_or_else(|| IdError::First(click.to_owned()))?;
    Ok(Puzzle {
        layout: read_layout(mines, shape)?,
        first: Some(first),
    })
}

/// A `#` or an `r` after the size brings a seed, from which only his own generator can make the board.
fn split_off_size(id: &str) -> Result<(&str, &str), IdError> {
    match id.split_once(':') {
        Some((_, description)) if description.starts_with('r') => Err(IdError::NoLayout),
        Some(parts) => Ok(parts),
        None if id.contains('#') => Err(IdError::NoLayout),
        None => Err(IdError::Form),
    }
}

/// `9x9`, `9x9n10` with any further options, or `9` for a square.
fn read_size(size: &str) -> Option<Shape> {
    let size = size.split(['n', 'a']).next()?;
    let (width, height) = size.split_once(['x', '×']).unwrap_or((size, size));
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0);
    Some(Shape::square(side(width)?, side(height)?))
}

fn read_click(text: &str, shape: Shape) -> Option<Spot> {
    let (x, y) = text.split_once(',')?;
    shape.spot(Cell::new(x.parse().ok()?, y.parse().ok()?))
}

fn read_layout(text: &str, shape: Shape) -> Result<Layout, IdError> {
    let hex = text.strip_prefix(['m', 'u']).unwrap_or(text);
    let digits: Vec<u8> = hex.chars().map(read_digit).collect::<Result<_, _>>()?;
    let wanted = bitmap::digits_for(shape);
    let found = digits.len();
    if found != wanted {
        return Err(IdError::Length { wanted, found });
    }
    let mut bitmap = Bitmap::from_digits(shape, &digits);
    if text.starts_with('m') {
        bitmap.unmask();
    }
    Ok(bitmap.to_layout())
}

fn read_digit(digit: char) -> Result<u8, IdError> {
    let value = digit.to_digit(16).ok_or(IdError::Digit(digit))?;
    Ok(value as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;

    #[test]
    fn every_spelling_of_a_board_reads_the_same() {
        let puzzle = Puzzle {
            layout: Layout::new(Shape::square(5, 3), [0, 9, 12]),
            first: Some(10),
        };
        assert_eq!(write(&puzzle).unwrap(), "5x3:0,2,mf590");
        for id in [
            "5x3:0,2,mf590",
            "5x3:0,2,u8048",
            "5x3n3:0,2,8048",
            " 5X3:0, 2,MF590\n",
            ",5x3:0,2,mf590,,",
        ] {
            assert_eq!(read(id).as_ref(), Ok(&puzzle));
        }
        assert_eq!(
            read("5x3:mf590"),
            Ok(Puzzle {
                first: None,
                ..puzzle
            })
        );
    }

    #[test]
    fn a_link_reads_as_its_id() {
        let links = [
            "https://example.org/puzzles/js/mines.html#5x3:0,2,mf590",
            "https://example.org:8080/%7Esgt/mines.html?a=b#5x3%3A0%2C2%2Cmf590",
            "<HTTP://example.org/mines/#5x3%3a0,2,mf590>",
            "https%3A%2F%2Fexample.org%2Fmines.html%235x3%3A0%2C2%2Cmf590",
            "example.org/mines.html#5x3:0,2,mf590",
            "5x3%3A0%2C2%2Cmf590",
        ];
        for link in links {
            assert!(is_meant_as_id(link), "{link}");
            assert_eq!(write(&read(link).unwrap()).unwrap(), "5x3:0,2,mf590");
        }
        assert!(!is_meant_as_id("boards/game#1.txt") && !is_meant_as_id("9x9.txt"));
        assert_eq!(
            read("https://example.org/mines.html#9x9n10%2312345"),
            Err(IdError::NoLayout)
        );
        assert_eq!(
            read("https://example.org/mines.html"),
            Err(IdError::BareLink)
        );
    }

    #[test]
    fn masking_is_undone_at_every_size() {
        let mut rng = Rng::new(1);
        let shapes =
            (1..20).flat_map(|width| [1, 7, 23].map(|height| Shape::square(width, height)));
        for shape in shapes {
            let puzzle = Puzzle {
                layout: Layout::random(shape, shape.most_mines() / 2, 0, &mut rng),
                first: Some(0),
            };
            assert_eq!(read(&write(&puzzle).unwrap()), Ok(puzzle));
        }
    }

    #[test]
    fn each_fault_is_told_apart() {
        assert_eq!(read("9x9n10#12345"), Err(IdError::NoLayout));
        assert_eq!(read("9x9:r10,u,abc"), Err(IdError::NoLayout));
        assert_eq!(
            read("5x3:0,2,u804"),
            Err(IdError::Length {
                wanted: 4,
                found: 3
            })
        );
        assert_eq!(read("5x3:5,2,u8048"), Err(IdError::First("5,2".into())));
        assert_eq!(read("5x3:0,2,u80g8"), Err(IdError::Digit('g')));
        assert_eq!(read("0x300:u"), Err(IdError::Size("0x300".into())));
    }
}
