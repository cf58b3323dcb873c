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
             INSERT INTO results VALUES ({GUILD}, 'quispe', {id}, {id}, 0, 1, 'win', 0, {}, {rounds}, 0, 1, {rounds}, {mean}, 0, 1000, 'points', 0, 0);",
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
    points.shows("🥇 Steady 255.0 pts · 400 rounds\n🥈 Poor 100.0 pts · 60 rounds\n▫️ Fluke 1000.0 pts · 2 rounds\n▫️ Lucky 450.0");
    table(&ann, json!({ "game": "quispe", "by": "skill" }))
        .await
        .shows("🥇 Poor 90.0%\n🥈 Steady 74.5%\n▫️ Lucky 55.0%\n▫️ Fluke 0.0%");
}

#[tokio::test]
async fn a_table_has_pages_and_periods_and_always_the_callers_row() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "quispe", json!({ "rounds": 1 })).await;
    invent(&bot, &[("Other", 30, 600); 24]).await;
    let first = table(&ann, json!({ "game": "quispe" })).await;
    assert!(first.shows("…\n▫️ Ann").button("Previous").is_none());
    assert_eq!(first.text().matches("🥇 Other #").count(), 10);
    let last = ann.play(&ann.play(&first, "Next").await, "Next").await;
    assert!(
        last.shows("🥇 Other #1020").button("Next").is_none()
            && last.text().matches("Ann").count() == 1
    );
    ann.play(&last, "Previous").await.shows("Other #1010");
    for (period, note) in [("week", "this week"), ("month", "this month")] {
        assert!(
            !table(&ann, json!({ "game": "quispe", "period": period }))
                .await
                .shows("▫️ Ann")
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
        (json!({ "game": "race", "by": "skill" }), "no accuracy"),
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
    bot.discord.until_shown(&board, "rating 1105 (+105)").await;
    table(&bob, json!({ "game": "pig", "by": "rating" }))
        .await
        .shows("🥇 Ann 1105 · still settling\n🥈 Bob 895 · ");
    beat(&ann, &bob, "pig").await;
    beat(&bob, &ann, "pig").await;
    let stats = bob.command("stats", json!({ "player": ann.user() })).await.public();
    let details = bob.choose(stats.shows("Pig · won 2 of 3"), "Pig").await.public();
    details
        .shows("Wins over people: 2 · over the Computer: 0")
        .shows("Winning streak: 0 · longest: 2")
        .shows("Against Bob: won 2 · lost 1");
    assert!(!ann.choose(&stats, "Pig").await.private("Winning streak").has("Against"));
    bob.choose(&stats, "#3 · Pig · lost").await.private("review of #3");
}

#[tokio::test]
async fn games_that_lack_their_prices_are_priced_at_start() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    solo(&ann, "poker", json!({})).await;
    let skill =
        async || Some(ann.run("stats").await.public().text()).filter(|stats| stats.contains('%'));
    let priced = eventually("a skill figure", skill).await;
    bot.kill().await;
    bot.folder.execute("UPDATE results SET decisions = 0, cost = 0, stake = 0, luck = NULL; UPDATE games SET unpriced = 1").await;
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
    table(&bot.discord.player(1, "Annie"), json!({})).await.shows(" Annie ");
    assert!(!table(&bob, json!({})).await.shows("Annie").has("Bob"));
    assert_eq!(bot.discord.world().request_count, requests + 2);
    table(&ann.in_guild(Some(5), 200), json!({})).await.shows("Nobody's here yet");
    in_private.run("leaderboard").await.private("only in a server");
    in_private.run("stats").await.public().shows(" of 1");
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
    table(&ann, json!({ "game": "guess", "by": "rating" })).await.shows("🥇 Ann 1105");
}

#[tokio::test]
async fn menus_switch_the_askers_table_and_give_anyone_else_a_copy() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    beat(&ann, &bob, "pig").await;
    let pig = ann.choose(&table(&ann, json!({})).await, "Pig").await.public();
    let copy = bob.choose(&pig, "Rating").await.private("🥈 Bob 895 · still settling ◂");
    assert_eq!(bot.discord.current(&pig), pig);
    assert_eq!(bob.choose(&copy, "Wins, this week").await.private("Pig · this week").id, copy.id);
    crate::standin::answer(bob.send_id(&pig, "d1:page:pig:all:wins:0"))
        .await
        .public()
        .shows("🥇 Ann 1");
}

#[tokio::test]
async fn wins_over_people_rank_first_and_namesakes_are_told_apart() {
    let bot = Bot::fresh().await;
    let [sam, other, blank] =
        [(1, "Sam"), (2, "Sam"), (3, "\u{3164}")].map(|(n, name)| bot.discord.player(n, name));
    bot.discord.current(&beat(&sam, &other, "quispe").await).shows("Sam #7919").shows("Sam #5838");
    solo(&blank, "quispe", json!({ "rounds": 1 })).await.shows("Player #3757");
    invent(&bot, &[("Grinder", 1, 1)]).await;
    table(&sam, json!({ "game": "quispe", "by": "wins" }))
        .await
        .shows("🥇 Sam #7919 1 win ◂\n🥈 ")
        .shows("Player #3757");
}

#[tokio::test]
async fn game_numbers_and_names_are_suggested() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    beat(&ann, &bob, "pig").await;
    ann.play(&ann.run("poker").await.public(), "Roll").await;
    for command in ["review", "verify"] {
        assert_eq!(
            ann.typing(command, "game", "").await,
            [("#1 · Pig · won".to_owned(), json!(1))]
        );
    }
    assert!(
        ann.typing("review", "game", "2").await.is_empty()
            && ann.typing("manage remove", "name", "b").await.is_empty()
    );
    let [(label, value)] = &ann.moderator().typing("manage remove", "name", "b").await[..] else {
        panic!()
    };
    ann.moderator()
        .command("manage remove", json!({ "name": value }))
        .await
        .private(&format!("Take {label} off"));
}

#[tokio::test]
async fn perfect_play_is_a_hundred_percent_on_the_review_the_stats_and_the_table() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = solo(&ann, "poker", json!({ "computer": "perfect", "rounds": 20 })).await;
    let review = ann.press(&board, "Review").await.private("% accuracy");
    ann.press(&review, "Details").await.private("Computer · 100% accuracy");
    let review = review.text();
    let own = review.split_once('%').unwrap().0.rsplit(' ').next().unwrap();
    eventually("the analysis", async || {
        ann.run("stats").await.public().has(&format!("{own}% accuracy")).then_some(())
    })
    .await;
    table(&ann, json!({ "game": "poker", "by": "skill" })).await.shows(&format!("Ann {own}."));
}

#[tokio::test]
async fn the_crown_counts_every_level_winner() {
    let bot = Bot::fresh().await;
    invent(&bot, &["A", "B", "C", "D", "E", "F"].map(|name| (name, 1, 1))).await;
    bot.folder.execute("UPDATE results SET between_people = 1").await;
    table(&bot.discord.player(1, "Ann"), json!({})).await.shows("👑 A, B, C, D and 2 more · 1 win");
}
