//! Copies of the database: an owner's backups, and the one to go back to after an upgrade.

use std::fs;
use std::path::Path;
use std::time::Duration;

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::open::{MIGRATIONS, OpenError, beside, options, private, schema};

const COPY_SUFFIX: &str = ".before-v";
const UNFINISHED: &str = ".partial";
const COPY_LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// Copies a database that may be in use. It never overwrites.
pub async fn backup(path: &Path, target: &Path) -> Result<(), OpenError> {
    copy(&mut options(path).read_only(true).connect().await?, target).await
}

/// Copies the database at `path` aside, before it is upgraded from the format `found` to `newest`.
///
/// A copy in an older format is from an upgrade that was cut short, and is the one to go back to.
/// Any other is from an upgrade that was undone or never began, and is replaced.
pub(super) async fn before_upgrade(
    connection: &mut SqliteConnection,
    path: &Path,
    found: i64,
    newest: i64,
) -> Result<(), OpenError> {
    let aside = beside(path, &format!("{COPY_SUFFIX}{newest}"));
    if format_of(&aside).await.is_some_and(|format| format < found) {
        return Ok(());
    }
    // Under its own name a copy is always whole, wherever a kill falls.
    let partial = beside(&aside, UNFINISHED);
    drop(fs::remove_file(&partial));
    copy(connection, &partial).await?;
    Ok(fs::rename(partial, aside)?)
}

/// `None` if there is no database there that can be read.
async fn format_of(path: &Path) -> Option<i64> {
    let mut connection = options(path).read_only(true).connect().await.ok()?;
    let format = schema(&mut connection, &MIGRATIONS).await;
    connection.close().await.ok()?;
    format.ok()?
}

/// Copies made before a migration hold people's data, so they do not stay for ever.
pub(super) fn delete_old(database: &Path) {
    let prefix = beside(database, COPY_SUFFIX).to_string_lossy().into_owned();
    let Some(Ok(folder)) = database.parent().map(fs::read_dir) else { return };
    for file in folder.flatten() {
        let path = file.path();
        let rest = path.to_str().and_then(|path| path.strip_prefix(&prefix));
        let version = rest.and_then(|rest| rest.trim_end_matches(UNFINISHED).parse::<u32>().ok());
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if version.is_some() && age().is_some_and(|age| age > COPY_LIFETIME) {
            drop(fs::remove_file(path));
        }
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
