//! Reading games back.

use std::sync::Arc;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::contests::unsealed;
use super::people::{channel_key, person};
use super::stage::Stage;
use super::{Key, Reader, Store, StoreError};
use crate::games::Draft;
use crate::model::rating::{Rated, Rating};
use crate::model::{
    Attendance, ChannelId, DamagedGame, GameId, GameMeta, GuildId, Identity, MessageId, Person,
    Place, Player, SavedGame, Sleep,
};
use crate::rules::{Entry, Secret};
use crate::text::Language;

/// What a game's number leads to. A game that is still running is never handed out here.
#[derive(Debug)]
pub enum Found {
    Ended(Box<SavedGame>),
    Running,
    /// A run of a contest that is still open.
    Sealed,
    SetAside,
    Nothing,
}

macro_rules! select_games {
    ($($rest:expr),*) => {
        concat!(
            "SELECT g.*, ", unsealed!(), " AS unsealed, opener.user AS opener_user, opener.name AS opener_name,
                    coalesce((SELECT channel FROM direct_channels WHERE id = -g.channel), g.channel) AS channel_id,
                (SELECT json_group_array(
                        json_array(computer, p.user, p.name, agreed, series, rating_change, mean, uncertainty) ORDER BY seat)
                 FROM seats LEFT JOIN players p ON p.id = player WHERE game = g.id) AS players,
                (SELECT group_concat(entry, char(10) ORDER BY n) FROM entries WHERE game = g.id) AS log,
                (SELECT max(n) + 1 FROM entries WHERE game = g.id) AS logged
             FROM games g LEFT JOIN players opener ON opener.id = g.opener AND opener.user > 0 ", $($rest),*
        )
    };
}

pub(super) fn opener(row: &SqliteRow) -> Result<Option<Person>, sqlx::Error> {
    let opener = Option::zip(row.try_get("opener_user")?, row.try_get("opener_name")?);
    Ok(opener.map(|(user, name)| person(user, name)))
}

pub(super) fn place(row: &SqliteRow) -> Result<Place, sqlx::Error> {
    Ok(Place {
        guild: id(row, "guild")?.filter(|&guild| guild != 0).map(GuildId),
        channel: ChannelId(row.try_get::<i64, _>("channel_id")?.cast_unsigned()),
    })
}

fn id(row: &SqliteRow, column: &str) -> Result<Option<u64>, sqlx::Error> {
    Ok(row.try_get::<Option<i64>, _>(column)?.map(i64::cast_unsigned))
}

fn players(json: &str) -> Result<Vec<Player>, DamagedGame> {
    type Stored = (u8, Option<i64>, Option<String>, u8, u32, Option<i64>, Option<f64>, Option<f64>);
    let player =
        |(computer, user, name, agreed, series, change, mean, uncertainty): Stored| Player {
            identity: match (computer, user.zip(name)) {
                (0, Some((user, name))) => Identity::Person(person(user, &name)),
                (0, None) => Identity::Former,
                _ => Identity::Computer,
            },
            attendance: [Attendance::Invited, Attendance::Absent]
                .into_iter()
                .find(|&stored| stored as u8 == agreed)
                .unwrap_or(Attendance::Seated),
            series,
            rated: change.zip(mean.zip(uncertainty)).map(|(change, (mean, uncertainty))| Rated {
                rating: Rating { mean, uncertainty },
                change,
            }),
        };
    Ok(serde_json::from_str::<Vec<Stored>>(json)?.into_iter().map(player).collect())
}

fn saved(row: &SqliteRow) -> Result<SavedGame, DamagedGame> {
    let asleep: u8 = row.try_get("asleep")?;
    let meta = GameMeta {
        id: GameId(row.try_get("id")?),
        place: place(row)?,
        setup: Arc::new(serde_json::from_str(row.try_get("setup")?)?),
        secret: Secret::new(row.try_get::<&[u8], _>("secret")?.try_into()?),
        salt: row.try_get("salt")?,
        message: id(row, "message")?.map(MessageId),
        reminder: id(row, "reminder")?.map(MessageId),
        draft: Draft(row.try_get("picks")?),
        asleep: [Sleep::Archived, Sleep::Locked, Sleep::Unseen]
            .into_iter()
            .find(|&shut| shut as u8 == asleep),
        opener: opener(row)?,
        restarts: row.try_get("restarts")?,
        language: Language::of(row.try_get("language")?),
        contest: id(row, "contest")?.map(GameId),
        previous: id(row, "previous")?.map(GameId),
        players: players(row.try_get("players")?)?,
    };
    let log = row.try_get::<Option<&str>, _>("log")?.unwrap_or_default();
    let entries: Vec<Entry> = log.lines().map(str::parse).collect::<Result<_, _>>()?;
    // A log with a gap may still replay, but its next entry would take a number that is in use.
    if entries.len() as u64 != id(row, "logged")?.unwrap_or(0) {
        return Err(DamagedGame("entries are missing".into()));
    }
    let stage: Stage = serde_json::from_str(row.try_get("stage")?)?;
    Ok(SavedGame {
        meta,
        phase: stage.with(entries),
        time_left: id(row, "time_left")?.map(Duration::from_millis),
    })
}

fn found(row: Option<SqliteRow>) -> Result<Found, StoreError> {
    let Some(row) = row else { return Ok(Found::Nothing) };
    Ok(match (row.try_get("state")?, saved(&row)) {
        _ if !row.try_get("unsealed")? => Found::Sealed,
        ("live", _) => Found::Running,
        ("ended", Ok(saved)) => Found::Ended(Box::new(saved)),
        _ => Found::SetAside,
    })
}

/// Hands over each live game in turn, so that their logs are never all in memory.
pub async fn each_live_game(
    store: &mut Store,
    mut take: impl FnMut(GameId, Result<SavedGame, DamagedGame>),
) -> Result<(), StoreError> {
    let mut rows = sqlx::query(select_games!("WHERE state = 'live'")).fetch(&mut store.connection);
    while let Some(row) = rows.try_next().await? {
        take(GameId(row.try_get("id")?), saved(&row));
    }
    Ok(())
}

/// Numbers are never reused, so an old button cannot reach a new game.
pub async fn next_game_id(store: &mut Store) -> Result<GameId, StoreError> {
    let last = sqlx::query_scalar(
        "SELECT seq FROM sqlite_sequence WHERE name IN ('games', 'contests') ORDER BY seq DESC",
    );
    Ok(GameId(last.fetch_optional(&mut store.connection).await?.unwrap_or(0_u64) + 1))
}

/// A game of this server or, in a direct message, of this channel.
pub async fn game(reader: &Reader, place: Place, game: GameId) -> Result<Found, StoreError> {
    let query = select_games!(
        "WHERE g.id = ?1 AND g.guild = ?2 AND (?2 <> 0 OR g.channel = ",
        channel_key!("?2", "?3"),
        ")"
    );
    let query =
        sqlx::query(query).bind(game.key()).bind(place.guild.key()).bind(place.channel.key());
    found(query.fetch_optional(&reader.0).await?)
}

/// The channel's last game in which a die was thrown: an ended one, if there is any.
pub async fn last_game(reader: &Reader, place: Place) -> Result<Found, StoreError> {
    let query = sqlx::query(select_games!(
        "WHERE g.id = (SELECT id FROM games WHERE guild = ?1 AND channel = ",
        channel_key!("?1", "?2"),
        " AND contest IS NULL AND (state = 'live' OR state = 'ended' AND salt IS NOT NULL) ORDER BY state = 'live', id DESC LIMIT 1)"
    ));
    found(query.bind(place.guild.key()).bind(place.channel.key()).fetch_optional(&reader.0).await?)
}

/// Some of the finished games that have no luck and skill figures yet.
pub async fn unanalysed_games(
    reader: &Reader,
) -> Result<Vec<(GameId, Result<SavedGame, DamagedGame>)>, StoreError> {
    let rows =
        sqlx::query(select_games!("WHERE unpriced = 1 LIMIT 64")).fetch_all(&reader.0).await?;
    rows.iter().map(|row| Ok((GameId(row.try_get("id")?), saved(row)))).collect()
}
