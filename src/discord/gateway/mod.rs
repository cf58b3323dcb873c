//! Keeps every shard connected, without ever spending the day's identifies.

pub mod connection;
pub mod inbound;

pub use inbound::Interaction;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, timeout_at};
use tracing::{info, warn};

use crate::discord::gateway::connection::{Connection, Line, Sign};

/// Discord takes one identify in five seconds.
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const TO_COME_UP: Duration = Duration::from_secs(30);
/// serenity may mend this many drops by itself; one more, and the shard rests.
const DROPS_FORGIVEN: u32 = 2;
/// A connection that lasts this long wipes the slate.
const STABLE: Duration = Duration::from_secs(10 * 60);
const FIRST_REST: Duration = Duration::from_secs(5);
/// Per shard. Three identifies and such a rest come to 864 a day, of the 1000 allowed.
const LONGEST_REST: Duration = Duration::from_secs(5 * 60);
const NOT_AUTHENTICATED: u16 = 4003;

/// Why Discord will not have the bot, however often it tries.
#[derive(Debug, thiserror::Error)]
pub enum GatewayError {
    #[error("Discord closed the gateway with code {0}: {1}")]
    Closed(u16, &'static str),
    #[error("the gateway's thread could not start: {0}")]
    Thread(#[from] std::io::Error),
}

fn fatal(code: u16) -> Option<GatewayError> {
    let why = match code {
        4004 => {
            "the token is no longer valid. Reset it on the Bot page of the developer portal, and update DISCORD_TOKEN"
        }
        4010 | 4011 => {
            "the bot needs a different number of shards. Start it again to take the new number"
        }
        4012..=4014 => "it no longer accepts this version of the bot. Upgrade Dicehall",
        _ => return None,
    };
    Some(GatewayError::Closed(code, why))
}

/// What the shards share.
#[derive(Debug)]
pub struct Gateway {
    /// How many shards are not connected.
    pub down: watch::Sender<u32>,
    pub leaving: watch::Sender<bool>,
    next_identify: Mutex<Instant>,
}

impl Gateway {
    pub fn new(shards: u32) -> Arc<Self> {
        let (down, leaving) = (watch::Sender::new(shards), watch::Sender::new(false));
        Arc::new(Self { down, leaving, next_identify: Mutex::new(Instant::now()) })
    }

    /// Runs one shard until the bot leaves, or Discord refuses it for good.
    pub async fn keep(self: Arc<Self>, line: Line) -> Result<(), GatewayError> {
        let (mut leaving, mut connection) = (self.leaving.subscribe(), None);
        tokio::select! {
            fatal = self.reconnect(&line, &mut connection) => return Err(fatal),
            _ = leaving.changed() => {}
        }
        if let Some(connection) = connection {
            connection.say_goodbye().await;
        }
        Ok(())
    }

    async fn reconnect(&self, line: &Line, current: &mut Option<Connection>) -> GatewayError {
        let mut rest = FIRST_REST;
        loop {
            {
                let mut next = self.next_identify.lock().await;
                tokio::time::sleep_until(*next).await;
                *next = Instant::now() + BETWEEN_IDENTIFIES;
            }
            let life = match Connection::open(line.clone()) {
                Ok(connection) => self.watch(line, current.insert(connection)).await,
                Err(error) => Err(error.into()),
            };
            *current = None;
            // Failing to connect at all spends nothing, so it needs no growing rest.
            let pause = match life {
                Err(fatal) => return fatal,
                Ok(Life { identified: false, .. }) => FIRST_REST,
                Ok(Life { was_stable, .. }) => {
                    let pause = if was_stable { FIRST_REST } else { rest };
                    rest = (pause * 2).min(LONGEST_REST * line.shard.total);
                    pause
                }
            };
            warn!(
                "Shard {} cannot stay connected to Discord. Trying again in {pause:?}.",
                line.shard.index
            );
            sleep(pause).await;
        }
    }

    /// Follows a connection until it is not worth keeping.
    async fn watch(&self, line: &Line, connection: &mut Connection) -> Result<Life, GatewayError> {
        let mut life = Life { identified: false, was_stable: false };
        let (mut drops, mut up_since) = (0, None::<Instant>);
        let mut deadline = Instant::now() + TO_COME_UP;
        while drops <= DROPS_FORGIVEN {
            let sign = match up_since {
                Some(_) => connection.signs.recv().await,
                None => timeout_at(deadline, connection.signs.recv()).await.ok().flatten(),
            };
            match sign {
                Some(Sign::Identifying) => {
                    life.identified = true;
                    continue;
                }
                Some(Sign::Up) => {
                    if up_since.replace(Instant::now()).is_none() {
                        self.down.send_modify(|down| *down -= 1);
                        info!(
                            "Shard {} of {} is connected.",
                            line.shard.index + 1,
                            line.shard.total
                        );
                    }
                    continue;
                }
                Some(Sign::Closed(code)) => fatal(code).map_or(Ok(()), Err)?,
                Some(Sign::Dropped) | None => {}
            }
            if let Some(since) = up_since.take() {
                self.down.send_modify(|down| *down += 1);
                deadline = Instant::now() + TO_COME_UP;
                if since.elapsed() >= STABLE {
                    (drops, life.was_stable) = (0, true);
                }
            }
            match sign {
                // serenity only spins after this code.
                None | Some(Sign::Closed(NOT_AUTHENTICATED)) => break,
                Some(Sign::Dropped) => drops += 1,
                Some(_) => {}
            }
        }
        Ok(life)
    }
}

#[derive(Clone, Copy, Debug)]
struct Life {
    identified: bool,
    was_stable: bool,
}
