//! Dailies and tournaments.

use std::ops::Range;

use serde::Deserialize;
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row, SqliteConnection};

use super::columns::{OpenerColumns, PersonColumns, PlaceColumns, guild_column, person_in_json};
use super::{Reader, Store, StoreError, guilds, people};
use crate::games;
use crate::model::contest::{Contest, Entrant, Format, Run, Status};
use crate::model::leaderboard::{DailyRow, PAGE};
use crate::model::{DamagedGame, GameId, GuildId, MessageId, Place, UserId};
use crate::rules::{BadSetup, Secret};
use crate::text::{Language, Moment};

/// One contest as it now stands, beside what the database already has of it.
#[derive(Debug)]
pub struct ContestChange<'a> {
    pub before: Option<&'a Contest>,
    pub after: &'a Contest,
}

/// A row of the view `saved_contests`.
#[derive(FromRow)]
struct ContestRow {
    id: GameId,
    #[sqlx(flatten)]
    place: PlaceColumns,
    #[sqlx(flatten)]
    opener: OpenerColumns,
    kind: String,
    format: Json<Format>,
    status: Json<Status>,
    secret: Vec<u8>,
    salt: Option<String>,
    message: Option<MessageId>,
    heat: u32,
    asleep: bool,
    opened_at: i64,
    language: Option<String>,
    entrants: Json<Vec<EntrantRow>>,
}

#[derive(Deserialize)]
struct EntrantRow {
    user: i64,
    name: String,
    first_heat: u32,
    runs: Vec<Run>,
    streak: u32,
}

#[derive(FromRow)]
struct DailyColumns {
    #[sqlx(flatten)]
    person: PersonColumns,
    position: u32,
    rank: u32,
    days_won: u32,
    accuracy: Option<u32>,
    listed: u32,
}

fn contest(row: &SqliteRow) -> Result<Contest, DamagedGame> {
    let row = ContestRow::from_row(row)?;
    let entrant = |EntrantRow { user, name, first_heat, runs, streak }| Entrant {
        person: person_in_json(user, &name),
        first_heat,
        runs,
        streak,
    };
    Ok(Contest {
        id: row.id,
        place: row.place.place(),
        spec: games::find(&row.kind).ok_or(BadSetup::UnknownGame)?,
        format: row.format.0,
        status: row.status.0,
        secret: Secret::new(row.secret.as_slice().try_into()?),
        salt: row.salt,
        message: row.message,
        heat: row.heat,
        is_asleep: row.asleep,
        opener: row.opener.person(),
        opened_at: Moment(row.opened_at),
        entrants: row.entrants.0.into_iter().map(entrant).collect(),
        language: Language::of(row.language.as_deref()),
        clock: None,
    })
}

pub async fn open_contests(
    store: &mut Store,
) -> Result<Vec<(GameId, Result<Contest, DamagedGame>)>, StoreError> {
    let query = sqlx::query("SELECT * FROM saved_contests WHERE is_open");
    let rows = query.fetch_all(&mut store.connection).await?;
    rows.iter().map(|row| Ok((row.try_get("id")?, contest(row)))).collect()
}

/// The newest closed contest of this place with an id up to `newest`: a daily, or a tournament.
pub async fn closed(
    reader: &Reader,
    place: Place,
    newest: GameId,
    is_daily: bool,
) -> Result<Option<Contest>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let channel = people::channel_key(connection, place).await?;
    let row = sqlx::query(
        "SELECT * FROM saved_contests WHERE id = (
             SELECT max(id) FROM contests
             WHERE guild = ? AND (guild <> 0 OR channel = ?)
               AND id <= ? AND (day IS NOT NULL) = ? AND NOT is_open)",
    )
    .bind(guild_column(place.guild))
    .bind(channel)
    .bind(newest)
    .bind(is_daily)
    .fetch_optional(connection)
    .await?;
    Ok(row.and_then(|row| contest(&row).ok()))
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    &ContestChange { before, after }: &ContestChange<'_>,
    now: Moment,
) -> Result<(), StoreError> {
    let guild = after.place.guild;
    if before.is_none()
        && let Some(opener) = &after.opener
    {
        people::save(connection, guild, opener).await?;
        guilds::note_play_in(connection, after.place, Some(opener)).await?;
    }
    let channel = people::channel_key(connection, after.place).await?.unwrap_or_default();
    let opener = people::find_if_any(connection, guild, after.opener.as_ref()).await?;
    sqlx::query(
        "INSERT INTO contests (id, guild, kind, format, secret, opened_at, day, channel, status,
                               salt, message, heat, asleep, opener, is_open, language, closed_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET
             channel = excluded.channel, status = excluded.status, salt = excluded.salt,
             message = excluded.message, heat = excluded.heat, asleep = excluded.asleep,
             opener = excluded.opener, is_open = excluded.is_open, language = excluded.language,
             closed_at = excluded.closed_at",
    )
    .bind(after.id)
    .bind(guild_column(guild))
    .bind(after.spec.name)
    .bind(Json(after.format))
    .bind(after.secret.bytes().as_slice())
    .bind(after.opened_at.0)
    .bind(after.day())
    .bind(channel)
    .bind(Json(after.status))
    .bind(after.salt.as_deref())
    .bind(after.message)
    .bind(after.heat)
    .bind(after.is_asleep)
    .bind(opener)
    .bind(after.is_open())
    .bind(after.language.locale())
    .bind((!after.is_open()).then_some(now.0))
    .execute(&mut *connection)
    .await?;
    let saved = before.map(|before| before.entrants.as_slice()).unwrap_or_default();
    save_entrants(connection, saved, after).await
}

/// Writes only those who differ from `saved`.
async fn save_entrants(
    connection: &mut SqliteConnection,
    saved: &[Entrant],
    contest: &Contest,
) -> Result<(), StoreError> {
    let guild = contest.place.guild;
    for (index, entrant) in saved.iter().enumerate() {
        let user = entrant.person.id;
        let is_in_place = contest.entrants.get(index).is_some_and(|now| now.person.id == user);
        if !is_in_place && contest.entrant(user).is_none() {
            let player = people::find(connection, guild, user).await?;
            sqlx::query("DELETE FROM entrants WHERE contest = ? AND player = ?")
                .bind(contest.id)
                .bind(player)
                .execute(&mut *connection)
                .await?;
        }
    }
    let winners = contest.winners();
    for (index, entrant) in contest.entrants.iter().enumerate() {
        let has_won = winners.iter().any(|winner| winner.person.id == entrant.person.id);
        if saved.get(index) == Some(entrant) && !has_won {
            continue;
        }
        if saved.get(index).is_none_or(|saved| saved.person != entrant.person) {
            people::save(connection, guild, &entrant.person).await?;
        }
        let player = people::find(connection, guild, entrant.person.id).await?;
        sqlx::query(
            "REPLACE INTO entrants (contest, player, first_heat, runs, streak, finished, accuracy, won)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        )
        .bind(contest.id)
        .bind(player)
        .bind(entrant.first_heat)
        .bind(Json(&entrant.runs))
        .bind(entrant.streak)
        .bind(entrant.has_finished(1))
        .bind(contest.day().and_then(|_| entrant.result(1)?.accuracy()))
        .bind(has_won)
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

/// The newest day, up to `latest`, on which this place had a daily.
pub async fn last_day(
    reader: &Reader,
    place: Place,
    latest: i64,
) -> Result<Option<i64>, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let channel = people::channel_key(connection, place).await?;
    let query = sqlx::query_scalar(
        "SELECT day FROM contests WHERE guild = ? AND (guild <> 0 OR channel = ?) AND day <= ?
         ORDER BY opened_at DESC LIMIT 1",
    );
    Ok(query
        .bind(guild_column(place.guild))
        .bind(channel)
        .bind(latest)
        .fetch_optional(connection)
        .await?)
}

/// The days in a row on which someone finished the daily, if the last was day `since` or later.
pub async fn streak(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
    since: i64,
) -> Result<u32, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_scalar(
        "SELECT streak + 1 FROM entrants JOIN contests ON id = contest
         WHERE player = ? AND finished AND day >= ?
         ORDER BY day DESC LIMIT 1",
    );
    Ok(query.bind(player).bind(since).fetch_optional(connection).await?.unwrap_or(0))
}

/// The streak that someone brings to this daily, from the day before it.
pub async fn streak_before(
    reader: &Reader,
    user: UserId,
    daily: GameId,
) -> Result<u32, StoreError> {
    let query = sqlx::query_as("SELECT guild, day FROM contests WHERE id = ? AND day IS NOT NULL");
    let found: Option<(GuildId, i64)> = query.bind(daily).fetch_optional(&reader.0).await?;
    match found {
        Some((guild, day)) => streak(reader, Some(guild), user, day - 1).await,
        None => Ok(0),
    }
}

pub async fn tournaments_won(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<u32, StoreError> {
    let connection = &mut *reader.0.acquire().await?;
    let player = people::find(connection, guild, user).await?;
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM entrants JOIN contests ON id = contest
         WHERE player = ? AND won AND day IS NULL",
    );
    Ok(query.bind(player).fetch_one(connection).await?)
}

/// One page, and the caller's row wherever it is.
pub async fn daily_leaderboard(
    reader: &Reader,
    guild: GuildId,
    span: Range<Moment>,
    page: u32,
    caller: UserId,
) -> Result<Vec<DailyRow>, StoreError> {
    let rows: Vec<DailyColumns> = sqlx::query_as(
        "WITH totals AS (
             SELECT player, sum(won) AS days_won, CAST(avg(accuracy) AS INTEGER) AS accuracy
             FROM contests CROSS JOIN entrants ON contest = id
             WHERE guild = ? AND opened_at >= ? AND opened_at < ? AND day IS NOT NULL
               AND (finished OR accuracy IS NOT NULL)
             GROUP BY player),
         ranked AS (
             SELECT *,
                    row_number() OVER (ORDER BY days_won DESC, accuracy DESC, player) AS position,
                    rank() OVER (ORDER BY days_won DESC, accuracy DESC) AS rank,
                    count(*) OVER () AS listed
             FROM totals)
         SELECT user, name, position, rank, days_won, accuracy, listed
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
    let row = |DailyColumns { person, position, rank, days_won, accuracy, listed }| DailyRow {
        person: person.person(),
        position,
        rank,
        days_won,
        share_right: accuracy,
        level: 1,
        listed,
    };
    Ok(rows.into_iter().map(row).collect())
}
