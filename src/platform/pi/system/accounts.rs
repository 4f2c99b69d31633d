//! The system's users and groups, and the folders that a group shares.

use std::path::Path;

use super::Root;

const ROOT_ID: &str = "0";
const FIRST_USER_ID: &str = "1000";
/// Bits of a folder's mode: its group may do anything in it, and what is made in it gets that group.
#[cfg(unix)]
const OPEN_TO_GROUP: u32 = 0o070;
#[cfg(target_os = "linux")]
const SET_GROUP_ID: u32 = 0o2000;

/// A line of `/etc/passwd` or `/etc/group`.
#[derive(Clone, Copy)]
struct Account<'a>(&'a str);

impl<'a> Account<'a> {
    fn name(self) -> &'a str {
        self.0.split(':').next().unwrap_or_default()
    }

    fn id(self) -> Option<&'a str> {
        self.0.split(':').nth(2)
    }

    fn members(self) -> impl Iterator<Item = &'a str> {
        let list = self.0.rsplit(':').next().unwrap_or_default();
        list.split(',').map(str::trim)
    }
}

fn find<'a>(accounts: &'a str, name: &str) -> Option<Account<'a>> {
    let mut accounts = accounts.lines().map(Account);
    accounts.find(|account| account.name() == name)
}

impl Root {
    /// The person at the keyboard, even under sudo, if this system knows them. Failing that, its first user.
    pub(super) fn owner(&self) -> Option<String> {
        let users = self.read("/etc/passwd")?;
        let caller = caller().and_then(|name| find(&users, &name));
        let person = caller.filter(|user| user.id().is_some_and(|id| id != ROOT_ID));
        let is_first = |user: &Account| user.id() == Some(FIRST_USER_ID);
        let owner = person.or_else(|| users.lines().map(Account).find(is_first))?;
        is_plain(owner.name()).then(|| owner.name().to_owned())
    }

    /// Whether the service's group can write in a folder. It is true where there is no such group.
    pub(super) fn is_shared(&self, folder: &Path) -> bool {
        #[cfg(unix)]
        if let Some(group) = self.group_id(super::ACCOUNT)
            && let Ok(folder) = folder.metadata()
        {
            use std::os::unix::fs::MetadataExt;
            return folder.gid() == group && folder.mode() & OPEN_TO_GROUP == OPEN_TO_GROUP;
        }
        folder.exists()
    }

    #[cfg(unix)]
    fn group_id(&self, group: &str) -> Option<u32> {
        let groups = self.read("/etc/group")?;
        find(&groups, group)?.id()?.parse().ok()
    }

    /// `None` if there is no such group.
    pub(super) fn is_in_group(&self, user: &str, group: &str) -> Option<bool> {
        let groups = self.read("/etc/group")?;
        let mut members = find(&groups, group)?.members();
        Some(user == group || members.any(|member| member == user))
    }
}

fn caller() -> Option<String> {
    let name = std::env::var("SUDO_USER").or_else(|_| std::env::var("USER"));
    name.ok()
}

/// Whether a name is safe in a file name and in a command.
fn is_plain(name: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte);
    name.bytes().all(is_safe)
}

/// In a folder that a group shares, lets the group change what this process makes.
#[cfg(target_os = "linux")]
pub fn share_with_group(data_dir: &Path) {
    use std::os::unix::fs::MetadataExt;

    const SHARED: u32 = SET_GROUP_ID | OPEN_TO_GROUP;
    if let Ok(folder) = data_dir.metadata()
        && folder.mode() & SHARED == SHARED
    {
        rustix::process::umask(rustix::fs::Mode::WOTH);
    }
}

#[cfg(not(target_os = "linux"))]
pub fn share_with_group(_: &Path) {}
