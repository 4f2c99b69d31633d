//! What the console provides to a game.

use std::path::{Path, PathBuf};

use super::guests::Outlets;
use super::input::Buttons;
use super::job::Jobs;
use super::own_games::Journal;
use super::pages::Guard;
use super::speaker::Speaker;
use super::watcher::Watcher;
use super::{Button, Cancel, Event, Job, Rng, Settings, Watch};
use crate::gfx::Size;
use crate::sound::Sound;

/// A game's line to the console, passed to every method of [`Game`](crate::Game) that can change the game.
pub struct Context<'a> {
    pub(super) slot: usize,
    pub(super) game: &'static str,
    pub(super) journal: Option<&'a Journal>,
    pub(super) screen: Size,
    pub(super) data_dir: &'a Path,
    pub(super) rng: &'a mut Rng,
    pub(super) jobs: &'a mut Jobs,
    pub(super) buttons: &'a Buttons,
    pub(super) settings: &'a Settings,
    pub(super) guard: &'a Guard,
    pub(super) watcher: &'a Watcher,
    pub(super) speaker: &'a mut Speaker,
    pub(super) outlets: &'a mut Outlets,
    /// The player chose *New game*, and has not yet agreed to lose this one.
    pub(super) must_ask_first: bool,
    pub(super) wishes: Wishes,
}

/// What a game asked for or reported during one call.
#[derive(Clone, Copy, Default)]
pub(super) struct Wishes {
    pub save: bool,
    pub help: bool,
    pub ask_to_start_afresh: bool,
    pub has_started_afresh: bool,
}

impl<'a> Context<'a> {
    /// The size of the screen: 240×240 or 320×240.
    pub fn screen(&self) -> Size {
        self.screen
    }

    pub(crate) fn data_dir(&self) -> &Path {
        self.data_dir
    }

    /// The name that the game has in the launcher.
    #[cfg(feature = "lua")]
    pub(crate) fn game(&self) -> &'static str {
        self.game
    }

    #[cfg(feature = "lua")]
    pub(crate) fn journal(&self) -> Option<Journal> {
        self.journal.cloned()
    }

    /// What a [`Stack`](super::pages::Stack) needs to know of this screen's presses.
    pub(crate) fn guard(&self) -> &'a Guard {
        self.guard
    }

    /// Whether a guest's seat has a screen, and if so whether the guest is there now.
    pub(crate) fn guest_presence(&self, seat: usize) -> Option<bool> {
        self.outlets.get(&seat).map(|outlet| outlet.is_present)
    }

    /// Lends a context whose screen, speaker and jobs are a guest's. `None` if the seat has no screen.
    pub(crate) fn at_guest<T>(
        &mut self,
        seat: usize,
        act: impl FnOnce(&mut Context) -> T,
    ) -> Option<T> {
        let outlet = self.outlets.get_mut(&seat)?;
        let mut cx = Context {
            slot: self.slot,
            game: self.game,
            journal: self.journal,
            screen: outlet.screen,
            data_dir: self.data_dir,
            rng: self.rng,
            jobs: &mut outlet.jobs,
            buttons: self.buttons,
            settings: self.settings,
            guard: &outlet.guard,
            watcher: self.watcher,
            speaker: &mut outlet.speaker,
            outlets: &mut Outlets::new(),
            must_ask_first: false,
            wishes: Wishes::default(),
        };
        let outcome = act(&mut cx);
        self.wishes.save |= cx.wishes.save;
        outlet.wants_help |= cx.wishes.help;
        Some(outcome)
    }

    /// Watches the files that `list` names. A change is told through [`Game::job_done`](crate::Game::job_done).
    pub(crate) fn watch(&self, list: impl Fn() -> Vec<PathBuf> + Send + Sync + 'static) -> Watch {
        let slot = self.slot;
        self.watcher.watch(list, move || Event::JobDone { slot })
    }

    /// The game's own random numbers, which follow from `--seed`.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// Says that the player made a move, which is then on disk within 2 seconds. Other changes, such as the
    /// cursor or a clock, are saved within 30 seconds of a press without asking.
    pub fn save_soon(&mut self) {
        self.wishes.save = true;
    }

    /// Plays a sound once. During a press, it takes the place of the console's own click.
    pub fn play(&mut self, sound: &Sound) {
        self.speaker.play(sound);
    }

    /// Chooses the game's music, which repeats. It rests while the game is paused, and 10 seconds after the last press.
    pub fn set_music(&mut self, music: Option<&Sound>) {
        self.speaker.choose_music(self.slot, music);
    }

    /// Opens the game's *How to play*.
    pub fn show_help(&mut self) {
        self.wishes.help = true;
    }

    /// Starts long work beside the loop. When it ends, [`Game::job_done`](crate::Game::job_done) is called.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        self.jobs.spawn(self.slot, work)
    }

    /// Whether a button is down now.
    pub fn is_held(&self, button: Button) -> bool {
        self.buttons.is_held(button)
    }

    /// How many times the direction being handled has repeated: 0 for a fresh press.
    pub fn repeats(&self) -> u32 {
        self.buttons.repeats()
    }

    /// Whether the player has asked for less animation.
    pub fn reduced_motion(&self) -> bool {
        self.settings.reduced_motion
    }
}
