//! `tiledeck new` and `tiledeck pack`

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use serde_json::json;

use super::{Outcome, print_line};
use crate::files::library::{self, Library, Name, templates};
use crate::files::output::Output;

#[derive(Args)]
pub struct New {
    /// Letters, digits, `-` and `_`. It is the name for --game too
    name: String,
    /// The game to start from
    #[arg(
        long,
        value_name = "TEMPLATE",
        ignore_case = true,
        value_parser = PossibleValuesParser::new(templates::NAMES),
        default_value = templates::NAMES[0],
    )]
    from: String,
}

impl New {
    pub fn run(self, library: &Library) -> Outcome {
        let name: Name = self.name.parse()?;
        let contents = templates::contents(&self.from).ok_or("there is no such template")?;
        let folder = library.create(&name, &contents)?;
        print_line(&json!({ "name": name, "folder": folder.to_string_lossy() }))
    }
}

#[derive(Args)]
pub struct Pack {
    /// One of the games in the data folder
    name: String,
    /// The zip to write
    out: PathBuf,
}

impl Pack {
    pub fn run(self, library: &Library) -> Outcome {
        let name = library.find(&self.name)?;
        let contents = library
            .read_all(&name)
            .map_err(|cause| format!("{name}: {cause}"))?;
        warn_of_bad_syntax(&contents);
        let inputs = contents.keys().map(|file| library.file_path(&name, file));
        Ok(Output::new(&self.out, inputs)?.write(&library::pack(&name, &contents)?)?)
    }
}

/// Unfinished work can be shared too, so it is no error.
pub fn warn_of_bad_syntax(contents: &library::Contents) {
    let main = contents.iter().find(|(file, _)| file.is_main());
    if let Some(fault) = main.and_then(|(_, code)| crate::games::lua::syntax_fault(code)) {
        eprintln!("warning: {fault}");
    }
}
