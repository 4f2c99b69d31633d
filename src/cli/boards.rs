//! `tiledeck boards`

use std::io::Write;

use clap::Args;

use super::Outcome;
use crate::files::quote;
use crate::platform::pi::board::{PRESETS, preset_names};

#[derive(Args)]
pub struct Boards {
    /// The preset to print as a commented board file
    preset: Option<String>,
}

impl Boards {
    pub fn run(self) -> Outcome {
        let mut out = std::io::stdout().lock();
        let Some(name) = self.preset else {
            for preset in PRESETS {
                let size = (preset.board)().size;
                writeln!(
                    out,
                    "{:<17}{}x{}  {}",
                    preset.name, size.width, size.height, preset.product
                )?;
            }
            return Ok(());
        };
        let preset = PRESETS
            .iter()
            .find(|preset| preset.name.eq_ignore_ascii_case(&name));
        let preset = preset.ok_or_else(|| {
            format!(
                "there is no preset {}. The presets are {}",
                quote(&name),
                preset_names()
            )
        })?;
        Ok(write!(out, "{}", (preset.board)().to_file(preset.product))?)
    }
}
