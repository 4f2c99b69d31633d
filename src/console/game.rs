//! What a game provides.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Context, Input};
use crate::gfx::{Frame, Rectangle};

/// A game for the console. `docs/adding-a-game.md` walks through one.
///
/// The type itself is the save: whatever serde writes for it is stored, and comes back after a restart.
/// Mark what need not survive `#[serde(skip)]`.
///
/// ```no_run
/// use tiledeck::gfx::{Frame, widgets};
/// use tiledeck::{Cartridge, Context, Game, Input, Page};
///
/// #[derive(serde::Serialize, serde::Deserialize)]
/// struct Tally(u32);
///
/// impl Game for Tally {
///     const NAME: &str = "tally";
///     const TITLE: &str = "Tally";
///     const ICON: &[u8] = include_bytes!("../../examples/life.png");
///     const HELP: &[Page] = &[Page::new("Counting", "A adds one.")];
///
///     fn new(_: &mut Context) -> Self {
///         Self(0)
///     }
///
///     fn press(&mut self, input: Input, cx: &mut Context) {
///         if input == Input::A {
///             self.0 += 1;
///             cx.save_soon();
///         }
///     }
///
///     fn draw(&self, frame: &mut Frame) {
///         widgets::page(frame, "Tally", self.0);
///         widgets::hint_bar(frame, "Count", "");
///     }
/// }
///
/// fn main() -> std::process::ExitCode {
///     tiledeck::run([Cartridge::of::<Tally>()])
/// }
/// ```
pub trait Game: Serialize + DeserializeOwned + 'static {
    /// The name for `--game` and for the save file: lower-case letters, digits and `-`.
    const NAME: &'static str;
    /// The name in the launcher.
    const TITLE: &'static str;
    /// A few words under the title in the launcher: at most 20 characters.
    const TAGLINE: &'static str = "";
    /// The launcher's icon: the bytes of a 20×20 PNG file.
    const ICON: &'static [u8];
    /// The pages of *How to play*.
    const HELP: &'static [HelpPage];
    /// Raise this when old saves no longer fit the type, and convert them in [`Game::migrate`].
    const SAVE_VERSION: u32 = 1;

    /// A new game on default settings, for a player with no save.
    fn new(cx: &mut Context) -> Self;

    /// Handles a press. A held direction repeats.
    fn press(&mut self, input: Input, cx: &mut Context);

    /// Draws the whole screen.
    fn draw(&self, frame: &mut Frame);

    /// In how many ticks the game next changes by itself. With `None` the console sleeps until a press.
    fn next_tick(&self) -> Option<u32> {
        None
    }

    /// Lets `elapsed` ticks pass: as many as [`Game::next_tick`] asked for, or fewer if something else
    /// happens first, and never more. Time stands still while the game is paused.
    fn tick(&mut self, _elapsed: u32, _cx: &mut Context) {}

    /// The player held the menu button. By default this opens *How to play*.
    fn hint(&mut self, cx: &mut Context) {
        cx.show_help();
    }

    /// The player chose *New game* in the pause menu. By default this starts afresh, once the player has
    /// agreed to lose the game in progress. A game that calls it itself starts afresh at once.
    fn new_game(&mut self, cx: &mut Context) {
        if cx.must_ask_first {
            cx.wishes.ask_to_start_afresh = true;
        } else {
            *self = Self::new(cx);
            cx.wishes.has_started_afresh = true;
        }
    }

    /// Where the game stands, such as "Your turn, 7/10 pts". The launcher shows it in place of the tagline,
    /// also after a restart, and cuts it short after 21 characters. Anyone may see it, so leave secrets out.
    fn standing(&self) -> Option<String> {
        None
    }

    /// The pages of *How to play* in the pause menu, for a game whose rules depend on what is being played.
    fn help(&self) -> Vec<HelpPage> {
        Self::HELP.to_vec()
    }

    /// The game's own lines in the pause menu.
    fn pause_items(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The player chose one of the [`Game::pause_items`].
    fn pause_item(&mut self, _item: &str, _cx: &mut Context) {}

    /// A [`Job`](crate::Job) has finished, and its result can be taken.
    fn job_done(&mut self, _cx: &mut Context) {}

    /// The game has just been read from its save. Start again any job that it was waiting for.
    fn loaded(&mut self, _cx: &mut Context) {}

    /// Converts a save of an older `version` to the shape of [`Game::SAVE_VERSION`].
    fn migrate(_version: u32, save: Value) -> Value {
        save
    }

    /// The `screen` that a script's `state` step prints.
    fn screen_name(&self) -> &'static str {
        Self::NAME
    }

    /// The `game` that a script's `state` step prints.
    fn summary(&self) -> Value {
        Value::Null
    }
}

/// A game that an `import` command can hand something to, whether or not the console is running.
pub trait Importer: Game {
    type Parcel: Serialize + DeserializeOwned;

    /// Makes the parcel the current game.
    fn receive(&mut self, parcel: Self::Parcel, cx: &mut Context);

    /// [`Game::migrate`] for a parcel that was left in the inbox before an upgrade.
    fn migrate_parcel(_version: u32, parcel: Value) -> Value {
        parcel
    }
}

/// One topic of *How to play*. Text that does not fit goes on to a further screen.
#[derive(Clone, Copy, Debug)]
pub struct HelpPage {
    pub(super) title: &'static str,
    pub(super) text: &'static str,
    pub(super) picture: Option<fn(&mut Frame, Rectangle)>,
}

impl HelpPage {
    /// A page of text.
    pub const fn new(title: &'static str, text: &'static str) -> Self {
        Self {
            title,
            text,
            picture: None,
        }
    }

    /// Adds a picture above the text. `draw` gets an area as wide as the screen and 66 pixels high.
    pub const fn with_picture(self, draw: fn(&mut Frame, Rectangle)) -> Self {
        Self {
            picture: Some(draw),
            ..self
        }
    }
}
