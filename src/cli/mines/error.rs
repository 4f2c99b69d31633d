//! What `tiledeck mines` refuses, and why.

use std::error::Error;
use std::path::PathBuf;

use crate::files;
use crate::games::mines::rules::Shape;

#[derive(Debug, thiserror::Error)]
pub enum MinesError {
    #[error("give two sides from 1 to 255, as in 30x16")]
    NotASize,
    #[error("give a column and a row, as in 4,4")]
    NotACell,
    #[error("{mines} mines are too many for {shape}: at most {most} leave room for an opening")]
    TooManyMines {
        shape: Shape,
        mines: usize,
        most: usize,
    },
    #[error(
        "no board of {shape} with {mines} mines was found that needs no guess. \
         Try one mine more or fewer, or --classic"
    )]
    NeedsGuess { shape: Shape, mines: usize },
    #[error("{file}, line {lines}: too tangled to solve exactly within the budget")]
    TooTangled { file: String, lines: String },
    #[error("{}: {cause}", files::quote(.id_or_file))]
    Refused {
        id_or_file: String,
        cause: Box<dyn Error + Send + Sync>,
    },
    #[error("it holds no board")]
    NoBoard,
    #[error("it holds several boards, and only one can be imported")]
    SeveralBoards,
    #[error("there is no game of Mines in {}", .0.display())]
    NoGame(PathBuf),
    #[error("the current game has no mines yet. They are laid when the first cell is opened")]
    NotLaid,
    #[error("the current game is on hexes, and only square boards have an ID")]
    OnHexes,
}
