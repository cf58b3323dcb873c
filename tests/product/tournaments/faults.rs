//! A tournament through crashes and outages.

use super::*;
use crate::standin::{Effect, eventually};

const CALLBACKS: &str = "POST /interactions";
const POSTS: &str = "POST /channels";

async fn until_nothing_is_owed(bot: &Bot) {
    let owed = "SELECT sum(owes_announcement) FROM contests";
    eventually("announcing", async || (bot.folder.count(owed).await == 0).then_some(())).await;
}

/// Makes a press that is saved but never shown, and starts the bot again.
async fn crash_after(bot: &mut Bot, player: &Player, message: &Shown, verb: &str, saved: &str) {
    for route in [CALLBACKS, POSTS, "PATCH"] {
        bot.discord.world().inject(route, Effect::Hang, usize::MAX);
    }
    drop(player.send_id(message, message.verb(verb).unwrap()));
    eventually("the commit", async || (bot.folder.count(saved).await == 1).then_some(())).await;
    bot.kill().await;
    bot.discord.world().faults.clear();
    *bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
}

#[tokio::test]
async fn what_a_crash_kept_from_being_shown_is_shown_once_at_the_next_start() {
    let mut bot = Bot::fresh().await;
    let [ann, bob, _] = three(&bot);
    let lobby = ann.command("tournament", json!({ "game": "poker", "rounds": 1 })).await.public();
    let is_known = "SELECT count(message) FROM contests";
    eventually("its message", async || (bot.folder.count(is_known).await == 1).then_some(())).await;

    crash_after(&mut bot, &bob, &lobby, "join", "SELECT count(*) = 2 FROM entrants").await;
    let lobby = bot.discord.until_shown(&lobby, "Players: 2").await;
    crash_after(&mut bot, &ann, &lobby, "start", "SELECT heat FROM contests").await;
    let public = bot.discord.until_shown(&lobby, "Heat 1 of 1").await;
    posted(&bot, "is open").await;

    let moves = play_run(&ann, ann.press(&public, "Play").await.shown(), 100).await.len() - 1;
    let last = play_run(&bob, bob.press(&public, "Play").await.shown(), moves - 1).await;
    let is_over = "SELECT NOT is_open FROM contests";
    crash_after(&mut bot, &bob, last.last().unwrap(), "keep", is_over).await;
    bot.discord.until_shown(&public, "Tournament champion").await;
    posted(&bot, "Tournament champion").await;
    until_nothing_is_owed(&bot).await;

    // As if the crash had come between the post and the note of it.
    bot.kill().await;
    bot.folder.execute("UPDATE contests SET owes_announcement = 1").await;
    let bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    until_nothing_is_owed(&bot).await;
    for text in ["is open", "Tournament champion"] {
        assert_eq!(announcements(&bot.discord.world(), text).len(), 1);
    }
}

#[tokio::test]
async fn an_outage_of_some_seconds_does_not_lose_a_heats_ping() {
    let bot = Bot::fresh().await;
    bot.discord.world().inject(POSTS, Effect::Fail(503, 0), 4);
    bot.discord.world().inject(POSTS, Effect::LoseAnswer, 1);
    started(&three(&bot), "pig", 1).await;
    until_nothing_is_owed(&bot).await;
    assert_eq!(announcements(&bot.discord.world(), "is open").len(), 1);
}

#[tokio::test]
async fn a_ping_that_is_still_failing_gives_way_to_the_next_heats() {
    let bot = Bot::fresh().await;
    let [ann, bob, _] = three(&bot);
    bot.discord.world().inject(POSTS, Effect::Fail(503, 0), usize::MAX);
    let public = started(&[ann.clone(), bob.clone()], "poker", 2).await;
    whole_run(&ann, &public).await;
    whole_run(&bob, &public).await;
    bot.discord.until_shown(&public, "Heat 2 of 2").await;
    bot.discord.world().faults.clear();
    until_nothing_is_owed(&bot).await;
    let pings = announcements(&bot.discord.world(), "is open");
    assert!(pings.len() == 1 && pings[0].has("Heat 2 of 2"), "{pings:#?}");
}

#[tokio::test]
async fn a_heat_is_paused_while_discord_fails_its_answers() {
    let bot = Bot::fresh().await;
    let players = three(&bot);
    let public = started(&players, "pig", 1).await;
    let [ann, bob, _] = &players;
    let run = ann.press(&public, "Play").await.shown();
    for (player, message, label) in [(ann, &run, "Roll"), (bob, &public, "Play")] {
        bot.discord.world().inject(CALLBACKS, Effect::Fail(500, 0), usize::MAX);
        drop(player.send_press(message, label));
        bot.discord.until_shown(&public, "The timer is paused").await;
        bot.discord.world().faults.clear();
        player.press(&public, "Play").await.private("closes <t:");
        bot.discord.until_shown(&public, "3 minutes per heat").await;
    }
}

#[tokio::test]
async fn a_channel_that_is_shut_to_the_bot_gets_its_ping_by_a_token() {
    let bot = Bot::fresh().await;
    bot.discord.world().shut_channels.insert(100, 50001);
    started(&three(&bot), "pig", 1).await;
    posted(&bot, "is open").await;
    until_nothing_is_owed(&bot).await;
    assert_eq!(bot.folder.count("SELECT asleep FROM contests").await, 0);
}
