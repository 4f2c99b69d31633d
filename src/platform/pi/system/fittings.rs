//! What `config.txt` lacks for a board's speaker, its backlight and its battery's gauge.

use std::path::PathBuf;

use super::boot_config::BootConfig;
use super::overlays::{self, BACKLIGHT_OVERLAY};
use crate::platform::pi::board::{Board, Speaker};

pub const SPEAKER_OVERLAY: &str = "tiledeck-speaker";
const SPEAKER_PIN: u8 = 18;
/// The stock overlay takes this one too.
const OTHER_SIDES_PIN: u8 = 19;
const NO_SPEAKER_ON_PI_5: &str = "a Pi 5 cannot drive this board's speaker, as it has no PWM sound on GPIO 18. Name a USB card in a board file";

pub struct Wants<'a> {
    pub config: &'a BootConfig,
    pub board: &'a Board,
    /// The Pi's name for itself, if that is known.
    pub model: Option<&'a str>,
}

impl Wants<'_> {
    fn is_speaker_beyond_this_pi(&self) -> bool {
        let is_pi_5 = |model: &str| model.contains("Pi 5") || model.contains("Module 5");
        self.board.speaker() == Some(Speaker::Gpio18) && self.model.is_some_and(is_pi_5)
    }

    /// Why a board with a speaker will be silent, if it will.
    pub fn regret(&self) -> Option<&'static str> {
        if self.board.has_lost_its_speaker() {
            Some("the board file has another use for one of the speaker's pins")
        } else {
            self.is_speaker_beyond_this_pi()
                .then_some(NO_SPEAKER_ON_PI_5)
        }
    }

    /// Every line that this board calls for and that takes a pin, whether or not `config.txt` has it.
    pub fn lines_with_pins(&self) -> Vec<String> {
        let mut lines = self.lines_for_speaker();
        lines.extend(self.line_for_backlight());
        lines
    }

    fn lines_for_speaker(&self) -> Vec<String> {
        const AMPLIFIER_ON: &str = "gpio=25=op,dh";
        match self.board.speaker() {
            Some(Speaker::Gpio18) if self.is_speaker_beyond_this_pi() => Vec::new(),
            Some(Speaker::Gpio18) => vec![format!("dtoverlay={}", self.speaker_overlay())],
            Some(Speaker::PirateAudio) => {
                vec!["dtoverlay=hifiberry-dac".into(), AMPLIFIER_ON.into()]
            }
            None => Vec::new(),
        }
    }

    fn line_for_backlight(&self) -> Option<String> {
        let pin = self.board.backlight.filter(|_| self.can_dim())?;
        Some(format!("dtoverlay={BACKLIGHT_OVERLAY},gpio={pin}"))
    }

    /// This and the other lines below are `None`, or empty, if `config.txt` has what it takes.
    pub fn audio_line(&self) -> Option<String> {
        let needs_it =
            self.board.speaker() == Some(Speaker::Gpio18) && !self.is_speaker_beyond_this_pi();
        (needs_it && !self.config.switches_on(&["audio"])).then(|| "dtparam=audio=on".into())
    }

    pub fn speaker_lines(&self) -> Vec<String> {
        let overlays: &[&str] = match self.board.speaker() {
            Some(Speaker::PirateAudio) => &["hifiberry-dac"],
            _ if self.board.uses(OTHER_SIDES_PIN) => &["audremap18", SPEAKER_OVERLAY],
            _ => &["audremap", "audremap18", SPEAKER_OVERLAY],
        };
        if self.has_overlay_on(overlays, SPEAKER_PIN) {
            return Vec::new();
        }
        self.lines_for_speaker()
    }

    fn speaker_overlay(&self) -> &'static str {
        if self.board.uses(OTHER_SIDES_PIN) {
            SPEAKER_OVERLAY
        } else {
            "audremap,pins_18_19"
        }
    }

    /// Where our own overlay belongs, if it is called for.
    pub fn speaker_overlay_file(&self) -> Option<PathBuf> {
        let is_wanted = self
            .speaker_lines()
            .iter()
            .any(|line| line.ends_with(SPEAKER_OVERLAY));
        let is_used = is_wanted || self.has_overlay_on(&[SPEAKER_OVERLAY], SPEAKER_PIN);
        is_used.then(|| self.overlay_file(SPEAKER_OVERLAY))
    }

    /// The overlay came with kernel 6.6.62.
    pub fn can_dim(&self) -> bool {
        self.board.backlight.is_some() && self.overlay_file(BACKLIGHT_OVERLAY).is_file()
    }

    pub fn backlight_line(&self) -> Option<String> {
        let is_there = self.has_overlay_on(&[BACKLIGHT_OVERLAY], self.board.backlight?);
        self.line_for_backlight().filter(|_| !is_there)
    }

    pub fn gauge_line(&self) -> Option<String> {
        let is_lacking =
            self.board.gauge.is_some() && !self.config.switches_on(&["i2c_arm", "i2c"]);
        is_lacking.then(|| "dtparam=i2c_arm=on".into())
    }

    fn has_overlay_on(&self, names: &[&str], pin: u8) -> bool {
        overlays::any_takes(self.config, self.model, names, pin)
    }

    fn overlay_file(&self, name: &str) -> PathBuf {
        self.config
            .path
            .with_file_name(format!("overlays/{name}.dtbo"))
    }
}
