//! The lines that `setup` adds for one board. Each has a mark above it, so that it can be taken out for another board,
//! where its pin may be a button's.

use super::reader::Reader;
use super::{BootConfig, ConfigError, text_of};

const MARK: &str = "# tiledeck setup takes the next line out again if the board is changed";

pub fn marked(line: String) -> [String; 2] {
    [MARK.to_owned(), line]
}

impl BootConfig {
    /// As it would be with only these of its marked lines, and the lines that would go.
    pub fn keeping_marked(&self, wanted: &[String]) -> Result<(Self, Vec<String>), ConfigError> {
        let line_end = self.line_end().as_bytes();
        let mut lines = self
            .bytes
            .split_inclusive(|byte| Some(byte) == line_end.last())
            .peekable();
        let mut bytes = Vec::new();
        let mut dropped = Vec::new();
        while let Some(line) = lines.next() {
            let is_stale = |next: &[u8]| {
                wanted
                    .iter()
                    .all(|wanted| wanted.as_bytes() != next.trim_ascii())
            };
            let is_mark = line.trim_ascii() == MARK.as_bytes();
            match lines.next_if(|next| is_mark && is_stale(next) && is_ours(next)) {
                Some(stale) => {
                    dropped.push(String::from_utf8_lossy(stale.trim_ascii()).into_owned())
                }
                None => bytes.extend(line),
            }
        }
        let text = text_of(&self.path, &bytes)?;
        Ok((Reader::read(self.path.clone(), bytes, &text), dropped))
    }
}

/// The owner may have deleted a line and left its mark.
fn is_ours(line: &[u8]) -> bool {
    let beginnings = [
        "dtoverlay=audremap,",
        "dtoverlay=tiledeck-speaker",
        "dtoverlay=hifiberry-dac",
        "dtoverlay=pwm-gpio,",
        "gpio=25=",
    ];
    beginnings
        .iter()
        .any(|beginning| line.starts_with(beginning.as_bytes()))
}
