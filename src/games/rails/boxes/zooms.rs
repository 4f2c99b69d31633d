//! The zooms at which a box is shown.

use crate::games::rails::art::Zoom;
use crate::games::rails::table::Lattice;
use crate::gfx::Size;

const FARTHEST: Zoom = Zoom(200);
const STEPS: [Zoom; 4] = [FARTHEST, Zoom::MIDDLE, Zoom::PLAYING, Zoom::FULL];
const SCREEN_WIDTHS: [u32; 2] = [240, 320];
/// Between the heading and the hints.
const VIEW_HEIGHT: u32 = 200;

/// The zooms that the player steps through: the whole picture first, and full size last.
pub fn zooms(lattice: &Lattice, screen_width: u32) -> heapless::Vec<Zoom, 5> {
    let whole = whole(lattice, screen_width);
    let a_quarter_closer = Zoom(whole.0 / 4 * 5);
    let is_worth_a_step =
        |&zoom: &Zoom| zoom > whole && (zoom == Zoom::FULL || zoom > a_quarter_closer);
    let closer = STEPS.into_iter().filter(is_worth_a_step);
    [whole].into_iter().chain(closer).collect()
}

/// Every zoom that either screen or a tray may ask for.
pub fn all_zooms(lattice: &Lattice) -> Vec<Zoom> {
    let mut zooms = STEPS.to_vec();
    zooms.extend(SCREEN_WIDTHS.map(|width| whole(lattice, width)));
    zooms.sort();
    zooms.dedup();
    zooms
}

/// The closest step at which a piece fits in `room`, or else the farthest.
pub fn step_to_fit(piece: Size, room: Size) -> Zoom {
    let most = Zoom::to_fit(piece, room);
    let step = STEPS.into_iter().rfind(|&zoom| zoom <= most);
    step.unwrap_or(FARTHEST)
}

fn whole(lattice: &Lattice, screen_width: u32) -> Zoom {
    Zoom::to_fit(lattice.size(), Size::new(screen_width, VIEW_HEIGHT))
}
