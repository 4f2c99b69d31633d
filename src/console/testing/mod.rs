//! A console for tests to play on. Whenever it is looked at, it checks that all text can be read.

mod visitor;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tempfile::TempDir;

use self::visitor::StandInDoor;
pub use self::visitor::{Sent, Visitor};
use super::app::Links;
use super::driver::State;
use super::guests::Hosting;
use super::input::{Buttons, Signal};
use super::saves::Store;
use super::shelf::Services;
use super::{
    About, Button, Cartridge, Context, Driver, Event, Events, Fittings, Game, Rng, Settings, Setup,
};
use crate::gfx::image::{Image, to_rgb};
use crate::gfx::{Frame, Size};
use crate::sound::{Cue, Sound};

pub const WIDTHS: [u32; 2] = [240, 320];

pub struct Rig {
    driver: Driver<'static>,
    cartridge: Cartridge,
    width: u32,
    cues: Receiver<(Duration, Cue)>,
    pub data_dir: TempDir,
}

impl Rig {
    /// A new game of `G`.
    pub fn new<G: Game>(seed: u64, width: u32) -> Self {
        Self::of(Cartridge::of::<G>(), seed, width)
    }

    /// The console, opened on a save of `game`.
    pub fn resume<G: Game>(game: &G, width: u32) -> Self {
        Self::resume_in(Cartridge::of::<G>(), game, width)
    }

    /// The same for a game that [guests](Visitor) can join.
    pub fn hosting<G: Game + Hosting>(game: &G, width: u32) -> Self {
        Self::resume_in(Cartridge::of::<G>().hosting::<G>(), game, width)
    }

    pub fn of(cartridge: Cartridge, seed: u64, width: u32) -> Self {
        Self::start(cartridge, Some(0), seed, width, TempDir::new().unwrap())
    }

    #[cfg(feature = "lua")]
    pub fn in_folder(cartridge: Cartridge, width: u32, data_dir: TempDir) -> Self {
        Self::start(cartridge, Some(0), 0, width, data_dir)
    }

    fn resume_in<G: Game>(cartridge: Cartridge, game: &G, width: u32) -> Self {
        let data_dir = TempDir::new().unwrap();
        let store = Store::open(data_dir.path(), Events::default().sender).unwrap();
        store.save_plain(cartridge.file, game);
        store.flush();
        drop(store);
        Self::start(cartridge, Some(0), 0, width, data_dir)
    }

    fn start(
        cartridge: Cartridge,
        game: Option<usize>,
        seed: u64,
        width: u32,
        data_dir: TempDir,
    ) -> Self {
        let links = Links {
            door: Some(Box::new(StandInDoor)),
            ..Links::default()
        };
        let events = Events::default();
        let mut store = Store::open(data_dir.path(), events.sender.clone()).unwrap();
        let screen = Size::new(width, 240);
        let settings = Settings::load(&mut store);
        let (speaker, cues) = mpsc::channel();
        let setup = Setup {
            games: vec![cartridge],
            finder: None,
            preview: None,
            game,
            seed,
            screen,
            settings,
            about: About::default(),
            store,
            events,
            service: None,
            fittings: Fittings {
                speaker: Some(speaker),
                can_dim: false,
            },
            links,
        };
        Self {
            driver: Driver::new(setup, None),
            cartridge,
            width,
            cues,
            data_dir,
        }
    }

    /// Quits, and starts again with no `--game`.
    pub fn restart(self) -> Self {
        self.driver.close();
        Self::start(self.cartridge, None, 0, self.width, self.data_dir)
    }

    /// Starts again from whatever is on disk at this moment.
    pub fn cut_power(mut self) -> Self {
        self.driver.frame();
        drop(self.driver);
        Self::start(self.cartridge, None, 0, self.width, self.data_dir)
    }

    /// Presses buttons, named as in a script. `hint` holds menu, and `.` is a pause for thought.
    pub fn press(&mut self, buttons: &str) -> &mut Self {
        for name in buttons.split_whitespace() {
            match name {
                "." => self.wait(400),
                "hint" => self.hold("menu", 400),
                _ => self.hold(name, 60),
            };
        }
        self
    }

    pub fn hold(&mut self, button: &str, ms: u64) -> &mut Self {
        self.driver
            .hold(Button::named(button).unwrap(), Duration::from_millis(ms));
        self
    }

    pub fn wait(&mut self, ms: u64) -> &mut Self {
        self.driver.wait(Duration::from_millis(ms));
        self
    }

    pub fn handle(&mut self, event: Event) -> &mut Self {
        self.driver.handle(event);
        self
    }

    /// What the speaker has been told since this was last asked.
    pub fn cues(&mut self) -> Vec<Cue> {
        self.cues.try_iter().map(|(_, cue)| cue).collect()
    }

    /// Whether all of these have been played since the cues were last asked for.
    pub fn has_played(&mut self, sounds: &[&Sound]) -> bool {
        let cues = self.cues();
        sounds
            .iter()
            .all(|sound| cues.contains(&Cue::Effect(sound.tune().clone())))
    }

    pub fn has_quit(&self) -> bool {
        self.driver.has_quit()
    }

    pub fn frame(&mut self) -> &Frame {
        self.driver.frame()
    }

    pub fn state(&mut self) -> State {
        let state = self.driver.state();
        assert!(
            state.spoilt.is_empty(),
            "clipped or overlapping on {}: {:?}",
            state.screen,
            state.spoilt
        );
        // The console catches a game's panic, which must not hide it from that game's tests.
        assert!(
            self.cartridge.name == "probe"
                || state.text.first().is_none_or(|title| title != "Sorry"),
            "it panicked"
        );
        state
    }

    /// The game as it is on disk now.
    pub fn saved<G: Game>(&mut self) -> G {
        self.frame();
        let path = self.data_dir.path().join(format!("saves/{}.json", G::NAME));
        let text = std::fs::read_to_string(path).unwrap();
        let mut envelope: serde_json::Value = serde_json::from_str(&text).unwrap();
        serde_json::from_value(envelope["data"].take()).unwrap()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.state().text.iter().any(|shown| shown.contains(text))
    }

    /// Chooses an item of the pause menu.
    pub fn choose(&mut self, item: &str) -> &mut Self {
        let items = self.pause_items();
        let Some(row) = items.iter().position(|shown| shown == item) else {
            panic!("no {item} in {items:?}");
        };
        self.press("menu").press(&"down ".repeat(row)).press("a")
    }

    /// Opens the pause menu, reads it and closes it. It may scroll, but the cursor passes every row.
    fn pause_items(&mut self) -> Vec<String> {
        let mut items: Vec<String> = Vec::new();
        self.press("menu");
        while !items.iter().any(|item| item == "Quit") {
            let mut shown = self.state().text.split_off(2);
            shown.retain(|text| {
                let is_hint = text.starts_with("A ") || text.starts_with("B ");
                !items.contains(text) && !is_hint && !text.ends_with('%')
            });
            items.extend(shown);
            self.press("up");
        }
        self.press("b");
        items
    }

    /// Presses a button, and returns the bytes that the panel would be sent.
    pub fn cost_of(&mut self, button: &str) -> u32 {
        const WINDOW_BYTES: u32 = 11;
        let before = self.frame().clone();
        crate::gfx::damage::between(&before, self.press(button).frame())
            .map(|area| WINDOW_BYTES + 2 * area.size.width * area.size.height)
            .sum()
    }

    /// Compares the screen with `tests/screens/NAME-WIDTH.png`. With `UPDATE_SCREENS` set it writes that file.
    pub fn assert_screen(&mut self, name: &str) -> &mut Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/screens/{name}-{}.png", self.width));
        self.state();
        let frame = self.frame();
        // Each file is written once, so two tests that take one name for different screens fail here too.
        static WRITTEN: std::sync::Mutex<Vec<std::path::PathBuf>> =
            std::sync::Mutex::new(Vec::new());
        let mut written = WRITTEN.lock().unwrap();
        if std::env::var_os("UPDATE_SCREENS").is_some() && !written.contains(&path) {
            written.push(path.clone());
            std::fs::write(&path, frame.to_png().unwrap()).unwrap();
        }
        drop(written);
        let expected = Image::from_png(&std::fs::read(&path).unwrap(), 320).unwrap();
        let expected = expected.pixels.iter().map(|&[r, g, b, _]| [r, g, b]);
        let same = frame.pixels().iter().copied().map(to_rgb).eq(expected);
        assert!(
            same,
            "{} differs. If it should, run the tests with UPDATE_SCREENS=1 and look at it",
            path.display()
        );
        self
    }
}

/// One screen and its buttons, with no console round them. A test may have several.
pub struct Handset {
    services: Services,
    rng: Rng,
    now: Duration,
    frame: Frame,
}

impl Handset {
    pub fn new(width: u32) -> Self {
        let screen = Size::new(width, 240);
        let buttons = Buttons::new(Duration::ZERO);
        let services = Services::new(
            screen,
            PathBuf::new(),
            Settings::default(),
            buttons,
            Events::default().sender,
        );
        Self {
            services,
            rng: Rng::new(0),
            now: Duration::ZERO,
            frame: Frame::new(screen),
        }
    }

    pub fn context(&mut self) -> Context<'_> {
        self.services.guard.advance_to(self.now);
        self.services.context(0, "", &mut self.rng)
    }

    /// The context for a press that comes after a pause for thought.
    pub fn context_for(&mut self, signal: Signal) -> Context<'_> {
        self.now += Duration::from_secs(1);
        self.services.guard.advance_to(self.now);
        self.services.guard.notice(signal, 0);
        self.services.context(0, "", &mut self.rng)
    }

    /// Returns whether there was one.
    pub fn wait_for_jobs(&mut self) -> bool {
        self.services.jobs.wait()
    }

    pub fn picture(&mut self, draw: impl FnOnce(&mut Frame)) -> &Frame {
        self.frame.begin(crate::gfx::palette::NIGHT);
        draw(&mut self.frame);
        &self.frame
    }
}
