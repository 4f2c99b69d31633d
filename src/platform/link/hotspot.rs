//! A Wi-Fi network of the handheld's own, made by NetworkManager.

use std::process::Command;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, Weak};

use super::reach::machine_name;
use super::{lock, secret};
use crate::console::Event;

const CONNECTION: &str = "tiledeck-hotspot";
/// With none that can be taken for another.
const PASSWORD_LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const PASSWORD_LENGTH: usize = 12;
const LONGEST_NETWORK_NAME: usize = 20;

/// There is one radio, so a table and the workshop share it.
static SHARED: Mutex<Weak<Hotspot>> = Mutex::new(Weak::new());

/// It goes down when the last holder lets go.
#[derive(Default)]
pub struct Hotspot(Mutex<Standing>);

#[derive(Clone, Default)]
pub enum Standing {
    #[default]
    Off,
    Starting,
    On {
        name: String,
        password: String,
    },
    Failed(String),
}

impl Hotspot {
    pub fn shared() -> Arc<Self> {
        let mut shared = lock(&SHARED);
        let hotspot = shared.upgrade().unwrap_or_default();
        *shared = Arc::downgrade(&hotspot);
        hotspot
    }

    pub fn standing(&self) -> Standing {
        lock(&self.0).clone()
    }

    /// It takes seconds, and `events` is told when it is done.
    pub fn start(self: &Arc<Self>, events: Sender<Event>) {
        *lock(&self.0) = Standing::Starting;
        let hotspot = Arc::clone(self);
        std::thread::spawn(move || {
            let standing = bring_up().unwrap_or_else(Standing::Failed);
            *lock(&hotspot.0) = standing;
            // This fails only once the console has ended.
            let _ = events.send(Event::Redraw);
        });
    }
}

impl Drop for Hotspot {
    fn drop(&mut self) {
        if let Standing::On { .. } = self.standing()
            && let Err(cause) = nmcli(&["--wait", "0", "connection", "delete", CONNECTION])
        {
            eprintln!("warning: the hotspot is still on: {cause}");
        }
    }
}

fn bring_up() -> Result<Standing, String> {
    let name: String = machine_name()
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .take(LONGEST_NETWORK_NAME)
        .collect();
    let letter =
        |random: u8| char::from(PASSWORD_LETTERS[usize::from(random) % PASSWORD_LETTERS.len()]);
    let password: String = secret::bits()
        .into_iter()
        .take(PASSWORD_LENGTH)
        .map(letter)
        .collect();
    nmcli(&["radio", "wifi", "on"])?;
    nmcli(&[
        "device", "wifi", "hotspot", "con-name", CONNECTION, "ssid", &name, "password", &password,
    ])?;
    Ok(Standing::On { name, password })
}

fn nmcli(arguments: &[&str]) -> Result<(), String> {
    let output = Command::new("nmcli").args(arguments).output();
    let output =
        output.map_err(|cause| format!("NetworkManager's nmcli cannot be run: {cause}"))?;
    if output.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&output.stderr).trim().to_owned())
    }
}
