//! A box, decoded and scaled once and kept in one file, from which a view is read without loading the rest.
//!
//! The file has each backdrop as blocks of RGB565, each sprite as deflated RGBA, an [`Index`] in JSON, and last
//! the index's offset and checksum. It is only a cache: one that cannot be read is made again.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use embedded_graphics::pixelcolor::IntoStorage;
use embedded_graphics::pixelcolor::raw::RawU16;
use flate2::Compression;
use serde::{Deserialize, Serialize};

use super::library::Stamp;
use super::pictures::all_zooms;
use super::{BoxError, Source};
use crate::games::rails::art::Zoom;
use crate::games::rails::table::{GameBox, Sprite, Surface};
use crate::gfx::image::{Image, over};
use crate::gfx::{Color, Point, palette};
use crate::{Cancel, files};

const FORMAT: u32 = 2;
/// The side of a block, in pixels.
pub const BLOCK: i32 = 64;
const BLOCK_BYTES: usize = 2 * (BLOCK * BLOCK) as usize;
/// What shows through a clear map in BOARD18.
const PAGE: [u8; 4] = [0xff, 0xee, 0xdd, 0xff];
const MOST_SPRITE_MEGAPIXELS: u64 = 100;

/// How far a job has got, in hundredths.
#[derive(Default)]
pub struct Progress(AtomicU32);

impl Progress {
    pub fn percent(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Serialize, Deserialize)]
struct Index {
    format: u32,
    #[serde(rename = "kit")]
    game_box: GameBox,
    stamp: Stamp,
    backdrops: Vec<(Surface, Zoom, Span)>,
    /// For each tray and zoom: each piece's faces in turn.
    sprites: Vec<(usize, Zoom, Vec<Span>)>,
}

/// An offset, a length and a checksum. A backdrop's checksum is not used, as it is never read whole.
type Span = (u64, u32, u32);

pub struct Pack {
    file: File,
    index: Index,
    sprites: HashMap<(usize, Zoom), Vec<Span>>,
}

impl Pack {
    pub fn open(path: &Path) -> Option<Self> {
        let (mut file, mut tail, mut json) = (File::open(path).ok()?, [0; 12], Vec::new());
        let end = file.seek(SeekFrom::End(-12)).ok()?;
        file.read_exact(&mut tail).ok()?;
        let start = u64::from_le_bytes(tail[..8].try_into().ok()?);
        file.seek(SeekFrom::Start(start)).ok()?;
        (&file)
            .take(end.checked_sub(start).filter(|&length| length < 64 << 20)?)
            .read_to_end(&mut json)
            .ok()?;
        let whole = crc32fast::hash(&json).to_le_bytes() == tail[8..];
        let mut index: Index = serde_json::from_slice(&json)
            .ok()
            .filter(|index: &Index| whole && index.format == FORMAT)?;
        let sprites = index
            .sprites
            .drain(..)
            .map(|(tray, zoom, spans)| ((tray, zoom), spans))
            .collect();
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

    fn read(&self, offset: u64, bytes: &mut [u8]) -> Option<()> {
        (&self.file)
            .seek(SeekFrom::Start(offset))
            .and_then(|_| (&self.file).read_exact(bytes))
            .ok()
    }

    /// The block in column `at.x` and row `at.y` of a backdrop.
    pub fn block(
        &self,
        surface: Surface,
        zoom: Zoom,
        at: Point,
        pixels: &mut [Color],
    ) -> Option<()> {
        let &(.., (offset, ..)) = self
            .index
            .backdrops
            .iter()
            .find(|found| (found.0, found.1) == (surface, zoom))?;
        let across = zoom
            .size(self.game_box().lattice(surface).size())
            .width
            .div_ceil(BLOCK as u32);
        let mut bytes = [0; BLOCK_BYTES];
        self.read(
            offset + (at.y as u64 * u64::from(across) + at.x as u64) * BLOCK_BYTES as u64,
            &mut bytes,
        )?;
        for (pixel, &pair) in pixels.iter_mut().zip(bytes.as_chunks().0) {
            *pixel = RawU16::new(u16::from_le_bytes(pair)).into();
        }
        Some(())
    }

    pub fn sprite(&self, Sprite { tray, number, face }: Sprite, zoom: Zoom) -> Option<Image> {
        let pieces = &self.game_box().trays.get(tray)?.pieces;
        let before: usize = pieces
            .iter()
            .take(number)
            .map(|supply| usize::from(supply.faces))
            .sum();
        let &(offset, length, checksum) = self
            .sprites
            .get(&(tray, zoom))?
            .get(before + usize::from(face % pieces.get(number)?.faces))?;
        let (mut packed, mut image) = (
            vec![0; length as usize],
            Image::clear(zoom.size(self.game_box().trays[tray].size.into())),
        );
        self.read(offset, &mut packed)
            .filter(|()| crc32fast::hash(&packed) == checksum)?;
        flate2::read::DeflateDecoder::new(&packed[..])
            .read_exact(image.pixels.as_flattened_mut())
            .ok()?;
        Some(image)
    }

    /// Reads every picture of a box, and writes its pack beside `path`. Nothing is in place until it is `persist`ed.
    pub fn prepare(
        source: &mut Source,
        path: &Path,
        progress: &Progress,
        cancel: &Cancel,
    ) -> Result<Draft, BoxError> {
        let game_box = source.game_box.clone();
        let pixels = game_box.trays.iter().flat_map(|tray| {
            tray.pieces
                .iter()
                .map(|supply| u64::from(tray.size.0 * tray.size.1) * u64::from(supply.faces))
        });
        if pixels.sum::<u64>() > MOST_SPRITE_MEGAPIXELS * 1_000_000 {
            return Err(BoxError::new(
                &source.path,
                format_args!("its pieces have more than {MOST_SPRITE_MEGAPIXELS} million pixels"),
            ));
        }
        let unwritable =
            |cause: io::Error| BoxError::new(path, format_args!("it cannot be written: {cause}"));
        let file = files::draft_of(path).map_err(unwritable)?;
        let mut writer = Writer {
            output: BufWriter::new(file.as_file()),
            length: 0,
        };
        let (mut backdrops, mut sprites) = (Vec::new(), Vec::new());
        let report = |percent: usize| {
            progress.0.fetch_max(percent as u32, Ordering::Relaxed);
            if cancel.is_cancelled() {
                Err(BoxError::new(path, "it was cancelled"))
            } else {
                Ok(())
            }
        };
        for (surface, share) in [(Surface::Map, 5), (Surface::Market, 55)] {
            report(share)?;
            let image = source.image(&game_box.lattice(surface).picture)?;
            for (done, zoom) in all_zooms(source.game_box.lattice(surface))
                .into_iter()
                .enumerate()
            {
                report(
                    share
                        + if surface == Surface::Map {
                            12 + 6 * done
                        } else {
                            done
                        },
                )?;
                backdrops.push((
                    surface,
                    zoom,
                    writer.backdrop(&image, zoom).map_err(unwritable)?,
                ));
            }
        }
        for (index, tray) in game_box.trays.iter().enumerate() {
            report(62 + 38 * index / game_box.trays.len())?;
            let sheet = source.image(&tray.picture)?;
            for zoom in all_zooms(source.game_box.lattice(tray.kind.surface())) {
                let faces = tray.pieces.iter().enumerate().flat_map(|(number, supply)| {
                    (0..supply.faces).map(move |face| tray.area(number, face))
                });
                let spans = faces
                    .map(|area| writer.sprite(&sheet.cropped(area).shrunk(zoom.size(area.size))));
                sprites.push((
                    index,
                    zoom,
                    spans.collect::<io::Result<_>>().map_err(unwritable)?,
                ));
            }
        }
        let length = writer.length;
        writer.output.flush().map_err(unwritable)?;
        drop(writer);
        source.game_box.fingerprint = Some(source.fingerprint()?);
        let index = Index {
            format: FORMAT,
            game_box: source.game_box.clone(),
            stamp: Stamp::default(),
            backdrops,
            sprites,
        };
        Ok(Draft {
            file,
            length,
            index,
        })
    }
}

/// A pack that is not yet in its place.
pub struct Draft {
    file: tempfile::NamedTempFile,
    length: u64,
    index: Index,
}

impl Draft {
    pub fn persist(mut self, path: &Path, stamp: Stamp) -> io::Result<()> {
        let json = serde_json::to_vec(&Index {
            stamp,
            ..self.index
        })?;
        self.file.write_all(
            &[
                &json[..],
                &self.length.to_le_bytes(),
                &crc32fast::hash(&json).to_le_bytes(),
            ]
            .concat(),
        )?;
        files::put_in_place(self.file, path)
    }
}

struct Writer<'a> {
    output: BufWriter<&'a File>,
    length: u64,
}

impl Writer<'_> {
    fn append(&mut self, bytes: &[u8]) -> io::Result<Span> {
        self.output.write_all(bytes)?;
        self.length += bytes.len() as u64;
        Ok((
            self.length - bytes.len() as u64,
            bytes.len() as u32,
            crc32fast::hash(bytes),
        ))
    }

    fn backdrop(&mut self, image: &Image, zoom: Zoom) -> io::Result<Span> {
        let shrunk = (zoom != Zoom::FULL)
            .then(|| image.shrunk(zoom.size((image.width, image.height).into())));
        let (image, start) = (shrunk.as_ref().unwrap_or(image), self.length);
        let mut block = [[0; 2]; BLOCK_BYTES / 2];
        for top in (0..image.height as i32).step_by(BLOCK as usize) {
            for left in (0..image.width as i32).step_by(BLOCK as usize) {
                for (at, pair) in (0..).zip(&mut block) {
                    let [red, green, blue, _] =
                        over(PAGE, image.get(left + at % BLOCK, top + at / BLOCK));
                    *pair = palette::rgb(u32::from_be_bytes([0, red, green, blue]))
                        .into_storage()
                        .to_le_bytes();
                }
                self.append(block.as_flattened())?;
            }
        }
        Ok((start, 0, 0))
    }

    fn sprite(&mut self, image: &Image) -> io::Result<Span> {
        let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(image.pixels.as_flattened())?;
        self.append(&encoder.finish()?)
    }
}
