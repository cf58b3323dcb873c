//! The stand-in by itself, for `deploy/try.sh`, which starts bots in its own ways.

use serde_json::json;
use tokio::net::TcpListener;

use crate::playing::solo;
use crate::standin::{Discord, TOKEN};

/// For each line of input it waits for a bot, plays a game to its end, and prints the game's number.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "serves until its input ends"]
async fn serve_the_stand_in() {
    let url = std::env::var("DICEHALL_STAND_IN").unwrap();
    let (_, port) = url.rsplit_once(':').unwrap();
    let listener = TcpListener::bind(format!("127.0.0.1:{port}")).await.unwrap();
    let discord = Discord::serve(listener, url.clone());
    println!("\nstand-in: {TOKEN}");
    for _ in std::io::stdin().lines().map_while(Result::ok) {
        let is_connected = |socket: &tokio::sync::mpsc::UnboundedSender<_>| !socket.is_closed();
        discord
            .until("a bot", |world| world.sockets.values().any(is_connected).then_some(()))
            .await;
        let over = solo(&discord.player(1, "Ann"), "race", json!({})).await;
        let footer = over.body["embeds"][0]["footer"]["text"].as_str().unwrap().to_owned();
        assert_eq!(discord.world().violations, [""; 0]);
        println!("stand-in: {}", footer.split(' ').next().unwrap());
    }
}
