//! An owner's backups. The bot may be running meanwhile.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::StoreError;
use super::copies::{UNFINISHED, copy, dated, is_date};
use super::open::{MIGRATIONS, OpenError, check_log, check_owner, options, schema};
use crate::text::Moment;

/// A copy that is still unfinished after this long was killed.
const LONGEST_BACKUP: Duration = Duration::from_secs(60 * 60);

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the database cannot be read: {0}")]
    Source(#[from] OpenError),
    #[error("{0}. Choose a folder that exists, has room, and can be written")]
    Target(#[from] io::Error),
    #[error("{0}")]
    Copy(StoreError),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Copy(error.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Nobody,
    Players,
}

pub async fn backup(database: &Path, target: &Path) -> Result<Contents, BackupError> {
    // It is enough to be able to read it, so its owner matters only if that fails.
    let opened = open_to_read(database).await;
    let mut connection = opened.map_err(|error| check_owner(database).err().unwrap_or(error))?;
    let has_players: bool =
        sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM players WHERE user > 0)")
            .fetch_one(&mut connection)
            .await?;
    copy::<BackupError>(&mut connection, target).await?;
    connection.close().await?;
    Ok(if has_players { Contents::Players } else { Contents::Nobody })
}

async fn open_to_read(database: &Path) -> Result<SqliteConnection, OpenError> {
    check_log(database)?;
    let mut connection = options(database).read_only(true).connect().await?;
    match schema(&mut connection, &MIGRATIONS).await {
        Ok(Some(_)) | Err(OpenError::Newer) => Ok(connection),
        Ok(None) => Err(OpenError::Empty),
        Err(error) => Err(error),
    }
}

/// One database's dated copies in a folder, such as `dicehall-2027-03-10-090000.db`.
pub struct Backups<'a> {
    folder: &'a Path,
    prefix: String,
}

const EXTENSION: &str = ".db";

impl<'a> Backups<'a> {
    pub fn of(database: &Path, folder: &'a Path) -> Self {
        let prefix = format!("{}-", database.file_stem().unwrap_or_default().to_string_lossy());
        Self { folder, prefix }
    }

    pub fn next_path(&self, now: Moment) -> PathBuf {
        dated(now, |date| self.folder.join(format!("{}{date}{EXTENSION}", self.prefix)))
    }

    /// Keeps `newest`, whatever a wrong clock has dated the others, and the latest of those. Gives how
    /// many it deleted.
    pub fn prune(&self, newest: &Path, keep: NonZeroUsize) -> io::Result<usize> {
        let mut others = Vec::new();
        for file in fs::read_dir(self.folder)? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if !file.file_type()?.is_file() || file.path() == newest {
                continue;
            }
            if self.is_own(&name) {
                others.push(file.path());
            } else if name.strip_suffix(UNFINISHED).is_some_and(|name| self.is_own(name))
                && file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LONGEST_BACKUP)
            {
                fs::remove_file(file.path())?;
            }
        }
        others.sort();
        others.truncate(others.len().saturating_sub(keep.get() - 1));
        others.iter().try_for_each(fs::remove_file)?;
        Ok(others.len())
    }

    fn is_own(&self, name: &str) -> bool {
        let date = name.strip_prefix(&self.prefix).and_then(|rest| rest.strip_suffix(EXTENSION));
        date.is_some_and(is_date)
    }
}
