//! `tiledeck setup`, `doctor`, `completions` and `manual`

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Options, Outcome, wrong_usage};
use crate::platform::pi::board::{Board, preset_names};
use crate::platform::pi::system::{Root, doctor, setup};

#[derive(Args)]
pub struct Setup {
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Set up the system in this folder, such as a mounted SD card
    #[arg(long, value_name = "DIR", default_value = "/")]
    root: PathBuf,
}

#[derive(Args)]
pub struct Doctor {
    /// Check the system in this folder, such as a mounted SD card
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl Setup {
    pub fn run(self, options: &Options) -> Outcome {
        let unnamed = || {
            wrong_usage(format!(
                "a board cannot be detected. Name it with --board: one of {}, or a board file",
                preset_names()
            ))
        };
        let (name, root, mut out) = (
            options.board.as_deref().filter(|&name| name != "-").ok_or_else(unnamed)?,
            Root(self.root),
            std::io::stdout(),
        );
        let board = Board::load(name)?;
        let changes = setup::plan(&root, &board, name)?;
        for finding in doctor::overlays(&root, Some(&board)).iter().filter(|finding| finding.remedy.is_some())
        {
            writeln!(std::io::stderr(), "warning: {}. `tiledeck doctor` has the cure", finding.text)?;
        }
        if changes.is_empty() {
            return Ok(writeln!(out, "All is set up already. Nothing was changed.")?);
        }
        writeln!(out, "{}", if self.dry_run { "This would:" } else { "This will:" })?;
        changes.iter().try_for_each(|change| writeln!(out, "  {}", change.what))?;
        if self.dry_run {
            return Ok(writeln!(out, "Nothing was changed.")?);
        }
        for change in changes {
            let advice =
                |kind| if kind == ErrorKind::PermissionDenied { ". Run it again with sudo" } else { "" };
            change
                .make(&root)
                .map_err(|cause| format!("cannot {}: {cause}{}", change.what, advice(cause.kind())))?;
        }
        if !root.has_program() {
            return Ok(writeln!(
                out,
                "Done. Now put the program on that system: the package, or the tarball in usr/local"
            )?);
        }
        Ok(writeln!(out, "Done. The console starts at the next boot: sudo reboot")?)
    }
}

impl Doctor {
    pub fn run(self, options: &Options) -> Outcome {
        if let Some(root) = self.root.as_ref().filter(|root| !root.is_dir()) {
            return Err(format!("{} is not a folder", root.display()).into());
        }
        let data_dir = match (&options.data_dir, &self.root) {
            (None, Some(root)) => Root(root.clone()).data_dir(),
            _ => options.data_dir()?,
        };
        let (findings, mut out) = (
            doctor::examine(&self.root.map_or_else(Root::live, Root), &data_dir, options.board.as_deref()),
            std::io::stdout(),
        );
        for finding in &findings {
            writeln!(
                out,
                "{:<6}{}: {}",
                if finding.remedy.is_some() { "FAULT" } else { "ok" },
                finding.topic,
                finding.text
            )?;
            finding.remedy.iter().try_for_each(|command| writeln!(out, "      run: {command}"))?;
        }
        match findings.iter().filter(|finding| finding.remedy.is_some()).count() {
            0 => Ok(()),
            1 => Err("there is 1 fault".into()),
            faults => Err(format!("there are {faults} faults").into()),
        }
    }
}

pub fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::command_line(), "tiledeck", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// Writes a man page for each command.
pub fn manual(folder: &std::path::Path) -> Outcome {
    std::fs::create_dir_all(folder)?;
    Ok(clap_mangen::generate_to(super::command_line(), folder)?)
}
