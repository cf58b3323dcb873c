//! Leaderboards and stats.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, GUILD, eventually};

/// Adds players with Quispe results, as `(name, rounds, points a round)`.
async fn invent(bot: &Bot, records: &[(&str, u32, u32)]) {
    let mut sql = String::new();
    for (id, (name, rounds, mean)) in (1000..).zip(records) {
        sql += &format!(
            "INSERT INTO players VALUES ({id}, {id}, {GUILD}, '{name}');
             INSERT INTO results VALUES ({GUILD}, 'quispe', {id}, {id}, 0, 1, 'win', 0, {}, {rounds}, 0, 1, {rounds}, {mean}, 0);",
            rounds * mean
        );
    }
    bot.folder.execute(&sql).await;
}

#[tokio::test]
async fn a_short_lucky_run_does_not_top_a_long_record() {
    let bot = Bot::fresh().await;
    invent(
        &bot,
        &[("Fluke", 2, 1000), ("Lucky", 10, 450), ("Steady", 400, 255), ("Poor", 60, 100)],
    )
    .await;
    let ann = bot.discord.player(1, "Ann");
    let points = table(&ann, json!({ "game": "quispe" })).await;
    points
        .shows("#1 Steady - 255.0")
        .shows("#2 Lucky")
        .shows("#3 Poor")
        .shows("#4 Fluke - 1000.0 a round over 2 rounds (provisional)");
    let skill = table(&ann, json!({ "game": "quispe", "by": "skill" })).await;
    skill
        .shows("#1 Steady - 0.64")
        .shows("#2 Poor - 1.67")
        .shows("#3 Lucky - 45.00 lost a decision over 10 decisions (provisional)");
}

#[tokio::test]
async fn a_table_has_pages_and_periods_and_always_the_callers_row() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "quispe", json!({ "rounds": 1 })).await;
    invent(&bot, &[("Other", 20, 200); 24]).await;
    let first = table(&ann, json!({ "game": "quispe" })).await;
    assert!(
        first.shows("#10 Other").shows("#25 Ann").button("Previous").is_none() && !first.has("#11")
    );
    let last = ann.play(&ann.play(&first, "Next").await, "Next").await;
    assert!(
        last.shows("#21 Other").button("Next").is_none() && last.text().matches("Ann").count() == 1
    );
    ann.play(&last, "Previous").await.shows("#11 Other");
    for (period, note) in [("week", "Monday, in UTC"), ("month", "the 1st, in UTC")] {
        assert!(
            !table(&ann, json!({ "game": "quispe", "period": period }))
                .await
                .shows("#1 Ann")
                .shows(note)
                .has("Other")
        );
    }
}

#[tokio::test]
async fn a_table_with_no_meaning_says_why() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    for (options, why) in [
        (json!({ "game": "race", "by": "skill" }), "no skill figure"),
        (json!({ "game": "race", "by": "rating" }), "no rating"),
        (json!({ "game": "pig", "by": "points" }), "no points per round"),
        (json!({ "by": "rating", "period": "week" }), "no week or month"),
    ] {
        ann.command("leaderboard", options).await.private(why);
    }
}

#[tokio::test]
async fn ratings_streaks_and_the_head_to_head_follow_the_results() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let board = beat(&ann, &bob, "pig").await;
    // Weng-Lin's first update for equal newcomers: 25 ± 2.635, with the deviation at 8.066.
    bot.discord.until_shown(&board, "Rating: Ann +138, Bob -73").await;
    table(&bob, json!({ "game": "pig", "by": "rating" }))
        .await
        .shows("#1 Ann - 1138\n#2 Bob - 927");
    beat(&ann, &bob, "pig").await;
    beat(&bob, &ann, "pig").await;
    let stats = bob.command("stats", json!({ "player": ann.user() })).await.public();
    stats.shows("2 wins of 3 (67%): 2 over people, 0 over the Computer; 1 loss");
    stats
        .shows("Winning streak: 0, longest 2")
        .shows("Against Bob: 2 won, 1 lost")
        .shows("Rating: ");
    assert!(!bob.run("stats").await.public().shows("Winning streak: 1").has("Against"));
}

#[tokio::test]
async fn games_that_lack_their_prices_are_priced_at_start() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "poker", json!({})).await;
    let skill = async || {
        Some(ann.run("stats").await.public().text())
            .filter(|stats| stats.contains("over 3 decisions"))
    };
    let priced = eventually("a skill figure", skill).await;
    bot.kill().await;
    bot.folder.execute("UPDATE results SET decisions = 0, cost = 0, luck = NULL; UPDATE games SET unpriced = 1").await;
    let _bot = Bot::start(&bot.discord, &bot.folder, &[]).await;
    assert_eq!(eventually("it again", skill).await, priced);
}

#[tokio::test]
async fn rows_show_the_newest_name_and_servers_stay_apart() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    solo(&ann, "race", json!({})).await;
    let in_private = bob.in_guild(None, 300);
    solo(&in_private, "race", json!({})).await;

    let requests = bot.discord.world().request_count;
    table(&bot.discord.player(1, "Annie"), json!({})).await.shows("#1 Annie");
    assert!(!table(&bob, json!({})).await.shows("Annie").has("Bob"));
    assert_eq!(bot.discord.world().request_count, requests + 2);
    table(&ann.in_guild(Some(5), 200), json!({})).await.shows("Nobody is here yet");
    in_private.run("leaderboard").await.private("only in a server");
    in_private.run("stats").await.public().shows("Race · 1 game");
}

#[tokio::test]
async fn one_win_over_a_crowd_weighs_about_as_much_as_a_duel() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.run("guess").await.public();
    for number in 2..40 {
        bot.discord.player(number, "Other").command("guess", json!({ "number": 0 })).await;
    }
    find_number(&ann, bot.discord.until_shown(&board, "38 tries").await).await;
    table(&ann, json!({ "game": "guess", "by": "rating" })).await.shows("#1 Ann - 1132");
}
