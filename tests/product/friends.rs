//! Challenges, lobbies, rematches, clocks and Guess, on Discord.

use futures_util::future::join_all;
use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Player, answer};

fn crowd(bot: &Bot, size: u64) -> Vec<Player> {
    (1..=size).map(|n| bot.discord.player(n, &format!("{n:02}{}", "*𝕏".repeat(15)))).collect()
}

#[tokio::test]
async fn each_game_is_finished_by_its_largest_table_with_the_longest_names() {
    let mut bot = Bot::fresh().await;
    for (game, seats) in [("pig", 8), ("quispe", 8), ("poker", 8), ("yacht", 8), ("race", 4)] {
        let players = crowd(&bot, seats);
        let lobby = players[0].command(game, json!({ "players": seats })).await.public();
        join_all(players[1..].iter().map(|player| answer(player.send_press(&lobby, "Join")))).await;
        let board = bot.discord.until_shown(&lobby, "60 seconds per move · auto-play <t:").await;
        let board = advance(&players, board, 5).await;
        if game == "quispe" {
            bot.crash_and_restart().await;
        }
        let board = finish(&players, board).await;
        assert_eq!(board.has(" · rating "), game != "race");
        players[0].run("review").await.public();
        table(&players[0], json!({ "game": game })).await.shows(&format!("0{seats}*"));
    }
    table(&bot.discord.player(1, "Ann"), json!({})).await.shows("Race · Wins");
}

#[tokio::test]
async fn seven_computers_fit_on_one_board() {
    let bot = Bot::fresh().await;
    let ann = crowd(&bot, 1);
    let mut board = ann[0]
        .command("pig", json!({ "players": 8, "variant": "one-die", "limit": 99 }))
        .await
        .public();
    for _ in 0..7 {
        board = ann[0].play(&board, "Add Computer").await;
    }
    finish(&ann, board).await.shows("Computer 7");
}

#[tokio::test]
async fn a_challenge_notifies_its_opponent_who_alone_can_accept() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let challenge = ann.command("poker", json!({ "opponent": bob.user() })).await.public();
    assert!(challenge.shows("Ann challenges Bob").hash().is_some());
    assert_eq!(challenge.body["allowed_mentions"]["users"], json!([bob.id.to_string()]));
    ann.press(&challenge, "Accept").await.private("already agreed");
    let challenge = ann.run("board").await.public();
    assert!(!challenge.markup().contains("<@"));
    bot.discord.player(3, "Cat").press(&challenge, "Accept").await.private("someone else");
    assert!(bob.play(&challenge, "Decline").await.shows("Bob declined").hash().is_none());

    ann.at(7).command("race", json!({ "opponent": bob.user() })).await.private("can ask again <t:");

    let players = [bob, ann];
    let board = duel(&players, "pig", json!({})).await;
    assert_eq!(board.body["content"], "");
    waiter(&players, &board).press(&board, "Roll").await.private("It's not your turn");
}

#[tokio::test]
async fn a_lobby_keeps_its_rules() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let cat = bot.discord.player(3, "Cat");
    let empty = ann.command("quispe", json!({ "players": 4 })).await.public();
    ann.press(&empty, "Join").await.private("already joined");
    answer(ann.send_id(&empty, "d1:1:0:start")).await.private("needs two players");
    bob.press(&empty, "Leave").await.private("not playing");
    let lobby = bob.play(&empty, "Join").await;
    bob.press(&lobby, "Start").await.private("opened the lobby");
    let lobby = ann.play(&lobby, "Leave").await;
    let lobby = bob.play(lobby.shows("when Bob presses Start"), "Add Computer").await;
    bob.play(&lobby, "Start").await.shows("round 1 of 5");
    cat.press(&empty, "Join").await.private("already started");
}

#[tokio::test]
async fn with_three_seats_the_rest_play_on() {
    let bot = Bot::fresh().await;
    let players: Vec<Player> =
        (1..).zip(["Ann", "Bob", "Cat"]).map(|(n, name)| bot.discord.player(n, name)).collect();
    let lobby = players[0].command("poker", json!({ "players": 3 })).await.public();
    let board = players[2].play(&players[1].play(&lobby, "Join").await, "Join").await;
    let board = advance(&players, board, 1).await;
    let leaver = mover(&players, &board);
    leaver.run("stop").await.public().shows("left the game");
    let board = bot.discord.until_shown(&board, "· left").await;
    leaver.press(&board, "Roll").await.private("You've left");
    finish(&players, board).await;
    table(leaver, json!({ "game": "poker" })).await.shows(" · 1 round");
    leaver.run("stats").await.public().shows("won 0 of 1");
}

#[tokio::test]
async fn a_rematch_needs_consent_rotates_the_seats_and_keeps_the_series() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    let first = duel(&players, "pig", json!({ "target": 50 })).await;
    let finished = finish(&players, first.clone()).await;
    bot.discord.player(3, "Cat").press(&finished, "Rematch").await.private("not playing");

    let offer = players[0].press(&finished, "Rematch").await.public();
    assert!(offer.id != first.id && offer.hash() != first.hash());
    offer.shows("a rematch with Bob").shows(if finished.has("Ann wins!") {
        "Ann 1"
    } else {
        "Bob 1"
    });
    players[1].press(&finished, "Rematch").await.private("You accepted");
    let second = bot.discord.until_shown(&offer, "first to 50").await;
    assert_ne!(mover(&players, &second).id, mover(&players, &first).id);
    let text = finish(&players, second).await.text();
    let series = text.split_once("Series: ").unwrap().1.lines().next().unwrap();
    assert_eq!(series.chars().filter_map(|c| c.to_digit(10)).sum::<u32>(), 2);
}

#[tokio::test]
async fn the_clock_reminds_only_the_mover_and_then_moves_for_them() {
    let bot = bot_with_clock(4).await;
    let players = ann_and_bob(&bot.discord);
    let board = duel(&players, "race", json!({})).await;
    let slow = mover(&players, &board);
    let reminder = |world: &crate::standin::World| {
        world.messages.values().find(|m| m.has("It's your turn")).cloned()
    };
    let reminder = bot.discord.until("a reminder", reminder).await;
    assert_eq!(reminder.body["allowed_mentions"]["users"], json!([slow.id.to_string()]));
    bot.discord.until_shown(&board, &format!("Time ran out for {}", slow.name)).await;
    bot.discord
        .until("its removal", |world| (!world.messages.contains_key(&reminder.id)).then_some(()))
        .await;
}

#[tokio::test]
async fn a_manager_sets_the_clock() {
    let mut bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    ann.command("manage clock", json!({ "seconds": 120 })).await.private("Manage Server");
    ann.moderator()
        .command("manage clock", json!({ "seconds": 14 }))
        .await
        .private("from 15 to 86,400");
    ann.moderator().command("manage clock", json!({ "seconds": 7200 })).await.private("2 hours");
    bot.crash_and_restart().await;
    ann.moderator().run("manage clock").await.private("2 hours");
    ann.moderator().in_guild(Some(5), 7).run("manage clock").await.private("60 seconds");
}

#[tokio::test]
async fn the_guess_sample_takes_four_tries_by_form_and_by_command() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.command("guess", json!({ "seed": 99, "number": 259 })).await.public();
    board.shows("Ann 259 · out of range");
    guess(&ann, &board, "lots").await.private("not a whole number");
    guess(&ann, &board, "-1").await.public().shows("out of range");
    ann.command("guess", json!({ "number": 88 }))
        .await
        .public()
        .shows("That is not the number. Go higher.");
    assert!(!bot.discord.until_shown(&board, "89 to 200").await.has("188"));
    guess(&ann, &board, " 188 ").await;
    bot.discord
        .until_shown(&board, "Ann wins!")
        .await
        .shows("Ann · 4 tries")
        .shows("The number was 188.");
}

#[tokio::test]
async fn guesses_that_arrive_together_all_count_in_order() {
    let bot = Bot::fresh().await;
    let players = crowd(&bot, 30);
    let board = players[0].command("guess", json!({ "seed": 99, "hints": false })).await.public();
    let form = players[0].press(&board, "Guess").await.form.unwrap();
    let sent: Vec<_> = (1..)
        .zip(&players)
        .map(|(n, player)| player.send_form(&board, &form, &format!("{n}")))
        .collect();
    join_all(sent.into_iter().map(answer)).await;
    assert!(!bot.discord.until_shown(&board, "30 tries").await.has("too low"));
    let in_order =
        "SELECT count(*) FROM entries WHERE entry = format('move %d %d', n / 2 - 1, n / 2)";
    assert_eq!(bot.folder.count(in_order).await, 30);
    players[1].run("stop").await.private("whoever opened this game");
    players[0].run("stop").await.public();
    bot.discord.until_shown(&board, "The number was 188.").await;
}
