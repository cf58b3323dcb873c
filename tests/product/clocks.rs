//! A clock runs only against someone who can move.

use std::time::Duration;

use serde_json::json;
use tokio::time::sleep;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, TOKEN};

const SECOND: Duration = Duration::from_secs(1);
const MISSES: &str = "SELECT count(*) FROM entries WHERE entry LIKE 'timeout%'";

#[tokio::test]
async fn a_ban_is_an_outage_that_is_logged_and_not_hammered() {
    for ban in [Effect::Ban(429, Some(600)), Effect::Ban(403, None), Effect::Fail(429, 0)] {
        let bot = bot_with_clock(3).await;
        let players = ann_and_bob(&bot.discord);
        let board = duel(&players, "race", json!({})).await;
        bot.discord.world().inject("/", ban, usize::MAX);
        bot.until_logged("refusing every request").await;
        let requests = bot.discord.world().request_count;
        sleep(3 * SECOND).await;
        assert!(bot.discord.world().request_count <= requests + 1);
        assert_eq!(bot.folder.count(MISSES).await, 0);

        bot.discord.world().faults.clear();
        players[0].run("roll").await.public();
        bot.until_logged("answers again").await;
        finish(&players, bot.discord.current(&board)).await;
    }
}

#[tokio::test]
async fn a_ban_at_the_start_is_said_at_once_with_its_wait() {
    let (discord, folder) = (Discord::start().await, Folder::new());
    discord.world().inject("/", Effect::Ban(429, Some(600)), usize::MAX);
    let env = [("DISCORD_API_URL", discord.url.as_str()), ("DISCORD_TOKEN", TOKEN)];
    run_with(&folder, &["doctor"], &env, b"").await.exits(1, "a wait of 600s");
    let bot = Bot::spawn(&discord, &folder, &[]);
    bot.until_logged("Trying again in 600s").await;
    assert_eq!((bot.log().lines().count(), discord.world().request_count), (1, 2));
}
