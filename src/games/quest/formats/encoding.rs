//! The ways in which Tiled writes a layer's cells: CSV, or base64 with or without compression.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use super::fault::Fault;
use crate::files::quote;

/// Reads exactly `count` cells, in the encoding that `data` names.
pub fn decode(data: &Element, text: &str, count: usize) -> Result<Vec<u32>, Fault> {
    // One more is enough to show that there are too many.
    let most = count + 1;
    let tiles = match data.get("encoding") {
        Some("base64") => from_base64(text, data.get("compression").unwrap_or(""), most)?,
        _ => from_csv(text, most)?,
    };
    if tiles.len() != count {
        return Err(Fault::WrongLength(count));
    }
    Ok(tiles)
}

fn from_csv(text: &str, most: usize) -> Result<Vec<u32>, Fault> {
    let cells = text.split(',').map(str::trim);
    let filled = cells.filter(|cell| !cell.is_empty());
    filled.take(most).map(tile_number).collect()
}

fn tile_number(cell: &str) -> Result<u32, Fault> {
    let number = cell.parse().ok().or_else(|| loose_number(cell));
    number.ok_or_else(|| Fault::NotATile(quote(cell)))
}

/// Programs other than Tiled also write `"7"` and `7.0`.
fn loose_number(cell: &str) -> Option<u32> {
    let number: f64 = cell.trim_matches('"').trim().parse().ok()?;
    let whole = number as u32;
    (f64::from(whole) == number).then_some(whole)
}

fn from_base64(text: &str, compression: &str, most: usize) -> Result<Vec<u32>, Fault> {
    let packed = BASE64.decode(text.replace(char::is_whitespace, ""));
    let packed = packed.map_err(|cause| broken("base64", cause))?;
    let most_bytes = most * size_of::<u32>();
    let mut unpacked = unpacker(&packed, compression)?.take(most_bytes as u64);
    let mut bytes = Vec::new();
    unpacked
        .read_to_end(&mut bytes)
        .map_err(|cause| broken(compression, cause))?;
    let (cells, _) = bytes.as_chunks();
    Ok(cells.iter().copied().map(u32::from_le_bytes).collect())
}

fn unpacker<'a>(packed: &'a [u8], compression: &str) -> Result<Box<dyn Read + 'a>, Fault> {
    Ok(match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(|cause| broken("zstd", cause))?),
        other => return Err(Fault::UnknownCompression(quote(other))),
    })
}

fn broken(encoding: &str, cause: impl Display) -> Fault {
    Fault::Broken {
        encoding: encoding.to_owned(),
        cause: cause.to_string(),
    }
}
