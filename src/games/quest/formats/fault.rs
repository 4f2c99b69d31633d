//! Why a file of a world cannot be used.

use crate::files::FileError;
use crate::files::archive::ArchiveError;
use crate::gfx::image::ImageError;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is missing")]
    Missing,
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Zip(#[from] ArchiveError),
    #[error(transparent)]
    Image(#[from] ImageError),
    #[error("it is larger than the limit of {0} MB")]
    FileTooLarge(u64),
    #[error("line {0} is not text")]
    NotText(usize),
    #[error("this is not whole XML: line {line}: {cause}")]
    NotXml { line: usize, cause: String },
    #[error("this is not whole JSON: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("it nests more than {0} deep")]
    TooDeep(usize),
    #[error("the map, with its tilesets and templates, has more than {most} {what}")]
    TooMany { most: usize, what: &'static str },
    #[error("this map is {0}, and Quest plays only orthogonal maps")]
    NotOrthogonal(String),
    #[error("a {tag}'s {attribute} is {number}, and the limit is {least} to {most}")]
    OutOfRange {
        tag: String,
        attribute: &'static str,
        number: i64,
        least: i64,
        most: i64,
    },
    #[error("the map is {width}×{height} cells, and the limit is {most} a side")]
    MapTooLarge { width: u32, height: u32, most: i64 },
    #[error("layer {name}: {cause}")]
    InLayer { name: String, cause: Box<Fault> },
    #[error("the map's layers have more than {0} cells")]
    TooManyCells(usize),
    #[error("it should have {0} cells, and does not")]
    WrongLength(usize),
    #[error("the cell {0} is not the number of a tile")]
    NotATile(String),
    #[error("its {encoding} is broken: {cause}")]
    Broken { encoding: String, cause: String },
    #[error("the compression {0} is unknown")]
    UnknownCompression(String),
    #[error("this map has no tiles, so there is nowhere to stand. Paint a tile layer")]
    NoTiles,
    #[error("it is {width}×{height}, and the limit is {most} pixels")]
    ImageTooLarge { width: u32, height: u32, most: u64 },
    #[error("the world's images have more than {0} pixels")]
    TooManyPixels(u64),
    #[error("it changed while it was being read")]
    Changed,
    #[error(
        "the world takes more than the limit of {0} MB. Use fewer or smaller maps and pictures"
    )]
    WorldTooLarge(usize),
    #[error("it has more than {0} maps")]
    TooManyMaps(usize),
    #[error("there is no map (.tmx or .tmj) in it")]
    NoMaps,
    #[error("no tile in it can be walked on")]
    NoFloor,
    #[error("this is not a map that Tiled could have saved")]
    NotAMap,
    #[error("the image {name:.100} cannot be used: {cause}")]
    InImage { name: String, cause: Box<Fault> },
    #[error("its picture would be {width}×{height}, and the limit is {most} pixels")]
    DrawingTooLarge { width: u32, height: u32, most: u64 },
}
