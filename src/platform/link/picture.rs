//! A screen's changes, as they cross the network.
//!
//! A message is the width and the height, and then zlib data. That is a list of runs, in reading order: how many pixels
//! to leave alone, how many to paint, and their RGB565 colour. Every number has 16 bits, the low byte first.

use std::io::{Read, Write};

use embedded_graphics::pixelcolor::IntoStorage;
use embedded_graphics::pixelcolor::raw::RawU16;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::gfx::{Color, Frame, Point};

const HEADER_BYTES: usize = 4;
const RUN_BYTES: usize = 6;
const LONGEST_RUN: usize = u16::MAX as usize;
/// Harder packing saves a tenth of the bytes, and takes three times as long.
const PACKING: Compression = Compression::new(2);

/// What turns `old` into `new`, or `None` if they are alike. With no `old`, it is the whole picture.
pub fn changes(old: Option<&Frame>, new: &Frame) -> Option<Vec<u8>> {
    let old = old.filter(|old| old.area() == new.area());
    let runs = runs(old.map(Frame::pixels), new.pixels());
    if runs.is_empty() {
        return None;
    }
    let header = [new.width(), new.height()].map(|side| (side as u16).to_le_bytes());
    let mut packer = ZlibEncoder::new(header.concat(), PACKING);
    packer.write_all(&runs).and_then(|()| packer.finish()).ok()
}

fn runs(old: Option<&[Color]>, new: &[Color]) -> Vec<u8> {
    let mut runs = Vec::new();
    let mut at = 0;
    while at < new.len() {
        let rest = new[at..].iter().take(LONGEST_RUN);
        let same = old.map_or(0, |old| {
            rest.zip(&old[at..])
                .take_while(|(new, old)| new == old)
                .count()
        });
        at += same;
        let Some(&color) = new.get(at) else {
            break;
        };
        let painted = new[at..]
            .iter()
            .take(LONGEST_RUN)
            .take_while(|&&other| other == color)
            .count();
        at += painted;
        for number in [same as u16, painted as u16, color.into_storage()] {
            runs.extend(number.to_le_bytes());
        }
    }
    runs
}

/// `None` if the message is not for a frame of this size. The frame may then be half painted.
pub fn apply(message: &[u8], frame: &mut Frame) -> Option<()> {
    let number =
        |bytes: &[u8], place: usize| u16::from_le_bytes([bytes[2 * place], bytes[2 * place + 1]]);
    let (header, packed) = message.split_at_checked(HEADER_BYTES)?;
    let (width, height) = (frame.width(), frame.height());
    if [0, 1].map(|place| i32::from(number(header, place))) != [width, height] {
        return None;
    }
    let mut runs = Vec::new();
    let most_bytes = frame.pixels().len() * RUN_BYTES;
    ZlibDecoder::new(packed)
        .take(most_bytes as u64)
        .read_to_end(&mut runs)
        .ok()?;
    let mut end = 0;
    for run in runs.chunks_exact(RUN_BYTES) {
        let start = end + i32::from(number(run, 0));
        end = Some(start + i32::from(number(run, 1))).filter(|&end| end <= width * height)?;
        let color = RawU16::new(number(run, 2)).into();
        for at in start..end {
            frame.set(Point::new(at % width, at / width), color);
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rng;
    use crate::gfx::{Size, palette, rect};

    #[test]
    fn a_guest_that_gets_every_change_has_the_hosts_picture() {
        let mut rng = Rng::new(1);
        let size = Size::new(320, 240);
        let (mut guests, mut last) = (Frame::new(size), None::<Frame>);
        guests.fill(guests.area(), palette::RED);
        for _ in 0..100 {
            let mut next = last.clone().unwrap_or(Frame::new(size));
            let [x, y, width, height] = [320, 240, 320, 9].map(|most| rng.below(most) as i32);
            next.fill(rect(x, y, width, height), palette::rgb(rng.below(1 << 24)));
            if let Some(message) = changes(last.as_ref(), &next) {
                apply(&message, &mut guests).unwrap();
            }
            assert!(guests.pixels() == next.pixels());
            assert_eq!(changes(Some(&next), &next), None);
            last = Some(next);
        }
    }

    #[test]
    fn a_message_for_another_screen_or_beyond_its_end_is_refused() {
        let mut frame = Frame::new(Size::new(240, 240));
        let mut message = changes(None, &Frame::new(Size::new(320, 240))).unwrap();
        assert_eq!(apply(&message, &mut frame), None);
        message[..2].copy_from_slice(&240_u16.to_le_bytes());
        assert_eq!(apply(&message, &mut frame), None);
        assert_eq!(apply(&message[..3], &mut frame), None);
    }
}
