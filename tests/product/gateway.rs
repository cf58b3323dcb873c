//! What Discord's gateway can do to the bot.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, GUILD};

#[tokio::test]
async fn a_close_for_good_gives_a_message_and_a_failure_exit() {
    for (code, remedy) in [
        (4004, "token"),
        (4010, "shards"),
        (4011, "shards"),
        (4012, "Upgrade"),
        (4013, "Upgrade"),
        (4014, "Upgrade"),
    ] {
        let mut bot = Bot::fresh().await;
        bot.discord.world().close_gateway(code);
        assert_eq!(bot.exit().await.code(), Some(1));
        let log = bot.log();
        assert!(
            log.lines()
                .last()
                .is_some_and(|last| last.contains(&code.to_string()) && last.contains(remedy)),
            "{log}"
        );
        assert_eq!(bot.discord.world().identifies.len(), 1);
    }
}

#[tokio::test]
async fn a_dropped_connection_is_resumed_and_a_lost_session_replaced() {
    let bot = Bot::fresh().await;
    let ann = [bot.discord.player(1, "Ann")];
    let mut board = ann[0].run("pig").await.public();
    for (code, identifies) in [(4000, 1), (4009, 2)] {
        bot.discord.world().close_gateway(code);
        bot.discord.until("a new socket", |world| world.sockets.get(&0).map(drop)).await;
        assert_eq!(bot.discord.world().identifies.len(), identifies);
        board = advance(&ann, board, 1).await;
    }
    assert_eq!(bot.discord.world().requests_to("PUT").len(), 1);
}

#[tokio::test]
async fn a_gateway_that_keeps_closing_gets_back_off_and_costs_nobody_a_turn() {
    let bot = bot_with_clock(2).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.discord.world().rejects_with = Some(4000);
    bot.discord.world().close_gateway(4000);
    bot.until_logged("Trying again in 5s").await;
    sleep(Duration::from_secs(3)).await;
    assert!(bot.discord.world().resumes < 10 && bot.discord.world().identifies.len() == 2);
    assert_eq!(bot.folder.count("SELECT count(*) FROM entries").await, 0);
    bot.discord.world().rejects_with = None;
    bot.discord.until_shown(&board, "the clock moved").await.shows("turn 1 of 6");
}

#[tokio::test]
async fn a_stalled_gateway_is_replaced() {
    let discord = Discord::start().await;
    discord.world().heartbeat = Duration::from_millis(300);
    discord.world().acknowledges_heartbeats = false;
    let _bot = Bot::start(&discord, &Folder::new(), &[]).await;
    discord.until("the socket to go", |world| world.sockets.is_empty().then_some(())).await;
    discord.world().acknowledges_heartbeats = true;
    let identifies = discord
        .until("a new one", |world| world.sockets.get(&0).map(|_| world.identifies.clone()))
        .await;
    assert!(identifies[1] - identifies[0] > Duration::from_secs(4));
    discord.player(1, "Ann").run("roll").await.public();
}

#[tokio::test]
async fn downtime_costs_nobody_a_turn() {
    let mut bot = bot_with_clock(3).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    bot.kill().await;
    bot.discord.world().inject("/", Effect::Fail(502, 0), 5);
    sleep(Duration::from_secs(2)).await;
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    assert!(bot.log().contains("Trying again"));
    mover(&players, &board).press(&board, "Roll").await;
    assert_eq!(
        bot.folder
            .count("SELECT count(*) FROM entries WHERE n = 0 AND entry = 'move 0 roll'")
            .await,
        1
    );
}

#[tokio::test]
async fn an_event_that_cannot_be_parsed_is_a_warning() {
    let discord = Discord::start().await;
    let bot = Bot::start(&discord, &Folder::new(), &[("RUST_LOG", "trace")]).await;
    discord
        .world()
        .dispatch("INTERACTION_CREATE", json!({ "id": "1", "token": "interaction-token-1" }));
    discord.world().send_raw("{ interaction-token-2");
    bot.until_logged("(INTERACTION_CREATE) could not be parsed").await;
    bot.until_logged("(malformed) could not be parsed").await;
    discord.world().inject("/callback", Effect::Fail(500, 0), 1);
    let ann = discord.player(1, "Ann");
    ann.send_command("help", json!({}));
    bot.until_logged("An answer failed").await;
    solo(&ann, "race", json!({})).await;
}

#[tokio::test]
async fn shards_start_as_discord_recommends() {
    let discord = Discord::start().await;
    let other = GUILD + (1 << 22);
    discord.world().shards = 2;
    discord.world().guilds.push(other);
    let bot = Bot::start(&discord, &Folder::new(), &[]).await;
    let identifies = discord.world().identifies.clone();
    assert!(identifies[1] - identifies[0] > Duration::from_secs(4));
    let ann = discord.player(1, "Ann");
    solo(&ann, "race", json!({})).await;
    solo(&ann.in_guild(Some(other), 200), "race", json!({})).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM guilds WHERE removed_at IS NULL").await, 2);
}

#[tokio::test]
async fn the_last_identifies_of_the_day_are_not_spent() {
    let discord = Discord::start().await;
    discord.world().identifies_left = 2;
    let mut bot = Bot::spawn(&discord, &Folder::new(), &[]);
    assert!(!bot.exit().await.success() && bot.log().contains("Try again in 60 minutes"));
    assert!(discord.world().identifies.is_empty());
}
