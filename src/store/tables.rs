//! Leaderboards. Each reads one server's results for one game, and never replays anything.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row as _};

use super::{Key, Reader, StoreError};
use crate::model::{GuildId, Moment, Name, Person, UserId};

/// An average on less play than this is provisional.
pub const SETTLED_ROUNDS: u32 = 10;
pub const SETTLED_DECISIONS: u32 = 50;
/// Points per round are ordered as if everyone had also played this many rounds at par.
pub const PRIOR_ROUNDS: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Wins,
    Points { par: f64 },
    Rating,
    Skill,
}

#[derive(Clone, Copy, Debug)]
pub struct TableQuery {
    pub guild: GuildId,
    pub game: &'static str,
    pub since: Moment,
    pub order: Order,
    pub caller: UserId,
    pub skip: u32,
    pub take: u32,
}

/// One player's sums in one game.
#[derive(Clone, Debug, Default, PartialEq, FromRow)]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    pub wins_over_people: u32,
    pub draws: u32,
    pub losses: u32,
    pub points: i64,
    pub rounds: u32,
    pub feats: u32,
    pub highest: Option<i64>,
    pub lowest: Option<i64>,
    pub decisions: u32,
    pub cost: f64,
    pub rating: Option<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1.
    pub position: u32,
    pub name: Name,
    pub is_caller: bool,
    pub totals: Totals,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Leaderboard {
    pub listed: u32,
    /// The page asked for, and the caller's row wherever it is.
    pub rows: Vec<Row>,
}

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
             caller AS (SELECT id FROM players WHERE user = ?8 AND guild = ?1),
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

impl Order {
    pub(super) fn sql(self) -> &'static str {
        match self {
            Self::Wins => table!("1, total(verdict = 'win'), coalesce(avg(verdict = 'win'), 0)"),
            Self::Points { .. } => {
                table!(
                    "sum(rounds) >= ?5, (total(points) + ?7 * ?4) / (sum(rounds) + ?7), count(*)"
                )
            }
            Self::Rating => table!(
                "1, coalesce((SELECT shown FROM ratings WHERE guild = ?1 AND kind = ?2
                              AND ratings.player = results.player), -1e9), count(*)"
            ),
            Self::Skill => {
                table!(
                    "sum(decisions) >= ?6, coalesce(-total(cost) / sum(decisions), -1e9), count(*)"
                )
            }
        }
    }
}

fn row(row: &SqliteRow) -> Result<Row, sqlx::Error> {
    Ok(Row {
        position: row.try_get("position")?,
        name: Name::new(row.try_get("name")?),
        is_caller: row.try_get("is_caller")?,
        totals: Totals::from_row(row)?,
    })
}

pub async fn table(reader: &Reader, query: TableQuery) -> Result<Leaderboard, StoreError> {
    let par = if let Order::Points { par } = query.order { par } else { 0.0 };
    let rows = sqlx::query(query.order.sql())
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

/// The name that this server's tables show for someone.
pub async fn name(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<Name>, StoreError> {
    let query = sqlx::query_scalar("SELECT name FROM players WHERE user = ? AND guild = ?");
    let name: Option<String> =
        query.bind(user.key()).bind(guild.key()).fetch_optional(&reader.0).await?;
    Ok(name.as_deref().map(Name::new))
}

/// Up to two of the server's players with this name, in any case.
pub async fn named(
    reader: &Reader,
    guild: GuildId,
    name: &Name,
) -> Result<Vec<Person>, StoreError> {
    let query =
        "SELECT user, name FROM players WHERE guild = ? AND name = ? COLLATE NOCASE LIMIT 2";
    let rows: Vec<(i64, String)> =
        sqlx::query_as(query).bind(guild.key()).bind(name.as_str()).fetch_all(&reader.0).await?;
    let person = |(user, name): (i64, String)| Person {
        id: UserId(user.cast_unsigned()),
        name: Name::new(&name),
    };
    Ok(rows.into_iter().map(person).collect())
}
