//! Dailies and tournaments.

use std::ops::Range;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::load::{opener, place};
use super::people::{self, channel_key, person, player_id};
use super::{Key, Reader, Store, StoreError, json, writes};
use crate::games;
use crate::model::contest::{Contest, Entrant};
use crate::model::leaderboard::{DailyRow, PAGE};
use crate::model::{DamagedGame, GameId, GuildId, MessageId, Place, UserId};
use crate::rules::{BadSetup, Secret};
use crate::text::{Language, Moment};

/// True of a row of `games` unless it is a run of a contest that is still open.
macro_rules! unsealed {
    () => {
        "NOT EXISTS (SELECT 1 FROM contests WHERE contests.id = contest AND is_open)"
    };
}
pub(super) use unsealed;

macro_rules! select_contests {
    ($($rest:expr),*) => {
        concat!(
            "SELECT c.*, opener.user AS opener_user, opener.name AS opener_name,
                    coalesce((SELECT channel FROM direct_channels WHERE id = -c.channel), c.channel) AS channel_id,
                    (SELECT json_group_array(json_array(user, name, first_heat, json(runs), streak))
                     FROM entrants JOIN players ON id = player WHERE contest = c.id) AS entrants
             FROM contests c LEFT JOIN players opener ON opener.id = c.opener AND opener.user > 0 ",
            $($rest),*
        )
    };
}

/// One contest as it now stands, beside what the database already has of it.
#[derive(Debug)]
pub struct ContestChange<'a> {
    pub before: Option<&'a Contest>,
    pub after: &'a Contest,
}

fn contest(row: &SqliteRow) -> Result<Contest, DamagedGame> {
    let entrants: Vec<(i64, String, _, _, _)> = serde_json::from_str(row.try_get("entrants")?)?;
    let entrant = |(user, name, first_heat, runs, streak): (_, String, _, _, _)| Entrant {
        person: person(user, &name),
        first_heat,
        runs,
        streak,
    };
    Ok(Contest {
        id: GameId(row.try_get("id")?),
        place: place(row)?,
        spec: games::find(row.try_get("kind")?).ok_or(BadSetup::UnknownGame)?,
        format: serde_json::from_str(row.try_get("format")?)?,
        status: serde_json::from_str(row.try_get("status")?)?,
        secret: Secret::new(row.try_get::<&[u8], _>("secret")?.try_into()?),
        salt: row.try_get("salt")?,
        message: row.try_get::<Option<u64>, _>("message")?.map(MessageId),
        heat: row.try_get("heat")?,
        is_asleep: row.try_get("asleep")?,
        opener: opener(row)?,
        opened_at: Moment(row.try_get("opened_at")?),
        entrants: entrants.into_iter().map(entrant).collect(),
        language: Language::of(row.try_get("language")?),
        clock: None,
    })
}

pub async fn open_contests(
    store: &mut Store,
) -> Result<Vec<(GameId, Result<Contest, DamagedGame>)>, StoreError> {
    let rows =
        sqlx::query(select_contests!("WHERE is_open")).fetch_all(&mut store.connection).await?;
    rows.iter().map(|row| Ok((GameId(row.try_get("id")?), contest(row)))).collect()
}

/// The newest closed contest of this place with an id up to `newest`: a daily, or a tournament.
pub async fn closed(
    reader: &Reader,
    place: Place,
    newest: GameId,
    is_daily: bool,
) -> Result<Option<Contest>, StoreError> {
    let query = sqlx::query(select_contests!(
        "WHERE c.id = (SELECT max(id) FROM contests WHERE guild = ?1 AND (?1 <> 0 OR channel = ",
        channel_key!("?1", "?2"),
        ") AND id <= ?3 AND (day IS NOT NULL) = ?4 AND NOT is_open)"
    ));
    let row = query
        .bind(place.guild.key())
        .bind(place.channel.key())
        .bind(newest.key())
        .bind(is_daily)
        .fetch_optional(&reader.0)
        .await?;
    Ok(row.and_then(|row| contest(&row).ok()))
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    ContestChange { before, after }: &ContestChange<'_>,
) -> Result<(), StoreError> {
    let guild = after.place.guild;
    if let Some(opener) = after.opener.as_ref().filter(|_| before.is_none()) {
        people::save(connection, guild, opener).await?;
        match guild {
            Some(guild) => writes::note_game_in(connection, guild).await?,
            None => people::save_direct_channel(connection, after.place, opener.id).await?,
        }
    }
    let upsert = sqlx::query(concat!(
        "INSERT INTO contests VALUES (?1, ?2, coalesce(",
        channel_key!("?2", "?3"),
        ", 0), ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ",
        player_id!("?12", "?2"),
        ", ?13, ?14, ?15, ?16)
         ON CONFLICT DO UPDATE SET channel = excluded.channel, status = ?6, salt = ?8, message = ?9,
             heat = ?10, asleep = ?11, opener = excluded.opener, is_open = ?15, language = ?16"
    ));
    upsert
        .bind(after.id.key())
        .bind(guild.key())
        .bind(after.place.channel.key())
        .bind(after.spec.name)
        .bind(json(&after.format)?)
        .bind(json(&after.status)?)
        .bind(after.secret.bytes().as_slice())
        .bind(after.salt.as_deref())
        .bind(after.message.map(Key::key))
        .bind(after.heat)
        .bind(after.is_asleep)
        .bind(after.opener.as_ref().map(|opener| opener.id.key()))
        .bind(after.opened_at.0)
        .bind(after.day())
        .bind(after.is_open())
        .bind(after.language.locale())
        .execute(&mut *connection)
        .await?;

    let (saved, winners) = (before.map_or(&[][..], |before| &before.entrants), after.winners());
    for (index, entrant) in saved.iter().enumerate() {
        let user = entrant.person.id;
        if after.entrants.get(index).is_none_or(|same| same.person.id != user)
            && after.entrant(user).is_none()
        {
            let delete = sqlx::query(concat!(
                "DELETE FROM entrants WHERE contest = ?1 AND player = ",
                player_id!("?2", "?3")
            ));
            delete
                .bind(after.id.key())
                .bind(user.key())
                .bind(guild.key())
                .execute(&mut *connection)
                .await?;
        }
    }
    for (index, entrant) in after.entrants.iter().enumerate() {
        let has_won = winners.iter().any(|winner| winner.person.id == entrant.person.id);
        if saved.get(index) == Some(entrant) && !has_won {
            continue;
        }
        if saved.get(index).is_none_or(|saved| saved.person != entrant.person) {
            people::save(connection, guild, &entrant.person).await?;
        }
        let replace = sqlx::query(concat!(
            "REPLACE INTO entrants VALUES (?1, ",
            player_id!("?2", "?3"),
            ", ?4, ?5, ?6, ?7, ?8, ?9)"
        ));
        replace
            .bind(after.id.key())
            .bind(entrant.person.id.key())
            .bind(guild.key())
            .bind(entrant.first_heat)
            .bind(json(&entrant.runs)?)
            .bind(entrant.streak)
            .bind(entrant.has_finished(1))
            .bind(after.day().and_then(|_| entrant.result(1)?.accuracy()))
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
    let query = sqlx::query_scalar(concat!(
        "SELECT day FROM contests WHERE guild = ?1 AND (?1 <> 0 OR channel = ",
        channel_key!("?1", "?2"),
        ") AND day <= ?3 ORDER BY opened_at DESC LIMIT 1"
    ));
    let query = query.bind(place.guild.key()).bind(place.channel.key()).bind(latest);
    Ok(query.fetch_optional(&reader.0).await?)
}

/// The days in a row on which someone finished the daily, if the last was day `since` or later.
pub async fn streak(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
    since: i64,
) -> Result<u32, StoreError> {
    let query = sqlx::query_scalar(concat!(
        "SELECT streak + 1 FROM entrants JOIN contests ON id = contest
         WHERE finished AND day >= ?3 AND player = ",
        player_id!("?1", "?2"),
        " ORDER BY day DESC LIMIT 1"
    ));
    let query = query.bind(user.key()).bind(guild.key()).bind(since);
    Ok(query.fetch_optional(&reader.0).await?.unwrap_or(0))
}

/// The streak that someone brings to this daily, from the day before it.
pub async fn streak_before(
    reader: &Reader,
    user: UserId,
    daily: GameId,
) -> Result<u32, StoreError> {
    let query = sqlx::query_as("SELECT guild, day FROM contests WHERE id = ? AND day IS NOT NULL");
    match query.bind(daily.key()).fetch_optional(&reader.0).await? {
        Some::<(u64, i64)>((guild, day)) => {
            streak(reader, Some(GuildId(guild)), user, day - 1).await
        }
        None => Ok(0),
    }
}

pub async fn tournaments_won(
    reader: &Reader,
    guild: Option<GuildId>,
    user: UserId,
) -> Result<u32, StoreError> {
    let query = sqlx::query_scalar(concat!(
        "SELECT count(*) FROM entrants JOIN contests ON id = contest WHERE won AND day IS NULL AND player = ",
        player_id!("?1", "?2")
    ));
    Ok(query.bind(user.key()).bind(guild.key()).fetch_one(&reader.0).await?)
}

/// One page, and the caller's row wherever it is.
pub async fn daily_leaderboard(
    reader: &Reader,
    guild: GuildId,
    period: Range<Moment>,
    page: u32,
    caller: UserId,
) -> Result<Vec<DailyRow>, StoreError> {
    let query = sqlx::query_as(
        "WITH totals AS (
             SELECT player, sum(won) AS days, CAST(avg(accuracy) AS INTEGER) AS mean
             FROM contests CROSS JOIN entrants ON contest = id
             WHERE guild = ?1 AND opened_at >= ?2 AND opened_at < ?3 AND day IS NOT NULL AND (finished OR accuracy IS NOT NULL)
             GROUP BY player),
         ranked AS (
             SELECT *, row_number() OVER (ORDER BY days DESC, mean DESC, player) AS position,
                    rank() OVER (ORDER BY days DESC, mean DESC) AS place, count(*) OVER () AS listed
             FROM totals)
         SELECT user, name, position, place, days, mean, listed FROM ranked JOIN players ON id = player
         WHERE (position - 1) / ?4 = ?5 OR user = ?6 ORDER BY position",
    );
    let rows = query
        .bind(guild.key())
        .bind(period.start.0)
        .bind(period.end.0)
        .bind(PAGE)
        .bind(page)
        .bind(caller.key())
        .fetch_all(&reader.0)
        .await?;
    let row =
        |(user, name, position, rank, days_won, accuracy, listed): (_, String, _, _, _, _, _)| {
            DailyRow { person: person(user, &name), position, rank, days_won, accuracy, listed }
        };
    Ok(rows.into_iter().map(row).collect())
}
