//! Checking `config.txt`.

use super::finding::{Finding, fault, fine, or_else, unchecked, word};
use crate::files::quote;
use crate::platform::pi::board::Board;
use crate::platform::pi::system::Root;
use crate::platform::pi::system::boot_config::{BootConfig, ConfigError, Place, SkippedInclude};
use crate::platform::pi::system::overlays::{self, Remark, Standing};

const TOPIC: &str = "overlays";

pub fn overlays(root: &Root, board: Option<&Board>) -> Vec<Finding> {
    let config = match BootConfig::read(root) {
        Ok(config) => config,
        Err(error) => return unreadable(root, &error),
    };
    let remarks = overlays::review(&config, board, root.model().as_deref());
    let mut findings: Vec<Finding> = remarks.into_iter().map(remark).collect();
    findings.extend(config.skipped.iter().map(skipped_include));
    or_else(findings, fine(TOPIC, "none is in the way"))
}

fn unreadable(root: &Root, error: &ConfigError) -> Vec<Finding> {
    let path = word(&root.config_txt().unwrap_or_default());
    let remedy = match error {
        ConfigError::Missing(_) => {
            return vec![unchecked(TOPIC, "unchecked, as there is no config.txt")];
        }
        ConfigError::Note { mount_point, .. } if root.is_live() => {
            format!("sudo mount {}", word(mount_point))
        }
        ConfigError::Note { mount_point, .. } => {
            format!("sudo mount -L bootfs {}", word(mount_point))
        }
        ConfigError::Encoding { .. } => format!(
            "sudo iconv -f UTF-16 -t UTF-8 -o {path}.new {path} && sudo mv {path}.new {path} && sudo reboot"
        ),
        _ => format!("sudo nano {path}"),
    };
    vec![
        fault("config.txt", error.to_string(), remedy),
        unchecked(TOPIC, "unchecked until config.txt can be read"),
    ]
}

fn remark(Remark { entry, standing }: Remark) -> Finding {
    let line = format!("{}: {}", entry.place, quote(&entry.value));
    match standing {
        Standing::InTheWay(needed) => {
            let text = format!(
                "{line} takes pins that the console needs: {}",
                needed.join(", ")
            );
            fault(TOPIC, text, comment_out(&entry.place))
        }
        Standing::Unknown => unchecked(
            TOPIC,
            format!("{line} is unchecked, as we do not know all that it takes"),
        ),
        Standing::NeedsBoard => {
            unchecked(TOPIC, format!("{line} is unchecked, as there is no board"))
        }
    }
}

fn skipped_include(SkippedInclude { place, name, cause }: &SkippedInclude) -> Finding {
    unchecked(
        TOPIC,
        format!("{place}: the include {} is unchecked: {cause}", quote(name)),
    )
}

fn comment_out(place: &Place) -> String {
    let file = word(&place.file);
    let command = format!("sudo sed -i '{}s/^/#/' {file} && sudo reboot", place.line);
    if place.has_lone_cr {
        format!(r"sudo sed -i 's/\r$//; s/\r/\n/g' {file} && {command}")
    } else {
        command
    }
}
