//! The database as a file: opening, locking and migrating it.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection, SqlitePool};
use tracing::{info, warn};

use super::open::{
    LOCK_WAIT, MIGRATIONS, OpenError, check_log, check_owner, folder_of, lock, options, private,
    schema,
};
use super::{HealthFile, StoreError, copies};

const VIEWS: &str = include_str!("views.sql");

const BETWEEN_WAL_RETRIES: Duration = Duration::from_secs(1);
/// A server's long reads, the exports and the analysis each hold one at most, and leave the rest.
const READERS: u32 = 5;
/// How far a reader's thread may run ahead. With sqlx's 50, a leaderboard is mostly thread switches.
const ROWS_AHEAD: usize = 1024;

/// The only connection that writes. While it lives, no other process can open a `Store` there.
#[derive(Debug)]
pub struct Store {
    pub(super) connection: SqliteConnection,
    path: PathBuf,
    is_new: bool,
    /// Set while deleted rows may linger in the write-ahead log.
    wal_blocked_at: Option<Instant>,
    _lock: File,
}

#[derive(Clone, Debug)]
pub struct Reader(pub(super) SqlitePool);

/// Format 1 left copies of direct messages' channels in pages that are still in use, so its upgrade
/// ends with a vacuum. Until that is done `user_version` is 1, in case of a kill.
async fn migrate(
    connection: &mut SqliteConnection,
    migrations: &Migrator,
    found: Option<i64>,
) -> Result<(), OpenError> {
    if found == Some(1) {
        sqlx::raw_sql("PRAGMA user_version = 1").execute(&mut *connection).await?;
    }
    let migrated = migrations.run(&mut *connection).await;
    migrated.map_err(|error| StoreError::Other(error.to_string()))?;
    if sqlx::query_scalar("PRAGMA user_version").fetch_one(&mut *connection).await? {
        let vacuum =
            "PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY; PRAGMA user_version = 0";
        sqlx::raw_sql(vacuum).execute(connection).await?;
    }
    Ok(())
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
        check_owner(path)?;
        if !path.exists() {
            private().create(true).open(path)?;
        }
        let path = fs::canonicalize(path)?;
        let lock = lock(&path).await?;
        HealthFile::of(&path).clear();
        check_log(&path)?;

        let mut read_only = options(&path).read_only(true).connect().await?;
        let newest = migrations.iter().map(|migration| migration.version).max().unwrap_or(0);
        let found = schema(&mut read_only, migrations).await?;
        if let Some(found) = found
            && found < newest
        {
            let copy = copies::before_upgrade(&mut read_only, &path, found, newest).await?;
            info!(
                "Upgrading the database from format {found} to {newest}. The old one is kept for 30 days as {}",
                copy.display()
            );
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
        migrate(&mut connection, migrations, found).await?;
        sqlx::raw_sql(VIEWS).execute(&mut connection).await?;
        let mut store =
            Self { connection, path, is_new: found.is_none(), wal_blocked_at: None, _lock: lock };
        store.empty_wal().await;
        store.delete_old_copies();
        Ok(store)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it holds, so that an owner can tell that it is the right one.
    pub async fn describe(&mut self) -> Result<String, StoreError> {
        if self.is_new {
            return Ok("is new".into());
        }
        let query = sqlx::query_as(
            "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM games WHERE state = 'live'),
                    (SELECT count(*) FROM guilds)",
        );
        let (games, running, servers): (u64, u64, u64) =
            query.fetch_one(&mut self.connection).await?;
        Ok(format!("holds: games {games} ({running} running), servers {servers}"))
    }

    pub fn health_file(&self) -> HealthFile {
        HealthFile::of(&self.path)
    }

    pub fn reader(&self) -> Reader {
        let pool = SqlitePoolOptions::new()
            .max_connections(READERS)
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

    pub fn delete_old_copies(&self) {
        copies::delete_old(&self.path);
    }

    pub async fn close(mut self) {
        self.empty_wal().await;
        if let Err(error) = self.connection.close().await {
            warn!("The database did not close cleanly: {}.", StoreError::from(error));
        }
    }
}

impl Reader {
    pub async fn close(&self) {
        self.0.close().await;
    }
}

/// Checks that [`Store::open`] would succeed, without changing the database.
pub async fn check(path: &Path) -> Result<(), OpenError> {
    if path.is_dir() {
        return Err(OpenError::Folder);
    }
    check_owner(path)?;
    // Room for a few moves. On a full disk an empty file can still be made.
    let mut probe = tempfile::tempfile_in(folder_of(path))?;
    probe.write_all(&[0; 64 * 1024]).and_then(|()| probe.sync_all())?;
    if path.exists() {
        private().open(path)?;
        check_contents(path).await?;
    }
    Ok(())
}

/// Reads the whole database, and gives its format unless it is empty.
pub(super) async fn check_contents(path: &Path) -> Result<Option<i64>, OpenError> {
    check_log(path)?;
    let mut read_only = options(path).read_only(true).connect().await?;
    let format = schema(&mut read_only, &MIGRATIONS).await?;
    let verdict: String =
        sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut read_only).await?;
    read_only.close().await?;
    if verdict == "ok" { Ok(format) } else { Err(OpenError::Damaged(verdict.replace('\n', " "))) }
}
