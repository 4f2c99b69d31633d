//! Game IDs of Simon Tatham's Mines: `WIDTHxHEIGHT:X,Y,` then `m` (masked) or `u` (plain), then one bit for
//! each cell in hex. A link to his game on the web has the ID after its `#`.

use percent_encoding::percent_decode_str;
use sha1::{Digest, Sha1};

use super::Puzzle;
use crate::files::quote;
use crate::games::mines::rules::{Layout, Shape};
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
    let cells = shape.grid().area();
    let mut bytes = vec![0; cells.div_ceil(8)];
    puzzle
        .layout
        .mines()
        .for_each(|spot| bytes[spot / 8] |= 0x80 >> (spot % 8));
    let (front, back) = halves(&mut bytes);
    stir(front, back);
    stir(back, front);
    clear_padding(back, cells);

    let digits: String = bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect();
    let first = puzzle
        .first
        .map(|spot| shape.cell(spot))
        .map_or(String::new(), |cell| format!("{},{},", cell.x, cell.y));
    Some(format!(
        "{width}x{height}:{first}m{}",
        &digits[..cells.div_ceil(4)]
    ))
}

/// Whether a command's argument is meant as an ID or a link, however faulty, and not as a file's name.
pub fn is_meant_as_id(text: &str) -> bool {
    let text = tidy(text);
    let begins_with_size = text.starts_with(|c: char| c.is_ascii_digit());
    is_link(&text) || begins_with_size && text.contains([':', '#'])
}

/// Whether a line is empty, or a spreadsheet's row of empty cells.
pub fn is_blank(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_whitespace() || matches!(c, ',' | ';'))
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
    let (size, rest) = id.split_once(':').ok_or(if id.contains('#') {
        IdError::NoLayout
    } else {
        IdError::Form
    })?;
    if rest.starts_with('r') {
        return Err(IdError::NoLayout);
    }
    let shape = shape(size).ok_or_else(|| IdError::Size(size.to_owned()))?;
    let (first, bits) = rest
        .rsplit_once(',')
        .map_or((None, rest), |(first, bits)| (Some(first), bits));
    let spot = |text: &str| {
        text.split_once(',')
            .and_then(|(x, y)| shape.spot(Cell::new(x.parse().ok()?, y.parse().ok()?)))
    };
    let first = first
        .map(|text| spot(text).ok_or_else(|| IdError::First(text.to_owned())))
        .transpose()?;

    let digits = bits.strip_prefix(['m', 'u']).unwrap_or(bits).chars();
    let digits: Vec<u32> = digits
        .map(|digit| digit.to_digit(16).ok_or(IdError::Digit(digit)))
        .collect::<Result<_, _>>()?;
    let cells = shape.grid().area();
    if digits.len() != cells.div_ceil(4) {
        return Err(IdError::Length {
            wanted: cells.div_ceil(4),
            found: digits.len(),
        });
    }
    let mut bytes: Vec<u8> = digits
        .chunks(2)
        .map(|pair| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8)
        .collect();
    if bits.starts_with('m') {
        let (front, back) = halves(&mut bytes);
        stir(back, front);
        clear_padding(back, cells);
        stir(front, back);
    }
    Ok(Puzzle {
        layout: Layout::new(
            shape,
            shape
                .spots()
                .filter(|spot| bytes[spot / 8] & 0x80 >> (spot % 8) != 0),
        ),
        first,
    })
}

/// `9x9`, `9x9n10` with any further options, or `9` for a square.
fn shape(size: &str) -> Option<Shape> {
    let size = size.split(['n', 'a']).next()?;
    let (width, height) = size.split_once(['x', '×']).unwrap_or((size, size));
    let side = |text: &str| text.parse().ok().filter(|&side| side > 0);
    Some(Shape::square(side(width)?, side(height)?))
}

fn halves(bytes: &mut [u8]) -> (&mut [u8], &mut [u8]) {
    bytes.split_at_mut(bytes.len() / 2)
}

/// XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on. Doing it twice undoes it.
fn stir(target: &mut [u8], key: &[u8]) {
    let stream = (0..).flat_map(|block: u32| {
        Sha1::new()
            .chain_update(key)
            .chain_update(block.to_string())
            .finalize()
    });
    target
        .iter_mut()
        .zip(stream)
        .for_each(|(byte, mask)| *byte ^= mask);
}

fn clear_padding(bytes: &mut [u8], cells: usize) {
    if let Some(last) = bytes.last_mut() {
        *last &= 0xff << (cells.next_multiple_of(8) - cells);
    }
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
        for (width, height) in (1..20).flat_map(|width| [(width, 1), (width, 7), (width, 23)]) {
            let shape = Shape::square(width, height);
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
