//! Leaderboards. Each reads one server's results for one game, and never replays anything.

use sqlx::Row as _;
use sqlx::sqlite::SqliteRow;

use super::people::{person, player_id};
use super::{Key, Reader, StoreError};
use crate::model::GuildId;
use crate::model::leaderboard::{
    Champions, Leaderboard, LeaderboardQuery, Order, PRIOR_ROUNDS, Row, SETTLED_DECISIONS, Totals,
};
use crate::model::rating::Rating;
use crate::text::Moment;

/// The columns of [`Totals`], for guild `?1` and game `?2`.
macro_rules! totals {
    () => {
        "count(*) AS games,
         count(*) FILTER (WHERE verdict = 'win') AS wins,
         count(*) FILTER (WHERE verdict = 'win' AND between_people) AS wins_over_people,
         count(*) FILTER (WHERE verdict = 'draw') AS draws,
         count(*) FILTER (WHERE verdict = 'loss') AS losses,
         sum(points) AS points, sum(rounds) AS rounds, sum(feats) AS feats,
         max(best) AS highest, min(best) AS lowest, coalesce(sum(decisions) FILTER (WHERE stake > 0), 0) AS decisions,
         total(cost) FILTER (WHERE stake > 0) AS cost, total(stake) AS stake,
         (SELECT mean FROM ratings WHERE guild = ?1 AND kind = ?2 AND ratings.player = results.player) AS mean,
         (SELECT uncertainty FROM ratings WHERE guild = ?1 AND kind = ?2 AND ratings.player = results.player) AS uncertainty"
    };
}
pub(super) use totals;

/// Players sort by `settled`, `merit` and `tie`, all descending, and then by who came first.
/// Only the rows that are shown get their full totals, and only the first of them and the caller's
/// count who is ahead.
macro_rules! table {
    ($keys:literal) => {
        concat!(
            "WITH keyed (player, settled, merit, tie) AS MATERIALIZED (SELECT player, ",
            $keys,
            " FROM results WHERE guild = ?1 AND kind = ?2 AND ended_at >= ?3 AND ended_at < ?5 GROUP BY player),
             caller AS ", player_id!("?8", "?1"), ",
             page AS (SELECT * FROM keyed
                      ORDER BY settled DESC, merit DESC, tie DESC, player LIMIT ?10 OFFSET ?9),
             listed (player, settled, merit, tie, position) AS (
                 SELECT *, ?9 + row_number() OVER (ORDER BY settled DESC, merit DESC, tie DESC, player) FROM page
                 UNION
                 SELECT *, (SELECT count(*) FROM keyed other
                                 WHERE (other.settled, other.merit, other.tie, -other.player)
                                    >= (mine.settled, mine.merit, mine.tie, -mine.player))
                 FROM keyed mine WHERE player IN caller AND player NOT IN (SELECT player FROM page))
             SELECT position, settled, merit, tie,
                    CASE WHEN position = 1 THEN 0 WHEN position = ?9 + 1 OR player IN caller THEN (
                        SELECT count(*) FROM keyed other
                        WHERE (other.settled, other.merit, other.tie) > (listed.settled, listed.merit, listed.tie)) END AS ahead,
                    (SELECT name FROM players WHERE id = player) AS name, (SELECT user FROM players WHERE id = player) AS user,
                    player IN caller AS is_caller, (SELECT count(*) FROM keyed) AS listed, ",
            totals!(),
            " FROM listed CROSS JOIN results USING (player)
             WHERE guild = ?1 AND kind = ?2 AND ended_at >= ?3 AND ended_at < ?5 GROUP BY position ORDER BY position"
        )
    };
}

pub(super) fn sql(order: Order) -> &'static str {
    match order {
        Order::Wins => table!(
            "1, count(*) FILTER (WHERE verdict = 'win' AND between_people),
             count(*) FILTER (WHERE verdict = 'win')"
        ),
        Order::Points { .. } => table!(
            "1, CAST(round(10 * (total(points) + ?7 * ?4) / (sum(rounds) + ?7)) AS INTEGER), 0"
        ),
        Order::Rating => table!(
            "EXISTS (SELECT 1 FROM ratings
                     WHERE guild = ?1 AND kind = ?2 AND ratings.player = results.player),
             coalesce((SELECT shown FROM ratings
                       WHERE guild = ?1 AND kind = ?2 AND ratings.player = results.player), 0), 0"
        ),
        // `review::accuracy`, for sorting. A game that awaits its analysis has no stake yet.
        Order::Skill => table!(
            "total(decisions) FILTER (WHERE stake > 0) >= ?6,
             CASE WHEN total(stake) <= 1e-9 THEN -1
                  WHEN total(cost) FILTER (WHERE stake > 0) < 1e-9 THEN 1000
                  ELSE CAST(max(0, min(999, round(
                      1000 * (1 - total(cost) FILTER (WHERE stake > 0) / total(stake))
                  ))) AS INTEGER) END, 0"
        ),
    }
}

pub(super) fn totals_of(row: &SqliteRow) -> Result<Totals, sqlx::Error> {
    Ok(Totals {
        games: row.try_get("games")?,
        wins: row.try_get("wins")?,
        wins_over_people: row.try_get("wins_over_people")?,
        draws: row.try_get("draws")?,
        losses: row.try_get("losses")?,
        points: row.try_get("points")?,
        rounds: row.try_get("rounds")?,
        feats: row.try_get("feats")?,
        highest: row.try_get("highest")?,
        lowest: row.try_get("lowest")?,
        decisions: row.try_get("decisions")?,
        cost: row.try_get("cost")?,
        stake: row.try_get("stake")?,
        rating: Option::zip(row.try_get("mean")?, row.try_get("uncertainty")?)
            .map(|(mean, uncertainty)| Rating { mean, uncertainty }),
    })
}

fn ranked(stored: &[SqliteRow]) -> Result<Vec<Row>, sqlx::Error> {
    let (mut rows, mut above) = (Vec::new(), None);
    for row in stored {
        let keys: (bool, i64, i64) =
            (row.try_get("settled")?, row.try_get("merit")?, row.try_get("tie")?);
        let position: u32 = row.try_get("position")?;
        let rank = match (row.try_get::<Option<u32>, _>("ahead")?, above) {
            (Some(ahead), _) => ahead + 1,
            (None, Some((theirs, rank))) if theirs == keys => rank,
            (None, _) => position,
        };
        above = Some((keys, rank));
        rows.push(Row {
            position,
            rank: keys.0.then_some(rank),
            merit: keys.1,
            person: person(row.try_get("user")?, row.try_get("name")?),
            is_caller: row.try_get("is_caller")?,
            totals: totals_of(row)?,
        });
    }
    Ok(rows)
}

pub async fn table(reader: &Reader, query: LeaderboardQuery) -> Result<Leaderboard, StoreError> {
    let par = if let Order::Points { par } = query.order { par } else { 0.0 };
    let rows = sqlx::query(sql(query.order))
        .bind(query.guild.key())
        .bind(query.spec.name)
        .bind(query.since.0)
        .bind(par)
        .bind(query.until.0)
        .bind(SETTLED_DECISIONS)
        .bind(PRIOR_ROUNDS)
        .bind(query.caller.key())
        .bind(query.skip)
        .bind(query.take)
        .fetch_all(&reader.0)
        .await?;
    Ok(Leaderboard {
        spec: query.spec,
        order: query.order,
        listed: rows.first().map_or(Ok(0), |row| row.try_get("listed"))?,
        rows: ranked(&rows)?,
    })
}

/// Up to three, if they are level.
pub async fn champions(
    reader: &Reader,
    guild: GuildId,
    period: std::ops::Range<Moment>,
) -> Result<Champions, StoreError> {
    let query = sqlx::query_as(
        "SELECT user, name, wins FROM (
             SELECT player, count(*) AS wins FROM results
             WHERE guild = ? AND ended_at >= ? AND ended_at < ? AND verdict = 'win' AND between_people
             GROUP BY player ORDER BY wins DESC, player LIMIT 3)
         JOIN players ON id = player ORDER BY wins DESC, player",
    );
    let rows: Vec<(i64, String, u32)> = query
        .bind(guild.key())
        .bind(period.start.0)
        .bind(period.end.0)
        .fetch_all(&reader.0)
        .await?;
    let wins = rows.first().map_or(0, |row| row.2);
    let level = rows.iter().filter(|row| row.2 == wins);
    Ok(Champions { people: level.map(|(user, name, _)| person(*user, name)).collect(), wins })
}
