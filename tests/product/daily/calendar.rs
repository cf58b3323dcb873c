//! Midnight, outages, changes of zone and wrong clocks.

use serde_json::json;

use super::posts::assert_posts;
use super::{finish_today, play, solve};
use crate::playing::*;
use crate::standin::{Bot, Folder, GUILD};

#[tokio::test]
async fn the_day_closes_at_midnight_by_itself_and_a_later_press_keeps_the_answers_given() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    let third = play(&bot, &ann, &daily, "10").await;
    bot.skip_seconds(86_400 - bot.folder.now() % 86_400 - 3).await;
    bot.discord.until_shown(&daily, "has closed").await.shows("Ann 1 🟩🟥⬜");

    let late = solve(&bot, &ann, &third, true).await;
    late.shows("closed before you finished, but your answers count").shows("1/5");
    ann.press(&late, "Play").await.private("Daily #435 · puzzle 1 of 5");
}

#[tokio::test]
async fn days_when_the_bot_was_down_cost_no_streak_and_one_when_it_was_up_does() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    finish_today(&bot, &ann).await;
    bot.skip_days(3).await;
    ann.run("stats").await.public().shows("streak 1 (best 1)");
    finish_today(&bot, &ann).await.shows("Streak: 2 days");

    bot.skip_days(1).await;
    bot.skip_days(1).await;
    ann.run("stats").await.public().shows("streak 0 (best 2)");
    finish_today(&bot, &ann).await.shows("Streak: 1 day");
}

#[tokio::test]
async fn a_change_of_zone_repeats_no_day_and_breaks_no_streak() {
    let zones = ["Pacific/Pago_Pago", "Pacific/Auckland"];
    for [before, after] in [zones, [zones[1], zones[0]]] {
        let mut bot = Bot::fresh().await;
        let [ann, _] = ann_and_bob(&bot.discord);
        let set_zone = async |zone| {
            ann.moderator().command("manage timezone", json!({ "zone": zone })).await.private(zone)
        };
        set_zone(before).await;
        finish_today(&bot, &ann).await;
        set_zone(after).await;
        ann.run("daily").await.public().shows("Ann");

        bot.skip_days(1).await;
        finish_today(&bot, &ann).await.shows("Streak: 2 days");
    }
}

#[tokio::test]
async fn a_clock_that_was_a_year_ahead_locks_nothing_and_leaves_streaks_as_they_should_be() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    finish_today(&bot, &ann).await;
    bot.skip_days(365).await;
    finish_today(&bot, &ann).await.shows("Daily #799");

    bot.skip_days(-365).await;
    let again = ann.run("daily").await.public();
    ann.press(again.shows("Daily #434"), "Yesterday").await.private("Daily #434");
    bot.skip_days(1).await;
    finish_today(&bot, &ann).await.shows("Daily #435").shows("Streak: 2 days");
    bot.skip_days(1).await;
    bot.skip_days(1).await;
    ann.run("stats").await.public().shows("streak 0");
    let today = table(&ann, json!({ "game": "daily", "period": "today" })).await;
    assert!(!today.has("Ann"), "{}", today.text());

    // The real day of that date owes nothing to the one that the wrong clock opened.
    bot.skip_days(361).await;
    finish_today(&bot, &ann).await.shows("Daily #798").shows("Streak: 1 day");
    bot.skip_days(1).await;
    finish_today(&bot, &ann).await.shows("Daily #799").shows("Streak: 2 days");
}

#[tokio::test]
async fn a_clock_that_was_behind_for_a_while_costs_no_day_and_no_streak() {
    for (days_behind, plays_meanwhile) in [(20, false), (20, true), (4, true)] {
        let mut bot = Bot::fresh().await;
        let [ann, _] = ann_and_bob(&bot.discord);
        finish_today(&bot, &ann).await;
        for _ in 0..2 {
            bot.skip_days(1).await;
            finish_today(&bot, &ann).await;
        }
        bot.skip_days(-days_behind).await;
        ann.run("stats").await.public();
        if plays_meanwhile {
            finish_today(&bot, &ann).await;
        }

        bot.skip_days(days_behind).await;
        let today = ann.run("daily").await.public();
        ann.press(today.shows("Daily #436"), "Play").await.private("Streak: 3 days");
        ann.press(&today, "Yesterday").await.private("Daily #435");
        bot.skip_days(1).await;
        finish_today(&bot, &ann).await.shows("Streak: 4 days");
    }
}

#[tokio::test]
async fn a_day_that_reopens_when_the_clock_returns_is_won_by_its_final_leader_alone() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cy = bot.discord.player(3, "Cy");
    let daily = ann.run("daily").await.public();
    play(&bot, &ann, &daily, "11011").await;
    play(&bot, &bob, &daily, "10011").await;
    bot.skip_days(-20).await;
    ann.run("stats").await.public();

    bot.skip_days(20).await;
    play(&bot, &cy, &daily, "11111").await;
    bot.skip_days(1).await;
    cy.run("stats").await.public().shows("Daily · won 1 of 1");
    ann.run("stats").await.public().shows("Daily · won 0 of 1");
}

#[tokio::test]
async fn a_clock_that_was_behind_while_nobody_asked_leaves_the_day_open() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    play(&bot, &ann, &daily, "11").await;
    bot.skip_days(-20).await;
    assert_posts(&bot, 0).await;
    bot.skip_days(20).await;
    ann.press(&daily, "Play").await.private("puzzle 3 of 5");
}

#[tokio::test]
async fn a_day_that_a_fast_clock_closed_costs_no_streak() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    finish_today(&bot, &ann).await;
    bot.skip_days(1).await;
    let daily = ann.run("daily").await.public();
    ann.press(&daily, "Play").await;
    bot.skip_days(365).await;
    bot.discord.until_shown(&daily, "has closed").await;
    bot.skip_days(-364).await;
    finish_today(&bot, &ann).await.shows("Daily #436").shows("Streak: 2 days");
}

#[tokio::test]
async fn time_that_catches_up_with_a_misdated_day_brings_no_puzzle_back() {
    let mut bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    finish_today(&bot, &ann).await;
    bot.skip_days(1).await;
    finish_today(&bot, &ann).await.shows("Daily #435");
    bot.skip_days(-4).await;
    ann.run("stats").await.public();
    bot.skip_days(3).await;
    finish_today(&bot, &ann).await.shows("Daily #434");
    bot.skip_days(1).await;
    let today = ann.run("daily").await.public();
    ann.press(&today, "Play").await.private("Daily #435 · puzzle 1 of 5");
}

#[tokio::test]
async fn inviting_the_bot_again_carries_on_with_the_same_day() {
    let bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    finish_today(&bot, &ann).await;
    for event in ["GUILD_DELETE", "GUILD_CREATE"] {
        bot.discord.world().dispatch(event, json!({ "id": GUILD.to_string() }));
    }
    ann.run("daily").await.public().shows("Daily #434").shows("Ann");
}

#[tokio::test]
async fn the_terminal_plays_a_day_once_and_a_day_unplayed_there_ends_the_streak() {
    let folder = Folder::new();
    let daily = async |input: &str| {
        run_with(&folder, &["daily", "--name", "Ann"], &[], input.as_bytes()).await
    };
    daily("1\n2\n").await.exits(0, "puzzle 3 of 5").exits(0, " 00:00 UTC");
    let rest = daily("1\n1\n1\n").await;
    assert!(!rest.exits(0, "Streak: 1 day").text.contains("puzzle 2 of 5"), "{}", rest.text);
    assert!(!daily("1\n").await.exits(0, "/5").text.contains("Which move"));

    for (days, streak) in [(1, "Streak: 2 days"), (2, "Streak: 1 day")] {
        folder.skip_seconds(days * 86_400);
        daily(&"1\n".repeat(5)).await.exits(0, streak);
    }
    let input = b"/daily\nyesterday\n";
    run_with(&folder, &["play", "--name", "Ann"], &[], input).await.exits(0, "The hardest puzzle");
    run("play --name Ann manage daily", "").await.exits(1, "no channel to post in");
}
