//! `dicehall backup` and `dicehall restore`.

use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, bail};

use crate::config::Config;
use crate::config::output::show;
use crate::store::{self, Backups, Contents};

const USUALLY_KEPT: NonZeroUsize = NonZeroUsize::new(14).unwrap();

pub async fn backup(
    config: &Config,
    target: &Path,
    keep: Option<NonZeroUsize>,
) -> anyhow::Result<ExitCode> {
    let database = config.database();
    if !database.is_file() {
        bail!(
            "there is no database at {}. Run this where the bot runs, or set DICEHALL_DB",
            database.display()
        );
    }
    if target.is_dir() {
        let backups = Backups::of(&database, target);
        let newest = backups.next_path(config.clock()?.now());
        // Copies of a database that has started afresh would in time push out every good one.
        if copy(&database, &newest).await? == Contents::Nobody {
            show("Nobody has played in this database, so every older copy is kept.");
            return Ok(ExitCode::SUCCESS);
        }
        let pruned = backups.prune(&newest, keep.unwrap_or(USUALLY_KEPT));
        if let count @ 1.. = pruned.context("older copies cannot be deleted")? {
            show(&format!("Older copies deleted: {count}"));
        }
    } else if keep.is_some() || target.to_string_lossy().ends_with(std::path::is_separator) {
        bail!("there is no folder {}. Make it first, or mount it", target.display());
    } else if target.symlink_metadata().is_ok() {
        bail!(
            "{} exists already, and a backup never overwrites. Choose another name",
            target.display()
        );
    } else {
        copy(&database, target).await?;
    }
    Ok(ExitCode::SUCCESS)
}

async fn copy(database: &Path, target: &Path) -> anyhow::Result<Contents> {
    let copied = store::backup(database, target).await;
    let contents = copied.with_context(|| {
        format!("{} cannot be copied to {}", database.display(), target.display())
    })?;
    show(&format!("Copied {} to {}", database.display(), target.display()));
    Ok(contents)
}

pub async fn restore(config: &Config, file: &Path) -> anyhow::Result<ExitCode> {
    let database = config.database();
    let mut received = None;
    if file == Path::new("-") {
        let saved = store::receive(std::io::stdin(), &database);
        received = Some(
            saved.with_context(|| format!("nothing can be saved beside {}", database.display()))?,
        );
    }
    let restored = store::restore(
        received.as_ref().map_or(file, |received| &received.file),
        &database,
        config.clock()?.now(),
    )
    .await;
    let name = if received.is_some() { "the input".into() } else { file.display().to_string() };
    let aside = restored.with_context(|| format!("{name} was not restored"))?;
    show(&format!("Restored {name} as {}", database.display()));
    if let Some(aside) = aside {
        show(&format!("The database that was there is kept for 30 days as {}", aside.display()));
    }
    Ok(ExitCode::SUCCESS)
}
