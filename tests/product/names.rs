//! Names that AutoMod blocks, or that look like markup.

use serde_json::json;

use crate::playing::*;
use crate::standin::{Bot, answer};

#[tokio::test]
async fn whatever_automod_blocks_is_shown_without_names() {
    let bot = Bot::fresh().await;
    let rude = bot.discord.player(1, "Rudeword");
    let bob = bot.discord.player(2, "Bob");
    bot.discord.world().blocked_word = Some("Rudeword");
    solo(&rude, "poker", json!({ "rounds": 1 })).await.shows("R…");
    let dice = rude.run("roll").await.public();
    answer(rude.send_id(dice.shows("R…"), dice.buttons()[0].1)).await.public().shows("R…");
    table(&bob, json!({})).await.shows("R…");
    rude.run("review").await.public().shows("R…");
    assert_eq!(rude.run("stats").await.kind, 4);
}

#[tokio::test]
async fn a_board_that_automod_blocks_whatever_the_names_is_a_warning() {
    let bot = Bot::fresh().await;
    bot.discord.world().blocked_word = Some("first to 100");
    drop(bot.discord.player(1, "Ann").send_command("pig", json!({})));
    bot.until_logged("AutoMod blocks the board of game 1").await;
}

#[tokio::test]
async fn a_hostile_name_stays_text_and_pings_nobody() {
    let bot = Bot::fresh().await;
    for (number, name) in (1..).zip([
        "@everyone <@1> <#2> **_~`||",
        "[x](http://a.b) discord.gg/x",
        "\u{202E}a\u{1b}[2J\n# b\u{200F}",
        "שלום 12",
    ]) {
        let player = bot.discord.player(number, name).at(number);
        let board = solo(&player, "quispe", json!({ "rounds": 1 })).await;
        let pages = [
            table(&player, json!({})).await,
            player.run("stats").await.public(),
            player.run("review").await.public(),
        ];
        for page in pages.iter().chain([&board]) {
            let markup = page.markup();
            for live in [
                "<@1>",
                " @everyone",
                "<#2>",
                "**_",
                "||",
                "](",
                "://",
                "discord.gg",
                "\u{202E}",
                "\u{1b}",
                "\n# b",
                "\u{200F}",
                " ש",
            ] {
                assert!(!markup.contains(live), "{live:?} in {markup}");
            }
            assert_eq!(page.body["allowed_mentions"]["users"], json!([]));
        }
    }
    table(&bot.discord.player(9, "Ann"), json!({ "game": "quispe" }))
        .await
        .shows("[x](http://a.b)")
        .shows("\u{2068}שלום 12\u{2069}");
}
