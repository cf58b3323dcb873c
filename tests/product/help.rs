//! A newcomer finds everything from `/help`.

use serde_json::json;

use crate::playing::*;
use crate::puzzles::answers;
use crate::standin::Bot;

#[tokio::test]
async fn help_is_private_and_covers_each_game() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let help = ann.run("help").await.private("</quispe:4> Two dice");
    assert_eq!(help.shows("Show embeds").body["embeds"], json!([]));
    ann.choose(&help, "More commands").await.private("</mydata export:");
    ann.choose(&help, "For server managers").await.private("</manage clock:");
    let board = ann.press(&help, "Race").await.public();
    bot.discord
        .player(2, "Bob")
        .press(&board, "Rules")
        .await
        .private("3 8 1 12 5 9 2 15 6 10 4 18 7 11 1 20 13");
    assert!(finish(std::slice::from_ref(&ann), board).await.button("Review").is_none());
    for game in ["pig", "yacht", "quispe", "poker", "race", "guess"] {
        ann.command("help", json!({ "game": game }))
            .await
            .private(&format!("Options of </{game}:"));
    }
}

#[tokio::test]
async fn one_tap_begins_the_daily_a_puzzle_or_a_tournament() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let help = ann.run("help").await.private("add `opponent`");
    help.shows("slow game").shows("</leaderboard:");
    assert_eq!(answers(&ann.press(&help, "Daily").await.private("1 of 5")).len(), 2);
    assert!(answers(&ann.press(&help, "Puzzles").await.shown()).len() >= 2);
    ann.press(&help, "Tournament").await.public().shows("needs two players");
}

#[tokio::test]
async fn it_offers_only_what_the_place_has() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let direct = ann.in_guild(None, 51).run("help").await.shown();
    assert!(direct.button("Tournament").is_none() && !direct.has("opponent"));
    let group = ann.on_own_account(None, 52).run("help").await.private("add `opponent`");
    assert!(group.button("Tournament").is_none() && !group.has("slow game"));
}

#[tokio::test]
async fn another_game_takes_the_place_of_one_that_is_unplayed() {
    let bot = Bot::fresh().await;
    let ann = bot.discord.player(1, "Ann");
    let help = ann.run("help").await.shown();
    let pig = ann.press(&help, "Pig").await.public();
    ann.press(&help, "Pig").await.private("already in a game");
    ann.press(&help, "Guess the Number").await.public();
    assert_eq!(bot.folder.count("SELECT count(*) FROM games WHERE state = 'live'").await, 2);

    let race = ann.press(&help, "Race").await.public();
    bot.discord.until("Pig to end", |world| world.messages[&pig.id].is_over().then_some(())).await;
    assert_eq!(bot.folder.count("SELECT count(*) FROM results").await, 0);
    ann.play(&race, "Roll").await;
    ann.press(&help, "Pig").await.private("already in a game");
}
