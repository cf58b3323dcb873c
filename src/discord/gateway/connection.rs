//! One shard of serenity's gateway, on a thread that can be abandoned.
//!
//! serenity reconnects at once and for ever, cannot be stopped while it connects, and spins on
//! some close codes without reporting them. Its tracing spans are the only sign of any of that,
//! so they are tapped here. Nothing else that it logs goes anywhere, which also keeps tokens out
//! of the log.

use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io, thread};

use serenity::all::{
    Context, Event, GatewayIntents, Http, RawEventHandler, ShardManager, ShardManagerOptions,
};
use tokio::sync::{mpsc, oneshot};
use tracing::field::Field;
use tracing::{Level, Metadata, Subscriber, span};
use tracing_subscriber::layer::{self, Layer, SubscriberExt};

use crate::cli::config::Token;
use crate::discord::gateway::inbound::{self, Inbound};
use crate::model::{Shard, UserId};

/// What the supervisor needs to know of a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Identifying,
    Up,
    /// The socket was lost, and serenity is making another.
    Dropped,
    Closed(u16),
}

/// All that a shard needs in order to connect.
#[derive(Clone)]
pub struct Line {
    pub url: String,
    pub token: Token,
    pub shard: Shard,
    pub bot: UserId,
    pub inbound: mpsc::Sender<Inbound>,
}

/// Dropping this ends the thread.
pub struct Connection {
    pub signs: mpsc::UnboundedReceiver<Sign>,
    goodbye: oneshot::Sender<oneshot::Sender<()>>,
}

impl Connection {
    pub fn open(line: Line) -> io::Result<Self> {
        let (sign, signs) = mpsc::unbounded_channel();
        let (goodbye, parting) = oneshot::channel::<oneshot::Sender<()>>();
        // One thread keeps events in order, since serenity hands each to a task of its own.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let relay = Relay { line, sign };
        thread::Builder::new().name("gateway".into()).spawn(move || {
            let _tap = tracing::subscriber::set_default(
                tracing_subscriber::registry().with(relay.clone()),
            );
            runtime.block_on(async {
                let (manager, _errors) = ShardManager::new(relay.options());
                if manager.initialize().is_ok()
                    && let Ok(_done) = parting.await
                {
                    manager.shutdown_all().await;
                }
            });
            runtime.shutdown_background();
        })?;
        Ok(Self { signs, goodbye })
    }

    /// Closes the socket properly, so that the bot shows as offline. Only before exiting: on a
    /// dead socket the thread may never end.
    pub async fn say_goodbye(self) {
        let (done, said) = oneshot::channel();
        if self.goodbye.send(done).is_ok() {
            drop(tokio::time::timeout(Duration::from_millis(700), said).await);
        }
    }
}

#[derive(Clone)]
struct Relay {
    line: Line,
    sign: mpsc::UnboundedSender<Sign>,
}

impl Relay {
    fn options(self) -> ShardManagerOptions {
        let Line { url, token, shard, .. } = &self.line;
        ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            shard_index: shard.index,
            shard_init: 1,
            shard_total: shard.total,
            ws_url: Arc::new(url.clone().into()),
            // The shard only reads the token from this; it sends no request.
            http: Arc::new(Http::new(token.header())),
            // For deleted channels and threads. Interactions need no intent.
            intents: GatewayIntents::GUILDS,
            presence: None,
            raw_event_handlers: vec![Arc::new(self)],
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        let is_up = matches!(event, Event::Ready(_) | Event::Resumed(_));
        match inbound::read(event, self.line.shard, self.line.bot) {
            // With the queue full it could not be answered in time, and waiting would hoard memory.
            Some(interaction @ Inbound::Interaction(_)) => {
                drop(self.line.inbound.try_send(interaction))
            }
            Some(news) => drop(self.line.inbound.send(news).await),
            None => {}
        }
        if is_up {
            _ = self.sign.send(Sign::Up);
        }
    }
}

fn sign_of(span: &str) -> Option<Sign> {
    match span {
        "identify" => Some(Sign::Identifying),
        "resume" | "request_restart" => Some(Sign::Dropped),
        "handle_gateway_closed" => Some(Sign::Closed(0)),
        _ => None,
    }
}

/// The code in `Some(CloseFrame { code: Library(4004), .. })`.
fn close_code(frame: &str) -> Option<u16> {
    frame.split_once("Library(")?.1.split_once(')')?.0.parse().ok()
}

impl<S: Subscriber> Layer<S> for Relay {
    fn enabled(&self, metadata: &Metadata<'_>, _: layer::Context<'_, S>) -> bool {
        match metadata.is_span() {
            true => {
                metadata.target().starts_with("serenity::gateway")
                    && sign_of(metadata.name()).is_some()
            }
            // The socket warns only of frames that it cannot decode.
            false => {
                *metadata.level() == Level::WARN && metadata.target() == "serenity::gateway::ws"
            }
        }
    }

    fn on_new_span(&self, span: &span::Attributes<'_>, _: &span::Id, _: layer::Context<'_, S>) {
        let mut sign = sign_of(span.metadata().name());
        if let Some(Sign::Closed(code)) = &mut sign {
            span.record(&mut |_: &Field, frame: &dyn fmt::Debug| {
                *code = close_code(&format!("{frame:?}")).unwrap_or(0)
            });
        }
        _ = sign.map(|sign| self.sign.send(sign));
    }

    fn on_event(&self, _: &tracing::Event<'_>, _: layer::Context<'_, S>) {
        drop(self.line.inbound.try_send(Inbound::Unparsed("malformed".into())));
    }
}
