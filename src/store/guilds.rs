//! Servers: their settings, and how much they play.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::{FromRow, SqliteConnection};

use super::columns::guild_column;
use super::{Reader, Store, StoreError, people};
use crate::model::{GuildId, GuildSetting, GuildSettings, Person, Place, Usage, Zone};
use crate::text::{Language, Moment};

const DAY: Duration = Duration::from_hours(24);

#[derive(FromRow)]
struct GuildRow {
    id: GuildId,
    turn_seconds: Option<u64>,
    tables: Option<u32>,
    zone: Option<String>,
    language: Option<String>,
    joined: bool,
}

impl GuildRow {
    /// A value that is missing or makes no sense is the default.
    fn settings(&self) -> GuildSettings {
        let usual = GuildSettings::default();
        let turn_seconds = self.turn_seconds.filter(|&seconds| seconds > 0);
        let tables = self.tables.filter(|&count| count > 0);
        GuildSettings {
            turn_time: turn_seconds.map_or(usual.turn_time, Duration::from_secs),
            tables: tables.map_or(usual.tables, |count| count as usize),
            zone: self.zone.as_deref().and_then(Zone::named).unwrap_or(usual.zone),
            language: self.language.as_deref().and_then(Language::named),
            joined: self.joined,
        }
    }
}

pub async fn all_settings(
    store: &mut Store,
) -> Result<HashMap<GuildId, GuildSettings>, StoreError> {
    let rows: Vec<GuildRow> =
        sqlx::query_as("SELECT * FROM guilds").fetch_all(&mut store.connection).await?;
    Ok(rows.iter().map(|row| (row.id, row.settings())).collect())
}

pub async fn settings(
    reader: &Reader,
    guild: Option<GuildId>,
) -> Result<GuildSettings, StoreError> {
    let row: Option<GuildRow> = sqlx::query_as("SELECT * FROM guilds WHERE id = ?")
        .bind(guild_column(guild))
        .fetch_optional(&reader.0)
        .await?;
    Ok(row.map(|row| row.settings()).unwrap_or_default())
}

/// Does nothing if the server is stored already.
pub(super) async fn add(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<(), StoreError> {
    let insert = sqlx::query("INSERT OR IGNORE INTO guilds (id) VALUES (?)");
    insert.bind(guild).execute(connection).await?;
    Ok(())
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    guild: GuildId,
    setting: &GuildSetting,
) -> Result<(), StoreError> {
    add(connection, guild).await?;
    let update = match setting {
        GuildSetting::TurnTime(time) => {
            sqlx::query("UPDATE guilds SET turn_seconds = ? WHERE id = ?")
                .bind(time.as_secs().cast_signed())
        }
        GuildSetting::Tables(count) => {
            sqlx::query("UPDATE guilds SET tables = ? WHERE id = ?").bind(*count as i64)
        }
        GuildSetting::Zone(zone) => {
            sqlx::query("UPDATE guilds SET zone = ? WHERE id = ?").bind(zone.name())
        }
        GuildSetting::Language(language) => {
            sqlx::query("UPDATE guilds SET language = ? WHERE id = ?")
                .bind(language.map(Language::locale))
        }
    };
    update.bind(guild).execute(connection).await?;
    Ok(())
}

pub(super) async fn note_joined(
    connection: &mut SqliteConnection,
    guild: GuildId,
) -> Result<(), StoreError> {
    let upsert = sqlx::query(
        "INSERT INTO guilds (id, joined) VALUES (?, 1)
         ON CONFLICT DO UPDATE SET joined = 1, removed_at = NULL",
    );
    upsert.bind(guild).execute(connection).await?;
    Ok(())
}

pub(super) async fn note_removed(
    connection: &mut SqliteConnection,
    guild: GuildId,
    now: Moment,
) -> Result<(), StoreError> {
    let update = sqlx::query(
        "UPDATE guilds SET joined = 0, removed_at = coalesce(removed_at, ?) WHERE id = ?",
    );
    update.bind(now).bind(guild).execute(connection).await?;
    Ok(())
}

/// Notes where a game or a tournament has opened. A server in which people play is not to be purged,
/// whether or not the bot is a member, and a direct message is its opener's.
pub(super) async fn note_play_in(
    connection: &mut SqliteConnection,
    place: Place,
    opener: Option<&Person>,
) -> Result<(), StoreError> {
    if let Some(guild) = place.guild() {
        let upsert = sqlx::query(
            "INSERT INTO guilds (id) VALUES (?)
             ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at IS NOT NULL",
        );
        upsert.bind(guild).execute(connection).await?;
    } else if place.is_direct()
        && let Some(opener) = opener
    {
        people::save_direct_channel(connection, place, opener.id).await?;
    }
    Ok(())
}

/// Over the last `days`: the games in which a die was thrown, and who played those or the daily.
pub async fn usage(
    reader: &Reader,
    guild: GuildId,
    days: u32,
    now: Moment,
) -> Result<Usage, StoreError> {
    let query = sqlx::query_as(
        "SELECT count(DISTINCT game), count(DISTINCT player) FROM (
             SELECT id AS game, player FROM games LEFT JOIN seats ON game = id
             WHERE guild = ?1 AND salt IS NOT NULL AND (state = 'live' OR ended_at >= ?2)
             UNION ALL
             SELECT NULL, player FROM days CROSS JOIN day_players ON day = id
             WHERE guild = ?1 AND closes_at >= ?2 AND answered_at >= ?2)",
    );
    let (games, players) = query.bind(guild).bind(now - days * DAY).fetch_one(&reader.0).await?;
    Ok(Usage { days, games, players })
}
