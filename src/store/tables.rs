//! Leaderboards. Each reads one server's results for one game, and never replays anything.

use sqlx::Row as _;
use sqlx::sqlite::SqliteRow;

use super::people::player_id;
use super::{Key, Reader, StoreError};
use crate::model::Name;
use crate::model::tables::{
    Leaderboard, Order, PRIOR_ROUNDS, Row, SETTLED_DECISIONS, SETTLED_ROUNDS, TableQuery, Totals,
};

/// The columns of [`Totals`], for guild `?1` and game `?2`.
macro_rules! totals {
    () => {
        "count(*) AS games,
         count(*) FILTER (WHERE verdict = 'win') AS wins,
         count(*) FILTER (WHERE verdict = 'win' AND between_people) AS wins_over_people,
         count(*) FILTER (WHERE verdict = 'draw') AS draws,
         count(*) FILTER (WHERE verdict = 'loss') AS losses,
         sum(points) AS points, sum(rounds) AS rounds, sum(feats) AS feats,
         max(best) AS highest, min(best) AS lowest, sum(decisions) AS decisions, total(cost) AS cost,
         (SELECT shown FROM ratings
          WHERE guild = ?1 AND kind = ?2 AND ratings.player = results.player) AS rating"
    };
}
pub(super) use totals;

/// Players sort by `settled`, `merit` and `tie`, all descending, and then by who came first.
/// Only the rows that are shown get their full totals.
macro_rules! table {
    ($keys:literal) => {
        concat!(
            "WITH keyed (player, settled, merit, tie) AS MATERIALIZED (SELECT player, ",
            $keys,
            " FROM results WHERE guild = ?1 AND kind = ?2 AND ended_at >= ?3 GROUP BY player),
             caller AS ", player_id!("?8", "?1"), ",
             page AS (SELECT * FROM keyed
                      ORDER BY settled DESC, merit DESC, tie DESC, player LIMIT ?10 OFFSET ?9),
             listed (player, position) AS (
                SELECT player,
                    ?9 + row_number() OVER (ORDER BY settled DESC, merit DESC, tie DESC, player)
                FROM page
                UNION
                SELECT player, (SELECT count(*) FROM keyed other
                                WHERE (other.settled, other.merit, other.tie, -other.player)
                                   >= (mine.settled, mine.merit, mine.tie, -mine.player))
                FROM keyed mine WHERE player IN caller)
             SELECT position, (SELECT name FROM players WHERE id = player) AS name,
                player IN caller AS is_caller, (SELECT count(*) FROM keyed) AS listed, ",
            totals!(),
            " FROM listed CROSS JOIN results USING (player)
             WHERE guild = ?1 AND kind = ?2 AND ended_at >= ?3 GROUP BY position ORDER BY position"
        )
    };
}

pub(super) fn sql(order: Order) -> &'static str {
    match order {
        Order::Wins => table!("1, total(verdict = 'win'), coalesce(avg(verdict = 'win'), 0)"),
        Order::Points { .. } => {
            table!("sum(rounds) >= ?5, (total(points) + ?7 * ?4) / (sum(rounds) + ?7), count(*)")
        }
        Order::Rating => table!(
            "1, coalesce((SELECT shown FROM ratings WHERE guild = ?1 AND kind = ?2
                              AND ratings.player = results.player), -1e9), count(*)"
        ),
        Order::Skill => {
            table!("sum(decisions) >= ?6, coalesce(-total(cost) / sum(decisions), -1e9), count(*)")
        }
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
        rating: row.try_get("rating")?,
    })
}

fn row(row: &SqliteRow) -> Result<Row, sqlx::Error> {
    Ok(Row {
        position: row.try_get("position")?,
        name: Name::new(row.try_get("name")?),
        is_caller: row.try_get("is_caller")?,
        totals: totals_of(row)?,
    })
}

pub async fn table(reader: &Reader, query: TableQuery) -> Result<Leaderboard, StoreError> {
    let par = if let Order::Points { par } = query.order { par } else { 0.0 };
    let rows = sqlx::query(sql(query.order))
        .bind(query.guild.key())
        .bind(query.game)
        .bind(query.since.0)
        .bind(par)
        .bind(SETTLED_ROUNDS)
        .bind(SETTLED_DECISIONS)
        .bind(PRIOR_ROUNDS)
        .bind(query.caller.key())
        .bind(query.skip)
        .bind(query.take)
        .fetch_all(&reader.0)
        .await?;
    Ok(Leaderboard {
        listed: rows.first().map_or(Ok(0), |row| row.try_get("listed"))?,
        rows: rows.iter().map(row).collect::<Result<_, _>>()?,
    })
}
