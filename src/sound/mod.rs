//! Effects and tunes, written as text and played by a small synthesiser.
//!
//! A game plays a [`Sound`] with [`Context::play`](crate::Context::play). `docs/sound.md` has the notation.

mod mixer;
#[cfg(feature = "lua")]
pub(crate) mod named;
mod notation;
pub(crate) mod stock;
#[cfg(test)]
mod tests;
mod tune;
mod voice;

use std::str::FromStr;
use std::sync::{Arc, OnceLock};

pub(crate) use self::mixer::{Cue, LOUDEST, Mixer, SAMPLE_RATE};
pub use self::notation::NotationError;
pub(crate) use self::tune::Tune;

/// An effect or a tune, of up to four voices.
///
/// ```
/// use tiledeck::sound::Sound;
///
/// static COIN: Sound = Sound::new("pulse 60ms b5 e6 - -");
/// static FANFARE: Sound = Sound::new("hold 120ms c5 e5 g5 - | triangle 240ms c4 g3");
///
/// assert!("triangle c4>c5".parse::<Sound>().is_ok());
/// assert!("trumpet c4".parse::<Sound>().is_err());
/// ```
#[derive(Clone, Debug)]
pub struct Sound {
    notation: &'static str,
    tune: OnceLock<Arc<Tune>>,
}

impl Sound {
    /// For a `static`. It is read when it is first played, and a mistake in it gives a warning and silence.
    /// Empty notation is silence too.
    pub const fn new(notation: &'static str) -> Self {
        Self {
            notation,
            tune: OnceLock::new(),
        }
    }

    pub(crate) fn tune(&self) -> &Arc<Tune> {
        self.tune.get_or_init(|| {
            let tune = notation::parse(self.notation);
            let warn = |mistake: &_| eprintln!("warning: the sound {:?}: {mistake}", self.notation);
            Arc::new(tune.inspect_err(warn).unwrap_or_default())
        })
    }
}

impl FromStr for Sound {
    type Err = NotationError;

    fn from_str(notation: &str) -> Result<Self, NotationError> {
        Ok(Self {
            notation: "",
            tune: OnceLock::from(Arc::new(notation::parse(notation)?)),
        })
    }
}
