//! The daily that the bot posts by itself.

use std::time::Duration;

use serde_json::{Value, json};

use super::play;
use crate::playing::*;
use crate::standin::{Bot, Effect, GUILD, Player, Shown, World, eventually};

const POST: &str = "POST /channels/100/messages";
const HOUR: i64 = 3600;

fn posts(world: &World) -> Vec<&Shown> {
    let is_post = |message: &&Shown| message.channel == 100 && message.body["nonce"].is_string();
    world.messages.values().filter(is_post).collect()
}

/// Waits for the post of this day, and until the bot knows that it is out.
pub async fn post_of(bot: &Bot, day: u32) -> Shown {
    let title = format!("#{day}");
    let find = |world: &World| posts(world).into_iter().find(|post| post.has(&title)).cloned();
    let post = bot.discord.until(&title, find).await;
    until_stored(bot, "channel = 100 AND sending_since IS NULL").await;
    post
}

async fn until_stored(bot: &Bot, condition: &str) {
    let sql = format!("SELECT count(*) FROM daily_posts WHERE {condition}");
    eventually(condition, async || (bot.folder.count(&sql).await > 0).then_some(())).await;
}

/// Waits until the bot has looked for due posts, by making one due in another server.
pub async fn assert_posts(bot: &Bot, count: usize) {
    let channel = bot.discord.world().next_id();
    let witness = bot.discord.player(9, "Wit").in_guild(Some(channel), channel).moderator();
    witness.command("manage daily", json!({ "hour": bot.folder.now() / HOUR % 24 })).await;
    bot.discord.until("the witness", |world| world.board_in(channel).cloned()).await;
    witness.command("manage daily", json!({ "off": true })).await;
    until_stored(bot, &format!("guild = {channel} AND sending_since IS NULL")).await;
    assert_eq!(posts(&bot.discord.world()).len(), count);
}

fn manager(bot: &Bot) -> Player {
    bot.discord.player(1, "Ann").moderator()
}

fn role(id: u64, mentionable: bool) -> Value {
    json!({ "id": id.to_string(), "mentionable": mentionable })
}

#[tokio::test]
async fn a_week_is_posted_once_a_day_through_kills_and_monday_crowns_its_champion() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    ann.run("manage daily").await.private("Manage Server");
    let set = manager(&bot).command("manage daily", json!({ "ping": role(77, true) })).await;
    assert!(!set.private("in <#100> at 09:00").shows("pings <@&77>").has("⚠"));

    // From Wednesday to Tuesday.
    for (days_before, day) in (434..=440).enumerate() {
        let post = post_of(&bot, day).await;
        let pings = &post.body["allowed_mentions"];
        assert_eq!(
            [&pings["roles"], &pings["users"], &pings["parse"]],
            [&json!(["77"]), &json!([]), &json!([])]
        );
        assert_eq!(post.has("Yesterday: Bob"), days_before > 0);
        assert_eq!(post.has(&format!("server's streak: {days_before} day")), days_before > 0);
        assert_eq!(post.has("champion: Bob"), day == 439, "{}", post.text());

        play(&bot, &ann, &post, "10110").await;
        play(&bot, &bob, &post, "11").await;
        bot.crash_and_restart().await;
        play(&bot, &bob, &post, "101").await;
        bot.discord.until_shown(&post, "🥇 Bob").await.shows("<@&77> Today's puzzles");
        if day < 440 {
            bot.skip_days(1).await;
        }
    }
    assert_posts(&bot, 7).await;
    bob.run("stats").await.public().shows("won 6 of 7 · streak 7");
}

#[tokio::test]
async fn it_waits_for_its_hour_is_late_after_an_outage_and_never_posts_a_past_day() {
    let mut bot = Bot::fresh().await;
    manager(&bot).run("manage overview").await.private("I don't post the daily");
    manager(&bot).command("manage daily", json!({ "hour": 8 })).await;
    assert_posts(&bot, 0).await;
    manager(&bot).command("manage daily", json!({ "hour": 10 })).await;
    assert_posts(&bot, 0).await;
    bot.skip_seconds(HOUR - bot.folder.now() % HOUR - 3).await;
    assert_eq!(post_of(&bot, 434).await.body["allowed_mentions"]["roles"], json!([]));
    manager(&bot).command("manage daily", json!({ "hour": 10 })).await;

    bot.skip_seconds(3 * 24 * HOUR - 2 * HOUR).await;
    assert_posts(&bot, 1).await;
    bot.skip_seconds(14 * HOUR).await;
    post_of(&bot, 437).await;

    manager(&bot).command("manage daily", json!({ "off": true, "hour": 3 })).await.private("`off`");
    manager(&bot).command("manage daily", json!({ "off": true })).await.private("I don't post");
    bot.skip_days(1).await;
    assert_posts(&bot, 2).await;
}

#[tokio::test]
async fn a_post_that_may_be_out_is_repeated_with_its_nonce_for_two_minutes_and_no_longer() {
    let mut bot = Bot::fresh().await;
    bot.discord.world().inject(POST, Effect::LoseAnswer, 1);
    manager(&bot).run("manage daily").await;
    post_of(&bot, 434).await;
    assert_eq!(bot.discord.world().requests_to(POST).len(), 2);

    // The bot is killed while it waits for an answer, and is back at once or after two minutes.
    for (day, away, count) in [(435, 0, 2), (436, 121, 2)] {
        let before = bot.discord.world().requests_to(POST).len();
        bot.discord.world().inject(POST, Effect::Hang, 1);
        bot.skip_days(1).await;
        bot.discord
            .until("a post", |world| (world.requests_to(POST).len() > before).then_some(()))
            .await;
        bot.skip_seconds(away).await;
        if away == 0 {
            post_of(&bot, day).await;
        }
        assert_posts(&bot, count).await;
    }

    bot.discord.world().inject(POST, Effect::Limit(Duration::from_millis(200)), 2);
    bot.skip_days(1).await;
    post_of(&bot, 437).await;
}

#[tokio::test]
async fn it_stops_after_fourteen_days_with_no_player_and_says_why() {
    let mut bot = Bot::fresh().await;
    manager(&bot).run("manage daily").await;
    play(&bot, &manager(&bot), &post_of(&bot, 434).await, "1").await;
    // Her day still counts as played.
    let erasing = manager(&bot).run("mydata delete").await.shown();
    manager(&bot).press(&erasing, "Delete my data").await;
    // Twelve of the days are written as the bot would have, since each start solves every game.
    let idle = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 12)
        INSERT INTO days (id, guild, number, opened_at, closes_at, closed_at, streaks_from)
        SELECT id + i, guild, number + i, opened_at + i * 86400000, closes_at + i * 86400000,
               closes_at + i * 86400000, number FROM days, n";
    bot.folder.execute(idle).await;
    for (skipped, day) in [(13, 447), (1, 448)] {
        bot.skip_days(skipped).await;
        post_of(&bot, day).await;
    }
    bot.skip_days(1).await;
    assert_posts(&bot, 3).await;
    manager(&bot).run("manage overview").await.private("nobody played for 14 days");

    manager(&bot).run("manage daily").await;
    post_of(&bot, 449).await;
}

#[tokio::test]
async fn it_stops_when_it_loses_the_channel_and_says_why() {
    let bot = Bot::fresh().await;
    bot.discord.world().shut_channels.insert(100, 50013);
    let mut shut_out = manager(&bot);
    shut_out.bot_permissions = 0;
    shut_out.run("manage daily").await.private("I can't post here yet");
    until_stored(&bot, "state <> 'on' AND sending_since IS NULL").await;
    shut_out.run("manage overview").await.private("can't write in <#100>");

    bot.discord.world().shut_channels.clear();
    manager(&bot).run("manage daily").await;
    post_of(&bot, 434).await;
    bot.discord.world().dispatch("CHANNEL_DELETE", json!({ "id": "100" }));
    until_stored(&bot, "state = 'lost-channel'").await;
}

#[tokio::test]
async fn a_role_that_cannot_be_pinged_is_named_at_once() {
    const MENTION_EVERYONE: u64 = 1 << 17;
    let bot = Bot::fresh().await;
    let mut manager = manager(&bot);
    let warns = async |manager: &Player, role: Value| {
        let set = manager.command("manage daily", json!({ "hour": 20, "ping": role })).await;
        set.private("Each post pings").has("can't ping that role")
    };
    assert!(warns(&manager, role(77, false)).await && warns(&manager, role(GUILD, true)).await);
    manager.bot_permissions |= MENTION_EVERYONE;
    assert!(!warns(&manager, role(77, false)).await && !warns(&manager, role(GUILD, false)).await);

    manager.command("manage daily", json!({ "ping": role(GUILD, false) })).await;
    let post = post_of(&bot, 434).await;
    assert_eq!(
        post.shows("@everyone Today").body["allowed_mentions"]["parse"],
        json!(["everyone"])
    );
}

#[tokio::test]
async fn a_change_of_zone_brings_no_second_post_on_one_date() {
    let mut bot = Bot::fresh().await;
    let manager = manager(&bot);
    manager.run("daily").await.public();
    manager.command("manage timezone", json!({ "zone": "America/Los_Angeles" })).await;
    manager.command("manage daily", json!({ "hour": 1 })).await;
    post_of(&bot, 434).await;
    // That day closes at 16:00 there.
    bot.skip_seconds(16 * HOUR).await;
    assert_posts(&bot, 1).await;
}
