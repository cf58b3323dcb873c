//! Games against the Computer in a channel that has no table for them.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, Player, Shown, eventually};

pub async fn finish_privately(player: &Player, mut board: Shown) -> Shown {
    while !board.is_over() {
        board = player.rewritten(&board, player.press(&board, plain_move(&board)).await).await;
        assert!(board.private);
    }
    board
}

/// Four people play the Computer, and the fifth taps Race in `/help`.
async fn fifth_newcomer(bot: &Bot) -> (Player, Shown) {
    for number in 1..=4 {
        bot.discord.player(number, "Early").run("pig").await.public();
    }
    let eve = bot.discord.player(5, "Eve");
    let help = eve.run("help").await.shown();
    let board = eve.press(&help, "Race").await.private("Private");
    (eve, board)
}

#[tokio::test]
async fn it_is_played_privately_comes_back_with_board_and_counts() {
    let mut bot = Bot::fresh().await;
    let (eve, board) = fifth_newcomer(&bot).await;
    assert!(board.verb("friends").is_none());
    eve.press(&board, "Roll").await.private("Private");
    let refusal = eve.run("pig").await.private("already in a game");
    eve.press(&refusal, "Show my game").await.private("#5");

    let moderator = bot.discord.player(6, "Mod").moderator();
    for command in ["board", "stop"] {
        moderator.command(command, json!({ "game": 5 })).await.private("No game with that number");
        assert_eq!(moderator.run(command).await.private("Which game").menu_items().len(), 4);
    }
    bot.crash_and_restart().await;
    finish_privately(&eve, eve.run("board").await.private("#5")).await;
    table(&eve, json!({ "game": "race" })).await.shows("Eve");
    eve.run("verify").await.public().shows("nobody altered the dice");
    moderator.run("verify").await.private("still running");
    assert!(bot.discord.world().requests_to("/channels/").is_empty());
}

#[tokio::test]
async fn it_is_never_posted_in_public_even_when_its_message_and_token_are_gone() {
    let bot = Bot::fresh().await;
    let (eve, board) = fifth_newcomer(&bot).await;
    eve.press(&board, "Roll").await;
    bot.discord.world().messages.remove(&board.id);
    bot.discord.world().expire_tokens();
    eve.run("stop").await.private("Eve left");
    let edits = || bot.discord.world().requests_to("PATCH /webhooks");
    eventually("a try by token", async || edits().pop()).await;
    eve.run("race").await.private("Private");
    assert!(bot.discord.world().requests_to("/channels/").is_empty());
    assert_eq!(bot.folder.count("SELECT count(*) FROM results WHERE verdict = 'loss'").await, 1);
}
