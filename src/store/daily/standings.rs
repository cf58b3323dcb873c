//! How people rank on one day. Names are read afresh each time.

use sqlx::FromRow;

use crate::model::DayId;
use crate::model::daily::{Day, DayStanding, LISTED, Marks, Results, Standings};
use crate::model::leaderboard::{CHAMPIONS_NAMED, Champions};
use crate::store::columns::PersonColumns;
use crate::store::{Reader, StoreError};

#[derive(FromRow)]
struct StandingColumns {
    #[sqlx(flatten)]
    person: PersonColumns,
    marks: String,
    streak: Option<u32>,
}

pub async fn results(reader: &Reader, day: DayId) -> Result<Results, StoreError> {
    let query =
        sqlx::query_as("SELECT marks, count(*) FROM day_players WHERE day = ? GROUP BY marks");
    let rows: Vec<(String, u32)> = query.bind(day).fetch_all(&reader.0).await?;
    Ok(Results(rows.into_iter().map(|(marks, count)| (Marks::read(&marks), count)).collect()))
}

/// Of level players, whoever got there first is listed first.
pub async fn of(reader: &Reader, day: Day) -> Result<Standings, StoreError> {
    let rows: Vec<StandingColumns> = sqlx::query_as(
        "SELECT user, name, marks, streak FROM (
             SELECT * FROM day_players WHERE day = ? ORDER BY share DESC, answered_at LIMIT ?)
         JOIN players ON id = player
         ORDER BY share DESC, answered_at",
    )
    .bind(day.id)
    .bind(LISTED)
    .fetch_all(&reader.0)
    .await?;
    let standing = |StandingColumns { person, marks, streak }| DayStanding {
        person: person.person(),
        marks: Marks::read(&marks),
        streak,
    };
    let top = rows.into_iter().map(standing).collect();
    Ok(Standings { day, top, results: results(reader, day.id).await? })
}

/// Those who were crowned when the day closed.
pub async fn winners(reader: &Reader, day: DayId) -> Result<Champions, StoreError> {
    let query = sqlx::query_as(
        "SELECT user, name FROM day_players CROSS JOIN players ON id = player
         WHERE day = ? AND won ORDER BY answered_at LIMIT ?",
    );
    let rows: Vec<PersonColumns> =
        query.bind(day).bind(CHAMPIONS_NAMED).fetch_all(&reader.0).await?;
    let query = sqlx::query_scalar("SELECT count(*) FROM day_players WHERE day = ? AND won");
    let count = query.bind(day).fetch_one(&reader.0).await?;
    Ok(Champions { people: rows.iter().map(PersonColumns::person).collect(), count, wins: 1 })
}
