//! A database whose dailies were played as runs.

use serde_json::json;

use super::{finish_today, play};
use crate::playing::*;
use crate::standin::{Bot, Discord, Folder, GUILD, answer};

/// The third fixture has Ann's finished run, number 13, in the open day 434. This adds two days that
/// Ann and Bob finished before it, Cy's better run, and Bob's run under way, as that format had them.
async fn upgraded() -> Bot {
    let folder = Folder::new();
    let fixture = include_bytes!("../../fixtures/v3/dicehall.db");
    std::fs::write(folder.path("dicehall.db"), fixture).unwrap();
    let discord = Discord::start().await;
    let bob = discord.player(2, "Bob").id;
    let cy = discord.player(3, "Cy").id;
    let sql = format!(
        r#"INSERT INTO players VALUES (50, {cy}, {GUILD}, printf('%-128s', 'Cy'));
        CREATE TEMP VIEW bob AS SELECT id FROM players WHERE user = {bob};
        UPDATE contests SET id = 32 WHERE id = 14;
        UPDATE entrants SET contest = 32 WHERE contest = 14;
        INSERT INTO contests SELECT 12 - ago, guild, channel, kind,
            json_set(format, '$.daily.day', 434 - ago,
                     '$.daily.closes_at', format ->> '$.daily.closes_at' - ago * 86400000),
            '"finished"', secret, salt, message, heat, 0, opener, opened_at - ago * 86400000,
            434 - ago, 0, language, NULL
        FROM contests, (SELECT 1 AS ago UNION SELECT 2) WHERE id = 12;
        INSERT INTO entrants SELECT column1, id, 1, '[]', column2, 1, 900, 1
        FROM (VALUES (10, 0), (11, 1)), bob;
        INSERT INTO entrants VALUES (10, 1, 1, '[]', 0, 1, 600, 0), (11, 1, 1, '[]', 1, 1, 600, 0),
            (12, 50, 1, '[]', 0, 1, 500, 0);
        UPDATE entrants SET streak = 2 WHERE contest = 12 AND player = 1;
        INSERT INTO entrants
        SELECT 12, id, 1, '[{{"heat":1,"game":20,"result":null}}]', 2, 0, NULL, 0 FROM bob;
        CREATE TEMP TABLE run AS SELECT * FROM games WHERE id = 13;
        UPDATE run SET id = 20, state = 'live', ended_at = NULL, opener = (SELECT id FROM bob);
        INSERT INTO games SELECT * FROM run;
        INSERT INTO seats (game, seat, computer, player, agreed, series) SELECT 20, 0, 0, id, 1, 0 FROM bob;
        INSERT INTO entries SELECT 20, n, entry FROM entries WHERE game = 13 AND n < 7"#
    );
    folder.execute(&format!("PRAGMA foreign_keys = OFF; {sql}")).await;
    Bot::start(&discord, &folder, &[]).await
}

#[tokio::test]
async fn the_open_day_closes_as_it_stands_and_every_run_still_reviews_and_verifies() {
    let bot = upgraded().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let rows = "🥇 Bob 2 wins · 90% right\n🥈 Cy 1 win · 50% right\n3 Ann 0 wins · 40% right";
    let page = table(&ann, json!({ "game": "daily" })).await;
    page.shows(rows);
    for run in [13, 20] {
        ann.command("verify", json!({ "game": run })).await.public().shows("nobody altered");
        ann.command("review", json!({ "game": run })).await.public().shows("accuracy");
    }

    let press = async |id: &str| answer(bob.send_id(&page, id)).await;
    press("d1:contest:12:yesterday").await.private("🏆 Cy");
    let closed = press("d1:run:20:7:move:keep").await.private("has closed");
    bob.press(&closed, "Play").await.private("Daily #434 · puzzle 1 of 5");
    press("d1:contest:12:play").await.private("Daily #434 · puzzle 1 of 5");
    ann.at(9).run("tournament").await.private("already a tournament");
}

#[tokio::test]
async fn it_costs_no_streak_whether_or_not_its_day_is_played_again() {
    let mut bot = upgraded().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    play(&bot, &ann, &daily, "11111").await.shows("Streak: 3 days");
    bot.skip_days(1).await;
    let cy = bot.discord.player(3, "Cy");
    for (player, streak) in [(&ann, 4), (&bob, 3), (&cy, 2)] {
        finish_today(&bot, player).await.shows(&format!("Streak: {streak} days"));
    }

    let mut bot = upgraded().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    bot.skip_days(1).await;
    finish_today(&bot, &ann).await.shows("Streak: 4 days");
    finish_today(&bot, &bob).await.shows("Streak: 3 days");
}
