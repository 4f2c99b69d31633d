//! `tiledeck boards`

use std::io::Write;

use clap::Args;

use super::Outcome;
use crate::files::quote;
use crate::gfx::Size;
use crate::platform::pi::board::{PRESETS, Preset, preset_names};

#[derive(Args)]
pub struct Boards {
    /// The preset to print as a commented board file
    preset: Option<String>,
}

impl Boards {
    pub fn run(self) -> Outcome {
        match self.preset {
            Some(name) => print_preset(&name),
            None => list_presets(),
        }
    }
}

fn list_presets() -> Outcome {
    let mut out = std::io::stdout().lock();
    for Preset {
        name,
        product,
        board,
    } in PRESETS
    {
        let Size { width, height } = board().size;
        writeln!(out, "{name:<17}{width}x{height}  {product}")?;
    }
    Ok(())
}

fn print_preset(name: &str) -> Outcome {
    let is_named = |preset: &Preset| preset.name.eq_ignore_ascii_case(name);
    let Some(Preset { product, board, .. }) = PRESETS.into_iter().find(is_named) else {
        let name = quote(name);
        let known = preset_names();
        return Err(format!("there is no preset {name}. The presets are {known}").into());
    };
    Ok(write!(std::io::stdout(), "{}", board().to_file(product))?)
}
