//! Whom the files belong to that root makes for the bot. Only Unix has such owners.

use std::io;
use std::path::Path;

/// The user and group that the bot runs as, if this process is root's.
#[derive(Clone, Copy)]
pub(super) struct FileOwner(#[cfg(unix)] Option<(u32, u32)>);

impl FileOwner {
    /// The owner of the database, its lock or its folder: the first that is not root.
    #[cfg(unix)]
    pub fn of(database: &Path) -> Self {
        use std::fs::metadata;
        use std::os::unix::fs::MetadataExt;

        use super::open::{LOCK_SUFFIX, beside, folder_of};

        if !rustix::process::geteuid().is_root() {
            return Self(None);
        }
        let files = [database, &beside(database, LOCK_SUFFIX), folder_of(database)];
        let owned = files.into_iter().flat_map(metadata).find(|file| file.uid() != 0);
        Self(owned.map(|file| (file.uid(), file.gid())))
    }

    #[cfg(unix)]
    pub fn give(self, file: &Path) -> io::Result<()> {
        let Some((user, group)) = self.0 else { return Ok(()) };
        std::os::unix::fs::lchown(file, Some(user), Some(group))
    }

    #[cfg(not(unix))]
    pub fn of(_: &Path) -> Self {
        Self()
    }

    #[cfg(not(unix))]
    pub fn give(self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}
