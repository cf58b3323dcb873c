//! Whose language a message is in, and that every language fits Discord's limits.

use serde_json::json;

use crate::gallery::Gallery;
use crate::playing::*;
use crate::standin::{Bot, Player, Shown};

const LOCALES: [&str; 11] =
    ["de", "es-419", "fr", "it", "pl", "pt-BR", "tr", "ru", "ja", "ko", "zh-CN"];

fn speaking(mut player: Player, locale: &'static str) -> Player {
    player.locale = locale;
    player
}

fn rules_label(board: &Shown) -> &str {
    board.buttons().into_iter().find(|(_, id)| id.contains(":rules:")).unwrap().0
}

#[tokio::test]
async fn a_board_keeps_its_openers_language_and_private_answers_are_in_ones_own() {
    let mut bot = bot_with_clock(2).await;
    let [ann, bob] = ann_and_bob(&bot.discord);
    let ann = speaking(ann, "de");
    let bob = speaking(bob, "nl");
    let challenge = ann.command("quispe", json!({ "opponent": bob.user() })).await.public();
    assert_eq!(rules_label(&challenge), "Regeln");

    bot.crash_and_restart().await;
    let board = bob.caught_up(&challenge, bob.tap(&challenge, "accept").await).await;
    assert_eq!(rules_label(&board), "Regeln");
    bob.tap(&board, "rules:quispe").await.private("The highest total wins");
    let by_the_clock = |world: &crate::standin::World| {
        world.messages.get(&board.id).filter(|now| now.verb("roll") != board.verb("roll")).cloned()
    };
    let moved = bot.discord.until("the clock's move", by_the_clock).await;
    assert_eq!(rules_label(&moved), "Regeln");
}

#[tokio::test]
async fn the_setting_comes_first_and_then_a_community_servers_locale() {
    let bot = Bot::fresh().await;
    let mut ann = speaking(bot.discord.player(1, "Ann"), "de");
    let opens_in = async |player: &Player| {
        let board = player.run("race").await.public();
        player.run("stop").await;
        rules_label(&board).to_owned()
    };
    ann.alter = |event| event["guild_locale"] = json!("ru");
    assert_eq!(opens_in(&ann).await, "Regeln");
    ann.alter = |event| {
        event["guild_locale"] = json!("ru");
        event["guild"] = json!({ "features": ["COMMUNITY"] });
    };
    assert_eq!(opens_in(&ann).await, "Правила");

    let set = async |language: &str| {
        ann.moderator().command("manage language", json!({ "language": language })).await
    };
    set("es-ES").await.private("Sprache: Español");
    assert_eq!(opens_in(&ann).await, "Reglas");
    let page = ann.run("leaderboard").await.public();
    let spaniard = speaking(bot.discord.player(2, "Bob"), "es-ES").in_guild(Some(77), 77);
    assert_eq!(page.text(), spaniard.run("leaderboard").await.public().text());
    assert!(set("xx").await.shown().has("pt-BR"));
    set("auto").await;
    assert_eq!(opens_in(&ann).await, "Правила");

    ann.alter = |event| {
        event["guild_locale"] = json!("nl");
        event["guild"] = json!({ "features": ["COMMUNITY"] });
    };
    assert_eq!(opens_in(&ann).await, "Regeln");
}

#[tokio::test]
async fn commands_are_described_in_every_locale_and_a_name_stays_text_in_each() {
    let bot = Bot::fresh().await;
    let commands = bot.discord.world().commands[&None].clone();
    for (n, locale) in (1..).zip(LOCALES) {
        for command in &commands {
            let translated = &command["description_localizations"][locale];
            assert!(translated.is_string() && *translated != command["description"], "{command}");
        }
        let player = speaking(bot.discord.player(n, "*A*_b_").at(n), locale);
        let markup = player.run("pig").await.public().markup();
        assert!(markup.contains(r"\*A\*\_b\_") && !markup.contains("*A*"), "{markup}");
    }
}

/// The stand-in fails the test if any message breaks one of Discord's limits.
#[tokio::test]
async fn every_game_and_page_works_in_every_language() {
    for locale in LOCALES {
        for (caption, message) in &Gallery::of(locale).await.messages {
            let mut labels = message.buttons().into_iter().map(|(label, _)| label);
            assert!(
                !labels.any(|label| ["Rules", "Hold", "Quit"].contains(&label)),
                "{locale} {caption}"
            );
        }
    }
}

#[tokio::test]
async fn the_terminal_takes_a_language_and_keeps_its_keys() {
    let ran = run("play --name Ann --language de --dice 3,4,1,2 pig", "r\nh\nq\n").await;
    ran.exits(0, "Böse Eins").exits(0, "Stand: Ann - 7");
    run("play --language xx", "").await.exits(2, "pt-BR");
}
