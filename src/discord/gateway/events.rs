//! Gateway events in the host's terms. Only the fields that the bot uses are read, so that no
//! other can make it miss one.

use std::time::Duration;

use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::GenericId;
use tokio::sync::mpsc;
use tokio::time::Instant;
use tracing::{info, warn};

use super::interaction::{self, Interaction};
use super::thread::ThreadState;
use crate::host::{Event, WallClock};
use crate::model::{ChannelId, GuildId, Shard, UserId};
use crate::text::Moment;

const HEARTBEAT_ACK: u8 = 11;
/// Discord's ids count milliseconds from the start of 2015.
const DISCORD_EPOCH: i64 = 1_420_070_400_000;

pub enum Inbound {
    Interaction(Box<Interaction>),
    Event(Event),
    /// The shard with this index is connected, and has passed on all that was sent until then.
    Received(u32, Instant),
    Lost(u32),
}

/// What a frame means to its connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// A session began or was resumed.
    Ready,
    HeartbeatAck,
    Other,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    op: u8,
    t: Option<&'a str>,
    d: Option<&'a RawValue>,
}

/// A server, a channel or a thread.
#[derive(Deserialize)]
struct Subject {
    id: GenericId,
    /// Marks an outage of a server.
    unavailable: Option<bool>,
    thread_metadata: Option<ThreadState>,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Subject>,
}

/// Reads one shard's frames, over all its connections.
pub struct EventReader {
    shard: Shard,
    bot: UserId,
    inbound: mpsc::Sender<Inbound>,
    /// How many milliseconds this machine's clock is ahead of Discord's, by the last live press.
    skew: i64,
}

impl EventReader {
    pub fn new(shard: Shard, bot: UserId, inbound: mpsc::Sender<Inbound>) -> Self {
        Self { shard, bot, inbound, skew: 0 }
    }

    /// A frame is `replayed` if it was missed, and comes with a resume.
    pub async fn read(&mut self, text: &str, replayed: bool) -> Frame {
        let Ok(Envelope { op, t: kind, d: data }) = serde_json::from_str(text) else {
            warn_unparsed("malformed");
            return Frame::Other;
        };
        let kind = kind.unwrap_or_default();
        let data = data.map_or("", RawValue::get);
        match self.event(kind, data, replayed) {
            // With the queue full it could not be answered in time, and waiting would hoard memory.
            Ok(Some(press @ Inbound::Interaction(_))) => _ = self.inbound.try_send(press),
            Ok(Some(event)) => self.send(event).await,
            Ok(None) => {}
            Err(_) => warn_unparsed(kind),
        }
        if matches!(kind, "READY" | "RESUMED") {
            info!("Shard {} of {} is connected.", self.shard.index + 1, self.shard.total);
            self.received_until(Instant::now()).await;
            return Frame::Ready;
        }
        if op == HEARTBEAT_ACK { Frame::HeartbeatAck } else { Frame::Other }
    }

    pub async fn received_until(&self, moment: Instant) {
        self.send(Inbound::Received(self.shard.index, moment)).await;
    }

    pub async fn connection_lost(&self) {
        self.send(Inbound::Lost(self.shard.index)).await;
    }

    async fn send(&self, inbound: Inbound) {
        // This fails only when the bot is shutting down.
        let _ = self.inbound.send(inbound).await;
    }

    fn event(
        &mut self,
        kind: &str,
        data: &str,
        replayed: bool,
    ) -> serde_json::Result<Option<Inbound>> {
        let subject = || serde_json::from_str::<Subject>(data);
        let event = match kind {
            "INTERACTION_CREATE" => {
                let payload: interaction::Payload = serde_json::from_str(data)?;
                let age = self.age(payload.id.get(), replayed);
                return Ok(payload.read(self.bot, age)?.map(Box::new).map(Inbound::Interaction));
            }
            "READY" => {
                let Ready { guilds } = serde_json::from_str(data)?;
                Event::GuildsListed(
                    self.shard,
                    guilds.iter().map(|guild| GuildId(guild.id.get())).collect(),
                )
            }
            "GUILD_CREATE" | "GUILD_DELETE" => {
                let subject = subject()?;
                let guild = GuildId(subject.id.get());
                if subject.unavailable == Some(true) {
                    Event::GuildUnavailable(guild)
                } else if kind == "GUILD_CREATE" {
                    Event::GuildJoined(guild)
                } else {
                    Event::GuildRemoved(guild)
                }
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                Event::ChannelDeleted(ChannelId(subject()?.id.get()))
            }
            "THREAD_UPDATE" => {
                let thread = subject()?;
                let shut = thread.thread_metadata.and_then(|state| state.sleep());
                Event::Thread { channel: ChannelId(thread.id.get()), shut }
            }
            _ => return Ok(None),
        };
        Ok(Some(Inbound::Event(event)))
    }

    /// How long ago an interaction was made. A live one is taken as new, and sets the clock by
    /// which replayed ones are judged, so that a wrong clock here cannot make every press too old.
    fn age(&mut self, id: u64, replayed: bool) -> Duration {
        let now = WallClock::default().now();
        let made = DISCORD_EPOCH + (id >> 22).cast_signed();
        if !replayed {
            self.skew = now.0 - made;
        }
        now - Moment(made + self.skew)
    }
}

/// The event's content is left out, since it may hold a token.
fn warn_unparsed(kind: &str) {
    warn!("An event from Discord ({kind}) could not be parsed, and was skipped.");
}
