//! The changes between two frames, packed small for a screen that is somewhere else.
//!
//! A message is zlib data, which holds a list of numbers:
//!
//! 1. The width and the height.
//! 2. How many colours are used, and each of them in RGB565.
//! 3. Runs, in reading order: how many pixels to leave alone, how many to paint, and with which colour.
//!
//! A number takes a byte for each 7 bits, the lowest first. All but its last byte have the top bit set.

use std::collections::HashMap;
use std::io::{Read, Write};

use embedded_graphics::pixelcolor::IntoStorage;
use embedded_graphics::pixelcolor::raw::RawU16;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::gfx::{Color, Frame, Point};

const BITS_A_BYTE: u32 = 7;
const MORE_FOLLOWS: u8 = 0x80;
const LONGEST_NUMBER: usize = 3;
/// Up to this many bytes are packed hard, as a cursor step is. For more, that would take too long.
const SMALL_CHANGE: usize = 8000;
const LARGEST_UNPACKED: u64 = 1 << 20;

struct Run {
    left_alone: usize,
    painted: usize,
    color: Color,
}

/// What turns `old` into `new`, or `None` if they are alike. With no `old`, it is the whole picture.
pub fn changes(old: Option<&Frame>, new: &Frame) -> Option<Vec<u8>> {
    let old = old.filter(|old| old.area() == new.area());
    let mut colors = Vec::new();
    let mut places = HashMap::new();
    let mut run_bytes = Vec::new();
    for run in runs(old.map_or(&[], Frame::pixels), new.pixels()) {
        let place = places.entry(run.color).or_insert_with(|| {
            colors.push(usize::from(run.color.into_storage()));
            colors.len() - 1
        });
        write_numbers([run.left_alone, run.painted, *place], &mut run_bytes);
    }
    if colors.is_empty() {
        return None;
    }
    let mut bytes = Vec::new();
    write_numbers(
        [new.width() as usize, new.height() as usize, colors.len()],
        &mut bytes,
    );
    write_numbers(colors, &mut bytes);
    bytes.extend(run_bytes);
    let packing = if bytes.len() <= SMALL_CHANGE {
        Compression::default()
    } else {
        Compression::fast()
    };
    let mut packer = ZlibEncoder::new(Vec::new(), packing);
    packer.write_all(&bytes).and_then(|()| packer.finish()).ok()
}

fn runs(old: &[Color], new: &[Color]) -> impl Iterator<Item = Run> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let pairs = new[at..].iter().zip(old.get(at..).unwrap_or_default());
        let left_alone = pairs.take_while(|(new, old)| new == old).count();
        let rest = &new[at + left_alone..];
        let color = *rest.first()?;
        let painted = rest.iter().take_while(|&&other| other == color).count();
        at += left_alone + painted;
        Some(Run {
            left_alone,
            painted,
            color,
        })
    })
}

fn write_numbers(numbers: impl IntoIterator<Item = usize>, bytes: &mut Vec<u8>) {
    for mut number in numbers {
        while number >= usize::from(MORE_FOLLOWS) {
            bytes.push(number as u8 | MORE_FOLLOWS);
            number >>= BITS_A_BYTE;
        }
        bytes.push(number as u8);
    }
}

fn read_numbers(bytes: &[u8]) -> impl Iterator<Item = i32> {
    let append = |number: i32, byte: &u8| number << BITS_A_BYTE | i32::from(byte & !MORE_FOLLOWS);
    let numbers = bytes.split_inclusive(|byte| byte & MORE_FOLLOWS == 0);
    numbers.map(move |bytes| bytes.iter().take(LONGEST_NUMBER).rev().fold(0, append))
}

/// `None` if the message is not for a frame of this size. The frame may then be half painted.
pub fn apply(message: &[u8], frame: &mut Frame) -> Option<()> {
    let mut bytes = Vec::new();
    ZlibDecoder::new(message)
        .take(LARGEST_UNPACKED)
        .read_to_end(&mut bytes)
        .ok()?;
    let mut numbers = read_numbers(&bytes);
    let (width, height) = (numbers.next()?, numbers.next()?);
    if (width, height) != (frame.width(), frame.height()) {
        return None;
    }
    let color_count = numbers.next()? as usize;
    let to_color = |number| RawU16::new(number as u16).into();
    let colors: Vec<Color> = numbers.by_ref().take(color_count).map(to_color).collect();
    let mut end = 0;
    while let Some(left_alone) = numbers.next() {
        let start = end + left_alone;
        end = Some(start + numbers.next()?).filter(|&end| end <= width * height)?;
        let color = *colors.get(numbers.next()? as usize)?;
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
        let mut guests = Frame::new(size);
        let mut last = None::<Frame>;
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
        let wide = changes(None, &Frame::new(Size::new(320, 240))).unwrap();
        assert_eq!(apply(&wide, &mut frame), None);
        assert_eq!(apply(&wide[..3], &mut frame), None);
        for (painted, place, outcome) in [(57_600, 0, Some(())), (57_601, 0, None), (1, 1, None)] {
            let mut bytes = Vec::new();
            write_numbers([240, 240, 1, 0, 0, painted, place], &mut bytes);
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
            packer.write_all(&bytes).unwrap();
            assert_eq!(apply(&packer.finish().unwrap(), &mut frame), outcome);
        }
    }
}
