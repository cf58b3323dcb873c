//! The spells in which the hosted bot was down for long enough to lose a whole day.

use std::ops::Range;
use std::time::Duration;

use sqlx::SqliteConnection;

use crate::store::{Reader, StoreError};
use crate::text::Moment;

/// Less than the shortest day that a change of the clocks can make.
const WORTH_KEEPING: Duration = Duration::from_hours(20);

pub(super) async fn note_up(
    connection: &mut SqliteConnection,
    now: Moment,
) -> Result<(), StoreError> {
    sqlx::query("INSERT INTO outages SELECT at, ? FROM last_up WHERE at < ?")
        .bind(now)
        .bind(now - WORTH_KEEPING)
        .execute(&mut *connection)
        .await?;
    undo_fast_clock(connection, now).await?;
    sqlx::query("UPDATE last_up SET at = ?").bind(now).execute(connection).await?;
    Ok(())
}

/// A clock that was set far ahead looked like an outage, of days that are still to come. It also
/// closed the days that were open, so missing those costs no streak.
async fn undo_fast_clock(connection: &mut SqliteConnection, now: Moment) -> Result<(), StoreError> {
    let trim = sqlx::query_scalar("UPDATE outages SET until = ?1 WHERE until > ?1 RETURNING since");
    let jumps: Vec<Moment> = trim.bind(now).fetch_all(&mut *connection).await?;
    if let Some(jumped_at) = jumps.into_iter().min() {
        let excuse = sqlx::query("UPDATE days SET excused = 1 WHERE closed_at > ?");
        excuse.bind(jumped_at).execute(connection).await?;
    }
    Ok(())
}

pub async fn since(reader: &Reader, moment: Moment) -> Result<Vec<Range<Moment>>, StoreError> {
    let query = sqlx::query_as("SELECT since, until FROM outages WHERE until > ?");
    let rows: Vec<(Moment, Moment)> = query.bind(moment).fetch_all(&reader.0).await?;
    Ok(rows.into_iter().map(|(since, until)| since..until).collect())
}
