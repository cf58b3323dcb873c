//! Which of a day's public messages are kept current.

use sqlx::SqliteConnection;

use crate::model::daily::DayMessage;
use crate::model::{ChannelId, DayId, GuildId, MessageId, Place, PlaceKind};
use crate::store::{Reader, StoreError, people};
use crate::text::{Language, Moment};

/// Besides the day's first, which may be pinned. Each costs a request whenever someone finishes.
const LATEST_KEPT: u32 = 3;

pub(super) async fn note(
    connection: &mut SqliteConnection,
    day: DayId,
    guild: Option<GuildId>,
    message: &DayMessage,
    now: Moment,
) -> Result<(), StoreError> {
    let place = Place {
        kind: guild.map_or(PlaceKind::Direct, PlaceKind::Server),
        channel: message.channel,
    };
    let Some(channel) = people::channel_key(connection, place).await? else { return Ok(()) };
    sqlx::query(
        "INSERT INTO day_messages (day, message, channel, language, used_at)
         SELECT id, ?, ?, ?, ? FROM days WHERE id = ?
         ON CONFLICT DO UPDATE SET used_at = excluded.used_at",
    )
    .bind(message.id)
    .bind(channel)
    .bind(message.language.locale())
    .bind(now)
    .bind(day)
    .execute(&mut *connection)
    .await?;
    sqlx::query(
        "DELETE FROM day_messages WHERE day = ?1 AND message IN (
             SELECT message FROM day_messages
             WHERE day = ?1 AND message > (SELECT min(message) FROM day_messages WHERE day = ?1)
             ORDER BY used_at DESC, message DESC LIMIT -1 OFFSET ?2)",
    )
    .bind(day)
    .bind(LATEST_KEPT)
    .execute(connection)
    .await?;
    Ok(())
}

pub(super) async fn forget(
    connection: &mut SqliteConnection,
    day: DayId,
    message: MessageId,
) -> Result<(), StoreError> {
    let delete = sqlx::query("DELETE FROM day_messages WHERE day = ? AND message = ?");
    delete.bind(day).bind(message).execute(connection).await?;
    Ok(())
}

pub async fn of(reader: &Reader, day: DayId) -> Result<Vec<DayMessage>, StoreError> {
    let rows: Vec<(ChannelId, MessageId, String)> = sqlx::query_as(
        "SELECT coalesce(direct.channel, shown.channel), message, language
         FROM day_messages AS shown LEFT JOIN direct_channels AS direct ON direct.id = -shown.channel
         WHERE day = ? ORDER BY used_at DESC",
    )
    .bind(day)
    .fetch_all(&reader.0)
    .await?;
    let message = |(channel, id, locale): (_, _, String)| DayMessage {
        channel,
        id,
        language: Language::of(Some(&locale)),
    };
    Ok(rows.into_iter().map(message).collect())
}
