//! What every way of opening the database shares: its options, its format, and why it can fail.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use super::StoreError;

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();

/// Two such waits still leave time to refuse a press within Discord's three seconds.
pub(super) const LOCK_WAIT: Duration = Duration::from_millis(700);

pub(super) const LOCK_SUFFIX: &str = ".lock";
/// SQLite's write-ahead log, which holds the newest moves, and its index.
pub(super) const LOG_SUFFIX: &str = "-wal";
pub(super) const INDEX_SUFFIX: &str = "-shm";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another Dicehall is using it. Stop that one, or set DICEHALL_DB to another file")]
    InUse,
    #[error("a newer Dicehall wrote it, so it is left untouched. Upgrade, or restore a backup")]
    Newer,
    #[error("it belongs to another program. Set DICEHALL_DB to another file")]
    Foreign,
    #[error("it is empty. Run this where the bot runs, or set DICEHALL_DB")]
    Empty,
    #[error("it is a folder. Set DICEHALL_DB to a file, such as dicehall.db inside it")]
    Folder,
    #[error(
        "it is damaged ({0}). If a backup was copied over it, the cause may be the old -wal file beside it. Put a backup in its place with \"dicehall restore\""
    )]
    Damaged(String),
    #[error(
        "a backup was copied over it, and the -wal file beside it is still the old database's. Delete its -wal and -shm files, or use \"dicehall restore\""
    )]
    StaleLog,
    #[cfg(unix)]
    #[error(
        "{} belongs to another user (uid {owner}). Run Dicehall as that user, or give the file to this one with chown",
        file.display()
    )]
    NotOwner { file: PathBuf, owner: u32 },
    #[error("the disk is full or failing. Make room on it")]
    Full,
    #[error("{0}. Set DICEHALL_DB to a file in a folder that exists and can be written")]
    Io(io::Error),
    #[error("{0}. Check that DICEHALL_DB names a Dicehall database that can be written")]
    Database(StoreError),
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                Self::Full
            }
            _ => Self::Io(error),
        }
    }
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Full | StoreError::Disk => Self::Full,
            StoreError::Damaged => Self::Damaged("SQLite finds it malformed".into()),
            error => Self::Database(error),
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        StoreError::from(error).into()
    }
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_WAIT)
        .pragma("temp_store", "MEMORY")
        // In KiB. The system caches the file anyway.
        .pragma("cache_size", "-512")
        .disable_statement_logging()
}

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// SQLite would lay an old log's pages over a backup, and so damage it.
pub(super) fn check_log(path: &Path) -> Result<(), OpenError> {
    // This byte of the header is 2 in a database that keeps a log, and 1 in a backup.
    const WRITE_VERSION: usize = 18;
    let path = &fs::canonicalize(path)?;
    let mut header = [0; WRITE_VERSION + 1];
    let is_backup = File::open(path)?.read_exact(&mut header).is_ok() && header[WRITE_VERSION] == 1;
    let has_log = fs::metadata(beside(path, LOG_SUFFIX)).is_ok_and(|log| log.len() > 0);
    if is_backup && has_log { Err(OpenError::StaleLog) } else { Ok(()) }
}

/// A copy made with sudo leaves a file that the bot's own user cannot write.
#[cfg(unix)]
pub(super) fn check_owner(path: &Path) -> Result<(), OpenError> {
    use std::os::unix::fs::MetadataExt;

    use rustix::fs::{Access, access};

    for file in ["", LOG_SUFFIX, INDEX_SUFFIX, LOCK_SUFFIX].map(|suffix| beside(path, suffix)) {
        if let Ok(owner) = fs::metadata(&file).map(|file| file.uid())
            && owner != rustix::process::geteuid().as_raw()
            && access(&file, Access::READ_OK | Access::WRITE_OK) == Err(rustix::io::Errno::ACCESS)
        {
            return Err(OpenError::NotOwner { file, owner });
        }
    }
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn check_owner(_: &Path) -> Result<(), OpenError> {
    Ok(())
}

/// The file holds the secrets of running games, so only its owner may read it.
pub(super) fn private() -> fs::OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// Keeps every other Dicehall off the database, until the file is dropped.
pub(super) async fn lock(path: &Path) -> Result<File, OpenError> {
    let file = private().create(true).open(beside(path, LOCK_SUFFIX))?;
    // `dicehall status` holds the lock for an instant.
    let briefly = ConstantBuilder::new().with_delay(Duration::from_millis(20)).with_max_times(5);
    let locked = (|| async { file.try_lock() }).retry(briefly).await;
    match locked {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The newest migration applied, or `None` for an empty database.
pub(super) async fn schema(
    connection: &mut SqliteConnection,
    known: &Migrator,
) -> Result<Option<i64>, OpenError> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut *connection)
            .await?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return if tables.is_empty() { Ok(None) } else { Err(OpenError::Foreign) };
    }
    let applied = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
    let applied: Vec<(i64, Vec<u8>)> = applied.fetch_all(connection).await?;
    // Every program that uses sqlx has that table, but only this one has its first migration.
    let is_ours = |(_, checksum): &(i64, Vec<u8>)| {
        known.iter().next().is_some_and(|first| *first.checksum == **checksum)
    };
    if applied.is_empty() && tables.len() == 1 {
        return Ok(None);
    }
    if !applied.first().is_some_and(is_ours) {
        return Err(OpenError::Foreign);
    }
    match applied.last() {
        Some(&(version, _)) if known.version_exists(version) => Ok(Some(version)),
        _ => Err(OpenError::Newer),
    }
}
