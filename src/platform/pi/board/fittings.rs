//! What a board may have besides its screen and buttons.

use crate::files::quote;

/// How a speaker is wired, which decides what `setup` adds to `config.txt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speaker {
    /// An amplifier on GPIO 18, fed by the Pi's own PWM.
    Gpio18,
    PirateAudio,
}

impl Speaker {
    pub const NAMED: [(&str, Option<Self>); 3] = [
        ("none", None),
        ("gpio18", Some(Self::Gpio18)),
        ("pirate-audio", Some(Self::PirateAudio)),
    ];

    /// What ALSA calls it.
    pub fn card(self) -> &'static str {
        match self {
            Self::Gpio18 => "Headphones",
            Self::PirateAudio => "sndrpihifiberry",
        }
    }

    pub fn pins(self) -> &'static [u8] {
        match self {
            Self::Gpio18 => &[18],
            Self::PirateAudio => &[18, 19, 20, 21, 25],
        }
    }
}

/// A chip on I2C bus 1 that measures the battery. One cannot be detected: another's address may be the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gauge {
    WaveshareUpsC,
    PiSugar2,
    PiSugar2Pro,
    PiSugar3,
    UpsLite12,
    UpsLite13,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no gauge {}. The gauges are {}", quote(.0), names_in(&Gauge::NAMED))]
pub struct UnknownGauge(String);

impl Gauge {
    pub const NAMED: [(&str, Option<Self>); 7] = [
        ("none", None),
        ("waveshare-ups-c", Some(Self::WaveshareUpsC)),
        ("pisugar2", Some(Self::PiSugar2)),
        ("pisugar2-pro", Some(Self::PiSugar2Pro)),
        ("pisugar3", Some(Self::PiSugar3)),
        ("ups-lite-1.2", Some(Self::UpsLite12)),
        ("ups-lite-1.3", Some(Self::UpsLite13)),
    ];
    pub const PINS: [u8; 2] = [2, 3];
    pub const DEVICE: &str = "/dev/i2c-1";

    pub fn named(name: &str) -> Result<Option<Self>, UnknownGauge> {
        value_in(&Self::NAMED, name).ok_or_else(|| UnknownGauge(name.to_owned()))
    }

    pub fn name(self) -> &'static str {
        name_in(&Self::NAMED, Some(self))
    }
}

/// Letter case, spaces and punctuation do not matter.
pub fn value_in<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    let plain = |name: &str| {
        name.to_lowercase()
            .replace(|letter: char| !letter.is_alphanumeric(), "")
    };
    let (_, value) = table
        .iter()
        .find(|(known, _)| plain(known) == plain(name))?;
    Some(*value)
}

pub fn name_in<T: PartialEq>(table: &[(&'static str, T)], value: T) -> &'static str {
    let found = table.iter().find(|(_, known)| *known == value);
    found.map_or("", |&(name, _)| name)
}

pub fn names_in<T>(table: &[(&str, T)]) -> String {
    let names: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
    names.join(", ")
}
