//! Days that a wrong clock dated.
//!
//! When the newest day lies far ahead, either the clock was ahead then or it is behind now. Such days
//! leave the calendar at once, so that the daily goes on, and return if the clock does.

use sqlx::SqliteConnection;

use super::days::key;
use crate::model::DayId;
use crate::model::daily::{LONGEST_DAY, Owner};
use crate::store::{Reader, StoreError};
use crate::text::Moment;

/// Takes the days that lie far ahead of `now` out of `owner`'s calendar.
pub(super) async fn take_out(
    connection: &mut SqliteConnection,
    owner: Owner,
    now: Moment,
) -> Result<(), StoreError> {
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(()) };
    sqlx::query(
        "UPDATE days SET misdated = 1, closed_at = ? WHERE guild = ? AND owner IS ? AND closes_at > ?",
    )
    .bind(now)
    .bind(guild)
    .bind(player)
    .bind(now + LONGEST_DAY)
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn has_clock_returned(
    reader: &Reader,
    owner: Owner,
    now: Moment,
) -> Result<bool, StoreError> {
    Ok(day_returned_to(&mut *reader.0.acquire().await?, owner, now).await?.is_some())
}

/// The last day that was taken out, if the clock has come back to it. If the days opened since have
/// come up to it, or outnumber those taken out, then time has only caught up with it, and it stays out.
async fn day_returned_to(
    connection: &mut SqliteConnection,
    owner: Owner,
    now: Moment,
) -> Result<Option<DayId>, StoreError> {
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(None) };
    let query = sqlx::query_scalar(
        "WITH own AS (SELECT id, number, opened_at, misdated FROM days WHERE guild = ? AND owner IS ?)
         SELECT id FROM own AS last
         WHERE id = (SELECT max(id) FROM own WHERE misdated) AND opened_at <= ?
           AND NOT EXISTS (SELECT 1 FROM own WHERE NOT misdated AND number >= last.number)
           AND NOT EXISTS (SELECT 1 FROM own WHERE id > last.id AND number >= last.number - 1)
           AND (SELECT count(*) FROM own WHERE id > last.id) <= (SELECT sum(misdated) FROM own)",
    );
    Ok(query.bind(guild).bind(player).bind(now).fetch_optional(connection).await?)
}

/// Puts those days back, with the last one open again, and takes out the ones that opened since.
pub(super) async fn put_back(
    connection: &mut SqliteConnection,
    owner: Owner,
    now: Moment,
) -> Result<(), StoreError> {
    let Some(last) = day_returned_to(connection, owner, now).await? else { return Ok(()) };
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(()) };
    sqlx::query(
        "UPDATE days
         SET misdated = id > ?1,
             closed_at = iif(id = ?1 AND puzzles IS NOT NULL, NULL, min(closes_at, ?2))
         WHERE guild = ?3 AND owner IS ?4 AND (id > ?1 OR (misdated AND opened_at <= ?2))",
    )
    .bind(last)
    .bind(now)
    .bind(guild)
    .bind(player)
    .execute(&mut *connection)
    .await?;
    // Whoever was crowned at its early close can still be overtaken.
    sqlx::query(
        "UPDATE day_players SET won = 0
         WHERE day = (SELECT id FROM days WHERE id = ? AND closed_at IS NULL)",
    )
    .bind(last)
    .execute(connection)
    .await?;
    Ok(())
}
