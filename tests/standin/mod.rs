//! A strict stand-in for Discord on loopback: a real WebSocket gateway and HTTP server.
//!
//! It enforces Discord's limits and its rules for answering, and can inject faults. A request
//! that Discord would reject as malformed is a violation, which fails the test that caused it.

#![allow(dead_code, unused_imports, reason = "the tests and each benchmark use different parts")]

mod bot;
mod gateway;
mod http;
mod limits;
mod openapi;
mod player;
mod world;

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use bot::{Bot, Folder, binary};
pub use player::{Install, Player, Reply, answer};
pub use world::{Effect, Frame, Shown, World};

pub const TOKEN: &str = "stand-in.bot.token-that-must-never-be-logged";
pub const APPLICATION: u64 = 900_000_000_000_000_001;
pub const GUILD: u64 = 800_000_000_000_000_001;
/// Bounds a wait for something that should happen. No test measures speed with it.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    world: Arc<Mutex<World>>,
}

impl Discord {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        Self::serve(listener, url)
    }

    /// Serves on `listener`, for a bot that reaches it as `url`.
    pub fn serve(listener: TcpListener, url: String) -> Self {
        openapi::prepare();
        let discord = Self { url, world: Arc::default() };
        let socket = discord.url.replace("http", "ws");
        discord.world().gateway_url = format!("{socket}/socket");
        discord.world().resume_url = format!("{socket}/resume");
        let router = ["/socket", "/socket/", "/resume/"]
            .into_iter()
            .fold(Router::new(), |router, path| router.route(path, get(gateway::upgrade)))
            .fallback(http::handle)
            .layer(DefaultBodyLimit::disable());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, router.with_state(discord.clone())).into_future());
        discord
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// Waits until `found` gives something.
    pub async fn until<T>(&self, what: &str, mut found: impl FnMut(&World) -> Option<T>) -> T {
        eventually(what, async || found(&self.world())).await
    }

    /// Waits until a message's text contains `text`.
    pub async fn until_shown(&self, message: &Shown, text: &str) -> Shown {
        let showing =
            |world: &World| world.messages.get(&message.id).filter(|now| now.has(text)).cloned();
        self.until(text, showing).await
    }

    /// A message as it is now.
    pub fn current(&self, message: &Shown) -> Shown {
        self.world().messages[&message.id].clone()
    }

    /// The newest public message with buttons in a channel.
    pub fn board_in(&self, channel: u64) -> Option<Shown> {
        self.world().board_in(channel).cloned()
    }
}

pub async fn eventually<T>(what: &str, mut found: impl AsyncFnMut() -> Option<T>) -> T {
    let deadline = tokio::time::Instant::now() + PATIENCE;
    loop {
        if let Some(found) = found().await {
            return found;
        }
        assert!(tokio::time::Instant::now() < deadline, "gave up waiting for: {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}
