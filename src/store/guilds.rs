//! Servers: their settings, and how much they play.

use std::collections::HashMap;
use std::time::Duration;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use super::{Key, Reader, Store, StoreError};
use crate::model::{GuildId, GuildSetting, GuildSettings, Usage, Zone};
use crate::text::{Language, Moment};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

fn settings_of(row: &SqliteRow) -> Result<GuildSettings, sqlx::Error> {
    let positive = |column| {
        row.try_get::<Option<u32>, _>(column).map(|number| number.filter(|&number| number > 0))
    };
    let stored = [
        positive("turn_seconds")?
            .map(|seconds| GuildSetting::TurnTime(Duration::from_secs(seconds.into()))),
        positive("tables")?.map(|count| GuildSetting::Tables(count as usize)),
        row.try_get::<Option<&str>, _>("zone")?.and_then(Zone::named).map(GuildSetting::Zone),
        Some(GuildSetting::Language(
            row.try_get::<Option<&str>, _>("language")?.and_then(Language::named),
        )),
    ];
    let mut settings = GuildSettings { joined: row.try_get("joined")?, ..GuildSettings::default() };
    stored.into_iter().flatten().for_each(|setting| settings.set(setting));
    Ok(settings)
}

pub async fn all_settings(
    store: &mut Store,
) -> Result<HashMap<GuildId, GuildSettings>, StoreError> {
    let rows = sqlx::query("SELECT * FROM guilds").fetch_all(&mut store.connection).await?;
    rows.iter()
        .map(|row| Ok((GuildId(row.try_get::<i64, _>("id")?.cast_unsigned()), settings_of(row)?)))
        .collect()
}

pub async fn settings(
    reader: &Reader,
    guild: Option<GuildId>,
) -> Result<GuildSettings, StoreError> {
    let row = sqlx::query("SELECT * FROM guilds WHERE id = ?")
        .bind(guild.key())
        .fetch_optional(&reader.0)
        .await?;
    Ok(row.as_ref().map(settings_of).transpose()?.unwrap_or_default())
}

pub(super) async fn save(
    connection: &mut SqliteConnection,
    guild: GuildId,
    setting: &GuildSetting,
) -> Result<(), StoreError> {
    macro_rules! set {
        ($column:literal) => {
            sqlx::query(concat!(
                "INSERT INTO guilds (id, ",
                $column,
                ") VALUES (?1, ?2) ON CONFLICT DO UPDATE SET ",
                $column,
                " = ?2"
            ))
            .bind(guild.key())
        };
    }
    let query = match setting {
        GuildSetting::TurnTime(time) => set!("turn_seconds").bind(time.as_secs().cast_signed()),
        GuildSetting::Tables(count) => set!("tables").bind(*count as i64),
        GuildSetting::Zone(zone) => set!("zone").bind(zone.name()),
        GuildSetting::Language(language) => set!("language").bind(language.map(Language::locale)),
    };
    query.execute(connection).await?;
    Ok(())
}

/// The games in which a die was thrown, and their people, over the last `days`.
pub async fn usage(
    reader: &Reader,
    guild: GuildId,
    days: u32,
    now: Moment,
) -> Result<Usage, StoreError> {
    let query = sqlx::query_as(
        "SELECT count(DISTINCT id), count(DISTINCT player) FROM games LEFT JOIN seats ON game = id
         WHERE guild = ? AND salt IS NOT NULL AND (state = 'live' OR ended_at >= ?)",
    );
    let (games, players) =
        query.bind(guild.key()).bind(now.0 - i64::from(days) * DAY_MS).fetch_one(&reader.0).await?;
    Ok(Usage { days, games, players })
}
