//! Putting a backup in the database's place.
//!
//! Wherever a kill falls, that place holds one of the two databases, and the other is whole too.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};
use tempfile::TempPath;

use super::copies::{INCOMING, SET_ASIDE, UNFINISHED, copy, dated, sync_folder_of};
use super::file::check_contents;
use super::file_owner::FileOwner;
use super::open::{
    INDEX_SUFFIX, LOCK_SUFFIX, LOG_SUFFIX, OpenError, beside, check_owner, lock, options, private,
};
use super::{HealthFile, StoreError};
use crate::text::Moment;

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is no Dicehall database")]
    NotOurs,
    #[error("it is damaged ({0}). Try an older backup")]
    Damaged(String),
    #[error("a newer Dicehall wrote it. Upgrade first")]
    Newer,
    #[error("the -wal file beside it is another database's. Move that away first")]
    StaleLog,
    #[error("it is the database itself")]
    SameFile,
    #[error(
        "the database is a link to a file that is not there. Mount its volume, or give that file in DICEHALL_DB"
    )]
    BrokenLink,
    #[error("the bot is running. Stop it first")]
    Running,
    #[error("the database cannot be replaced: {0}")]
    Database(#[from] OpenError),
}

impl From<io::Error> for RestoreError {
    fn from(error: io::Error) -> Self {
        Self::Database(error.into())
    }
}

/// Gives where the database that was there has gone, if there was one.
pub async fn restore(
    backup: &Path,
    database: &Path,
    now: Moment,
) -> Result<Option<PathBuf>, RestoreError> {
    if database.is_dir() {
        return Err(OpenError::Folder.into());
    }
    if database.is_symlink() && !database.exists() {
        return Err(RestoreError::BrokenLink);
    }
    let database = &fs::canonicalize(database).or_else(|_| std::path::absolute(database))?;
    if fs::canonicalize(backup).map_err(RestoreError::Unreadable)? == *database {
        return Err(RestoreError::SameFile);
    }
    check_backup(backup).await?;
    check_owner(database)?;
    let _lock = match lock(database).await {
        Err(OpenError::InUse) => return Err(RestoreError::Running),
        locked => locked?,
    };
    HealthFile::of(database).clear();
    let owner = FileOwner::of(database);
    owner.give(&beside(database, LOCK_SUFFIX))?;

    let incoming = TempPath::try_from_path(beside(database, INCOMING))?;
    copy_database(backup, &incoming).await?;
    owner.give(&incoming)?;
    let aside = set_aside(database, owner, now).await?;
    for suffix in [LOG_SUFFIX, INDEX_SUFFIX] {
        match fs::remove_file(beside(database, suffix)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
    }
    // The old log must be gone for good before the backup is there.
    sync_folder_of(database)?;
    incoming.persist(database).map_err(io::Error::from)?;
    sync_folder_of(database)?;
    Ok(aside)
}

/// A backup that came through a pipe. It is deleted when this is dropped.
pub struct Received {
    pub file: TempPath,
    /// Reading a database can leave these beside it.
    _log_and_index: [TempPath; 2],
}

pub fn receive(mut backup: impl Read, database: &Path) -> io::Result<Received> {
    let path = beside(database, &format!("{INCOMING}-{}", std::process::id()));
    let temporary = |suffix| TempPath::try_from_path(beside(&path, suffix));
    let received = Received {
        file: temporary("")?,
        _log_and_index: [temporary(LOG_SUFFIX)?, temporary(INDEX_SUFFIX)?],
    };
    io::copy(&mut backup, &mut private().create(true).truncate(true).open(&path)?)?;
    Ok(received)
}

async fn check_backup(backup: &Path) -> Result<(), RestoreError> {
    if backup.is_dir() {
        return Err(RestoreError::Unreadable(ErrorKind::IsADirectory.into()));
    }
    Err(match check_contents(backup).await {
        Ok(Some(_)) => return Ok(()),
        Ok(None) | Err(OpenError::Foreign | OpenError::Database(StoreError::NotADatabase)) => {
            RestoreError::NotOurs
        }
        Err(OpenError::Newer) => RestoreError::Newer,
        Err(OpenError::StaleLog) => RestoreError::StaleLog,
        Err(OpenError::Damaged(why)) => RestoreError::Damaged(why),
        Err(OpenError::Io(error)) => RestoreError::Unreadable(error),
        Err(OpenError::Database(error)) => RestoreError::Unreadable(io::Error::other(error)),
        Err(error) => RestoreError::Unreadable(io::Error::other(error)),
    })
}

/// Through SQLite, so that a database which has a log of its own comes whole.
async fn copy_database(from: &Path, to: &Path) -> Result<(), OpenError> {
    let mut connection = options(from).read_only(true).connect().await?;
    copy::<OpenError>(&mut connection, to).await?;
    Ok(connection.close().await?)
}

/// Copies the files byte for byte, since SQLite may be unable to read them.
async fn set_aside(database: &Path, owner: FileOwner, now: Moment) -> io::Result<Option<PathBuf>> {
    let aside = dated(now, |date| beside(database, &format!("{SET_ASIDE}{date}")));
    for suffix in [LOG_SUFFIX, ""] {
        let mut from = match File::open(beside(database, suffix)) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            opened => opened?,
        };
        let to = beside(&aside, suffix);
        let partial = TempPath::try_from_path(beside(&to, UNFINISHED))?;
        let mut file = private().create(true).truncate(true).open(&partial)?;
        io::copy(&mut from, &mut file)?;
        file.sync_all()?;
        owner.give(&partial)?;
        partial.persist(to)?;
    }
    sync_folder_of(&aside)?;
    // The copy is then one file, and the database is still whole once its log is deleted.
    if check_contents(&aside).await.is_ok() {
        empty_log(&aside).await;
        empty_log(database).await;
    }
    let log = beside(&aside, LOG_SUFFIX);
    Ok([aside, log].into_iter().find(|file| file.exists()))
}

/// If this fails, the log that was set aside still has the moves.
async fn empty_log(database: &Path) {
    if let Ok(mut connection) = options(database).connect().await {
        drop(sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await);
        drop(connection.close().await);
    }
}
