//! Whether `config.txt` switches a device on, and what to add if it does not.

use super::{BootConfig, Entry, Kind};
use crate::platform::pi::board::Spi;

/// The line that gives a board its SPI device.
fn spi_line(spi: Spi) -> String {
    if spi.bus == 0 {
        "dtparam=spi=on".into()
    } else {
        format!("dtoverlay=spi{}-{}cs", spi.bus, spi.chip_select + 1)
    }
}

impl BootConfig {
    /// Whether SPI is on for every model of Pi.
    pub fn enables(&self, spi: Spi) -> bool {
        if spi.bus == 0 {
            return self.switches_on(&["spi"]);
        }
        self.entries
            .iter()
            .any(|entry| entry.filters.is_for_all() && makes_device(entry, spi))
    }

    /// The last word counts. A line for only some Pis can switch it off, but not on for all.
    pub fn switches_on(&self, names: &[&str]) -> bool {
        let mut is_on = false;
        for entry in &self.entries {
            let switches = entry
                .parameters()
                .filter(|parameter| names.contains(&parameter.name));
            if entry.kind == Kind::Parameters
                && let Some(switch) = switches.last()
            {
                is_on = switch.is_on() && (is_on || entry.filters.is_for_all());
            }
        }
        is_on
    }

    /// `None` if SPI is on.
    pub fn missing_spi_line(&self, spi: Spi) -> Option<String> {
        (!self.enables(spi)).then(|| spi_line(spi))
    }

    /// What to add at the end for every model to have these lines, in the file's own line ends.
    pub fn addition(&self, lines: &[String]) -> String {
        let mut addition = String::new();
        if lines.is_empty() {
            return addition;
        }
        let end = self.line_end();
        if !matches!(self.bytes.last(), None | Some(b'\n' | b'\r')) {
            addition += end;
        }
        if !self.last_filters.is_for_all() {
            addition += "[all]";
            addition += end;
        }
        addition + &lines.join(end) + end
    }

    pub(super) fn line_end(&self) -> &'static str {
        let is_used = |end: &&str| {
            self.bytes
                .windows(end.len())
                .any(|bytes| bytes == end.as_bytes())
        };
        ["\r\n", "\n", "\r"]
            .into_iter()
            .find(is_used)
            .unwrap_or("\n")
    }
}

/// Whether this is an overlay such as `spi1-2cs`, with enough chip selects.
fn makes_device(entry: &Entry, spi: Spi) -> bool {
    let Some(selects) = entry.overlay().strip_prefix(&format!("spi{}-", spi.bus)) else {
        return false;
    };
    let selects = selects
        .strip_suffix("cs")
        .and_then(|count| count.parse::<u8>().ok());
    let switch = format!("cs{}_spidev", spi.chip_select);
    let is_left_out = entry
        .parameters()
        .any(|parameter| parameter.name == switch && !parameter.is_on());
    selects > Some(spi.chip_select) && !is_left_out
}
