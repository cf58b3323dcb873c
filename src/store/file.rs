//! The database as a file: opening, locking, migrating and copying it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, SqlitePool};

use super::StoreError;

pub(super) static MIGRATIONS: Migrator = sqlx::migrate!();
const VIEWS: &str = include_str!("views.sql");

/// Two such waits still leave time to refuse a press within Discord's three seconds.
const LOCK_WAIT: Duration = Duration::from_millis(700);
const BETWEEN_WAL_RETRIES: Duration = Duration::from_secs(1);
/// How far a reader's thread may run ahead. With sqlx's 50, a leaderboard is mostly thread switches.
const ROWS_AHEAD: usize = 1024;
const COPY_SUFFIX: &str = ".before-v";
const COPY_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The only connection that writes. While it lives, no other process can open a `Store` there.
#[derive(Debug)]
pub struct Store {
    pub(super) connection: SqliteConnection,
    path: PathBuf,
    /// Set while deleted rows may linger in the write-ahead log.
    wal_blocked_at: Option<Instant>,
    _lock: File,
}

#[derive(Clone, Debug)]
pub struct Reader(pub(super) SqlitePool);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another Dicehall is using it. Stop that one, or set DICEHALL_DB to another file")]
    InUse,
    #[error("a newer Dicehall wrote it, so it is left untouched. Upgrade, or restore a backup")]
    Newer,
    #[error("it belongs to another program. Set DICEHALL_DB to another file")]
    Foreign,
    #[error("it is a folder. Set DICEHALL_DB to a file, such as dicehall.db inside it")]
    Folder,
    #[error("it is damaged ({0}). Restore a backup")]
    Damaged(String),
    #[error("{0}. Set DICEHALL_DB to a file in a folder that exists and can be written")]
    Io(#[from] io::Error),
    #[error("{0}. Check that DICEHALL_DB names a Dicehall database that can be written")]
    Database(#[from] StoreError),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_WAIT)
        .pragma("temp_store", "MEMORY")
        // In KiB. The system caches the file anyway.
        .pragma("cache_size", "-512")
        .disable_statement_logging()
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The file holds the secrets of running games, so only its owner may read it.
fn private() -> fs::OpenOptions {
    let mut options = File::options();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn lock(path: &Path) -> Result<File, OpenError> {
    let file = private().create(true).open(beside(path, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// The newest migration applied, or `None` for an empty database.
async fn schema(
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

/// Copies the database to `target`, which must not exist. A failed copy leaves nothing behind.
async fn copy(connection: &mut SqliteConnection, target: &Path) -> Result<(), OpenError> {
    let file = private().create_new(true).open(target)?;
    let absolute = std::path::absolute(target)?;
    let vacuum = sqlx::query("VACUUM INTO ?").bind(absolute.to_string_lossy());
    let copied = match vacuum.execute(connection).await {
        Ok(_) => file.sync_all().map_err(OpenError::from),
        Err(error) => Err(error.into()),
    };
    copied.inspect_err(|_| drop(fs::remove_file(target)))
}

impl Store {
    /// Opens the database, creating or migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Self::open_with(path, &MIGRATIONS).await
    }

    pub(super) async fn open_with(path: &Path, migrations: &Migrator) -> Result<Self, OpenError> {
        if path.is_dir() {
            return Err(OpenError::Folder);
        }
        if !path.exists() {
            private().create(true).open(path)?;
        }
        let path = fs::canonicalize(path)?;
        let lock = lock(&path)?;

        let mut read_only = options(&path).read_only(true).connect().await?;
        let newest = migrations.iter().map(|migration| migration.version).max().unwrap_or(0);
        let found = schema(&mut read_only, migrations).await?;
        if found.is_some_and(|version| version < newest) {
            let aside = beside(&path, &format!("{COPY_SUFFIX}{newest}"));
            // One that is there already is from an upgrade that failed or was undone.
            drop(fs::remove_file(&aside));
            copy(&mut read_only, &aside).await?;
        }
        read_only.close().await?;

        let mut connection = options(&path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain sync stops at the drive's cache.
            .pragma("fullfsync", "ON")
            .pragma("secure_delete", "ON")
            .connect()
            .await?;
        let migrated = migrations.run(&mut connection).await;
        migrated.map_err(|error| StoreError::Other(error.to_string()))?;
        if found == Some(1) {
            // That format left copies of direct messages' channels in pages that are still in use.
            let vacuum = "PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY";
            sqlx::raw_sql(vacuum).execute(&mut connection).await?;
        }
        sqlx::raw_sql(VIEWS).execute(&mut connection).await?;
        let mut store = Self { connection, path, wal_blocked_at: None, _lock: lock };
        store.empty_wal().await;
        store.delete_old_copies();
        Ok(store)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn reader(&self) -> Reader {
        let pool = SqlitePoolOptions::new()
            .max_connections(3)
            .idle_timeout(Duration::from_secs(60))
            .acquire_timeout(Duration::from_secs(10))
            .test_before_acquire(false)
            .after_connect(|connection, _| {
                async move { sqlx::raw_sql(VIEWS).execute(connection).await.map(drop) }.boxed()
            });
        Reader(
            pool.connect_lazy_with(options(&self.path).read_only(true).row_buffer_size(ROWS_AHEAD)),
        )
    }

    /// Empties the write-ahead log, which may hold deleted rows. A read under way prevents that,
    /// and is not waited for, since play would wait too.
    pub(super) async fn empty_wal(&mut self) {
        self.wait_for_locks(Duration::ZERO).await;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let blocked = checkpoint.fetch_one(&mut self.connection).await.unwrap_or(true);
        self.wal_blocked_at = blocked.then(Instant::now);
        self.wait_for_locks(LOCK_WAIT).await;
    }

    /// Now and then, tries again if a read kept the write-ahead log from being emptied.
    pub async fn retry_emptying_wal(&mut self) {
        if self.wal_blocked_at.is_some_and(|failed| failed.elapsed() >= BETWEEN_WAL_RETRIES) {
            self.empty_wal().await;
        }
    }

    async fn wait_for_locks(&mut self, wait: Duration) {
        let pragma = AssertSqlSafe(format!("PRAGMA busy_timeout = {}", wait.as_millis()));
        drop(sqlx::query(pragma).execute(&mut self.connection).await);
    }

    /// Copies made before a migration hold people's data, so they do not stay for ever.
    pub fn delete_old_copies(&self) {
        let prefix = beside(&self.path, COPY_SUFFIX).to_string_lossy().into_owned();
        let Some(Ok(folder)) = self.path.parent().map(fs::read_dir) else { return };
        for file in folder.flatten() {
            let path = file.path();
            let version =
                path.to_str().and_then(|path| path.strip_prefix(&prefix)?.parse::<u32>().ok());
            let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
            if version.is_some() && age().is_some_and(|age| age > COPY_LIFETIME) {
                drop(fs::remove_file(path));
            }
        }
    }

    pub async fn close(mut self) {
        self.empty_wal().await;
        if let Err(error) = self.connection.close().await {
            tracing::warn!("The database did not close cleanly: {}.", StoreError::from(error));
        }
    }
}

impl Reader {
    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// Copies a database that may be in use. It never overwrites.
pub async fn backup(path: &Path, target: &Path) -> Result<(), OpenError> {
    copy(&mut options(path).read_only(true).connect().await?, target).await
}

/// Checks that [`Store::open`] would succeed, without changing the database.
pub async fn check(path: &Path) -> Result<(), OpenError> {
    if path.is_dir() {
        return Err(OpenError::Folder);
    }
    let probe = beside(path, &format!(".probe-{}", std::process::id()));
    private().create_new(true).open(&probe)?;
    fs::remove_file(probe)?;
    if !path.exists() {
        return Ok(());
    }
    private().open(path)?;
    let mut read_only = options(path).read_only(true).connect().await?;
    schema(&mut read_only, &MIGRATIONS).await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut read_only).await?;
    if verdict == "ok" { Ok(()) } else { Err(OpenError::Damaged(verdict.replace('\n', " "))) }
}
