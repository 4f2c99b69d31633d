//! The operating system round the console: where its files are, and what they must say.

mod accounts;
pub mod boot_config;
mod change;
pub mod doctor;
mod fittings;
mod overlays;
pub mod setup;

use std::path::{Path, PathBuf};

pub use self::accounts::share_with_group;
pub use self::change::Change;

/// The service's user, and the group that shares its data folder.
const ACCOUNT: &str = "tiledeck";
/// Where the package puts the udev rule that makes `/dev/gpiochip0`, and where `setup` does.
const PACKAGED_RULE: &str = "/usr/lib/udev/rules.d/60-tiledeck.rules";
const LOCAL_RULE: &str = "/etc/udev/rules.d/60-tiledeck.rules";
/// The service exits with this to have systemd switch the Pi off.
pub const POWER_OFF: u8 = 80;

/// `/`, or an SD card that is mounted somewhere else.
pub struct Root(pub PathBuf);

impl Root {
    pub fn live() -> Self {
        Self("/".into())
    }

    fn is_live(&self) -> bool {
        self.0 == Path::new("/")
    }

    fn path(&self, absolute: &str) -> PathBuf {
        self.0.join(absolute.trim_start_matches('/'))
    }

    fn read(&self, absolute: &str) -> Option<String> {
        std::fs::read(self.path(absolute))
            .ok()
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }

    /// The data folder that the service and the owner share.
    pub fn data_dir(&self) -> PathBuf {
        self.path("/var/lib/tiledeck")
    }

    /// Since Bookworm the old place holds only a note that the file has moved.
    fn config_txt(&self) -> Option<PathBuf> {
        ["/boot/firmware/config.txt", "/boot/config.txt"]
            .map(|name| self.path(name))
            .into_iter()
            .find(|path| path.is_file())
    }

    /// What the firmware calls this Pi. A card that is mounted elsewhere does not say.
    fn model(&self) -> Option<String> {
        let model = self
            .read("/proc/device-tree/model")
            .filter(|model| model.contains("Raspberry Pi"))?;
        Some(model.trim_end_matches(['\0', '\n']).to_owned())
    }

    /// The folder of the kernel's `pwm-gpio` on a pin. Its device is named for the pin, in hexadecimal.
    pub fn pwm_chip(&self, pin: u8) -> Option<PathBuf> {
        let device = format!("pwm_gpio@{pin:x}");
        let is_named = |link: PathBuf| {
            let target = std::fs::read_link(link).unwrap_or_default();
            target
                .iter()
                .any(|part| part.to_string_lossy().ends_with(&device))
        };
        let chips = std::fs::read_dir(self.path("/sys/class/pwm")).ok()?;
        let mut chips = chips.flatten().map(|chip| chip.path());
        chips.find(|chip| is_named(chip.clone()) || is_named(chip.join("device")))
    }

    fn enabling_link(&self) -> PathBuf {
        self.path("/etc/systemd/system/multi-user.target.wants/tiledeck.service")
    }

    /// Whether the service has a program to run.
    pub fn has_program(&self) -> bool {
        ["/usr/bin/tiledeck", setup::PROGRAM]
            .iter()
            .any(|program| self.path(program).exists())
    }
}
