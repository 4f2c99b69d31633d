//! Checking that saves can be written.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::finding::{Finding, fault, fine, word};
use crate::platform::pi::system::{ACCOUNT, Root};

const TOPIC: &str = "data folder";

pub fn examine(root: &Root, data_dir: &Path) -> Finding {
    let path = word(data_dir);
    let folders = folders_to_write_in(data_dir);
    let is_the_services = data_dir == root.data_dir() && data_dir.exists();
    if is_the_services && !folders.iter().all(|folder| root.is_shared(folder)) {
        let text = format!("the service cannot write in {path}");
        return fault(TOPIC, text, grant_command(root, data_dir));
    }
    match folders.iter().try_for_each(|folder| try_writing(folder)) {
        Ok(()) => fine(TOPIC, format!("{path} can be written")),
        Err(error) => unwritable(root, data_dir, error.kind()),
    }
}

fn folders_to_write_in(data_dir: &Path) -> Vec<PathBuf> {
    let mut folders = vec![nearest_existing(data_dir).to_owned()];
    let inside = ["saves", "inbox"].map(|name| data_dir.join(name));
    folders.extend(inside.into_iter().filter(|folder| folder.exists()));
    folders
}

fn nearest_existing(path: &Path) -> &Path {
    let nearest = path.ancestors().find(|folder| folder.exists());
    nearest.unwrap_or(Path::new("."))
}

fn try_writing(folder: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(b"test")
}

fn unwritable(root: &Root, data_dir: &Path, cause: ErrorKind) -> Finding {
    let path = word(data_dir);
    match cause {
        ErrorKind::StorageFull => fault(
            TOPIC,
            format!("the disk of {path} is full"),
            "sudo apt clean && sudo journalctl --vacuum-size=10M",
        ),
        ErrorKind::ReadOnlyFilesystem => fault(
            TOPIC,
            format!("the disk of {path} is read-only"),
            "sudo mount -o remount,rw /",
        ),
        ErrorKind::NotADirectory => {
            let file = word(nearest_existing(data_dir));
            fault(
                TOPIC,
                format!("{file} is a file"),
                format!("mv {file} {file}.old"),
            )
        }
        _ => fault(
            TOPIC,
            format!("{path} cannot be written: {cause}"),
            grant_command(root, data_dir),
        ),
    }
}

/// The command that gives the folder to those who need it.
fn grant_command(root: &Root, data_dir: &Path) -> String {
    let path = word(data_dir);
    if data_dir == root.data_dir() {
        format!(
            "sudo chgrp -R {ACCOUNT} {path} && sudo chmod -R g+rwX {path} && sudo usermod -aG {ACCOUNT} \"$USER\" && sudo reboot"
        )
    } else {
        format!("sudo mkdir -p {path} && sudo chown -R \"$USER\" {path} && chmod -R u+rwX {path}")
    }
}
