//! A sound once its notation has been read.

pub const MOST_VOICES: usize = 4;
pub const SEMITONES: u8 = 12;

/// The twelve notes of the highest octave, from C, in thousandths of a hertz.
const HIGHEST_NOTES: [u64; SEMITONES as usize] = [
    4_186_009, 4_434_922, 4_698_636, 4_978_032, 5_274_041, 5_587_652, 5_919_911, 6_271_927,
    6_644_875, 7_040_000, 7_458_620, 7_902_133,
];
const HIGHEST_OCTAVE: u8 = 8;

#[derive(Debug, Default)]
pub struct Tune {
    /// What it was read from, for a speaker that is somewhere else.
    pub notation: String,
    /// The notes of each voice. None is empty.
    pub voices: Vec<Vec<Note>>,
}

/// Two that sound alike are the same, however they were written.
impl PartialEq for Tune {
    fn eq(&self, other: &Self) -> bool {
        self.voices == other.voices
    }
}

impl Eq for Tune {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    /// Where it starts, and where it has slid to by its end. A rest has none.
    pub pitches: Option<(Pitch, Pitch)>,
    pub milliseconds: u32,
    pub manner: Manner,
}

/// How notes are played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manner {
    pub wave: Wave,
    pub envelope: Envelope,
    pub percent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wave {
    /// High for half of each cycle.
    Pulse,
    /// High for a quarter.
    Thin,
    Triangle,
    Noise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Envelope {
    Pluck,
    Hold,
    Swell,
}

/// In semitones above C0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch(u8);

impl Pitch {
    /// `None` outside the octaves 1 to 8.
    pub fn new(semitones: u8) -> Option<Self> {
        let is_audible = (1..=HIGHEST_OCTAVE).contains(&(semitones / SEMITONES));
        is_audible.then_some(Self(semitones))
    }

    pub fn millihertz(self) -> u64 {
        let octaves_down = HIGHEST_OCTAVE - self.0 / SEMITONES;
        HIGHEST_NOTES[usize::from(self.0 % SEMITONES)] >> octaves_down
    }
}
