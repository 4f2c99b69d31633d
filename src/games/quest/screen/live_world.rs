//! A world that keeps up with its files.

use std::path::Path;
use std::sync::Mutex;

use crate::console::{Thinking, Watch};
use crate::games::quest::formats::{self, BuiltIn, Loaded, Stamp};
use crate::gfx::{Frame, palette, widgets};
use crate::{Cancel, Context};

/// As many letters as a caption holds.
const LONGEST_ERROR: usize = 200;

/// Two large worlds would not fit in memory together.
static ONE_LOAD_AT_A_TIME: Mutex<()> = Mutex::new(());

/// What a save has in place of a path for each built-in world.
pub const WEEK: &str = "";
pub const ADVENTURE: &str = ":lighthouse";

#[derive(Default)]
pub struct LiveWorld {
    path: String,
    last_good: Option<Loaded>,
    /// What is wrong with the files as they are now.
    error: Option<String>,
    /// What the latest load read, whether or not it was good.
    stamp: Stamp,
    watch: Option<Watch>,
    loading: Option<Thinking<Loaded>>,
}

/// There is a good version of the world, newly loaded.
pub enum News {
    LoadedAtOnce,
    /// The player has had time to grow impatient.
    LoadedAfterAWait,
}

impl LiveWorld {
    /// A built-in world is ready at once.
    pub fn open(path: &str, cx: &mut Context) -> Self {
        let mut world = Self {
            path: path.to_owned(),
            ..Self::default()
        };
        if [WEEK, ADVENTURE].contains(&path) {
            world.adopt(load(path), cx);
        } else {
            world.reload(cx);
        }
        world
    }

    /// The last good version.
    pub fn loaded(&self) -> Option<&Loaded> {
        self.last_good.as_ref()
    }

    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    pub fn next_tick(&self) -> Option<u32> {
        self.loading.as_ref().map(Thinking::next_tick)
    }

    /// A tile pack has changed, and the next tick will take it up.
    pub fn has_old_tiles(&self) -> bool {
        self.loading.is_none() && self.stamp.has_old_tiles()
    }

    pub fn tick(&mut self, elapsed: u32, cx: &mut Context) {
        match &mut self.loading {
            Some(loading) => loading.tick(elapsed),
            None if self.stamp.has_old_tiles() => self.reload(cx),
            None => {}
        }
    }

    /// A file has changed, or a load has ended.
    pub fn job_done(&mut self, cx: &mut Context) -> Option<News> {
        if self.watch.as_ref().is_some_and(Watch::take_change) {
            self.reload(cx);
        }
        let loading = self.loading.as_mut()?;
        let loaded = loading.take()?;
        let news = if loading.is_slow() {
            News::LoadedAfterAWait
        } else {
            News::LoadedAtOnce
        };
        self.loading = None;
        self.adopt(loaded, cx);
        self.error.is_none().then_some(news)
    }

    fn reload(&mut self, cx: &mut Context) {
        self.watch = None;
        self.last_good
            .take_if(|loaded| loaded.is_too_large_to_hold_twice);
        let path = self.path.clone();
        let work = move |cancel: &Cancel| load_in_turn(&path, cancel);
        self.loading = Some(Thinking::start(cx, work));
    }

    fn adopt(&mut self, mut loaded: Loaded, cx: &mut Context) {
        self.stamp = std::mem::take(&mut loaded.stamp);
        let problem = loaded.errors.first();
        self.error = problem.map(|problem| format!("{:.LONGEST_ERROR$}", problem.brief()));
        if self.error.is_none() {
            self.last_good = Some(loaded);
        }
        self.watch_files(cx);
    }

    fn watch_files(&mut self, cx: &mut Context) {
        let paths = self.stamp.paths();
        self.watch = Some(cx.watch(move || paths.clone()));
        // The watch knows nothing of an edit that was saved while the world was loading.
        if self.stamp.has_old_files() {
            self.reload(cx);
        }
    }

    /// The screen for when there is no good version.
    pub fn draw_absence(&self, frame: &mut Frame) {
        if let Some(loading) = &self.loading {
            loading.draw(frame, "Loading the world");
        } else {
            widgets::page(frame, "Cannot open this world", "");
            widgets::hint_bar(frame, "Worlds", "");
        }
    }

    pub fn draw_error(&self, frame: &mut Frame) {
        if let Some(error) = &self.error {
            widgets::caption(frame, error, palette::RED);
        }
    }
}

fn load(path: &str) -> Loaded {
    match path {
        WEEK => formats::load_built_in(BuiltIn::Week),
        ADVENTURE => formats::load_built_in(BuiltIn::Adventure),
        _ => formats::load(Path::new(path)),
    }
}

fn load_in_turn(path: &str, cancel: &Cancel) -> Loaded {
    let _turn = ONE_LOAD_AT_A_TIME.lock();
    if cancel.is_cancelled() {
        return Loaded::default();
    }
    let loaded = load(path);
    if cancel.is_cancelled() {
        // Nobody will take it, so it must not hold memory while the next one loads.
        return Loaded::default();
    }
    loaded
}
