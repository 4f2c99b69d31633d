//! The operating system round the console: where its files are, and what they must say.

pub mod boot_config;
pub mod doctor;
mod overlays;
pub mod setup;

use std::path::{Path, PathBuf};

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

    fn enabling_link(&self) -> PathBuf {
        self.path("/etc/systemd/system/multi-user.target.wants/tiledeck.service")
    }

    /// The person at the keyboard, even under sudo, if this system knows them. Failing that, its first user.
    fn owner(&self) -> Option<String> {
        let (caller, users) = (
            std::env::var("SUDO_USER")
                .or_else(|_| std::env::var("USER"))
                .ok(),
            self.read("/etc/passwd")?,
        );
        let mut users = users
            .lines()
            .filter_map(|line| Some((line.split(':').next()?, line.split(':').nth(2)?)))
            .filter(|&(_, id)| id != "0");
        let (name, _) = users
            .clone()
            .find(|&(name, _)| Some(name) == caller.as_deref())
            .or_else(|| users.find(|&(_, id)| id == "1000"))?;
        name.bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
            .then(|| name.into())
    }

    /// Whether the service has a program to run.
    pub fn has_program(&self) -> bool {
        ["/usr/bin/tiledeck", setup::PROGRAM]
            .iter()
            .any(|program| self.path(program).exists())
    }

    /// Whether the service's group can write in a folder. It is true where there is no such group.
    fn is_shared(&self, folder: &Path) -> bool {
        #[cfg(unix)]
        if let Some((groups, folder)) = self.read("/etc/group").zip(folder.metadata().ok()) {
            use std::os::unix::fs::MetadataExt;
            let id = groups.lines().find_map(|line| {
                line.strip_prefix(ACCOUNT)?
                    .strip_prefix(':')?
                    .split(':')
                    .nth(1)?
                    .parse()
                    .ok()
            });
            return id.is_none_or(|id: u32| folder.gid() == id && folder.mode() & 0o070 == 0o070);
        }
        folder.exists()
    }

    /// `None` if there is no such group.
    fn is_in_group(&self, user: &str, group: &str) -> Option<bool> {
        let groups = self.read("/etc/group")?;
        let line = groups
            .lines()
            .find(|line| line.split(':').next() == Some(group))?;
        Some(
            user == group
                || line
                    .rsplit(':')
                    .next()?
                    .split(',')
                    .any(|member| member.trim() == user),
        )
    }
}

/// In a folder that a group shares, lets the group change what this process makes.
pub fn share_with_group(data_dir: &Path) {
    #[cfg(target_os = "linux")]
    if data_dir
        .metadata()
        .is_ok_and(|folder| std::os::unix::fs::MetadataExt::mode(&folder) & 0o2070 == 0o2070)
    {
        rustix::process::umask(rustix::fs::Mode::WOTH);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = data_dir;
}
