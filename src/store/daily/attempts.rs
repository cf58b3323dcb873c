//! Each player's answers, and their record over all days.

use sqlx::SqliteConnection;
use sqlx::types::Json;

use crate::model::daily::{Attempt, DayPlan, Marks, Streak};
use crate::model::leaderboard::DailyRecord;
use crate::model::{DayId, GuildId, Person, Place, UserId};
use crate::store::{Reader, StoreError, groups, guilds, people};
use crate::text::Moment;

/// An attempt that has just gained an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Answered {
    pub day: DayId,
    pub place: Place,
    pub person: Person,
    pub attempt: Attempt,
}

/// Does nothing if the day has closed, or the attempt has changed, since the host read them.
pub(super) async fn save(
    connection: &mut SqliteConnection,
    Answered { day, place, person, attempt }: &Answered,
    now: Moment,
) -> Result<(), StoreError> {
    let player = people::find(connection, place.guild(), person.id).await?;
    let query = sqlx::query_scalar(
        "SELECT coalesce((SELECT length(marks) FROM day_players WHERE day = ?1 AND player = ?2), 0)
         FROM days
         WHERE id = ?1 AND closed_at IS NULL
           AND NOT EXISTS (SELECT 1 FROM day_removals WHERE day = ?1 AND player = ?2)",
    );
    let so_far: Option<u32> = query.bind(day).bind(player).fetch_optional(&mut *connection).await?;
    if so_far.is_none_or(|so_far| so_far as usize + 1 != attempt.marks.answered()) {
        return Ok(());
    }
    let player = groups::save_person(connection, *place, person, now).await?;
    guilds::note_play_in(connection, *place, Some(person)).await?;
    let played = sqlx::query("UPDATE days SET was_played = 1 WHERE id = ? AND NOT was_played");
    played.bind(day).execute(&mut *connection).await?;
    sqlx::query(
        "REPLACE INTO day_players (day, player, answers, marks, answered_at, share, streak)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(day)
    .bind(player)
    .bind(Json(&attempt.answers))
    .bind(attempt.marks.to_string())
    .bind(now)
    .bind(attempt.marks.share_right())
    .bind(attempt.streak)
    .execute(connection)
    .await?;
    Ok(())
}

pub(super) async fn note_shared(
    connection: &mut SqliteConnection,
    day: DayId,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<(), StoreError> {
    let player = people::find(connection, guild, user).await?;
    let update = sqlx::query("UPDATE day_players SET has_shared = 1 WHERE day = ? AND player = ?");
    update.bind(day).bind(player).execute(connection).await?;
    Ok(())
}

/// An empty one before their first answer, and `None` if a manager has taken them off the day.
pub async fn of(
    reader: &Reader,
    day: DayId,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<Attempt>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_as::<_, (Json<Vec<String>>, String, Option<u32>, bool)>(
        "SELECT answers, marks, streak, has_shared FROM day_players WHERE day = ? AND player = ?",
    );
    if let Some((Json(answers), marks, streak, has_shared)) =
        query.bind(day).bind(player).fetch_optional(&mut *connection).await?
    {
        return Ok(Some(Attempt { answers, marks: Marks::read(&marks), streak, has_shared }));
    }
    let query =
        sqlx::query_scalar("SELECT count(*) FROM day_removals WHERE day = ? AND player = ?");
    let is_removed: bool = query.bind(day).bind(player).fetch_one(connection).await?;
    Ok((!is_removed).then(Attempt::default))
}

/// As it stood on the last day that they finished.
pub async fn streak(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<Option<Streak>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_as(
        "SELECT number, streak FROM day_players CROSS JOIN day_plans ON id = day
         WHERE player = ? AND streak IS NOT NULL ORDER BY day DESC LIMIT 1",
    );
    let row = query.bind(player).fetch_optional(connection).await?;
    Ok(row.map(|(last_day, length)| Streak { last_day, length }))
}

/// With the streak as it stands `today`.
pub async fn record(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
    today: &DayPlan,
) -> Result<DailyRecord, StoreError> {
    let streak = streak(reader, guild, user).await?.map_or(0, |streak| streak.length_on(today));
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_as(
        "SELECT count(*), coalesce(sum(won), 0), coalesce(max(streak), 0)
         FROM day_players WHERE player = ?",
    );
    let (played, won, best_streak) = query.bind(player).fetch_one(connection).await?;
    Ok(DailyRecord { played, won, best_streak, streak })
}
