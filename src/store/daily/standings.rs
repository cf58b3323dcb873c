//! How people rank: on one day, and over many. Names are read afresh each time.

use std::ops::Range;

use sqlx::FromRow;

use crate::model::daily::{Day, DayStanding, LISTED, Marks, Results, Standings};
use crate::model::leaderboard::{CHAMPIONS_NAMED, Champions, DailyRow, PAGE};
use crate::model::{DayId, GuildId, UserId};
use crate::store::columns::PersonColumns;
use crate::store::{Reader, StoreError};
use crate::text::Moment;

#[derive(FromRow)]
struct StandingColumns {
    #[sqlx(flatten)]
    person: PersonColumns,
    marks: String,
    streak: Option<u32>,
}

#[derive(FromRow)]
struct LeaderboardColumns {
    #[sqlx(flatten)]
    person: PersonColumns,
    position: u32,
    rank: u32,
    days_won: u32,
    share_right: Option<u32>,
    level: u32,
    listed: u32,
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

/// One page, and the caller's row wherever it is. A day counts once it is finished or closed.
pub async fn leaderboard(
    reader: &Reader,
    guild: GuildId,
    span: Range<Moment>,
    page: u32,
    caller: Option<UserId>,
) -> Result<Vec<DailyRow>, StoreError> {
    let rows: Vec<LeaderboardColumns> = sqlx::query_as(
        "WITH totals AS (
             SELECT player, sum(won) AS days_won, CAST(avg(share) AS INTEGER) AS share_right
             FROM days CROSS JOIN day_players ON day = id
             WHERE guild = ? AND opened_at >= ? AND opened_at < ?
               AND (streak IS NOT NULL OR (closed_at IS NOT NULL AND share IS NOT NULL))
             GROUP BY player),
         ranked AS (
             SELECT *,
                    row_number() OVER (ORDER BY days_won DESC, share_right DESC, player) AS position,
                    rank() OVER (ORDER BY days_won DESC, share_right DESC) AS rank,
                    count(*) OVER (PARTITION BY days_won, share_right) AS level,
                    count(*) OVER () AS listed
             FROM totals)
         SELECT user, name, position, rank, days_won, share_right, level, listed
         FROM ranked JOIN players ON id = player
         WHERE (position - 1) / ? = ? OR user = ?
         ORDER BY position",
    )
    .bind(guild)
    .bind(span.start.0)
    .bind(span.end.0)
    .bind(PAGE)
    .bind(page)
    .bind(caller)
    .fetch_all(&reader.0)
    .await?;
    let row = |row: LeaderboardColumns| DailyRow {
        person: row.person.person(),
        position: row.position,
        rank: row.rank,
        days_won: row.days_won,
        share_right: row.share_right,
        level: row.level,
        listed: row.listed,
    };
    Ok(rows.into_iter().map(row).collect())
}
