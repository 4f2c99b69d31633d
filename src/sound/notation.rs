//! Reading the notation: `pulse 60ms c5 e5 g5 - | triangle 120ms c4 .`

use super::tune::{Envelope, MOST_VOICES, Manner, Note, Pitch, SEMITONES, Tune, Wave};
use crate::files::quote;

const LONGEST_NOTATION: usize = 4000;
const BEAT_MILLISECONDS: std::ops::RangeInclusive<u32> = 10..=2000;
/// Each letter's semitones above C.
const LETTERS: [(char, u8); 7] = [
    ('c', 0),
    ('d', 2),
    ('e', 4),
    ('f', 5),
    ('g', 7),
    ('a', 9),
    ('b', 11),
];

/// What is wrong with a sound's notation.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(transparent)]
pub struct NotationError(#[from] Mistake);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum Mistake {
    #[error(
        "{} is not a note from c1 to b8, a wave, an envelope, a beat from 10ms to 2000ms, or a volume up to 100%",
        quote(.0)
    )]
    Word(String),
    #[error("`-` lengthens a note, and there is none before it")]
    NothingToLengthen,
    #[error("it has over {MOST_VOICES} voices")]
    TooManyVoices,
    #[error("it is over {LONGEST_NOTATION} letters long")]
    TooLong,
}

pub fn parse(notation: &str) -> Result<Tune, NotationError> {
    if notation.len() > LONGEST_NOTATION {
        return Err(Mistake::TooLong.into());
    }
    let mut voices = Vec::new();
    for words in notation.to_lowercase().split('|') {
        voices.push(Voice::read(words)?);
    }
    voices.retain(|notes| !notes.is_empty());
    if voices.len() > MOST_VOICES {
        return Err(Mistake::TooManyVoices.into());
    }
    let notation = notation.to_owned();
    Ok(Tune { notation, voices })
}

/// A setting holds until it is changed, or the voice ends.
struct Voice {
    notes: Vec<Note>,
    beat: u32,
    manner: Manner,
}

impl Voice {
    fn read(words: &str) -> Result<Vec<Note>, Mistake> {
        let mut voice = Self {
            notes: Vec::new(),
            beat: 100,
            manner: Manner {
                wave: Wave::Pulse,
                envelope: Envelope::Pluck,
                percent: 60,
            },
        };
        for word in words.split_whitespace() {
            voice.read_word(word)?;
        }
        Ok(voice.notes)
    }

    fn read_word(&mut self, word: &str) -> Result<(), Mistake> {
        match word {
            "pulse" => self.manner.wave = Wave::Pulse,
            "thin" => self.manner.wave = Wave::Thin,
            "triangle" => self.manner.wave = Wave::Triangle,
            "noise" => self.manner.wave = Wave::Noise,
            "pluck" => self.manner.envelope = Envelope::Pluck,
            "hold" => self.manner.envelope = Envelope::Hold,
            "swell" => self.manner.envelope = Envelope::Swell,
            "." => self.add(None),
            "-" => {
                let note = self.notes.last_mut().ok_or(Mistake::NothingToLengthen)?;
                note.milliseconds += self.beat;
            }
            _ => self
                .read_number_or_note(word)
                .ok_or_else(|| Mistake::Word(word.to_owned()))?,
        }
        Ok(())
    }

    fn read_number_or_note(&mut self, word: &str) -> Option<()> {
        if let Some(number) = word.strip_suffix("ms") {
            let beat = number.parse().ok();
            self.beat = beat.filter(|beat| BEAT_MILLISECONDS.contains(beat))?;
        } else if let Some(number) = word.strip_suffix('%') {
            let percent = number.parse().ok();
            self.manner.percent = percent.filter(|&percent| percent <= 100)?;
        } else {
            let (from, to) = word.split_once('>').unwrap_or((word, word));
            self.add(Some((pitch(from)?, pitch(to)?)));
        }
        Some(())
    }

    fn add(&mut self, pitches: Option<(Pitch, Pitch)>) {
        self.notes.push(Note {
            pitches,
            milliseconds: self.beat,
            manner: self.manner,
        });
    }
}

/// `c4`, `f#5` or `bb3`.
fn pitch(word: &str) -> Option<Pitch> {
    let (letter, accidental, octave) = match *word.chars().collect::<Vec<_>>() {
        [letter, octave] => (letter, 0, octave),
        [letter, '#', octave] => (letter, 1, octave),
        [letter, 'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let (_, above_c) = LETTERS.into_iter().find(|&(name, _)| name == letter)?;
    let natural = octave.to_digit(10)? as u8 * SEMITONES + above_c;
    Pitch::new(natural.checked_add_signed(accidental)?)
}
