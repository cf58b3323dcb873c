//! The servers that have the daily posted, and how far each has got.

use sqlx::{FromRow, SqliteConnection};

use crate::model::daily::{Posting, PostingState, Schedule};
use crate::model::{ChannelId, GuildId, RoleId, Zone};
use crate::store::{Reader, StoreError, guilds};
use crate::text::{Language, Moment};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PostWrite {
    Start(Schedule),
    Stop(GuildId, PostingState),
    ChannelLost(ChannelId),
    /// The day that ends then is about to be posted.
    Sending(GuildId, Moment),
    /// It is out, or may be.
    Sent(GuildId),
    /// It is certainly not out, so it is due again.
    Unsent(GuildId),
}

#[derive(FromRow)]
struct PostingRow {
    guild: GuildId,
    channel: ChannelId,
    hour: u8,
    role: Option<RoleId>,
    language: String,
    set_at: Moment,
    state: String,
    posted_until: Moment,
    sending_since: Option<Moment>,
}

impl From<PostingRow> for Posting {
    fn from(row: PostingRow) -> Self {
        Self {
            schedule: Schedule {
                guild: row.guild,
                channel: row.channel,
                hour: row.hour,
                role: row.role,
                language: Language::of(Some(&row.language)),
                set_at: row.set_at,
            },
            state: row.state.parse().unwrap_or(PostingState::Off),
            posted_until: row.posted_until,
            sending_since: row.sending_since,
        }
    }
}

impl PostWrite {
    pub(in crate::store) async fn run(
        self,
        connection: &mut SqliteConnection,
        now: Moment,
    ) -> Result<(), StoreError> {
        let update = match self {
            Self::Start(schedule) => return start(connection, schedule).await,
            Self::Stop(guild, state) => {
                sqlx::query("UPDATE daily_posts SET state = ? WHERE guild = ?")
                    .bind(<&str>::from(state))
                    .bind(guild)
            }
            Self::ChannelLost(channel) => sqlx::query(
                "UPDATE daily_posts SET state = 'lost-channel' WHERE state = 'on' AND channel = ?",
            )
            .bind(channel),
            Self::Sending(guild, closes_at) => sqlx::query(
                "UPDATE daily_posts SET posted_until = ?, sending_since = ? WHERE guild = ?",
            )
            .bind(closes_at)
            .bind(now)
            .bind(guild),
            Self::Sent(guild) => {
                sqlx::query("UPDATE daily_posts SET sending_since = NULL WHERE guild = ?")
                    .bind(guild)
            }
            Self::Unsent(guild) => sqlx::query(
                "UPDATE daily_posts SET posted_until = 0, sending_since = NULL WHERE guild = ?",
            )
            .bind(guild),
        };
        update.execute(connection).await?;
        Ok(())
    }
}

/// A day that is posted already stays so.
async fn start(connection: &mut SqliteConnection, schedule: Schedule) -> Result<(), StoreError> {
    guilds::add(connection, schedule.guild).await?;
    sqlx::query(
        "INSERT INTO daily_posts (guild, channel, hour, role, language, set_at, state)
         VALUES (?, ?, ?, ?, ?, ?, 'on')
         ON CONFLICT DO UPDATE SET
             channel = excluded.channel, hour = excluded.hour, role = excluded.role,
             language = excluded.language, set_at = excluded.set_at, state = 'on'",
    )
    .bind(schedule.guild)
    .bind(schedule.channel)
    .bind(schedule.hour)
    .bind(schedule.role)
    .bind(schedule.language.locale())
    .bind(schedule.set_at)
    .execute(connection)
    .await?;
    Ok(())
}

pub async fn of(reader: &Reader, guild: GuildId) -> Result<Option<Posting>, StoreError> {
    let query = sqlx::query_as::<_, PostingRow>("SELECT * FROM daily_posts WHERE guild = ?");
    Ok(query.bind(guild).fetch_optional(&reader.0).await?.map(Posting::from))
}

/// All that are on, each with its server's zone. One waits while its server has removed the bot.
pub async fn running(reader: &Reader) -> Result<Vec<(Posting, Zone)>, StoreError> {
    #[derive(FromRow)]
    struct Row {
        #[sqlx(flatten)]
        posting: PostingRow,
        zone: Option<String>,
    }
    let query = sqlx::query_as::<_, Row>(
        "SELECT daily_posts.*, zone FROM daily_posts JOIN guilds ON id = guild
         WHERE state = 'on' AND removed_at IS NULL",
    );
    let read = |Row { posting, zone }| {
        (posting.into(), zone.as_deref().and_then(Zone::named).unwrap_or_default())
    };
    Ok(query.fetch_all(&reader.0).await?.into_iter().map(read).collect())
}

/// How many days have closed with no player, since the last that had one or the schedule was set.
pub async fn idle_days(reader: &Reader, schedule: &Schedule) -> Result<u32, StoreError> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM days
         WHERE guild = ?1 AND owner IS NULL AND closed_at > ?2 AND id > coalesce((
             SELECT id FROM days WHERE guild = ?1 AND owner IS NULL AND was_played
             ORDER BY id DESC LIMIT 1), 0)",
    );
    Ok(query.bind(schedule.guild).bind(schedule.set_at).fetch_one(&reader.0).await?)
}
