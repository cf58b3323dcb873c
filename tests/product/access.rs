//! A channel that is deleted, closed, or hidden from the bot.

use serde_json::json;

use crate::playing::*;
use crate::standin::{GUILD, eventually};

#[tokio::test]
async fn a_deleted_channel_ends_its_game_with_no_loss() {
    let bot = bot_with_clock(2).await;
    for (channel, event) in [(1, Some("CHANNEL_DELETE")), (2, Some("THREAD_DELETE")), (3, None)] {
        let players = ann_and_bob(&bot.discord).map(|player| player.at(channel));
        advance(&players, duel(&players, "race", json!({})).await, 2).await;
        let mut world = bot.discord.world();
        world.shut_channels.insert(channel, 10003);
        let gone = json!({ "id": channel.to_string(), "guild_id": GUILD.to_string(), "parent_id": "9", "type": 11, "name": "gone", "flags": 0 });
        event.into_iter().for_each(|event| world.dispatch(event, gone.clone()));
    }
    let closed = "SELECT count(*) FROM entries WHERE entry = 'close channel-gone'";
    eventually("all three to close", async || (bot.folder.count(closed).await == 3).then_some(()))
        .await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
    assert!(bot.discord.world().requests_to("/channels/1/").is_empty());
}

#[tokio::test]
async fn a_game_waits_in_an_archived_or_locked_thread() {
    let mut bot = bot_with_clock(2).await;
    let mut games = Vec::new();
    for (channel, code) in [(1, 50083), (2, 160_005), (3, 0)] {
        let players = ann_and_bob(&bot.discord).map(|player| player.at(channel));
        games.push((duel(&players, "race", json!({})).await, players));
        let mut world = bot.discord.world();
        world.shut_channels.extend((code != 0).then_some((channel, code)));
    }
    let thread = json!({
        "id": "3", "guild_id": GUILD.to_string(), "type": 11, "name": "t", "flags": 0,
        "thread_metadata": { "archived": true, "auto_archive_duration": 60, "locked": false },
    });
    bot.discord.world().dispatch("THREAD_UPDATE", thread);
    eventually("sleep", async || {
        (bot.folder.count("SELECT count(*) FROM games WHERE asleep").await == 3).then_some(())
    })
    .await;
    bot.crash_and_restart().await;
    let writes =
        || [1, 2, 3].map(|n| bot.discord.world().requests_to(&format!("/channels/{n}/")).len());
    let writes_before = writes();
    until_a_later_clock_runs_out(&bot).await;
    assert_eq!(bot.folder.count(&format!("{MISSES} AND game <= 3")).await, 0);
    assert_eq!(writes(), writes_before);
    bot.discord.world().shut_channels.clear();
    for (board, players) in games {
        finish(&players, board).await;
    }
}

#[tokio::test]
async fn without_access_the_buttons_work_and_the_player_is_told_once() {
    let bot = bot_with_clock(2).await;
    let mut players = ann_and_bob(&bot.discord);
    players.iter_mut().for_each(|player| player.bot_permissions &= !(1 << 10));
    bot.discord.world().shut_channels.insert(100, 50001);
    let board = duel(&players, "pig", json!({ "target": 50 })).await;
    bot.discord.until_shown(&board, "Time ran out for").await;
    bot.discord.world().expire_tokens();
    eventually("sleep", async || {
        (bot.folder.count("SELECT sum(asleep) FROM games").await > 0).then_some(())
    })
    .await;
    let told = |world: &crate::standin::World| {
        world.messages.values().filter(|m| m.private && m.has("here: View Channel.")).count()
    };
    assert_eq!(told(&bot.discord.world()), 1);
    assert_eq!(bot.discord.world().requests_to("PATCH /channels").len(), 1);

    finish(&players, mover(&players, &bot.discord.current(&board)).play(&board, "Roll").await)
        .await;
}
