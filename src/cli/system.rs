//! `tiledeck setup`, `doctor`, `completions` and `manual`

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use clap::Args;

use super::{Options, Outcome, wrong_usage};
use crate::console::Settings;
use crate::platform::pi::board::{Board, preset_names};
use crate::platform::pi::system::doctor::{self, Finding, Verdict};
use crate::platform::pi::system::setup::{self, Hardware};
use crate::platform::pi::system::{Change, Root};

#[derive(Args)]
pub struct Setup {
    /// The battery's gauge, if the kernel has no driver for it: waveshare-ups-c, pisugar2, pisugar2-pro, pisugar3,
    /// ups-lite-1.2, ups-lite-1.3 or none [default: the one named last time, else the board file's]
    #[arg(long, value_name = "GAUGE")]
    battery: Option<String>,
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
        let name = board_name(options)?;
        let root = Root(self.root);
        let gauge = self
            .battery
            .or_else(|| Settings::peek(&root.data_dir()).gauge);
        let gauge = gauge.as_deref();
        let board = Board::load(name)?.with_gauge(gauge)?;
        let hardware = Hardware {
            board: &board,
            name,
            gauge,
        };
        let (changes, regret) = setup::plan(&root, &hardware)?;
        if let Some(regret) = regret {
            say(&format!("There will be no sound: {regret}."))?;
        }
        if changes.is_empty() {
            say("All is set up already. Nothing was changed.")?;
        } else if self.dry_run {
            list("This would:", &changes)?;
            say("Nothing was changed.")?;
        } else {
            list("This will:", &changes)?;
            changes.iter().try_for_each(|change| make(change, &root))?;
        }
        for finding in doctor::overlays(&root, Some(&board)) {
            warn_of(&finding)?;
        }
        if changes.is_empty() || self.dry_run {
            return Ok(());
        }
        if root.has_program() {
            say("Done. The console starts at the next boot: sudo reboot")
        } else {
            say(
                "Done. Now put the program on that system: the package, or the tarball in usr/local",
            )
        }
    }
}

/// Standard input will not do, as the board must be found again at each boot.
fn board_name(options: &Options) -> Outcome<&str> {
    match options.board.as_deref() {
        None | Some("-") => Err(wrong_usage(format!(
            "a board cannot be detected. Name it with --board: one of {}, or a board file",
            preset_names()
        ))),
        Some(name) => Ok(name),
    }
}

fn say(line: &str) -> Outcome {
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

fn list(heading: &str, changes: &[Change]) -> Outcome {
    say(heading)?;
    for change in changes {
        say(&format!("  {}", change.what))?;
    }
    Ok(())
}

fn make(change: &Change, root: &Root) -> Outcome {
    change.make(root).map_err(|cause| {
        let advice = match cause.kind() {
            ErrorKind::PermissionDenied => ". Run it again with sudo",
            _ => "",
        };
        format!("cannot {}: {cause}{advice}", change.what).into()
    })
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

fn report(finding: &Finding) -> std::io::Result<()> {
    let (label, remedy) = match &finding.verdict {
        Verdict::Fine => ("ok", None),
        Verdict::Unchecked => ("note", None),
        Verdict::Warning(remedy) => ("warn", Some(remedy)),
        Verdict::Fault(remedy) => ("FAULT", Some(remedy)),
    };
    let mut out = std::io::stdout();
    writeln!(out, "{label:<6}{}: {}", finding.topic, finding.text)?;
    if let Some(command) = remedy {
        writeln!(out, "      run: {command}")?;
    }
    Ok(())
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
