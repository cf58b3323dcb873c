//! Committing one batch of changes, whole or not at all.

use sqlx::SqliteConnection;

use super::tournaments::{self, TournamentChange};
use super::{Change, RatingChange, Store, StoreError, Write, ratings, results, save_game};
use crate::text::Moment;

/// What one commit saves, in this order.
#[derive(Debug, Default)]
pub struct Batch<'a> {
    pub tournaments: Vec<TournamentChange<'a>>,
    pub games: Vec<Change<'a>>,
    pub writes: &'a [Write],
}

impl Batch<'_> {
    fn only_adds_entries(&self) -> bool {
        self.tournaments.is_empty()
            && self.writes.is_empty()
            && self.games.iter().all(Change::only_adds_entries)
    }
}

/// After an error nothing has changed.
pub async fn commit(
    store: &mut Store,
    batch: &Batch<'_>,
    now: Moment,
) -> Result<Vec<RatingChange>, StoreError> {
    // Most batches are moves alone. They are one statement, which is a transaction by itself.
    if batch.only_adds_entries() {
        save_game::save_entries(&mut store.connection, &batch.games).await?;
        return Ok(Vec::new());
    }
    // Not sqlx's transaction: on a full disk SQLite rolls back by itself, which sqlx does not track.
    sqlx::query("BEGIN IMMEDIATE").execute(&mut store.connection).await?;
    let committed = write_and_commit(&mut store.connection, batch, now).await;
    if committed.is_err() {
        // This fails where SQLite has rolled back already.
        let _ = sqlx::query("ROLLBACK").execute(&mut store.connection).await;
    } else if batch.writes.iter().any(Write::erases) {
        store.empty_wal().await;
    }
    committed
}

async fn write_and_commit(
    connection: &mut SqliteConnection,
    batch: &Batch<'_>,
    now: Moment,
) -> Result<Vec<RatingChange>, StoreError> {
    for change in &batch.tournaments {
        tournaments::save(connection, change, now).await?;
    }
    let mut rating_changes = Vec::new();
    for change in batch.games.iter().filter(|change| !change.only_adds_entries()) {
        save_game::save(connection, change, now).await?;
        let session = change.after;
        let Some(outcome) = session.ranked_outcome() else { continue };
        results::save(connection, &session.meta, &outcome, now).await?;
        // A rating needs a server's players to be measured against.
        if session.spec.rated && session.meta.place.guild().is_some() {
            rating_changes.extend(ratings::update(connection, &session.meta, &outcome).await?);
        }
    }
    save_game::save_entries(connection, &batch.games).await?;
    for write in batch.writes {
        write.run(connection, now).await?;
    }
    sqlx::query("COMMIT").execute(connection).await?;
    Ok(rating_changes)
}
