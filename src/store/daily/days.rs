//! Days: opening, finding and closing them.

use sqlx::types::Json;
use sqlx::{FromRow, SqliteConnection};

use crate::games::Puzzle;
use crate::model::daily::{Day, DayNumber, DayPlan, DayState, Owner};
use crate::model::{DayId, GameId, GuildId, UserId};
use crate::store::columns::guild_column;
use crate::store::people::{self, PlayerId};
use crate::store::{Reader, StoreError};
use crate::text::Moment;

#[derive(FromRow)]
struct DayRow {
    id: DayId,
    number: DayNumber,
    closes_at: Moment,
    closed_at: Option<Moment>,
    excused: bool,
    streaks_from: DayNumber,
}

impl From<DayRow> for Day {
    fn from(row: DayRow) -> Self {
        let state = match row.closed_at {
            None => DayState::Open,
            Some(_) if row.excused => DayState::Excused,
            Some(_) => DayState::Closed,
        };
        let plan = DayPlan {
            number: row.number,
            closes_at: row.closes_at,
            streaks_from: row.streaks_from,
        };
        Self { id: row.id, plan, state }
    }
}

/// The columns `guild` and `owner`. `None` for a person who is not stored, and so has no day.
pub(super) async fn key(
    connection: &mut SqliteConnection,
    owner: Owner,
) -> Result<Option<(GuildId, Option<PlayerId>)>, StoreError> {
    let Owner::Person(user) = owner else { return Ok(Some((guild_column(owner.guild()), None))) };
    let player = people::find(connection, None, user).await?;
    Ok(player.map(|player| (guild_column(None), Some(player))))
}

/// `None` too if it is someone else's.
pub async fn find(reader: &Reader, owner: Owner, id: DayId) -> Result<Option<Day>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(None) };
    let query = sqlx::query_as::<_, DayRow>(
        "SELECT * FROM day_plans WHERE id = ? AND guild = ? AND owner IS ?",
    );
    Ok(query.bind(id).bind(guild).bind(player).fetch_optional(connection).await?.map(Day::from))
}

pub async fn newest(reader: &Reader, owner: Owner) -> Result<Option<Day>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(None) };
    let query = sqlx::query_as::<_, DayRow>(
        "SELECT * FROM day_plans WHERE guild = ? AND owner IS ? ORDER BY id DESC LIMIT 1",
    );
    Ok(query.bind(guild).bind(player).fetch_optional(connection).await?.map(Day::from))
}

/// The newest day that is closed, among those up to `last`.
pub async fn newest_closed(
    reader: &Reader,
    owner: Owner,
    last: DayId,
) -> Result<Option<Day>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(None) };
    let query = sqlx::query_as::<_, DayRow>(
        "SELECT * FROM day_plans
         WHERE guild = ? AND owner IS ? AND id <= ? AND closed_at IS NOT NULL
         ORDER BY id DESC LIMIT 1",
    );
    Ok(query.bind(guild).bind(player).bind(last).fetch_optional(connection).await?.map(Day::from))
}

/// Whoever's it is.
pub async fn by_id(reader: &Reader, id: DayId) -> Result<Option<Day>, StoreError> {
    let query = sqlx::query_as::<_, DayRow>("SELECT * FROM day_plans WHERE id = ?");
    Ok(query.bind(id).fetch_optional(&reader.0).await?.map(Day::from))
}

/// The days of every owner that have yet to be closed.
pub async fn unclosed(reader: &Reader) -> Result<Vec<Day>, StoreError> {
    let query = sqlx::query_as::<_, DayRow>("SELECT * FROM day_plans WHERE closed_at IS NULL");
    Ok(query.fetch_all(&reader.0).await?.into_iter().map(Day::from).collect())
}

/// The days that someone in this server finished, oldest first.
pub async fn finished_in(reader: &Reader, guild: GuildId) -> Result<Vec<Day>, StoreError> {
    let query = sqlx::query_as::<_, DayRow>(
        "SELECT * FROM day_plans
         WHERE guild = ? AND EXISTS (SELECT 1 FROM day_players WHERE day = id AND streak IS NOT NULL)
         ORDER BY id",
    );
    Ok(query.bind(guild).fetch_all(&reader.0).await?.into_iter().map(Day::from).collect())
}

/// The open days whose standings name this person.
pub async fn open_with(reader: &Reader, user: UserId) -> Result<Vec<DayId>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let mut days = Vec::new();
    for membership in people::memberships(connection, user).await? {
        let query = sqlx::query_scalar::<_, DayId>(
            "SELECT id FROM day_players CROSS JOIN days ON id = day
             WHERE player = ? AND closed_at IS NULL",
        );
        days.extend(query.bind(membership.id).fetch_all(&mut *connection).await?);
    }
    Ok(days)
}

/// `None` on a day that was played as runs.
pub async fn puzzle(
    reader: &Reader,
    day: DayId,
    index: usize,
) -> Result<Option<Puzzle>, StoreError> {
    let query = sqlx::query_scalar("SELECT puzzles -> ? FROM days WHERE id = ?");
    let found: Option<Option<Json<Puzzle>>> =
        query.bind(index as i64).bind(day).fetch_optional(&reader.0).await?;
    Ok(found.flatten().map(|Json(puzzle)| puzzle))
}

/// Whether this game is a run of a day that was played as runs.
pub async fn has_run(reader: &Reader, run: GameId) -> Result<bool, StoreError> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM games JOIN days ON days.id = contest WHERE games.id = ?",
    );
    Ok(query.bind(run).fetch_one(&reader.0).await?)
}

pub(super) async fn open(
    connection: &mut SqliteConnection,
    owner: Owner,
    plan: &DayPlan,
    puzzles: &[Puzzle],
    now: Moment,
) -> Result<(), StoreError> {
    let Some((guild, player)) = key(connection, owner).await? else { return Ok(()) };
    sqlx::query(
        "INSERT INTO days (id, guild, owner, number, opened_at, closes_at, streaks_from, puzzles, excused)
         VALUES (max(?1, (SELECT coalesce(max(id), 0) + 1 FROM days)), ?2, ?3, ?4, ?1, ?5, ?6, ?7,
                 EXISTS (SELECT 1 FROM day_plans WHERE guild = ?2 AND owner IS ?3 AND number = ?4))",
    )
    .bind(now)
    .bind(guild)
    .bind(player)
    .bind(plan.number)
    .bind(plan.closes_at)
    .bind(plan.streaks_from)
    .bind(Json(puzzles))
    .execute(connection)
    .await?;
    Ok(())
}

/// Closes a day unless it is closed, and crowns all who rank first if two or more finished.
pub(super) async fn close(
    connection: &mut SqliteConnection,
    day: DayId,
    now: Moment,
) -> Result<(), StoreError> {
    let closed = sqlx::query(
        "UPDATE days SET closed_at = min(?1, closes_at)
         WHERE id = ?2 AND closed_at IS NULL",
    )
    .bind(now)
    .bind(day)
    .execute(&mut *connection)
    .await?;
    if closed.rows_affected() > 0 {
        sqlx::query(
            "UPDATE day_players SET won = 1
             WHERE day = ?1 AND share = (
                 SELECT max(share) FROM day_players WHERE day = ?1 HAVING count(streak) >= 2)",
        )
        .bind(day)
        .execute(connection)
        .await?;
    }
    Ok(())
}
