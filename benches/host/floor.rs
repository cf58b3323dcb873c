//! The least that any bot can do on Dicehall's gateway: read three fields, and answer a fixed board.

use futures_util::StreamExt;
use serde::Deserialize;
use serde_json::json;
use twilight_gateway::{ConfigBuilder, Intents, Message, Shard, ShardId};

pub const CALL: &str = "be-the-floor";

#[derive(Deserialize)]
struct Frame {
    d: Interaction,
}

#[derive(Deserialize)]
struct Interaction {
    id: String,
    token: String,
    r#type: u8,
}

pub fn run() {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(serve());
}

async fn serve() {
    let [token, url] =
        ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    let config =
        ConfigBuilder::new(token, Intents::GUILDS).proxy_url(url.replace("http", "ws") + "/socket");
    let mut shard = Shard::with_config(ShardId::ONE, config.build());
    let client = reqwest::Client::new();
    let [post, update] =
        [4, 7].map(|kind| json!({ "type": kind, "data": crate::baseline::board() }).to_string());
    while let Some(Ok(Message::Text(text))) = shard.next().await {
        let Ok(Frame { d: Interaction { id, token, r#type } }) = serde_json::from_str(&text) else {
            continue;
        };
        let request = client
            .post(format!("{url}/api/v10/interactions/{id}/{token}/callback"))
            .header("content-type", "application/json")
            .body(if r#type == 2 { post.clone() } else { update.clone() });
        tokio::spawn(request.send());
    }
}
