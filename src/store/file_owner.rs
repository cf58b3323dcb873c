//! Whom the files belong to that root makes for the bot. Only Unix has such owners.

use std::io;
use std::path::Path;

/// The user and group that the bot runs as, if this process is root's.
#[derive(Clone, Copy)]
pub(super) struct FileOwner(#[cfg(unix)] Option<(u32, u32)>);

impl FileOwner {
    /// The folder's owner, or in a folder of root's the database's.
    #[cfg(unix)]
    pub fn of(database: &Path) -> io::Result<Self> {
        use std::fs::metadata;
        use std::os::unix::fs::MetadataExt;

        if !rustix::process::geteuid().is_root() {
            return Ok(Self(None));
        }
        let folder = metadata(super::open::folder_of(database))?;
        let owned = if folder.uid() == 0 { metadata(database).unwrap_or(folder) } else { folder };
        Ok(Self(Some((owned.uid(), owned.gid()))))
    }

    #[cfg(unix)]
    pub fn give(self, file: &Path) -> io::Result<()> {
        let Some((user, group)) = self.0 else { return Ok(()) };
        std::os::unix::fs::lchown(file, Some(user), Some(group))
    }

    #[cfg(not(unix))]
    pub fn of(_: &Path) -> io::Result<Self> {
        Ok(Self())
    }

    #[cfg(not(unix))]
    pub fn give(self, _: &Path) -> io::Result<()> {
        Ok(())
    }
}
