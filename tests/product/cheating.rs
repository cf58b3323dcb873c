//! Each test is one attempt to farm the tables or to escape a loss.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, answer};

const RESULTS: &str = "SELECT count(*) FROM results";

#[tokio::test]
async fn practice_and_its_rematch_never_count() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    for options in [json!({ "practice": true }), json!({ "seed": 1 }), json!({ "limit": 1 })] {
        let board = solo(&ann, "pig", options).await;
        finish(std::slice::from_ref(&ann), ann.press(&board, "Rematch").await.public())
            .await
            .shows("Practice");
    }
    ann.command("pig", json!({ "seed": 1, "practice": false })).await.private("don't go together");
    assert_eq!(bot.folder.count(RESULTS).await, 0);
}

#[tokio::test]
async fn a_moderator_cannot_void_their_own_game_even_after_leaving_it() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let players = [ann.moderator(), bob, bot.discord.player(3, "Cat")];
    let lobby = players[0].command("race", json!({ "players": 3 })).await.public();
    let board = players[2].play(&players[1].play(&lobby, "Join").await, "Join").await;
    let board = advance(&players, board, 1).await;
    players[0].run("stop").await.public().shows("Ann left");
    players[0].run("stop").await.private("You've left");
    finish(&players[1..], bot.discord.until_shown(&board, "· left").await).await;
    players[0].run("stats").await.public().shows("won 0 of 1");
}

#[tokio::test]
async fn a_moderator_with_no_seat_voids_a_game_for_everyone() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let board = ann.play(&ann.run("pig").await.public(), "Roll").await;
    bob.moderator().run("stop").await.public();
    bot.discord.until_shown(&board, "no result").await.button("Verify").unwrap();
    assert_eq!(bot.folder.count(RESULTS).await, 0);
}

#[tokio::test]
async fn a_friend_who_quits_at_once_gives_no_win_and_no_rating() {
    let bot = Bot::fresh().await;
    let players = ann_and_bob(&bot.discord);
    duel(&players, "race", json!({})).await;
    players[1].run("stop").await.public();
    assert_eq!(bot.folder.count(RESULTS).await, 0);

    let board = duel(&players, "pig", json!({})).await;
    let leaver = mover(&players, &board);
    let winner = waiter(&players, &board);
    leaver.play(&board, "Roll").await;
    leaver.run("stop").await.public();
    bot.discord
        .until_shown(&board, "isn't counted")
        .await
        .shows(&format!("🥈 {} 0 · rating 895 (−105)\n", leaver.name));
    table(winner, json!({ "game": "pig" }))
        .await
        .shows(&format!("{} · no wins yet ◂", winner.name));
    leaver.run("stats").await.public().shows("won 0 of 1");
}

#[tokio::test]
async fn leaving_after_a_bad_throw_still_counts_the_round() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    for game in ["quispe", "poker"] {
        ann.play(&ann.run(game).await.public(), "Roll").await;
        ann.run("stop").await.public();
        table(&ann, json!({ "game": game })).await.shows(" · 1 round");
    }
}

#[tokio::test]
async fn stopping_open_ended_quispe_while_ahead_is_no_win() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    while !solo(&ann, "quispe", json!({})).await.has("Ann wins!") {}
    table(&ann, json!({ "game": "quispe", "by": "wins" })).await.shows("Ann · no wins yet ◂");
}

#[tokio::test]
async fn guessing_alone_is_no_win() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    find_number(&ann, ann.run("guess").await.public()).await;
    table(&ann, json!({ "game": "guess" })).await.shows("Ann · no wins yet ◂");
    let board = guess(&bob, &ann.run("guess").await.public(), "0").await.public();
    find_number(&ann, board).await;
    table(&ann, json!({ "game": "guess" })).await.shows("🥇 Ann 1").shows("Bob · no wins yet");
}

#[tokio::test]
async fn pressing_the_winning_move_again_counts_nothing_more() {
    let bot = Bot::fresh().await;
    let ann = [bot.discord.player(1, "Ann")];
    let last =
        advance(&ann, ann[0].command("poker", json!({ "rounds": 1 })).await.public(), 1).await;
    for _ in 0..3 {
        assert!(ann[0].play(&last, "Keep all").await.is_over());
    }
    assert_eq!(bot.folder.count(RESULTS).await, 1);
}

#[tokio::test]
async fn a_button_works_only_in_its_own_channel_and_never_for_the_clock() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.run("pig").await.public();
    ann.at(101).press(&board, "Roll").await.private("still running");
    answer(ann.send_form(&board, "d1:1:0:form", "roll")).await.private("don't know");
    assert_eq!(bot.folder.count("SELECT count(*) FROM entries").await, 0);
}

#[tokio::test]
async fn ones_own_erased_guess_is_not_someone_else() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let board = ann.command("guess", json!({ "number": 0 })).await.public();
    ann.press(&ann.run("mydata delete").await.shown(), "Delete my data").await;
    let board = bot.discord.until_shown(&board, "a former player").await;
    assert!(!find_number(&ann, board).await.has("rating"));
    table(&ann, json!({})).await.shows("Ann · no wins yet ◂");
}

#[tokio::test]
async fn a_moderator_who_has_guessed_cannot_void_the_game() {
    let bot = Bot::fresh().await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    guess(&bob, &ann.run("guess").await.public(), "0").await;
    bob.moderator().run("stop").await.private("isn't playing in it");
}
