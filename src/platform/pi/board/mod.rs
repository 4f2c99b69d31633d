//! A screen and its buttons: one of the presets, or whatever a board file describes. Pins are BCM numbers.

mod check;
mod entry;
mod file;
mod fittings;
mod presets;
mod print;
mod problem;
#[cfg(test)]
mod tests;

use std::path::Path;

#[cfg(feature = "internals")]
pub use file::parse;
use fittings::UnknownGauge;
pub use fittings::{Gauge, Speaker};
pub use presets::{PRESETS, Preset};
use problem::{Clash, Problem};

use crate::console::Button;
use crate::console::input::Role;
use crate::files::{self, FileError};
use crate::gfx::Size;

const LARGEST_FILE_MEGABYTES: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub controller: Controller,
    /// As the player sees it.
    pub size: Size,
    /// Where the glass starts in the controller's 240×320 memory, before any rotation.
    pub offset: (u16, u16),
    /// Clockwise degrees: 0, 90, 180 or 270.
    pub rotation: u16,
    pub mirrored: bool,
    pub inverted: bool,
    pub bgr: bool,
    pub spi: Spi,
    pub dc: u8,
    pub reset: Option<u8>,
    pub backlight: Option<u8>,
    /// The pins for each of [`roles`], in that order.
    pub buttons: [Vec<u8>; 8],
    /// The centre of a five-way stick. It acts as A unless it is among `buttons` too.
    pub stick: Option<u8>,
    /// It is played with a gamepad or a keyboard, so any of its buttons may be missing.
    pub needs_gamepad: bool,
    speaker: Option<Speaker>,
    /// The ALSA card to play on, if it is not the speaker's.
    card: Option<String>,
    pub gauge: Option<Gauge>,
}

/// Both take the same commands, as far as the console uses them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    St7789,
    Ili9341,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spi {
    pub bus: u8,
    pub chip_select: u8,
    pub mode: u8,
    pub clock_hz: u32,
}

impl Spi {
    pub const USUAL: Self = Self {
        bus: 0,
        chip_select: 0,
        mode: 0,
        clock_hz: 62_500_000,
    };

    pub fn device(self) -> String {
        format!("/dev/spidev{}.{}", self.bus, self.chip_select)
    }

    /// The data-out, clock and chip-select pins. Data-in is not needed, as the panel never answers.
    pub fn pins(self) -> Vec<u8> {
        match self.bus {
            0 if self.chip_select > 1 => vec![10, 11],
            0 => vec![10, 11, 8 - self.chip_select],
            1 => vec![20, 21, 18 - self.chip_select],
            // The other buses' pins depend on the model and the overlay.
            _ => Vec::new(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("{} is neither a preset nor a file. The presets are {}", files::quote(.0), preset_names())]
    Unknown(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{file}{}: {}", problem.place(), problem.mistake)]
    Invalid { file: String, problem: Problem },
}

#[derive(Debug, thiserror::Error)]
pub enum GaugeError {
    #[error(transparent)]
    Unknown(#[from] UnknownGauge),
    #[error(transparent)]
    Clash(Clash),
}

impl Board {
    /// A preset by its name, or else a board file by its path.
    pub fn load(name: &str) -> Result<Self, BoardError> {
        if let Some(board) = Self::preset(name) {
            return Ok(board);
        }
        let path = Path::new(name);
        if name != "-" && !path.exists() {
            return Err(BoardError::Unknown(name.to_owned()));
        }
        let text = files::read_text(path, LARGEST_FILE_MEGABYTES)?;
        file::parse(&text).map_err(|problem| BoardError::Invalid {
            file: files::name_of(path),
            problem,
        })
    }

    pub fn preset(name: &str) -> Option<Self> {
        PRESETS
            .iter()
            .find(|preset| preset.name.eq_ignore_ascii_case(name.trim()))
            .map(|preset| (preset.board)())
    }

    /// The size of the glass in the controller's own, upright terms.
    pub fn unrotated_size(&self) -> (u16, u16) {
        let width = self.size.width as u16;
        let height = self.size.height as u16;
        if self.rotation.is_multiple_of(180) {
            (width, height)
        } else {
            (height, width)
        }
    }

    /// A file that starts from a preset may have put the speaker's pins to another use.
    pub fn speaker(&self) -> Option<Speaker> {
        let is_free = |&pin: &u8| !self.uses(pin);
        self.speaker
            .filter(|speaker| speaker.pins().iter().all(is_free))
    }

    pub fn has_lost_its_speaker(&self) -> bool {
        self.speaker.is_some() && self.card().is_none()
    }

    /// `None` if the board is silent.
    pub fn card(&self) -> Option<&str> {
        self.card.as_deref().or(self.speaker().map(Speaker::card))
    }

    /// Takes the gauge that was named to `setup`, if any, in place of the board file's.
    pub fn with_gauge(mut self, name: Option<&str>) -> Result<Self, GaugeError> {
        if let Some(name) = name {
            self.gauge = Gauge::named(name)?;
        }
        check::check_gauge(&self).map_err(GaugeError::Clash)?;
        Ok(self)
    }

    pub fn uses(&self, pin: u8) -> bool {
        self.use_of(pin).is_some() || self.spi.pins().contains(&pin)
    }

    /// The key of a board file that names this pin.
    pub fn use_of(&self, pin: u8) -> Option<&'static str> {
        self.named_pins()
            .find(|&(used, _)| used == pin)
            .map(|(_, name)| name)
    }

    /// Each of the seven buttons needs its first pin. Every other pin of a button is a spare.
    #[cfg(target_os = "linux")]
    pub fn is_spare(&self, pin: u8) -> bool {
        let mut main_buttons = roles()
            .zip(&self.buttons)
            .filter(|((_, role), _)| *role != Role::Hint);
        !main_buttons.any(|(_, pins)| pins.first() == Some(&pin))
    }

    /// The outputs and then the buttons, each with its key in a board file.
    fn named_pins(&self) -> impl Iterator<Item = (u8, &'static str)> {
        let outputs = [
            (Some(self.dc), "dc"),
            (self.reset, "reset"),
            (self.backlight, "backlight"),
        ];
        let outputs = outputs
            .into_iter()
            .filter_map(|(pin, name)| Some((pin?, name)));
        outputs.chain(self.button_pins().map(|(pin, name, _)| (pin, name)))
    }

    /// Every button's pin, with the name and role of the button.
    fn button_pins(&self) -> impl Iterator<Item = (u8, &'static str, Role)> {
        let listed = roles()
            .zip(&self.buttons)
            .flat_map(|((name, role), pins)| pins.iter().map(move |&pin| (pin, name, role)));
        // Only a button that is no direction can double as the stick's centre.
        let lone_stick = self
            .stick
            .filter(|stick| !self.buttons[4..].iter().any(|pins| pins.contains(stick)));
        listed.chain(lone_stick.map(|pin| (pin, "stick", Role::Button(Button::A))))
    }

    /// The keys that the console hears, with the stick first: when it closes together with a direction,
    /// it must be heard first.
    #[cfg(target_os = "linux")]
    pub fn keys(&self) -> Vec<crate::console::input::Key> {
        let key = |(id, _, role)| crate::console::input::Key {
            id,
            role,
            is_stick: self.stick == Some(id),
            on_gamepad: None,
        };
        let mut keys: Vec<_> = self.button_pins().map(key).collect();
        keys.sort_by_key(|key| !key.is_stick);
        keys
    }
}

/// The keys of a board file's `[buttons]`, and what each does.
fn roles() -> impl Iterator<Item = (&'static str, Role)> {
    Button::NAMED
        .into_iter()
        .map(|(name, button)| (name, Role::Button(button)))
        .chain([("hint", Role::Hint)])
}

pub fn preset_names() -> String {
    PRESETS.map(|preset| preset.name).join(", ")
}
