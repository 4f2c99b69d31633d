//! Painting the built-in box ahead of need, so that no press has to wait for a tile.

use crate::games::rails::art::{self, Zoom};
use crate::games::rails::boxes::{Pictures, zooms};
use crate::{Context, Job};

/// It starts a tick after the game opens: on one core, it would hold up the first picture.
#[derive(Default)]
pub struct Painting(Option<Job<()>>);

impl Painting {
    pub fn next_tick(&self, pictures: &Pictures) -> Option<u32> {
        (self.0.is_none() && pictures.title().is_some()).then_some(1)
    }

    /// Only a title's own box needs painting, and only once.
    pub fn tick(&mut self, pictures: &Pictures, cx: &mut Context) {
        if self.0.is_none()
            && let Some(title) = pictures.title()
        {
            let mut zooms = zooms(&pictures.game_box().map, cx.screen().width);
            zooms.sort_by_key(|&zoom| zoom != Zoom::PLAYING);
            self.0 = Some(cx.spawn(move |cancel| art::prepare(title, &zooms, cancel)));
        }
    }
}
