//! Making a pack from a box's pictures.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use embedded_graphics::pixelcolor::IntoStorage;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use tempfile::NamedTempFile;

use super::{BLOCK, BLOCK_PIXELS, FORMAT, Index, Span};
use crate::games::rails::art::Zoom;
use crate::games::rails::boxes::error::{BoxError, Problem, unwritable};
use crate::games::rails::boxes::source::Source;
use crate::games::rails::boxes::stamp::Stamp;
use crate::games::rails::boxes::zooms::all_zooms;
use crate::games::rails::table::{Surface, Tray};
use crate::gfx::image::{Image, over};
use crate::gfx::palette;
use crate::{Cancel, files};

/// What shows through a clear map in BOARD18.
const PAGE: [u8; 4] = [0xff, 0xee, 0xdd, 0xff];
const MOST_SPRITE_MEGAPIXELS: u64 = 100;

/// A backdrop's part of the progress bar, in percent.
struct Stage {
    surface: Surface,
    start: usize,
    decoded: usize,
    for_each_zoom: usize,
}

const BACKDROP_STAGES: [Stage; 2] = [
    Stage {
        surface: Surface::Map,
        start: 5,
        decoded: 17,
        for_each_zoom: 6,
    },
    Stage {
        surface: Surface::Market,
        start: 55,
        decoded: 55,
        for_each_zoom: 1,
    },
];
/// The trays share the rest of the bar.
const TRAYS_START: usize = 62;

/// How far a job has got, in hundredths.
#[derive(Default)]
pub struct Progress(AtomicU32);

impl Progress {
    pub fn percent(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

/// A pack that is not yet in its place.
pub struct Draft {
    file: NamedTempFile,
    length: u64,
    index: Index,
}

impl Draft {
    /// Reads every picture of a box, and writes its pack beside `path`.
    pub fn prepare(
        source: &mut Source,
        path: &Path,
        progress: &Progress,
        cancel: &Cancel,
    ) -> Result<Self, BoxError> {
        check_size(source)?;
        let file = files::draft_of(path).map_err(unwritable(path))?;
        let mut packer = Packer {
            writer: Writer {
                output: BufWriter::new(file.as_file()),
                length: 0,
            },
            path,
            progress,
            cancel,
        };
        let backdrops = packer.pack_backdrops(source)?;
        let sprites = packer.pack_trays(source)?;
        let length = packer.finish()?;
        source.game_box.fingerprint = Some(source.fingerprint()?);
        let index = Index {
            format: FORMAT,
            game_box: source.game_box.clone(),
            stamp: Stamp::default(),
            backdrops,
            sprites,
        };
        Ok(Self {
            file,
            length,
            index,
        })
    }

    pub fn persist(mut self, path: &Path, stamp: Stamp) -> io::Result<()> {
        self.index.stamp = stamp;
        let json = serde_json::to_vec(&self.index)?;
        self.file.write_all(&json)?;
        self.file.write_all(&self.length.to_le_bytes())?;
        self.file.write_all(&crc32fast::hash(&json).to_le_bytes())?;
        files::put_in_place(self.file, path)
    }
}

fn check_size(source: &Source) -> Result<(), BoxError> {
    let megapixels = MOST_SPRITE_MEGAPIXELS;
    let pixels_of = |tray: &Tray| tray.faces().count() as u64 * tray.pixels_in_a_face();
    let pixels: u64 = source.game_box.trays.iter().map(pixels_of).sum();
    if pixels > megapixels * 1_000_000 {
        return Err(BoxError::new(
            &source.path,
            Problem::PiecesTooLarge { megapixels },
        ));
    }
    Ok(())
}

/// Goes through a box's pictures, with one in memory at a time.
struct Packer<'a> {
    writer: Writer<'a>,
    path: &'a Path,
    progress: &'a Progress,
    cancel: &'a Cancel,
}

impl Packer<'_> {
    fn pack_backdrops(
        &mut self,
        source: &mut Source,
    ) -> Result<Vec<(Surface, Zoom, Span)>, BoxError> {
        let mut backdrops = Vec::new();
        for stage in BACKDROP_STAGES {
            self.report(stage.start)?;
            let image = source.backdrop(stage.surface)?;
            let zooms = all_zooms(source.game_box.lattice(stage.surface));
            for (done, zoom) in zooms.into_iter().enumerate() {
                self.report(stage.decoded + done * stage.for_each_zoom)?;
                let span = self.writer.backdrop(&image, zoom);
                backdrops.push((stage.surface, zoom, span.map_err(unwritable(self.path))?));
            }
        }
        Ok(backdrops)
    }

    fn pack_trays(
        &mut self,
        source: &mut Source,
    ) -> Result<Vec<(usize, Zoom, Vec<Span>)>, BoxError> {
        let trays = source.game_box.trays.clone();
        let mut sprites = Vec::new();
        for (index, tray) in trays.iter().enumerate() {
            self.report(TRAYS_START + (100 - TRAYS_START) * index / trays.len())?;
            let sheet = source.image(&tray.picture)?;
            for zoom in all_zooms(source.game_box.lattice(tray.kind.surface())) {
                let spans = self.writer.tray(tray, &sheet, zoom);
                sprites.push((index, zoom, spans.map_err(unwritable(self.path))?));
            }
        }
        Ok(sprites)
    }

    /// Returns how much was written.
    fn finish(mut self) -> Result<u64, BoxError> {
        self.writer.output.flush().map_err(unwritable(self.path))?;
        Ok(self.writer.length)
    }

    /// This is also where a cancelled job stops.
    fn report(&self, percent: usize) -> Result<(), BoxError> {
        self.progress.0.fetch_max(percent as u32, Ordering::Relaxed);
        if self.cancel.is_cancelled() {
            return Err(BoxError::new(self.path, Problem::Cancelled));
        }
        Ok(())
    }
}

struct Writer<'a> {
    output: BufWriter<&'a File>,
    length: u64,
}

impl Writer<'_> {
    fn backdrop(&mut self, image: &Image, zoom: Zoom) -> io::Result<Span> {
        let offset = self.length;
        if zoom == Zoom::FULL {
            self.blocks(image)?;
        } else {
            let size = zoom.size((image.width, image.height).into());
            self.blocks(&image.shrunk(size))?;
        }
        Ok((offset, 0, 0))
    }

    fn blocks(&mut self, image: &Image) -> io::Result<()> {
        let mut block = [[0; 2]; BLOCK_PIXELS];
        for top in (0..image.height as i32).step_by(BLOCK as usize) {
            for left in (0..image.width as i32).step_by(BLOCK as usize) {
                for (at, pair) in (0..).zip(&mut block) {
                    *pair = as_rgb565(image.get(left + at % BLOCK, top + at / BLOCK));
                }
                self.append(block.as_flattened())?;
            }
        }
        Ok(())
    }

    fn tray(&mut self, tray: &Tray, sheet: &Image, zoom: Zoom) -> io::Result<Vec<Span>> {
        let mut spans = Vec::new();
        for (number, face) in tray.faces() {
            let area = tray.area(number, face);
            let image = sheet.cropped(area).shrunk(zoom.size(area.size));
            spans.push(self.sprite(&image)?);
        }
        Ok(spans)
    }

    fn sprite(&mut self, image: &Image) -> io::Result<Span> {
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(image.pixels.as_flattened())?;
        let packed = encoder.finish()?;
        let offset = self.length;
        self.append(&packed)?;
        Ok((offset, packed.len() as u32, crc32fast::hash(&packed)))
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.length += bytes.len() as u64;
        self.output.write_all(bytes)
    }
}

fn as_rgb565(pixel: [u8; 4]) -> [u8; 2] {
    let [red, green, blue, _] = over(PAGE, pixel);
    let colour = palette::rgb(u32::from_be_bytes([0, red, green, blue]));
    colour.into_storage().to_le_bytes()
}
