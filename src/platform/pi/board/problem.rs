//! What can be wrong with a board file.

use crate::files::quote;

#[derive(Debug, PartialEq)]
pub struct Problem {
    /// Where there is one to blame.
    pub line: Option<usize>,
    pub mistake: Mistake,
}

impl Problem {
    /// What follows the file's name in a message.
    pub fn place(&self) -> String {
        self.line
            .map_or(String::new(), |line| format!(", line {line}"))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Mistake {
    #[error("this is not TOML: {0}")]
    NotToml(String),
    #[error("`{0}` is missing. Give it, or start the file with `preset = \"NAME\"`")]
    Missing(&'static str),
    #[error("unknown key {}. {known}", quote(key))]
    UnknownKey { key: String, known: String },
    #[error("`{0}` is given twice")]
    GivenTwice(String),
    #[error("`{key}` is {}, but must be {wanted}", quote(value))]
    WrongValue {
        key: String,
        value: String,
        wanted: String,
    },
    #[error(transparent)]
    Clash(Clash),
}

impl Mistake {
    pub fn at(self, line: Option<usize>) -> Problem {
        Problem {
            line,
            mistake: self,
        }
    }
}

/// Values that make no board, though each may be well formed.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Clash {
    #[error("the size {width}x{height} is not supported. Use [240, 240] or [320, 240]")]
    Size { width: u32, height: u32 },
    #[error("a size of 320x240 needs a `rotation` of 90 or 270, not {0}")]
    Rotation(u16),
    #[error("`offset` {offset:?} is outside the controller's memory. The most is {most:?}")]
    Offset { offset: [u16; 2], most: [u16; 2] },
    #[error("`{0}` needs a pin: the console uses all seven buttons, unless `gamepad = true`")]
    NoPin(&'static str),
    #[error("GPIO {pin} is used twice: by `{first}` and by `{second}`")]
    UsedTwice {
        pin: u8,
        first: &'static str,
        second: &'static str,
    },
    #[error("GPIO {pin} belongs to SPI bus {bus}, so `{key}` cannot use it")]
    SpiPin { pin: u8, bus: u8, key: &'static str },
}

impl Clash {
    /// The keys of the file that have a part in it.
    pub fn keys(&self) -> Vec<&'static str> {
        match *self {
            Self::Size { .. } => vec!["size"],
            Self::Rotation(_) => vec!["size", "rotation"],
            Self::Offset { .. } => vec!["offset"],
            Self::NoPin(key) => vec![key],
            Self::UsedTwice { first, second, .. } => vec![first, second],
            Self::SpiPin { key, .. } => vec![key, "bus"],
        }
    }
}
