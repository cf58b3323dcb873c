//! How the bot that has a database is doing. It says so in a small file beside the database, so that
//! asking needs no port, and an answer needs no bot.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use super::open::{LOCK_SUFFIX, beside, private};

const SUFFIX: &str = ".health";
/// A bot reports more often than this, even when its checks are slow.
const LONGEST_SILENCE: Duration = Duration::from_secs(40);

/// Why a bot is not well. Those that it reports itself are stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, EnumString, IntoStaticStr)]
pub enum Unwell {
    #[error("the bot is not running")]
    NotRunning,
    #[error("the bot is still starting: it is upgrading its database, or waiting for Discord")]
    Starting,
    #[error("the bot has stopped reporting: it is frozen, or its disk takes no writes")]
    Silent,
    #[error("the bot does not hear Discord. Its log says why")]
    Disconnected,
    #[error("the bot cannot save, because the disk is full or failing")]
    DiskFull,
    #[error("the bot cannot save, because another program has locked the database")]
    Locked,
    #[error("the bot cannot save. Its log says why")]
    NotSaving,
    #[error("the bot is too slow to save: the machine or its disk is overloaded")]
    Overloaded,
}

pub type Health = Result<(), Unwell>;

const WELL: &str = "Well";

/// Where the bot that has a database reports.
#[derive(Clone, Debug)]
pub struct HealthFile(PathBuf);

impl HealthFile {
    pub(super) fn of(database: &Path) -> Self {
        Self(beside(database, SUFFIX))
    }

    /// Forgets what an earlier bot reported.
    pub(super) fn clear(&self) {
        drop(fs::remove_file(&self.0));
    }

    /// Overwrites in place and at one length, which works even on a full disk.
    pub fn report(&self, health: Health) -> io::Result<()> {
        let word = health.map_or_else(Into::into, |()| WELL);
        private().create(true).open(&self.0)?.write_all(format!("{word:<31}\n").as_bytes())
    }

    fn read(&self) -> io::Result<Health> {
        let word = match fs::read_to_string(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Err(Unwell::Starting)),
            word => word?,
        };
        let age = fs::metadata(&self.0)?.modified()?.elapsed().unwrap_or_default();
        Ok(match word.trim() {
            _ if age > LONGEST_SILENCE => Err(Unwell::Silent),
            WELL => Ok(()),
            word => Err(word.parse().unwrap_or(Unwell::Starting)),
        })
    }
}

/// It creates nothing, so any user who may read the files can ask.
pub fn health(database: &Path) -> io::Result<Health> {
    match read_health(database) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Err(Unwell::NotRunning)),
        health => health,
    }
}

fn read_health(database: &Path) -> io::Result<Health> {
    let database = fs::canonicalize(database)?;
    match File::open(beside(&database, LOCK_SUFFIX))?.try_lock_shared() {
        Ok(()) => Ok(Err(Unwell::NotRunning)),
        Err(TryLockError::WouldBlock) => HealthFile::of(&database).read(),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
