//! Notices what other programs put in the data folder.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::inbox;
use crate::console::Event;
use crate::files;

/// The folder for tile packs.
pub const TILES: &str = "tiles";
const LOOK_EVERY: Duration = Duration::from_millis(400);

/// Wakes the loop only when something has changed.
pub fn watch(data_dir: PathBuf, events: Sender<Event>) {
    let folder = data_dir.join(TILES);
    let tiles = move || {
        files::walk(&folder, 2, 5000)
            .into_iter()
            .map(|path| (files::version_of(&path), path))
            .collect::<Vec<_>>()
    };
    let (mut parcels, mut painted) = (Vec::new(), tiles());
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(LOOK_EVERY);
            let known = std::mem::replace(&mut parcels, inbox::all_waiting(&data_dir));
            let parcel = parcels
                .iter()
                .any(|path| !known.contains(path))
                .then_some(Event::Parcel);
            let repaint =
                (std::mem::replace(&mut painted, tiles()) != painted).then_some(Event::Repaint);
            if parcel
                .into_iter()
                .chain(repaint)
                .any(|event| events.send(event).is_err())
            {
                return;
            }
        }
    });
}
