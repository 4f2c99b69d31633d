//! `tiledeck setup`, `doctor`, `completions` and `manual`

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Options, Outcome, wrong_usage};
use crate::platform::pi::board::{Board, preset_names};
use crate::platform::pi::system::doctor::{self, Finding, Verdict};
use crate::platform::pi::system::{Root, setup};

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
            options
                .board
                .as_deref()
                .filter(|&name| name != "-")
                .ok_or_else(unnamed)?,
            Root(self.root),
            std::io::stdout(),
        );
        let board = Board::load(name)?;
        let changes = setup::plan(&root, &board, name)?;
        doctor::overlays(&root, Some(&board))
            .iter()
            .try_for_each(warn_of)?;
        if changes.is_empty() {
            return Ok(writeln!(
                out,
                "All is set up already. Nothing was changed."
            )?);
        }
        writeln!(
            out,
            "{}",
            if self.dry_run {
                "This would:"
            } else {
                "This will:"
            }
        )?;
        changes
            .iter()
            .try_for_each(|change| writeln!(out, "  {}", change.what))?;
        if self.dry_run {
            return Ok(writeln!(out, "Nothing was changed.")?);
        }
        for change in changes {
            let advice = |kind| {
                if kind == ErrorKind::PermissionDenied {
                    ". Run it again with sudo"
                } else {
                    ""
                }
            };
            change.make(&root).map_err(|cause| {
                format!("cannot {}: {cause}{}", change.what, advice(cause.kind()))
            })?;
        }
        if !root.has_program() {
            return Ok(writeln!(
                out,
                "Done. Now put the program on that system: the package, or the tarball in usr/local"
            )?);
        }
        Ok(writeln!(
            out,
            "Done. The console starts at the next boot: sudo reboot"
        )?)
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
        let root = self.root.map_or_else(Root::live, Root);
        let findings = doctor::examine(&root, &data_dir, options.board.as_deref());
        findings.iter().try_for_each(report)?;
        match findings.iter().filter(|finding| finding.is_fault()).count() {
            0 => Ok(()),
            1 => Err("there is 1 fault".into()),
            faults => Err(format!("there are {faults} faults").into()),
        }
    }
}

fn warn_of(Finding { text, verdict, .. }: &Finding) -> std::io::Result<()> {
    let mut out = std::io::stderr();
    match verdict {
        Verdict::Fine => Ok(()),
        Verdict::Unchecked => writeln!(out, "note: {text}"),
        Verdict::Warning(_) | Verdict::Fault(_) => {
            writeln!(out, "warning: {text}. `tiledeck doctor` has the cure")
        }
    }
}

fn report(
    Finding {
        topic,
        text,
        verdict,
    }: &Finding,
) -> std::io::Result<()> {
    let (label, remedy) = match verdict {
        Verdict::Fine => ("ok", None),
        Verdict::Unchecked => ("note", None),
        Verdict::Warning(remedy) => ("warn", Some(remedy)),
        Verdict::Fault(remedy) => ("FAULT", Some(remedy)),
    };
    let mut out = std::io::stdout();
    writeln!(out, "{label:<6}{topic}: {text}")?;
    remedy.map_or(Ok(()), |command| writeln!(out, "      run: {command}"))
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
