//! What comes in: keeps every shard connected, without ever spending the day's identifies.
//!
//! twilight carries each socket. Whether, where and when to connect again is decided here, so
//! every connection is a new twilight `Shard`.

mod address;
mod asked;
mod backoff;
mod connection;
mod disconnect;
mod events;
pub(super) mod interaction;
mod panics;
mod socket;
mod thread;
mod users;

use std::sync::Arc;
use std::time::Duration;

use serenity::all::BotGateway;
use tokio::sync::{mpsc, watch};
use tokio::time::Instant;
use tracing::{debug, warn};
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{Config, ConfigBuilder, Intents, Session, ShardId};

use self::address::Address;
pub use self::asked::Asked;
use self::backoff::{Backoff, Reached};
use self::connection::Connection;
use self::disconnect::{Close, Disconnect};
use self::events::EventReader;
pub use self::events::Inbound;
pub use self::interaction::{Interaction, Origin};

use crate::config::Hosting;
use crate::model::{Shard, UserId};

/// Of the 1000 after which Discord resets the token.
const IDENTIFIES_A_DAY: u32 = 900;

/// Why the gateway cannot be used, however often the bot tries.
#[derive(Debug, thiserror::Error)]
pub enum GatewayError {
    #[error("Discord closed the gateway with {0}: {1}")]
    Closed(Close, &'static str),
    #[error("the address given for the gateway is not a ws:// or wss:// one")]
    Address,
    #[error(
        "one of the system's root certificates cannot be used ({0}). Remove it, or set SSL_CERT_FILE"
    )]
    Roots(tokio_websockets::Error),
}

fn fatal(disconnect: &Disconnect) -> Option<GatewayError> {
    let Disconnect::Closed(close) = disconnect else { return None };
    let why = match close.code {
        4004 => {
            "the token is no longer valid. Reset it on the Bot page of the developer portal, and update DISCORD_TOKEN"
        }
        4010 | 4011 => {
            "the bot needs a different number of shards. Start it again to take the new number"
        }
        4012..=4014 => "it no longer accepts this version of the bot. Upgrade Dicehall",
        _ => return None,
    };
    Some(GatewayError::Closed(close.clone(), why))
}

/// What the shards share.
pub struct Gateway {
    config: Config,
    address: Address,
    /// Whether `DISCORD_API_URL` is set.
    pinned: bool,
    shards: u32,
    bot: UserId,
    /// The newest moment up to which the host wants to be sure that every press has arrived.
    probes: watch::Sender<Instant>,
    leaving: watch::Sender<bool>,
}

impl Gateway {
    pub fn new(hosting: &Hosting, advice: &BotGateway, bot: UserId) -> Result<Self, GatewayError> {
        // twilight does the same, and panics if it fails.
        tokio_websockets::Connector::new().map_err(GatewayError::Roots)?;
        let limit = &advice.session_start_limit;
        let remaining = u32::try_from(limit.remaining).unwrap_or(u32::MAX);
        let left = remaining.saturating_sub(1).min(IDENTIFIES_A_DAY);
        let identifies =
            InMemoryQueue::new(1, left, Duration::from_millis(limit.reset_after), IDENTIFIES_A_DAY);
        // The intent is for deleted channels and threads. Interactions need none.
        let config = ConfigBuilder::new(hosting.token.header().to_owned(), Intents::GUILDS);
        Ok(Self {
            config: config.queue(identifies).ratelimit_messages(false).build(),
            address: Address::parse(&advice.url).ok_or(GatewayError::Address)?,
            pinned: hosting.api_url.is_some(),
            shards: advice.shards,
            bot,
            probes: watch::Sender::new(Instant::now()),
            leaving: watch::Sender::new(false),
        })
    }

    /// Asks each shard for an [`Inbound::Received`]. One that gets no answer goes down instead.
    pub fn probe(&self) {
        self.probes.send_replace(Instant::now());
    }

    pub fn leave(&self) {
        self.leaving.send_replace(true);
    }

    /// Opens the socket and waits for Discord's greeting, without identifying.
    pub async fn check(&self) -> Result<(), Disconnect> {
        self.connect(0, &self.address, None).greeted().await
    }

    /// Runs one shard until the bot leaves, or Discord refuses it for good.
    pub async fn run_shard(
        self: Arc<Self>,
        index: u32,
        inbound: mpsc::Sender<Inbound>,
    ) -> Result<(), GatewayError> {
        let mut reader = EventReader::new(Shard { index, total: self.shards }, self.bot, inbound);
        let mut backoff = Backoff::default();
        let mut leaving = self.leaving.subscribe();
        let mut session = None;
        let mut resume_at = None;
        let mut could_connect = true;
        loop {
            // If the address for resuming cannot be reached, every other try goes to the first.
            let resuming =
                if session.is_some() && could_connect { resume_at.as_ref() } else { None };
            let used_first = resuming.is_none();
            let mut connection =
                self.connect(index, resuming.unwrap_or(&self.address), session.take());
            let (disconnect, reached) = tokio::select! {
                ended = connection.run(&mut reader, self.probes.subscribe()) => ended,
                _ = leaving.changed() => {
                    connection.close().await;
                    return Ok(());
                }
            };
            reader.connection_lost().await;
            if let Some(fatal) = fatal(&disconnect) {
                return Err(fatal);
            }
            let number = index + 1;
            let pause = backoff.pause_after(reached, self.shards);
            // After these codes the session is gone, and so it is once resumes keep being refused.
            let was_refused =
                reached == Reached::Greeting && disconnect.is_deliberate() && !pause.is_zero();
            if !was_refused && !matches!(disconnect.code(), Some(4003 | 4007 | 4009)) {
                session = connection.session();
            }
            if let Some(offered) = connection.resume_url() {
                resume_at = self.address.for_resuming(offered, self.pinned);
            }
            could_connect = used_first || !matches!(reached, Reached::Nothing | Reached::Socket);
            drop(connection);

            if pause.is_zero() {
                debug!("Shard {number} connects again, because {disconnect}.");
                continue;
            }
            warn!(
                "Shard {number} cannot stay connected to Discord: {disconnect}. Trying again in {pause:?}."
            );
            if tokio::time::timeout(pause, leaving.changed()).await.is_ok() {
                return Ok(());
            }
        }
    }

    fn connect(&self, index: u32, address: &Address, session: Option<Session>) -> Connection {
        // Without an address twilight would go to Discord's own.
        let mut config = ConfigBuilder::from(self.config.clone()).proxy_url(address.base());
        if let Some(session) = session {
            config = config.session(session);
        }
        Connection::new(ShardId::new(index, self.shards), config.build())
    }
}
