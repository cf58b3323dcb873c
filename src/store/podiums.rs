//! The leaderboard of tournaments won, and of podiums.

use std::ops::Range;

use sqlx::FromRow;

use super::columns::PersonColumns;
use super::{Reader, StoreError, people};
use crate::model::leaderboard::{PAGE, TournamentRow};
use crate::model::{GuildId, UserId};
use crate::text::Moment;

#[derive(FromRow)]
struct LeaderboardColumns {
    #[sqlx(flatten)]
    person: PersonColumns,
    position: u32,
    rank: u32,
    wins: u32,
    podiums: u32,
    listed: u32,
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

/// One page of those who have been on a podium, and the caller's row wherever it is.
pub async fn leaderboard(
    reader: &Reader,
    guild: GuildId,
    span: Range<Moment>,
    page: u32,
    caller: Option<UserId>,
) -> Result<Vec<TournamentRow>, StoreError> {
    let rows: Vec<LeaderboardColumns> = sqlx::query_as(
        "WITH totals AS (
             SELECT player, sum(won) AS wins, count(*) AS podiums
             FROM contests CROSS JOIN entrants ON contest = id
             WHERE guild = ? AND podium
               AND coalesce(closed_at, opened_at) >= ? AND coalesce(closed_at, opened_at) < ?
             GROUP BY player),
         ranked AS (
             SELECT *,
                    row_number() OVER (ORDER BY wins DESC, podiums DESC, player) AS position,
                    rank() OVER (ORDER BY wins DESC, podiums DESC) AS rank,
                    count(*) OVER () AS listed
             FROM totals)
         SELECT user, name, position, rank, wins, podiums, listed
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
    let row = |LeaderboardColumns { person, position, rank, wins, podiums, listed }| {
        TournamentRow { person: person.person(), position, rank, wins, podiums, listed }
    };
    Ok(rows.into_iter().map(row).collect())
}
