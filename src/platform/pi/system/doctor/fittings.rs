//! Checking the sound, the backlight and the battery. The console plays without any of them, so none is a fault.

use super::finding::{Finding, fine, unchecked, warning};
use crate::platform::pi::board::{Board, Gauge};
use crate::platform::pi::system::Root;
use crate::platform::pi::system::boot_config::BootConfig;
use crate::platform::pi::system::fittings::Wants;

/// `setup` is the command that sets this system up.
pub fn examine(root: &Root, board: &Board, setup: &str) -> Vec<Finding> {
    let config = BootConfig::read(root).ok();
    let model = root.model();
    let wants = config.as_ref().map(|config| Wants {
        config,
        board,
        model: model.as_deref(),
    });
    let checkup = Checkup {
        root,
        board,
        wants,
        setup: format!("{setup} && sudo reboot"),
    };
    vec![checkup.sound(), checkup.light(), checkup.battery()]
}

struct Checkup<'a> {
    root: &'a Root,
    board: &'a Board,
    /// `None` if `config.txt` cannot be read.
    wants: Option<Wants<'a>>,
    setup: String,
}

impl Checkup<'_> {
    fn sound(&self) -> Finding {
        let Some(card) = self.board.card() else {
            let regret = self.wants.as_ref().and_then(Wants::regret);
            return regret.map_or(fine("sound", "this board has no speaker"), |why| {
                unchecked("sound", why)
            });
        };
        if let Some(finding) = self
            .wants
            .as_ref()
            .and_then(|wants| self.speaker(wants, card))
        {
            return finding;
        }
        let has = |path: &str| self.root.path(path).exists();
        let has_card =
            has(&format!("/proc/asound/{card}")) || has(&format!("/proc/asound/card{card}"));
        if self.root.model().is_none() {
            unchecked(
                "sound",
                format!("the card {card} is unchecked until this system runs"),
            )
        } else if !has("/usr/bin/aplay") {
            warning("sound", "aplay is missing", "sudo apt install alsa-utils")
        } else if has_card {
            fine("sound", format!("aplay has the card {card}"))
        } else {
            let text =
                format!("there is no card {card}. It comes after a reboot, or has another name");
            warning("sound", text, "aplay -l")
        }
    }

    fn speaker(&self, wants: &Wants, card: &str) -> Option<Finding> {
        if self.board.speaker()?.card() != card {
            return None;
        }
        if let Some(regret) = wants.regret() {
            return Some(unchecked("sound", regret));
        }
        let mut lines = Vec::from_iter(wants.audio_line());
        lines.extend(wants.speaker_lines());
        let text = if lines.is_empty() {
            let file = wants
                .speaker_overlay_file()
                .filter(|file| !file.is_file())?;
            format!("the speaker is off: {} is missing", file.display())
        } else {
            format!(
                "the speaker is off: config.txt lacks {}",
                lines.join(" and ")
            )
        };
        Some(warning("sound", text, &self.setup))
    }

    fn light(&self) -> Finding {
        let Some(pin) = self.board.backlight else {
            return fine("light", "this board's backlight is always on");
        };
        if self.root.pwm_chip(pin).is_some() {
            return fine("light", "it can be dimmed");
        }
        let Some(wants) = self.wants.as_ref().filter(|wants| wants.can_dim()) else {
            return fine(
                "light",
                "it is on or off, as this kernel has no pwm-gpio overlay",
            );
        };
        match wants.backlight_line() {
            Some(line) => warning(
                "light",
                format!("it cannot be dimmed: config.txt lacks {line}"),
                &self.setup,
            ),
            None if self.root.model().is_none() => fine("light", "config.txt lets it be dimmed"),
            None => warning(
                "light",
                "it cannot be dimmed until the overlay is loaded",
                "sudo reboot",
            ),
        }
    }

    fn battery(&self) -> Finding {
        #[cfg(target_os = "linux")]
        if self.root.is_live()
            && crate::platform::pi::is_pi()
            && let Some(finding) = self.read_battery()
        {
            return finding;
        }
        let Some(gauge) = self.board.gauge.map(Gauge::name) else {
            return fine("battery", "no gauge is named");
        };
        match self.wants.as_ref().and_then(Wants::gauge_line) {
            Some(line) => warning(
                "battery",
                format!("{gauge} needs {line} in config.txt"),
                &self.setup,
            ),
            None => unchecked(
                "battery",
                format!(
                    "{gauge} on {} is unchecked until this system runs",
                    Gauge::DEVICE
                ),
            ),
        }
    }

    #[cfg(target_os = "linux")]
    fn read_battery(&self) -> Option<Finding> {
        use crate::platform::pi::hardware::battery::{self, Chip};

        Some(
            match battery::read(self.board.gauge.map(Chip::new).as_mut())? {
                Ok(reading) => fine("battery", format!("{}%", reading.percent)),
                Err(fault) => warning("battery", fault.to_string(), &self.setup),
            },
        )
    }
}
