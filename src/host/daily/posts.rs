//! The posts that are due. Each is marked as posted before it is sent, so none goes out twice.

use std::time::Duration;

use jiff::civil::Weekday;

use super::days::{close_if_due, today};
use crate::host::HostHandle;
use crate::model::daily::{Day, MOST_IDLE_DAYS, News, Owner, PostingState, Schedule, Streak};
use crate::model::leaderboard::{Champions, CompetitionQuery};
use crate::model::{ChannelId, DayId, GuildId, Period, Refusal, Zone};
use crate::store::daily::posts::{self, PostWrite};
use crate::store::daily::{days, standings};
use crate::store::{Write, competitions, guilds};
use crate::text::{Language, Moment};
use crate::view::{View, daily};

/// Discord remembers a nonce for a few minutes. After that a repeat could be a second post.
const MAY_REPEAT_FOR: Duration = Duration::from_mins(2);

#[derive(Clone, Debug)]
pub struct Post {
    pub schedule: Schedule,
    pub day: DayId,
    pub view: View,
    pub language: Language,
    /// No attempt may begin after this.
    pub deadline: Moment,
}

/// What came of the attempts at a post so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sending {
    /// It is certainly not out, so it stays due.
    NotOut,
    /// So it is never begun again. One that Discord will never take counts as this too.
    MayBeOut,
}

pub async fn due_posts(host: &HostHandle) -> Result<Vec<GuildId>, Refusal> {
    let now = host.clock.now();
    let mut running = posts::running(&host.reader).await?;
    running.retain(|(posting, zone)| posting.next_post(zone, now) <= now);
    Ok(running.iter().map(|(posting, _)| posting.schedule.guild).collect())
}

/// Opens the server's day and marks it as posted. `None` if the posts have stopped, or now stop.
pub async fn begin_post(host: &HostHandle, guild: GuildId) -> Result<Option<Post>, Refusal> {
    let posting = posts::of(&host.reader, guild).await?;
    let Some(posting) = posting.filter(|posting| posting.state == PostingState::On) else {
        return Ok(None);
    };
    close_if_due(host, Owner::Server(guild)).await?;
    if posts::idle_days(&host.reader, &posting.schedule).await? >= MOST_IDLE_DAYS {
        host.write(Write::Post(PostWrite::Stop(guild, PostingState::NoPlayers))).await?;
        return Ok(None);
    }
    // Midnight may have come while other servers had their turn.
    let zone = guilds::settings(&host.reader, Some(guild)).await?.zone;
    let now = host.clock.now();
    if posting.next_post(&zone, now) > now {
        return Ok(None);
    }
    let day = today(host, Owner::Server(guild)).await?;
    let post = draw(host, posting.schedule, day, host.clock.now()).await?;
    // After a change of zone, a day may close before the date ends.
    let posted_until = day.plan.closes_at.max(zone.span(Period::Today, now).end);
    host.write(Write::Post(PostWrite::Sending(guild, posted_until))).await?;
    Ok(Some(post))
}

/// The posts that were being sent when the bot stopped, and can still be repeated safely.
pub async fn unconfirmed_posts(host: &HostHandle) -> Result<Vec<Post>, Refusal> {
    let now = host.clock.now();
    let mut unconfirmed = Vec::new();
    for (posting, _) in posts::running(&host.reader).await? {
        let owner = Owner::Server(posting.schedule.guild);
        if let Some(since) = posting.sending_since
            && (since..since + MAY_REPEAT_FOR).contains(&now)
            && let Some(day) = days::newest(&host.reader, owner).await?
            && day.is_open(now)
            && day.plan.closes_at <= posting.posted_until
        {
            unconfirmed.push(draw(host, posting.schedule, day, since).await?);
        }
    }
    Ok(unconfirmed)
}

pub async fn end_post(host: &HostHandle, guild: GuildId, sending: Sending) -> Result<(), Refusal> {
    let write = match sending {
        Sending::NotOut => PostWrite::Unsent(guild),
        Sending::MayBeOut => PostWrite::Sent(guild),
    };
    host.write(Write::Post(write)).await
}

/// Stops the posts in a channel that refuses them.
pub async fn lose_channel(host: &HostHandle, channel: ChannelId) -> Result<(), Refusal> {
    host.write(Write::Post(PostWrite::ChannelLost(channel))).await
}

async fn draw(
    host: &HostHandle,
    schedule: Schedule,
    day: Day,
    first_tried: Moment,
) -> Result<Post, Refusal> {
    let guild = schedule.guild;
    let _guard = host.long_reads.lock(Some(guild)).await;
    let settings = guilds::settings(&host.reader, Some(guild)).await?;
    let news = News {
        yesterdays_winners: yesterdays_winners(host, guild, &day).await?,
        server_streak: server_streak(host, guild, &day).await?,
        last_weeks_champions: last_weeks_champions(host, guild, &settings.zone).await?,
    };
    let standings = standings::of(&host.reader, day).await?;
    Ok(Post {
        schedule,
        day: day.id,
        view: daily::post(&standings, &news, schedule.ping(), host.clock.now()),
        language: settings.language.unwrap_or(schedule.language),
        deadline: day.plan.closes_at.min(first_tried + MAY_REPEAT_FOR),
    })
}

async fn yesterdays_winners(
    host: &HostHandle,
    guild: GuildId,
    today: &Day,
) -> Result<Champions, Refusal> {
    match days::newest_closed(&host.reader, Owner::Server(guild), today.id).await? {
        Some(last) if last.plan.number.next() == today.plan.number => {
            Ok(standings::winners(&host.reader, last.id).await?)
        }
        _ => Ok(Champions::default()),
    }
}

async fn server_streak(host: &HostHandle, guild: GuildId, today: &Day) -> Result<u32, Refusal> {
    let mut streak = None;
    for day in days::finished_in(&host.reader, guild).await? {
        streak = Some(Streak::after_finishing(streak, &day.plan));
    }
    Ok(streak.map_or(0, |streak| streak.length_on(&today.plan)))
}

async fn last_weeks_champions(
    host: &HostHandle,
    guild: GuildId,
    zone: &Zone,
) -> Result<Champions, Refusal> {
    let now = host.clock.now();
    if zone.date(now).weekday() != Weekday::Monday {
        return Ok(Champions::default());
    }
    let span = zone.span(Period::LastWeek, now);
    let query = CompetitionQuery { guild, span, page: 0, caller: None };
    Ok(Champions::of_daily(&competitions::daily(&host.reader, &query).await?))
}
