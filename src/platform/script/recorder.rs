//! Records the screen as a looping GIF.

use std::io;
use std::time::Duration;

use crate::files::output::{Output, Writing};
use crate::gfx::image::to_rgb;
use crate::gfx::{Frame, Rectangle, Size, damage, parts};

/// In hundredths of a second, as all GIF times are. Browsers slow down any picture that is shorter.
const SHORTEST: u128 = 2;
/// How roughly more than 256 colours are reduced, from 1 to 30. Fewer come out exactly.
const PALETTE_SPEED: i32 = 10;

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
        let now = hundredths(time);
        if frame.pixels() == self.waiting.pixels() {
            return;
        }
        if now >= self.since + SHORTEST && self.error.is_none() {
            self.error = self.write_waiting(now).err();
        }
        self.waiting.copy_from(frame);
    }

    pub fn finish(mut self, end: Duration) -> io::Result<()> {
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        self.write_waiting(hundredths(end).max(self.since + SHORTEST))?;
        self.encoder
            .into_inner()
            .map_err(io::Error::other)?
            .finish()
    }

    fn write_waiting(&mut self, until: u128) -> io::Result<()> {
        let mut picture = picture_of(&self.waiting, self.changed_area());
        picture.delay = u16::try_from(until - self.since).unwrap_or(u16::MAX);
        self.written = Some(self.waiting.clone());
        self.since = until;
        self.encoder.write_frame(&picture).map_err(io::Error::other)
    }

    fn changed_area(&self) -> Rectangle {
        let whole = self.waiting.area();
        let Some(written) = &self.written else {
            return whole;
        };
        let changes = damage::between(written, &self.waiting);
        changes.reduce(enclosing).unwrap_or(whole)
    }
}

fn hundredths(time: Duration) -> u128 {
    time.as_millis() / 10
}

/// Part of a frame, to be laid over the pictures before it.
fn picture_of(frame: &Frame, area: Rectangle) -> gif::Frame<'static> {
    let (x, y, width, height) = parts(area);
    let pixels = (y..y + height).flat_map(|y| &frame.row(y)[x as usize..(x + width) as usize]);
    let samples: Vec<u8> = pixels.copied().flat_map(to_rgb).collect();
    gif::Frame {
        left: x as u16,
        top: y as u16,
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::from_rgb_speed(width as u16, height as u16, &samples, PALETTE_SPEED)
    }
}

fn enclosing(one: Rectangle, other: Rectangle) -> Rectangle {
    let last = |area: Rectangle| area.bottom_right().unwrap_or(area.top_left);
    Rectangle::with_corners(
        one.top_left.component_min(other.top_left),
        last(one).component_max(last(other)),
    )
}
