//! The WebSocket side: hello, identify, resume, heartbeats and dispatches.

use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::Uri;
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::world::{Frame, bot_user};
use super::{APPLICATION, Discord, TOKEN, World};

/// Server members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

pub async fn upgrade(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    discord.world().socket_paths.push(uri.path().to_owned());
    upgrade.on_upgrade(move |socket| converse(discord, socket))
}

async fn converse(discord: Discord, mut socket: WebSocket) {
    let (outbox, mut frames) = mpsc::unbounded_channel();
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": discord.world().heartbeat.as_millis() as u64 } });
    let greeting = discord.world().greeting.clone();
    drop(outbox.send(greeting.unwrap_or(Frame::Raw(hello.to_string()))));
    let mut sequence = 0;
    loop {
        let frame = tokio::select! {
            Some(frame) = frames.recv() => frame,
            received = socket.recv() => {
                let Some(Ok(Message::Text(text))) = received else { break };
                let payload: Value = serde_json::from_str(&text).unwrap();
                sequence = payload["d"]["seq"].as_u64().unwrap_or(sequence);
                let Some(frame) = discord.world().receive(&payload, &outbox) else { continue };
                frame
            }
        };
        let message = match frame {
            Frame::Dispatch(event, data) => {
                sequence += 1;
                let data = serde_json::to_string(&data).unwrap();
                Message::text(format!(r#"{{"op":0,"s":{sequence},"t":"{event}","d":{data}}}"#))
            }
            Frame::Raw(text) => Message::text(text),
            Frame::HangUp => break,
            Frame::CloseWithNoCode => Message::Close(None),
            Frame::CloseSaying(code, reason) => {
                Message::Close(Some(CloseFrame { code, reason: reason.into() }))
            }
            Frame::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
        };
        let closes = matches!(message, Message::Close(_));
        if socket.send(message).await.is_err() || closes {
            break;
        }
    }
    discord.world().sockets.retain(|_, other| !other.same_channel(&outbox));
}

impl World {
    fn receive(&mut self, payload: &Value, outbox: &mpsc::UnboundedSender<Frame>) -> Option<Frame> {
        let data = &payload["d"];
        let shard = match payload["op"].as_u64() {
            Some(1) => {
                self.acknowledged += usize::from(self.acknowledges_heartbeats);
                return self.acknowledges_heartbeats.then(|| Frame::Raw(r#"{"op":11}"#.into()));
            }
            Some(2) => {
                self.identifies.push(Instant::now());
                data["shard"][0].as_u64().unwrap_or(0)
            }
            Some(6) => {
                self.resumes += 1;
                data["session_id"].as_str()?.parse().ok()?
            }
            _ => return Some(Frame::Close(4001)),
        };
        let identifies = payload["op"] == 2;
        let rejection = match () {
            () if data["token"].as_str().map(|token| token.trim_start_matches("Bot "))
                != Some(TOKEN) =>
            {
                Some(4004)
            }
            () if data["intents"].as_u64().unwrap_or(0) & PRIVILEGED_INTENTS != 0 => Some(4014),
            () if identifies && data["shard"][1].as_u64().unwrap_or(1) != self.shards => Some(4011),
            () => self.rejects_with,
        };
        if let Some(code) = rejection {
            return Some(Frame::Close(code));
        }
        self.sockets.insert(shard, outbox.clone());
        if !identifies {
            for frame in self.missed.take().into_iter().flatten() {
                drop(outbox.send(frame));
            }
            drop(outbox.send(Frame::Dispatch("RESUMED", json!({}))));
            self.after_ready.iter().for_each(|frame| drop(outbox.send(frame.clone())));
            return None;
        }
        let own = self.guilds.iter().filter(|&guild| (guild >> 22) % self.shards == shard);
        let guilds: Vec<Value> =
            own.map(|guild| json!({ "id": guild.to_string(), "unavailable": true })).collect();
        // The outbox is sent after the frame that is returned.
        self.after_ready.iter().for_each(|frame| drop(outbox.send(frame.clone())));
        Some(Frame::Dispatch(
            "READY",
            json!({
                "v": 10, "user": bot_user(), "guilds": guilds, "session_id": shard.to_string(),
                "resume_gateway_url": self.resume_url, "shard": [shard, self.shards],
                "application": { "id": APPLICATION.to_string(), "flags": 0 },
            }),
        ))
    }
}
