//! All SQL. One [`Store`] writes, and any number of [`Reader`]s read beside it.

pub mod contests;
pub mod export;
mod file;
pub mod guilds;
pub mod leaderboard;
pub mod load;
mod migrations;
pub mod people;
mod ratings;
pub mod registrations;
pub mod save;
mod stage;
pub mod stats;
#[cfg(test)]
mod tests;
pub mod writes;

use std::fs::File;
use std::path::PathBuf;
use std::time::Instant;

use sqlx::{SqliteConnection, SqlitePool};

pub use file::{backup, check};
pub use load::Found;
pub use save::{Batch, Change, RatingChange};
pub use writes::{Analysis, Write};

use crate::model::{ChannelId, DiskTrouble, Fault, GameId, GuildId, MessageId, Refusal, UserId};

/// The only connection that writes. While it lives, no other process can open a `Store` there.
#[derive(Debug)]
pub struct Store {
    connection: SqliteConnection,
    path: PathBuf,
    /// Set while deleted rows may linger in the write-ahead log.
    wal_blocked_at: Option<Instant>,
    _lock: File,
}

#[derive(Clone, Debug)]
pub struct Reader(SqlitePool);

/// Why the database could not do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the disk is full")]
    Full,
    #[error("the database is locked by another program")]
    Locked,
    #[error("the disk is full or failing")]
    Disk,
    #[error("the database is busy")]
    Busy,
    #[error("the database failed ({0})")]
    Other(String),
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        let database = error.as_database_error();
        let extended_code = database.and_then(|error| error.code()?.parse::<u32>().ok());
        match extended_code.map(|code| code & 0xFF) {
            Some(5 | 6) => Self::Locked,
            Some(10) => Self::Disk,
            Some(13) => Self::Full,
            _ if matches!(error, sqlx::Error::PoolTimedOut) => Self::Busy,
            _ => {
                Self::Other(database.map_or_else(|| error.to_string(), |e| e.message().to_owned()))
            }
        }
    }
}

impl StoreError {
    pub fn trouble(&self) -> DiskTrouble {
        match self {
            Self::Full | Self::Disk => DiskTrouble::Full,
            Self::Locked => DiskTrouble::Locked,
            Self::Busy | Self::Other(_) => DiskTrouble::Other,
        }
    }
}

impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        Fault::NotRead(error.to_string()).into()
    }
}

/// SQLite has only signed integers, so ids cross as their bit pattern.
trait Key {
    fn key(self) -> i64;
}

macro_rules! keys {
    ($($id:ty),*) => {$(
        impl Key for $id {
            fn key(self) -> i64 {
                self.0.cast_signed()
            }
        }
    )*};
}

keys!(GameId, GuildId, ChannelId, MessageId, UserId);

impl Key for Option<GuildId> {
    fn key(self) -> i64 {
        self.map_or(0, Key::key)
    }
}

fn json(value: &impl serde::Serialize) -> Result<String, StoreError> {
    serde_json::to_string(value).map_err(|error| StoreError::Other(error.to_string()))
}
