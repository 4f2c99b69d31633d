//! The same questions, asked of text that is in no folder. They are for the tests and the fuzzer.

use super::BootConfig;
use super::reader::Reader;
use crate::files;
use crate::platform::pi::board::{Board, Spi};
use crate::platform::pi::system::overlays::{self, Standing};

impl BootConfig {
    pub fn of_text(text: &str) -> Self {
        let decoded = files::decode(text.as_bytes()).unwrap_or_default();
        Reader::read("/dev/null/config.txt".into(), text.into(), &decoded)
    }
}

pub fn enables(text: &str, spi: Spi) -> bool {
    BootConfig::of_text(text).enables(spi)
}

pub fn addition(text: &str, spi: Spi) -> String {
    let config = BootConfig::of_text(text);
    config.addition(config.missing_spi_line(spi).as_slice())
}

/// The numbers of the lines that are in the board's way.
pub fn conflicts(text: &str, board: Option<&Board>) -> Vec<usize> {
    let config = BootConfig::of_text(text);
    let remarks = overlays::review(&config, board, None).into_iter();
    let in_the_way = remarks.filter(|remark| matches!(remark.standing, Standing::InTheWay(_)));
    in_the_way.map(|remark| remark.entry.place.line).collect()
}
