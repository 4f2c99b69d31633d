//! The pictures that a world draws: each is cut out of its image once, stretched, flipped and tinted.

use std::collections::HashMap;

use super::budget::Budget;
use super::fault::Fault;
use super::images::{Images, Sheet, area};
use super::map::Flips;
use super::source::Source;
use crate::gfx::image::Image;
use crate::gfx::picture::Picture;
use crate::gfx::{Point, Rectangle, Size};

/// What a picture for the screen takes, unless its opacity changes very often.
const BYTES_A_PIXEL: u64 = 3;
const BYTES_A_PIECE: u64 = 256;

/// Everything that makes one picture differ from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recipe {
    pub sheet: usize,
    pub area: Rectangle,
    /// The colour that counts as clear.
    pub key: Option<[u8; 3]>,
    pub flips: Flips,
    pub tint: [u8; 4],
    /// Once it is flipped.
    pub size: Size,
}

impl Recipe {
    pub fn whole(sheet: Sheet, size: Size) -> Self {
        Self {
            sheet: sheet.index,
            area: Rectangle::new(Point::zero(), sheet.size),
            key: None,
            flips: Flips::default(),
            tint: [255; 4],
            size,
        }
    }

    pub fn mirrored(mut self) -> Self {
        self.flips.mirrored = !self.flips.mirrored;
        self
    }

    fn cost(&self) -> usize {
        usize::try_from(area(self.size) * BYTES_A_PIXEL + BYTES_A_PIECE).unwrap_or(usize::MAX)
    }

    /// The colour at each place in the picture.
    fn painter(self, sheet: &Image) -> impl Fn(i32, i32) -> [u8; 4] {
        let flips = self.flips;
        let upright = self.area.size;
        let old = if flips.transposed {
            Size::new(upright.height, upright.width)
        } else {
            upright
        };
        let columns = samples(old.width, self.size.width, flips.mirrored);
        let rows = samples(old.height, self.size.height, flips.upended);
        move |x, y| {
            let across = columns[x as usize];
            let down = rows[y as usize];
            let inside = if flips.transposed {
                Point::new(down, across)
            } else {
                Point::new(across, down)
            };
            let at = self.area.top_left + inside;
            self.tinted(sheet.get(at.x, at.y))
        }
    }

    fn tinted(&self, pixel: [u8; 4]) -> [u8; 4] {
        if self.key.is_some_and(|key| key == pixel[..3]) {
            return [0; 4];
        }
        std::array::from_fn(|channel| {
            let product = u32::from(pixel[channel]) * u32::from(self.tint[channel]);
            ((product + 255 / 2) / 255) as u8
        })
    }
}

/// For each of `new` pixels along an axis, the one of `old` that is under its middle.
fn samples(old: u32, new: u32, is_reversed: bool) -> Vec<i32> {
    let under = |at: u64| ((2 * at + 1) * u64::from(old) / (2 * u64::from(new))) as i32;
    let mut samples: Vec<i32> = (0..new.into()).map(under).collect();
    if is_reversed {
        samples.reverse();
    }
    samples
}

/// Each picture that is wanted, with the index that it will have.
#[derive(Default)]
pub struct Pieces(HashMap<Recipe, usize>);

impl Pieces {
    pub fn want(&mut self, recipe: Recipe, budget: &mut Budget) -> Result<usize, Fault> {
        if !self.0.contains_key(&recipe) {
            budget.spend(recipe.cost())?;
        }
        let next = self.0.len();
        Ok(*self.0.entry(recipe).or_insert(next))
    }

    pub fn cut_for_screen(
        self,
        source: &mut Source,
        images: &mut Images,
        budget: &mut Budget,
    ) -> Result<Vec<Picture>, Fault> {
        self.cut(source, images, |recipe, sheet| {
            let picture = Picture::from_fn(recipe.size, recipe.painter(sheet));
            let true_cost = picture.bytes() + BYTES_A_PIECE as usize;
            budget.spend(true_cost.saturating_sub(recipe.cost()))?;
            Ok(picture)
        })
    }

    pub fn cut_in_full_colour(
        self,
        source: &mut Source,
        images: &mut Images,
    ) -> Result<Vec<Image>, Fault> {
        self.cut(source, images, |recipe, sheet| {
            let Size { width, height } = recipe.size;
            Ok(Image::from_fn(width, height, recipe.painter(sheet)))
        })
    }

    /// Only one image is in memory at a time. Those that nothing is cut from are decoded too, to check them.
    fn cut<T>(
        self,
        source: &mut Source,
        images: &mut Images,
        mut make: impl FnMut(Recipe, &Image) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut pictures: Vec<Option<T>> = self.0.iter().map(|_| None).collect();
        let mut wanted = Vec::from_iter(self.0);
        wanted.sort_unstable_by_key(|(recipe, _)| recipe.sheet);
        let mut wanted = wanted.into_iter().peekable();
        for index in 0..images.count() {
            let sheet = images
                .decode(source, index)
                .unwrap_or(Image::clear(Size::zero()));
            while let Some((recipe, place)) = wanted.next_if(|(recipe, _)| recipe.sheet == index) {
                pictures[place] = Some(make(recipe, &sheet)?);
            }
        }
        Ok(pictures.into_iter().flatten().collect())
    }
}
