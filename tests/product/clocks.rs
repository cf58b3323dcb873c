//! A clock runs only against someone who can move.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::playing::*;
use crate::standin::{Bot, Discord, Effect, Folder, GUILD, TOKEN, World, answer, eventually};

#[tokio::test]
async fn a_ban_is_an_outage_that_is_logged_and_not_hammered() {
    for ban in [Effect::Ban(429, Some(600)), Effect::Ban(403, None), Effect::Fail(429, 0)] {
        let bot = bot_with_clock(3).await;
        let players = ann_and_bob(&bot.discord);
        let board = duel(&players, "race", json!({})).await;
        bot.discord.world().inject("/", ban, usize::MAX);
        bot.until_logged("refusing every request").await;
        let requests = bot.discord.world().request_count;
        // During a ban the bot sends nothing and runs no clock, so there is no sign to wait for.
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
    let discord = Discord::start().await;
    let folder = Folder::new();
    discord.world().inject("/", Effect::Ban(429, Some(600)), usize::MAX);
    let env = [("DISCORD_API_URL", discord.url.as_str()), ("DISCORD_TOKEN", TOKEN)];
    run_with(&folder, &["doctor"], &env, b"").await.exits(1, "a wait of 600s");
    let bot = Bot::spawn(&discord, &folder, &[]);
    bot.until_logged("Trying again in 600s").await;
    // Each sent one request, and one to confirm the ban.
    assert_eq!((bot.log().lines().count(), discord.world().request_count), (1, 4));
}

#[tokio::test]
async fn one_route_that_answers_as_a_ban_would_stops_no_other_clock() {
    for refusal in [Effect::Fail(403, 0), Effect::Ban(403, None), Effect::Ban(429, Some(600))] {
        let bot = bot_with_clock(2).await;
        bot.discord.world().inject("/channels/100/", refusal, usize::MAX);
        duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
        bot.discord
            .until("the check", |world| world.requests_to("GET /gateway").get(2).cloned())
            .await;
        until_a_later_clock_runs_out(&bot).await;
        assert!(!bot.log().contains("Clocks are stopped"), "{}", bot.log());
    }
}

async fn until_asleep(bot: &Bot) {
    eventually("sleep", async || {
        (bot.folder.count("SELECT sum(asleep) FROM games").await > 0).then_some(())
    })
    .await;
}

fn set_locked(bot: &Bot, locked: bool) {
    let thread = json!({ "id": "100", "thread_metadata": { "archived": false, "locked": locked } });
    bot.discord.world().dispatch("THREAD_UPDATE", thread);
}

#[tokio::test]
async fn a_moderators_command_does_not_wake_a_locked_thread() {
    let bot = bot_with_clock(2).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    set_locked(&bot, true);
    let mut cat = bot.discord.player(3, "Cat").moderator();
    cat.run("board").await.public();
    cat.alter = |event| event["channel"]["thread_metadata"] = json!({ "locked": true });
    let moved = cat.run("board").await.public();
    until_a_later_clock_runs_out(&bot).await;
    let misses = async || bot.folder.count(&format!("{MISSES} AND game = 1")).await;
    assert!(moved.id > board.id && misses().await == 0);
    set_locked(&bot, false);
    eventually("the clock", async || (misses().await > 0).then_some(())).await;
}

#[tokio::test]
async fn games_in_a_server_that_removed_the_bot_while_it_was_down_close_with_no_result() {
    let mut bot = bot_with_clock(2).await;
    let players = ann_and_bob(&bot.discord);
    advance(&players, duel(&players, "race", json!({})).await, 2).await;
    bot.kill().await;
    bot.discord.world().guilds.clear();
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    let closed = "SELECT count(*) FROM entries WHERE entry = 'close channel-gone'";
    eventually("the close", async || (bot.folder.count(closed).await == 1).then_some(())).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
    assert_eq!(bot.folder.count(MISSES).await, 0, "the clock waited through the grace");
    assert!(bot.log().contains("has removed the bot"));
}

#[tokio::test]
async fn a_server_that_is_announced_just_after_the_list_keeps_its_games() {
    let mut bot = bot_with_clock(3).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.kill().await;
    bot.discord.world().guilds.clear();
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    bot.until_logged("Discord left out 1 of the bot's servers").await;
    bot.discord.world().dispatch("GUILD_CREATE", json!({ "id": GUILD.to_string() }));
    bot.discord.until_shown(&board, "Time ran out for").await;
    assert_eq!(bot.folder.count("SELECT count(removed_at) FROM guilds").await, 0);
}

#[tokio::test]
async fn a_game_that_cannot_be_painted_or_cannot_remind_sleeps_and_the_next_press_says_why() {
    for route in ["/channels/", "POST /channels/"] {
        let mut bot = bot_with_clock(3).await;
        let players = ann_and_bob(&bot.discord);
        let board = duel(&players, "race", json!({})).await;
        bot.discord.world().expire_tokens();
        bot.discord.world().inject(route, Effect::Fail(403, 50001), usize::MAX);
        until_asleep(&bot).await;
        bot.crash_and_restart().await;
        assert_eq!(bot.folder.count(MISSES).await, 0);
        mover(&players, &board).play(&board, "Roll").await;
        let told =
            |world: &World| world.messages.values().find(|m| m.has("private thread")).cloned();
        assert!(bot.discord.until("the reason", told).await.private);
    }
}

#[tokio::test]
async fn a_clock_does_not_run_ahead_of_a_board_that_is_rate_limited() {
    let bot = bot_with_clock(4).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    bot.discord.world().inject("/callback", Effect::Fail(404, 10062), 1);
    bot.discord.world().inject("PATCH", Effect::Limit(6 * SECOND), 1);
    mover(&players, &board).send_press(&board, "Roll");
    bot.discord
        .until("the board", |world| (world.messages[&board.id] != board).then_some(()))
        .await;
    assert_eq!(bot.folder.count(MISSES).await, 0);
    eventually("the clock", async || (bot.folder.count(MISSES).await > 0).then_some(())).await;
}

#[tokio::test]
async fn a_long_wait_keeps_its_time_over_a_restart() {
    const MINUTES_LEFT: &str = "SELECT (time_left + 30000) / 60000 FROM games";
    for (seconds, asleep, minutes) in [(60, true, 30 * 24 * 60), (86_400, false, 24 * 60)] {
        let mut bot = bot_with_clock(seconds).await;
        duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
        if asleep {
            set_locked(&bot, true);
            until_asleep(&bot).await;
        }
        assert_eq!(bot.folder.count(MINUTES_LEFT).await, minutes);
        bot.kill().await;
        bot.folder.execute("UPDATE games SET time_left = 3600000").await;
        let mut bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
        bot.signal(rustix::process::Signal::TERM).await;
        assert_eq!(bot.folder.count(MINUTES_LEFT).await, 60);
    }
}

#[tokio::test]
async fn a_closed_thread_keeps_the_movers_time_over_a_restart() {
    let mut bot = bot_with_clock(86_400).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    set_locked(&bot, true);
    until_asleep(&bot).await;
    assert_eq!(bot.folder.count("SELECT (time_kept + 1800000) / 3600000 FROM games").await, 24);
    bot.kill().await;
    bot.folder.execute("UPDATE games SET time_kept = 1000").await;
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    set_locked(&bot, false);
    bot.discord.until_shown(&board, "Time ran out for").await;
}

#[tokio::test]
async fn the_later_of_two_right_guesses_is_told_that_the_game_is_over() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let board = players[0].command("guess", json!({ "seed": 99 })).await.public();
    guess(&players[0], &board, "１８７").await;
    bot.discord.until_shown(&board, "188 to 200").await;
    let [first, second] =
        players.map(|player| player.send_command("guess", json!({ "number": 188 })));
    answer(first).await.public();
    answer(second).await.private("just been found");
    assert_eq!(
        bot.folder.count(&format!("SELECT count(*) FROM games WHERE guild = {GUILD}")).await,
        1
    );
}

#[tokio::test]
async fn presses_that_race_the_clock_move_each_turn_once() {
    let bot = bot_with_clock(1).await;
    let race = async |channel: u64| {
        let players = ann_and_bob(&bot.discord).map(|player| player.at(channel));
        let board = duel(&players, "race", json!({})).await;
        sleep(Duration::from_millis(970 + 3 * channel)).await;
        mover(&players, &board).press(&board, "Roll").await;
        players[0].run("stop").await;
    };
    join_all((1..=20).map(race)).await;
    let first_turns = "SELECT count(*) FROM entries WHERE entry IN ('move 0 roll', 'clock 0 roll')";
    assert_eq!(bot.folder.count(first_turns).await, 20);
}

#[tokio::test]
async fn clocks_stop_while_http_is_down() {
    let bot = bot_with_clock(4).await;
    let board = duel(&ann_and_bob(&bot.discord), "race", json!({})).await;
    bot.discord.world().inject("/", Effect::Fail(503, 0), usize::MAX);
    bot.until_logged("Clocks are stopped").await;
    // The bot asks again after 1, 2 and 4 seconds, which outlasts the clock.
    let asked_enough = |world: &World| world.requests_to("GET /gateway").len() > 4;
    bot.discord.until("four probes", |world| asked_enough(world).then_some(())).await;
    assert_eq!(bot.folder.count(MISSES).await, 0);
    bot.discord.world().faults.clear();
    bot.discord.until_shown(&board, "Time ran out for").await;
}
