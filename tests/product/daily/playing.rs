//! One day, from its first message to its winners.

use std::collections::BTreeSet;

use serde_json::json;

use super::{play, solve};
use crate::playing::*;
use crate::puzzles::{RIGHT, WRONG, answers, next};
use crate::standin::{Bot, Player, answer};

#[tokio::test]
async fn a_day_is_five_puzzles_each_answered_once_even_across_a_crash() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    daily.shows("Daily #434").shows("Nobody has played");
    bob.press(&daily, "My place").await.private("haven't answered");
    play(&bot, &bob, &daily, "01111").await;

    let mut puzzle = ann.press(&daily, "Play").await.private("puzzle 1 of 5");
    for (index, game) in ["Pig", "Quispe", "Poker dice", "Yacht", "Yacht"].into_iter().enumerate() {
        let is_right = index != 2;
        let solved = 2 - usize::from(index == 0 || index == 2);
        let verdict = solve(&bot, &ann, puzzle.shows(game), is_right).await;
        verdict.shows(if is_right { RIGHT } else { WRONG }).shows(&format!("{solved} of 2 here"));
        assert_eq!(solve(&bot, &ann, &puzzle, !is_right).await.text(), verdict.text());
        if index == 2 {
            bot.crash_and_restart().await;
            ann.press(&daily, "My place").await.private("🟩🟩🟥⬜");
            ann.press(&daily, "Play").await.private("puzzle 4 of 5");
        }
        puzzle = next(&ann, &verdict).await;
    }
    puzzle.shows("🟩🟩🟥🟩🟩 4/5").shows("so far: 1 of 2").shows("Streak: 1 day");
    assert_eq!(ann.press(&daily, "Play").await.shown().text(), puzzle.text());
    bot.discord.until_shown(&daily, "🥇 Bob 4 🟥🟩🟩🟩🟩\n🥇 Ann 4 🟩🟩🟥🟩🟩").await;
    ann.moderator().run("manage overview").await.private("games 0 · players 2");
    ann.press(&puzzle, "More puzzles").await.private("Which move");
}

#[tokio::test]
async fn share_posts_the_squares_once_and_nothing_public_gives_an_answer_away() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let daily = ann.run("daily").await.public();
    let end = play(&bot, &ann, &daily, "10101").await;
    let presses = [ann.send_press(&end, "Share"), ann.send_press(&end, "Share")];
    let replies = futures_util::future::join_all(presses.map(answer)).await;
    let (refused, shared): (Vec<_>, Vec<_>) =
        replies.into_iter().map(|reply| reply.shown()).partition(|shown| shown.private);
    refused[0].shows("already shared");
    bob.press(shared[0].shows("Ann").shows("🟩🟥🟩🟥🟩 3/5"), "Play")
        .await
        .private("puzzle 1 of 5");
    assert!(ann.press(&daily, "My place").await.shown().button("Share").is_none());

    ann.press(&daily, "Yesterday").await.private("No earlier day");
    bot.discord.until_shown(&daily, "Ann").await;
    for message in bot.discord.world().messages.values().filter(|message| !message.private) {
        let sent = message.body.to_string();
        assert!(
            !["<:die", "%", ":answer:", "Hold"].iter().any(|part| sent.contains(part)),
            "{sent}"
        );
    }
}

#[tokio::test]
async fn each_player_has_an_order_of_their_own_and_each_server_its_own_puzzles() {
    let bot = Bot::fresh().await;
    let players: Vec<Player> = (1..=30).map(|n| bot.discord.player(n, "Ann")).collect();
    let daily = players[0].run("daily").await.public();
    let mut orders = BTreeSet::new();
    for player in &players {
        orders.insert(answers(&player.press(&daily, "Play").await.shown()).join(" "));
    }
    assert_eq!(orders.len(), 2);

    // A forged press skips no puzzle, and reaches no other server's day.
    let first = players[0].press(&daily, "Play").await.shown();
    let stranger = players[0].in_guild(Some(5), 200);
    let skipping = answers(&first)[0].replace(":answer:0:", ":answer:1:");
    answer(players[0].send_id(&first, &skipping)).await.private("puzzle 1 of 5");
    answer(stranger.send_id(&first, answers(&first)[0])).await.private("has closed");
    stranger.run("daily").await.public();
    assert_eq!(bot.folder.count("SELECT count(*) FROM day_players").await, 0);
    assert_eq!(bot.folder.count("SELECT count(DISTINCT puzzles) FROM days").await, 2);
}

#[tokio::test]
async fn every_message_keeps_its_play_and_the_first_and_the_latest_stay_current() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let mut messages = Vec::new();
    for channel in 1..=6 {
        messages.push(ann.at(channel).run("daily").await.public());
    }
    bot.discord.world().shut_channels.insert(5, 10003);
    bot.discord.world().expire_tokens();
    play(&bot, &ann.at(2), &messages[1], "11111").await;
    for current in [0, 1, 5] {
        bot.discord.until_shown(&messages[current], "Ann").await;
    }
    assert!(messages.iter().all(|message| bot.discord.current(message).button("Play").is_some()));

    bot.skip_days(1).await;
    let closed = bot.discord.until_shown(&messages[0], "has closed").await;
    bob.at(1).press(&closed, "Play").await.private("Daily #435 · puzzle 1 of 5");
}

#[tokio::test]
async fn a_message_in_a_channel_that_the_bot_cannot_see_is_updated_by_its_token() {
    let bot = Bot::fresh().await;
    let [ann, _] = ann_and_bob(&bot.discord);
    bot.discord.world().shut_channels.insert(ann.channel, 50001);
    let daily = ann.run("daily").await.public();
    play(&bot, &ann, &daily, "11111").await;
    bot.discord.until_shown(&daily, "Ann").await;
}

#[tokio::test]
async fn all_who_rank_first_win_if_two_finished_and_yesterday_shows_the_hardest() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cy = bot.discord.player(3, "Cy");
    let first = ann.run("daily").await.public();
    for (player, marks) in [(&ann, "11011"), (&bob, "11011"), (&cy, "011")] {
        play(&bot, player, &first, marks).await;
    }
    assert!(!table(&ann, json!({ "game": "daily" })).await.shows("Ann 0 wins").has("Cy"));

    bot.skip_days(1).await;
    let second = ann.run("daily").await.public();
    let yesterday = cy.press(&second, "Yesterday").await.private("🏆 Ann, Bob");
    yesterday.shows("hardest puzzle: 1 of 3").shows("Poker dice").shows("✅");
    play(&bot, &bob, &second, "11111").await;
    play(&bot, &ann, &second, "0").await;

    bot.skip_days(1).await;
    ann.press(&second, "Yesterday").await.private("No winner");
    let rows = "🥇 Bob 1 win · 90% right\n🥈 Ann 1 win · 40% right ◂\n3 Cy 0 wins · 40% right";
    table(&ann, json!({ "game": "daily" })).await.shows(rows);
    table(&ann, json!({})).await.shows("Daily\n🥇 Bob 1 win");
    bob.run("stats").await.public().shows("Daily · won 1 of 2 · streak 2 (best 2)");
    ann.run("stats").await.public().shows("streak 0 (best 1)");
}

#[tokio::test]
async fn a_direct_message_has_a_daily_of_its_own() {
    let mut bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let alone = ann.in_guild(None, 51);
    let own = alone.run("daily").await.public();
    play(&bot, &alone, &own, "11").await;
    bot.crash_and_restart().await;
    play(&bot, &alone, &own, "110").await.shows("4/5");
    bot.discord.until_shown(&own, "Ann").await;

    for elsewhere in [bob.in_guild(None, 52), ann] {
        elsewhere.run("daily").await.public().shows("Nobody has played");
    }
    bot.skip_days(1).await;
    play(&bot, &alone, &own, "00000").await.shows("Streak: 2 days");
}
