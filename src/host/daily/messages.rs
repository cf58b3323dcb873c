//! What a front end needs in order to keep a day's public messages current.

use crate::host::HostHandle;
use crate::model::daily::DayMessage;
use crate::model::{DayId, GuildId, MessageId, Refusal};
use crate::store::daily::{DailyWrite, days, messages, standings};
use crate::view::{View, daily};

pub async fn note_message(
    host: &HostHandle,
    day: DayId,
    guild: Option<GuildId>,
    message: DayMessage,
) -> Result<(), Refusal> {
    host.write(DailyWrite::Shown(day, guild, message)).await
}

pub async fn forget_message(
    host: &HostHandle,
    day: DayId,
    message: MessageId,
) -> Result<(), Refusal> {
    host.write(DailyWrite::Unshown(day, message)).await
}

/// A day's standings as they are now, and the messages that should show them.
pub async fn to_repaint(
    host: &HostHandle,
    id: DayId,
) -> Result<Option<(View, Vec<DayMessage>)>, Refusal> {
    let Some(day) = days::by_id(&host.reader, id).await? else { return Ok(None) };
    let view = daily::standings(&standings::of(&host.reader, day).await?, host.clock.now());
    Ok(Some((view, messages::of(&host.reader, id).await?)))
}
