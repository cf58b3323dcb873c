//! The files of `migrations/`, built in.
//!
//! `sqlx::migrate!` would list them, but a cold build would then compile sqlx and SQLite twice.

use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

/// In order, from version 1.
const MIGRATIONS: &[(&str, &str)] = &[
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("erasure and clocks", include_str!("../../migrations/0002_erasure_and_clocks.sql")),
    ("accuracy and ratings", include_str!("../../migrations/0003_accuracy_and_ratings.sql")),
    ("tables", include_str!("../../migrations/0004_tables.sql")),
    ("contests", include_str!("../../migrations/0005_contests.sql")),
    ("languages", include_str!("../../migrations/0006_languages.sql")),
];

pub(super) fn all() -> Migrator {
    let migration = |(version, &(about, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(
            version,
            about.into(),
            MigrationType::Simple,
            SqlStr::from_static(sql),
            false,
        )
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

#[cfg(test)]
mod tests {
    use sqlx::migrate::{Migration, Migrator};

    #[tokio::test]
    async fn the_list_is_what_sqlx_finds_in_the_folder() {
        let found = Migrator::new(std::path::Path::new("migrations")).await.unwrap();
        let identity = |m: &Migration| (m.version, m.description.clone(), m.checksum.clone());
        assert!(super::all().iter().map(identity).eq(found.iter().map(identity)));
    }
}
