//! The leaderboards of the daily and of tournaments, which SQL both sums and ranks.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::columns::PersonColumns;
use super::{Reader, StoreError, people};
use crate::model::leaderboard::{
    CompetitionQuery, CompetitionRow, DailyFigures, PAGE, TournamentFigures,
};
use crate::model::{GuildId, UserId};

/// A day counts once it is finished or closed.
const DAILY: &str = "
    WITH totals AS (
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
    SELECT user, name, ranked.* FROM ranked JOIN players ON id = player
    WHERE (position - 1) / ? = ? OR user = ?
    ORDER BY position";

/// Only those who have been on a podium.
const TOURNAMENTS: &str = "
    WITH totals AS (
        SELECT player, sum(won) AS wins, count(*) AS podiums
        FROM contests CROSS JOIN entrants ON contest = id
        WHERE guild = ? AND podium
          AND coalesce(closed_at, opened_at) >= ? AND coalesce(closed_at, opened_at) < ?
        GROUP BY player),
    ranked AS (
        SELECT *,
            row_number() OVER (ORDER BY wins DESC, podiums DESC, player) AS position,
            rank() OVER (ORDER BY wins DESC, podiums DESC) AS rank,
            count(*) OVER (PARTITION BY wins, podiums) AS level,
            count(*) OVER () AS listed
        FROM totals)
    SELECT user, name, ranked.* FROM ranked JOIN players ON id = player
    WHERE (position - 1) / ? = ? OR user = ?
    ORDER BY position";

pub async fn daily(
    reader: &Reader,
    query: &CompetitionQuery,
) -> Result<Vec<CompetitionRow<DailyFigures>>, StoreError> {
    let figures = |row: &SqliteRow| {
        Ok(DailyFigures {
            days_won: row.try_get("days_won")?,
            share_right: row.try_get("share_right")?,
        })
    };
    read(reader, DAILY, query, figures).await
}

pub async fn tournaments(
    reader: &Reader,
    query: &CompetitionQuery,
) -> Result<Vec<CompetitionRow<TournamentFigures>>, StoreError> {
    let figures = |row: &SqliteRow| {
        Ok(TournamentFigures { wins: row.try_get("wins")?, podiums: row.try_get("podiums")? })
    };
    read(reader, TOURNAMENTS, query, figures).await
}

async fn read<F>(
    reader: &Reader,
    statement: &'static str,
    query: &CompetitionQuery,
    figures: fn(&SqliteRow) -> sqlx::Result<F>,
) -> Result<Vec<CompetitionRow<F>>, StoreError> {
    let rows = sqlx::query(statement)
        .bind(query.guild)
        .bind(query.span.start)
        .bind(query.span.end)
        .bind(PAGE)
        .bind(query.page)
        .bind(query.caller)
        .fetch_all(&reader.0)
        .await?;
    let decode = |row: &SqliteRow| {
        Ok(CompetitionRow {
            person: PersonColumns::from_row(row)?.person(),
            position: row.try_get("position")?,
            rank: row.try_get("rank")?,
            level: row.try_get("level")?,
            listed: row.try_get("listed")?,
            figures: figures(row)?,
        })
    };
    rows.iter().map(decode).collect()
}

pub async fn tournaments_won(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<u32, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_scalar("SELECT count(*) FROM entrants WHERE player = ? AND won");
    Ok(query.bind(player).fetch_one(connection).await?)
}
