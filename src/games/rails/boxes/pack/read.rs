//! Reading blocks and sprites from a pack.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use embedded_graphics::pixelcolor::raw::RawU16;
use flate2::read::DeflateDecoder;

use super::{BLOCK, BLOCK_BYTES, FORMAT, Index, Span};
use crate::games::rails::art::Zoom;
use crate::games::rails::boxes::stamp::Stamp;
use crate::games::rails::table::{GameBox, Sprite, Surface};
use crate::gfx::image::Image;
use crate::gfx::{Color, Point};

/// The index's offset and checksum.
const TAIL_BYTES: i64 = 8 + 4;
const LONGEST_INDEX: u64 = 64 << 20;

pub struct Pack {
    file: File,
    index: Index,
    /// By tray and zoom.
    sprites: HashMap<(usize, Zoom), Vec<Span>>,
}

impl Pack {
    pub fn open(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        let mut index = read_index(&file)?;
        let mut sprites = HashMap::new();
        for (tray, zoom, spans) in index.sprites.drain(..) {
            sprites.insert((tray, zoom), spans);
        }
        Some(Self {
            file,
            index,
            sprites,
        })
    }

    pub fn game_box(&self) -> &GameBox {
        &self.index.game_box
    }

    /// The files that it was made from.
    pub fn stamp(&self) -> &Stamp {
        &self.index.stamp
    }

    /// The block in column `at.x` and row `at.y` of a backdrop.
    pub fn block(
        &self,
        surface: Surface,
        zoom: Zoom,
        at: Point,
        pixels: &mut [Color],
    ) -> Option<()> {
        let size = zoom.size(self.game_box().lattice(surface).size());
        let blocks_in_a_row = u64::from(size.width.div_ceil(BLOCK as u32));
        let blocks_before = at.y as u64 * blocks_in_a_row + at.x as u64;
        let offset = self.backdrop_offset(surface, zoom)? + blocks_before * BLOCK_BYTES as u64;
        let mut bytes = [0; BLOCK_BYTES];
        read_at(&self.file, offset, &mut bytes)?;
        for (pixel, &pair) in pixels.iter_mut().zip(bytes.as_chunks().0) {
            *pixel = RawU16::new(u16::from_le_bytes(pair)).into();
        }
        Some(())
    }

    fn backdrop_offset(&self, surface: Surface, zoom: Zoom) -> Option<u64> {
        for &(its_surface, its_zoom, (offset, ..)) in &self.index.backdrops {
            if its_surface == surface && its_zoom == zoom {
                return Some(offset);
            }
        }
        None
    }

    pub fn sprite(&self, sprite: Sprite, zoom: Zoom) -> Option<Image> {
        let (offset, length, checksum) = self.span_of(sprite, zoom)?;
        let packed = read_checked(&self.file, offset, length as usize, checksum)?;
        let full_size = self.game_box().trays[sprite.tray].size;
        let mut image = Image::clear(zoom.size(full_size.into()));
        let mut decoder = DeflateDecoder::new(packed.as_slice());
        decoder.read_exact(image.pixels.as_flattened_mut()).ok()?;
        Some(image)
    }

    fn span_of(&self, sprite: Sprite, zoom: Zoom) -> Option<Span> {
        let pieces = &self.game_box().trays.get(sprite.tray)?.pieces;
        let face = sprite.face % pieces.get(sprite.number)?.faces;
        let earlier = pieces[..sprite.number].iter();
        let faces_before: usize = earlier.map(|supply| usize::from(supply.faces)).sum();
        let spans = self.sprites.get(&(sprite.tray, zoom))?;
        spans.get(faces_before + usize::from(face)).copied()
    }
}

fn read_index(mut file: &File) -> Option<Index> {
    let end = file.seek(SeekFrom::End(-TAIL_BYTES)).ok()?;
    let start = u64::from_le_bytes(read_next(file)?);
    let checksum = u32::from_le_bytes(read_next(file)?);
    let length = end
        .checked_sub(start)
        .filter(|&length| length < LONGEST_INDEX)?;
    let json = read_checked(file, start, length as usize, checksum)?;
    let index: Index = serde_json::from_slice(&json).ok()?;
    (index.format == FORMAT).then_some(index)
}

fn read_next<const N: usize>(mut file: &File) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).ok()?;
    Some(bytes)
}

fn read_checked(file: &File, offset: u64, length: usize, checksum: u32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; length];
    read_at(file, offset, &mut bytes)?;
    (crc32fast::hash(&bytes) == checksum).then_some(bytes)
}

fn read_at(mut file: &File, offset: u64, bytes: &mut [u8]) -> Option<()> {
    file.seek(SeekFrom::Start(offset)).ok()?;
    file.read_exact(bytes).ok()
}
