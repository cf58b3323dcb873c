use std::time::{Duration, SystemTime};

use sqlx::migrate::Migrator;
use sqlx::{AssertSqlSafe, Row};

use super::open::{MIGRATIONS, OpenError};
use super::{Store, export, file, groups, leaderboard, stats};

async fn plan(store: &mut Store, query: &str) -> Vec<String> {
    let rows = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {query}")))
        .fetch_all(&mut store.connection);
    rows.await.unwrap().iter().map(|row| row.get("detail")).collect()
}

/// Searching by key is what keeps one server's leaderboards from slowing down as others grow.
#[tokio::test]
async fn tables_and_stats_search_by_server_and_scan_no_stored_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("a.db")).await.unwrap();
    let orders = [
        leaderboard::WINS_AND_RATING,
        leaderboard::POINTS,
        leaderboard::SKILL,
        leaderboard::RECORD,
    ];
    for query in orders.into_iter().chain([
        stats::TOTALS,
        stats::FORM,
        stats::LUCK,
        stats::SKILL,
        stats::HEAD_TO_HEAD,
    ]) {
        let plan = plan(&mut store, query).await;
        assert!(
            plan.iter().any(
                |step| step.starts_with("SEARCH results USING PRIMARY KEY (guild=? AND kind=?")
            ),
            "{plan:#?}"
        );
        let scans = |table| plan.iter().any(|step| step.starts_with(&format!("SCAN {table}")));
        assert!(!["results", "callers", "players", "ratings"].into_iter().any(scans), "{plan:#?}");
    }
}

#[tokio::test]
async fn the_views_read_no_table_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("a.db")).await.unwrap();
    for query in [
        "SELECT * FROM saved_games WHERE id = 1",
        "SELECT * FROM saved_games WHERE state = 'live'",
        "SELECT * FROM saved_games WHERE unpriced = 1 ORDER BY id DESC LIMIT 64",
        "SELECT * FROM saved_contests WHERE is_open OR owes_announcement",
        groups::EXPIRED_GAMES,
        groups::EXPIRED_PLAYERS,
    ]
    .into_iter()
    .chain(export::LISTS.map(|(_, statement)| statement))
    {
        let plan = plan(&mut store, query).await;
        // The indexes that are scanned hold only the live, open or unanalysed rows.
        let reads_whole = |step: &String| {
            step.starts_with("SCAN") && !step.contains(" INDEX ") && !step.contains("CONSTANT")
        };
        assert!(!plan.is_empty() && !plan.iter().any(reads_whole), "{plan:#?}");
    }
}

#[tokio::test]
async fn the_writer_is_durable_and_overwrites_what_it_deletes() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("a.db")).await.unwrap();
    let pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_secure_delete";
    let pragmas: (String, u8, u8) =
        sqlx::query_as(pragmas).fetch_one(&mut store.connection).await.unwrap();
    assert_eq!(pragmas, ("wal".into(), 2, 1));
    assert!(
        sqlx::query_scalar::<_, bool>("PRAGMA fullfsync")
            .fetch_one(&mut store.connection)
            .await
            .unwrap()
    );
}

#[tokio::test]
async fn a_migration_first_copies_the_database_aside_for_thirty_days() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let copy = folder.path().join("a.db.before-v9999");
    Store::open(&path).await.unwrap().close().await;
    let next = sqlx::migrate::Migration::new(
        9999,
        "next".into(),
        sqlx::migrate::MigrationType::Simple,
        sqlx::SqlStr::from_static("CREATE TABLE next (a)"),
        false,
    );
    let newer = Migrator::with_migrations(MIGRATIONS.iter().cloned().chain([next]).collect());
    Store::open_with(&path, &newer).await.unwrap().close().await;
    assert!(matches!(Store::open(&path).await, Err(OpenError::Newer)));
    assert!(file::check(&copy).await.is_ok(), "the older version can open the copy");

    let cut_short = folder.path().join("a.db.before-v7.partial");
    for (days, kept) in [(29, true), (31, false)] {
        let made = SystemTime::now() - Duration::from_secs(days * 86_400);
        for file in [&copy, &cut_short] {
            std::fs::File::create(file).unwrap().set_modified(made).unwrap();
        }
        Store::open_with(&path, &newer).await.unwrap().close().await;
        assert_eq!([copy.exists(), cut_short.exists()], [kept; 2]);
    }
}

#[tokio::test]
async fn the_first_copy_survives_an_upgrade_that_is_cut_short() {
    use sqlx::migrate::{Migration, MigrationType};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let newest = MIGRATIONS.iter().last().unwrap().version;
    let copy = folder.path().join(format!("a.db.before-v{newest}"));
    std::fs::write(&path, include_bytes!("../../tests/fixtures/v1/dicehall.db")).unwrap();
    std::fs::write(&copy, "what a kill left of a copy").unwrap();

    // The last migration fails, which leaves the earlier ones applied, as a kill would.
    let fails = sqlx::SqlStr::from_static("no statement");
    let mut cut_short: Vec<Migration> = MIGRATIONS.iter().cloned().collect();
    *cut_short.last_mut().unwrap() =
        Migration::new(newest, "".into(), MigrationType::Simple, fails, false);
    assert!(Store::open_with(&path, &Migrator::with_migrations(cut_short)).await.is_err());
    let first = std::fs::read(&copy).unwrap();
    assert!(file::check(&copy).await.is_ok());

    let mut store = Store::open(&path).await.unwrap();
    assert!(std::fs::read(&copy).unwrap() == first);
    let free_pages = sqlx::query_scalar::<_, u32>("PRAGMA freelist_count");
    assert_eq!(free_pages.fetch_one(&mut store.connection).await.unwrap(), 0, "it was vacuumed");
}

/// Rows that moved between pages would leave copies behind, so they are grown, renamed and erased.
#[tokio::test]
async fn erasure_leaves_no_byte_of_anyone_in_a_table_that_has_grown_and_changed() {
    use super::{Write, people, save};
    use crate::model::{GuildId, Person, UserId};
    use crate::text::{Moment, Name};

    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(&folder.path().join("a.db")).await.unwrap();
    let person = |n: u64, tail: u64| Person {
        id: UserId(0x0ABC_DEF0_0000_0000 | (n * 2_654_435_761 % (1 << 32))),
        name: Name::new(&format!("Zed{}", "𝕏".repeat(tail as usize % 30))),
    };
    sqlx::raw_sql("BEGIN").execute(&mut store.connection).await.unwrap();
    for n in 0..2000 {
        for person in [person(n, 0), person(n / 2, n), person(n / 3, 7 * n)] {
            people::save(&mut store.connection, Some(GuildId(1 << 60)), &person).await.unwrap();
        }
    }
    sqlx::raw_sql("COMMIT").execute(&mut store.connection).await.unwrap();
    for (half, remains) in [(0, true), (1, false)] {
        let erasures: Vec<Write> =
            (half..2000).step_by(2).map(|n| Write::Erase(person(n, 0).id)).collect();
        save::commit(
            &mut store,
            &save::Batch { writes: &erasures, ..Default::default() },
            Moment(0),
        )
        .await
        .unwrap();
        let file = [store.path().to_owned(), folder.path().join("a.db-wal")]
            .map(|path| std::fs::read(path).unwrap())
            .concat();
        let count =
            |needle: &[u8]| file.windows(needle.len()).filter(|part| *part == needle).count();
        assert_eq!(
            [count(b"Zed"), count(&[0x0A, 0xBC, 0xDE, 0xF0])],
            [if remains { 1000 } else { 0 }; 2]
        );
    }
}
