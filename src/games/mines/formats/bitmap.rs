//! The mines in a Tatham ID: one bit for each cell, which may be masked so that they cannot be read at a glance.

use sha1::{Digest, Sha1};

use crate::games::mines::rules::{Layout, Shape, Spot};

const CELLS_PER_BYTE: usize = 8;
const CELLS_PER_DIGIT: usize = 4;

pub struct Bitmap {
    shape: Shape,
    bytes: Vec<u8>,
}

/// How many hex digits a board takes.
pub fn digits_for(shape: Shape) -> usize {
    shape.grid().area().div_ceil(CELLS_PER_DIGIT)
}

impl Bitmap {
    pub fn of(layout: &Layout) -> Self {
        let shape = layout.shape();
        let mut bytes = vec![0; shape.grid().area().div_ceil(CELLS_PER_BYTE)];
        for mine in layout.mines() {
            bytes[mine / CELLS_PER_BYTE] |= bit_of(mine);
        }
        Self { shape, bytes }
    }

    /// There must be as many `digits` as [`digits_for`] says.
    pub fn from_digits(shape: Shape, digits: &[u8]) -> Self {
        let byte = |pair: &[u8]| pair[0] << CELLS_PER_DIGIT | pair.get(1).unwrap_or(&0);
        let bytes = digits.chunks(2).map(byte).collect();
        Self { shape, bytes }
    }

    pub fn to_layout(&self) -> Layout {
        let is_mine = |spot| self.bytes[spot / CELLS_PER_BYTE] & bit_of(spot) != 0;
        Layout::from_fn(self.shape, is_mine)
    }

    pub fn to_hex(&self) -> String {
        let halves = |byte: &u8| [byte >> CELLS_PER_DIGIT, byte & 0xf];
        let digits = self.bytes.iter().flat_map(halves);
        digits
            .take(digits_for(self.shape))
            .filter_map(|digit| char::from_digit(digit.into(), 16))
            .collect()
    }

    pub fn mask(&mut self) {
        let (front, back) = self.halves();
        stir(front, back);
        stir(back, front);
        self.clear_padding();
    }

    pub fn unmask(&mut self) {
        let (front, back) = self.halves();
        stir(back, front);
        self.clear_padding();
        let (front, back) = self.halves();
        stir(front, back);
    }

    fn halves(&mut self) -> (&mut [u8], &mut [u8]) {
        let middle = self.bytes.len() / 2;
        self.bytes.split_at_mut(middle)
    }

    /// Clears the bits after the last cell.
    fn clear_padding(&mut self) {
        let padding = self.bytes.len() * CELLS_PER_BYTE - self.shape.grid().area();
        if let Some(last) = self.bytes.last_mut() {
            *last &= 0xff << padding;
        }
    }
}

/// The first cell of a byte has its highest bit.
fn bit_of(spot: Spot) -> u8 {
    0x80 >> (spot % CELLS_PER_BYTE)
}

/// XORs `target` with SHA-1(key + "0"), SHA-1(key + "1") and so on. Doing it twice undoes it.
fn stir(target: &mut [u8], key: &[u8]) {
    let stream = (0..).flat_map(|block: u32| {
        let keyed = Sha1::new_with_prefix(key);
        keyed.chain_update(block.to_string()).finalize()
    });
    for (byte, mask) in target.iter_mut().zip(stream) {
        *byte ^= mask;
    }
}
