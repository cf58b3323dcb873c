//! `/manage daily`.

use crate::host::{Caller, HostHandle, reads};
use crate::model::daily::{PickedRole, PostingState, Schedule};
use crate::model::{GuildId, Mistake, Refusal};
use crate::store::daily::posts::{self, PostWrite};
use crate::store::{Write, guilds};
use crate::text::Line;
use crate::view::View;
use crate::view::daily::{self, Obstacles};

/// It is saved whatever stands in its way, which may be gone by the first post.
pub async fn start_posting(
    host: &HostHandle,
    caller: &Caller,
    hour: u8,
    ping: Option<PickedRole>,
) -> Result<View, Refusal> {
    let guild = caller.managed_guild()?;
    let schedule = Schedule {
        guild,
        channel: caller.place.channel,
        hour,
        role: ping.map(|role| role.id),
        language: reads::shared_language(host, caller).await,
        set_at: host.clock.now(),
    };
    save(host, PostWrite::Start(schedule)).await?;
    let status = posting_status(host, guild).await?;
    host.scheduled.notify_one();
    let is_member = guilds::settings(&host.reader, Some(guild)).await?.joined;
    let obstacles = Obstacles {
        cannot_post: !is_member || !caller.bot_can_post,
        cannot_ping: ping.is_some_and(|role| !role.can_be_pinged),
    };
    Ok(daily::posting_set(status, obstacles))
}

pub async fn stop_posting(host: &HostHandle, caller: &Caller) -> Result<View, Refusal> {
    let guild = caller.managed_guild()?;
    save(host, PostWrite::Stop(guild, PostingState::Off)).await?;
    Ok(View::remark(Line::join(posting_status(host, guild).await?, " ")))
}

async fn save(host: &HostHandle, write: PostWrite) -> Result<(), Refusal> {
    host.apply(move |live| {
        if !live.venue.is_discord() {
            return Err(Mistake::NoPostsHere.into());
        }
        live.write(Write::Post(write));
        Ok(())
    })
    .await
}

pub async fn posting_status(host: &HostHandle, guild: GuildId) -> Result<Vec<Line>, Refusal> {
    let zone = guilds::settings(&host.reader, Some(guild)).await?.zone;
    let posting = posts::of(&host.reader, guild).await?;
    Ok(daily::posting_status(posting.as_ref(), &zone, host.clock.now()))
}

/// Waits until a server sets a schedule, which may make a post due at once.
pub async fn schedule_changed(host: &HostHandle) {
    host.scheduled.notified().await;
}
