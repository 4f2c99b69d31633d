//! Records the screen as a looping GIF.

use std::io;
use std::time::Duration;

use crate::files::output::{Output, Writing};
use crate::gfx::image::to_rgb;
use crate::gfx::{Frame, Rectangle, Size, damage, parts};

/// In hundredths of a second, as all GIF times are. Browsers slow down any picture that is shorter.
const SHORTEST: u128 = 2;

pub struct Recorder {
    encoder: gif::Encoder<Writing>,
    /// What the GIF shows so far.
    written: Option<Frame>,
    /// The picture that is waiting to learn how long it lasts, and when it appeared.
    waiting: Frame,
    since: u128,
    error: Option<io::Error>,
}

impl Recorder {
    pub fn create(output: &Output, size: Size) -> io::Result<Self> {
        let file = output.begin()?;
        let mut encoder = gif::Encoder::new(file, size.width as u16, size.height as u16, &[])
            .map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        Ok(Self {
            encoder,
            written: None,
            waiting: Frame::new(size),
            since: 0,
            error: None,
        })
    }

    pub fn watch(&mut self, frame: &Frame, time: Duration) {
        let now = time.as_millis() / 10;
        if frame.pixels() == self.waiting.pixels() {
            return;
        }
        if now >= self.since + SHORTEST && self.error.is_none() {
            self.error = self.write_waiting(now).err();
        }
        self.waiting.copy_from(frame);
    }

    pub fn finish(mut self, end: Duration) -> io::Result<()> {
        self.error.take().map_or(Ok(()), Err)?;
        self.write_waiting((end.as_millis() / 10).max(self.since + SHORTEST))?;
        self.encoder
            .into_inner()
            .map_err(io::Error::other)?
            .finish()
    }

    fn write_waiting(&mut self, until: u128) -> io::Result<()> {
        let frame = &self.waiting;
        let changes = self
            .written
            .iter()
            .flat_map(|written| damage::between(written, frame));
        let (x, y, width, height) = parts(changes.reduce(enclosing).unwrap_or(frame.area()));
        let rows = (y..y + height).flat_map(|y| &frame.row(y)[x as usize..(x + width) as usize]);
        let samples: Vec<u8> = rows.copied().flat_map(to_rgb).collect();
        // Up to 256 colours come out exactly.
        let mut picture = gif::Frame::from_rgb_speed(width as u16, height as u16, &samples, 10);
        (picture.left, picture.top) = (x as u16, y as u16);
        picture.delay = u16::try_from(until - self.since).unwrap_or(u16::MAX);
        picture.dispose = gif::DisposalMethod::Keep;
        (self.written, self.since) = (Some(frame.clone()), until);
        self.encoder.write_frame(&picture).map_err(io::Error::other)
    }
}

fn enclosing(one: Rectangle, other: Rectangle) -> Rectangle {
    let last = |area: Rectangle| area.bottom_right().unwrap_or(area.top_left);
    Rectangle::with_corners(
        one.top_left.component_min(other.top_left),
        last(one).component_max(last(other)),
    )
}
