//! Notices when other programs change files. One watcher serves the console and every game.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, SystemTime};

use super::{Event, lock};
use crate::files;

pub const LOOK_EVERY: Duration = Duration::from_millis(400);

/// Each file with its version. A file that comes, goes or is written changes it.
type Listing = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// Some files that are being watched, until this is dropped.
pub struct Watch(Arc<Watched>);

impl Watch {
    /// Whether they have changed since this was last asked.
    pub fn take_change(&self) -> bool {
        self.0.has_changed.swap(false, Ordering::Relaxed)
    }
}

struct Watched {
    list: Box<dyn Fn() -> Vec<PathBuf> + Send + Sync>,
    last_seen: Mutex<Listing>,
    has_changed: AtomicBool,
    /// What wakes the loop.
    event: Box<dyn Fn() -> Event + Send + Sync>,
}

#[derive(Clone)]
pub struct Watcher {
    watched: Arc<Mutex<Vec<Weak<Watched>>>>,
    events: Sender<Event>,
}

impl Watcher {
    pub fn new(events: Sender<Event>) -> Self {
        Self {
            watched: Arc::default(),
            events,
        }
    }

    /// `list` is asked at every look, so it can name files that are not there yet.
    pub fn watch(
        &self,
        list: impl Fn() -> Vec<PathBuf> + Send + Sync + 'static,
        event: impl Fn() -> Event + Send + Sync + 'static,
    ) -> Watch {
        let watched = Arc::new(Watched {
            last_seen: Mutex::new(listing_of(list())),
            list: Box::new(list),
            has_changed: AtomicBool::new(false),
            event: Box::new(event),
        });
        lock(&self.watched).push(Arc::downgrade(&watched));
        Watch(watched)
    }

    /// Looks again and again, beside the loop, which it wakes only for a change.
    pub fn start_thread(self) {
        std::thread::spawn(move || {
            // Once the console has gone, this is the only copy left.
            while Arc::strong_count(&self.watched) > 1 {
                std::thread::sleep(LOOK_EVERY);
                self.look();
            }
        });
    }

    pub fn look(&self) {
        for watched in self.still_wanted() {
            let listing = listing_of((watched.list)());
            let mut last_seen = lock(&watched.last_seen);
            if *last_seen != listing {
                *last_seen = listing;
                watched.has_changed.store(true, Ordering::Relaxed);
                // Sending fails only when the console has ended.
                let _ = self.events.send((watched.event)());
            }
        }
    }

    /// A copy, so that a slow disk never keeps the loop waiting for the list.
    fn still_wanted(&self) -> Vec<Arc<Watched>> {
        let mut watched = lock(&self.watched);
        watched.retain(|watched| watched.strong_count() > 0);
        watched.iter().filter_map(Weak::upgrade).collect()
    }
}

fn listing_of(paths: Vec<PathBuf>) -> Listing {
    let with_version = |path: PathBuf| {
        let version = files::version_of(&path);
        (path, version)
    };
    paths.into_iter().map(with_version).collect()
}

#[test]
fn a_watch_tells_of_each_change_once_and_ends_when_it_is_dropped() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("map.tmx");
    let (sender, events) = std::sync::mpsc::channel();
    let watcher = Watcher::new(sender);
    let listed = path.clone();
    let watch = watcher.watch(move || vec![listed.clone()], || Event::Repaint);

    std::fs::write(&path, "one").unwrap();
    watcher.look();
    watcher.look();
    assert!(watch.take_change() && !watch.take_change());

    drop(watch);
    std::fs::write(&path, "longer").unwrap();
    watcher.look();
    assert_eq!(events.try_iter().count(), 1);
}
