//! Leaderboards. Each reads one server's results for one game, and never replays anything.
//!
//! SQL sums what an order needs for every player, and the model ranks them. Only the rows that
//! are shown then get a name and full totals.

use std::ops::Range;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, SqliteConnection};
use tokio::task::coop::consume_budget;

use super::people::{self, PlayerId};
use super::{Reader, StoreError, stats};
use crate::games::Per;
use crate::games::skill::{Graded, Skill};
use crate::model::leaderboard::{
    By, CHAMPIONS_NAMED, Champions, Leaderboard, LeaderboardQuery, Row,
};
use crate::model::ranking::{self, Merit};
use crate::model::{GuildId, Person};
use crate::text::Moment;

pub(super) const WINS_AND_RATING: &str = "
    SELECT player,
           count(*) FILTER (WHERE verdict = 'win' AND between_people),
           count(*) FILTER (WHERE verdict = 'win'),
           (SELECT shown FROM ratings
            WHERE (guild, kind, player) = (results.guild, results.kind, results.player))
    FROM results
    WHERE guild = ? AND kind = ? AND ended_at >= ? AND ended_at < ?
    GROUP BY player ORDER BY player";

pub(super) const POINTS: &str = "
    SELECT player, total(points), sum(rounds)
    FROM results
    WHERE guild = ? AND kind = ? AND ended_at >= ? AND ended_at < ? AND rounds > 0
    GROUP BY player ORDER BY player";

/// A game that awaits its analysis has no stake yet, and is left out.
pub(super) const SKILL: &str = "
    SELECT player,
           sum(iif(unit = 'chance' AND stake > 0, decisions, 0)),
           total(cost) FILTER (WHERE unit = 'chance' AND stake > 0),
           total(stake) FILTER (WHERE unit = 'chance'),
           sum(iif(unit = 'points' AND stake > 0, decisions, 0)),
           total(cost) FILTER (WHERE unit = 'points' AND stake > 0),
           total(stake) FILTER (WHERE unit = 'points')
    FROM results
    WHERE guild = ? AND kind = ? AND ended_at >= ? AND ended_at < ?
    GROUP BY player ORDER BY player";

/// Of equal scores, the first keeps the record.
pub(super) const RECORD: &str = "
    SELECT player, best
    FROM results
    WHERE guild = ? AND kind = ? AND best IS NOT NULL
    ORDER BY best DESC, ended_at, game LIMIT 1";

pub async fn read(reader: &Reader, query: &LeaderboardQuery) -> Result<Leaderboard, StoreError> {
    let LeaderboardQuery { guild, spec, order, .. } = *query;
    // In one transaction, so that a game which ends meanwhile is in every figure or in none.
    let mut snapshot = reader.0.begin().await?;
    let caller = people::find(&mut snapshot, Some(guild), query.caller).await?;
    let merits = merits(&mut snapshot, query).await?;
    let listed = merits.len() as u32;
    let mut rows = Vec::new();
    for (player, listing) in ranking::rank(merits) {
        let is_caller = Some(player) == caller;
        if is_caller || query.positions.contains(&listing.position) {
            let person = people::person(&mut snapshot, player).await?;
            let totals =
                stats::totals(&mut snapshot, Some(guild), spec, player, &query.span).await?;
            rows.push(Row { listing, person, is_caller, totals });
        }
    }
    let record = match spec.points_per() {
        Per::Sheet => record(&mut snapshot, query).await?,
        Per::Round => None,
    };
    Ok(Leaderboard { spec, order, listed, rows, record })
}

async fn record(
    connection: &mut SqliteConnection,
    query: &LeaderboardQuery,
) -> Result<Option<(Person, i64)>, StoreError> {
    let best = sqlx::query_as(RECORD).bind(query.guild).bind(query.spec.name);
    let Some((player, points)) = best.fetch_optional(&mut *connection).await? else {
        return Ok(None);
    };
    Ok(Some((people::person(connection, player).await?, points)))
}

/// Everyone with a result in the period, in the order in which they first played here.
async fn merits(
    connection: &mut SqliteConnection,
    query: &LeaderboardQuery,
) -> Result<Vec<(PlayerId, Merit)>, StoreError> {
    type WinsAndRating = (PlayerId, u32, u32, Option<i64>);
    type SkillByUnit = (PlayerId, u32, f64, f64, u32, f64, f64);

    let mut merits = Vec::new();
    match query.order {
        By::Wins => {
            let rows: Vec<WinsAndRating> = sums(connection, WINS_AND_RATING, query).await?;
            for (player, over_people, all, _) in rows {
                merits.push((player, Merit::of_wins(over_people, all)));
            }
        }
        By::Rating => {
            let rows: Vec<WinsAndRating> = sums(connection, WINS_AND_RATING, query).await?;
            for (player, _, _, rating) in rows {
                merits.push((player, Merit::of_rating(rating)));
            }
        }
        By::Points => {
            for (player, points, rounds) in sums(connection, POINTS, query).await? {
                merits.push((player, Merit::of_points(points, rounds, query.spec.points_per())));
            }
        }
        By::Skill => {
            let graded =
                |decisions, cost, stake| Graded { decisions, cost, stake, ..Graded::default() };
            let rows: Vec<SkillByUnit> = sums(connection, SKILL, query).await?;
            for row in rows {
                let skill = Skill(vec![graded(row.1, row.2, row.3), graded(row.4, row.5, row.6)]);
                merits.push((row.0, Merit::of_skill(&skill)));
            }
        }
    }
    Ok(merits)
}

async fn sums<T>(
    connection: &mut SqliteConnection,
    statement: &'static str,
    query: &LeaderboardQuery,
) -> Result<Vec<T>, sqlx::Error>
where
    T: for<'r> FromRow<'r, SqliteRow> + Send + Unpin,
{
    let mut rows = sqlx::query_as(statement)
        .bind(query.guild)
        .bind(query.spec.name)
        .bind(query.span.start)
        .bind(query.span.end)
        .fetch(connection);
    let mut sums = Vec::new();
    while let Some(row) = rows.try_next().await? {
        sums.push(row);
        // Rows can come faster than they are decoded, so nothing else would get to run.
        consume_budget().await;
    }
    Ok(sums)
}

/// Whoever won most in the span. Of those who are level, the first few are named.
pub async fn champions(
    reader: &Reader,
    guild: GuildId,
    span: Range<Moment>,
) -> Result<Champions, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let best: Vec<(PlayerId, u32, u32)> = sqlx::query_as(
        "WITH winners AS MATERIALIZED (
             SELECT player, count(*) AS wins FROM results
             WHERE guild = ? AND ended_at >= ? AND ended_at < ?
               AND verdict = 'win' AND between_people
             GROUP BY player)
         SELECT player, wins, count(*) OVER () FROM winners
         WHERE wins = (SELECT max(wins) FROM winners)
         ORDER BY player LIMIT ?",
    )
    .bind(guild)
    .bind(span.start)
    .bind(span.end)
    .bind(CHAMPIONS_NAMED)
    .fetch_all(&mut *connection)
    .await?;
    let mut champions = Champions::default();
    for (player, wins, count) in best {
        champions.wins = wins;
        champions.count = count;
        champions.people.push(people::person(connection, player).await?);
    }
    Ok(champions)
}
