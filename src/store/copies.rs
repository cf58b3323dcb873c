//! Copying the database, and the copies that are kept beside it to go back to.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use jiff::Timestamp;
use jiff::civil::DateTime;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::TempPath;

use super::open::{
    INDEX_SUFFIX, LOG_SUFFIX, MIGRATIONS, OpenError, beside, folder_of, options, private, schema,
};
use crate::text::Moment;

const COPY_SUFFIX: &str = ".before-v";
/// The database that a restore replaced, and the backup on its way in.
pub(super) const SET_ASIDE: &str = ".before-restore-";
pub(super) const INCOMING: &str = ".restoring";
pub(super) const UNFINISHED: &str = ".partial";
/// In UTC. Such names sort by age.
const DATE_IN_NAME: &str = "%Y-%m-%d-%H%M%S";
const COPY_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Copies the database at `path` aside, before it is upgraded from the format `found` to `newest`.
///
/// A copy in an older format is from an upgrade that was cut short, and is the one to go back to.
/// Any other is from an upgrade that was undone or never began, and is replaced.
pub(super) async fn before_upgrade(
    connection: &mut SqliteConnection,
    path: &Path,
    found: i64,
    newest: i64,
) -> Result<PathBuf, OpenError> {
    let aside = beside(path, &format!("{COPY_SUFFIX}{newest}"));
    if format_of(&aside).await.is_none_or(|format| format >= found) {
        copy::<OpenError>(connection, &aside).await?;
    }
    Ok(aside)
}

/// `None` if there is no database there that can be read.
async fn format_of(path: &Path) -> Option<i64> {
    let mut connection = options(path).read_only(true).connect().await.ok()?;
    let format = schema(&mut connection, &MIGRATIONS).await;
    connection.close().await.ok()?;
    format.ok()?
}

/// The copies beside the database hold people's data, so they do not stay for ever.
pub(super) fn delete_old(database: &Path) {
    let prefix = database.to_string_lossy();
    let Some(Ok(folder)) = database.parent().map(fs::read_dir) else { return };
    for file in folder.flatten() {
        let path = file.path();
        let suffix = path.to_str().and_then(|path| path.strip_prefix(&*prefix));
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if suffix.is_some_and(is_of_a_copy) && age().is_some_and(|age| age > COPY_LIFETIME) {
            drop(fs::remove_file(path));
        }
    }
}

fn is_of_a_copy(suffix: &str) -> bool {
    let suffix = suffix
        .trim_end_matches(UNFINISHED)
        .trim_end_matches(LOG_SUFFIX)
        .trim_end_matches(INDEX_SUFFIX);
    suffix.strip_prefix(COPY_SUFFIX).is_some_and(|format| format.parse::<u32>().is_ok())
        || suffix.strip_prefix(SET_ASIDE).is_some_and(is_date)
        || suffix.starts_with(INCOMING)
}

/// Copies the database to `target`, in place of any file there. Under that name a copy is always
/// whole, wherever a kill falls, and a failed one leaves nothing behind.
pub(super) async fn copy<E>(connection: &mut SqliteConnection, target: &Path) -> Result<(), E>
where
    E: From<io::Error> + From<sqlx::Error>,
{
    let partial = TempPath::try_from_path(beside(target, UNFINISHED))?;
    drop(fs::remove_file(&partial));
    let file = private().create_new(true).open(&partial)?;
    let name = partial.to_str().ok_or(io::Error::from(io::ErrorKind::InvalidFilename))?;
    sqlx::query("VACUUM INTO ?").bind(name).execute(connection).await?;
    file.sync_all()?;
    partial.persist(target).map_err(io::Error::from)?;
    // A folder that can only be written refuses this, and the copy is whole all the same.
    drop(sync_folder_of(target));
    Ok(())
}

/// Makes a new name last through a power cut. Windows has no call for it.
pub(super) fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) { fs::File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}

/// The first name that is free, of those with `now` or a later second in them.
pub(super) fn dated(now: Moment, name: impl Fn(&str) -> PathBuf) -> PathBuf {
    let mut at = now;
    loop {
        let time = Timestamp::from_millisecond(at.0).unwrap_or_default();
        let path = name(&time.strftime(DATE_IN_NAME).to_string());
        if path.symlink_metadata().is_err() {
            return path;
        }
        at = at + Duration::from_secs(1);
    }
}

/// Whether this is what [`dated`] puts in a name.
pub(super) fn is_date(text: &str) -> bool {
    DateTime::strptime(DATE_IN_NAME, text)
        .is_ok_and(|time| time.strftime(DATE_IN_NAME).to_string() == text)
}
